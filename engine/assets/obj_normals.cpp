// Computes the normals that a model leaves out.
#include "engine/assets/obj_normals.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

#include "engine/core/parallel.hpp"

namespace lightwalk {
namespace {

constexpr size_t block_size = 16384;

/// One corner of one face.
struct Wedge {
  uint32_t corner;
  uint32_t face;
};

/// All wedges, sorted by point. Those of point p run from `starts[p]` to `starts[p + 1]`.
struct WedgesByPoint {
  std::vector<Wedge> wedges;
  std::vector<uint32_t> starts;
};

/// The same number for positions that count as one point. Copies of a position are joined, so that
/// patches meet smoothly, unless the file has smoothing groups: then it splits them on purpose.
std::vector<uint32_t> point_numbers(const ObjFile& obj) {
  std::vector<uint32_t> numbers(obj.positions.size());
  if (obj.faces.back().smoothing_group != ObjFace::smooth_by_angle) {
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }
  std::vector<vec3> keys = obj.positions;
  for (vec3& key : keys) key += 0.0f;  // Keys are compared as bits, and this turns −0 into 0.
  meshopt_generateVertexRemap(numbers.data(), nullptr, keys.size(), keys.data(), keys.size(),
                              sizeof(vec3));
  return numbers;
}

float angle_between(vec3 a, vec3 b) {
  const double lengths = std::sqrt(double(dot(a, a)) * dot(b, b));
  return lengths > 0 ? std::acos(std::clamp(float(dot(a, b) / lengths), -1.0f, 1.0f)) : 0;
}

/// A counting sort, so that the time is in proportion to the size of the model.
WedgesByPoint wedges_by_point(const ObjFile& obj) {
  const std::vector<uint32_t> points = point_numbers(obj);
  WedgesByPoint sorted{std::vector<Wedge>(obj.corners.size()),
                       std::vector<uint32_t>(points.size() + 1)};
  for (const ObjCorner& corner : obj.corners) ++sorted.starts[points[corner.position]];
  std::partial_sum(sorted.starts.begin(), sorted.starts.end(), sorted.starts.begin());
  for (uint32_t face = 0; face < obj.faces.size(); ++face) {
    const uint32_t first = obj.faces[face].first_corner;
    for (uint32_t i = first; i < first + obj.faces[face].corner_count; ++i) {
      sorted.wedges[--sorted.starts[points[obj.corners[i].position]]] = {i, face};
    }
  }
  return sorted;
}

/// A face's part in the normals around one point.
struct Facing {
  vec3 normal;
  int group;
  float angle;
};

Facing facing_at(const ObjFile& obj, Wedge wedge, vec3 normal) {
  const ObjFace& face = obj.faces[wedge.face];
  const uint32_t first = face.first_corner, last = first + face.corner_count - 1;
  const auto at = [&](uint32_t corner) { return obj.positions[obj.corners[corner].position]; };
  const vec3 before = at(wedge.corner > first ? wedge.corner - 1 : last) - at(wedge.corner);
  const vec3 after = at(wedge.corner < last ? wedge.corner + 1 : first) - at(wedge.corner);
  return {normal, face.smoothing_group, angle_between(before, after)};
}

vec3 smooth_normal(const Facing& own, std::span<const Facing> around) {
  static const auto least_cosine = float(cos_degrees(crease_angle));
  // Comparing every pair of faces at the tip of a fine cone would take minutes.
  constexpr size_t most_compared = 128;
  vec3 sum(0);
  if (own.group != ObjFace::never_smooth) {
    for (size_t i = 0; i < around.size(); i += 1 + around.size() / most_compared) {
      const Facing& other = around[i];
      const bool is_creased =
          own.group == ObjFace::smooth_by_angle && dot(own.normal, other.normal) < least_cosine;
      if (other.group == own.group && !is_creased) sum += other.normal * other.angle;
    }
  }
  return unit_or(sum, own.normal == vec3(0) ? y_axis : own.normal);
}

std::vector<vec3> with_missing_filled(const ObjFile& obj) {
  std::vector<vec3> normals, face_normals;
  WedgesByPoint sorted;
  for_each_block(2, 1, [&](size_t job, size_t /*end*/) {  // These two need nothing of each other.
    if (job == 0) {
      sorted = wedges_by_point(obj);
      return;
    }
    face_normals.reserve(obj.faces.size());
    for (const ObjFace& face : obj.faces) face_normals.push_back(face_normal(obj, face));
    normals.resize(obj.corners.size());
  });
  for_each_block(sorted.starts.size() - 1, block_size, [&](size_t begin, size_t end) {
    std::vector<Facing> around;
    for (size_t point = begin; point < end; ++point) {
      const std::span<const Wedge> wedges(sorted.wedges.data() + sorted.starts[point],
                                          sorted.wedges.data() + sorted.starts[point + 1]);
      around.clear();
      for (const Wedge wedge : wedges)
        around.push_back(facing_at(obj, wedge, face_normals[wedge.face]));
      for (size_t i = 0; i < wedges.size(); ++i) {
        const vec3 given = obj.normal_of(obj.corners[wedges[i].corner]);
        normals[wedges[i].corner] = given != vec3(0) ? given : smooth_normal(around[i], around);
      }
    }
  });
  return normals;
}

}  // namespace

vec3 face_normal(const ObjFile& obj, const ObjFace& face) {
  // The signed areas of a fan add up to the polygon's. Doubles hold them for a model of any size.
  const std::span<const ObjCorner> corners = obj.corners_of(face);
  const auto spoke = [&](size_t i) {
    return glm::dvec3(obj.positions[corners[i].position] - obj.positions[corners[0].position]);
  };
  glm::dvec3 area(0);
  for (size_t i = 2; i < corners.size(); ++i) area += cross(spoke(i - 1), spoke(i));
  return dot(area, area) > 0 ? vec3(normalize(area)) : vec3(0);
}

std::vector<vec3> completed_normals(const ObjFile& obj) {
  const auto lacks_one = [&](const ObjCorner& corner) { return obj.normal_of(corner) == vec3(0); };
  return std::ranges::any_of(obj.corners, lacks_one) ? with_missing_filled(obj)
                                                     : std::vector<vec3>();
}

}  // namespace lightwalk
