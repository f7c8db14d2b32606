// Draws each side of a split view from its own copy of the world.
#include "engine/lab/studio.hpp"

#include "engine/scene/split.hpp"
#include "engine/serial/edit.hpp"

namespace lightwalk {
namespace {

/// The first column of the right side.
int divider_of(const Split& split, ivec2 size) {
  return int(std::lround(split.divider * float(size.x)));
}

}  // namespace

Studio::Studio(const WorldFormat& format, const RenderSettings& settings)
    : format_(format), left_(Renderer(format.data_folder / "shaders", settings)) {}

void Studio::draw(const World& world, ivec2 size) {
  const auto* split = world.nodes.find<Split>(Tree::root);
  was_split_ = split != nullptr;
  if (!split) return left_.draw(world, size);
  left_.draw(world_of(left_, world, split->left), size);
  right().draw(world_of(right(), world, split->right), size);
  if (split->difference) {
    left_.renderer.show_difference(right().renderer, split->gain);
  } else {
    left_.renderer.take_right_of(right().renderer, divider_of(*split, size));
  }
}

FrameStats Studio::stats() const {
  const FrameStats left = left_.renderer.stats();
  const FrameStats other = was_split_ ? right_->renderer.stats() : FrameStats{};
  return {left.triangles + other.triangles, left.draws + other.draws,
          std::max(left.lights, other.lights)};
}

Probe Studio::probe(const World& world, ivec2 size, ivec2 pixel) {
  const auto* split = world.nodes.find<Split>(Tree::root);
  const bool is_right = split && pixel.x >= divider_of(*split, size);
  Side& half = is_right ? right() : left_;
  const World& side = split ? world_of(half, world, is_right ? split->right : split->left) : world;
  Renderer& renderer = half.renderer;
  const View view{side.camera, size};
  renderer.draw(side, view);
  Probe probe{pixel, renderer.color_at(pixel)};
  if (const std::optional<Picked> surface = renderer.pick(side, view, pixel)) {
    probe.explanation = explain(side, *surface, side.camera.position);
  }
  return probe;
}

const World& Studio::world_of(Side& side, const World& world, const Settings& settings) const {
  return side.last = edited(world, settings, format_, &side.last);
}

Studio::Side& Studio::right() {
  return right_ ? *right_ : right_.emplace(left_.renderer.twin());
}

}  // namespace lightwalk
