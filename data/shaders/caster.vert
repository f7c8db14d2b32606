// A vertex of something that throws a shadow, as its light sees it.
layout(location = 0) in vec3 local_position;
layout(location = 2) in vec2 local_uv;
layout(location = 3) in mat4x3 offset_from_local;

uniform mat4 map_from_offset;
uniform float radius;

out vec2 uv;

void main() {
  vec3 offset = offset_from_local * vec4(local_position, 1);
  vec4 place = map_from_offset * vec4(offset, 1);
  gl_Position = vec4(2.0 * place.xyz - place.w, place.w);
  gl_ClipDistance[0] = radius - length(offset.xz);
  uv = local_uv;
}
