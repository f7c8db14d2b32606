// How a scatter's copy is drawn from a distance. Each changes at its own, so no ring shows.
#pragma once

#include <algorithm>

#include "engine/scene/scatter.hpp"

namespace lightwalk {

/// Which model a copy is drawn with, and the `size` for `matrix_of`, which is 0 once it is gone.
struct Showing {
  bool is_far = false;
  float size = 0;
};

/// A copy is gone by 50–100% of the draw distance, and shrinks over the last fifth of that.
inline Showing showing_of(const Scatter& scatter, const Instance& instance, float distance) {
  const float gone = scatter.draw_distance * (0.5f + 0.5f * instance.luck);
  const float share = std::clamp(5 * (1 - distance / gone), 0.0f, 1.0f);
  const bool is_far =
      scatter.far_model && distance > scatter.far_distance * (0.8f + 0.4f * instance.luck);
  return {is_far, share * (is_far ? *scatter.far_model : scatter.model).scale()};
}

}  // namespace lightwalk
