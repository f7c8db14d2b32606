// Compares each caster with its last state, and draws depth alone.
#include "engine/render/shadow_casters.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "engine/render/uploads.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {
namespace {

constexpr int hillside_cells = 12;
constexpr float most_cells_across = 256;

/// Ground is sunk by this share of a cell, so that its facets do not show where light grazes it.
constexpr float sinking = 0.06f;

/// A scatter that is drawn no further than this is undergrowth, and throws no shadow unasked.
constexpr float undergrowth_distance = 60;

bool casts(const World& world, const Drawables& drawables, NodeId id) {
  const Tree& tree = world.nodes;
  if (!tree.contains(id) || drawables.styles()[id].modes.wireframe) return false;
  const Scatter* scatter = drawables[id].scattered[0] ? tree.find<Scatter>(id) : nullptr;
  const bool is_undergrowth = scatter && scatter->draw_distance <= undergrowth_distance;
  return (!is_undergrowth || tree.find<Shadow>(id)) && throws_shadow(tree, id);
}

/// Knowing it beforehand spares the first tick the redrawing of all the still things.
bool is_bound_to_move(const Tree& tree, NodeId id) {
  for (; id != Tree::root; id = tree.parent(id)) {
    if (tree.find<Spin>(id) || tree.find<Orbit>(id) || tree.find<Body>(id) || tree.find<Route>(id))
      return true;
  }
  return false;
}

/// Keeps a few boxes that each hold things close together. One box around a lever and a far door
/// would hold all that lies between, and each further box takes a search of every caster.
void gather(std::vector<Bounds>& groups, const Bounds& box) {
  constexpr size_t most_groups = 8;
  constexpr float close = 10;
  if (box.empty()) return;
  const auto gap = [&](const Bounds& group) { return distance_squared(group, box.center()); };
  const auto nearest = std::ranges::min_element(groups, {}, gap);
  if (groups.empty() || (groups.size() < most_groups && gap(*nearest) > close * close)) {
    groups.push_back(box);
  } else {
    nearest->include(box);
  }
}

bool may_touch(const Shadows& area, const Bounds& box) {
  return distance_squared(box, {area.center.x, box.min.y, area.center.z}) <
         area.radius * area.radius;
}

/// The ground from a corner on, with `step` samples to a cell, after a matrix.
Mesh hillside_mesh(const Heightfield& surface, const mat4& matrix, ivec2 corner, int step) {
  constexpr uint32_t side = hillside_cells + 1;
  const ivec2 last(surface.columns() - 1, surface.rows() - 1);
  const float cell = surface.cell() * float(step) * std::min(length(matrix[0]), length(matrix[2]));
  const vec3 down = -unit_or(vec3(matrix[1]), y_axis) * (sinking * cell);
  const uint32_t turn = determinant(mat3(matrix)) < 0 ? side - 1 : 0;  // Swaps two corners.
  Mesh mesh;
  for (uint32_t i = 0; i < side * side; ++i) {
    const ivec2 sample = min(corner + ivec2(i % side, i / side) * step, last);
    mesh.vertices.push_back({transform_point(matrix, surface.point(sample.x, sample.y)) + down});
    if (i % side == hillside_cells || i / side == hillside_cells) continue;
    const uint32_t east = i + 1 + turn, south = i + side - turn;
    mesh.indices.insert(mesh.indices.end(), {i, south, east, east, south, i + side + 1});
  }
  return mesh;
}

/// A shadow map is all or nothing, so it leaves out what lets most light through.
bool throws_shadow(const Material& material) {
  return material.opacity >= 0.5f;
}

}  // namespace

const ShadowCasters::Changes& ShadowCasters::update(const World& world, const Drawables& drawables,
                                                    const Shadows& area) {
  // Both shaders are compiled while loading, even if no light throws a shadow yet.
  if (slots_.empty()) {
    for (const bool cutout : {false, true}) use_program({}, cutout);
  }
  changes_.everything = slots_.empty() || area.center != area_.center ||
                        area.radius != area_.radius || area.height != area_.height;
  changes_.no_longer_still.clear();
  changes_.moved.clear();
  area_ = area;
  slots_.resize(std::max<size_t>(slots_.size(), world.nodes.slot_count()));
  for (uint32_t slot = 1; slot < slots_.size(); ++slot) note(world, drawables, {slot});
  if (!changes_.everything) return changes_;

  for (Slot& slot : slots_) slot.is_moving = false;
  for (const NodeId id : drawables.shapes()) {
    slots_[id.slot].is_moving = is_bound_to_move(world.nodes, id);
  }
  hillsides_.clear();
  for (const NodeId id : drawables.grounds()) {
    if (!slots_[id.slot].caster.scenery) continue;
    cut_hillsides(drawables[id].ground->tree->surface(), drawables.matrices()[id]);
  }
  return changes_;
}

