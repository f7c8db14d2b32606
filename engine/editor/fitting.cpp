// Measures a model or a terrain, and changes only what is far off.
#include "engine/editor/fitting.hpp"

#include "engine/core/letter_case.hpp"
#include "engine/scene/placement.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// A house is this much larger than a cup; the same house in centimetres is beyond it.
constexpr float widest_ratio = 25;

/// Relief, as a share of a terrain's width.
constexpr float steepest_relief = 0.4f;
constexpr float usual_relief = 0.125f;

/// What a model has below its origin, up to this share of its height, is meant to be buried.
constexpr float deepest_foundation = 0.3f;

void fit_model(Tree& tree, NodeId id, float radius) {
  Bounds box = shape_bounds(tree, id);
  const float own = length(box.size()) / 2;
  if (box.empty() || own == 0) return;
  if (length(box.center()) > 3 * own) {
    tree.set(id, Centered{});
    box = bounds_around(vec3(0), box.size() / 2.0f);
  }
  auto& transform = tree.edit<Transform>(id);
  if (own > radius * widest_ratio || own < radius / widest_ratio)
    transform.scale = vec3(radius / own);
  const bool has_foundation = box.min.y < 0 && -box.min.y <= deepest_foundation * box.size().y;
  if (!has_foundation) transform.position.y -= box.min.y * transform.scale.y;
}

void fit_terrain(WorldLoader& loader, NodeId id) {
  Tree& tree = loader.world().nodes;
  const auto terrain = [&]() -> const Terrain& { return *tree.find<Terrain>(id); };
  const auto size = [&] { return terrain().surface->bounds().size(); };
  const auto set_white = [&](float height) {
    tree.edit<Terrain>(id).height_range = vec2(0, height);
    loader.load_assets();
  };
  const float width = std::max(size().x, size().z);
  const Path ending = terrain().heightmap.value_or("").extension();
  const bool is_grey = lower_case(ending.string()) == ".png" && !terrain().encoding;
  const bool is_too_steep = size().y > steepest_relief * width;
  vec3 scale(1);
  if (is_too_steep && is_grey) {
    set_white(1);  // Which shows how much of the range from black to white it uses.
    set_white(std::ceil(usual_relief * width / size().y));
  } else if (is_too_steep && terrain().cell == 1) {  // Any other cell is the file's own.
    scale.y = usual_relief * width / size().y;
  }
  const Heightfield& ground = *terrain().surface;
  vec3 middle = ground.point(ground.columns() / 2, ground.rows() / 2);
  if (nodes_with<Terrain>(tree).size() > 1)
    middle.y = ground.bounds().min.y;  // Or the other would hide it.
  tree.edit<Transform>(id).scale = scale;
  tree.edit<Transform>(id).position -= middle * scale;
}

}  // namespace

void fit_new_shape(WorldLoader& loader, NodeId id, float radius) {
  loader.load_assets();
  if (loader.world().nodes.find<Model>(id)) fit_model(loader.world().nodes, id, radius);
  if (loader.world().nodes.find<Terrain>(id)) fit_terrain(loader, id);
}

}  // namespace lightwalk
