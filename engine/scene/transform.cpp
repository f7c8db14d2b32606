// The field tables of transforms and placements.
#include "engine/scene/transform.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

const Type& Transform::fields() {
  static const Type type = record<Transform>(
      field<&Transform::position>("position", "Place in the parent's frame", {.unit = "m"}),
      field<&Transform::rotation>(
          "rotation", "Turns about x, y and z, applied z, x, y; or a quaternion x, y, z, w",
          {.unit = "°", .saved_at_default = false}),
      field<&Transform::scale>("scale", "One factor or three; a negative one mirrors",
                               {.style = Style::scale, .saved_at_default = false}));
  return type;
}

const Type& Placement::fields() {
  static const Type type = record<Placement>(
      field<&Placement::look_at>("look_at", "Turns −Z to this point, in place of `rotation`",
                                 {.unit = "m", .excludes = "rotation"}),
      field<&Placement::on_ground>("on_ground", "Measures y from the terrain below, on loading",
                                   {.saved_at_default = false}));
  return type;
}

}  // namespace lightwalk
