// Generates the draw scene as YAML.
#include "tests/bench/draw_scene.hpp"

#include <fmt/core.h>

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
  for (int i = 0; i < scene.bookmarks; ++i) {
    const double degrees = 360.0 * i / scene.bookmarks;
    text += fmt::format("  - {{name: view{}, position: {}, rotation: [0, {}, 0]}}\n", i,
                        above_ground(on_circle(scene, 150, degrees), 1.8), 180 - degrees);
  }
  return text;
}

std::string terrain(const DrawScene& scene) {
  std::string text = "  - material: ground\n    terrain:\n      heights:\n";
  for (int z = 0; z < scene.samples; ++z) {
    for (int x = 0; x < scene.samples; ++x) {
      text += fmt::format("{}{:.3f}", x == 0 ? "        - [" : ", ", height(x, z));
    }
    text += "]\n";
  }
  return text;
}

std::string lights(const DrawScene& scene) {
  std::string text = "  - light: {type: directional, from: [0.4, 0.8, 0.3], intensity: 0.7}\n";
  for (int i = 0; i < scene.lamps; ++i) {
    text += fmt::format("  - {{position: {}, light: {{color: [1, 0.8, 0.5], range: 30}}}}\n",
                        above_ground(on_circle(scene, 145, 360.0 * i / scene.lamps), 4));
  }
  return text;
}

std::string shapes(const DrawScene& scene, std::mt19937& random) {
  std::uniform_real_distribution<float> anywhere(0, float(scene.samples - 1));
  std::string text;
  for (int i = 0; i < scene.spheres + scene.cubes; ++i) {
    const vec2 place{anywhere(random), anywhere(random)};
    text += fmt::format("  - {{position: {}, {}}}\n", above_ground(place, 1),
                        i < scene.spheres ? "material: ball, sphere: {radius: 1}"
                                          : "material: box, cube: {size: 2}");
  }
  return text;
}

}  // namespace

Path write_draw_scene(const DrawScene& scene, const Path& folder) {
  std::mt19937 random(scene.seed);
  write_png(folder / "ground.png", ground_texture(random));
  Path path = folder / "draw-scene.yaml";
  write_file(path, fmt::format("{}{}nodes:\n{}{}{}", preamble, bookmarks(scene), terrain(scene),
                               lights(scene), shapes(scene, random)));
  return path;
}

}  // namespace lightwalk
