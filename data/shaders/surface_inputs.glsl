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

// Lights come as rows of four floats. A slot without a light holds a black one.
const int sun_rows = 3;
const int lamp_rows = 6;

uniform Paint paint;
uniform vec4 suns[max(SUNS, 1) * sun_rows];
uniform vec4 lamps[max(LAMPS, 1) * lamp_rows];

// Mesa's software rasteriser loads each float of a uniform anew for every pixel, at the price of
// some twenty instructions, but has flat inputs at hand. So under RELAY the vertex stage passes on
// as many of these values as fit, and the fragment stage reads them from there.
#if SPOT_SHADOW || COVER
const int first_lamps = min(LAMPS, 2);  // Those need room too.
#else
const int first_lamps = min(LAMPS, 3);
#endif
const int relayed_rows = lamp_rows - 1;  // The last row is seldom used.
#if RELAY
flat BETWEEN_STAGES Paint relayed_paint;
flat BETWEEN_STAGES vec4 relayed_suns[max(SUNS, 1) * sun_rows];
flat BETWEEN_STAGES vec4 relayed_lamps[max(first_lamps, 1) * relayed_rows];
#endif

#if RELAY && IS_FRAGMENT_STAGE
#define PAINT relayed_paint
#define SUN_ROW(i, row) relayed_suns[i * sun_rows + row]
#define FIRST_LAMP_ROW(i, row) relayed_lamps[i * relayed_rows + row]
#else
#define PAINT paint
#define SUN_ROW(i, row) suns[i * sun_rows + row]
#define FIRST_LAMP_ROW(i, row) lamps[i * lamp_rows + row]
#endif

LightSource sun(int i) {
  vec4 a = SUN_ROW(i, 0), b = SUN_ROW(i, 1), c = SUN_ROW(i, 2);
  return LightSource(true, false, vec3(0), a.xyz, vec3(a.w, b.w, c.w), b.rgb, c.rgb, vec3(1, 0, 0),
                     0.0, 0.0, 0.0);
}

// What no lamp of this world has is a constant, so the compiler drops its code.
LightSource unpack_lamp(vec4 a, vec4 b, vec4 c, vec4 d, vec4 e, vec4 f) {
  return LightSource(MORE_SUNS == 1 && f.w > 0.0, SPOTS == 1 && c.w >= 0.0, a.xyz, c.xyz,
                     LAMP_AMBIENT == 1 ? f.rgb : vec3(0), b.rgb, e.rgb,
                     ATTENUATION == 1 ? d.xyz : vec3(1, 0, 0), a.w, c.w, d.w);
}

LightSource first_lamp(int i) {
  return unpack_lamp(FIRST_LAMP_ROW(i, 0), FIRST_LAMP_ROW(i, 1), FIRST_LAMP_ROW(i, 2),
                     FIRST_LAMP_ROW(i, 3), FIRST_LAMP_ROW(i, 4), lamps[i * lamp_rows + 5]);
}

LightSource later_lamp(int i) {
  int row = i * lamp_rows;
  return unpack_lamp(lamps[row], lamps[row + 1], lamps[row + 2], lamps[row + 3], lamps[row + 4],
                     lamps[row + 5]);
}

#if MORE_LAMPS
uniform sampler2D all_lights;
uniform usampler2D light_indices;
uniform ivec2 more_lamps;  // Where the remaining lights begin and end in `light_indices`.

// Both tables have 1024 entries in a row.
ivec2 table_place(int entry) {
  return ivec2(entry & 1023, entry >> 10);
}

vec4 listed_row(int light, int row) {
  return texelFetch(all_lights, table_place(light) * ivec2(lamp_rows, 1) + ivec2(row, 0), 0);
}

LightSource listed_lamp(int place) {
  int i = int(texelFetch(light_indices, table_place(place), 0).r);
  return unpack_lamp(listed_row(i, 0), listed_row(i, 1), listed_row(i, 2), listed_row(i, 3),
                     listed_row(i, 4), listed_row(i, 5));
}
#endif
