// The field table of water.
#include "engine/scene/water.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

const Type& Water::fields() {
  static const Type type = record<Water>(
      field<&Water::radius>("radius", "It covers lower ground within this distance",
                            {.range = {0.01, 100000}, .unit = "m"}),
      field<&Water::color>("color", "Its colour where it is deep", as_color),
      field<&Water::shallow_color>("shallow_color", "Its colour at the shore", as_color),
      field<&Water::clarity>("clarity", "The depth at which the bed no longer shows",
                             {.range = positive, .unit = "m"}),
      field<&Water::ripples>("ripples", "From a mirror to a breeze", {.range = {0, 1}}));
  return type;
}

}  // namespace lightwalk
