// An unlit line.
in vec3 line_color;
out vec4 pixel;

void main() {
  pixel = vec4(line_color, 1);
}
