// A level's rules and goals, as its world file gives them.
#pragma once

#include <functional>

#include "engine/core/setting.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// When all its conditions have held for long enough, it fires.
struct GameRule {
  std::string name;
  std::vector<NodeId> when;
  std::vector<NodeId> unless;
  std::vector<std::string> after;
  std::vector<std::string> before;
  Settings given;
  float wait = 0;
  std::string say;
  Settings set;
  Settings glide;
  float seconds = 1;
  bool repeats = false;
  bool fired = false;
  int ticks_held = 0;
  int ticks_to_glide = 0;

  static const Type& fields();
};

/// What the player should do until a rule has fired.
struct Goal {
  std::string text;
  NodeId target;
  std::string until;

  static const Type& fields();
};

/// A part of the whole world, and of any node: all count, in file order. Only the world's can be
/// won.
struct Game {
  bool won = false;
  std::vector<Goal> goals;
  std::vector<GameRule> rules;
  std::vector<vec2> trail;

  static const Type& fields();
};

bool is_won(const World& world);

/// The first goal that is not yet reached, or null.
const Goal* current_goal(const World& world);

/// Fires the rules whose time has come, and moves on what they glide. Called when the world
/// advances.
void follow_rules(Turn& turn);

/// Where a node's `game.LIST.INDEX.KEY` is written.
using RuleLocator =
    std::function<Location(NodeId node, std::string_view list, size_t index, std::string_view key)>;

/// Throws if a rule or a goal waits for something that can never come.
void check_rules(const World& world, const RuleLocator& locate = {});

}  // namespace lightwalk
