// The painter's algorithm. Painting whole triangles from far to near leaves in each pixel the one
// that sorts nearest. So does giving all of a triangle its sorting key as its depth, and that lets
// the depth buffer do the sorting, across all objects and for any number of triangles.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in Varyings {
#include "surface_varyings.glsl"
} corners[];

out Varyings {
#include "surface_varyings.glsl"
};

flat out float triangle_depth;

void main() {
  // The key is the distance of the farthest corner, and a little of the mean to settle ties.
  vec3 w = vec3(gl_in[0].gl_Position.w, gl_in[1].gl_Position.w, gl_in[2].gl_Position.w);
  float key = mix(max(max(w.x, w.y), w.z), dot(max(w, 0.0), vec3(1.0 / 3.0)), 0.01);
  for (int i = 0; i < 3; ++i) {
    gl_Position = gl_in[i].gl_Position;
    triangle_depth = gl_in[0].gl_Position.z / key;  // Clip z is the near plane's distance.
    position = corners[i].position;
    uv = corners[i].uv;
#if GOURAUD
    matte = corners[i].matte;
    gloss = corners[i].gloss;
#else
    normal = corners[i].normal;
    tint = corners[i].tint;
#endif
#if SUN_SHADOW && !GOURAUD
    sun_place = corners[i].sun_place;
#endif
#if SPOT_SHADOW && !GOURAUD
    spot_place = corners[i].spot_place;
#endif
#if HAZE
    haze = corners[i].haze;
#endif
#if COVER
    cover = corners[i].cover;
    cover_path_color = corners[i].cover_path_color;
#endif
#if WRONG_FACE_NORMALS
    model_matrix = corners[i].model_matrix;
#endif
    EmitVertex();
  }
}
