// A layer of clouds: a repeating picture on a shallow dome above the eye.
uniform sampler2D cloud_map;  // Density, and how it rises along x and z, all about 0.5.
uniform vec2 cloud_drift;
uniform float cloud_edge;  // The density at which a cloud begins.
uniform vec3 to_light;     // Towards the sun, or at night the moon.

// Where a unit direction meets the layer.
vec3 on_layer(vec3 direction) {
  return direction / (max(direction.y, 0.0) + 0.14);
}

vec2 cloud_uv(vec3 direction) {
  return on_layer(direction).xz * vec2(0.23, 0.33) + cloud_drift;
}

// Clouds thin out at the horizon, and around the sun or moon, which are drawn over them.
float cloud_edge_towards(vec3 direction) {
  float lowness = 1.0 - smoothstep(0.0, 0.13, direction.y);
  return cloud_edge + 0.6 * lowness + 0.25 * smoothstep(0.97, 0.997, dot(direction, to_light));
}

float cloud_cover(float density, float edge) {
  return smoothstep(0.0, 0.16, density - edge);
}
