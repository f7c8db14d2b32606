// The field table of operations.
#include "engine/input/operation.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

std::vector<std::string_view> choice_names(Verb) {
  return {
      "set",   "add",    "remove",  "duplicate", "rename",          "reparent",        "drop",
      "raise", "smooth", "flatten", "settle",    "rename_material", "remove_material", "reorder"};
}

const Type& Operation::fields() {
  constexpr Rule if_given{.saved_at_default = false};
  static const Type type = record<Operation>(
      field<&Operation::verb>("do", "What it does"),
      field<&Operation::node>("node", "The path of the node; for `add`, of its parent", if_given),
      field<&Operation::to>("to", "The new name, or the path of the new parent", if_given),
      field<&Operation::at>("at", "The middle of the brush, in the terrain's frame",
                            {.unit = "m", .saved_at_default = false}),
      field<&Operation::radius>("radius", "The brush's radius",
                                {.range = not_negative, .unit = "m", .saved_at_default = false}),
      field<&Operation::amount>(
          "amount", "Metres to raise, the share to smooth or flatten, or places to reorder by",
          if_given),
      field<&Operation::set>("set", "Values that change afterwards", if_given));
  return type;
}

}  // namespace lightwalk
