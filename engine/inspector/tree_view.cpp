// Flattens the open part of the tree, and draws the rows that are in view.
#include "engine/inspector/tree_view.hpp"

#include <algorithm>

#include "engine/editor/posing.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/inspector/workbench.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

constexpr size_t small_tree = 80;

/// An unnamed node goes by its first part, such as "sphere".
std::string title_of(const Editing& editing, NodeId id) {
  const Tree& tree = editing.world.nodes;
  if (!tree.name(id).empty()) return tree.name(id);
  for (const PartKey& key : editing.parts.node_keys()) {
    const bool is_whole_part = key.erase && key.field.type->kind == Kind::record;
    if (is_whole_part && key.find(tree, id)) return fmt::format("({})", key.field.name);
  }
  return "(group)";
}

const std::vector<NodeId>& selection_of(const Editing& editing) {
  return editing.bench ? editing.bench->selection : editing.world.selection;
}

/// Lets the last item be dragged, and take what is dropped on it as its children.
void allow_reparenting(const Editing& editing, NodeId id) {
  Workbench& bench = *editing.bench;
  const Tree& tree = editing.world.nodes;
  if (ImGui::BeginDragDropSource()) {
    if (std::ranges::count(bench.selection, id) == 0) bench.select(id, false);
    ImGui::SetDragDropPayload("nodes", nullptr, 0);
    text(fmt::format("Drop {} on a new parent", label_for(tree, bench.selection)));
    ImGui::EndDragDropSource();
  }
  const auto holds = [&](NodeId moved) { return is_within(tree, id, moved); };
  if (std::ranges::any_of(bench.selection, holds) || !ImGui::BeginDragDropTarget()) return;
  if (ImGui::AcceptDragDropPayload("nodes"))
    bench.edits.push_back(reparenting(editing.world, topmost(tree, bench.selection), id));
  ImGui::EndDragDropTarget();
}

}  // namespace

void TreeView::draw(const Editing& editing, int rows) {
  const Tree& tree = editing.world.nodes;
  const NodeId selected = first_selected(editing);
  const bool is_newly_selected = selected && selected != revealed_;
  revealed_ = selected;
  if (is_newly_selected) reveal(tree, selected);
  if (listed_ != tree.structure_stamp()) {
    listed_ = tree.structure_stamp();
    rows_.clear();
    list_rows(tree, Tree::root, 0);
  }

  const float row_height = ImGui::GetTextLineHeightWithSpacing();
  ImGui::BeginChild("tree", {0, float(std::clamp(int(rows_.size()), 1, rows)) * row_height});
  if (is_newly_selected) {
    const float top =
        float(std::ranges::find(rows_, selected, &Row::node) - rows_.begin()) * row_height;
    const float below_view = top - ImGui::GetScrollY() - float(rows - 1) * row_height;
    if (top < ImGui::GetScrollY() || below_view > 0) ImGui::SetScrollY(top - 2 * row_height);
  }
  ImGuiListClipper in_view;
  for (in_view.Begin(int(rows_.size()), row_height); in_view.Step();) {
    for (int i = in_view.DisplayStart; i < in_view.DisplayEnd; ++i) draw_row(editing, rows_[i]);
  }
  ImGui::EndChild();
}

bool TreeView::is_open(const Tree& tree, NodeId id) const {
  return toggled_.contains(id) != (tree.size() <= small_tree);
}

void TreeView::list_rows(const Tree& tree, NodeId parent, int depth) {
  for (NodeId id = tree.first_child(parent); id; id = tree.next_sibling(id)) {
    rows_.push_back({id, depth});
    if (is_open(tree, id)) list_rows(tree, id, depth + 1);
  }
}

void TreeView::reveal(const Tree& tree, NodeId id) {
  for (NodeId above = tree.parent(id); above != Tree::root; above = tree.parent(above)) {
    if (!is_open(tree, above)) toggle(above);
  }
}

void TreeView::toggle(NodeId id) {
  if (toggled_.erase(id) == 0) toggled_.insert(id);
  listed_ = 0;
}

void TreeView::draw_row(const Editing& editing, const Row& row) {
  const World& world = editing.world;
  const bool has_children = bool(world.nodes.first_child(row.node));
  const bool is_selected = std::ranges::count(selection_of(editing), row.node) > 0;
  ImGui::PushID(int(row.node.slot));
  ImGui::SetCursorPosX(float(std::min(row.depth, 12)) * 0.7f * em());
  ImGui::SetNextItemOpen(is_open(world.nodes, row.node));
  ImGui::TreeNodeEx("", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_OpenOnArrow |
                            ImGuiTreeNodeFlags_SpanAvailWidth |
                            (has_children ? 0 : ImGuiTreeNodeFlags_Leaf) |
                            (is_selected ? ImGuiTreeNodeFlags_Selected : 0));
  if (ImGui::IsItemToggledOpen()) {
    toggle(row.node);
  } else if (ImGui::IsItemClicked()) {
    // A press on one of several may be the start of dragging them all.
    const bool may_drag_all = editing.bench && is_selected && !ImGui::GetIO().KeyShift &&
                              !ImGui::GetIO().KeyCtrl &&
                              !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (!may_drag_all) select(editing, row.node);
    pressed_ = may_drag_all ? row.node : NodeId{};
  } else if (editing.bench && pressed_ == row.node && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    pressed_ = {};
    const ImVec2 dragged = ImGui::GetMouseDragDelta();
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && dragged.x == 0 && dragged.y == 0)
      editing.bench->select(row.node, false);
  }
  if (editing.bench) allow_reparenting(editing, row.node);
  ImGui::SameLine(0, 0);
  text(title_of(editing, row.node));

  const vec3 place = origin_of(world.nodes, row.node);
  const std::string numbers = fmt::format("{:.1f} {:.1f} {:.1f}", place.x, place.y, place.z);
  const float start =
      ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(numbers.c_str()).x - em() / 4;
  if (start > ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + em() / 2) {
    ImGui::SameLine(start);
    text(numbers, ink::dim);
  }
  ImGui::PopID();
}

void select(const Editing& editing, NodeId id) {
  if (editing.bench)
    return editing.bench->select(id, ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl);
  editing.set("selection", '[' + lightwalk::quoted(path_of(editing.world.nodes, id)) + ']');
}

NodeId first_selected(const Editing& editing) {
  const std::vector<NodeId>& all = selection_of(editing);
  const auto found =
      std::ranges::find_if(all, [&](NodeId id) { return editing.world.nodes.contains(id); });
  return found == all.end() ? NodeId{} : *found;
}

}  // namespace lightwalk
