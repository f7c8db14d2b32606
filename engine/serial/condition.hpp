// A setting of one plain value, worked out once so that any later world is quickly compared to it.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// Where a flag, a choice or a few numbers lie, and what they should be. It is valid for the worlds
/// whose nodes have the same names and places in the tree.
struct Condition {
  /// A value, so many bytes into the part or the world.
  struct Spot {
    ptrdiff_t offset = 0;
    const Type* type = nullptr;
  };

  const void* (*find_part)(const Tree&, NodeId) = nullptr;  ///< Null for a member of the world.
  NodeId node;
  std::vector<Spot> optionals;  ///< Those that hold it, outermost first.
  Spot value;                   ///< Without a type if the setting is not of this kind.
  alignas(int64_t) std::array<std::byte, sizeof(quat)> wanted{};

  /// Whether a world has the value, or nothing if only the setting itself can tell.
  std::optional<bool> is_met(const World& world) const {
    const void* owner = find_part ? find_part(world.nodes, node) : &world;
    // A world without one of its parts behaves as if that had its defaults.
    if (!value.type || (!owner && node == Tree::root)) return std::nullopt;
    if (!owner) return false;
    const auto at = [&](Spot spot) { return static_cast<const std::byte*>(owner) + spot.offset; };
    for (const Spot optional : optionals) {
      if (optional.type->size(at(optional)) == 0) return false;
    }
    return same_value(*value.type, at(value), wanted.data());
  }
};

}  // namespace lightwalk
