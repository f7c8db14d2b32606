// Reads the settings once, and writes them when they change.
#include "game/app/player_setup.hpp"

#include <utility>

#include "game/app/launch.hpp"

namespace lightwalk {

PlayerSetup::PlayerSetup(const Options& options, Path file) : file_(std::move(file)) {
  try {
    if (!file_.empty()) stored_ = load_preferences(file_);
  } catch (const Error& error) {
    give_up(error);
  }
  in_force_ = stored_;
  if (options.quality) in_force_.quality = Preset(*options.quality);
  if (options.ui_scale) in_force_.ui_scale = *options.ui_scale;
}

void PlayerSetup::keep() {
  try {
    if (std::exchange(has_changed_, false) && !file_.empty()) save_preferences(stored_, file_);
  } catch (const Error& error) {
    give_up(error);
  }
}

void PlayerSetup::give_up(const std::exception& error) {
  problem_ = fmt::format("{} (until then, settings are not kept)", error.what());
  print_warnings({problem_});
  file_.clear();
}

}  // namespace lightwalk
