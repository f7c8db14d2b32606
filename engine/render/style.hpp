// The view modes and mistakes that apply to each node.
#pragma once

#include <deque>

#include "engine/scene/modes.hpp"
#include "engine/scene/world_matrices.hpp"

namespace lightwalk {

/// How a node is drawn. The two mistakes that are only wrong settings are worked into `modes`.
struct DrawStyle {
  Modes modes;
  Mistakes mistakes;

  bool operator==(const DrawStyle&) const = default;
};

/// The style of the ordinary picture.
inline constexpr DrawStyle plain_style;

/// Whether a surface in this style hides all that is behind its front, and nothing else.
bool hides_what_is_behind(const DrawStyle& style);

/// Follows a tree, and does nothing while no mode or mistake changes.
class Styles {
 public:
  /// `matrices` must have caught up with the tree.
  void update(const Tree& tree, const WorldMatrices& matrices);

  /// Equal styles have one address, which stays valid.
  const DrawStyle& operator[](NodeId id) const {
    return by_slot_.empty() ? plain_style : *by_slot_[id.slot];
  }

  /// False if any node may be drawn by another method than the z-buffer.
  bool all_use_z_buffer() const { return all_use_z_buffer_; }

 private:
  bool all_use_z_buffer_ = true;
  std::deque<DrawStyle> known_;
  std::vector<const DrawStyle*> by_slot_;
  std::pair<Stamp, Stamp> stamps_;
};

}  // namespace lightwalk
