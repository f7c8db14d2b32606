// The inspector's tabs.
#include "engine/inspector/inspector.hpp"

#include <algorithm>
#include <utility>

#include "engine/inspector/node_panel.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/inspector/widgets.hpp"
#include "engine/inspector/workbench.hpp"
#include "engine/platform/overlay.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/split.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

template <class Content>
void tab(const char* title, Content content, bool comes_forward = false) {
  if (!ImGui::BeginTabItem(title, nullptr, comes_forward ? ImGuiTabItemFlags_SetSelected : 0))
    return;
  ImGui::BeginChild(title);
  content();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

bool section(const char* title) {
  return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

void draw_world(const Editing& editing) {
  const World& world = editing.world;
  constexpr std::string_view shown_elsewhere[] = {"view",  "guides", "mistakes",
                                                  "split", "player", "keyboard"};
  if (editing.bench) edit_world_parts(editing, shown_elsewhere);
  if (section("Camera")) edit_record(editing, "camera", Camera::fields(), &world.camera);
  if (section("World")) {
    for (const Field& field : World::fields().fields) {
      if (field.name != "camera")
        edit_field(editing, std::string(field.name), field, field.in(&world));
    }
  }
  if (world.materials.empty() || !section("Materials")) return;
  for (const Material& material : world.materials) {
    edit_field(editing, "materials." + material.name,
               {.name = material.name, .type = &Material::fields()}, &material);
  }
  if (!editing.bench) return;
  ImGui::SetNextItemWidth(-1);
  const auto picked = choose(
      "Delete a material", [&] { return world.materials.size(); },
      [&](size_t i) { return world.materials[i].name; });
  if (picked) editing.bench->edits.push_back(deleting(world.materials[*picked]));
}

void draw_view(const Editing& editing) {
  if (section("Lighting"))
    edit_record(editing, "lighting", LightingSwitches::fields(), &editing.world.lighting);
  if (section("Modes")) edit_world_part(editing, "view");
  if (section("Guides")) edit_world_part(editing, "guides");
  if (section("Mistakes")) edit_world_part(editing, "mistakes");
}

void draw_split(const Editing& editing) {
  const auto preset = [&](const char* title, const std::string& path, const char* left,
                          const char* right) {
    if (!ImGui::Button(title, {-1, 0})) return;
    const std::string key = lightwalk::quoted(path);
    editing.set("split", "false");
    editing.set("split",
                fmt::format("{{left: {{{0}: {1}}}, right: {{{0}: {2}}}}}", key, left, right));
  };
  preset("Gouraud and Phong", "view.shading", "gouraud", "phong");
  preset("Mirror and half vector", "lighting.half_vector", "false", "true");
  preset("Right and wrong normals", "mistakes.model_matrix_normals", "false", "true");
  preset("Solid and wireframe", "view.wireframe", "false", "true");
  const Tree& tree = editing.world.nodes;
  if (const NodeId id = first_selected(editing)) {
    const std::string node = "nodes." + path_of(tree, id);
    if (tree.find<Cube>(id))
      preset("The selected cube at levels 0 and 5", node + ".cube.level", "0", "5");
    if (tree.find<Sphere>(id))
      preset("The selected sphere at details 1 and 5", node + ".sphere.detail", "1", "5");
  }
  ImGui::BeginDisabled(!tree.find<Split>(Tree::root));
  if (ImGui::Button("No split", {-1, 0})) editing.set("split", "false");
  ImGui::EndDisabled();
  edit_world_part(editing, "split");
}

void draw_shader(const Editing& editing, const Renderer& renderer) {
  paragraph(
      "The active attributes and uniforms of the shader that drew the selected node. Save a "
      "file in the shaders folder, and it reloads.",
      ink::dim);
  const auto rows =
      int(ImGui::GetContentRegionAvail().y / (em() + 2 * ImGui::GetStyle().CellPadding.y)) - 1;
  list_variables(renderer.shader_variables(first_selected(editing)), std::max(rows, 1));
}

}  // namespace

int Inspector::width_in(ivec2 window, float text_height) {
  return std::min(int(23 * text_height), window.x / 2);
}

void Inspector::draw(const Editing& editing, ivec2 window, int left, const FrameGraph& frames,
                     const Renderer& renderer, const std::function<void()>& header) {
  ImGui::SetNextWindowPos({float(left), 0});
  ImGui::SetNextWindowSize(to_imgui(window - ivec2(left, 0)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(dock_name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  if (!editing.bench) frames.draw(true);
  header();
  // A click shows its pixel, except to someone who is clicking nodes to edit them.
  const bool shows_probe = std::exchange(was_clicked_, false) && !shows_nodes_;
  shows_nodes_ = false;
  if (ImGui::BeginTabBar("tabs")) {
    if (!editing.bench)
      tab(
          "Probe", [&] { probe_view_.draw(); }, shows_probe);
    const NodeId selected = editing.bench ? first_selected(editing) : NodeId{};
    tab(
        "Nodes", [&] { draw_nodes(editing); },
        std::exchange(being_edited_, selected) != selected && selected);
    tab("World", [&] { draw_world(editing); });
    tab("View", [&] { draw_view(editing); });
    tab("Split", [&] { draw_split(editing); });
    tab("Shader", [&] { draw_shader(editing, renderer); });
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void Inspector::show_click(const Editing& editing, Probe probe) {
  if (probe.explanation) select(editing, probe.explanation->surface.node);
  probe_view_.show(std::move(probe), editing.world);
  was_clicked_ = true;
}

void Inspector::draw_nodes(const Editing& editing) {
  shows_nodes_ = true;
  // Taken first, so that a field which a click on the tree has left can still hand in its text.
  const NodeId id = first_selected(editing);
  tree_.draw(editing, 9);
  ImGui::Separator();
  if (!id) return paragraph("Click a node here or in the picture.", ink::dim);
  ImGui::BeginChild("node");
  if (!editing.bench) paragraph(path_of(editing.world.nodes, id), ink::key);
  edit_node(editing, id);
  ImGui::EndChild();
}

}  // namespace lightwalk
