// Counts how long each thing has been out of range.
#include "game/rules/returning.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "game/rules/holding.hpp"

namespace lightwalk {
namespace {

bool is_lost(const World& world, NodeId id, const Returns& returns) {
  const Tree& tree = world.nodes;
  const vec3 anchor = returns.to == ReturnPlace::player
                          ? world.camera.position
                          : transform_point(world_from_local(tree, tree.parent(id)), *returns.home);
  return !tree.find<Held>(id) && distance(origin_of(tree, id), anchor) > returns.range;
}

/// False if it has to wait, because the player's hands are full.
bool bring_back(Turn& turn, NodeId id, const Returns& returns) {
  Tree& tree = turn.world.nodes;
  if (returns.to == ReturnPlace::player) {
    if (held_with(tree, Grip::carried)) return false;
    carry(turn.world, id);
  } else {
    tree.edit<Transform>(id).position = *returns.home;
    let_go(turn, id);
  }
  turn.say(fmt::format("The {} has come back", label_of(tree, id)));
  return true;
}

}  // namespace

std::vector<std::string_view> choice_names(ReturnPlace) {
  return {"home", "player"};
}

const Type& Returns::fields() {
  static const Type type = record<Returns>(
      field<&Returns::to>("to", "To its home, or into the player's hand"),
      field<&Returns::range>("range", "It is lost when it is farther than this from there",
                             {.range = positive, .unit = "m"}),
      field<&Returns::wait>("wait", "How long it stays lost", {.range = {0, 1e6}, .unit = "s"}),
      field<&Returns::home>("home", "In the parent's frame; where it starts if left out",
                            {.unit = "m"}),
      field<&Returns::ticks_lost>("ticks_lost", "How long it has been lost",
                                  {.range = not_negative, .saved_at_default = false}));
  return type;
}

void return_lost_things(Turn& turn) {
  Tree& tree = turn.world.nodes;
  thread_local std::vector<NodeId> things;
  find_nodes_with<Returns>(tree, things);
  for (const NodeId id : things) {
    if (!tree.find<Returns>(id)->home) tree.edit<Returns>(id).home = tree.transform(id).position;
    const Returns returns = *tree.find<Returns>(id);
    const auto patience = int(returns.wait * ticks_per_second);
    int ticks = is_lost(turn.world, id, returns) ? std::min(returns.ticks_lost, patience) + 1 : 0;
    if (ticks > patience && bring_back(turn, id, returns)) ticks = 0;
    if (ticks != returns.ticks_lost) tree.edit<Returns>(id).ticks_lost = ticks;
  }
}

}  // namespace lightwalk
