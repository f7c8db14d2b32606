// Chooses the ball, box or triangles that stand for each shape.
#include "engine/physics/solid.hpp"

#include "engine/scene/rails.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {
namespace {

constexpr int ellipsoid_detail = 4;

std::shared_ptr<const ModelData> as_model(Mesh mesh) {
  const Bounds bounds = bounds_of(mesh);
  return std::make_shared<ModelData>(ModelData{{{std::move(mesh), {}}}, bounds});
}

const std::shared_ptr<const ModelData>& unit_sphere() {
  static const auto model = as_model(make_sphere(ellipsoid_detail));
  return model;
}

const std::shared_ptr<const ModelData>& unit_cube() {
  static const auto model = as_model(make_cube(0, CubeNormals::surface));
  return model;
}

vec3 lengths_of(const mat3& axes) {
  return {length(axes[0]), length(axes[1]), length(axes[2])};
}

/// Whether three unit axes are at right angles.
bool is_square(const mat3& axes) {
  const vec3 cosines{dot(axes[0], axes[1]), dot(axes[1], axes[2]), dot(axes[2], axes[0])};
  return largest(abs(cosines)) < 1e-5f;
}

/// Whether a matrix keeps a sphere round.
bool is_even(const mat3& axes) {
  const vec3 lengths = lengths_of(axes);
  return smallest(lengths) > 0.9999f * largest(lengths) && is_square(axes / lengths.x);
}

/// The radius comes from the scales, not from the matrix, so that rolling cannot change it.
void shape_ball(Solid& solid, const FormParts& parts, const mat4& matrix, const mat4* parent) {
  vec3 reach = abs(parts.transforms.find(solid.node)->scale);
  if (const Sphere* sphere = parts.spheres.find(solid.node)) {
    reach *= sphere->radius;
  } else {
    const Bounds local = shape_bounds(parts.tree, solid.node);
    if (local.empty()) return;
    reach *= local.size() / 2.0f;
    solid.offset = mat3(matrix) * local.center();
  }
  solid.form = Form::ball;
  solid.half = vec3(largest(reach) * (parent ? largest(lengths_of(*parent)) : 1));
  solid.move_to(matrix[3]);
}

}  // namespace

FormParts::FormParts(const Tree& nodes)
    : tree(nodes),
      transforms(nodes.column<Transform>()),
      colliders(nodes.column<Collider>()),
      spheres(nodes.column<Sphere>()),
      models(nodes.column<Model>()) {}

void FormMaker::shape(Solid& solid, const FormParts& parts, const mat4& matrix,
                      const mat4* parent) {
  const Collider* chosen = parts.colliders.find(solid.node);
  const Collider collider = chosen ? *chosen : Collider::automatic;
  const bool is_round = collider == Collider::sphere ||
                        (collider != Collider::box && parts.spheres.find(solid.node) &&
                         (solid.is_body() || (collider == Collider::automatic && is_even(matrix))));
  solid.center = matrix[3];
  solid.is_turned = false;
  if (!is_round && collider != Collider::none && has_only_travelled(solid, parts, matrix)) {
    solid.move_to(matrix[3]);
  } else {
    solid.mesh.reset();
    const std::shared_ptr<TerrainSurface> older = std::move(solid.terrain);
    solid.form = Form::none;
    solid.half = solid.offset = vec3(0);
    if (collider == Collider::none) return;
    if (is_round) {
      shape_ball(solid, parts, matrix, parent);
    } else if (solid.is_body()) {
      shape_body(solid, parts, matrix);
    } else {
      shape_fixed(solid, parts, matrix, collider);
      if (older && solid.terrain) solid.terrain->take_over(*older);
    }
  }
  solid.drop_if_absurd();
}

// Measuring a turned model visits every vertex, so a body that has only travelled keeps its box.
bool FormMaker::has_only_travelled(const Solid& solid, const FormParts& parts, const mat4& matrix) {
  if (!solid.is_body() || solid.form != Form::box || !solid.mesh) return false;
  const Model* model = parts.models.find(solid.node);
  return model && solid.mesh == meshes_.of(model->data) &&
         solid.axes == mat3(matrix) * model->scale();
}

