// Where the program finds its data and keeps its saves.
#pragma once

#include "engine/core/files.hpp"

namespace lightwalk {

/// The shipped worlds, models, textures and shaders.
Path shipped_data_folder();

/// saves/ in a checkout, and the user's data folder for an installed program.
Path default_saves_folder();

/// settings.yaml: in `saves` if that is given, in saves/ in a checkout, and in the user's
/// configuration folder for an installed program.
Path preferences_file(const Path& saves);

}  // namespace lightwalk
