// One kind of value for many nodes, cheap to copy and cheap to watch for changes.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <memory>
#include <span>
#include <vector>

#include "engine/core/ids.hpp"

namespace lightwalk {

/// Names one write. Equal stamps mean equal content, even between different worlds.
using Stamp = uint64_t;

/// A stamp that was never given out before. 0 stands for "holds nothing".
inline Stamp fresh_stamp() {
  // Each thread draws a block at a time, since an atomic step would double the cost of a write.
  constexpr Stamp block = 4096;
  static std::atomic<Stamp> next_block = block;
  thread_local Stamp next = 0;
  if (next % block == 0) next = next_block.fetch_add(block, std::memory_order_relaxed);
  return next++;
}

constexpr uint32_t slots_per_page = 64;

/// The last write to each slot of a page.
using SlotStamps = std::array<Stamp, slots_per_page>;

/// Calls `visit(id)` for each slot of a page whose bit is set.
template <class Visit>
void for_each_slot(uint32_t page, uint64_t slots, Visit&& visit) {
  for (; slots != 0; slots &= slots - 1) {
    visit(NodeId{page * slots_per_page + uint32_t(std::countr_zero(slots))});
  }
}

/// What can be done to a column without knowing its type.
class AnyColumn {
 public:
  virtual ~AnyColumn() = default;
  virtual std::unique_ptr<AnyColumn> clone() const = 0;
  /// Removes a node's value, if it has one.
  virtual void erase(NodeId id) = 0;
};

/// At most one `T` for each node. Copies share their pages until one of them writes.
template <class T>
class Column final : public AnyColumn {
 public:
  /// A node's value, or null. Valid until this column is next written.
  const T* find(NodeId id) const {
    const Page* page = page_of(id);
    return page && (page->used & bit(id)) ? &page->values[id.slot % slots_per_page] : nullptr;
  }

  /// Asks early for the memory of a node's value. Unless it is inlined at once, g++ drops it.
  [[gnu::always_inline]] void fetch(NodeId id) const {
    const Page* page = page_of(id);
    if (!page) return;
    __builtin_prefetch(&page->used);
    __builtin_prefetch(&page->stamps[id.slot % slots_per_page]);
    __builtin_prefetch(&page->values[id.slot % slots_per_page]);
  }

  /// A node's value for writing, a default one if it had none. Call it anew for each change.
  T& edit(NodeId id) {
    // Writes that follow each other in one page tend to go on in the next, which lies elsewhere.
    const size_t index = id.slot / slots_per_page;
    if (index < pages_.size() && pages_[index].stamp == stamp_) fetch({id.slot + slots_per_page});
    Page& page = own_page(id);
    page.used |= bit(id);
    page.stamps[id.slot % slots_per_page] = stamp_;
    return page.values[id.slot % slots_per_page];
  }

  /// Readies values that exist for `claimed`, until the column is next written, copied or watched.
  void claim(std::span<const NodeId> ids) {
    uint32_t owned = UINT32_MAX;
    for (const NodeId id : ids) {
      if (id.slot / slots_per_page != owned) own_page(id);
      owned = id.slot / slots_per_page;
    }
  }

  /// A claimed value for writing. Several threads may call it at once, each for its own nodes.
  T& claimed(NodeId id) {
    const SharedPage& shared = pages_[id.slot / slots_per_page];
    shared.page->stamps[id.slot % slots_per_page] = shared.stamp;
    return shared.page->values[id.slot % slots_per_page];
  }

  void erase(NodeId id) override {
    if (!find(id)) return;
    Page& page = own_page(id);
    page.used &= ~bit(id);
    page.stamps[id.slot % slots_per_page] = 0;
    page.values[id.slot % slots_per_page] = T{};
    if (page.used == 0) pages_[id.slot / slots_per_page] = {};
  }

  /// Calls `visit(id, value)` in slot order, which a save does not keep: no result may depend on
  /// it. `visit` must not write to this column.
  template <class Visit>
  void for_each(Visit visit) const {
    for (uint32_t index = 0; index < pages_.size(); ++index) {
      const Page* page = pages_[index].page.get();
      for_each_slot(index, page ? page->used : 0,
                    [&](NodeId id) { visit(id, page->values[id.slot % slots_per_page]); });
    }
  }

  /// Changes with every write.
  Stamp stamp() const { return stamp_; }

  std::unique_ptr<AnyColumn> clone() const override { return std::make_unique<Column>(*this); }

 private:
  friend class ColumnWatch;

  struct Page {
    uint64_t used = 0;
    SlotStamps stamps{};
    std::array<T, slots_per_page> values{};
  };
  struct SharedPage {
    std::shared_ptr<Page> page;
    Stamp stamp = 0;
  };

  static uint64_t bit(NodeId id) { return uint64_t{1} << (id.slot % slots_per_page); }

  const Page* page_of(NodeId id) const {
    const size_t index = id.slot / slots_per_page;
    return index < pages_.size() ? pages_[index].page.get() : nullptr;
  }

  Page& own_page(NodeId id) {
    const size_t index = id.slot / slots_per_page;
    if (index >= pages_.size() || pages_[index].page.use_count() != 1) make_page(index);
    stamp_ = pages_[index].stamp = fresh_stamp();
    return *pages_[index].page;
  }

  [[gnu::noinline]] void make_page(size_t index) {
    if (index >= pages_.size()) pages_.resize(index + 1);
    std::shared_ptr<Page>& page = pages_[index].page;
    page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
  }

  std::vector<SharedPage> pages_;
  Stamp stamp_ = 0;
};

/// Lets a cache find what changed in a column since it last looked, even if it is now shown an
/// older copy or another world's.
class ColumnWatch {
 public:
  /// The values of one page that were added, written or removed.
  struct Change {
    uint32_t page;
    const SlotStamps* stamps;
    uint64_t slots = 0;  ///< One bit for each.
  };

  /// What has changed, in slot order. Valid until the next look.
  template <class T>
  std::span<const Change> look_at(const Column<T>& column) {
    if (column.stamp_ == column_stamp_) return {};
    column_stamp_ = column.stamp_;
    page_stamps_.resize(std::max(page_stamps_.size(), column.pages_.size()));
    slot_stamps_.resize(page_stamps_.size());
    changes_.clear();
    for (uint32_t index = 0; index < page_stamps_.size(); ++index) {
      const Stamp stamp = index < column.pages_.size() ? column.pages_[index].stamp : 0;
      if (stamp == page_stamps_[index]) continue;
      page_stamps_[index] = stamp;
      changes_.push_back({index, stamp != 0 ? &column.pages_[index].page->stamps : &no_stamps});
    }
    compare_pages();
    return changes_;
  }

  /// Calls `changed(id)`, in slot order, for each value that was added, written or removed.
  template <class T, class Changed>
  void for_each_change(const Column<T>& column, Changed changed) {
    for (const Change& change : look_at(column)) for_each_slot(change.page, change.slots, changed);
  }

  /// Leaves a claimed value that the cache has taken in already out of the next look, which must be
  /// at this column. Several threads may call it at once, each for its own nodes.
  template <class T>
  void excuse(const Column<T>& column, NodeId id) {
    const size_t index = id.slot / slots_per_page;
    slot_stamps_[index][id.slot % slots_per_page] = column.pages_[index].stamp;
  }

 private:
  static constexpr SlotStamps no_stamps{};

  void compare_pages();

  Stamp column_stamp_ = 0;
  std::vector<Stamp> page_stamps_;
  std::vector<SlotStamps> slot_stamps_;
  std::vector<Change> changes_;
};

}  // namespace lightwalk
