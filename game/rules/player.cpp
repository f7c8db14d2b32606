// Registers the game's parts.
#include "game/rules/player.hpp"

#include "engine/input/keyboard.hpp"

namespace lightwalk {

const Type& Player::fields() {
  static const Type type = record<Player>(
      field<&Player::chosen_light>("chosen_light", "The light that `t` and `g` act on"),
      field<&Player::narrowed_to>("narrowed_to", "The node to which `v` narrowed the selection"),
      field<&Player::paused>("paused", "Whether everything but the camera stands still"));
  return type;
}

Player player_of(const World& world) {
  const auto* player = world.nodes.find<Player>(Tree::root);
  return player ? *player : Player{};
}

WorldFormat game_format(const Path& data_folder) {
  WorldFormat format{.data_folder = data_folder};
  format.parts.add_to_world<Player>("player", "What the player has chosen");
  format.parts.add_to_world<Keyboard>("keyboard", "The keys that were down");
  return format;
}

}  // namespace lightwalk
