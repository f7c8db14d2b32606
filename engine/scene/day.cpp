// The day's palette, and the courses of the sun and the moon.
#include "engine/scene/day.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/sky_color.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr double degrees_per_hour = 15;
constexpr double highest_sun = 60;
constexpr double highest_moon = 34;

/// Light from lower than this would leave level ground dark and all of it in shadow.
constexpr double lowest_light = 9;

/// One row of the palette, with the colours of DayColors as 0xrrggbb.
struct Key {
  float hour;
  uint32_t zenith, horizon, sunward, cloud, ambient, sunlight, moonlight;
  float starlight;
};

/// Sunlight and moonlight never overlap, so that one light can be both.
constexpr Key palette[] = {
    {0.0f, 0x0a1333, 0x264078, 0x264078, 0x3c5284, 0x2c3c6c, 0x000000, 0x526eb4, 1},
    {3.0f, 0x0a1333, 0x264078, 0x264078, 0x3c5284, 0x2c3c6c, 0x000000, 0x526eb4, 1},
    {4.0f, 0x101c48, 0x3c4c86, 0x9a6c8e, 0x6c6294, 0x3c4676, 0x000000, 0x3c5090, 0.7f},
    {4.6f, 0x22397a, 0x8482b4, 0xf79c82, 0xe898a4, 0x545684, 0x000000, 0x000000, 0.25f},
    {5.2f, 0x35579e, 0xc0a4c0, 0xffc088, 0xffc0b0, 0x585a86, 0xd88868, 0x000000, 0},
    {6.0f, 0x3870c8, 0xb8b4dc, 0xffd484, 0xffd4b0, 0x566490, 0xffc080, 0x000000, 0},
    {8.0f, 0x3c7cd0, 0xb8d8ee, 0xf0f0e4, 0xffffff, 0x586884, 0xfff0d8, 0x000000, 0},
    {15.5f, 0x3c7cd0, 0xb8d8ee, 0xf0f0e4, 0xffffff, 0x586884, 0xfff0d8, 0x000000, 0},
    {17.0f, 0x3c68b4, 0xc8c0cc, 0xffdca0, 0xffecd0, 0x525a7c, 0xffd498, 0x000000, 0},
    {18.0f, 0x2c4690, 0xc896ac, 0xffb868, 0xffc094, 0x4c4c74, 0xffa860, 0x000000, 0},
    {18.8f, 0x1a3278, 0x9878a4, 0xff9c50, 0xff9078, 0x504c7c, 0xd86c44, 0x000000, 0.15f},
    {19.4f, 0x102462, 0x545a94, 0xd07c5c, 0xa86c8c, 0x4a4c80, 0x000000, 0x000000, 0.45f},
    {20.1f, 0x0d1744, 0x324684, 0x5c5088, 0x50528a, 0x3a4678, 0x000000, 0x465ea4, 0.8f},
    {21.2f, 0x0a1333, 0x264078, 0x264078, 0x3c5284, 0x2c3c6c, 0x000000, 0x526eb4, 1},
    {24.0f, 0x0a1333, 0x264078, 0x264078, 0x3c5284, 0x2c3c6c, 0x000000, 0x526eb4, 1},
};

vec3 color_of(uint32_t hex) {
  return vec3(hex >> 16, (hex >> 8) & 255, hex & 255) / 255.0f;
}

/// Where a body stands that keeps the sun's hours, but is never lower than `lowest` degrees.
vec3 course(const Day& day, double hour, double highest, double lowest = -90) {
  const double at_sunset = cos_degrees(degrees_per_hour * (sunset_hour - 12));
  const double rise = (cos_degrees(degrees_per_hour * (hour - 12)) - at_sunset) / (1 - at_sunset);
  const double height = std::max(highest * rise, lowest);
  const vec3 west = unit_or({day.sunset.x, 0, day.sunset.z}, -x_axis);
  const vec3 level = turn_about(y_axis, degrees_per_hour * (sunset_hour - hour)) * west;
  return level * float(cos_degrees(height)) + y_axis * float(sin_degrees(height));
}

