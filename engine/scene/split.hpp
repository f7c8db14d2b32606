// Two settings of one world, shown together.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/setting.hpp"

namespace lightwalk {

/// A part of the whole world. It changes what is drawn, and never the world that runs.
struct Split {
  Settings left;
  Settings right;
  std::string left_label;
  std::string right_label;
  float divider = 0.5f;
  bool difference = false;
  float gain = 4;

  static const Type& fields();
};

}  // namespace lightwalk
