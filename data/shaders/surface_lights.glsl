// Sums the lights that reach a surface. Positions are relative to the eye, along the world's axes.
#include "lighting_types.glsl"
#include "lighting.glsl"

uniform vec3 world_ambient;
uniform vec3 material_ambient;
uniform vec3 material_diffuse;
uniform vec3 material_specular;
uniform vec3 material_emissive;
uniform float shininess;
uniform bool half_vector;

// A light is six rows, in the order of `unpack_light`. A slot without a light holds a black one.
const int light_rows = 6;
uniform vec4 sun[light_rows];
#if LAMPS > 0
uniform vec4 lamps[LAMPS * light_rows];
#endif
#if MORE_LAMPS
uniform samplerBuffer all_lights;
uniform usamplerBuffer light_indices;
uniform ivec2 more_lamps;  // Where the remaining lights begin and end in `light_indices`.
#endif

LightSource unpack_light(vec4 a, vec4 b, vec4 c, vec4 d, vec4 e, vec4 f) {
  return LightSource(a.w > 0.0, SPOTS == 1 && b.w > 0.0, a.xyz, b.xyz, c.rgb, d.rgb, e.rgb, f.xyz,
                     c.w, d.w, e.w);
}

struct LightSum {
  vec3 ambient, diffuse, specular;
};

void add_light(inout LightSum sum, LightSource light, SurfacePoint point) {
  LightTerms terms = light_terms(light, point);
  sum.ambient += terms.ambient;
  sum.diffuse += terms.diffuse;
  sum.specular += terms.specular;
}

LightSum sum_lights(SurfacePoint point) {
  LightSum sum = LightSum(world_ambient, vec3(0), vec3(0));
#if SUN
  // Constant flags let the compiler drop the code for distance and cone.
  LightSource directional = unpack_light(sun[0], sun[1], sun[2], sun[3], sun[4], sun[5]);
  directional.is_directional = true;
  directional.is_spot = false;
  add_light(sum, directional, point);
#endif
#if LAMPS > 0
  for (int row = 0; row < LAMPS * light_rows; row += light_rows) {
    add_light(sum, unpack_light(lamps[row], lamps[row + 1], lamps[row + 2], lamps[row + 3],
                                lamps[row + 4], lamps[row + 5]), point);
  }
#endif
#if MORE_LAMPS
  for (int i = more_lamps.x; i < more_lamps.y; ++i) {
    int row = int(texelFetch(light_indices, i).r) * light_rows;
    add_light(sum, unpack_light(texelFetch(all_lights, row), texelFetch(all_lights, row + 1),
                                texelFetch(all_lights, row + 2), texelFetch(all_lights, row + 3),
                                texelFetch(all_lights, row + 4), texelFetch(all_lights, row + 5)),
              point);
  }
#endif
  return sum;
}

// `matte` is the ambient and diffuse terms, which a texture multiplies. `gloss` is the rest.
void light_surface(vec3 position, vec3 normal, out vec3 matte, out vec3 gloss) {
  LightSum sum = sum_lights(SurfacePoint(position, normal * inverse_length(normal),
                                         -position * inverse_length(position), shininess,
                                         half_vector));
  matte = sum.ambient * material_ambient + sum.diffuse * material_diffuse;
  gloss = material_emissive;
#if SPECULAR
  gloss += sum.specular * material_specular;
#endif
}
