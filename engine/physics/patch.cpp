// Tests eight triangles side by side, in loops without branches that the compiler vectorises.
#include "engine/physics/patch.hpp"

#include <algorithm>
#include <bit>

namespace lightwalk {
namespace {

/// One number for each triangle: the first halves of four cells, then their second halves.
constexpr int lanes = 8;
using Lanes = std::array<float, lanes>;

/// Each triangle is seen from its right-angled corner, with its legs along +x and +z. For second
/// halves that mirrors both axes. Lengths are in cells.
constexpr Lanes corner_x{0, 1, 0, 1, 1, 2, 1, 2};
constexpr Lanes corner_z{0, 0, 1, 1, 1, 1, 2, 2};
constexpr Lanes mirror{1, 1, 1, 1, -1, -1, -1, -1};

/// Planes whose slopes differ by less than this count as almost the same.
constexpr float slight_bend = 0.25f;

/// The most cells along x or z that one search covers, and the most triangles that may be near.
constexpr int widest = 6;
constexpr size_t most_near = 24;

float larger(float a, float b) {
  return a > b ? a : b;
}

/// How a point lies to each triangle.
struct Patch {
  Lanes slope_x, slope_z;
  Lanes above;    ///< Its height over the plane.
  Lanes outside;  ///< How far its foot on the plane is beyond the edges, seen from above.
  Lanes squared;  ///< At most the squared distance, and exactly that if its foot is inside.
};

/// The heights of 3 × 3 samples, row by row.
using Samples = std::array<float, 9>;

Samples samples_at(const Heightfield& field, ivec2 cell) {
  Samples samples;
  for (int i = 0; i < 9; ++i) samples[i] = field.height(cell.x + i % 3, cell.y + i / 3);
  return samples;
}

/// `point` is measured from the first sample, at height 0.
Patch measure(const Samples& samples, float per_cell, vec3 point) {
  const auto h = [&](int x, int z) { return samples[3 * z + x]; };
  const Lanes corner{h(0, 0), h(1, 0), h(0, 1), h(1, 1), h(1, 1), h(2, 1), h(1, 2), h(2, 2)};
  const Lanes along_x{h(1, 0), h(2, 0), h(1, 1), h(2, 1), h(0, 1), h(1, 1), h(0, 2), h(1, 2)};
  const Lanes along_z{h(0, 1), h(1, 1), h(0, 2), h(1, 2), h(1, 0), h(2, 0), h(1, 1), h(2, 1)};
  Patch patch;
  for (int i = 0; i < lanes; ++i) {
    const float rise_x = (along_x[i] - corner[i]) * per_cell;
    const float rise_z = (along_z[i] - corner[i]) * per_cell;
    const float x = (point.x * per_cell - corner_x[i]) * mirror[i];
    const float z = (point.z * per_cell - corner_z[i]) * mirror[i];
    const float above = (point.y - corner[i]) * per_cell - rise_x * x - rise_z * z;
    // The foot is the point less `drop` times the normal (−rise_x, 1, −rise_z).
    const float drop = above / (1 + rise_x * rise_x + rise_z * rise_z);
    const float foot_x = x + drop * rise_x;
    const float foot_z = z + drop * rise_z;
    const float beyond = larger(larger(-foot_x, -foot_z), 0.7071f * (foot_x + foot_z - 1));
    const float outside = (beyond + std::abs(beyond)) / 2;
    patch.slope_x[i] = rise_x * mirror[i];
    patch.slope_z[i] = rise_z * mirror[i];
    patch.above[i] = above;
    patch.outside[i] = outside;
    patch.squared[i] = outside * outside + above * drop;
  }
  return patch;
}

/// A triangle that may be within reach. Lengths are in cells.
struct Near {
  float slope_x, slope_z, above, outside;
  int column, row, lane;  ///< The patch's first cell, and the place in the patch.
};

/// Those around a ball.
struct NearList {
  std::array<Near, most_near + lanes> items;
  size_t count = 0;

  std::span<const Near> all() const { return std::span(items).first(count); }

  void add(const Patch& patch, ivec2 cell, float reach) {
    uint32_t near = 0;
    for (int i = 0; i < lanes; ++i) near |= uint32_t(patch.squared[i] <= reach * reach) << i;
    for (; near != 0; near &= near - 1) {
      const int i = std::countr_zero(near);
      items[count++] = {
          patch.slope_x[i], patch.slope_z[i], patch.above[i], patch.outside[i], cell.x, cell.y, i};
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

bool find_faces(const Solid& terrain, vec3 origin, const Ball& ball, float margin, Faces& faces) {
  if (terrain.form != Form::terrain || terrain.is_turned) return false;
  const Heightfield& field = terrain.terrain->field();
  const vec3 offset = terrain.center - origin;
  const float per_cell = 1 / field.cell();
  const float reach = (ball.radius + margin) * per_cell;
  const vec2 place = vec2(ball.center.x - offset.x, ball.center.z - offset.z) * per_cell;
  const vec2 room =
      min(place - reach, vec2(field.columns() - 2, field.rows() - 2) - (place + reach));
  if (!(std::min(room.x, room.y) > 0 && 2 * reach < widest - 1)) return false;

  const ivec2 first(place - reach);
  const ivec2 last(place + reach);
  NearList near;
  for (ivec2 cell = first; cell.y <= last.y; cell.y += 2) {
    for (cell.x = first.x; cell.x <= last.x; cell.x += 2) {
      const Samples samples = samples_at(field, cell);
      const vec3 point = ball.center - (vec3(cell.x, 0, cell.y) * field.cell() + offset);
      float highest = samples[0];
      for (const float height : samples) highest = larger(highest, height);
      if (point.y - highest > ball.radius + margin) continue;
      near.add(measure(samples, per_cell, point), cell, reach);
      if (near.count > most_near) return false;
    }
  }
  faces.count = 0;
  if (near.count == 0) return true;
  const Near* main = near.items.data();
  for (const Near& it : near.all()) {
    if (it.outside > 0) continue;
    if (faces.count == std::ssize(faces.gaps)) return false;
    if (faces.count == 0) main = &it;
    faces.gaps[faces.count++] = face_gap(it, field.cell(), ball.radius);
  }
  if (!is_smooth(near, *main)) return false;
  if (faces.count > 0) return true;
  faces.gaps[0] = edge_gap(near, field, offset, ball);
  faces.count = faces.gaps[0].distance < margin;
  return faces.gaps[0].normal.y > 0;
}

}  // namespace lightwalk
