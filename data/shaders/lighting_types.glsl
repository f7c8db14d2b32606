// What the lighting equation takes and gives. This file is both GLSL and C++.

/// A light in the world. Its colours are already multiplied by its intensity.
struct LightSource {
  bool is_directional;
  bool is_spot;
  vec3 position;
  vec3 direction;  ///< The way it shines, at unit length.
  vec3 ambient;
  vec3 diffuse;
  vec3 specular;
  vec3 attenuation;     ///< Constant, linear and quadratic.
  float inverse_range;  ///< 0 for a light without a range.
  float cos_half_cone;
  float exponent;
};

/// A point to be lit. Both vectors have unit length.
struct SurfacePoint {
  vec3 position;
  vec3 normal;  ///< N
  vec3 to_eye;  ///< V
  float shininess;
  bool half_vector;
};

/// What one light gives one point, before the material's colours multiply it.
struct LightTerms {
  vec3 to_light;   ///< L
  float distance;  ///< d; 0 for a directional light.
  float reach;
  float spot;
  float lambert;  ///< max(N·L, 0)
  float highlight;
  vec3 ambient;   ///< reach · spot · La
  vec3 diffuse;   ///< reach · spot · Ld · lambert
  vec3 specular;  ///< reach · spot · Ls · highlight
};