void ShadowCasters::note(const World& world, const Drawables& drawables, NodeId id) {
  Slot now{.is_moving = true};
  if (casts(world, drawables, id)) {
    const Drawable& drawable = drawables[id];
    Caster& caster = now.caster;
    caster.shape = drawable.shape ? drawable.shape : drawable.scattered[0];
    if (const Terrain* ground = drawable.ground ? world.nodes.find<Terrain>(id) : nullptr) {
      const auto& last = slots_[id.slot].caster.scenery;
      caster.scenery = ground->is_under_brush && last ? last : ground->surface;
    }
    if (drawable.scattered[0]) caster.scenery = world.nodes.find<Scatter>(id)->planting;
    const auto [material, texture] = drawables.look_of(world, id);
    if (!drawable.ground && !throws_shadow(*material)) caster = {};
    if (caster.shape || caster.scenery) {
      caster.texture = texture && texture->has_holes ? texture : nullptr;
      caster.matrix = scale(drawables.matrices()[id], vec3(drawable.size));
      now.box = drawable.bounds;
    }
  }
  Slot& slot = slots_[id.slot];
  if (now.caster == slot.caster) return;
  changes_.everything |= now.caster.scenery || slot.caster.scenery;
  if (!slot.is_moving) gather(changes_.no_longer_still, slot.box);
  Bounds swept = slot.box;
  if (!now.box.empty() && overlap(swept, now.box)) {
    swept.include(now.box);
  } else {
    changes_.moved.push_back(now.box);
  }
  changes_.moved.push_back(swept);
  slot = now;
}

void ShadowCasters::cut_hillsides(const Heightfield& surface, const mat4& matrix) {
  const float cells = std::min(2 * area_.radius / (surface.cell() * length(vec3(matrix[0]))),
                               float(std::max(surface.columns(), surface.rows())));
  const int step = std::max(int(std::ceil(cells / most_cells_across)), 1);
  const int stride = hillside_cells * step;
  for (int row = 0; row + 1 < surface.rows(); row += stride) {
    for (int column = 0; column + 1 < surface.columns(); column += stride) {
      const vec2 first = vec2(column, row) * surface.cell();
      const vec2 last = first + float(stride) * surface.cell();
      const Bounds around{{first.x, surface.bounds().min.y, first.y},
                          {last.x, surface.bounds().max.y, last.y}};
      if (!may_touch(area_, transformed(around, matrix))) continue;
      Mesh mesh = hillside_mesh(surface, matrix, {column, row}, step);
      const Bounds box = bounds_of(mesh);
      hillsides_.push_back({box, {std::move(mesh)}});
    }
  }
}

void ShadowCasters::draw(const World& world, const Drawables& drawables, const LightView& view,
                         Motion motion, const std::function<bool(const Bounds&)>& wanted) {
  for (const NodeId id : drawables.shapes()) {
    const auto& [caster, box, is_moving] = slots_[id.slot];
    if (!caster.shape || motion == (is_moving ? Motion::still : Motion::moving)) continue;
    if (wanted(box)) list(world, drawables, id, *caster.shape, caster.matrix, view);
  }
  if (motion == Motion::moving) return draw_listed(view);

  for (const NodeId id : drawables.scatters()) {
    const Caster& caster = slots_[id.slot].caster;
    if (!caster.scenery) continue;
    const Scatter& scatter = *world.nodes.find<Scatter>(id);
    const auto is_wanted = [&](const Bounds& box) {
      return wanted(transformed(box, caster.matrix));
    };
    scatter.planting->search(is_wanted, [&](const Planting::Cell& cell) {
      if (!may_touch(area_, transformed(cell.bounds, caster.matrix))) return;
      for (const Instance& instance : cell.instances) {
        const mat4 matrix = caster.matrix * matrix_of(instance, scatter.model.scale());
        if (!wanted(transformed(caster.shape->bounds, matrix))) continue;
        list(world, drawables, id, *caster.shape, matrix, view);
      }
    });
  }
  draw_listed(view);

  // Only the slopes that face away from the light are drawn. So lit ground cannot shade itself,
  // and needs none of the bias that parts a shadow from what throws it.
  use_program(view, false);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_FRONT);
  const glm::mat4x3 offset_from_world(translate(mat4(1), -view.origin));
  for (Hillside& hillside : hillsides_) {
    if (wanted(hillside.box)) uploaded(hillside.mesh).draw({&offset_from_world, 1});
  }
}

void ShadowCasters::list(const World& world, const Drawables& drawables, NodeId id,
                         const Shape& shape, const mat4& matrix, const LightView& view) {
  glm::mat4x3 offset_from_mesh(matrix);
  offset_from_mesh[3] -= view.origin;
  const float scale = std::max({length(matrix[0]), length(matrix[1]), length(matrix[2])});
  const float depth = (view.map_from_offset * vec4(offset_from_mesh[3], 1)).w;
  const float radius = shape.radius * scale;
  const float texels = radius / (view.texel * (depth == 1 ? 1 : std::max(depth, radius)));
  if (!(texels > 0)) return;
  for (const Shape::Piece& piece : shape.pieces) {
    const auto [material, texture] = drawables.look_of(world, id, &piece);
    if (!throws_shadow(*material)) continue;
    listed_[{&piece.levels->choose(texels, 0.5f),
             texture && texture->has_holes ? texture : nullptr}]
        .push_back(offset_from_mesh);
  }
}

void ShadowCasters::draw_listed(const LightView& view) {
  glDisable(GL_CULL_FACE);
  for (auto& [kind, instances] : listed_) {
    if (instances.empty()) continue;
    use_program(view, kind.second != nullptr);
    if (kind.second) uploaded(*kind.second, filter_).bind();
    uploaded(*kind.first).draw(instances);
    instances.clear();
  }
  // Empty lists keep their room, until so many pile up that most are of meshes that have gone.
  constexpr size_t most_kinds = 1024;
  if (listed_.size() > most_kinds) listed_.clear();
}

void ShadowCasters::use_program(const LightView& view, bool cutout) {
  Program& program =
      shaders_.program({"caster.vert", "caster.frag", "", cutout ? "#define CUTOUT\n" : ""});
  program.use();
  program.set("map_from_offset", view.map_from_offset);
  program.set("radius", view.radius);
}

}  // namespace lightwalk
