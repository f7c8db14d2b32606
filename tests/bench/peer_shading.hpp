// The shaders, light lists and detail that both peers draw with, trimmed to the draw scene.
#pragma once

#include <array>
#include <string>

#include "engine/scene/lighting.hpp"
#include "tests/bench/contestant.hpp"

namespace lightwalk {

/// The metres at which each level of detail gives way to the next. They give about the PSNR of our
/// `low` preset.
constexpr std::array<float, 5> tile_ranges{0, 55, 110, 220, 1e9f};
constexpr std::array<float, 5> sphere_ranges{0, 35, 104, 312, 1e9f};

/// GLSL for the compatibility profile. Lights are in eye space, and the first is the sun.
std::string peer_vertex_shader();
std::string peer_fragment_shader(size_t lights, bool is_textured);

/// The indices of the lights that a box in the world is shaded with.
std::vector<int> light_list(std::span<const PlacedLight> lights, const Bounds& box, Tuning tuning);

/// A lamp's position or the way to a sun, as `light_places` takes them.
vec3 place_in_eye_space(const LightSource& light, const mat4& eye_from_world);

}  // namespace lightwalk
