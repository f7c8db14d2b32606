// The textures of the ground, the crates, the balls and the lessons' floors.
#include <algorithm>
#include <array>

#include "engine/scene/noise.hpp"
#include "game/art/artworks.hpp"

namespace lightwalk::art {
namespace {

/// A square picture of `color_at(x, y)`.
template <class Color>
Image painted(int side, Color color_at) {
  Image image{side, side, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::u8vec3 bytes(round(clamp(color_at(x, y), 0.0f, 1.0f) * 255.0f));
      image.rgba.insert(image.rgba.end(), {bytes.r, bytes.g, bytes.b, 255});
    }
  }
  return image;
}

/// Brush strokes that wrap around the edges. Each is light on one side and as dark on the other,
/// so every larger patch has the same mean, and from afar the repeat does not show.
Image ground() {
  constexpr int side = 256;
  std::vector<float> shade(side * side, 0.85f);
  Dice dice(1);
  for (int stroke = 0; stroke < 7000; ++stroke) {
    const ivec2 middle{dice.between(side, 2 * side), dice.between(side, 2 * side)};
    const vec3 along = around(dice.between(0, 360), 1);
    const int reach = stroke % 16 == 0 ? 12 : 5;
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        const vec3 offset = vec3(x, 0, y) / float(reach);
        const vec2 local{dot(offset, along), 1.8f * cross(offset, along).y};
        const float cover = std::max(1 - dot(local, local), 0.0f);
        shade[(middle.y + y) % side * side + (middle.x + x) % side] += 0.07f * cover * local.y;
      }
    }
  }
  return painted(side, [&](int x, int y) { return vec3(shade[y * side + x]); });
}

/// Upright boards behind a frame and a diagonal brace.
Image crate() {
  constexpr int side = 128;
  constexpr int board = 16;
  return painted(side, [](int x, int y) {
    const int from_edge = std::min({x, y, side - 1 - x, side - 1 - y});
    const int from_beam = std::min(from_edge - board, std::abs(x - y) * 2 / 3 - board / 2);
    const auto grain = float(gradient_noise(x / board, {x / 3.0, y / 40.0}));
    const vec3 wood{0.82, 0.6, 0.38};
    if (from_beam < 0) return wood * (from_edge < 2 ? 0.75f : 1);
    return wood * (from_beam < 2 || x % board == 0 ? 0.45f : 0.76f + 0.08f * grain);
  });
}

/// Painted bands, which show that a ball rolls.
Image ball() {
  constexpr int side = 128;
  return painted(side, [](int /*x*/, int y) {
    const int from_equator = std::abs(2 * y + 1 - side) / 2;
    const bool is_band = from_equator < 8 || from_equator / 3 == 4 || from_equator > 52;
    return is_band ? vec3(0.94, 0.86, 0.72) : vec3(0.78, 0.28, 0.2);
  });
}

/// Two by two grey tiles with thin joints, for a material to colour.
Image tiles() {
  constexpr int tile = 128;
  return painted(2 * tile, [](int x, int y) {
    if (x % tile < 2 || y % tile < 2) return vec3(0.6);
    return vec3(x / tile == y / tile ? 1 : 0.86f);
  });
}

/// Nested diamonds in four wools, knotted in squares of two by two pixels.
Image carpet() {
  constexpr int repeat = 32;
  const vec3 madder{0.72, 0.2, 0.17};
  const vec3 indigo{0.17, 0.22, 0.42};
  const vec3 cream{0.92, 0.82, 0.64};
  const vec3 ochre{0.88, 0.58, 0.2};
  const std::array wools{ochre,  ochre,  indigo, indigo, cream,  madder, madder, madder, madder,
                         madder, madder, madder, ochre,  indigo, indigo, cream,  cream};
  Dice dice(3);
  return painted(8 * repeat, [&](int x, int y) {
    const ivec2 from_middle = abs(ivec2(x, y) / 2 % repeat - repeat / 2);
    const float pile = (y % 2 == 0 ? 1 : 0.86f) * dice.between(0.82, 1);
    return wools[(from_middle.x + from_middle.y) / 2] * pile;
  });
}

}  // namespace

std::map<std::string, Image> textures() {
  return {{"ground", ground()},
          {"crate", crate()},
          {"ball", ball()},
          {"tiles", tiles()},
          {"carpet", carpet()}};
}

}  // namespace lightwalk::art
