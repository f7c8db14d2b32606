// Keeps track of which shapes the tree still describes.
#include "engine/render/shape_index.hpp"

#include <utility>

namespace lightwalk {

void ShapeIndex::loosen(NodeId id) {
  if (id.slot >= states_.size()) states_.resize(id.slot + 1);
  State& state = states_[id.slot];
  state.place = Place::loose;
  if (!std::exchange(state.is_listed, true)) loose_.push_back(id);
  ++loosened_;
}

void ShapeIndex::remove(NodeId id) {
  if (id.slot < states_.size()) states_[id.slot].place = Place::nowhere;
}

bool ShapeIndex::wants_building() {
  constexpr size_t few = 256;
  constexpr int frames_of_rest = 30;
  const bool are_many = loose_.size() > few + in_tree_.size() / 8;
  const bool most_rest = 4 * std::exchange(loosened_, 0) < loose_.size();
  calm_frames_ = are_many && most_rest ? calm_frames_ + 1 : 0;
  return are_many && (in_tree_.empty() || calm_frames_ == frames_of_rest);
}

void ShapeIndex::build(std::span<const NodeId> shapes, std::span<const Bounds> boxes) {
  tree_ = Bvh(boxes);
  in_tree_.assign(shapes.begin(), shapes.end());
  states_.assign(states_.size(), {});
  for (const NodeId id : shapes) states_[id.slot].place = Place::tree;
  loose_.clear();
}

}  // namespace lightwalk
