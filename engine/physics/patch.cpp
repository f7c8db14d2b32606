// Tests the triangles of 2 × 2 cells side by side, with the compiler's vector types.
#include "engine/physics/patch.hpp"

#include <algorithm>
#include <bit>

namespace lightwalk {
namespace {

/// Planes whose slopes differ by less than this count as almost the same.
constexpr float slight_bend = 0.25f;

/// The most cells along x or z that one search covers, and the most triangles that may be near.
constexpr int widest = 6;
constexpr size_t most_patches = 9;
constexpr size_t most_near = 24;

/// Returns the highest of them.
float read_heights(Patch& patch) {
  const auto row = [&](int z) {
    const auto at = [&](int x) { return patch.field->height(patch.cell.x + x, patch.cell.y + z); };
    return Lanes{at(0), at(1), at(2), 0};
  };
  const auto west = [](Lanes a, Lanes b) { return Lanes{a[0], a[1], b[0], b[1]}; };
  const auto east = [](Lanes a, Lanes b) { return Lanes{a[1], a[2], b[1], b[2]}; };
  const Lanes north = row(0), middle = row(1), south = row(2);
  patch.north_west = west(north, middle);
  patch.north_east = east(north, middle);
  patch.south_west = west(middle, south);
  patch.south_east = east(middle, south);
  const Lanes highest = larger(north, larger(middle, south));
  return largest({highest[0], highest[1], highest[2]});
}

// Each triangle is seen from its right-angled corner, with its legs along +x and +z. For second
// halves that mirrors both axes.
void measure(Patch& patch) {
  using Bits [[gnu::vector_size(16)]] = int;
  const float per_cell = 1 / patch.field->cell();
  const float reach = patch.reach * per_cell;
  Bits near{};
  for (int half = 0; half < 2; ++half) {
    const auto mirror = float(1 - 2 * half);
    const Lanes corner = half ? patch.south_east : patch.north_west;
    const Lanes rise_x = ((half ? patch.south_west : patch.north_east) - corner) * per_cell;
    const Lanes rise_z = ((half ? patch.north_east : patch.south_west) - corner) * per_cell;
    const Lanes x = (patch.point.x * per_cell - (Lanes{0, 1, 0, 1} + float(half))) * mirror;
    const Lanes z = (patch.point.z * per_cell - (Lanes{0, 0, 1, 1} + float(half))) * mirror;
    const Lanes above = (patch.point.y - corner) * per_cell - rise_x * x - rise_z * z;
    // The foot is the point less `drop` times the normal (−rise_x, 1, −rise_z).
    const Lanes drop = above / (1 + rise_x * rise_x + rise_z * rise_z);
    const Lanes foot_x = x + drop * rise_x;
    const Lanes foot_z = z + drop * rise_z;
    const Lanes beyond = larger(larger(-foot_x, -foot_z), 0.7071f * (foot_x + foot_z - 1));
    const Lanes outside = larger(beyond, Lanes{});
    patch.slope_x[half] = rise_x * mirror;
    patch.slope_z[half] = rise_z * mirror;
    patch.above[half] = above;
    patch.outside[half] = outside;
    // At most the squared distance, and exactly that if the foot is inside.
    const Lanes squared = outside * outside + above * drop;
    near |= (squared <= reach * reach) & (Bits{1, 2, 4, 8} << 4 * half);
  }
  patch.near = near[0] | near[1] | near[2] | near[3];
}

/// A triangle that may be within reach. Lengths are in cells.
struct Near {
  float slope_x, slope_z, above, outside;
  int column, row, lane;  ///< The patch's first cell, and 4·half + the cell's lane.
};

/// Those around a ball.
struct NearList {
  std::array<Near, most_near + 8> items;
  size_t count = 0;

  std::span<const Near> all() const { return std::span(items).first(count); }

