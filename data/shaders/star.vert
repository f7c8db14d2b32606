// One star, from gl_VertexID alone. The brightest come first.
#include "clouds.glsl"

uniform mat4 clip_from_relative;
uniform mat3 world_from_stars;
uniform vec2 picture_size;
uniform float starlight;  // From 0 by day to 1 at night.

flat out vec3 color;
flat out vec3 center_and_radius;  // In pixels.

float random(uint part) {
  uint bits = (uint(gl_VertexID) * 4u + part + 1u) * 0x9e3779b9u;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
  return float(bits >> 8) / 16777216.0;
}

void main() {
  // Every second faint star crowds towards one great circle, as the Milky Way does.
  float z = 2.0 * random(0u) - 1.0;
  if (gl_VertexID > 600 && gl_VertexID % 2 == 0) z = 0.13 * (z + 2.0 * random(3u) - 1.0);
  float bearing = 6.2832 * random(1u);
  vec3 direction = world_from_stars * vec3(sqrt(1.0 - z * z) * vec2(cos(bearing), sin(bearing)), z);
  gl_Position = clip_from_relative * vec4(direction, 0);

  float brightness = 4.4 * pow(float(gl_VertexID) + 20.0, -0.26);
  float cover = cloud_cover(textureLod(cloud_map, cloud_uv(direction), 0.0).r,
                            cloud_edge_towards(direction) - 0.03);
  float shown = max(brightness * starlight - 0.6 * (1.0 - starlight), 0.0) * (1.0 - cover) *
                smoothstep(0.0, 0.22, direction.y);
  // A star is never narrower than three pixels, so its light stays the same as it crosses them.
  float wanted = (1.1 + 0.7 * brightness) * picture_size.y / 720.0;
  float radius = max(wanted, 1.5);
  color = mix(vec3(0.7, 0.82, 1), vec3(1, 0.92, 0.8), random(2u)) * shown * wanted / radius;
  center_and_radius = vec3((0.5 + 0.5 * gl_Position.xy / gl_Position.w) * picture_size, radius);
  gl_PointSize = 2.0 * radius;
}
