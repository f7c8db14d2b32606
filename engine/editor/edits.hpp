// What the editor's buttons do, as operations.
#pragma once

#include <span>

#include "engine/input/operation.hpp"
#include "engine/physics/simulation.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// One step of undo.
struct Edit {
  std::string label;  ///< Such as "delete lamp".
  Operations operations;
};

/// Where something new goes.
struct Site {
  vec3 point{0};
  float size = 1;  ///< A width that shows well there.
  bool is_on_surface = false;
};

/// The surface that the camera looks at, or a place ahead of it if there is none near.
Site site_ahead(const World& world, Simulation& simulation);

/// What can be added without a file.
enum class Thing { sphere, cube, plane, point_light, spot_light, sun, landscape, water, group };
std::vector<std::string_view> choice_names(Thing);

/// Each adds a node at the top of the tree. A plain shape comes with a material of its own.
Edit adding(const World& world, Thing thing, const Site& site);
Edit adding_model(const World& world, const Path& file, const Site& site);
Edit adding_heightmap(const World& world, const Path& file, std::optional<HeightEncoding> encoding,
                      const Site& site);

/// Adds a bookmark of what the camera sees.
Edit bookmarking(const World& world);

/// Each acts on some nodes, none of which is below another. Copies stand beside their originals, to
/// the camera's right, and nodes keep their place in the world under a new parent.
Edit deleting(const World& world, std::span<const NodeId> nodes);
Edit duplicating(const World& world, std::span<const NodeId> nodes);
Edit dropping(const World& world, std::span<const NodeId> nodes);
Edit reparenting(const World& world, std::span<const NodeId> nodes, NodeId parent);

/// Shapes that name the material are left with the default one.
Edit deleting(const Material& material);

/// Gives a node a new material, which starts as a copy of the one that it names.
Edit making_material(const World& world, NodeId id);

/// Puts a node at the camera, pointing the way that it looks.
Edit placing_at_camera(const World& world, NodeId id);

/// A node's name for a label, or how many there are.
std::string label_for(const Tree& tree, std::span<const NodeId> nodes);

}  // namespace lightwalk
