// Sums the lights that reach a surface. Positions are relative to the eye, along the world's axes.
#include "surface_inputs.glsl"
#include "lighting.glsl"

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
  LightSum sum = LightSum(PAINT.world_ambient, vec3(0), vec3(0));
  for (int i = 0; i < SUNS; ++i) add_light(sum, sun(i), point);
  for (int i = 0; i < first_lamps; ++i) add_light(sum, first_lamp(i), point);
  for (int i = first_lamps; i < LAMPS; ++i) add_light(sum, later_lamp(i), point);
#if MORE_LAMPS
  for (int i = more_lamps.x; i < more_lamps.y; ++i) add_light(sum, listed_lamp(i), point);
#endif
  return sum;
}

// `matte` is the ambient and diffuse terms, which a texture multiplies. `gloss` is the rest.
void light_surface(vec3 position, vec3 normal, out vec3 matte, out vec3 gloss) {
  LightSum sum = sum_lights(SurfacePoint(position, normal * inverse_length(normal),
                                         -position * inverse_length(position), PAINT.shininess,
                                         PAINT.half_vector > 0.0));
  matte = sum.ambient * PAINT.ambient + sum.diffuse * PAINT.diffuse;
  gloss = PAINT.emissive;
#if SPECULAR
  gloss += sum.specular * PAINT.specular;
#endif
}
