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

/// `point` is measured from the first sample of `cell`, at height 0.
Patch measure(const Heightfield& field, ivec2 cell, vec3 point) {
  const auto h = [&](int x, int z) { return field.height(cell.x + x, cell.y + z); };
  const Lanes corner{h(0, 0), h(1, 0), h(0, 1), h(1, 1), h(1, 1), h(2, 1), h(1, 2), h(2, 2)};
  const Lanes along_x{h(1, 0), h(2, 0), h(1, 1), h(2, 1), h(0, 1), h(1, 1), h(0, 2), h(1, 2)};
  const Lanes along_z{h(0, 1), h(1, 1), h(0, 2), h(1, 2), h(1, 0), h(2, 0), h(1, 1), h(2, 1)};
  const float per_cell = 1 / field.cell();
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

/// The gap from the nearest point of a triangle, if that is on its face. Lengths are in cells.
Gap face_gap(const Patch& patch, int lane) {
  const vec3 upwards{-patch.slope_x[lane], 1, -patch.slope_z[lane]};
  const float scale = 1 / length(upwards);
  return {upwards * scale, patch.above[lane] * scale};
}

/// One bit for each triangle that passes a test.
template <class Test>
uint32_t lanes_where(Test test) {
  uint32_t bits = 0;
  for (int i = 0; i < lanes; ++i) bits |= uint32_t(test(i)) << i;
  return bits;
}

/// Whether the triangles in `others` only continue one face, so that their edges do not matter.
bool is_smooth(const Patch& patch, int face, uint32_t others) {
  const auto is_bent = [&](int i) {
    return std::abs(patch.slope_x[i] - patch.slope_x[face]) +
               std::abs(patch.slope_z[i] - patch.slope_z[face]) >
           slight_bend;
  };
  return (lanes_where(is_bent) & others) == 0;
}

}  // namespace

bool find_faces(const Solid& terrain, vec3 origin, const Ball& ball, float margin, Faces& faces) {
  if (terrain.form != Form::terrain || terrain.is_turned) return false;
  const Heightfield& field = terrain.terrain->field();
  const vec3 offset = terrain.center - origin;
  const float per_cell = 1 / field.cell();
  const float reach = (ball.radius + margin) * per_cell;
  const vec2 place = vec2(ball.center.x - offset.x, ball.center.z - offset.z) * per_cell;
  const vec2 low = place - reach;
  if (!(low.x > 0 && low.y > 0 && low.x < float(field.columns() - 2) &&
        low.y < float(field.rows() - 2))) {
    return false;
  }
  const ivec2 first(low);
  if (std::max(place.x - float(first.x), place.y - float(first.y)) + reach >= 2) return false;

  const vec3 corner = vec3(first.x, 0, first.y) * field.cell() + offset;
  const Patch patch = measure(field, first, ball.center - corner);
  const uint32_t near = lanes_where([&](int i) { return patch.squared[i] <= reach * reach; });
  const uint32_t facing = near & lanes_where([&](int i) { return patch.outside[i] <= 0; });
  faces.count = 0;
  if (near == 0) return true;
  if (facing == 0 || !is_smooth(patch, std::countr_zero(facing), near & ~facing)) return false;
  for (uint32_t left = facing; left != 0; left &= left - 1) {
    const Gap gap = face_gap(patch, std::countr_zero(left));
    faces.gaps[faces.count++] = {gap.normal, gap.distance * field.cell() - ball.radius};
  }
  return true;
}

}  // namespace lightwalk
