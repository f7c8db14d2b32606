// Switching, choosing and grabbing lights.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

/// A light that the player can switch.
struct Switch {
  NodeId light;
  std::optional<int> key;
};

/// The switchable lights in file order. If no light has a `key`, the first six get 1 to 6.
std::vector<Switch> switches_of(const Tree& tree);

/// The light that `t` and `g` act on, or none.
NodeId chosen_light(const World& world, const std::vector<Switch>& switches);

/// A light as the player knows it. By night a day's sun stands in for the moon, and is called so.
std::string light_label(const Tree& tree, NodeId light);

void switch_light_with_key(Turn& turn, int key);
void switch_chosen_light(Turn& turn);

/// Chooses the next (+1) or previous (−1) switchable light.
void choose_light(Turn& turn, int step);

/// Grabs the chosen light, or leaves the grabbed one where it is.
void grab_or_leave_light(Turn& turn);

}  // namespace lightwalk
