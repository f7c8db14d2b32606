// The picture tests' helpers. Rays are worked out here, without the renderer's projection.
#include "tests/render/stage.hpp"

#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

double focal_length(const Camera& camera, ivec2 size) {
  return size.y / 2.0 / std::tan(glm::radians(double(camera.fov)) / 2);
}

}  // namespace

Stage::Stage() : renderer(renderer_with(settings_for(Quality::low))) {}

Image Stage::draw(Renderer& other) const {
  other.draw(world, {world.camera, size});
  return other.picture();
}

dvec3 Stage::ray_through(int x, int y) const {
  const dvec3 ahead(x + 0.5 - size.x / 2.0, size.y / 2.0 - y - 0.5,
                    -focal_length(world.camera, size));
  return normalize(glm::dquat(world.camera.rotation) * ahead);
}

dvec3 Stage::floor_at(int x, int y) const {
  const dvec3 eye = world.camera.position;
  const dvec3 ray = ray_through(x, y);
  return eye - ray * (eye.y / ray.y);
}

ivec2 Stage::pixel_of(vec3 point) const {
  const vec3 seen = conjugate(world.camera.rotation) * (point - world.camera.position);
  return vec2(size) / 2.0f +
         vec2(seen.x, -seen.y) * float(focal_length(world.camera, size)) / -seen.z;
}

void Stage::look(vec3 from, vec3 at) {
  world.camera.position = from;
  world.camera.rotation = turn_towards(at - from);
}

Renderer renderer_with(const RenderSettings& settings) {
  return {data_folder / "shaders", settings};
}

NodeId paint(World& world, NodeId id, Material material) {
  material.name = "material" + std::to_string(world.materials.size());
  world.nodes.set(id, add_material(world, std::move(material)));
  return id;
}

Material glowing(vec3 color) {
  return {.ambient = vec3(0), .diffuse = vec3(0), .emissive = color};
}

Terrain terrain_of(ivec2 samples, float cell, const std::function<double(int, int)>& height) {
  HeightGrid grid{samples.x, samples.y};
  for (int row = 0; row < samples.y; ++row) {
    for (int column = 0; column < samples.x; ++column) {
      grid.heights.push_back(float(height(column, row)));
    }
  }
  return {.cell = cell, .surface = std::make_shared<Heightfield>(std::move(grid), cell)};
}

double rolling_hills(int column, int row) {
  return 14 * std::sin(0.031 * column) * std::cos(0.027 * row) +
         4 * std::sin(0.11 * column + 0.07 * row) +
         0.4 * std::sin(0.9 * column) * std::sin(0.7 * row);
}

vec3 color_at(const Image& image, ivec2 pixel) {
  const uint8_t* bytes = image.pixel(pixel.x, pixel.y);
  return vec3(bytes[0], bytes[1], bytes[2]) / 255.0f;
}

testing::AssertionResult shows(const Image& image, const Expectation& expected, double tolerance) {
  int checked = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const std::optional<dvec3> color = expected(x, y);
      if (!color) continue;
      ++checked;
      const dvec3 wanted = clamp(*color, 0.0, 1.0) * 255.0;
      const dvec3 drawn = dvec3(color_at(image, {x, y})) * 255.0;
      if (all(lessThanEqual(abs(drawn - wanted), dvec3(tolerance)))) continue;
      return testing::AssertionFailure()
             << fmt::format("pixel {} {} is {:.0f} {:.0f} {:.0f}, not {:.1f} {:.1f} {:.1f}", x, y,
                            drawn.r, drawn.g, drawn.b, wanted.r, wanted.g, wanted.b);
    }
  }
  if (checked < 100) return testing::AssertionFailure() << "only " << checked << " pixels count";
  return testing::AssertionSuccess();
}

int differing_pixels(const Image& a, const Image& b, int tolerance) {
  int count = 0;
  for (size_t i = 0; i < a.rgba.size(); i += 4) {
    const auto differs = [&](size_t at) {
      return std::abs(a.rgba[at] - b.rgba.at(at)) > tolerance;
    };
    count += differs(i) || differs(i + 1) || differs(i + 2);
  }
  return count;
}

}  // namespace lightwalk
