// Finds folders relative to the running program, so that a checkout or an installation can move.
#include "game/app/folders.hpp"

#include "engine/core/error.hpp"
#include "engine/core/os.hpp"

namespace lightwalk {
namespace {

Path program_folder() {
  return os::program_file().parent_path();
}

/// The build puts a link to the checkout beside the program, and installing leaves it behind.
bool is_installed() {
  return !is_symlink(program_folder() / "checkout");
}

Path checkout_folder() {
  return weakly_canonical(program_folder() / "checkout");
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
  if (const auto folder = os::user_folder(os::UserFolder::data)) return *folder / "lightwalk";
  throw Error("HOME is not set, so there is no folder for saves; name one with --saves");
}

Path preferences_file(const Path& saves) {
  const auto config = is_installed() ? os::user_folder(os::UserFolder::settings) : std::nullopt;
  return (!saves.empty() ? saves
          : config       ? *config / "lightwalk"
                         : default_saves_folder()) /
         "settings.yaml";
}

}  // namespace lightwalk
