// Draws a world with all that its state asks for: its guides, and a split view.
#pragma once

#include "engine/core/setting.hpp"
#include "engine/lab/guides.hpp"
#include "engine/lab/probe.hpp"
#include "engine/render/renderer.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// With neither, it adds nothing to a Renderer's work. Needs a current OpenGL context.
class Studio {
 public:
  /// `format` must outlive this; the shaders are in its data folder.
  Studio(const WorldFormat& format, const RenderSettings& settings);

  /// Draws from the world's camera. Throws if a side of its split view is refused.
  void draw(const World& world, ivec2 size);

  /// Holds the finished picture, and the figures of the whole or of the left side.
  Renderer& renderer() { return left_.renderer; }

  /// The work of the last frame, both sides together.
  FrameStats stats() const;

  /// Explains a pixel, counted from the top left, of the side that it lies on. It draws that
  /// side anew, so the last picture is lost.
  Probe probe(const World& world, ivec2 size, ivec2 pixel);

 private:
  /// Each side has its own caches, since the two worlds differ.
  struct Side {
    explicit Side(Renderer own) : renderer(std::move(own)) {}
    void draw(const World& world, ivec2 size) {
      renderer.draw(world, {world.camera, size}, guides.of(world));
    }

    Renderer renderer;
    GuideLines guides;
    World last;  ///< Keeps the files that only this side names.
  };

  Side& right();
  const World& world_of(Side& side, const World& world, const Settings& settings) const;

  const WorldFormat& format_;
  Side left_;
  std::optional<Side> right_;
  bool was_split_ = false;
};

}  // namespace lightwalk
