// Normals for the faces and corners of an OBJ file.
#pragma once

#include "engine/assets/obj_file.hpp"

namespace lightwalk {

/// Without smoothing groups, faces that meet at more degrees than this keep a sharp edge.
constexpr double crease_angle = 55;

/// The unit normal of a polygon, convex or not. Zero if it has no area.
vec3 face_normal(const ObjFile& obj, const ObjFace& face);

/// A unit normal for each of `obj.corners`: the file's own, or else the mean of the faces that
/// meet there smoothly, each weighted by its angle at that corner. Empty if it has them all.
std::vector<vec3> completed_normals(const ObjFile& obj);

}  // namespace lightwalk
