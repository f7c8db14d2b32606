// The draw scene in OpenSceneGraph, set up as its users would: buffer objects, 32 m tiles,
// osg::LOD on tiles and spheres, front-to-back order, and one shader with all the lights.
#pragma once

#include <memory>

#include "engine/render/view.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// Draws into the bound Canvas of the current context, which has the compatibility profile.
class OsgRenderer {
 public:
  /// `world` is a draw scene.
  OsgRenderer(const World& world, ivec2 size);
  ~OsgRenderer();

  void draw(const View& view);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lightwalk
