// Makes OpenGL's functions callable.
#pragma once

namespace lightwalk {

/// Loads the functions of the current context. Throws an Error unless it offers OpenGL 3.3.
void load_opengl();

}  // namespace lightwalk
