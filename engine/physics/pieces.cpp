// Picks the triangles of models and terrains that a sweep may reach.
#include "engine/physics/pieces.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// Searches over more cells than this go through the terrain's quadtree.
constexpr float few_cells = 64;
/// Metres around one search that hold all the others of a walker in a tick.
constexpr float crowd_reach = 3;

/// Collects the triangles of one mesh or terrain.
class TrianglePicker {
 public:
  TrianglePicker(const Solid& solid, vec3 origin, const Sweep& sweep, std::vector<Piece>& pieces)
      : solid_(solid),
        sweep_(sweep),
        pieces_(pieces),
        offset_(solid.center - origin),
        reach_(sweep.hull.radius + sweep.margin),
        core_(Sweep{{sweep.hull.center, sweep.hull.half}, sweep.motion}.bounds()),
        is_long_(dot(sweep.motion, sweep.motion) > reach_ * reach_) {}

  void pick_from_mesh() {
    solid_.mesh->search([&](const Bounds& box) { return may_reach(placed(box)); },
                        [&](const Triangle& triangle) { offer(triangle); });
  }

  void pick_from_terrain() {
    const Heightfield& field = solid_.terrain->field();
    Bounds local = grown({core_.min - offset_, core_.max - offset_}, vec3(reach_));
    if (solid_.is_turned) local = transformed(local, mat4(inverse(solid_.axes)));
    const vec2 low = vec2(local.min.x, local.min.z) / field.cell();
    const vec2 high = vec2(local.max.x, local.max.z) / field.cell();
    const vec2 last(field.columns() - 2, field.rows() - 2);
    if (!(high.x >= 0 && high.y >= 0 && low.x <= last.x + 1 && low.y <= last.y + 1)) return;
    const CellRange cells{clamp(low, vec2(0), last), min(high, last)};
    const vec2 count = cells.last - cells.first + 1;
    if (count.x * count.y <= few_cells) {
      offer_cells(cells, local);
    } else {
      const auto offer_tile = [&](const CellRange& tile) {
        offer_cells({max(tile.first, cells.first), min(tile.last, cells.last)}, local);
      };
      solid_.terrain->search([&](const Bounds& box) { return may_reach(placed(box)); }, offer_tile);
    }
    for (int axis = 0; axis < 2 && sweep_.meets_rims; ++axis) {
      if (low[axis] <= 0) offer_rim(cells, axis, 0, local);
      if (high[axis] >= last[axis] + 1) offer_rim(cells, axis, int(last[axis]) + 1, local);
    }
  }

 private:
  vec3 placed(vec3 point) const {
    return (solid_.is_turned ? solid_.axes * point : point) + offset_;
  }

  Bounds placed(const Bounds& box) const {
    const Bounds turned = solid_.is_turned ? transformed(box, mat4(solid_.axes)) : box;
    return {turned.min + offset_, turned.max + offset_};
  }

  bool may_reach(const Bounds& box) const {
    if (distance_squared(core_, box) > reach_ * reach_) return false;
    const Hull& hull = sweep_.hull;
    return !is_long_ || ray_span({hull.center, sweep_.motion}, grown(box, hull.half + reach_), 1);
  }

  void offer(const Triangle& local) {
    const Triangle corners{placed(local[0]), placed(local[1]), placed(local[2])};
    const Bounds box{min(corners[0], min(corners[1], corners[2])),
                     max(corners[0], max(corners[1], corners[2]))};
    if (may_reach(box)) pieces_.push_back({corners, &solid_});
  }

  void offer_cells(const CellRange& cells, const Bounds& local) {
    const Heightfield& field = solid_.terrain->field();
    for (int row = cells.first.y; row <= cells.last.y; ++row) {
      for (int column = cells.first.x; column <= cells.last.x; ++column) {
        const std::array<Triangle, 2> halves = field.triangles(column, row);
        if (std::max({halves[0][0].y, halves[0][1].y, halves[0][2].y, halves[1][2].y}) <
            local.min.y) {
          continue;
        }
        for (const Triangle& half : halves) offer(half);
      }
    }
  }

