// Where an edited world is written, so that nothing that was typed by hand is ever replaced.
#pragma once

#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// Whether something has this name, even a link that leads nowhere.
bool is_taken(const Path& file);

/// Whether a save is one that `EditedFiles::keep` wrote.
bool holds_kept_edits(const Path& save);

/// The files of one world's edits. `origin` is the world, save, model or heightmap that was opened.
/// Each function that writes throws an Error if it cannot, and then changes no file.
class EditedFiles {
 public:
  /// `format` must outlive this.
  EditedFiles(Path saves_folder, const WorldFormat& format)
      : saves_folder_(std::move(saves_folder)), format_(&format) {}

  /// Says that the world is now that of a `save`, or of none that is known. It may be older than
  /// the file that is being worked on, which is then no longer replaced.
  void note_load(const Path& origin, const Path& save = {});

  /// Replaces the file that was last saved or opened, if that is a save which nobody has changed
  /// since. Otherwise it writes `new_file`, or failing that a named save. Returns the file.
  Path save(const World& world, const Path& origin);

  /// Writes to a file of the user's choice, which later saves go to as well. Throws rather than
  /// replace one that was written or changed by hand.
  void save_as(const World& world, const Path& file);

  /// A file that does not exist yet: `NAME-edited.yaml` beside the one that is being worked on, or
  /// a named save if that one belongs to the program.
  Path new_file(const World& world, const Path& origin) const;

  /// Writes edits that nobody has saved to a named save, always the same one until `forget_kept`.
  /// Saving deletes it.
  Path keep(const World& world, const Path& origin);
  void forget_kept() { kept_.clear(); }

 private:
  bool is_untouched_save(const Path& file) const;
  Path free_named_save(const World& world, std::string_view words) const;

  Path saves_folder_;
  const WorldFormat* format_;
  Path saved_, kept_;
  bool may_be_behind_ = false;
  size_t saved_hash_ = 0;  ///< Of the text that was last written.
};

}  // namespace lightwalk
