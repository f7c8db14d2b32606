// The field table of the split view.
#include "engine/scene/split.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

const Type& Split::fields() {
  static const Type type = record<Split>(
      field<&Split::left>("left", "What differs on the left"),
      field<&Split::right>("right", "What differs on the right"),
      field<&Split::left_label>("left_label",
                                "What the window calls that side, in place of its settings",
                                {.saved_at_default = false}),
      field<&Split::right_label>("right_label", "Likewise", {.saved_at_default = false}),
      field<&Split::divider>("divider", "Where they meet, as a share of the width",
                             {.range = {0, 1}}),
      field<&Split::difference>("difference", "Shows how much the two differ, in place of both"),
      field<&Split::gain>("gain", "Multiplies that difference", {.range = {1, 255}}));
  return type;
}

}  // namespace lightwalk
