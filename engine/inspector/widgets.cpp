// Lists and text fields on Dear ImGui, which never sees a user's text as a label.
#include "engine/inspector/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <map>

#include "engine/scene/traversal.hpp"

namespace lightwalk {

std::optional<size_t> choose(std::string_view chosen, const std::function<size_t()>& count,
                             const std::function<std::string(size_t)>& name_of) {
  std::optional<size_t> picked;
  if (!ImGui::BeginCombo("##choice", std::string(chosen).c_str(), ImGuiComboFlags_HeightLarge))
    return picked;
  ImGuiListClipper rows;
  for (rows.Begin(int(count())); rows.Step();) {
    for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
      const std::string name = name_of(i);
      if (ImGui::Selectable(fmt::format("##{}", i).c_str(), name == chosen)) picked = i;
      caption_item(name);
    }
  }
  ImGui::EndCombo();
  return picked;
}

std::optional<NodeId> choose_node(const Tree& tree, NodeId chosen, const std::string& nothing) {
  std::vector<NodeId> nodes{NodeId{}};
  const auto name_of = [&](NodeId id) {
    return tree.contains(id) && id != Tree::root ? path_of(tree, id) : nothing;
  };
  const auto list = [&] {
    for_each_below(tree, Tree::root, [&](NodeId id) { nodes.push_back(id); });
    return nodes.size();
  };
  const auto picked = choose(name_of(chosen), list, [&](size_t i) { return name_of(nodes[i]); });
  return picked ? std::optional(nodes[*picked]) : std::nullopt;
}

std::optional<std::string> enter_text(std::string words, const char* hint) {
  // By the time that ImGui says a field was left, it may hold the text of the next one.
  static std::map<ImGuiID, std::string> drafts;
  const ImGuiID id = ImGui::GetID("##text");
  const std::string before = words;
  ImGui::InputTextWithHint("##text", hint, &words);
  if (ImGui::IsItemActive()) drafts[id] = words;
  if (!ImGui::IsItemDeactivated()) return std::nullopt;
  const auto draft = drafts.extract(id);
  if (words == before && draft) words = draft.mapped();
  if (words == before || ImGui::IsKeyPressed(ImGuiKey_Escape)) return std::nullopt;
  return words;
}

void label_row(std::string_view name, std::string_view help) {
  constexpr float label_width = 8;
  ImGui::AlignTextToFramePadding();
  text(name, ink::dim);
  explain_item(help);
  ImGui::SameLine(
      std::max(label_width * em(), ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + em() / 2));
  ImGui::SetNextItemWidth(-1);
}

}  // namespace lightwalk
