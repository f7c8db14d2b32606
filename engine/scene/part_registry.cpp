// The engine's own parts.
#include "engine/scene/part_registry.hpp"

#include <algorithm>

#include "engine/scene/body.hpp"
#include "engine/scene/day.hpp"
#include "engine/scene/fireflies.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/placement.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/sound.hpp"
#include "engine/scene/split.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/water.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {
namespace {

Error taken_key(std::string_view name) {
  return Error(fmt::format("the key '{}' is taken; register the part under another", name));
}

}  // namespace

template <class Part>
void PartRegistry::add_fields_of() {
  for (const Field& field : Part::fields().fields) {
    node_keys_.push_back(key_for<Part>(field));
    node_keys_.back().default_value = field.in(Part::fields().defaults);
  }
}

const PartKey* find_key(std::span<const PartKey> keys, std::string_view name) {
  const auto found =
      std::ranges::find(keys, name, [](const PartKey& key) { return key.field.name; });
  return found == keys.end() ? nullptr : &*found;
}

void PartRegistry::add_node_key(const PartKey& key) {
  const std::string_view name = key.field.name;
  if (find_key(node_keys_, name) || std::ranges::count(structural_node_keys, name) > 0)
    throw taken_key(name);
  node_keys_.push_back(key);
}

void PartRegistry::add_world_key(const PartKey& key) {
  const std::string_view name = key.field.name;
  if (find_key(world_keys_, name) || std::ranges::count(structural_world_keys, name) > 0 ||
      std::ranges::count(World::fields().fields, name, &Field::name) > 0) {
    throw taken_key(name);
  }
  world_keys_.push_back(key);
}

PartRegistry::PartRegistry() {
  add_fields_of<Transform>();
  add_fields_of<Placement>();
  add<Centered>("centered", "Its model turns and scales about the middle of its bounds");
  add<MaterialId>("material", "The name of one of the world's materials");
  add<Sphere>("sphere", "A ball");
  add<Cube>("cube", "A recursively subdivided cube");
  add<Plane>("plane", "A square that faces +Y");
  add<Model>("model", "A shape from an OBJ file");
  add<Terrain>("terrain", "Ground to walk on");
  add<GroundCover>("ground_cover", "Paints its terrain with grass, rock and paths");
  add<Rails>("rails", "A railway track");
  add<Scatter>("scatter", "Many copies of a model, over its parent's terrain");
  add<Light>("light", "A light that shines along −Z");
  add<Shadow>("shadow", "Whether a light has shadows, or the shapes from here down throw them");
  add<Water>("water", "A level lake at the height of its origin");
  add<Fireflies>("fireflies", "A swarm of glowing points");
  add<Collider>("collider", "The form in which the shape is solid; `auto` if left out");
  add<Body>("body", "Makes it move and collide");
  add<Orbit>("orbit", "Moves it around a level circle");
  add<Spin>("spin", "Turns it steadily");
  add<Route>("route", "Drives it along a curve");
  add<Wheel>("wheel", "Rolls it as the route above it moves");
  add<Rod>("rod", "It circles with its parent, a wheel, without turning");
  add<Carryable>("carryable", "The player can pick it up");
  add<Held>("held", "It moves with the camera, and is not solid meanwhile");
  add<Sound>("sound", "A sound at its origin");
  add<Modes>("view", "As the world's `view`, in its place, for this node and those below it");
  add<Mistakes>("mistakes", "Likewise");

  add_to_world<Soundscape>("soundscape", "Footsteps, impacts and wind");
  add_to_world<Day>("day", "An hour, which sets `sky`, `ambient` and the sun's light");
  add_to_world<ToneMapping>("tone_mapping", "Sums light in linear units, under a filmic curve");
  add_to_world<Shadows>("shadows", "Shadows from the sun, and from spots that ask for them");
  add_to_world<Modes>("view", "Wireframe, depth and culling modes");
  add_to_world<Mistakes>("mistakes", "Classic bugs, made on purpose");
  add_to_world<Guides>("guides", "Lines that show normals, lights and bounds");
  add_to_world<Split>("split", "Shows two settings side by side");
}

}  // namespace lightwalk
