// A corner of a square that faces the eye and shows a halo or a flame.
layout(location = 0) in vec3 position;  // Relative to the eye.
layout(location = 1) in vec3 corner;
layout(location = 2) in vec3 corner_color;

uniform mat4 clip_from_relative;

out vec3 place;  // From −1 to 1 across and up; then a halo's clearance, or a flame's clock.
flat out vec3 color;

void main() {
  gl_Position = clip_from_relative * vec4(position, 1);
  place = corner;
  color = corner_color;
}
