// Copies the tiles under a dab, and changes the copies.
#include "engine/editor/brush.hpp"

#include <algorithm>
#include <utility>

#include "engine/geometry/distance.hpp"
#include "engine/scene/terrain_crossing.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr int side = RaisedTile::side;

/// Rises are whole tenths of a millimetre, which keeps them short in a save.
float rounded_rise(float rise) {
  const double steps =
      std::round(std::clamp<double>(rise, -limits::magnitude, limits::magnitude) * 1e4);
  return float(steps / 1e4) + 0.0f;  // Adding 0 drops the sign of −0.
}

/// The four next samples even out roughness, and four at `reach` samples the bumps that a wide
/// brush is meant for. Each opposite pair averages to the middle on a slope, which so stays.
float mean_around(const Heightfield& ground, ivec2 sample, int reach) {
  const ivec2 room = min(sample, ivec2(ground.columns(), ground.rows()) - 1 - sample);
  float sum = 0;
  for (const ivec2 wish : {ivec2(1, 0), ivec2(0, 1), ivec2(reach), ivec2(reach, -reach)}) {
    const ivec2 step = clamp(wish, -room, room);
    sum += ground.height(sample.x + step.x, sample.y + step.y) +
           ground.height(sample.x - step.x, sample.y - step.y);
  }
  return sum / 8;
}

/// By how much a dab changes a sample at its very middle.
float full_change(const Heightfield& ground, ivec2 sample, const Operation& dab) {
  if (dab.verb == Verb::raise) return dab.amount;
  const int reach = int(std::clamp(dab.radius / ground.cell() / 6, 1.0f, float(side)));
  const float goal = dab.verb == Verb::flatten ? dab.at.y : mean_around(ground, sample, reach);
  return (goal - ground.height(sample.x, sample.y)) * std::clamp(dab.amount, 0.0f, 1.0f);
}

/// Changes the samples of one tile that are within a range. False if none changed.
bool brush_tile(std::vector<float>& rise, const Heightfield& ground, const SampleRange& range,
                const Operation& dab) {
  bool has_changed = false;
  for (ivec2 sample = range.first; sample.y <= range.last.y; ++sample.y) {
    for (sample.x = range.first.x; sample.x <= range.last.x; ++sample.x) {
      const vec2 away = (vec2(sample) * ground.cell() - vec2(dab.at.x, dab.at.z)) / dab.radius;
      const float nearness = 1 - dot(away, away);
      if (nearness <= 0) continue;
      float& own = rise[sample.y % side * side + sample.x % side];
      const float raised =
          rounded_rise(own + nearness * nearness * full_change(ground, sample, dab));
      has_changed |= std::exchange(own, raised) != raised;
    }
  }
  return has_changed;
}

}  // namespace

void apply_brush(Terrain& terrain, const Operation& dab) {
  if (dab.radius <= 0) throw Error("the brush has no size; give it a 'radius'");
  const Heightfield& ground = *terrain.surface;
  const auto sample_at = [&](float offset) {
    const vec2 place = (vec2(dab.at.x, dab.at.z) + offset) / ground.cell();
    return ivec2(clamp(place, vec2(0), vec2(ground.columns() - 1, ground.rows() - 1)));
  };
  const ivec2 first = sample_at(-dab.radius), last = sample_at(dab.radius);
  for (ivec2 tile = first / side; tile.y <= last.y / side; ++tile.y) {
    for (tile.x = first.x / side; tile.x <= last.x / side; ++tile.x) {
      // Of two edits of one tile the later counts.
      const auto found =
          std::find_if(terrain.edits.rbegin(), terrain.edits.rend(),
                       [&](const auto& it) { return ivec2(it.column, it.row) == tile; });
      const bool is_new = found == terrain.edits.rend();
      auto rise = std::make_shared<std::vector<float>>(
          is_new ? std::vector<float>(RaisedTile::samples) : *found->rise);
      const SampleRange range{max(first, tile * side), min(last, tile * side + side - 1)};
      if (!brush_tile(*rise, ground, range, dab)) continue;
      (is_new ? terrain.edits.emplace_back() : *found) = {tile.x, tile.y, std::move(rise)};
    }
  }
  terrain.surface = with_edits(terrain.surface, terrain.edits);
}

std::optional<GroundHit> ground_along(const Tree& tree, const Ray& ray) {
  std::optional<GroundHit> hit;
  float nearest = std::numeric_limits<float>::max();
  for (const NodeId id : nodes_with<Terrain>(tree)) {
    const Heightfield& ground = *tree.find<Terrain>(id)->surface;
    const mat4 matrix = world_from_local(tree, id);
    if (determinant(mat3(matrix)) == 0) continue;
    const mat3 local_from_world = inverse(mat3(matrix));
    const Ray local{local_from_world * (ray.origin - vec3(matrix[3])),
                    local_from_world * ray.direction};
    const vec3 margin = y_axis * ground.cell();
    const auto span =
        ray_span(local, {ground.bounds().min - margin, ground.bounds().max + margin}, nearest);
    if (!span) continue;
    const vec3 entry = local.origin + span->x * local.direction;
    const auto further = first_crossing(ground, entry, local.direction, span->y - span->x);
    if (!further) continue;
    nearest = span->x + *further;
    hit = {id, ray.origin + nearest * ray.direction, entry + *further * local.direction};
  }
  return hit;
}

}  // namespace lightwalk
