// What the picture tests share: a renderer, small worlds, and ways to compare pixels.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>

#include "engine/platform/offscreen_context.hpp"
#include "engine/render/renderer.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// The tolerance for a colour that has been rounded twice.
constexpr float two_levels = 2.0f / 255;

using glm::dvec3;

/// A test with an OpenGL context and a renderer on the `low` preset.
class Stage : public testing::Test {
 protected:
  Stage();

  /// The world from its own camera.
  Image draw() { return draw(renderer); }
  Image draw(Renderer& other) const;

  /// The direction in the world through the centre of a pixel.
  dvec3 ray_through(int x, int y) const;

  /// Where that ray meets the plane y = 0.
  dvec3 floor_at(int x, int y) const;

  /// The pixel that a point of the world falls in.
  ivec2 pixel_of(vec3 point) const;

  void look(vec3 from, vec3 at);

  OffscreenContext context;
  Renderer renderer;
  World world;
  ivec2 size{160, 120};
};

Renderer renderer_with(const RenderSettings& settings);

/// Adds a node with one part.
template <class Part>
NodeId add(World& world, Part part, const Transform& transform = {}, NodeId parent = Tree::root) {
  const NodeId id = world.nodes.add(parent, "", transform);
  world.nodes.set(id, std::move(part));
  return id;
}

/// Gives a node a new material.
NodeId paint(World& world, NodeId id, Material material);

/// A material that shows one colour under any light.
Material glowing(vec3 color);

/// A terrain whose height is a function of column and row.
Terrain terrain_of(ivec2 samples, float cell, const std::function<double(int, int)>& height);

/// Hills of several sizes, up to about 20 high.
double rolling_hills(int column, int row);

/// A pixel's colour from 0 to 1.
vec3 color_at(const Image& image, ivec2 pixel);

/// What a pixel should be, or nothing where it is too near an edge to tell.
using Expectation = std::function<std::optional<dvec3>(int x, int y)>;

/// For EXPECT_TRUE: whether some pixels have an expectation, and each is within `tolerance` / 255.
testing::AssertionResult shows(const Image& image, const Expectation& expected,
                               double tolerance = 1);

/// The number of pixels in which some channel differs by more than `tolerance` / 255.
int differing_pixels(const Image& a, const Image& b, int tolerance = 0);

}  // namespace lightwalk