void FormMaker::shape_body(Solid& solid, const FormParts& parts, const mat4& matrix) {
  const Bounds around = shape_bounds(parts.tree, solid.node, mat4(mat3(matrix)));
  if (around.empty()) return;
  solid.form = Form::box;
  // A flat box gets some thickness, or it would have no side to be on.
  solid.half = max(around.size(), 0.002f * largest(around.size())) / 2.0f;
  solid.offset = around.center();
  solid.move_to(matrix[3]);
  if (const Model* model = parts.models.find(solid.node)) {
    solid.mesh = meshes_.of(model->data);
    solid.axes = mat3(matrix) * model->scale();
  }
}

void FormMaker::shape_fixed(Solid& solid, const FormParts& parts, const mat4& matrix,
                            Collider collider) {
  if (const auto* scatter = parts.tree.find<Scatter>(solid.node)) {
    const Planting* planting = scatter->planting.get();
    if (planting && planting->solids) shape_mesh(solid, planting->solids, matrix);
    return;
  }
  const Bounds local = shape_bounds(parts.tree, solid.node);
  if (local.empty()) return;
  if (collider == Collider::box) return shape_block(solid, local, matrix);
  if (const Sphere* sphere = parts.spheres.find(solid.node)) {
    return shape_mesh(solid, unit_sphere(), mat3(matrix) * sphere->radius);
  }
  if (const Model* model = parts.models.find(solid.node)) {
    return shape_mesh(solid, model->data, mat3(matrix) * model->scale());
  }
  if (const auto* rails = parts.tree.find<Rails>(solid.node)) {
    return shape_mesh(solid, rails->data, matrix);
  }
  const auto* terrain = parts.tree.find<Terrain>(solid.node);
  if (!terrain) return shape_block(solid, local, matrix);
  if (!(std::abs(determinant(mat3(matrix))) > 1e-20f)) return;
  solid.form = Form::terrain;
  solid.terrain = terrains_.of(terrain->surface);
  solid.axes = matrix;
  solid.is_turned = solid.axes != mat3(1);
  solid.bounds = transformed(local, matrix);
}

void FormMaker::shape_block(Solid& solid, const Bounds& local, const mat4& matrix) {
  const mat3 edges =
      mat3(matrix) * mat3(local.size().x, 0, 0, 0, local.size().y, 0, 0, 0, local.size().z);
  const vec3 lengths = lengths_of(edges);
  solid.offset = mat3(matrix) * local.center();
  solid.center += solid.offset;
  for (int i = 0; i < 3; ++i) {
    const vec3 across = cross(edges[(i + 1) % 3], edges[(i + 2) % 3]);
    solid.axes[i] = unit_or(edges[i], unit_or(across, vec3(0)));
  }
  // A box that is sheared, or squashed to a line, has no frame of its own.
  if (!is_square(solid.axes) || determinant(solid.axes) == 0) {
    return shape_mesh(solid, unit_cube(), edges);
  }
  solid.form = Form::box;
  solid.is_turned = solid.axes != mat3(1);
  solid.half = lengths / 2.0f;
  solid.bounds = transformed(local, matrix);
}

void FormMaker::shape_mesh(Solid& solid, const std::shared_ptr<const ModelData>& model,
                           const mat3& axes) {
  solid.form = Form::mesh;
  solid.mesh = meshes_.of(model);
  solid.axes = axes;
  solid.is_turned = axes != mat3(1);
  solid.bounds = transformed(model->bounds, solid.placement());
}

float height_under_turned(const Solid& terrain, vec3 point) {
  const Heightfield& field = terrain.terrain->field();
  const bool is_upright = terrain.axes[1].x == 0 && terrain.axes[1].z == 0;
  if (is_upright)
    return surface_height(field, terrain.placement(), point.x, point.z).value_or(-INFINITY);
  const mat3 terrain_from_world = inverse(terrain.axes);
  const float top = terrain.bounds.max.y + terrain.bounds.size().y / 16;
  const std::optional<float> drop = terrain.terrain->first_meeting(
      {terrain_from_world * (vec3(point.x, top, point.z) - terrain.center),
       -terrain_from_world[1]});
  return top - drop.value_or(INFINITY);
}

}  // namespace lightwalk
