// Groups the things in view into batches, and orders them front to back.
#pragma once

#include "engine/render/frame_plan.hpp"

namespace lightwalk {

/// One mesh or block of ground in view.
struct DrawItem {
  Batch batch;  ///< What it needs, without members.
  float distance = 0;
  glm::mat4x3 instance{1};
  PatchBlock block;
};

/// Keeps its lists between frames, so that a steady frame allocates nothing.
class Batcher {
 public:
  void clear() { items_.clear(); }
  void add(const DrawItem& item) { items_.push_back(item); }

  /// Fills the plan's batches, instances and blocks. The order depends on distance and on the
  /// order of adding, never on an address, so that coplanar faces always come out the same.
  void write_to(FramePlan& plan);

 private:
  /// Items that are adjacent in `order_`.
  struct Group {
    Run items;
    uint32_t nearest;
  };

  std::vector<DrawItem> items_;
  std::vector<uint32_t> order_;
  std::vector<Group> groups_;
};

}  // namespace lightwalk
