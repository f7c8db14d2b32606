// Probes downwards from the walker's knees.
#include "engine/physics/footing.hpp"

namespace lightwalk {
namespace {

/// The upward normal of the triangle that holds a point of a terrain.
vec3 terrain_normal(const Solid& terrain, vec3 point) {
  const Heightfield& field = terrain.terrain->field();
  const mat3 terrain_from_world = inverse(terrain.axes);
  const vec3 local = terrain_from_world * (point - terrain.center);
  const vec2 place = vec2(local.x, local.z) / field.cell();
  const ivec2 cell = clamp(place, vec2(0), vec2(field.columns() - 2, field.rows() - 2));
  const vec2 within = place - vec2(cell);
  const Triangle triangle = field.triangles(cell.x, cell.y)[within.x + within.y <= 1 ? 0 : 1];
  const vec3 normal = unit_or(normalize(area_normal(triangle)) * terrain_from_world, y_axis);
  return normal.y < 0 ? -normal : normal;
}

/// Whether a piece lies wholly behind the plane that touches another with a normal.
bool hides(const Piece& piece, vec3 normal, const Piece& other, float tolerance) {
  return extent_along(other.form, normal) <= extent_along(piece.form, normal) + tolerance;
}

std::optional<Footing> under_sole(Surroundings& around, const Figure& figure, vec3 eye, float above,
                                  float below) {
  const float half = std::min(figure.radius, figure.height) / 4;
  const Sweep sweep{{eye + (above - figure.height) * y_axis, {half, 0, half}},
                    -(above + below) * y_axis};
  around.find(sweep.bounds());
  std::erase_if(around.nodes, [&](NodeId id) { return around.solids[id].form == Form::terrain; });
  const Hull sole = sweep.hull.at(vec3(0));
  const float skin = figure.skin(eye);
  std::optional<Footing> best;
  const Piece* best_piece = nullptr;
  bool is_cramped = false;
  for (const Piece& piece : around.break_up(sweep.hull.center, {sole, sweep.motion})) {
    if (gap_between(sole, piece.form).distance < -skin) {
      is_cramped = true;
      continue;
    }
    const auto touch = first_touch(sole, sweep.motion, piece.form, 0);
    if (!touch) continue;
    const Footing footing{eye.y + (above + touch->time * sweep.motion.y), touch->gap.normal,
                          piece.solid};
    if (best && footing.eye_level < best->eye_level - skin) continue;
    if (best && footing.eye_level < best->eye_level + skin) {
      // Of two at the same height the flatter counts, unless it is only a seam in the other.
      const bool wins = footing.normal.y > best->normal.y
                            ? !hides(*best_piece, best->normal, piece, skin)
                            : footing.normal.y < best->normal.y &&
                                  hides(piece, footing.normal, *best_piece, skin);
      if (!wins) continue;
    }
    best = footing;
    best_piece = &piece;
  }
  if (!best) return best;
  best->is_cramped = is_cramped;
  // Rounding must not make a walker tremble on a level floor.
  const float grain = grain_at(vec3(std::abs(eye.y) + above + below));
  if (std::abs(best->eye_level - eye.y) < 4 * grain) best->eye_level = eye.y;
  return best;
}

}  // namespace

std::optional<Footing> find_footing(Surroundings& around, const Figure& figure, vec3 eye,
                                    float above, float below) {
  const std::optional<Footing> footing = under_sole(around, figure, eye, above, below);
  const std::optional<Ground> ground = ground_at(around.solids, eye);
  if (!ground) return footing;
  const float level = ground->height + figure.height;
  if (level < (footing ? footing->eye_level : eye.y - below)) return footing;
  return Footing{level, terrain_normal(*ground->terrain, {eye.x, ground->height, eye.z}),
                 ground->terrain};
}

bool is_kerb(Surroundings& around, const Figure& figure, vec3 eye, const Footing& steep) {
  const vec3 uphill = unit_or(steep.normal * vec3(-1, 0, -1), vec3(0));
  float level = steep.eye_level;
  for (const float share : {0.25f, 0.5f, 1.0f}) {
    const auto top =
        find_footing(around, figure, eye + share * figure.step * uphill, figure.step, figure.step);
    if (!top || top->is_cramped) break;
    if (top->eye_level <= level || top->eye_level > eye.y + figure.step) break;
    if (top->is_walkable()) return true;
    level = top->eye_level;
  }
  return false;
}

vec3 over_terrain(const Solid& terrain, const Figure& figure, vec3 eye) {
  const Bounds& extent = terrain.terrain->field().bounds();
  const vec3 scale{length(terrain.axes[0]), 1, length(terrain.axes[2])};
  const vec3 inset = min(figure.skin(abs(eye) + abs(terrain.center)) / scale, extent.size() / 2.0f);
  const vec3 local = inverse(terrain.axes) * (eye - figure.height * y_axis - terrain.center);
  vec3 change = clamp(local, extent.min + inset, extent.max - inset) - local;
  change.y = 0;
  return eye + terrain.axes * change * vec3(1, 0, 1);
}

vec3 kept_on_terrain(const Solids& solids, const Figure& figure, vec3 from, vec3 to) {
  if (ground_at(solids, to)) return to;
  const std::optional<Ground> left = ground_at(solids, from);
  if (!left) return to;
  const vec3 inside = over_terrain(*left->terrain, figure, to);
  return ground_at(solids, inside) ? inside : vec3(from.x, to.y, from.z);
}

}  // namespace lightwalk
