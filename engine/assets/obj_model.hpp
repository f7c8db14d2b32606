// Models from Wavefront OBJ files.
#pragma once

#include "engine/core/error.hpp"
#include "engine/scene/shapes.hpp"

namespace lightwalk {

/// Reads a model with its materials and textures, and computes the normals that it lacks. Throws
/// an Error with the line and cause if it is malformed. A missing material or texture is a warning.
ModelData load_model(const Path& path, Warnings& warnings);

/// The same with the middle of its box at the origin. It keeps its detail however far away it lay.
ModelData load_centered_model(const Path& path, Warnings& warnings);

}  // namespace lightwalk
