// Keeps the drawables in step with the columns of a world.
#include "engine/render/drawables.hpp"

#include <algorithm>
#include <utility>

#include "engine/render/mesh_sides.hpp"
#include "engine/render/model_pieces.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {
namespace {

const Material& default_material() {
  static const Material material;
  return material;
}

Shape primitive(std::unique_ptr<MeshLevels> levels, vec3 reach, float radius) {
  Shape shape{.bounds = bounds_around(vec3(0), reach), .radius = radius};
  shape.pieces.push_back({.levels = std::move(levels), .material = &default_material()});
  return shape;
}

Shape boxy_primitive(Mesh mesh, vec3 reach) {
  const bool closed = reach.y > 0;
  return primitive(exact_levels(std::move(mesh), closed), reach, length(reach));
}

/// The lengths of a matrix's axes over that of its x axis. They are rounded to powers of two, so
/// that turning or slightly scaling a terrain does not rebuild its tree.
vec3 stretch_of(const mat4& matrix) {
  const vec3 lengths{length(matrix[0]), length(matrix[1]), length(matrix[2])};
  const vec3 logarithms = log2(max(lengths, 1e-9f));
  return exp2(round(logarithms - logarithms.x));
}

/// Which of the lists of nodes a drawable belongs in.
std::array<bool, 3> kind_of(const Drawable& drawable) {
  return {drawable.shape != nullptr, drawable.ground != nullptr, drawable.scattered[0] != nullptr};
}

}  // namespace

void Drawables::update(const World& world) {
  const Tree& tree = world.nodes;
  if (!bulb_) bulb_ = sphere_shape(std::nullopt);
  matrices_.update(tree);
  styles_.update(tree, matrices_);
  drawables_.resize(std::max<size_t>(drawables_.size(), tree.slot_count()));

  bool changed = matrices_.restructured();
  changed |= refresh_changed<Sphere>(tree, shape_watches_[0]);
  changed |= refresh_changed<Cube>(tree, shape_watches_[1]);
  changed |= refresh_changed<Plane>(tree, shape_watches_[2]);
  changed |= refresh_changed<Model>(tree, shape_watches_[3]);
  changed |= refresh_changed<Terrain>(tree, shape_watches_[4]);
  changed |= refresh_changed<Rails>(tree, shape_watches_[5]);
  changed |= refresh_changed<Scatter>(tree, shape_watches_[6]);
  light_watch_.for_each_change(tree.column<Light>(), [&](NodeId id) {
    const auto rank = [&](NodeId node) { return matrices_.rank(node); };
    changed = changed || !tree.find<Light>(id) ||
              !std::ranges::binary_search(lights_, rank(id), {}, rank);
  });
  cover_watch_.for_each_change(tree.column<GroundCover>(), [&](NodeId id) { place(tree, id); });
  if (changed) list_nodes(tree);
  for (const NodeId id : matrices_.recomputed()) place(tree, id);
  if (shape_index_.wants_building()) index_shapes();

  material_textures_.resize(world.materials.size());
  for (size_t slot = 0; slot < world.materials.size(); ++slot) {
    std::shared_ptr<Texture>& texture = material_textures_[slot];
    const Material& material = world.materials[slot];
    if (!texture || texture->image != material.image) texture = texture_of(material);
  }
}

Look Drawables::look_of(const World& world, NodeId id, const Shape::Piece* piece) const {
  if (const Material* named = named_material(world, id)) {
    return {named, material_textures_[named - world.materials.data()].get()};
  }
  return piece ? Look{piece->material, piece->texture.get()} : Look{&default_material()};
}

template <class Part>
bool Drawables::refresh_changed(const Tree& tree, ColumnWatch& watch) {
  bool changed = false;
  watch.for_each_change(tree.column<Part>(), [&](NodeId id) {
    // The old drawable lives until the new one is placed, so that what they share is not remade.
    Drawable& drawable = drawables_[id.slot];
    const Drawable old = std::exchange(drawable, drawable_of(tree, id));
    if (old.ground && drawable.ground) *drawable.ground = *old.ground;
    shape_index_.remove(id);
    place(tree, id);
    changed |= kind_of(drawable) != kind_of(old);
  });
  return changed;
}

