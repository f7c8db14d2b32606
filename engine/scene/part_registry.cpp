// The engine's own parts.
#include "engine/scene/part_registry.hpp"

#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

template <class Part>
void PartRegistry::add_fields_of() {
  for (const Field& field : Part::fields().fields) {
    node_keys_.push_back(key_for<Part>(field));
    node_keys_.back().default_value = field.in(Part::fields().defaults);
  }
}

PartRegistry::PartRegistry() {
  add_fields_of<Transform>();
  add_fields_of<Placement>();
  add<MaterialId>("material", "The name of one of the world's materials");
  add<Sphere>("sphere", "A ball");
  add<Cube>("cube", "A recursively subdivided cube");
  add<Plane>("plane", "A square that faces +Y");
  add<Model>("model", "A shape from an OBJ file");
  add<Terrain>("terrain", "Ground to walk on");
  add<Light>("light", "A light that shines along −Z");
  add<Collider>("collider", "The form in which the shape is solid; `auto` if left out");
  add<Body>("body", "Makes it move and collide");
  add<Orbit>("orbit", "Moves it around a level circle");
  add<Spin>("spin", "Turns it steadily");
  add<Carryable>("carryable", "The player can pick it up");
  add<Held>("held", "It moves with the camera, and is not solid meanwhile");
}

}  // namespace lightwalk
