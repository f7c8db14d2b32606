// Things that move with the camera: what is carried, and a grabbed light.
#pragma once

#include "engine/scene/body.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// How far from the eye something can be picked up, in metres.
constexpr float arms_reach = 3;

/// The node that is held in that way, or none.
NodeId held_with(const Tree& tree, Grip grip);

/// The carryable node that `e` would pick up, or none: of those in reach, the one most nearly
/// ahead.
NodeId carryable_in_reach(const World& world);

/// The usable node that is in reach and in front of the player, or none.
NodeId usable_in_reach(const World& world);

/// Uses that; or else puts down what is carried; or else picks up what is in reach.
void use_or_carry(Turn& turn);

/// Puts a node into the player's hand, wherever it is.
void carry(World& world, NodeId id);

/// Makes a node move with the camera. One that is in view stays where it is; another comes into
/// view.
void grab(Turn& turn, NodeId id);

/// Leaves a held node where it is.
void let_go(Turn& turn, NodeId id);

/// Moves a grabbed node nearer or farther.
void change_held_distance(Turn& turn, NodeId id, float notches);

/// Puts held nodes where the camera now holds them. Called on every tick.
void follow_camera(Turn& turn);

}  // namespace lightwalk
