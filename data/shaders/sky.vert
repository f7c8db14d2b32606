// The four sides of a pyramid at infinity, from gl_VertexID alone, as a triangle fan.
uniform mat4 clip_from_relative;
uniform mat3 pyramid;  // From the middle of its base to two corners, then from the eye to its tip.
uniform float base;    // How far the base is from the eye, as a share of the tip's distance.

out vec3 ray;

const vec2 corners[4] = vec2[](vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1));

void main() {
  ray = gl_VertexID == 0 ? pyramid[2] : pyramid * vec3(corners[gl_VertexID % 4], base);
  gl_Position = clip_from_relative * vec4(ray, 0);
}
