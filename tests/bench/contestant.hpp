// The renderers that take turns in the draw benchmark.
#pragma once

#include <memory>

#include "engine/core/image.hpp"
#include "engine/render/view.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

constexpr ivec2 picture_size{1280, 720};

/// A renderer with a world and an OpenGL context of its own.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// Its context is current between these two, and only then may it draw.
  virtual void begin_turn() = 0;
  virtual void end_turn() {}

  virtual void draw(const View& view) = 0;
  virtual Image picture() = 0;
};

/// Whether a peer shades everything with all lights, or has a list and a shader for each thing.
enum class Tuning { all_lights, light_lists };

/// A draw scene in OpenSceneGraph: buffer objects, 32 m tiles, osg::LOD on tiles and spheres, and
/// front-to-back order.
std::unique_ptr<Contestant> osg_contestant(const World& world, Tuning tuning);

/// A draw scene in Irrlicht: its terrain node, buffer objects, and sphere detail switched by hand.
/// It needs an X display.
std::unique_ptr<Contestant> irrlicht_contestant(const World& world, Tuning tuning);

}  // namespace lightwalk
