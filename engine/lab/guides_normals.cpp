// Thins out the vertices of each kind of shape, and takes their normals to the world.
#include "engine/lab/guides_normals.hpp"

#include "engine/core/least.hpp"
#include "engine/geometry/distance.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {
namespace {

constexpr size_t most_of_a_model = 800;
constexpr int terrain_samples_across = 33;
constexpr int automatic_sphere_detail = 2;
constexpr float share_of_diagonal = 0.06f;

/// The inverse transpose times a positive factor. It exists even for a shape that is scaled flat.
mat3 matrix_for_normals(mat3 m) {
  m /= std::max({length(m[0]), length(m[1]), length(m[2]), 1e-30f});
  const mat3 cofactors(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  return determinant(m) < 0 ? -cofactors : cofactors;
}

/// The vertices are at unit size, which `size` scales.
void draw_normals(std::span<const Vertex> vertices, float size, const mat4& matrix, float length,
                  const Pen& pen) {
  const mat3 turn = matrix_for_normals(matrix);
  for (const Vertex& vertex : vertices) {
    const vec3 foot = transform_point(matrix, size * vertex.position);
    pen.line(foot, foot + length * unit_or(turn * vertex.normal, vec3(0)));
  }
}

/// The vertex nearest to the middle of each cell of a grid, which spreads them evenly however dense
/// the mesh is.
std::vector<Vertex> one_for_each_cell(const ModelData& model, int cells_across) {
  struct Choice {
    const Vertex* vertex = nullptr;
    float off_middle = std::numeric_limits<float>::max();
  };
  const float cell = std::max(largest(model.bounds.size()), 1e-30f) / float(cells_across);
  std::vector<Choice> choices(size_t(cells_across) * cells_across * cells_across);
  for (const ModelData::Piece& piece : model.pieces) {
    for (const Vertex& vertex : piece.mesh.vertices) {
      const vec3 place = (vertex.position - model.bounds.min) / cell;
      const glm::ivec3 at = clamp(glm::ivec3(place), 0, cells_across - 1);
      const float off_middle = distance(place, vec3(at) + 0.5f);
      Choice& choice = choices[(at.x * cells_across + at.y) * cells_across + at.z];
      if (off_middle < choice.off_middle) choice = {&vertex, off_middle};
    }
  }
  std::vector<Vertex> kept;
  for (const Choice& choice : choices) {
    if (choice.vertex) kept.push_back(*choice.vertex);
  }
  return kept;
}

std::vector<Vertex> thinned(const ModelData& model) {
  std::vector<Vertex> kept;
  for (const ModelData::Piece& piece : model.pieces) {
    const std::vector<Vertex>& all = piece.mesh.vertices;
    kept.insert(kept.end(), all.begin(), all.begin() + std::min(all.size(), most_of_a_model + 1));
  }
  for (int cells_across = 40; kept.size() > most_of_a_model; cells_across = cells_across * 3 / 4) {
    kept = one_for_each_cell(model, cells_across);
  }
  return kept;
}

/// A square of samples around the eye. From further off they lie further apart, at multiples of a
/// power of two so that they stay put as the eye moves.
void draw_terrain(const Heightfield& field, const mat4& matrix, const Pen& pen) {
  if (determinant(mat3(matrix)) == 0) return;
  const vec3 eye = transform_point(inverse(matrix), pen.eye);
  const ivec2 last{field.columns() - 1, field.rows() - 1};
  const ivec2 under = clamp(vec2(eye.x, eye.z) / field.cell(), vec2(0), vec2(last));
  const float wanted = distance(eye, field.point(under.x, under.y)) / field.cell() / 8;
  constexpr int steps = terrain_samples_across - 1;
  int stride = 1;
  while (float(stride) < wanted && stride * steps < std::max(last.x, last.y)) stride *= 2;

  const ivec2 first = max(min(under / stride - steps / 2, last / stride - steps), 0) * stride;
  const ivec2 end = min(first + steps * stride, last);
  std::vector<Vertex> samples;
  for (int row = first.y; row <= end.y; row += stride) {
    for (int column = first.x; column <= end.x; column += stride) {
      samples.push_back({field.point(column, row), field.normal(column, row)});
    }
  }
  const float spacing = float(stride) * field.cell() * length(vec3(matrix[0]));
  draw_normals(samples, 1, matrix, spacing / 4, pen);
}

std::vector<NodeId> chosen_shapes(const World& world, const WorldMatrices& matrices) {
  std::vector<bool> is_chosen(world.nodes.slot_count());
  for (const NodeId id : world.selection) {
    if (world.nodes.contains(id)) is_chosen[id.slot] = true;
  }
  if (std::ranges::count(is_chosen, true) == 0) is_chosen[Tree::root.slot] = true;
  std::vector<NodeId> shapes;
  for (const NodeId id : matrices.order()) {
    if (is_chosen[world.nodes.parent(id).slot]) is_chosen[id.slot] = true;
    if (is_chosen[id.slot] && shape_count(world.nodes, id) > 0) shapes.push_back(id);
  }
  return shapes;
}

}  // namespace

NormalGuides::NormalGuides() {
  for (int level = 0; level < int(spheres_.size()); ++level) {
    spheres_[level] = make_sphere(level).vertices;
    planes_[level] = make_plane(level).vertices;
    for (const CubeNormals normals : {CubeNormals::surface, CubeNormals::vertex}) {
      cubes_[normals][level] = make_cube(level, normals).vertices;
    }
  }
}

void NormalGuides::draw(const World& world, const WorldMatrices& matrices, size_t most,
                        const Pen& pen) {
  std::erase_if(models_, [](const auto& known) { return known.first.expired(); });
  const auto remoteness = [&](NodeId id) {
    return distance_squared(transformed(shape_bounds(world.nodes, id), matrices[id]), pen.eye);
  };
  const size_t end = pen.lines.size() + most;
  for (const NodeId id : least(chosen_shapes(world, matrices), most / 4, remoteness)) {
    if (pen.lines.size() < end) draw_shape(world.nodes, id, matrices[id], pen);
  }
}

void NormalGuides::draw_shape(const Tree& tree, NodeId id, const mat4& matrix, const Pen& pen) {
  const vec3 scale{length(matrix[0]), length(matrix[1]), length(matrix[2])};
  const float reach = share_of_diagonal * length(scale * shape_bounds(tree, id).size());
  const auto draw_level = [&](const Levels& levels, int level, float size) {
    draw_normals(levels[std::min<size_t>(level, levels.size() - 1)], size, matrix, reach, pen);
  };
  if (const auto* sphere = tree.find<Sphere>(id)) {
    draw_level(spheres_, sphere->detail.value_or(automatic_sphere_detail), sphere->radius);
  } else if (const auto* cube = tree.find<Cube>(id)) {
    draw_level(cubes_[cube->normals], cube->level, cube->size);
  } else if (const auto* plane = tree.find<Plane>(id)) {
    draw_level(planes_, plane->level, plane->size);
  } else if (const auto* model = tree.find<Model>(id); model && model->data) {
    draw_normals(of_model(model->data), model->scale(), matrix, reach, pen);
  } else if (const auto* terrain = tree.find<Terrain>(id); terrain && terrain->surface) {
    draw_terrain(*terrain->surface, matrix, pen);
  }
}

const NormalGuides::Vertices& NormalGuides::of_model(
    const std::shared_ptr<const ModelData>& model) {
  const auto [known, is_new] = models_.try_emplace(model);
  if (is_new) known->second = thinned(*model);
  return known->second;
}

}  // namespace lightwalk
