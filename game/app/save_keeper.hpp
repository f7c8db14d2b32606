// Saves and loads for the window. Files are written on another thread, one after another.
#pragma once

#include <deque>
#include <functional>
#include <future>

#include "game/rules/quick_slot.hpp"

namespace lightwalk {

/// How an action went, for the player.
struct Report {
  std::string text;  ///< Empty if there is nothing to say.
  bool failed = false;
};

/// Runs `action`, which returns what to say. If it throws, the report starts with `if_failed`.
Report attempt(std::string_view if_failed, const std::function<std::string()>& action);

/// Never throws: a save is good without its picture, but must not show an older one.
void write_thumbnail(const Path& save, const Image& picture);

/// Knows which files belong to the game that is being played.
class SaveKeeper {
 public:
  /// `origin` is the file that `world` was opened from.
  SaveKeeper(const Path& folder, const World& world, const Path& origin);

  const Path& folder() const { return folder_; }
  Path origin() const { return game_.quick.origin(); }

  /// Each returns at once. `picture` becomes the thumbnail.
  void quick_save(const World& world, Image picture);
  void save_as(const std::string& name, const World& world, Image picture);
  void autosave(const World& world, Image picture);

  /// The reports of the saves that have been written since the last call.
  std::vector<Report> finished();

  /// Waits until everything is written. So do the next two.
  void wait() const;
  std::vector<SavedGame> list() const;
  World quick_load(Warnings& warnings);

  std::optional<Path> quick_file() const { return game_.quick.file_to_load(); }

  /// Turns to another game, which gets autosaves of its own; and back again.
  void switch_game(const World& world, const Path& origin);
  void take_back_load() { std::swap(game_, before_load_); }

  /// Leaves the autosaves so far alone from now on, if their `tick` is the furthest that this game
  /// has been left at. So however often it is tried again, a game has two pairs at most.
  void set_autosaves_aside(int64_t tick);

  /// Notes a load within this game, so that taking it back stays within it too.
  void stay_in_game() { before_load_ = game_; }

 private:
  struct Files {
    QuickSlot quick;
    std::shared_ptr<Path> last_autosave = std::make_shared<Path>();  ///< Only jobs touch it.
    std::shared_ptr<Path> set_aside = std::make_shared<Path>();
    int64_t set_aside_at = -1;
  };

  void start(std::string_view if_failed, std::function<std::string()> job);

  Path folder_;
  Files game_;
  Files before_load_;
  std::deque<std::shared_future<Report>> jobs_;
};

}  // namespace lightwalk
