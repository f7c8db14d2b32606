// Ways of drawing that show how a picture is made, or how it goes wrong.
//
// Each is a part of the whole world. Modes and Mistakes may also sit on a node: then they replace
// the world's for that node and all below it.
#pragma once

#include "engine/scene/material.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// What decides which surface a pixel shows.
enum class DepthMethod {
  z_buffer,
  painter,  ///< Whole triangles, the farthest first.
  none,     ///< Whatever comes last in the file.
};
std::vector<std::string_view> choice_names(DepthMethod);

/// Which back faces are left out.
enum class Culling {
  automatic,  ///< Only those that cannot show: of closed shapes, and of the terrain.
  on,
  off,
};
std::vector<std::string_view> choice_names(Culling);

/// The order in which the corners of a front face appear.
enum class Winding { counter_clockwise, clockwise };
std::vector<std::string_view> choice_names(Winding);

/// How surfaces are drawn. The defaults give the ordinary picture.
struct Modes {
  std::optional<Shading> shading;
  bool wireframe = false;
  bool remove_hidden_lines = false;
  DepthMethod depth = DepthMethod::z_buffer;
  bool depth_picture = false;
  Culling culling = Culling::automatic;
  Winding front_face = Winding::counter_clockwise;

  auto operator<=>(const Modes&) const = default;
  static const Type& fields();
};

/// Classic bugs, made on purpose. Each one's help says how to recognise it.
struct Mistakes {
  bool model_matrix_normals = false;
  bool unnormalized_normals = false;
  bool unlit_highlight = false;
  bool mixed_spaces = false;
  bool no_depth_test = false;
  bool wrong_winding = false;

  auto operator<=>(const Mistakes&) const = default;
  static const Type& fields();
};

/// Lines drawn into the scene, for what is otherwise invisible.
struct Guides {
  bool normals = false;
  bool lights = false;
  bool bounding_spheres = false;
  bool bounding_boxes = false;
  bool bounding_trees = false;
  int tree_depth = 6;
  bool camera = false;

  static const Type& fields();
};

/// The part on a node or else on the nearest one above it, the root included; or the defaults.
template <class Part>
Part inherited(const Tree& tree, NodeId id = Tree::root) {
  for (; id; id = tree.parent(id)) {
    if (const Part* part = tree.find<Part>(id)) return *part;
  }
  return {};
}

}  // namespace lightwalk
