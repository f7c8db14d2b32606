// What is the same for a whole batch: its material, its lights and the fog.
#include "lighting_types.glsl"

struct Paint {
  vec3 world_ambient;
  vec3 ambient;
  vec3 diffuse;
  vec3 specular;
  vec3 emissive;
  float shininess;
  float half_vector;  // 0 or 1.
  vec3 fog_color;
  float fog_density;  // 1 / the distance at which half of a surface's colour is left.
};

// A light is six rows, as `unpack_light` reads them. A slot without a light holds a black one.
const int light_rows = 6;

uniform Paint paint;
uniform vec4 sun[light_rows];
uniform vec4 lamps[max(LAMPS, 1) * light_rows];

// Mesa's software rasteriser loads each float of a uniform anew for every pixel, at the price of
// some twenty instructions, but has flat inputs at hand. So under RELAY the vertex stage passes on
// as many of these values as fit, and the fragment stage reads them from there.
const int relayed_lamp_count = min(LAMPS, 3);
#if RELAY
flat BETWEEN_STAGES Paint relayed_paint;
flat BETWEEN_STAGES vec4 relayed_sun[light_rows];
flat BETWEEN_STAGES vec4 relayed_lamps[max(relayed_lamp_count, 1) * light_rows];
#endif

#if RELAY && IS_FRAGMENT_STAGE
#define PAINT relayed_paint
#define SUN_ROWS relayed_sun
#define FIRST_LAMP_ROWS relayed_lamps
#else
#define PAINT paint
#define SUN_ROWS sun
#define FIRST_LAMP_ROWS lamps
#endif

// What no light of this world has is a constant, so the compiler drops its code.
LightSource unpack_light(vec4 a, vec4 b, vec4 c, vec4 d, vec4 e, vec4 f) {
  return LightSource(MORE_SUNS == 1 && a.w > 0.0, SPOTS == 1 && b.w > 0.0, a.xyz, b.xyz,
                     LIGHT_AMBIENT == 1 ? c.rgb : vec3(0), d.rgb, e.rgb,
                     ATTENUATION == 1 ? f.xyz : vec3(1, 0, 0), c.w, d.w, e.w);
}

#define LIGHT_AT(r, i) unpack_light(r[i], r[i + 1], r[i + 2], r[i + 3], r[i + 4], r[i + 5])

#if MORE_LAMPS
uniform samplerBuffer all_lights;
uniform usamplerBuffer light_indices;
uniform ivec2 more_lamps;  // Where the remaining lights begin and end in `light_indices`.

LightSource listed_light(int place) {
  int row = int(texelFetch(light_indices, place).r) * light_rows;
  return unpack_light(texelFetch(all_lights, row), texelFetch(all_lights, row + 1),
                      texelFetch(all_lights, row + 2), texelFetch(all_lights, row + 3),
                      texelFetch(all_lights, row + 4), texelFetch(all_lights, row + 5));
}
#endif
