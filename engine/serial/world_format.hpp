// What reading and writing world files have in common.
#pragma once

#include "engine/scene/part_registry.hpp"

namespace lightwalk {

/// The value of a world file's `format`. A default never changes within one version.
constexpr int format_version = 1;

/// What a program's world files may hold and refer to.
struct WorldFormat {
  PartRegistry parts;
  Path data_folder;  ///< Where `lightwalk:NAME` leads.
};

}  // namespace lightwalk
