// The disc and halo of a sun or the moon, with premultiplied alpha.
uniform vec3 to_sun;
uniform vec3 color;
uniform float disc_radius;  // Radii are chords of the unit sphere: radians, for small angles.
uniform float halo_radius;
uniform float halo_strength;
uniform float pixel_angle;
uniform float opacity;
uniform mat3 pyramid;

in vec3 ray;
out vec4 pixel;

// 1 in the middle of one of the moon's dark plains, and 0 outside it.
float plain(vec2 place, vec2 center, float radius) {
  return clamp(1.5 - 1.5 * dot(place - center, place - center) / (radius * radius), 0.0, 1.0);
}

void main() {
  vec3 direction = normalize(ray);
  float away = distance(direction, to_sun);
  float disc = clamp((disc_radius - away) / pixel_angle + 0.5, 0.0, 1.0);
  float nearness = max(1.0 - away / halo_radius, 0.0);
  float halo = halo_strength * nearness * nearness * nearness;
#ifdef MOON
  vec2 place = (direction * pyramid).xy / (1.5 * halo_radius * disc_radius);
  float dark = max(plain(place, vec2(-0.35, 0.3), 0.42), plain(place, vec2(0.25, 0.42), 0.28)) +
               0.7 * max(plain(place, vec2(0.45, 0), 0.3), plain(place, vec2(-0.3, -0.35), 0.24));
  vec3 face = vec3(0.97, 0.97, 0.92) - vec3(0.13, 0.1, 0.03) * dark;
  pixel = vec4(mix(color * halo, face, disc), disc);
#else
  // The disc hides the sky, and the halo adds to it. Against a sky the disc is overexposed.
  pixel = vec4(mix(color * halo, color + halo_strength, disc), disc);
#endif
#ifdef SETS
  pixel *= opacity * clamp(direction.y * 60.0 + 0.5, 0.0, 1.0);
#endif
}
