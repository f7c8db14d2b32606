// Runs the rules, one after another in file order.
#include "game/rules/game.hpp"

#include <algorithm>

#include "engine/core/error_report.hpp"
#include "engine/core/field_table.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "game/rules/sensor.hpp"

namespace lightwalk {
namespace {

constexpr Rule if_given{.saved_at_default = false};
constexpr Rule as_duration{.range = {0, 1e6}, .unit = "s", .saved_at_default = false};

/// Lists the root and the nodes that have a Game, in file order.
void find_games(const Tree& tree, std::vector<NodeId>& ids) {
  find_nodes_with<Game>(tree, ids);
  if (tree.find<Game>(Tree::root)) ids.insert(ids.begin(), Tree::root);
}

/// Several rules may share a name, as several ways to one end.
bool has_fired(const Tree& tree, const std::string& name) {
  bool fired = false;
  tree.column<Game>().for_each([&](NodeId, const Game& game) {
    for (const GameRule& rule : game.rules) fired = fired || (rule.fired && rule.name == name);
  });
  return fired;
}

/// The cheap conditions come first.
bool holds(Turn& turn, const GameRule& rule) {
  const auto fired = [&](const std::string& name) { return has_fired(turn.world.nodes, name); };
  const auto sensed = [&](NodeId id) { return senses(turn.world, turn.simulation, id); };
  return std::ranges::all_of(rule.after, fired) && std::ranges::none_of(rule.before, fired) &&
         std::ranges::all_of(rule.when, sensed) && std::ranges::none_of(rule.unless, sensed) &&
         (rule.given.empty() || satisfies(turn.world, rule.given, turn.format));
}

int ticks_in(float seconds) {
  return int(std::lround(seconds * ticks_per_second));
}

void follow_rule(Turn& turn, NodeId id, size_t index) {
  // A rule's own settings may replace the world, so it is looked up anew each time.
  const auto rule = [&]() -> const GameRule& {
    return turn.world.nodes.find<Game>(id)->rules[index];
  };
  const auto edit = [&]() -> GameRule& { return turn.world.nodes.edit<Game>(id).rules[index]; };
  // Otherwise two rules that undo each other could finish in the wrong order.
  if (rule().ticks_to_glide > 0 && rule().repeats && !holds(turn, rule()))
    edit().ticks_to_glide = 0;
  if (rule().ticks_to_glide > 0) {
    const float share = 1 / float(edit().ticks_to_glide--);
    turn.world = moved_towards(turn.world, rule().glide, share, turn.format);
    return;
  }
  if (rule().fired && !rule().repeats) return;
  if (!holds(turn, rule())) {
    if (rule().ticks_held > 0) edit().ticks_held = 0;
    if (rule().fired) edit().fired = false;
    return;
  }
  if (rule().fired || edit().ticks_held++ < ticks_in(rule().wait)) return;
  GameRule& firing = edit();
  firing.fired = true;
  firing.ticks_held = 0;
  firing.ticks_to_glide = firing.glide.empty() ? 0 : std::max(ticks_in(firing.seconds), 1);
  if (!firing.say.empty()) turn.outcome.announcements.push_back(firing.say);
  turn.world = edited(turn.world, firing.set, turn.format);
}

}  // namespace

const Type& GameRule::fields() {
  constexpr Rule as_count{.range = not_negative, .saved_at_default = false};
  static const Type type = record<GameRule>(
      field<&GameRule::name>("name", "How other rules and goals refer to it", if_given),
      field<&GameRule::when>("when", "Sensors that must be true"),
      field<&GameRule::unless>("unless", "Sensors that must be false"),
      field<&GameRule::after>("after", "Rules that must have fired"),
      field<&GameRule::before>("before", "Rules that must not have"),
      field<&GameRule::given>("given", "Values that the world must have", if_given),
      field<&GameRule::wait>("wait", "For how long all that must hold", as_duration),
      field<&GameRule::say>("say", "Words for the player", if_given),
      field<&GameRule::set>("set", "Values that change at once", if_given),
      field<&GameRule::glide>("glide", "Numbers, colours and rotations that change gradually",
                              if_given),
      field<&GameRule::seconds>("seconds", "How long that takes", as_duration),
      field<&GameRule::repeats>("repeats", "It is ready again once its conditions end", if_given),
      field<&GameRule::fired>("fired", "Whether it has fired", if_given),
      field<&GameRule::ticks_held>("ticks_held", "How long it has been waiting", as_count),
      field<&GameRule::ticks_to_glide>("ticks_to_glide", "How much of its glide is left",
                                       as_count));
  return type;
}

const Type& Goal::fields() {
  static const Type type = record<Goal>(
      field<&Goal::text>("text", "One line that says what to do", {.required = true}),
      field<&Goal::target>("target", "Where the compass points"),
      field<&Goal::until>("until", "The rule that ends it; without one it lasts", if_given));
  return type;
}

const Type& Game::fields() {
  static const Type type = record<Game>(
      field<&Game::won>("won", "A rule sets this to end the game"),
      field<&Game::goals>("goals", "The first that is not reached is shown"),
      field<&Game::rules>("rules", "What happens, and when"),
      field<&Game::trail>("trail", "The world's points (x, z) that the compass follows",
                          {.unit = "m", .saved_at_default = false}));
  return type;
}

bool is_won(const World& world) {
  const auto* game = world.nodes.find<Game>(Tree::root);
  return game && game->won;
}

const Goal* current_goal(const World& world) {
  thread_local std::vector<NodeId> games;
  find_games(world.nodes, games);
  for (const NodeId id : games) {
    for (const Goal& goal : world.nodes.find<Game>(id)->goals) {
      if (goal.until.empty() || !has_fired(world.nodes, goal.until)) return &goal;
    }
  }
  return nullptr;
}

void follow_rules(Turn& turn) {
  thread_local std::vector<NodeId> games;
  find_games(turn.world.nodes, games);
  for (const NodeId id : games) {
    const auto count = [&] {
      const auto* game = turn.world.nodes.find<Game>(id);
      return game ? game->rules.size() : 0;
    };
    for (size_t index = 0; index < count(); ++index)
      attempt(turn, [&] { follow_rule(turn, id, index); });
  }
}

void check_rules(const World& world, const RuleLocator& locate) {
  const Tree& tree = world.nodes;
  std::vector<std::string_view> names;
  tree.column<Game>().for_each([&](NodeId, const Game& game) {
    for (const GameRule& rule : game.rules) names.push_back(rule.name);
  });
  std::ranges::sort(names);
  Problems problems;
  tree.column<Game>().for_each([&](NodeId node, const Game& game) {
    const auto where = [&](std::string_view list, size_t index, std::string_view key) {
      return locate ? locate(node, list, index, key) : Location{};
    };
    const auto require_rule = [&](const std::string& name, auto... place) {
      if (std::ranges::binary_search(names, std::string_view(name))) return;
      problems.add(
          {where(place...), fmt::format("no rule is named '{}'; {}", name, suggest(name, names))});
    };
    const auto require_sensor = [&](NodeId id, auto... place) {
      if (!tree.contains(id) || tree.find<Sensor>(id)) return;
      problems.add(
          {where(place...), fmt::format("a rule waits for '{}', which has no 'sensor'; give it one",
                                        path_of(tree, id))});
    };
    for (size_t i = 0; i < game.rules.size(); ++i) {
      const GameRule& rule = game.rules[i];
      for (const std::string& name : rule.after) require_rule(name, "rules", i, "after");
      for (const std::string& name : rule.before) require_rule(name, "rules", i, "before");
      for (const NodeId id : rule.when) require_sensor(id, "rules", i, "when");
      for (const NodeId id : rule.unless) require_sensor(id, "rules", i, "unless");
    }
    for (size_t i = 0; i < game.goals.size(); ++i) {
      if (!game.goals[i].until.empty()) require_rule(game.goals[i].until, "goals", i, "until");
    }
  });
  problems.throw_any();
}

}  // namespace lightwalk
