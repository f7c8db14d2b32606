// Registers the game's parts.
#include "game/rules/player.hpp"

#include "engine/input/keyboard.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/returning.hpp"
#include "game/rules/sensor.hpp"

namespace lightwalk {

const Type& Player::fields() {
  static const Type type = record<Player>(
      field<&Player::chosen_light>("chosen_light", "The light that `t` and `g` act on"),
      field<&Player::narrowed_to>("narrowed_to", "The node to which `v` narrowed the selection"),
      field<&Player::exhibit>("exhibit", "The exhibit that the player is at"),
      field<&Player::paused>("paused", "Whether everything but the camera stands still"),
      field<&Player::steps_owed>("steps_owed", "Ticks by which it advances although it is paused",
                                 {.range = not_negative, .saved_at_default = false}),
      field<&Player::slowdown>("slowdown",
                               "Slow motion: the world advances on one tick in this many",
                               {.range = {1, 600}}),
      field<&Player::ticks_waited>("ticks_waited", "Since it last did",
                                   {.range = not_negative, .saved_at_default = false}));
  return type;
}

Player player_of(const World& world) {
  const auto* player = world.nodes.find<Player>(Tree::root);
  return player ? *player : Player{};
}

void take_over_pace(World& world, const World& replaced) {
  const Player own = player_of(world);
  const Player wished = player_of(replaced);
  if (own.paused == wished.paused && own.slowdown == wished.slowdown) return;
  auto& player = world.nodes.edit<Player>(Tree::root);
  player.paused = wished.paused;
  player.slowdown = wished.slowdown;
}

WorldFormat game_format(const Path& data_folder) {
  WorldFormat format{.data_folder = data_folder};
  format.parts.add<Label>("label", "Words that the window shows at its origin");
  format.parts.add<Usable>("usable", "`e` moves it to its next option");
  format.parts.add<Sensor>("sensor", "A question about light or contact, for rules");
  format.parts.add<Returns>("returns", "It comes back when it is lost");
  format.parts.add<Lesson>("lesson", "Makes it an exhibit; as the world's `lesson`");
  format.parts.add<Selection>("selection", "What walking up to that exhibit selects");
  format.parts.add<Game>("game", "More goals and rules; as the world's `game`");
  format.parts.add_to_world<Game>("game", "Goals and rules");
  format.parts.add_to_world<Lesson>("lesson", "A caption, switches and steps");
  format.parts.add_to_world<Player>("player", "What the player has chosen");
  format.parts.add_to_world<Keyboard>("keyboard", "The keys that were down");
  return format;
}

}  // namespace lightwalk
