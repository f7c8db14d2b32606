// A small game: throw balls at the lamps until they all burn. Run it as `lamps lamps.yaml`.
#include <lightwalk/engine.hpp>

using namespace lightwalk;

namespace {

/// A part of our own. The light on the same node comes on once it has been hit often enough.
struct Target {
  int hits_left = 1;

  static const Type& fields() {
    static const Type type = record<Target>(
        field<&Target::hits_left>("hits_left", "Until its light comes on", {.range = {0, 9}}));
    return type;
  }
};

void throw_ball(World& world) {
  const vec3 ahead = forward_of(world.camera.rotation);
  add_node(world, "", Transform{.position = world.camera.position + ahead}, Sphere{.radius = 0.15f},
           Body{.velocity = 18.0f * ahead});
}

void hit(Tree& nodes, NodeId id) {
  const auto* target = nodes.find<Target>(id);
  if (!target || target->hits_left == 0) return;
  if (--nodes.edit<Target>(id).hits_left == 0) nodes.edit<Light>(id).enabled = true;
}

void tick(World& world, Simulation& simulation, const TickInput& input, const WorldFormat& format) {
  for (const Collision& collision : collisions(simulation)) hit(world.nodes, collision.other);
  for (const NodeId ball : nodes_with<Body>(world.nodes)) {
    if (origin_of(world.nodes, ball).y < -20) world.nodes.remove(ball);
  }
  if (input.was_pressed("e") || input.was_pressed("mouse_left")) throw_ball(world);
  if (input.was_pressed("f5")) save_world(world, "lamps.save.yaml", format);
  if (input.was_pressed("f9")) world = load_world("lamps.save.yaml", format);
}

std::string caption(const World& world) {
  int hits = 0;
  world.nodes.column<Target>().for_each([&](NodeId, const Target& it) { hits += it.hits_left; });
  if (hits == 0) return "Every lamp is burning";
  return fmt::format("Hits to go: {}. E throws, F5 saves, F9 loads, Tab inspects.", hits);
}

}  // namespace

int main(int count, char** arguments) try {
  WorldFormat format = engine_format();
  format.parts.add<Target>("target", "Balls must hit it");

  run(load_world(count > 1 ? arguments[1] : "lamps.yaml", format), format,
      {.title = "Lightwalk: lamps",
       .tick = [&](auto&... now) { tick(now..., format); },
       .caption = caption});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
