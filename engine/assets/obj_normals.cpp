// Computes the normals that a model leaves out.
#include "engine/assets/obj_normals.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace lightwalk {
namespace {

/// A face's part in the normals around one point.
struct Wedge {
  uint32_t corner = 0;
  uint32_t face = 0;
  float angle = 0;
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
    const std::span<const ObjCorner> corners = obj.corners_of(obj.faces[face]);
    vec3 before = obj.positions[corners.back().position];
    for (uint32_t i = 0; i < corners.size(); ++i) {
      const vec3 here = obj.positions[corners[i].position];
      const vec3 after = obj.positions[corners[i + 1 < corners.size() ? i + 1 : 0].position];
      sorted.wedges[--sorted.starts[points[corners[i].position]]] = {
          obj.faces[face].first_corner + i, face, angle_between(before - here, after - here)};
      before = here;
    }
  }
  return sorted;
}

/// What decides whether two faces meet smoothly.
struct Facing {
  vec3 normal;
  int group;
};

vec3 smooth_normal(const Facing& own, std::span<const Wedge> around,
                   const std::vector<Facing>& facings) {
  static const auto least_cosine = float(cos_degrees(crease_angle));
  // Comparing every pair of faces at the tip of a fine cone would take minutes.
  constexpr size_t most_compared = 128;
  vec3 sum(0);
  if (own.group != ObjFace::never_smooth) {
    for (size_t i = 0; i < around.size(); i += 1 + around.size() / most_compared) {
      const Facing& other = facings[around[i].face];
      const bool is_creased =
          own.group == ObjFace::smooth_by_angle && dot(own.normal, other.normal) < least_cosine;
      if (other.group == own.group && !is_creased) sum += other.normal * around[i].angle;
    }
  }
  return unit_or(sum, own.normal == vec3(0) ? y_axis : own.normal);
}

void fill_missing(const ObjFile& obj, std::vector<vec3>& normals) {
  std::vector<Facing> facings;
  facings.reserve(obj.faces.size());
  for (const ObjFace& face : obj.faces) {
    facings.push_back({face_normal(obj, face), face.smoothing_group});
  }
  const WedgesByPoint sorted = wedges_by_point(obj);
  for (size_t point = 0; point + 1 < sorted.starts.size(); ++point) {
    const std::span<const Wedge> around(sorted.wedges.data() + sorted.starts[point],
                                        sorted.wedges.data() + sorted.starts[point + 1]);
    for (const Wedge& wedge : around) {
      vec3& normal = normals[wedge.corner];
      if (normal == vec3(0)) normal = smooth_normal(facings[wedge.face], around, facings);
    }
  }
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

std::vector<vec3> corner_normals(const ObjFile& obj) {
  std::vector<vec3> normals;
  normals.reserve(obj.corners.size());
  for (const ObjCorner& corner : obj.corners) {
    normals.push_back(corner.normal == ObjCorner::none ? vec3(0) : obj.normals[corner.normal]);
  }
  if (std::ranges::find(normals, vec3(0)) != normals.end()) fill_missing(obj, normals);
  return normals;
}

}  // namespace lightwalk
