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
#if EARLY_SUNS
vec3 in_shade;  // The ambient and diffuse terms of all but the lamps, without the first sun's light
vec3 in_sun;    // and with it.
#endif
#if SUN_SHADOW && !GOURAUD
vec3 sun_place;
#endif
#if SPOT_SHADOW && !GOURAUD
vec4 spot_place;
#endif
#if HAZE
vec4 haze;  // Its colour, and the share of the surface's that it leaves.
#endif
#if COVER
vec4 cover;  // The place on the ground's map, how rocky it is, and how much grain shows.
flat vec3 cover_path_color;
#endif
#if WRONG_FACE_NORMALS
flat mat3 model_matrix;
#endif
