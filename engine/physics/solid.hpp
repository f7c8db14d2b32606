// What a node is to collision: its form in the world, and how it moves.
#pragma once

#include "engine/physics/gap.hpp"
#include "engine/physics/surfaces.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// The geometry that collides.
enum class Form : uint8_t { none, ball, box, mesh, terrain };

/// How a node takes part in a tick.
enum class Role : uint8_t {
  fixed,
  driven,  ///< It orbits, spins or has a route, or a node above it does.
  asleep,  ///< A body that costs nothing until something near it changes.
  awake,
};

/// A node in the world's frame.
struct Solid {
  NodeId node;
  Form form = Form::none;
  Role role = Role::fixed;
  bool is_turned = false;  ///< Whether `axes` is anything but the identity.
  vec3 center{0};          ///< Of a ball or a box; the origin of a mesh or a terrain.
  vec3 half{0};            ///< Of a box; a ball's radius three times.
  vec3 offset{0};          ///< From the node's origin to `center`.
  Bounds bounds;
  mat3 axes{1};  ///< A fixed box's unit axes; the rotation and scale of a mesh or a terrain.
  std::shared_ptr<ModelSurface> mesh;
  std::shared_ptr<TerrainSurface> terrain;

  bool is_body() const { return role == Role::asleep || role == Role::awake; }

  /// A body's ball or box. Without a form it is a point.
  Hull hull() const { return form == Form::box ? Hull{center, half} : Hull{center, {}, half.x}; }

  /// Takes a body's ball or box along with its node's origin.
  void move_to(vec3 origin) {
    center = origin + offset;
    bounds = bounds_around(center, half);
  }

  /// What has no size is not solid, and nor is what reaches so far that its squares would overflow.
  void drop_if_absurd() {
    const vec3 size = bounds.size();
    const float reach = size.x + size.y + size.z;
    if (!(reach > 0 && reach + dot(abs(center), vec3(1)) < 1e12f)) form = Form::none;
  }

  /// The matrix that takes a mesh's or a terrain's points to the world, measured from `origin`.
  mat4 placement(vec3 origin = vec3(0)) const {
    return {vec4(axes[0], 0), vec4(axes[1], 0), vec4(axes[2], 0), vec4(center - origin, 1)};
  }
};

/// The parts that decide a node's form, fetched once for many nodes.
struct FormParts {
  explicit FormParts(const Tree& nodes);

  const Tree& tree;
  const Column<Transform>& transforms;
  const Column<Collider>& colliders;
  const Column<Sphere>& spheres;
  const Column<Model>& models;
};

/// Works out the forms of solids, and shares their search trees.
class FormMaker {
 public:
  /// Fills in everything but `node` and `role`, which it reads. `parent` is the world matrix of
  /// the node's parent, or null below the root. Threads may share the bodies that have no model.
  void shape(Solid& solid, const FormParts& parts, const mat4& matrix, const mat4* parent);

  /// Frees the search trees that no solid uses any more.
  void drop_unused() {
    meshes_.drop_unused();
    terrains_.drop_unused();
  }

 private:
  bool has_only_travelled(const Solid& solid, const FormParts& parts, const mat4& matrix);
  void shape_body(Solid& solid, const FormParts& parts, const mat4& matrix);
  void shape_fixed(Solid& solid, const FormParts& parts, const mat4& matrix, Collider collider);
  void shape_block(Solid& solid, const Bounds& local, const mat4& matrix);
  void shape_mesh(Solid& solid, const std::shared_ptr<const ModelData>& model, const mat3& axes);

  SurfacePool<ModelSurface, ModelData> meshes_;
  SurfacePool<TerrainSurface, Heightfield> terrains_;
};

/// The height of a terrain that is turned or scaled, at a point's x and z.
float height_under_turned(const Solid& terrain, vec3 point);

/// The same for any terrain, with the bits of `ground_height` unless it is tilted. Beyond its edge
/// that is −∞.
inline float height_under(const Solid& terrain, vec3 point) {
  if (terrain.is_turned) return height_under_turned(terrain, point);
  const vec3 local = point - terrain.center;
  const Heightfield& field = terrain.terrain->field();
  return field.height_at(local.x, local.z).value_or(-INFINITY) + terrain.center.y;
}

}  // namespace lightwalk