  /// The wall below the samples whose column (axis 0) or row (axis 1) is `line`.
  void offer_rim(const CellRange& cells, int axis, int line, const Bounds& local) {
    const Heightfield& field = solid_.terrain->field();
    const float slack = local.size().y + field.cell();
    const auto top_at = [&](int along) {
      const vec3 rim = axis == 0 ? field.point(line, along) : field.point(along, line);
      return vec3(rim.x, std::min(rim.y, local.max.y + 1e3f * slack), rim.z);
    };
    for (int along = cells.first[1 - axis]; along <= cells.last[1 - axis]; ++along) {
      const vec3 a = top_at(along);
      const vec3 b = top_at(along + 1);
      const float bottom = std::min({a.y, b.y, local.min.y}) - slack;
      offer({a, b, vec3(b.x, bottom, b.z)});
      offer({a, vec3(b.x, bottom, b.z), vec3(a.x, bottom, a.z)});
    }
  }

  const Solid& solid_;
  const Sweep& sweep_;
  std::vector<Piece>& pieces_;
  vec3 offset_;
  float reach_;
  Bounds core_;  ///< The sweep without its radius and margin.
  bool is_long_;
};

void add_awake(const Solids& solids, const Bounds& bounds, Finds& finds) {
  const auto is_in = [&](NodeId id, const Bounds& box) {
    return distance_along_axes(box, solids[id].bounds) <= 0 && solids[id].form != Form::none;
  };
  if (finds.crowd_stamp != solids.stamp() || !holds(finds.crowd_room, bounds)) {
    finds.crowd_stamp = solids.stamp();
    finds.crowd_room = grown(bounds, vec3(crowd_reach));
    finds.crowd.clear();
    for (const NodeId id : solids.awake()) {
      if (is_in(id, finds.crowd_room)) finds.crowd.push_back(id);
    }
  }
  for (const NodeId id : finds.crowd) {
    if (is_in(id, bounds)) finds.nodes.push_back(id);
  }
  solids.sort(finds.nodes);
}

void leave_out(NodeId self, const Solids& solids, std::vector<NodeId>& nodes) {
  std::erase_if(nodes, [&](NodeId id) { return solids.matrices().is_within(id, self); });
}

}  // namespace

void add_pieces(const Solid& solid, vec3 origin, const Sweep& sweep, std::vector<Piece>& pieces) {
  if (solid.form == Form::terrain) {
    TrianglePicker(solid, origin, sweep, pieces).pick_from_terrain();
  } else if (solid.form == Form::mesh) {
    TrianglePicker(solid, origin, sweep, pieces).pick_from_mesh();
  } else if (solid.form == Form::ball) {
    pieces.push_back({Ball{solid.center - origin, solid.half.x}, &solid});
  } else {
    const mat3 axes = solid.is_turned ? solid.axes : mat3(1);
    pieces.push_back({Block{solid.center - origin, solid.half, axes}, &solid});
  }
}

void Surroundings::find(const Bounds& bounds, Roles roles, NodeId self) {
  solids.find(bounds, roles, nodes);
  if (roles.awake) add_awake(solids, bounds, finds);
  if (self) leave_out(self, solids, nodes);
}

void Surroundings::find_immovable(const Bounds& bounds, Vicinity& vicinity, NodeId self) {
  solids.find_immovable(bounds, vicinity, nodes);
  if (solids.matrices().has_children(self)) leave_out(self, solids, nodes);
}

// A driven solid is at the end of its move already, so the hull starts shifted along with it.
std::span<const Piece> Surroundings::break_up(vec3 origin, const Sweep& sweep) {
  pieces.clear();
  for (const NodeId id : nodes) {
    const Solid& solid = solids[id];
    if (solid.role != Role::driven) {
      add_pieces(solid, origin, sweep, pieces);
      continue;
    }
    const vec3 shift = solids.shift_at(id, origin);
    const size_t first = pieces.size();
    const Hull hull = sweep.hull.at(sweep.hull.center + shift);
    add_pieces(solid, origin, {hull, sweep.motion - shift, sweep.margin}, pieces);
    for (Piece& piece : std::span(pieces).subspan(first)) piece.shift = shift;
  }
  return pieces;
}

std::span<const Piece> Surroundings::pieces_in(const Sweep& sweep, Roles roles, NodeId self) {
  find(sweep.bounds(), roles, self);
  return break_up(sweep.hull.center, {sweep.hull.at(vec3(0)), sweep.motion, sweep.margin});
}

}  // namespace lightwalk
