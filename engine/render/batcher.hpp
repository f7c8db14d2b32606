// Groups the things in view into batches, and orders them front to back.
#pragma once

#include "engine/render/frame_plan.hpp"

namespace lightwalk {

/// One mesh or block of ground in view.
struct DrawItem {
  Batch batch;  ///< What it needs, without members.
  NodeId node;
  uint32_t rank = 0;  ///< The node's place in the file.
  float distance = 0;
  glm::mat4x3 instance{1};
  PatchBlock block;
};

/// Keeps its lists between frames, so that a steady frame allocates nothing.
class Batcher {
 public:
  void clear() { items_.clear(); }
  void add(const DrawItem& item) { items_.push_back(item); }

  /// Fills the plan's batches, instances and blocks. The order depends on distance, on the file
  /// and on the order of adding within a node, never on an address, so that coplanar faces always
  /// come out the same.
  /// What has no depth test comes last, in file order.
  void write_to(FramePlan& plan);

 private:
  /// What an item is sorted by. It is small, so that sorting many is quick.
  struct Key {
    uint64_t needs;  ///< A hash of them.
    float distance;
    uint32_t rank;
    uint32_t item;
  };

  /// Items that are adjacent in `order_`.
  struct Group {
    Run items;
    uint32_t nearest;
  };

  void sort_items(const FramePlan& plan);
  void group_items(const FramePlan& plan);

  std::vector<DrawItem> items_;
  size_t tested_ = 0;  ///< So many of `order_` come first and have a depth test.
  std::vector<Key> order_;
  std::vector<Group> groups_;
};

}  // namespace lightwalk