Drawable Drawables::drawable_of(const Tree& tree, NodeId id) {
  if (const auto* sphere = tree.find<Sphere>(id)) {
    return {.size = sphere->radius, .shape = sphere_shape(sphere->detail)};
  }
  if (const auto* cube = tree.find<Cube>(id)) {
    return {.size = cube->size,
            .shape = primitives_.get({Form::cube, cube->level, cube->normals}, [&] {
              return boxy_primitive(make_cube(cube->level, cube->normals), vec3(0.5f));
            })};
  }
  if (const auto* plane = tree.find<Plane>(id)) {
    return {.size = plane->size, .shape = primitives_.get({Form::plane, plane->level, {}}, [&] {
              return boxy_primitive(make_plane(plane->level), {0.5f, 0, 0.5f});
            })};
  }
  if (const auto* model = tree.find<Model>(id); model && model->data) {
    return {.size = model->scale(), .shape = model_shape(model->data)};
  }
  if (const auto* rails = tree.find<Rails>(id); rails && rails->data) {
    return {.shape = long_shape(rails->data)};
  }
  if (const auto* scatter = tree.find<Scatter>(id); scatter && scatter->planting) {
    return {.scattered = {model_shape(scatter->model.data),
                          model_shape(scatter->far_model.value_or(scatter->model).data)}};
  }
  const auto* terrain = tree.find<Terrain>(id);
  return {.ground = terrain && terrain->surface ? std::make_unique<Ground>() : nullptr};
}

std::shared_ptr<Shape> Drawables::sphere_shape(std::optional<int> detail) {
  return primitives_.get({Form::sphere, detail.value_or(-1), {}}, [&] {
    return primitive(detail ? exact_levels(make_sphere(*detail), true) : sphere_levels(), vec3(1),
                     1);
  });
}

std::shared_ptr<Shape> Drawables::model_shape(const std::shared_ptr<const ModelData>& data,
                                              std::optional<bool> is_closed) {
  return models_.get(data.get(), [&] {
    Shape shape{.bounds = data->bounds, .radius = length(data->bounds.size()) / 2, .model = data};
    const bool closed = is_closed ? *is_closed : is_closed_as_a_whole(*data);
    for (const ModelData::Piece& piece : data->pieces) {
      if (piece.mesh.indices.empty()) continue;
      shape.triangles += piece.mesh.triangle_count();
      shape.pieces.push_back(
          {.levels = model_levels(piece.mesh, shape.radius, closed),
           .material = &piece.material,
           .texture = texture_of(piece.material),
           .faceted = is_faceted(piece.mesh),
           .coverage = float(area_of(piece.mesh) / 4) / (shape.radius * shape.radius)});
    }
    if (std::optional<ModelData> joined = with_matte_pieces_joined(*data, closed)) {
      shape.from_afar = model_shape(std::make_shared<ModelData>(std::move(*joined)), closed);
    }
    return shape;
  });
}

std::shared_ptr<Shape> Drawables::long_shape(const std::shared_ptr<const ModelData>& data) {
  return models_.get(data.get(), [&] {
    Shape shape{.bounds = data->bounds, .radius = length(data->bounds.size()) / 2, .model = data};
    for (const ModelData::Piece& piece : data->pieces) {
      for (Mesh& mesh : stretches_of(piece.mesh)) {
        const Bounds box = bounds_of(mesh);
        const bool faceted = is_faceted(mesh);
        shape.pieces.push_back({model_levels(std::move(mesh), length(box.size()) / 2),
                                &piece.material, nullptr, box, faceted});
      }
    }
    return shape;
  });
}

std::shared_ptr<Texture> Drawables::texture_of(const Material& material) {
  if (!material.image) return nullptr;
  return textures_.get(material.image.get(), [&] {
    return Texture{material.image, has_holes(*material.image), material.clamps_texture};
  });
}

void Drawables::place(const Tree& tree, NodeId id) {
  Drawable& drawable = drawables_[id.slot];
  if (drawable.shape) {
    const Bounds& unit = drawable.shape->bounds;
    drawable.bounds =
        transformed({unit.min * drawable.size, unit.max * drawable.size}, matrices_[id]);
    shape_index_.loosen(id);
  } else if (drawable.ground) {
    const std::shared_ptr<const Heightfield>& surface = tree.find<Terrain>(id)->surface;
    const vec3 stretch = stretch_of(matrices_[id]);
    const float tolerance = tree.find<GroundCover>(id) ? cover_tolerance : 1;
    std::shared_ptr<const TerrainTree>& own = drawable.ground->tree;
    own = trees_.get({surface.get(), stretch.y, stretch.z, tolerance},
                     [&] { return TerrainTree(surface, stretch, tolerance, own.get()); });
    drawable.bounds = transformed(surface->bounds(), matrices_[id]);
  }
}

void Drawables::index_shapes() {
  std::vector<Bounds> boxes(shapes_.size());
  for (size_t i = 0; i < boxes.size(); ++i) boxes[i] = drawables_[shapes_[i].slot].bounds;
  shape_index_.build(shapes_, boxes);
}

void Drawables::list_nodes(const Tree& tree) {
  shapes_.clear();
  grounds_.clear();
  scatters_.clear();
  lights_.clear();
  const Column<Light>& lights = tree.column<Light>();
  for (const NodeId id : matrices_.order()) {
    if (drawables_[id.slot].shape) shapes_.push_back(id);
    if (drawables_[id.slot].ground) grounds_.push_back(id);
    if (drawables_[id.slot].scattered[0]) scatters_.push_back(id);
    if (lights.find(id)) lights_.push_back(id);
  }
}

}  // namespace lightwalk
