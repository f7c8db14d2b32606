// The day cycle: an hour, and the sky and light that follow from it.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// The sun is up between these hours, and the moon twelve hours later.
constexpr float sunrise_hour = 5;
constexpr float sunset_hour = 19;

/// A part of the whole world. It owns the world's `sky` and `ambient`, and the `color` and `from`
/// of its lights.
struct Day {
  float hour = 18;
  float length = 0;
  NodeId sun;
  NodeId moon;  ///< Without one, the sun's light stands in for the moon at night.
  vec3 sunset = -x_axis;
  float clouds = 0.4f;
  float stars = 1;

  static const Type& fields();
};

/// The colours of one hour. Those of the sky are as the screen shows them.
struct DayColors {
  vec3 zenith, horizon;
  vec3 sunward;  ///< The horizon below the sun.
  vec3 cloud;    ///< The lit side of a cloud.
  vec3 ambient, sunlight, moonlight;
  float starlight = 0;  ///< From 0 by day to 1 at night.
};
DayColors colors_at(float hour);

/// The unit directions to the sun and to the moon, which may be below the horizon.
vec3 to_sun(const Day& day);
vec3 to_moon(const Day& day);

/// Brings the sky, the ambient light and the lights into line with the hour, and writes only what
/// differs. The lights turn once for each minute of the day, by about a quarter of a degree.
void apply_day(World& world);

/// Moves the hour on by one tick's worth, and applies it.
void advance_day(World& world);

}  // namespace lightwalk
