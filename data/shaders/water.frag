// A lake's surface over its bed, with premultiplied alpha.
#define BETWEEN_STAGES in
#include "water_varyings.glsl"

out vec4 pixel;

// Close to a sine, from parabolas, for an angle in turns.
vec4 wave(vec4 turns) {
  vec4 saw = 2.0 * fract(turns) - 1.0;
  return 4.0 * saw * (1.0 - abs(saw));
}

// How nearly a mirrored ray meets a light: (1 − sharpness · angle²)², for small angles.
float glint(vec3 mirrored, vec3 to_light, float sharpness) {
  float nearness = max(1.0 - sharpness * dot(mirrored - to_light, mirrored - to_light), 0.0);
  return nearness * nearness;
}

void main() {
  // Each train bends the next one's crests, so that no pattern shows.
  vec4 waves = wave(phases + 0.3 * wave(vec4(0.25, 0.2, 0.2, 0.75) * phases.yzwx));
  vec2 tilt = vec2(dot(waves * slopes, train_x), dot(waves * slopes, train_z));
  vec3 view = normalize(position);
  float cosine = max(abs(view.y) - dot(view.xz, tilt), 0.0);
  vec3 mirrored = vec3(view.xz + 2.0 * cosine * tilt, 2.0 * cosine - abs(view.y)).xzy;

  // Schlick's Fresnel term, with a cube for the fifth power so that more of the sky shows.
  float grazing = 1.0 - cosine;
  float fresnel = 0.16 + 0.8 * grazing * grazing * grazing;
  // A ripple that lifts the mirrored ray may clear the hills, and finds a darker part of the sky.
  float lift = mirrored.y - abs(view.y);
  float open = clamp((abs(view.y) + 0.4 * lift - shore.z) * 36.0 + 0.5, 0.0, 1.0);
  vec3 reflection = mix(mirrored_hills, mirrored_sky, open) * (1.0 - 1.3 * lift);

  float murk = clamp(shore.x, 0.0, 1.0);
  murk = 0.25 + 0.75 * murk * (2.0 - murk);
  vec4 color = mix(vec4(body, 1) * murk, vec4(reflection, 1), fresnel);

  vec3 glints = sun_glint * (glint(mirrored, sun_direction, 210.0) * open);
  for (int i = 0; i < glinting_lamps; ++i) {
    glints += lamp_colors[i] * glint(mirrored, to_lamps[i], 350.0);
  }
  color.rgb += glints * shore.w;

  float lapping = shore.y + 0.1 * waves.x + 0.06 * waves.z;
  float line = clamp(1.05 + 0.3 * waves.w - 5.0 * abs(lapping - 0.34), 0.0, 1.0);
  color = mix(color, vec4(foam.rgb, 1), line * foam.a);
  pixel = color * clamp(4.0 * shore.y, 0.0, 1.0);
}
