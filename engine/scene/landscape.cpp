#include "engine/scene/landscape.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

const Type& Landscape::fields() {
  static const Type type = record<Landscape>(
      field<&Landscape::seed>("seed", "Each gives another landscape"),
      field<&Landscape::size>("size", "Samples along each side", {.range = {2, 8193}}),
      field<&Landscape::height>("height", "Height of the hills", {.unit = "m"}));
  return type;
}

}  // namespace lightwalk
