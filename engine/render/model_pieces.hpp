// Other ways to cut up a model than by its materials, which are quicker to draw.
#pragma once

#include <optional>

#include "engine/scene/shapes.hpp"

namespace lightwalk {

/// Whether some of an image is transparent enough to be cut out.
bool has_holes(const Image& image);

/// Whether a model's pieces close each other's holes, and none can be seen through. A large one is
/// not worth the copy that finding out takes.
bool is_closed_as_a_whole(const ModelData& model);

/// A small model in fewer pieces, if it can be: those that differ only in a matte colour become
/// one, with the colours at its vertices. `all_closed` is whether it is closed as a whole.
std::optional<ModelData> with_matte_pieces_joined(const ModelData& model, bool all_closed);

/// A mesh's triangles, grouped by the square of ground in which each begins.
std::vector<Mesh> stretches_of(const Mesh& mesh);

}  // namespace lightwalk
