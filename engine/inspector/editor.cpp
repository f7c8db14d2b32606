// The editor's frame, and what its keys do.
#include "engine/inspector/editor.hpp"

#include <algorithm>
#include <utility>

#include "engine/editor/posing.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {

bool Editor::take_key(const std::string& key) {
  if (key == "escape") return is_busy() || bench.chooser.is_open();
  const bool is_own = std::ranges::count(std::array{"1", "2", "3", "4", "5", "6", "7", "[", "]",
                                                    "f", "g", "delete", "control+d"},
                                         key) > 0;
  if (is_own && !is_busy()) keys_.push_back(key);
  return is_own;
}

void Editor::draw(const World& world, const View& view, Renderer& renderer) {
  std::erase_if(bench.selection, [&](NodeId id) { return !world.nodes.contains(id); });
  const vec2 cursor = ImGui::IsMousePosValid() ? from_imgui(ImGui::GetMousePos()) : vec2(-1);
  const Sight sight{world,
                    view,
                    renderer,
                    cursor,
                    {view.camera.position, ray_through(view, cursor)},
                    topmost(world.nodes, bench.selection)};
  draw_bar(sight);
  const std::optional<Path> file = bench.chooser.draw(view.size);
  try {
    if (file) take_file(world, *file);
    for (const std::string& key : std::exchange(keys_, {})) follow_key(sight, key);
    follow_mouse(sight);
  } catch (const Error& error) {
    wishes_.failure = error.what();
    drag_.reset();
  }
}

void Editor::follow_key(const Sight& sight, const std::string& key) {
  if (std::isdigit(static_cast<unsigned char>(key[0]))) tool_ = Tool(key[0] - '1');
  if (key == "[" || key == "]") brush_cells_ *= key == "]" ? 1.25f : 0.8f;
  if (sight.nodes.empty()) return;
  if (key == "f") look_at_selection(sight);
  if (key == "g") ask(dropping(sight.world, sight.nodes));
  if (key == "from here") ask(placing_at_camera(sight.world, sight.nodes.front()));
  if (key == "delete") ask(deleting(sight.world, sight.nodes));
  if (key == "control+d") ask(duplicating(sight.world, sight.nodes));
}

void Editor::take_file(const World& world, const Path& file) {
  const FileChooser& chooser = bench.chooser;
  if (chooser.use() == FileUse::save) {
    wishes_.save_as = file;
  } else if (!chooser.field.empty()) {
    const Setting setting{chooser.field, lightwalk::quoted(file.string()), {file}, {file}};
    ask({"use " + file.filename().string(), {{.set = {setting}}}});
  } else if (chooser.use() == FileUse::model) {
    ask(adding_model(world, file, site_ahead(world, simulation_)));
  } else {
    ask(adding_heightmap(world, file, chooser.encoding, site_ahead(world, simulation_)));
  }
}

/// The camera keeps its direction, unless that would have it look from below.
void Editor::look_at_selection(const Sight& sight) {
  Bounds box;
  for (const NodeId id : sight.nodes) box.include(subtree_bounds(sight.world.nodes, id));
  const Camera& camera = sight.view.camera;
  const float radius = length(box.size()) > 0 ? length(box.size()) / 2 : 4 * camera.radius;
  const float away =
      std::max(1.6f * radius / float(sin_degrees(camera.fov / 2)), radius + 2 * camera.radius);
  vec3 ahead = forward_of(camera.rotation);
  ahead = normalize(vec3(ahead.x, std::min(ahead.y, -0.35f), ahead.z));
  Settings view{{"camera.position", shortest(box.center() - ahead * away)},
                {"camera.rotation", spelled_rotation(turn_towards(ahead))}};
  if (camera.pivot) view.push_back({"camera.pivot", shortest(box.center())});
  wishes_.camera.push_back({.set = view});
}

void Editor::select_new_nodes(const Tree& before, const Tree& after) {
  if (before.structure_stamp() == after.structure_stamp()) return;
  std::vector<NodeId> added;
  for_each_below(after, Tree::root, [&](NodeId id) {
    if (!before.contains(id) && before.contains(after.parent(id))) added.push_back(id);
  });
  if (added.empty()) return;
  bench.selection = added;
  if (has_brush()) tool_ = Tool::move;
}

void Editor::let_go() {
  bench.selection.clear();
  bench.last_change.reset();
  bench.chooser.close();
  pressed_on_.reset();
  drag_.reset();
  stroke_.reset();
}

void Editor::take_settings(const Settings& changes) {
  if (changes.empty()) return;
  const Setting& last = changes.back();
  // What is being written into a lesson is nothing for that lesson to set.
  const auto holds = [&](const char* key) {
    return ('.' + last.path).find(key) != std::string::npos;
  };
  if (std::ranges::none_of(std::array{".lesson.", ".usable.", ".game.", ".split"}, holds))
    bench.last_change = last;
  ask({"change " + last.path.substr(last.path.rfind('.') + 1), {{.set = changes}}});
}

EditorWishes Editor::take_wishes() {
  wishes_.edits = std::exchange(bench.edits, {});
  return std::exchange(wishes_, {});
}

}  // namespace lightwalk
