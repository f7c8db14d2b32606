// A star's soft dot.
flat in vec3 color;
flat in vec3 center_and_radius;

out vec4 pixel;

void main() {
  vec2 offset = (gl_FragCoord.xy - center_and_radius.xy) / center_and_radius.z;
  float nearness = max(1.0 - dot(offset, offset), 0.0);
  pixel = vec4(color * nearness * nearness, 0);
}
