// Places a vertex of a terrain patch. With distance it slides onto a neighbour, so that the patch
// has become the next coarser one by the time that one replaces it.
layout(location = 0) in vec3 fine_position;
layout(location = 1) in vec3 fine_normal;
layout(location = 2) in vec3 fine_tint;
layout(location = 3) in vec3 coarse_position;
layout(location = 4) in vec3 coarse_normal;
layout(location = 5) in vec3 coarse_tint;
layout(location = 6) in float split_distance;

uniform vec3 local_eye;  // Subtracted first, which keeps the ground steady far from the origin.
uniform mat4x3 relative_from_offset;
uniform vec3 detail_metric;  // Scales an offset to the units of `split_distance`.
uniform vec2 slide_span;     // The shares of `split_distance` at which sliding begins and ends.
uniform vec3 texture_map;    // The uv at `local_eye`, and uv per metre.

Corner place_corner() {
  float share = length((fine_position - local_eye) * detail_metric) / split_distance;
  float slide = clamp((share - slide_span.x) / (slide_span.y - slide_span.x), 0.0, 1.0);
  // At the end the vertex must equal its neighbour bit for bit, or pixels would fall between them.
  vec3 local = slide < 1.0 ? mix(fine_position, coarse_position, slide) : coarse_position;
  vec3 offset = local - local_eye;
  return Corner(relative_from_offset * vec4(offset, 1), local,
                mix(fine_normal, coarse_normal, slide), mat3(relative_from_offset),
                texture_map.xy + offset.xz * texture_map.z,
                TINTED == 1 ? mix(fine_tint, coarse_tint, slide) : vec3(1));
}

#if COVER
uniform vec2 map_origin;
uniform vec2 map_per_metre;
uniform vec2 rock_slopes;  // In degrees.
uniform vec2 grain_fade;
uniform vec3 path_color;

vec4 cover_of(Corner corner) {
  float slope = degrees(acos(min(corner.local_normal.y, 1.0)));
  return vec4(map_origin + corner.local_position.xz * map_per_metre,
              smoothstep(rock_slopes.x, rock_slopes.y, slope),
              1.0 - smoothstep(grain_fade.x, grain_fade.y, length(corner.position)));
}
#endif
