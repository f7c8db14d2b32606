// Finds folders relative to the running program, so that a checkout or an installation can move.
#include "game/app/folders.hpp"

#include <cstdlib>
#include <optional>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

Path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

/// The build puts a link to the checkout beside the program, and installing leaves it behind.
bool is_installed() {
  return !is_symlink(program_folder() / "checkout");
}

Path checkout_folder() {
  return weakly_canonical(program_folder() / "checkout");
}

/// The XDG specification says to ignore a variable that is empty or relative.
Path absolute_variable(const char* name) {
  const char* value = std::getenv(name);
  return value && Path(value).is_absolute() ? value : "";
}

std::optional<Path> users_folder(const char* variable, const char* under_home) {
  if (const Path given = absolute_variable(variable); !given.empty()) return given / "lightwalk";
  if (const Path home = absolute_variable("HOME"); !home.empty())
    return home / under_home / "lightwalk";
  return std::nullopt;
}

}  // namespace

Path shipped_data_folder() {
  Path folder = is_installed() ? weakly_canonical(program_folder() / LIGHTWALK_DATA_FROM_PROGRAM)
                               : checkout_folder() / "data";
  if (!is_directory(folder)) {
    throw Error({folder}, "the program's data is not there; build or install it again");
  }
  return folder;
}

Path default_saves_folder() {
  if (!is_installed()) return checkout_folder() / "saves";
  if (const auto folder = users_folder("XDG_DATA_HOME", ".local/share")) return *folder;
  throw Error("HOME is not set, so there is no folder for saves; name one with --saves");
}

Path preferences_file(const Path& saves) {
  const auto config = is_installed() ? users_folder("XDG_CONFIG_HOME", ".config") : std::nullopt;
  return (!saves.empty() ? saves : config ? *config : default_saves_folder()) / "settings.yaml";
}

}  // namespace lightwalk
