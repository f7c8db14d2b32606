// Adds what the game knows, such as its rules, to the engine's own checks of an edit.
#include "game/rules/edit_rules.hpp"

#include <algorithm>

#include "engine/editor/operations.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/returning.hpp"
#include "game/rules/sensor.hpp"

namespace lightwalk {
namespace {

std::string called(const GameRule& rule) {
  return rule.name.empty() ? "a rule" : "the rule '" + rule.name + "'";
}

/// A rule or a sensor that lost one of its conditions would come true by itself.
void require_conditions(const Tree& before, const Tree& after) {
  const auto require = [&](NodeId needed, NodeId owner, const std::string& what) {
    if (!after.contains(owner) || after.contains(needed) || !before.contains(needed)) return;
    throw Error(fmt::format("{} depends on '{}'; change or remove that first", what,
                            path_of(before, needed)));
  };
  before.column<Game>().for_each([&](NodeId id, const Game& game) {
    for (const GameRule& rule : game.rules) {
      for (const NodeId sensor : rule.when) require(sensor, id, called(rule));
      for (const NodeId sensor : rule.unless) require(sensor, id, called(rule));
    }
  });
  before.column<Sensor>().for_each([&](NodeId id, const Sensor& it) {
    for (const NodeId other : {it.lights, it.on, it.touches, it.near, it.held})
      require(other, id, "the sensor '" + path_of(before, id) + "'");
  });
}

/// So would a rule whose `given` named what is deleted, since that setting is taken out.
void require_givens(const Tree& before, const Tree& after, const Operations& edit) {
  const auto deletes = [](const Operation& it) {
    return it.verb == Verb::remove || it.verb == Verb::remove_material;
  };
  if (std::ranges::none_of(edit, deletes)) return;
  before.column<Game>().for_each([&](NodeId id, const Game& game) {
    const Game* now = after.find<Game>(id);
    if (!now || now->rules.size() != game.rules.size()) return;
    for (size_t i = 0; i < game.rules.size(); ++i) {
      if (now->rules[i].given.size() >= game.rules[i].given.size()) continue;
      throw Error(fmt::format("{} depends on it in its 'given'; change or remove that first",
                              called(game.rules[i])));
    }
  });
}

/// The advice for a misspelt name would mislead someone who has deleted what had it.
void require_rules(const World& before, const World& after) {
  try {
    check_rules(after);
  } catch (const Error& error) {
    if (after.nodes.size() >= before.nodes.size()) throw;
    const std::string_view fault = error.what();
    throw Error(fmt::format("without it, {}; change or remove what waits for that first",
                            fault.substr(0, fault.find(';'))));
  }
}

/// Otherwise a thing that was moved would count as lost, and go back.
void move_homes(const Tree& before, Tree& after) {
  for (const NodeId id : nodes_with<Returns>(after)) {
    const bool is_moved =
        !before.contains(id) || before.transform(id).position != after.transform(id).position;
    if (is_moved && after.find<Returns>(id)->home)
      after.edit<Returns>(id).home = after.transform(id).position;
  }
}

}  // namespace

void apply_edits(Turn& turn, const InputEvent& event) {
  attempt(turn, [&] {
    if (!event.edit.empty()) {
      Warnings notes;
      World after = operated(turn.world, event.edit, turn.format, turn.simulation, notes);
      require_conditions(turn.world.nodes, after.nodes);
      require_givens(turn.world.nodes, after.nodes, event.edit);
      require_rules(turn.world, after);
      check_bookmarks(after);
      move_homes(turn.world.nodes, after.nodes);
      turn.world = std::move(after);
      for (std::string& note : notes) turn.say(std::move(note));
    }
    if (!event.set.empty()) turn.world = edited(turn.world, event.set, turn.format);
  });
}

void settle_terrains(Turn& turn) {
  const Tree& tree = turn.world.nodes;
  Operations settling;
  tree.column<Terrain>().for_each([&](NodeId id, const Terrain& terrain) {
    if (terrain.is_under_brush) settling.push_back({Verb::settle, path_of(tree, id)});
  });
  if (!settling.empty()) apply_edits(turn, {.edit = settling});
}

}  // namespace lightwalk
