// Shows a probed pixel: its vectors in the scene, and its numbers in the equation.
#pragma once

#include "engine/lab/probe.hpp"
#include "engine/render/view.hpp"

namespace lightwalk {

/// Remembers which light and which vertex are on show.
class ProbeView {
 public:
  /// Shows a new pixel from its strongest light, or the same one anew.
  void show(Probe probe, const World& world);

  const std::optional<Probe>& probe() const { return probe_; }

  /// The table, the equation and the plot.
  void draw();

  /// N, L, V, R and H, as `view` sees them.
  void mark(const View& view) const;

 private:
  const Evaluation& shown() const;
  void draw_corners(const Explanation& explanation);
  void draw_lights();
  void draw_equation(const Explanation& explanation, const LightShare& light) const;

  std::optional<Probe> probe_;
  std::string node_name_;
  std::vector<std::string> light_names_;
  vec3 world_ambient_{0};
  float arrow_length_ = 1;
  size_t light_ = 0;
  int corner_ = 0;
};

}  // namespace lightwalk
