// The scene graph: a tree of named nodes, each with a transform and any number of parts.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/column.hpp"
#include "engine/scene/transform.hpp"

namespace lightwalk {

/// A value: copies are cheap and independent. A part is any default-constructible type, and a
/// node has at most one of each type.
class Tree {
 public:
  /// The unnamed node above all others. Parts that belong to the whole world sit on it.
  static constexpr NodeId root{0};

  Tree();

  /// Adds a last child. Throws if a sibling has the name, or a limit is reached.
  NodeId add(NodeId parent, const std::string& name = "", const Transform& transform = {});

  /// Removes a node and everything below it. Their ids refer to nothing from then on.
  void remove(NodeId id);

  /// Makes a node the last child of another and keeps its local transform. Throws, changing
  /// nothing, if that would make a loop, repeat a name or pass the depth limit.
  void reparent(NodeId id, NodeId parent);

  /// Gives a node another name, or none. Throws, changing nothing, if it cannot have that one.
  void rename(NodeId id, const std::string& name);

  bool contains(NodeId id) const { return links_.find(id) != nullptr; }
  const std::string& name(NodeId id) const;
  NodeId parent(NodeId id) const { return links(id).parent; }
  NodeId first_child(NodeId id) const { return links(id).first_child; }
  NodeId next_sibling(NodeId id) const { return links(id).next_sibling; }

  /// The child with that name, or none.
  NodeId child(NodeId parent, std::string_view name) const;

  /// Whether `a` comes before `b` in file order: a parent, then its children. It takes time in
  /// proportion to their depth.
  bool comes_before(NodeId a, NodeId b) const;

  /// The number of nodes, without the root.
  size_t size() const { return size_; }

  /// More than any node's slot: the size for an array indexed by slot.
  uint32_t slot_count() const { return slot_count_; }

  /// Changes whenever a node is added, removed, renamed or reparented.
  Stamp structure_stamp() const { return links_.stamp(); }

  /// Calls `changed(id)` for the nodes that were added or removed since a watch last looked, and
  /// for those that may have another parent, first child or next sibling.
  template <class Changed>
  void for_each_relinked(ColumnWatch& watch, Changed changed) const {
    watch.for_each_change(links_, changed);
  }

  const Transform& transform(NodeId id) const {
    const auto* found = find<Transform>(id);
    if (!found) refuse_missing_node();
    return *found;
  }

  /// A node's part, or null. Valid until a part of that type is next written.
  template <class Part>
  const Part* find(NodeId id) const {
    return column<Part>().find(id);
  }

  /// A node's part for writing, added if it had none. Call it anew for each change, so that
  /// caches notice.
  template <class Part>
  Part& edit(NodeId id) {
    require(id);
    return edit_column<Part>().edit(id);
  }

  /// Gives a node a part, replacing any of the same type.
  template <class Part>
  void set(NodeId id, Part part) {
    edit<Part>(id) = std::move(part);
  }

  /// Takes a part off a node, if it has one.
  template <class Part>
  void erase(NodeId id) {
    static_assert(!std::is_same_v<Part, Transform>, "every node keeps its transform");
    edit_column<Part>().erase(id);
  }

  /// Every part of one type. A loop over many nodes fetches this once.
  template <class Part>
  const Column<Part>& column() const {
    static const Column<Part> empty;
    const size_t index = index_of<Part>();
    const AnyColumn* found = index < parts_.size() ? parts_[index].values.get() : nullptr;
    return found ? static_cast<const Column<Part>&>(*found) : empty;
  }

  /// The same for writing. The caller makes sure that its ids are in the tree.
  template <class Part>
  Column<Part>& edit_column() {
    const size_t index = index_of<Part>();
    if (index >= parts_.size()) parts_.resize(index + 1);
    if (!parts_[index].values) parts_[index] = PartColumn(std::type_identity<Column<Part>>());
    return static_cast<Column<Part>&>(*parts_[index].values);
  }

 private:
  struct Links {
    NodeId parent, first_child, last_child, previous_sibling, next_sibling;
    uint64_t serial = 0;  ///< Greater than that of any earlier sibling.
    std::string name;
  };

  /// A column of some type that is copied with its owner, into the room of an earlier copy.
  struct PartColumn {
    PartColumn() = default;
    template <class Typed>
    explicit PartColumn(std::type_identity<Typed> /*tag*/)
        : values(std::make_unique<Typed>()), assign([](AnyColumn& to, const AnyColumn& from) {
            static_cast<Typed&>(to) = static_cast<const Typed&>(from);
          }) {}
    PartColumn(const PartColumn& other)
        : values(other.values ? other.values->clone() : nullptr), assign(other.assign) {}
    PartColumn(PartColumn&&) = default;
    PartColumn& operator=(PartColumn&&) = default;
    PartColumn& operator=(const PartColumn& other) {
      if (!values || !other.values) return *this = PartColumn(other);
      if (this != &other) assign(*values, *other.values);
      return *this;
    }

    std::unique_ptr<AnyColumn> values;
    void (*assign)(AnyColumn& to, const AnyColumn& from) = nullptr;
  };

  struct NameIndex;

  /// Numbers the part types as the program first uses them.
  template <class Part>
  static size_t index_of() {
    static const size_t index = next_part_index();
    return index;
  }
  static size_t next_part_index();

  [[noreturn]] static void refuse_missing_node();
  void require(NodeId id) const {
    if (!contains(id)) refuse_missing_node();
  }
  const Links& links(NodeId id) const {
    require(id);
    return *links_.find(id);
  }
  NameIndex& own_names();
  void require_room(NodeId parent, const std::string& name, int levels) const;
  void attach(NodeId id, NodeId parent);
  void detach(NodeId id);

  Column<Links> links_;
  std::vector<PartColumn> parts_;
  std::shared_ptr<NameIndex> names_;
  uint32_t slot_count_ = 1;
  size_t size_ = 0;
};

}  // namespace lightwalk
