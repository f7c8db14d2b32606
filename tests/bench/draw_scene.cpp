// Generates the draw scene as YAML.
#include "tests/bench/draw_scene.hpp"

#include <fmt/core.h>

#include <array>
#include <random>

#include "engine/assets/images.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {
namespace {

constexpr std::string_view preamble = R"(format: 1
background: [0.55, 0.7, 0.9]
ambient: [0.3, 0.3, 0.3]
lighting: {half_vector: true}
materials:
  ground: {ambient: [1, 1, 1], diffuse: [1, 1, 1], specular: [0.1, 0.1, 0.1], shininess: 16,
           texture: ground.png}
  ball: {ambient: [0.8, 0.2, 0.2], diffuse: [0.8, 0.2, 0.2], specular: [0.5, 0.5, 0.5],
         shininess: 32}
  box: {ambient: [0.3, 0.4, 0.8], diffuse: [0.3, 0.4, 0.8], specular: [0.5, 0.5, 0.5],
        shininess: 32}
)";

double height(double x, double z) {
  using std::cos, std::sin;
  return 20 + 12 * sin(.021 * x) * cos(.017 * z) + 6 * sin(.047 * x + 1.3) * sin(.053 * z + .7) +
         1.5 * sin(.13 * x + .11 * z) + .25 * sin(.61 * x) * sin(.53 * z);
}

std::string above_ground(vec2 place, double metres) {
  return fmt::format("[{}, {:.3f}, {}]", place.x, height(place.x, place.y) + metres, place.y);
}

vec2 on_circle(const DrawScene& scene, double radius, double degrees) {
  return float(scene.samples - 1) / 2 +
         vec2(radius * cos_degrees(degrees), radius * sin_degrees(degrees));
}

/// Grass: fine grain on a chequerboard, so that both near and far mipmaps have contrast.
Image ground_texture(std::mt19937& random) {
  Image image{.width = 256, .height = 256};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const unsigned shade = random() % 48 + (x / 64 + y / 64) % 2 * 16;
      for (const unsigned base : {60, 110, 40}) image.rgba.push_back(base + shade);
      image.rgba.push_back(255);
    }
  }
  return image;
}

std::string bookmarks(const DrawScene& scene) {
  std::string text = "bookmarks:\n";
  for (int degrees = 0; degrees < 360; degrees += 12) {
    text += fmt::format("  - {{name: view{}, position: {}, rotation: [{}, {}, 0]}}\n", degrees / 12,
                        above_ground(on_circle(scene, 150, degrees), scene.eye_height),
                        scene.eye_pitch, 180 - degrees);
  }
  return text;
}

/// In the Terrarium encoding, which counts 256ths of a metre from −32,768 m.
Image heightmap(int samples) {
  Image image{.width = samples, .height = samples};
  for (int z = 0; z < samples; ++z) {
    for (int x = 0; x < samples; ++x) {
      const long steps = std::lround((height(x, z) + 32768) * 256);
      for (const long byte : {steps >> 16, steps >> 8, steps, 255L}) image.rgba.push_back(byte);
    }
  }
  return image;
}

std::string terrain(const DrawScene& scene, const Path& folder) {
  const std::string name = fmt::format("hills-{}.png", scene.samples);
  if (!exists(folder / name)) write_png(folder / name, heightmap(scene.samples));
  return fmt::format("  - {{material: ground, terrain: {{heightmap: {}, encoding: terrarium}}}}\n",
                     name);
}

vec2 anywhere(const DrawScene& scene, std::mt19937& random) {
  std::uniform_real_distribution<float> along(0, float(scene.samples - 1));
  return {along(random), along(random)};
}

std::string lights(const DrawScene& scene, std::mt19937& random) {
  constexpr int lamps = 7;
  std::string text = "  - light: {type: directional, from: [0.4, 0.8, 0.3], intensity: 0.7}\n";
  for (int i = 0; i < lamps; ++i) {
    text += fmt::format("  - {{position: {}, light: {{color: [1, 0.8, 0.5], range: 30}}}}\n",
                        above_ground(on_circle(scene, 145, 360.0 * i / lamps), 4));
  }
  constexpr std::array colors{"[0.8, 0.3, 0.2]", "[0.2, 0.6, 0.3]", "[0.3, 0.4, 0.9]"};
  for (int i = 0; i < scene.moving_lamps; ++i) {
    text += fmt::format(
        "  - {{orbit: {{center: {}, radius: 2, period: 4, phase: {}}}, "
        "light: {{color: {}, range: 8}}}}\n",
        above_ground(anywhere(scene, random), 2), 37 * i % 360, colors[i % colors.size()]);
  }
  return text;
}

std::string shapes(const DrawScene& scene, std::mt19937& random) {
  std::string text;
  for (int i = 0; i < scene.spheres + scene.cubes; ++i) {
    text += fmt::format("  - {{position: {}, {}}}\n", above_ground(anywhere(scene, random), 1),
                        i < scene.spheres ? "material: ball, sphere: {radius: 1}"
                                          : "material: box, cube: {size: 2}");
  }
  return text;
}

}  // namespace

void write_draw_scene(const DrawScene& scene, const Path& file) {
  std::mt19937 random(scene.seed);
  write_png(file.parent_path() / "ground.png", ground_texture(random));
  const std::string things = shapes(scene, random);
  write_file(file, fmt::format("{}{}nodes:\n{}{}{}", preamble, bookmarks(scene),
                               terrain(scene, file.parent_path()), lights(scene, random), things));
}

}  // namespace lightwalk
