// A program that keeps its own window and loop, and lets the engine only simulate and draw. Any
// library that makes an OpenGL 3.3 context serves as well as SFML.
#include <SFML/Window.hpp>
#include <lightwalk/engine.hpp>

using namespace lightwalk;

int main() try {
  World world;
  world.background = {0.2f, 0.4f, 0.6f};
  world.camera.position = {0, 0, 3};
  add_node(world, "cube", Cube{}, Spin{.axis = {0.6f, 0.8f, 0}, .period = 6});
  add_node(world, "sun", Light{.type = LightType::directional, .from = vec3(1, 2, 3)});

  sf::Window window({640, 360}, "Lightwalk: in my own window", sf::Style::Default,
                    sf::ContextSettings(0, 0, 0, 3, 3, sf::ContextSettings::Core));
  window.setFramerateLimit(ticks_per_second);
  load_opengl();
  Renderer renderer(engine_format().data_folder / "shaders", {});
  Simulation simulation;

  while (true) {
    for (sf::Event event{}; window.pollEvent(event);) {
      if (event.type == sf::Event::Closed) return 0;
    }
    advance(world, simulation);
    renderer.draw(world, {world.camera, ivec2(window.getSize().x, window.getSize().y)});
    renderer.present();
    window.display();
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
