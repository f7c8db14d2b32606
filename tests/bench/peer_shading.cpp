// The peers' shaders hold only what the scene needs: no spots, no attenuation, no mirror vector.
#include "tests/bench/peer_shading.hpp"

#include <fmt/core.h>

#include "engine/render/light_reach.hpp"

namespace lightwalk {

std::string peer_vertex_shader() {
  return R"(#version 130
out vec3 position, normal;
out vec2 uv;
void main() {
  position = (gl_ModelViewMatrix * gl_Vertex).xyz;
  normal = gl_NormalMatrix * gl_Normal;
  uv = gl_MultiTexCoord0.xy;
  gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
})";
}

std::string peer_fragment_shader(size_t lights, bool is_textured) {
  return fmt::format("#version 130\n#define LIGHTS {}\n#define TEXTURED {:d}", lights,
                     is_textured) +
         R"(
uniform vec3 light_places[LIGHTS], light_colors[LIGHTS];
uniform float inverse_ranges[LIGHTS];
uniform vec3 ambient, diffuse, specular;
uniform float shininess;
uniform sampler2D image;
in vec3 position, normal;
in vec2 uv;
void main() {
  vec3 n = normalize(normal), v = normalize(-position), matte = vec3(0), gloss = vec3(0);
  for (int i = 0; i < LIGHTS; ++i) {
    vec3 l = light_places[i], color = light_colors[i];
    if (i > 0) {
      l -= position;
      float share = dot(l, l) * inverse_ranges[i] * inverse_ranges[i];
      float fade = max(1.0 - share * share, 0.0);
      color *= fade * fade;
      l = normalize(l);
    }
    float lambert = dot(n, l);
    matte += color * max(lambert, 0.0);
    gloss += color * (lambert > 0.0 ? pow(max(dot(n, normalize(l + v)), 0.0), shininess) : 0.0);
  }
  matte = ambient + matte * diffuse;
#if TEXTURED
  matte *= texture(image, uv).rgb;
#endif
  gl_FragColor = vec4(matte + gloss * specular, 1);
})";
}

std::vector<int> light_list(std::span<const PlacedLight> lights, const Bounds& box, Tuning tuning) {
  std::vector<int> list;
  for (int i = 0; i < int(lights.size()); ++i) {
    if (tuning == Tuning::all_lights || may_reach(lights[i].source, box)) list.push_back(i);
  }
  return list;
}

vec3 place_in_eye_space(const LightSource& light, const mat4& eye_from_world) {
  return eye_from_world *
         (light.is_directional ? vec4(-light.direction, 0) : vec4(light.position, 1));
}

}  // namespace lightwalk
