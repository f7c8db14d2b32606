// Keeps a running world in step with the files that it was made from.
#pragma once

#include "engine/core/file_watch.hpp"
#include "game/rules/open_world.hpp"

namespace lightwalk {

/// Decides what a change to a file means, and makes the world that should replace the running one.
/// Until it has opened a source, it follows only that world's models and pictures.
class LiveWorld {
 public:
  /// `format` must outlive this.
  explicit LiveWorld(const WorldFormat& format) : format_(&format) {}

  /// As `open_world`. A file that the game's own saves may replace is not followed.
  World open(const WorldSource& source, Warnings& warnings, const Path& output = {});

  enum class Response {
    swap_assets,  ///< Models and pictures are read again, and all else stays.
    reopen,       ///< The source is opened again, and only the camera stays.
    hold_back,    ///< That would undo a game's progress.
  };
  struct Change {
    Path file;  ///< One of those that changed.
    Response response;
  };

  /// Lets time pass, and tells of each change once.
  std::optional<Change> change_after(float seconds, const World& running);

  /// The world after a change that is not held back. Throws an Error for a broken file; mending
  /// it is then another change.
  World reloaded(const Change& change, const World& running, Warnings& warnings);

  bool holds_back_a_change() const { return is_held_back_; }

  /// Takes up that change, and from then on holds none back.
  World start_again(const World& running, Warnings& warnings);

  /// Says that the running world has been edited. A changed model then leaves the edits in place.
  void note_edit() { is_edited_ = true; }
  bool is_edited() const { return is_edited_; }

  /// Says that the running world was saved to a file, which is from now on the one to follow.
  void note_own_save(const Path& file, const World& saved);

 private:
  World reopened(const World& running, Warnings& warnings);
  World with_fresh_assets(const World& running, Warnings& warnings);
  void watch_assets_of(const World& running);

  const WorldFormat* format_;
  std::optional<WorldSource> source_;
  Camera opened_camera_;
  FileWatch watch_;
  std::set<Path> world_files_;
  std::optional<Stamp> assets_seen_;
  bool is_broken_ = false;  ///< Whether the source could not be opened when last tried.
  bool is_edited_ = false;
  bool is_held_back_ = false;
  bool guards_progress_ = true;
};

}  // namespace lightwalk
