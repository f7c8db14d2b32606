// A change to one value of a world, kept as data.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/error.hpp"

namespace lightwalk {

/// `--set`, a lesson's switches, split views and the inspector all change worlds through these.
struct Setting {
  std::string path;                          ///< Such as `nodes.train/lamp.light.enabled`.
  std::string value;                         ///< YAML.
  std::vector<std::filesystem::path> files;  ///< Those that `value` names, by their absolute paths.
  Location where;                            ///< What an error blames.

  bool operator==(const Setting& other) const { return path == other.path && value == other.value; }
};

/// Applied in order. A file holds them as a map from paths to values.
using Settings = std::vector<Setting>;

}  // namespace lightwalk
