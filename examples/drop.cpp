// A simulation with no OpenGL: drops a ball, reports each bounce, and saves the end as drop.yaml.
#include <lightwalk/simulation.hpp>

using namespace lightwalk;

int main() try {
  World world;
  add_node(world, "ground", Terrain{.heights = {{2, 2}, {2, 2}}, .cell = 20});
  const NodeId ball = add_node(world, "ball", Transform{.position = {10, 12.5f, 10}},
                               Sphere{.radius = 0.5f}, Body{.restitution = 0.5f});
  const WorldFormat format = engine_format();
  world = finish_world(world, format);

  Simulation simulation;
  fmt::print("ground: {}\nbounces:\n", ground_height(world, simulation, 10, 10).value());
  while (world.tick < int64_t{10} * ticks_per_second) {
    advance(world, simulation);
    for (const Collision& bounce : collisions(simulation)) {
      fmt::print("  - {{seconds: {:.2f}, speed: {:.2f}, on: {}}}\n",
                 float(world.tick) * seconds_per_tick, bounce.speed,
                 path_of(world.nodes, bounce.other));
    }
  }

  const Ray downwards{.origin = {10, 50, 10}, .direction = -y_axis};
  if (const auto hit = cast_ray(world, simulation, downwards, 100))
    fmt::print("from_above: {{node: {}, y: {:.2f}}}\n", path_of(world.nodes, hit->node),
               hit->point.y);
  fmt::print("within_a_metre:\n");
  for (const NodeId id : find_overlaps(world, simulation, origin_of(world.nodes, ball), 1))
    fmt::print("  - {}\n", path_of(world.nodes, id));
  save_world(world, "drop.yaml", format);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
