// The entire state of a running world: all that a save holds.
#pragma once

#include <string>
#include <vector>

#include "engine/scene/camera.hpp"
#include "engine/scene/material.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// What help says of a world.
struct About {
  std::string title, author, course, date, project, description;

  static const Type& fields();
};

/// Which terms of the lighting equation count.
struct LightingSwitches {
  bool ambient = true;
  bool diffuse = true;
  bool specular = true;
  bool half_vector = false;

  static const Type& fields();
};

/// A gradient behind everything, in place of the plain background.
struct Sky {
  vec3 zenith{0.2f, 0.4f, 0.8f};
  vec3 horizon{0.75f, 0.85f, 0.95f};

  static const Type& fields();
};

/// Haze in the colour of the horizon, or of the background. At distance d a surface keeps
/// 2^(−d / distance) of its own colour.
struct Fog {
  float distance = 500;

  static const Type& fields();
};

/// A value: copies are cheap and independent, and whatever affects the next tick is in here.
struct World {
  std::string name;
  About about;
  int64_t tick = 0;
  vec3 ambient{0.2f};
  vec3 background{0};
  float gravity = 9.81f;
  LightingSwitches lighting;
  std::optional<Sky> sky;
  std::optional<Fog> fog;
  Camera camera;
  std::vector<Bookmark> bookmarks;
  std::vector<NodeId> selection;
  std::vector<Material> materials;  ///< Indexed by a MaterialId's slot.
  Tree nodes;

  static const Type& fields();
};

/// Adds a material and returns the part that gives it to a node.
MaterialId add_material(World& world, Material material);

/// The material that a node names, or null: then a model has its own, and other shapes the default.
const Material* named_material(const World& world, NodeId id);

}  // namespace lightwalk
