// One end of an unlit line.
layout(location = 0) in vec3 position;  // Relative to the eye.
layout(location = 1) in vec3 color;

uniform mat4 clip_from_relative;
uniform float lift;  // It counts as nearer by this share, so that it shows on a surface it lies in.

out vec3 line_color;

void main() {
  gl_Position = clip_from_relative * vec4(position, 1);
  gl_Position.z *= 1.0 + lift;
  line_color = color;
}