  void add(const Patch& patch) {
    for (uint32_t left = patch.near; left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      const auto pick = [&](const std::array<Lanes, 2>& all) { return all[lane / 4][lane % 4]; };
      items[count++] = {pick(patch.slope_x),
                        pick(patch.slope_z),
                        pick(patch.above),
                        pick(patch.outside),
                        patch.cell.x,
                        patch.cell.y,
                        lane};
    }
  }
};

/// The gap from the nearest point of a triangle, if that is on its face.
Gap face_gap(const Near& face, float cell, float radius) {
  const vec3 upwards{-face.slope_x, 1, -face.slope_z};
  const float scale = 1 / length(upwards);
  return {upwards * scale, face.above * scale * cell - radius};
}

/// Whether the triangles that the ball is not over only continue one face, so that their edges do
/// not matter.
bool is_smooth(const NearList& near, const Near& face) {
  bool is_bent = false;
  for (const Near& it : near.all()) {
    const float bend = std::abs(it.slope_x - face.slope_x) + std::abs(it.slope_z - face.slope_z);
    is_bent |= std::min(it.outside, bend - slight_bend) > 0;
  }
  return !is_bent;
}

/// The least gap from any of the triangles, with the field at `offset`.
Gap edge_gap(const NearList& near, const Heightfield& field, vec3 offset, const Ball& ball) {
  Gap least{y_axis, std::numeric_limits<float>::max()};
  for (const Near& it : near.all()) {
    Triangle corners =
        field.triangles(it.column + it.lane % 2, it.row + it.lane / 2 % 2)[it.lane / 4];
    for (vec3& corner : corners) corner += offset;
    const Gap gap = gap_between({ball.center, vec3(0), ball.radius}, corners);
    if (gap.distance < least.distance) least = gap;
  }
  return least;
}

}  // namespace

void FaceFinder::prepare(const Solids& solids, std::span<const Mover> movers) {
  searches_.resize(movers.size());
  patches_.resize(std::max(patches_.size(), most_patches * movers.size()));
  low_.resize(patches_.size());
  patch_count_ = 0;
  for (size_t i = 0; i < movers.size(); ++i) {
    const Mover& mover = movers[i];
    Search& search = searches_[i];
    search.terrain = nullptr;
    if (!mover.is_ball || !is_short(mover.wish, mover.size)) continue;
    search.begin = patch_count_;
    for (const NodeId id : solids.terrains()) {
      if (!cut_patches(solids[id], mover)) continue;
      search.terrain = &solids[id];
      break;
    }
    search.end = patch_count_;
  }
  size_t count = 0;
  for (Patch& patch : std::span(patches_).first(patch_count_)) {
    low_[count] = &patch;
    count += patch.point.y - read_heights(patch) <= patch.reach;
  }
  for (Patch* patch : std::span(low_).first(count)) measure(*patch);
}

/// Lists those under a ball, if the short cut applies.
bool FaceFinder::cut_patches(const Solid& terrain, const Mover& mover) {
  if (terrain.role != Role::fixed || terrain.is_turned) return false;
  const Heightfield& field = terrain.terrain->field();
  const vec3 offset = terrain.center - mover.hull.center;
  const float per_cell = 1 / field.cell();
  const float reach = (mover.size + mover.margin) * per_cell;
  const vec2 place = vec2(mover.wish.x - offset.x, mover.wish.z - offset.z) * per_cell;
  const vec2 room =
      min(place - reach, vec2(field.columns() - 2, field.rows() - 2) - (place + reach));
  if (!(std::min(room.x, room.y) > 0 && 2 * reach < widest - 1)) return false;

  const ivec2 first(place - reach);
  const ivec2 last(place + reach);
  for (ivec2 cell = first; cell.y <= last.y; cell.y += 2) {
    for (cell.x = first.x; cell.x <= last.x; cell.x += 2) {
      Patch& patch = patches_[patch_count_++];
      patch.field = &field;
      patch.cell = cell;
      patch.point = mover.wish - (vec3(cell.x, 0, cell.y) * field.cell() + offset);
      patch.reach = mover.size + mover.margin;
      patch.near = 0;
    }
  }
  return true;
}

bool FaceFinder::find(const Solid& terrain, const Mover& mover, size_t index, Faces& faces) const {
  const Search& search = searches_[index];
  if (search.terrain != &terrain) return false;
  const Heightfield& field = terrain.terrain->field();
  NearList near;
  for (uint32_t i = search.begin; i < search.end; ++i) {
    near.add(patches_[i]);
    if (near.count > most_near) return false;
  }
  faces.count = 0;
  if (near.count == 0) return true;
  const Near* main = near.items.data();
  for (const Near& it : near.all()) {
    if (it.outside > 0) continue;
    if (faces.count == std::ssize(faces.gaps)) return false;
    if (faces.count == 0) main = &it;
    faces.gaps[faces.count++] = face_gap(it, field.cell(), mover.size);
  }
  if (!is_smooth(near, *main)) return false;
  if (faces.count > 0) return true;
  faces.gaps[0] =
      edge_gap(near, field, terrain.center - mover.hull.center, {mover.wish, mover.size});
  faces.count = faces.gaps[0].distance < mover.margin;
  return faces.gaps[0].normal.y > 0;
}

}  // namespace lightwalk
