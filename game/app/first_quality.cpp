// Times frames at a fixed size, so that the choice does not depend on the window.
#include "game/app/first_quality.hpp"

#include <algorithm>

#include "game/app/launch.hpp"

namespace lightwalk {

Preset measure_quality(Studio& studio, const World& world) {
  // Each preset costs several times the one before, and a full screen has more pixels than this.
  constexpr ivec2 size{1280, 720};
  constexpr double most_for_high = 2;
  constexpr double most_for_medium = 4;
  constexpr int most_frames = 8;
  constexpr double most_milliseconds = 150;
  // Whatever else the machine does can only slow a frame down, so the fastest counts.
  double fastest = INFINITY;
  const Stopwatch all;
  for (int i = 0; i < 2 || (i < most_frames && all.milliseconds() < most_milliseconds); ++i) {
    const Stopwatch one;
    studio.draw(world, size);
    studio.renderer().finish();
    fastest = std::min(fastest, one.milliseconds());
  }
  if (fastest < most_for_high) return Preset::high;
  return fastest < most_for_medium ? Preset::medium : Preset::low;
}

}  // namespace lightwalk
