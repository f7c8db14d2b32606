// A sun's disc and its halo, with premultiplied alpha.
uniform vec3 to_sun;
uniform vec3 color;
uniform float disc_radius;  // Radii are chords of the unit sphere: radians, for small angles.
uniform float halo_radius;
uniform float halo_strength;
uniform float pixel_angle;

in vec3 ray;
out vec4 pixel;

void main() {
  float away = distance(normalize(ray), to_sun);
  float disc = clamp((disc_radius - away) / pixel_angle + 0.5, 0.0, 1.0);
  float nearness = max(1.0 - away / halo_radius, 0.0);
  float halo = halo_strength * nearness * nearness * nearness;
  // The disc hides the sky, and the halo adds to it. Against a sky the disc is overexposed.
  pixel = vec4(mix(color * halo, color + halo_strength, disc), disc);
}
