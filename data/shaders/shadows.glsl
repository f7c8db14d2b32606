// How much of the first sun and of the first lamp reaches a point. A place in a map is found at
// each vertex, and looked up wherever the equation is evaluated.
uniform sampler2DShadow sun_map;
uniform mat4 sun_map_from_relative;
uniform vec3 to_sun;
uniform vec3 sun_lift;

uniform sampler2DShadow spot_map;
uniform mat4 spot_map_from_relative;
uniform vec3 spot_position;
uniform vec3 spot_lift;

// Off the lit side of a surface, so that it does not shade itself: by lift.x, and by lift.y for
// each unit of `to_light`. lift.z is −1 if the lit side may be the back, and otherwise 1.
vec4 lifted(vec3 position, vec3 normal, vec3 to_light, vec3 lift) {
  float height = lift.x + lift.y * length(to_light);
  return vec4(position + normal * (dot(normal, to_light) < 0.0 ? lift.z * height : height), 1);
}

vec3 place_in_sun_map(vec3 position, vec3 normal) {
  return (sun_map_from_relative * lifted(position, normal, to_sun, sun_lift)).xyz;
}

vec4 place_in_spot_map(vec3 position, vec3 normal) {
  return spot_map_from_relative * lifted(position, normal, spot_position - position, spot_lift);
}

float light_at(sampler2DShadow map, vec3 place) {
#if SOFT_SHADOWS
  place.xy -= 0.5 / vec2(textureSize(map, 0));
  return 0.25 * (texture(map, place) + textureOffset(map, place, ivec2(1, 0)) +
                 textureOffset(map, place, ivec2(0, 1)) + textureOffset(map, place, ivec2(1, 1)));
#else
  return texture(map, place);
#endif
}

// The sun's share, and the spot's.
vec2 unshaded(vec3 sun_place, vec4 spot_place) {
  vec2 shares = vec2(1);
#if SUN_SHADOW
  shares.x = light_at(sun_map, sun_place);
#endif
#if SPOT_SHADOW
  shares.y = light_at(spot_map, spot_place.xyz / spot_place.w);
#endif
  return shares;
}
