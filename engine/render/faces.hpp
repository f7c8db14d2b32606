// Which faces of a batch are drawn, and how they are shaded, once its style has had its say.
#pragma once

#include "engine/render/frame_plan.hpp"

namespace lightwalk {

/// A side of a triangle. The outside is the one from which its mesh is counter-clockwise.
enum class Side { outside, inside, both };

/// Where the lighting equation is evaluated for a batch.
Shading shading_of(const Batch& batch);

/// Whether the inside needs a draw of its own, because the shader cannot tell which side is seen.
bool lights_sides_apart(const Batch& batch);

/// Whether it is spared that, because its vertex stage lights the side that faces the eye.
bool turns_normals_to_eye(const Batch& batch);

/// Whether culling leaves only the inside. That is then the front, so its normals are the mesh's
/// own, which point away from the eye.
bool is_inside_out(const Batch& batch);

/// Whether it is blended, after all that is opaque. No view mode that is about depth or edges is.
bool is_see_through(const Batch& batch);

/// The sides that culling leaves, one for each draw.
std::span<const Side> sides_of(const Batch& batch);

}  // namespace lightwalk
