// Tells what collision makes of the solids near the camera, and which of them are in contact.
#pragma once

#include <vector>

#include "engine/physics/simulation.hpp"

namespace lightwalk {

/// The strongest contact that something has. As in a tick, only bodies and the camera make
/// contacts: two fixed solids never do.
enum class Touching {
  nothing,
  ground,  ///< Lying or rolling on a terrain, or on top of something that is not a body.
  hit,     ///< Any other contact, and any bounce.
};

/// A bounce is over within a tick, so a contact also counts while the two sides, moved back along
/// their velocities by up to this many ticks, would touch.
constexpr int ticks_of_afterglow = 6;

/// A box, and whether something touches it.
struct TouchedBox {
  Bounds bounds;
  Touching touching = Touching::nothing;
};

/// One solid.
struct Volume {
  NodeId node;
  mat4 world_from_box{1};
  TouchedBox box;    ///< Around the solid; its contact is the solid's own.
  float radius = 0;  ///< Of a ball around the solid, at the box's centre.
  /// For a solid of triangles, one level of its search tree, in the frame of `box`. These count as
  /// touched even where no triangle is.
  std::vector<TouchedBox> tree;
};

/// The camera: all within `radius` of the line from the eye to `drop` below it.
struct CameraVolume {
  float radius = 0;
  float drop = 0;
  Touching touching = Touching::nothing;
};

/// How much to find out. Contacts are sought among four times `most_solids`.
struct VolumeQuery {
  size_t most_solids = 0;
  size_t most_tree_boxes = 0;  ///< Of all solids together.
  int tree_depth = 0;          ///< The root is at 0. Leaves above this depth are included.
};

/// The answer to a query. Whatever is too much is left out, the farthest first.
struct Volumes {
  std::vector<Volume> solids;  ///< All but terrains, nearest to the camera first.
  CameraVolume camera;
};

/// Depends on the world alone.
Volumes find_volumes(const World& world, Simulation& simulation, const VolumeQuery& query);

/// Whether a body is in contact with another solid.
bool is_touching(const World& world, Simulation& simulation, NodeId body, NodeId other);

/// The same two, for the physics folder's own use.
struct Surroundings;
Volumes find_volumes(const World& world, Surroundings& around, const VolumeQuery& query);
bool is_touching(const World& world, Surroundings& around, NodeId body, NodeId other);

}  // namespace lightwalk
