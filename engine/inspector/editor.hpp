// The editor in the picture: its bar, its handles, its brush and its keys.
#pragma once

#include "engine/editor/handles.hpp"
#include "engine/input/events.hpp"
#include "engine/inspector/workbench.hpp"
#include "engine/render/renderer.hpp"

namespace lightwalk {

/// What only the program around the editor can do.
enum class EditorCommand { undo, redo, save, open_or_close };

/// What that program tells the editor's bar.
struct EditorStatus {
  std::string undo, redo;  ///< The labels of the next steps, or empty.
  std::string new_name;    ///< To suggest for a file.
  bool has_unsaved_edits = false;
};

/// What the user asked of the editor in one frame.
struct EditorWishes {
  std::vector<Edit> edits;
  Script camera;  ///< Events that only move the view, and so are no steps of undo.
  std::vector<EditorCommand> commands;
  std::optional<Path> save_as;
  std::string failure;
};

/// Never changes a world. It holds the tool, the selection and the drag that is under way.
class Editor {
 public:
  Workbench bench;
  EditorStatus status;

  /// Takes a key, such as `g` or `control+d`, for the next frame. False if it is not the editor's.
  bool take_key(const std::string& key);

  /// Whether a drag or a stroke is under way.
  bool is_busy() const { return drag_ || stroke_; }

  /// Follows the mouse, and draws over a picture of the world. Call it before that is drawn.
  void draw(const World& world, const View& view, Renderer& renderer);

  /// Selects the nodes that an edit has added.
  void select_new_nodes(const Tree& before, const Tree& after);

  /// Forgets the selection and any drag, for a world whose nodes have other ids.
  void let_go();

  /// Asks the program for something, as a button of the bar does.
  void command(EditorCommand it) { wishes_.commands.push_back(it); }

  /// Turns what the inspector's widgets have changed into an edit.
  void take_settings(const Settings& changes);

  /// Hands over what was asked for since the last call.
  EditorWishes take_wishes();

 private:
  /// One frame's view of the world.
  struct Sight {
    const World& world;
    const View& view;
    Renderer& renderer;
    vec2 cursor;
    Ray ray;
    std::vector<NodeId> nodes;  ///< The topmost of the selection.
  };

  /// A brush that is held down.
  struct Stroke {
    NodeId terrain;
    vec3 last;  ///< In the terrain's frame.
    float level = 0;
  };

  // The keys and the buttons, in editor.cpp and editor_bar.cpp.
  void follow_key(const Sight& sight, const std::string& key);
  void take_file(const World& world, const Path& file);
  void look_at_selection(const Sight& sight);
  void draw_bar(const Sight& sight);
  void draw_add_menu(const World& world);
  void draw_tools(const Tree& tree);
  void draw_commands();
  void draw_node_row(const Sight& sight);
  void draw_brush_row();
  bool has_brush() const { return tool_ >= Tool::raise; }
  void ask(Edit edit) { bench.edits.push_back(std::move(edit)); }

  // The mouse in the picture, in editor_mouse.cpp.
  void follow_mouse(const Sight& sight);
  void press(const Sight& sight, const std::optional<Gizmo>& gizmo, std::optional<Handle> handle);
  void follow_drag(const Sight& sight);
  void follow_brush(const Sight& sight, bool is_in_picture);
  void dab(const Tree& tree, vec3 place);
  void turn_view(const Sight& sight);
  void zoom(const Sight& sight, float notches);
  std::optional<Gizmo> gizmo_in(const Sight& sight) const;

  Tool tool_ = Tool::move;
  bool own_axes_ = false;
  bool snaps_ = false;
  float brush_cells_ = 8;  ///< Its radius.
  float brush_strength_ = 0.5f;
  std::vector<std::string> keys_;
  EditorWishes wishes_;
  Simulation simulation_;  ///< For casting rays.

  std::optional<NodeId> pressed_on_;  ///< While a press may yet be a click; no node for the sky.
  std::optional<Drag> drag_;
  Settings dragged_;  ///< What the drag last asked for.
  std::optional<Stroke> stroke_;
  std::optional<vec2> looking_from_;
};

}  // namespace lightwalk
