// Sums the lights that reach a surface. Positions are relative to the eye, along the world's axes.
#include "surface_inputs.glsl"
#include "lighting.glsl"
#include "shadows.glsl"
#include "tone.glsl"

uniform vec3 background;
uniform mat3 camera_from_world;

struct LightSum {
  vec3 ambient, diffuse, specular;
  bool faces_a_light;
};

void add_light(inout LightSum sum, LightSource light, SurfacePoint point, float shadow) {
  LightTerms terms = light_terms(light, point);
  sum.ambient += terms.ambient;
  sum.diffuse += terms.diffuse * shadow;
#if UNLIT_HIGHLIGHT
  terms.specular = light.specular * terms.reach * terms.spot * specular_lobe(point, terms.to_light);
#endif
  sum.specular += terms.specular * shadow;
#if WIREFRAME
  // An empty slot holds a black light, which does not count.
  bool counts = terms.reach > 0.0 && light.diffuse != vec3(0);
  if (counts && terms.lambert > 0.0) sum.faces_a_light = true;
#endif
}

// Under EARLY_SUNS the vertex stage sums the suns and the fragment stage the lamps.
LightSum sum_lights(SurfacePoint point, vec2 shadows) {
  LightSum sum = LightSum(vec3(0), vec3(0), vec3(0), false);
#if !EARLY_SUNS || !IS_FRAGMENT_STAGE
  sum.ambient = PAINT.world_ambient;
  for (int i = 0; i < SUNS; ++i) add_light(sum, sun(i), point, i == 0 ? shadows.x : 1.0);
#endif
#if !EARLY_SUNS || IS_FRAGMENT_STAGE
  for (int i = 0; i < first_lamps; ++i) {
    add_light(sum, first_lamp(i), point, i == 0 ? shadows.y : 1.0);
  }
  for (int i = first_lamps; i < LAMPS; ++i) add_light(sum, later_lamp(i), point, 1.0);
#if MORE_LAMPS
  // A software rasteriser would run a `for` loop's body once more, to no effect.
  int place = more_lamps.x;
  do add_light(sum, listed_lamp(place), point, 1.0);
  while (++place < more_lamps.y);
#endif
#endif
  return sum;
}

// The share of a surface's colour that fog leaves.
float clarity_at(vec3 position) {
  return exp2(-length(position) * PAINT.fog_density);
}

// What a normal is multiplied by to have unit length again, unless that is forgotten.
float normal_scale(vec3 normal) {
  return UNNORMALIZED_NORMALS == 1 ? 1.0 : inverse_length(normal);
}

// `matte` is the ambient and diffuse terms, which a texture multiplies. `gloss` is the rest.
void light_surface(vec3 position, vec3 normal, vec2 shadows, out vec3 matte, out vec3 gloss) {
#if INSIDE_OUT
  normal = -normal;  // The inside counts as the front, and a front keeps the mesh's normals.
#endif
#if MIXED_SPACES
  normal = camera_from_world * normal;
#endif
  LightSum sum = sum_lights(SurfacePoint(position, normal * normal_scale(normal),
                                         -position * inverse_length(position), PAINT.shininess,
                                         PAINT.half_vector > 0.0),
                            shadows);
  matte = sum.ambient * PAINT.ambient + sum.diffuse * PAINT.diffuse;
  gloss = PAINT.emissive;
#if SPECULAR
  gloss += sum.specular * PAINT.specular;
#endif
#if WIREFRAME
  if (!sum.faces_a_light) {
    matte = vec3(0);
    gloss = background;
  }
#endif
}
