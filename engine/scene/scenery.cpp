// Remakes only the scenery that an edit has touched.
#include "engine/scene/scenery.hpp"

#include "engine/core/error.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {
namespace {

template <class Part>
std::vector<NodeId> owners_of(const Tree& tree) {
  std::vector<NodeId> owners;
  tree.column<Part>().for_each([&](NodeId id, const Part&) { owners.push_back(id); });
  return owners;
}

/// Whether a node's part holds the same fields in both trees.
template <class Part>
bool is_unedited(const Tree& tree, const Tree& before, NodeId id) {
  const Part* old = before.find<Part>(id);
  return old && same_value(Part::fields(), old, tree.find<Part>(id));
}

void lay_rails(Tree& tree, const Tree& before, NodeId id) {
  if (shape_count(tree, id) > 1) throw Error("this node has two shapes; move one to a child");
  const Rails& rails = *tree.find<Rails>(id);
  const auto laid = lay_course(tree, id, rails.course, rails.laid);
  if (laid == rails.laid && is_unedited<Rails>(tree, before, id)) return;
  auto& edited = tree.edit<Rails>(id);
  edited.laid = laid;
  edited.data = std::make_shared<ModelData>(make_track(edited, laid->curve));
}

void plant_scatter(Tree& tree, const Tree& before, NodeId id) {
  const auto* terrain = tree.find<Terrain>(tree.parent(id));
  if (!terrain || shape_count(tree, id) > 0 || tree.find<Route>(id)) {
    throw Error("a scatter covers its parent's terrain; give it a child of that to itself");
  }
  const Scatter& scatter = *tree.find<Scatter>(id);
  const bool still_holds = scatter.planting && scatter.planting->ground == terrain->surface;
  if (still_holds && is_unedited<Scatter>(tree, before, id)) return;
  auto planting = std::make_shared<Planting>(plant(scatter, *terrain));
  tree.edit<Scatter>(id).planting = std::move(planting);
}

}  // namespace

void lay_scenery(Tree& tree, const Tree& before, const ForNode& for_node) {
  std::vector<NodeId> routes;
  find_routes(tree, routes);
  for (const NodeId id : routes) {
    for_node(id, [&] {
      check_route(tree, id);
      place_route(tree, id);
    });
  }
  for (const NodeId id : owners_of<Rails>(tree)) for_node(id, [&] { lay_rails(tree, before, id); });
  for (const NodeId id : owners_of<Scatter>(tree)) {
    for_node(id, [&] { plant_scatter(tree, before, id); });
  }
}

}  // namespace lightwalk
