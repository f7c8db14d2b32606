// Small charts of the equation's factors, and of the time that frames take.
#pragma once

#include <array>

#include "engine/lab/probe.hpp"
#include "engine/render/renderer.hpp"

namespace lightwalk {

/// The highlight for every direction of view in the plane of N and L, with the mirror and with the
/// half vector.
void plot_lobes(const Evaluation& point, const LightShare& light, float shininess);

/// A light's reach, out to its range or else to at least `distance`.
void plot_reach(const LightSource& light, float distance);

/// The time that recent frames took, and what the last one drew.
class FrameGraph {
 public:
  void add(float milliseconds, const FrameStats& stats);

  /// `with_curve` adds the graph to the figures.
  void draw(bool with_curve) const;

 private:
  static constexpr int length = 120;
  /// The figures change after this many frames, which is as fast as they can be read.
  static constexpr int frames_per_reading = 15;

  std::array<float, length> times_{};
  std::array<float, length> shown_times_{};
  int frames_ = 0;
  float shown_median_ = 0;
  FrameStats shown_stats_;
};

/// A table of a shader's active attributes and uniforms.
void list_variables(const std::vector<ShaderVariable>& variables, int rows);

}  // namespace lightwalk
