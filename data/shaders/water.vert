// A corner of a lake. All that varies slowly is worked out here, in the screen's colours.
#define BETWEEN_STAGES out
#include "water_varyings.glsl"
#include "sky_color.glsl"

layout(location = 0) in vec4 corner;  // See engine/render/lake.hpp.

uniform mat4 clip_from_relative;
uniform vec3 center;  // Relative to the eye.
uniform float clock;  // From 0 to 1, and round again.
uniform float focal_length;
uniform float fog_density;
uniform SkyColors sky;
uniform vec3 daylight;
uniform vec3 to_sun;
uniform vec3 sun_color;
uniform vec4 lamps[2 * glinting_lamps];  // A position and a colour for each.
uniform sampler2D skyline;
uniform vec3 deep_color;
uniform vec3 shallow_color;
uniform float clarity;
uniform float ripples;

// The same triangles are first drawn for their depth alone.
invariant gl_Position;

const vec4 wavelengths = vec4(2.9, 1.6, 0.83, 0.47);
// The warp in water.frag takes quarters and fifths of these, which must be whole numbers too.
const vec4 periods_a_lap = vec4(32, 44, 65, 85);
const float hill_scale = 0.7;  // Hills are mirrored lower than they are, which leaves more sky.

vec2 skyline_at(vec2 offset) {
  return textureLod(skyline, vec2(atan(offset.y, offset.x) / 6.2832, 0.5), 0.0).rg;
}

// The sine of the angle to which hills rise from this corner. The skyline was surveyed from the
// middle of the lake, so a first look finds how far they are, and a second how high.
float skyline_sine(vec3 direction) {
  vec2 along = normalize(direction.xz + vec2(1e-6, 0));
  vec2 reached = corner.xy + along * (skyline_at(along).x - dot(corner.xy, along));
  vec2 hill = skyline_at(reached);
  return hill_scale * hill.y / length(vec3(normalize(reached) * hill.x - corner.xy, hill.y));
}

void main() {
  position = center + vec3(corner.x, 0, corner.y);
  gl_Position = clip_from_relative * vec4(position, 1);
  float away = max(length(position), 1e-6);
  vec3 mirrored = vec3(position.x, abs(position.y), position.z) / away;

  phases = (train_x * corner.x + train_z * corner.y) / wavelengths - periods_a_lap * clock;
  // A train fades out before its ripples are too fine for the pixels.
  vec4 pixels = wavelengths * (focal_length * sqrt(mirrored.y) * 0.4 / away);
  slopes = ripples * vec4(0.05, 0.055, 0.06, 0.055) * smoothstep(1.0, 7.0, pixels);

  float clear = exp2(-away * fog_density);
  vec3 haze = sky_color(sky, position / away);
  shore = vec4(corner.z / clarity, corner.w, skyline_sine(mirrored), clear);
  vec3 own = mix(shallow_color, deep_color, clamp(0.7 * shore.x, 0.0, 1.0));
  body = mix(haze, own * (0.7 * daylight + 0.25 * sky.horizon), clear);
  mirrored_sky = mix(haze, 1.15 * sky_color(sky, mirrored), clear);
  mirrored_hills = mix(haze, daylight * vec3(0.06, 0.16, 0.34) + 0.25 * mirrored_sky, clear);

  // Foam fades out before its line breaks into dashes.
  foam = vec4(0.8 * daylight + 0.4 * sky.horizon, 0.55 * smoothstep(3.0, 16.0, pixels.y));
  for (int i = 0; i < glinting_lamps; ++i) {
    to_lamps[i] = normalize(lamps[2 * i].xyz - position + 1e-6);
    lamp_colors[i] = lamps[2 * i + 1].rgb;
  }
  sun_direction = to_sun;
  sun_glint = sun_color + 0.1 * max(sun_color.r, sun_color.b);
}
