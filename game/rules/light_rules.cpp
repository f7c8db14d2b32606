// What the light keys do.
#include "game/rules/light_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/scene/day.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

constexpr auto nothing_to_switch = "There is no light to switch";

void toggle(Turn& turn, NodeId id) {
  bool& enabled = turn.world.nodes.edit<Light>(id).enabled;
  enabled = !enabled;
  turn.say(fmt::format("{}: {}", light_label(turn.world.nodes, id), on_or_off(enabled)));
}

/// A lantern's flame is grabbed with its lantern.
NodeId handle_of(const Tree& tree, NodeId light) {
  for (NodeId id = light; id; id = tree.parent(id)) {
    if (tree.find<Carryable>(id)) return id;
  }
  return light;
}

}  // namespace

std::vector<Switch> switches_of(const Tree& tree) {
  std::vector<Switch> switches;
  for (const NodeId id : nodes_with<Light>(tree)) {
    const Light& light = *tree.find<Light>(id);
    if (light.switchable) switches.push_back({id, light.key});
  }
  if (std::ranges::none_of(switches, [](const Switch& it) { return it.key.has_value(); })) {
    for (int i = 0; i < std::min(light_key_count, int(switches.size())); ++i)
      switches[i].key = i + 1;
  }
  return switches;
}

NodeId chosen_light(const World& world, const std::vector<Switch>& switches) {
  const NodeId chosen = player_of(world).chosen_light;
  if (std::ranges::find(switches, chosen, &Switch::light) != switches.end()) return chosen;
  return switches.empty() ? NodeId{} : switches.front().light;
}

std::string light_label(const Tree& tree, NodeId light) {
  const Day* day = tree.find<Day>(Tree::root);
  if (!day || (light != day->sun && light != day->moon)) return label_of(tree, light);
  const bool is_night = colors_at(day->hour).sunlight == vec3(0);
  if (tree.contains(day->moon) && day->moon != day->sun)
    return label_of(tree, light) + (is_night == (light == day->sun) ? " (set)" : "");
  return is_night ? "moon" : label_of(tree, light);
}

void switch_light_with_key(Turn& turn, int key) {
  bool found = false;
  for (const Switch& it : switches_of(turn.world.nodes)) {
    if (it.key != key) continue;
    toggle(turn, it.light);
    found = true;
  }
  if (!found) turn.say(fmt::format("No light has the key {}", key));
}

void switch_chosen_light(Turn& turn) {
  const NodeId id = chosen_light(turn.world, switches_of(turn.world.nodes));
  if (!id) return turn.say(nothing_to_switch);
  toggle(turn, id);
}

void choose_light(Turn& turn, int step) {
  const std::vector<Switch> switches = switches_of(turn.world.nodes);
  if (switches.empty()) return turn.say(nothing_to_switch);
  const auto now = std::ranges::find(switches, chosen_light(turn.world, switches), &Switch::light);
  const NodeId next =
      switches[(now - switches.begin() + switches.size() + step) % switches.size()].light;
  turn.world.nodes.edit<Player>(Tree::root).chosen_light = next;
  turn.say(fmt::format("Chosen: {}", light_label(turn.world.nodes, next)));
}

void grab_or_leave_light(Turn& turn) {
  const Tree& tree = turn.world.nodes;
  if (const NodeId grabbed = held_with(tree, Grip::grabbed)) {
    let_go(turn, grabbed);
    return turn.say(fmt::format("Left {} there", label_of(tree, grabbed)));
  }
  const NodeId light = chosen_light(turn.world, switches_of(tree));
  if (!light) return turn.say("There is no light to grab");
  if (tree.find<Light>(light)->type == LightType::directional) {
    return turn.say(fmt::format("{} is infinitely far away; choose another light with `[` and `]`",
                                light_label(tree, light)));
  }
  grab(turn, handle_of(tree, light));
  turn.say(fmt::format("Grabbed {}: the wheel or `page_up` sets its distance, and `g` leaves it",
                       label_of(tree, light)));
}

}  // namespace lightwalk
