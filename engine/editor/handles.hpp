// The handles that move, turn, scale and aim nodes: their shapes, and what dragging one does.
#pragma once

#include "engine/core/setting.hpp"
#include "engine/geometry/bounds.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// What dragging in the picture does. The last four are brushes.
enum class Tool { move, turn, scale, raise, lower, smooth, flatten };

/// What a drag can hold. The first three are the axes, in order.
enum class Handle {
  x,
  y,
  z,
  middle,  ///< Moves across the picture, or scales evenly.
  beam,    ///< Aims a light.
  body,    ///< The shape itself, which slides over the ground.
};

/// The handles of one node, in the world.
struct Gizmo {
  Tool tool = Tool::move;
  vec3 pivot{0};
  mat3 axes{1};              ///< Unit columns.
  float size = 1;            ///< The length of an arrow, and the radius of a ring.
  std::optional<vec3> beam;  ///< The way that its light shines, if that has a way.
};

/// Scaling always goes along a node's own axes, and the other tools if `own_axes` says so.
Gizmo gizmo_of(const Tree& tree, NodeId id, Tool tool, bool own_axes, float size);

/// The handles that a gizmo shows.
std::vector<Handle> handles_of(const Gizmo& gizmo);

/// A handle as a line through points. A knob is a single point.
std::vector<vec3> outline_of(const Gizmo& gizmo, Handle handle);

/// The handle that a ray with a unit direction points at, if any.
std::optional<Handle> handle_under(const Gizmo& gizmo, const Ray& ray);

/// The round number nearest to a length: 1, 2 or 5 times a power of ten.
float round_length(float length);

/// A drag as it began. Every later ray is measured against this, so no error builds up.
struct Drag {
  Tree tree;
  std::vector<NodeId> nodes;  ///< None is below another. The gizmo is the first one's.
  Gizmo gizmo;
  Handle handle = Handle::x;
  Ray ray;
  vec3 grabbed{0};  ///< For `body`: the point of it under the cursor.
};

/// What a drag has done so far.
struct Dragged {
  Settings settings;
  std::string amount;  ///< Such as "2.5 m", to show at the cursor.
};

/// The drag with the cursor's ray now at `ray`. `snaps` keeps it to round steps. `surface` is the
/// point that the ray meets, at which a beam is aimed. Throws if a parent is scaled flat.
Dragged drag_to(const Drag& drag, const Ray& ray, bool snaps, std::optional<vec3> surface = {});

}  // namespace lightwalk
