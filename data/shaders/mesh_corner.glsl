// Places a vertex of one instance of a mesh.
layout(location = 0) in vec3 local_position;
layout(location = 1) in vec3 local_normal;
layout(location = 2) in vec2 local_uv;
layout(location = 3) in mat4x3 relative_from_local;
#if TINTED
layout(location = 7) in vec3 local_color;
#else
const vec3 local_color = vec3(1);
#endif
#if DISTANT
uniform bool is_tinted;  // One build serves for both.
#else
const bool is_tinted = true;
#endif

Corner place_corner() {
  return Corner(relative_from_local * vec4(local_position, 1), local_position, local_normal,
                mat3(relative_from_local), local_uv, is_tinted ? local_color : vec3(1));
}
