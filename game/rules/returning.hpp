// Brings lost things back.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

enum class ReturnPlace { home, player };
std::vector<std::string_view> choice_names(ReturnPlace);

/// A node part. What is being held is never lost.
struct Returns {
  ReturnPlace to = ReturnPlace::home;
  float range = 20;
  float wait = 2;
  std::optional<vec3> home;  ///< Set on the first tick, if it is not given.
  int ticks_lost = 0;

  static const Type& fields();
};

/// Called when the world advances.
void return_lost_things(Turn& turn);

}  // namespace lightwalk
