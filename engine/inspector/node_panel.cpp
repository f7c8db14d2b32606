// Lists the registered parts that a node has, and offers those that it lacks.
#include "engine/inspector/node_panel.hpp"

#include <algorithm>

#include "engine/inspector/widgets.hpp"
#include "engine/inspector/workbench.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

/// Whether it is open. If `stays` is given, a cross on it clears that.
bool heading(const std::string& title, bool* stays = nullptr) {
  ImGui::PushID(title.c_str());
  const bool open = ImGui::CollapsingHeader("", stays, ImGuiTreeNodeFlags_DefaultOpen);
  ImGui::PopID();
  ImGui::SameLine(2 * em());
  text(title);
  return open;
}

/// `prefix` is the path of the part's owner, with its dot.
void edit_part(const Editing& editing, const std::string& prefix, const PartKey& key,
               const void* part) {
  const std::string name(key.field.name);
  if (key.field.type->kind != Kind::record)
    return edit_field(editing, prefix + name, key.field, key.field.in(part));
  bool stays = true;
  if (heading(name, editing.bench ? &stays : nullptr))
    edit_record(editing, prefix + name, *key.field.type, part);
  if (!stays)
    editing.bench->edits.push_back({"remove " + name, {{.set = {{prefix + name, "false"}}}}});
}

void offer_parts(const Editing& editing, const std::string& prefix,
                 std::vector<const PartKey*> keys) {
  std::ranges::sort(keys, {}, [](const PartKey* it) { return it->field.name; });
  ImGui::SetNextItemWidth(-1);
  if (!editing.bench || !ImGui::BeginCombo("##parts", "Add a part", ImGuiComboFlags_HeightLarge))
    return;
  for (const PartKey* key : keys) {
    const std::string name(key->field.name);
    const bool is_chosen = ImGui::Selectable(name.c_str());
    explain_item(key->field.help);
    if (!is_chosen) continue;
    const std::string value = starting_value(key->field, *key->field.type);
    editing.bench->edits.push_back({"add " + name, {{.set = {{prefix + name, value}}}}});
  }
  ImGui::EndCombo();
}

void edit_place_in_tree(const World& world, Workbench& bench, NodeId id) {
  const Tree& tree = world.nodes;
  label_row("name", "Lights, switches and rules that name it follow a change");
  if (const auto name = enter_text(tree.name(id), "none")) {
    bench.edits.push_back({"rename " + label_for(tree, {&id, 1}),
                           {{.verb = Verb::rename, .node = path_of(tree, id), .to = *name}}});
  }
  label_row("parent", "It stays where it is in the world. Dragging it in the tree does the same.");
  if (const auto parent = choose_node(tree, tree.parent(id), "(the world)"))
    bench.edits.push_back(reparenting(world, {&id, 1}, *parent ? *parent : Tree::root));
  label_row("order",
            "Its place among its siblings. Lights without a key are numbered in this order.");
  const auto reorder = [&](const char* title, float places, bool has_room) {
    ImGui::BeginDisabled(!has_room);
    if (ImGui::Button(title)) {
      bench.edits.push_back(
          {"reorder " + label_for(tree, {&id, 1}),
           {{.verb = Verb::reorder, .node = path_of(tree, id), .amount = places}}});
    }
    ImGui::EndDisabled();
  };
  reorder("Up", -1, tree.first_child(tree.parent(id)) != id);
  ImGui::SameLine();
  reorder("Down", 1, bool(tree.next_sibling(id)));
}

void choose_material(const Editing& editing, NodeId id, const std::string& path) {
  const World& world = editing.world;
  const Material* named = named_material(world, id);
  label_row("material", "Nodes that name one material change together; New gives it its own");
  ImGui::SetNextItemWidth(-3.2f * em());
  ImGui::PushID("material");
  const auto picked = choose(
      named ? named->name : "(none)", [&] { return world.materials.size(); },
      [&](size_t i) { return world.materials[i].name; });
  ImGui::PopID();
  if (picked) editing.set(path, lightwalk::quoted(world.materials[*picked].name));
  ImGui::SameLine();
  if (ImGui::Button("New", {-1, 0})) editing.bench->edits.push_back(making_material(world, id));
}

void edit_material(const Editing& editing, const Material& material) {
  bool stays = true;
  const bool is_open = heading("material " + material.name, editing.bench ? &stays : nullptr);
  if (!stays) editing.bench->edits.push_back(deleting(material));
  if (!is_open) return;
  ImGui::PushID("material's name");
  if (editing.bench) label_row("name");
  if (const auto name = editing.bench ? enter_text(material.name) : std::nullopt) {
    editing.bench->edits.push_back(
        {"rename " + material.name,
         {{.verb = Verb::rename_material, .node = material.name, .to = *name}}});
  }
  ImGui::PopID();
  edit_record(editing, "materials." + material.name, Material::fields(), &material);
}

}  // namespace

void edit_node(const Editing& editing, NodeId id) {
  const World& world = editing.world;
  const std::string prefix = fmt::format("nodes.{}.", path_of(world.nodes, id));
  ImGui::PushID(int(id.slot));
  if (editing.bench) edit_place_in_tree(world, *editing.bench, id);
  std::vector<const PartKey*> lacking;
  for (const PartKey& key : editing.parts.node_keys()) {
    const Kind kind = key.field.type->kind;
    if (kind == Kind::material && editing.bench && shape_count(world.nodes, id) > 0) {
      choose_material(editing, id, prefix + std::string(key.field.name));
    } else if (const void* part = key.find(world.nodes, id)) {
      edit_part(editing, prefix, key, part);
    } else if (key.erase && kind != Kind::material) {
      lacking.push_back(&key);
    }
  }
  if (const Material* material = named_material(world, id)) edit_material(editing, *material);
  offer_parts(editing, prefix, lacking);
  ImGui::PopID();
}

void edit_world_parts(const Editing& editing, std::span<const std::string_view> shown_elsewhere) {
  std::vector<const PartKey*> present, lacking;
  for (const PartKey& key : editing.parts.world_keys()) {
    if (std::ranges::count(shown_elsewhere, key.field.name) > 0) continue;
    (key.find(editing.world.nodes, Tree::root) ? present : lacking).push_back(&key);
  }
  offer_parts(editing, "", lacking);
  std::ranges::reverse(present);  // A program's own, such as a lesson, were registered last.
  for (const PartKey* key : present)
    edit_part(editing, "", *key, key->find(editing.world.nodes, Tree::root));
}

}  // namespace lightwalk
