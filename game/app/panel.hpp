// The look that the HUD and the help share.
#pragma once

#include <string_view>

#include "engine/core/math.hpp"

namespace lightwalk {

namespace ink {
constexpr vec3 plain{0.96f, 0.95f, 0.92f};
constexpr vec3 dim{0.68f, 0.7f, 0.76f};
constexpr vec3 key{1.0f, 0.82f, 0.45f};
constexpr vec3 value{0.55f, 0.85f, 1.0f};
constexpr vec3 failure{1.0f, 0.6f, 0.52f};
}  // namespace ink

/// A dark, rounded box that fits whatever is drawn while it lives.
class Panel {
 public:
  /// The same point of the panel and of the window meet: (0, 0) is the top left and (1, 1) the
  /// bottom right. `offset` moves it from there, in text heights.
  Panel(const char* id, vec2 anchor, vec2 offset = vec2(0), float opacity = 0.55f);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();
};

/// The height of the text in pixels, the unit for all spacing.
float em();

/// Draws text as it is, never as a format string. It wraps at `width` text heights, if given.
void text(std::string_view words, vec3 color = ink::plain, float width = 0);

}  // namespace lightwalk
