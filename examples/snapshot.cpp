// Draws off screen, with no display: a red ball under a white light, as snapshot.png.
#include <lightwalk/engine.hpp>

using namespace lightwalk;

int main() try {
  World world;
  world.camera.position = {0, 0, 3};
  const MaterialId red = add_material(world, {.name = "red", .diffuse = {0.6f, 0, 0}});
  add_node(world, "ball", Sphere{}, red);
  add_node(world, "sun", Light{.type = LightType::directional, .from = vec3(3, 0, 4)});

  const OffscreenContext context;
  Renderer renderer(engine_format().data_folder / "shaders", settings_for(Quality::high));
  renderer.draw(world, {world.camera, {401, 301}});
  write_png("snapshot.png", renderer.picture());
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
