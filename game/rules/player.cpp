// Registers the game's parts.
#include "game/rules/player.hpp"

#include "engine/input/keyboard.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {

const Type& Player::fields() {
  static const Type type = record<Player>(
      field<&Player::chosen_light>("chosen_light", "The light that `t` and `g` act on"),
      field<&Player::narrowed_to>("narrowed_to", "The node to which `v` narrowed the selection"),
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

WorldFormat game_format(const Path& data_folder) {
  WorldFormat format{.data_folder = data_folder};
  format.parts.add<Label>("label", "Words that the window shows at its origin");
  format.parts.add_to_world<Lesson>("lesson", "A caption, switches and steps");
  format.parts.add_to_world<Player>("player", "What the player has chosen");
  format.parts.add_to_world<Keyboard>("keyboard", "The keys that were down");
  return format;
}

}  // namespace lightwalk
