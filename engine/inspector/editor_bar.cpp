// The editor's buttons, along the bottom of the picture.
#include <fmt/core.h>

#include <algorithm>

#include "engine/inspector/editor.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr vec3 chosen_color{0.62f, 0.42f, 0.1f};

/// Goes on in the same row, after a gap in text heights, if something that wide still fits.
void continue_row(float width, float gap = 0.2f) {
  const float right = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
  if (ImGui::GetItemRectMax().x + gap * em() + width <= right) ImGui::SameLine(0, gap * em());
}

struct BarButton {
  const char* title;
  std::string help;
  bool is_enabled = true;
  bool is_chosen = false;
  std::optional<float> gap = 0.2f;  ///< Without one it starts a row.
};

bool is_pressed(const BarButton& button) {
  if (button.gap) continue_row(ImGui::CalcTextSize(button.title).x + 0.6f * em(), *button.gap);
  for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
    ImGui::PushStyleColor(part, button.is_chosen ? packed(chosen_color) : ImGui::GetColorU32(part));
  ImGui::BeginDisabled(!button.is_enabled);
  const bool is_clicked = ImGui::Button(button.title);
  ImGui::EndDisabled();
  ImGui::PopStyleColor(2);
  explain_item(button.help);
  return is_clicked;
}

void tick_box(const char* title, bool& value, std::string_view help) {
  continue_row(ImGui::CalcTextSize(title).x + 1.6f * em(), 0.8f);
  ImGui::Checkbox(title, &value);
  explain_item(help);
}

}  // namespace

void Editor::draw_bar(const Sight& sight) {
  const Panel panel("editor", sight.view.size,
                    {.anchor = {0.5f, 1},
                     .offset = {0, -0.3f},
                     .width = std::min(float(sight.view.size.x) / em() - 0.6f, 48.0f),
                     .opacity = 0.92f,
                     .takes_input = true});
  draw_add_menu(sight.world);
  draw_tools(sight.world.nodes);
  draw_commands();
  has_brush() ? draw_brush_row() : draw_node_row(sight);
}

void Editor::draw_add_menu(const World& world) {
  const vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
  if (is_pressed({.title = "Add…", .gap = {}})) ImGui::OpenPopup("add");
  ImGui::SetNextWindowPos(to_imgui(corner - vec2(0, 0.6f * em())), ImGuiCond_Always, {0, 1});
  if (!ImGui::BeginPopup("add")) return;
  constexpr const char* titles[] = {"Sphere", "Cube",      "Plane", "Point light", "Spot light",
                                    "Sun",    "Landscape", "Water", "Empty group"};
  for (size_t i = 0; i < std::size(titles); ++i) {
    if (Thing(i) == Thing::point_light || Thing(i) == Thing::landscape) ImGui::Separator();
    if (ImGui::Selectable(titles[i])) ask(adding(world, Thing(i), site_ahead(world, simulation_)));
  }
  ImGui::Separator();
  if (ImGui::Selectable("Model from a file…")) bench.chooser.open(FileUse::model);
  if (ImGui::Selectable("Heightmap from a file…")) bench.chooser.open(FileUse::heightmap);
  ImGui::Separator();
  if (ImGui::Selectable("Bookmark of this view")) ask(bookmarking(world));
  ImGui::EndPopup();
}

void Editor::draw_tools(const Tree& tree) {
  constexpr std::pair<const char*, const char*> tools[] = {
      {"Move", "Drag an arrow, the middle, or the shape itself"},
      {"Turn", "Drag a ring"},
      {"Scale", "Drag a square, or the middle to scale evenly"},
      {"Raise", "Brush the terrain up"},
      {"Lower", "Brush the terrain down"},
      {"Smooth", "Brush bumps away"},
      {"Flatten", "Brush the terrain to the height at which the stroke began"}};
  const bool has_terrain = !nodes_with<Terrain>(tree).empty();
  if (!has_terrain && has_brush()) tool_ = Tool::move;
  for (size_t i = 0; i < std::size(tools); ++i) {
    const Tool tool = Tool(i);
    if (is_pressed({tools[i].first, fmt::format("{}  ({})", tools[i].second, i + 1),
                    has_terrain || tool < Tool::raise, tool == tool_,
                    tool == Tool::move || tool == Tool::raise ? 0.8f : 0.2f}))
      tool_ = tool;
  }
}

void Editor::draw_commands() {
  // The five stay together, in a row of their own if need be.
  continue_row(ImGui::CalcTextSize("UndoRedoSaveas…Play").x + 5.2f * em(), 0.8f);
  if (is_pressed({"Undo", status.undo + "  (control+z)", !status.undo.empty(), false, {}}))
    command(EditorCommand::undo);
  if (is_pressed({"Redo", status.redo + "  (control+y)", !status.redo.empty()}))
    command(EditorCommand::redo);
  const char* saving = "A world that was written by hand is saved to a new file  (control+s)";
  if (is_pressed({"Save", saving, true, status.has_unsaved_edits, 0.8f}))
    command(EditorCommand::save);
  if (is_pressed({"as…", "Save under another name"}))
    bench.chooser.open(FileUse::save, "", status.new_name);
  if (is_pressed({"Play", "Leave the editor, and let time run  (f10)", true, false, 0.8f}))
    command(EditorCommand::open_or_close);
}

void Editor::draw_node_row(const Sight& sight) {
  if (sight.nodes.empty()) {
    ImGui::AlignTextToFramePadding();
    return paragraph(
        "Click to select, drag to look around, and fly with the walking keys or the wheel.",
        ink::dim);
  }
  const auto keyed = [&](const char* key, const BarButton& button) {
    if (is_pressed(button)) keys_.emplace_back(key);
  };
  keyed("control+d", {.title = "Duplicate", .help = "With all below it  (control+d)", .gap = {}});
  keyed("delete", {"Delete", "With all below it  (delete)"});
  keyed("g", {"Drop", "Onto the ground, or the shape below it  (g)"});
  keyed("f", {"Find", "Bring the camera to it  (f)"});
  const NodeId first = sight.nodes.front();
  if (sight.world.nodes.find<Light>(first) &&
      is_pressed(
          {"Shine from here", "Put the light at the camera, pointing the way that it looks"}))
    keys_.emplace_back("from here");
  tick_box("Own axes", own_axes_, "Move and turn along the node's axes, and not the world's");
  tick_box("Snap", snaps_, "Keep to round lengths, angles and factors; so does holding control");
}

void Editor::draw_brush_row() {
  constexpr float widest_brush = 100;
  brush_cells_ = std::clamp(brush_cells_, 1.0f, widest_brush);
  ImGui::SetNextItemWidth(12 * em());
  ImGui::SliderFloat("##radius", &brush_cells_, 1, widest_brush, "radius: %.0f cells",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  explain_item("[ and ] change it too");
  continue_row(12 * em());
  ImGui::SetNextItemWidth(12 * em());
  ImGui::SliderFloat("##strength", &brush_strength_, 0.05f, 1, "strength: %.2f",
                     ImGuiSliderFlags_AlwaysClamp);
  continue_row(18 * em(), 0.8f);
  text("Hold to brush. Right-drag looks around.", ink::dim);
}

}  // namespace lightwalk
