// Asks the driver what a linked program takes.
#pragma once

#include <vector>

#include "engine/render/gl_object.hpp"
#include "engine/render/picked.hpp"

namespace lightwalk {

/// The active attributes, then the active uniforms, each in the order of their locations.
std::vector<ShaderVariable> active_variables(GLuint program);

}  // namespace lightwalk
