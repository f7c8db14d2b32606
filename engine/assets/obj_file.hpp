// The content of an OBJ file, checked but not yet made into meshes.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// One corner of a face, as indices from 0.
struct ObjCorner {
  static constexpr uint32_t none = UINT32_MAX;
  uint32_t position = none;
  uint32_t uv = none;
  uint32_t normal = none;
};

/// A polygon with at least three corners.
struct ObjFace {
  static constexpr int never_smooth = 0;      ///< After `s off`.
  static constexpr int smooth_by_angle = -1;  ///< Before any `s`.

  uint32_t first_corner = 0;
  uint32_t corner_count = 0;
  uint32_t material = 0;
  int smoothing_group = smooth_by_angle;
};

/// The name in a `usemtl` or `mtllib` statement.
struct ObjName {
  std::string name;
  Location where;
};

/// Every index in it is in range, every number finite, and it has at least one face.
struct ObjFile {
  static constexpr vec3 no_color{-1};

  std::optional<glm::dvec3>
      origin;  ///< If the model lies far away, positions are measured from here.
  std::vector<vec3> positions;
  std::vector<vec3> colors;   ///< Empty, or for each position `no_color` or one within 0–1.
  std::vector<vec2> uvs;      ///< As written: (0, 0) is a texture's bottom left.
  std::vector<vec3> normals;  ///< Of unit length, or zero.
  std::vector<ObjCorner> corners;
  std::vector<ObjFace> faces;
  /// The lines of the faces with enough corners to be refused as a tangle, by `first_corner`.
  std::map<uint32_t, int> long_face_lines;
  std::vector<ObjName> materials;  ///< Those that faces use, in order of first use.
  std::vector<ObjName> libraries;

  std::span<const ObjCorner> corners_of(const ObjFace& face) const {
    return {&corners[face.first_corner], face.corner_count};
  }

  /// Zero if the file gives it none.
  vec3 normal_of(const ObjCorner& corner) const {
    return corner.normal == ObjCorner::none ? vec3(0) : normals[corner.normal];
  }
};

/// The refusal of a model that is past the limit.
Error too_many_triangles(const Location& where = {});

/// Reads an OBJ file. Faces before any `usemtl` use a material with no name and no line.
ObjFile read_obj_file(const Path& path, Warnings& warnings);

}  // namespace lightwalk
