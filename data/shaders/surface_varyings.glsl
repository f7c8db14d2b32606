// The members of the block that the vertex stage hands on to be interpolated.
vec3 position;  // Relative to the eye, along the world's axes.
vec2 uv;
#if GOURAUD
vec3 matte;
vec3 gloss;
#else
vec3 normal;
vec3 tint;
#endif
#if WRONG_FACE_NORMALS
flat mat3 model_matrix;
#endif
