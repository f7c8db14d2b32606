// Hands styles down the tree.
#include "engine/render/style.hpp"

#include <algorithm>
#include <utility>

namespace lightwalk {
namespace {

DrawStyle style_at(const Tree& tree, NodeId id) {
  DrawStyle style{inherited<Modes>(tree, id), inherited<Mistakes>(tree, id)};
  Modes& modes = style.modes;
  if (style.mistakes.no_depth_test) modes.depth = DepthMethod::none;
  if (style.mistakes.wrong_winding) {
    modes.culling = Culling::on;
    modes.front_face =
        modes.front_face == Winding::clockwise ? Winding::counter_clockwise : Winding::clockwise;
  }
  return style;
}

}  // namespace

bool hides_what_is_behind(const DrawStyle& style) {
  const Modes& modes = style.modes;
  return modes.depth == DepthMethod::z_buffer && modes.front_face == Winding::counter_clockwise &&
         (!modes.wireframe || modes.remove_hidden_lines);
}

void Styles::update(const Tree& tree, const WorldMatrices& matrices) {
  const Column<Modes>& modes = tree.column<Modes>();
  const Column<Mistakes>& mistakes = tree.column<Mistakes>();
  const std::pair stamps(modes.stamp(), mistakes.stamp());
  if (std::exchange(stamps_, stamps) == stamps && !matrices.restructured()) return;
  by_slot_.clear();
  all_use_z_buffer_ = true;
  if (modes.stamp() == 0 && mistakes.stamp() == 0) return;

  const auto own_style = [&](NodeId id) {
    const DrawStyle style = style_at(tree, id);
    all_use_z_buffer_ &= style.modes.depth == DepthMethod::z_buffer;
    const auto found = std::ranges::find(known_, style);
    return found != known_.end() ? &*found : &known_.emplace_back(style);
  };
  by_slot_.resize(tree.slot_count(), own_style(Tree::root));
  for (const NodeId id : matrices.order()) {
    const bool has_own = modes.find(id) || mistakes.find(id);
    by_slot_[id.slot] = has_own ? own_style(id) : by_slot_[tree.parent(id).slot];
  }
}

}  // namespace lightwalk