void drive_light(Tree& tree, NodeId id, vec3 color, vec3 direction) {
  const Light* light = tree.find<Light>(id);
  if (!light || light->type != LightType::directional) return;
  const vec3 from = conjugate(world_rotation(tree, tree.parent(id))) * direction;
  if (light->color == color && light->from == from) return;
  Light& driven = tree.edit<Light>(id);
  driven.color = color;
  driven.from = from;
}

}  // namespace

const Type& Day::fields() {
  static const Type type = record<Day>(
      field<&Day::hour>("hour", "The sun rises at 5 and sets at 19; 29 is 5 again", {.unit = "h"}),
      field<&Day::length>("length", "How long 24 hours take; 0 holds the hour",
                          {.range = {0, 86400}, .unit = "s"}),
      field<&Day::sun>("sun", "A directional light, whose `color` and `from` follow the sun"),
      field<&Day::moon>("moon", "Likewise; if left out, the sun's light is the moon's at night"),
      field<&Day::sunset>("sunset", "The direction in which the sun sets",
                          {.style = Style::direction}),
      field<&Day::clouds>("clouds", "How cloudy it is", {.range = {0, 1}}),
      field<&Day::stars>("stars", "The share of the stars that come out", {.range = {0, 1}}));
  return type;
}

DayColors colors_at(float hour) {
  const auto time = float(hour - 24 * std::floor(hour / 24.0));
  const Key* next = std::find_if(std::begin(palette) + 1, std::end(palette) - 1,
                                 [&](const Key& key) { return key.hour > time; });
  const Key* last = next - 1;
  const float share = (time - last->hour) / (next->hour - last->hour);
  const auto blend = [&](uint32_t Key::*column) {
    const vec3 from = color_of(last->*column);
    return clamp(from + (color_of(next->*column) - from) * share, 0.0f, 1.0f);
  };
  return {blend(&Key::zenith),    blend(&Key::horizon),
          blend(&Key::sunward),   blend(&Key::cloud),
          blend(&Key::ambient),   blend(&Key::sunlight),
          blend(&Key::moonlight), glm::mix(last->starlight, next->starlight, share)};
}

vec3 to_sun(const Day& day) {
  return course(day, day.hour, highest_sun);
}

vec3 to_moon(const Day& day) {
  return course(day, day.hour + 12.0, highest_moon);
}

SkyColors sky_colors_of(const World& world) {
  const Sky sky = world.sky.value_or(Sky{world.background, world.background});
  const Day* day = world.nodes.find<Day>(Tree::root);
  if (!day) return {sky.zenith, sky.horizon, vec3(0), y_axis};
  const DayColors colors = colors_at(day->hour);
  return {colors.zenith, colors.horizon, colors.sunward - colors.horizon,
          course(*day, day->hour, highest_sun, 0)};
}

void apply_day(World& world) {
  const Day* day = world.nodes.find<Day>(Tree::root);
  if (!day) return;
  const DayColors colors = colors_at(day->hour);
  world.sky = {colors.zenith, colors.horizon};
  world.ambient = colors.ambient;

  const double hour = std::round(day->hour * 60.0) / 60;
  const bool has_moon = world.nodes.contains(day->moon) && day->moon != day->sun;
  const bool stands_in = !has_moon && colors.moonlight != vec3(0);
  if (!stands_in) {
    drive_light(world.nodes, day->sun, colors.sunlight,
                course(*day, hour, highest_sun, lowest_light));
  }
  if (has_moon || stands_in) {
    drive_light(world.nodes, has_moon ? day->moon : day->sun, colors.moonlight,
                course(*day, hour + 12, highest_moon, lowest_light));
  }
}

void advance_day(World& world) {
  const Day* day = world.nodes.find<Day>(Tree::root);
  if (day && day->length > 0) {
    const double hour = day->hour + 24.0 / ticks_per_second / day->length;
    // A large float would be too coarse for one tick's worth.
    world.nodes.edit<Day>(Tree::root).hour = float(hour < 48 ? hour : 24 + std::fmod(hour, 24));
  }
  apply_day(world);
}

}  // namespace lightwalk
