// A lamp's halo, which fades out before it would cut into the ground.
in vec3 place;
flat in vec3 color;

out vec4 pixel;

void main() {
  float away_squared = dot(place.xy, place.xy);
  float nearness = max(1.0 - away_squared, 0.0);
  float halo = nearness * nearness / (1.0 + 16.0 * away_squared);
  float clearance = clamp(place.z, 0.0, 1.0);
  // Its middle is overexposed towards white.
  float white = 0.4 * max(color.r, max(color.g, color.b)) * halo * halo;
  pixel = vec4((color + white) * (halo * clearance * (2.0 - clearance)), 0);
}
