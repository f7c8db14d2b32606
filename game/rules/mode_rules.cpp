// Cycles of settings, each one a key.
#include "game/rules/mode_rules.hpp"

#include <fmt/core.h>

#include "engine/scene/modes.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

template <class Part>
Part& of_world(Turn& turn) {
  return turn.world.nodes.edit<Part>(Tree::root);
}

template <class Choice>
void advance_choice(Choice& choice) {
  choice = Choice((size_t(choice) + 1) % choice_names(choice).size());
}

template <class Choice>
std::string name_of(Choice choice) {
  return std::string(choice_names(choice)[size_t(choice)]);
}

bool is_bounds(const Field& field) {
  return field.name.starts_with("bounding_");
}

bool is_any(const Field& /*field*/) {
  return true;
}

/// Of the flags that `counts`, leaves on just the one after the last that was on.
template <class Part>
void advance_flags(Part& part, bool (*counts)(const Field&)) {
  std::vector<bool*> flags;
  size_t next = 0;
  for_each_field(Part::fields(), static_cast<void*>(&part), [&](const Field& field, void* flag) {
    if (!counts(field)) return;
    flags.push_back(static_cast<bool*>(flag));
    if (*flags.back()) next = flags.size();
  });
  for (size_t i = 0; i < flags.size(); ++i) *flags[i] = i == next;
}

template <class Part>
std::string flags_text(const World& world, bool (*counts)(const Field&)) {
  const auto part = inherited<Part>(world.nodes);
  std::string text;
  for (const Field& field : Part::fields().fields) {
    if (!counts(field) || !*static_cast<const bool*>(field.in(&part))) continue;
    text.append(text.empty() ? "" : ", ").append(field.name);
  }
  return text.empty() ? "none" : text;
}

}  // namespace

void next_wireframe(Turn& turn) {
  auto& modes = of_world<Modes>(turn);
  const bool was_plain_lines = modes.wireframe && !modes.remove_hidden_lines;
  modes.wireframe = !modes.wireframe || was_plain_lines;
  modes.remove_hidden_lines = was_plain_lines;
  turn.say("Wireframe: " + wireframe_text(turn.world));
}

void next_depth_method(Turn& turn) {
  auto& modes = of_world<Modes>(turn);
  if (!modes.depth_picture) advance_choice(modes.depth);
  modes.depth_picture = !modes.depth_picture && modes.depth == DepthMethod::z_buffer;
  turn.say("Depth: " + depth_text(turn.world));
}

void next_culling(Turn& turn) {
  advance_choice(of_world<Modes>(turn).culling);
  turn.say("Culling: " + culling_text(turn.world));
}

void next_bounds(Turn& turn) {
  advance_flags(of_world<Guides>(turn), is_bounds);
  turn.say("Bounds: " + bounds_text(turn.world));
}

void next_mistake(Turn& turn) {
  advance_flags(of_world<Mistakes>(turn), is_any);
  turn.say("Mistake: " + mistake_text(turn.world));
}

std::string wireframe_text(const World& world) {
  const auto modes = inherited<Modes>(world.nodes);
  return modes.wireframe && modes.remove_hidden_lines ? "hidden lines removed"
                                                      : on_or_off(modes.wireframe);
}

std::string depth_text(const World& world) {
  const auto modes = inherited<Modes>(world.nodes);
  return name_of(modes.depth) + (modes.depth_picture ? ", as a picture" : "");
}

std::string culling_text(const World& world) {
  return name_of(inherited<Modes>(world.nodes).culling);
}

std::string bounds_text(const World& world) {
  return flags_text<Guides>(world, is_bounds);
}

std::string mistake_text(const World& world) {
  return flags_text<Mistakes>(world, is_any);
}

std::string pace_text(const World& world) {
  const int slowdown = player_of(world).slowdown;
  return slowdown == 1 ? "off" : fmt::format("1/{}", slowdown);
}

void toggle_pause(Turn& turn) {
  bool& paused = of_world<Player>(turn).paused;
  paused = !paused;
}

void single_step(Turn& turn) {
  of_world<Player>(turn).paused = true;
  of_world<Player>(turn).steps_owed = 1;
}

void next_pace(Turn& turn) {
  auto& player = of_world<Player>(turn);
  player.slowdown = player.slowdown >= 16 ? 1 : player.slowdown * 4;
  player.ticks_waited = 0;
  turn.say("Slow motion: " + pace_text(turn.world));
}

bool takes_tick(Turn& turn) {
  const Player player = player_of(turn.world);
  if (player.steps_owed > 0) --of_world<Player>(turn).steps_owed;
  if (player.paused) return player.steps_owed > 0;
  const int waited = (player.ticks_waited + 1) % player.slowdown;
  if (waited != player.ticks_waited) of_world<Player>(turn).ticks_waited = waited;
  return waited == 0;
}

}  // namespace lightwalk
