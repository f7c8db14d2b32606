// Names a pad's buttons, in the order of Linux's drivers.
#include "engine/input/gamepad.hpp"

#include <algorithm>
#include <array>

namespace lightwalk {
namespace {

using ButtonNames = std::array<std::string_view, 13>;
constexpr ButtonNames xbox{"a", "b", "x", "y", "lb", "rb", "back", "start", "", "ls", "rs"};
constexpr ButtonNames playstation{"a", "b",    "y",     "x", "lb", "rb", "",
                                  "",  "back", "start", "",  "ls", "rs"};

void add_directions(std::vector<std::string>& keys, const std::string& prefix, vec2 tilt) {
  constexpr float well_off_centre = 0.6f;
  if (std::abs(tilt.x) > well_off_centre) keys.push_back(prefix + (tilt.x < 0 ? "left" : "right"));
  if (std::abs(tilt.y) > well_off_centre) keys.push_back(prefix + (tilt.y < 0 ? "up" : "down"));
}

}  // namespace

std::vector<std::string> pad_keys(const PadState& pad) {
  std::vector<std::string> keys;
  const ButtonNames& names = pad.is_playstation ? playstation : xbox;
  for (size_t i = 0; i < names.size(); ++i) {
    if ((pad.buttons >> i & 1) != 0 && !names[i].empty())
      keys.push_back("pad_" + std::string(names[i]));
  }
  // Some drivers report 0 for a trigger until it first moves.
  constexpr float pulled = 0.1f;
  if (pad.triggers.x > pulled) keys.emplace_back("pad_lt");
  if (pad.triggers.y > pulled) keys.emplace_back("pad_rt");
  add_directions(keys, "pad_", pad.cross);
  add_directions(keys, "stick_", pad.left_stick);
  return keys;
}

bool is_pad_key(std::string_view key) {
  return key.starts_with("pad_") || key.starts_with("stick_");
}

vec2 past_dead_zone(vec2 stick, float dead_zone) {
  const float tilt = length(stick);
  if (tilt <= dead_zone) return vec2(0);
  return stick / tilt * std::min((tilt - dead_zone) / (1 - dead_zone), 1.0f);
}

}  // namespace lightwalk
