// The field tables of bodies and of what is carried.
#include "engine/scene/body.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

std::vector<std::string_view> choice_names(Collider) {
  return {"auto", "none", "sphere", "box", "mesh"};
}

std::vector<std::string_view> choice_names(Response) {
  return {"physics", "reverse", "stop"};
}

std::vector<std::string_view> choice_names(Grip) {
  return {"carried", "grabbed"};
}

const Type& Body::fields() {
  static const Type type = record<Body>(
      field<&Body::velocity>("velocity", "In the world's frame", {.unit = "m/s"}),
      field<&Body::angular_velocity>("angular_velocity", "How a ball turns about each world axis",
                                     {.unit = "°/s", .saved_at_default = false}),
      field<&Body::mass>("mass", "Mass", {.range = positive, .unit = "kg"}),
      field<&Body::restitution>("restitution", "Share of its speed that it keeps in a bounce",
                                {.range = {0, 1}}),
      field<&Body::friction>("friction", "Grip, as a share of the force that presses it down",
                             {.range = not_negative}),
      field<&Body::response>("response", "What it does when it hits something"),
      field<&Body::still_ticks>("still_ticks", "How long it has lain still; then it sleeps",
                                {.range = not_negative, .saved_at_default = false}));
  return type;
}

const Type& Carryable::fields() {
  static const Type type = record<Carryable>();
  return type;
}

const Type& Held::fields() {
  static const Type type = record<Held>(
      field<&Held::grip>("grip", "Picked up with `e`, or grabbed with `g`"),
      field<&Held::offset>("offset", "Its place in the camera's frame", {.unit = "m"}),
      field<&Held::rotation>("rotation", "Its rotation in the camera's frame", {.unit = "°"}));
  return type;
}

}  // namespace lightwalk
