// Sunlit hills to walk on.
#include <lightwalk/engine.hpp>

using namespace lightwalk;

int main() try {
  World world;
  world.ambient = {0.5f, 0.6f, 0.8f};
  world.sky = Sky{};
  world.fog = Fog{.distance = 700};
  world.camera.mode = CameraMode::walk;

  const Tint grass{.color = {0.35f, 0.55f, 0.2f}};
  const Tint rock{.color = {0.55f, 0.5f, 0.45f}, .slope = vec2(32, 90)};
  const Landscape hills{.seed = 7, .size = 513, .mountains = Mountains{.radius = 140}};
  add_node(world, "ground", Terrain{.generate = hills, .tints = {grass, rock}});
  add_node(world, "sun", Light{.type = LightType::directional, .from = vec3(2, 1.2f, 1)});

  const WorldFormat format = engine_format();
  add_node(world, "tower", Model{.file = format.data_folder / "models/tower.obj", .height = 12},
           Transform{.position = {256, 0, 256}}, Placement{.on_ground = true});

  run(finish_world(world, format), format, {.title = "Lightwalk: hills"});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
