// Typed references to the things in a world.
#pragma once

#include <compare>
#include <cstdint>

namespace lightwalk {

/// A slot number that cannot be mixed up with one of another `Tag`. The default refers to nothing.
template <class Tag>
struct Id {
  static constexpr uint32_t none = UINT32_MAX;
  uint32_t slot = none;

  explicit operator bool() const { return slot != none; }
  auto operator<=>(const Id&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// A node of a tree. It stays valid until the node is removed, and that tree never gives it out
/// again. Loading numbers the nodes anew.
using NodeId = Id<struct NodeTag>;

/// An entry of a world's materials.
using MaterialId = Id<struct MaterialTag>;

}  // namespace lightwalk
