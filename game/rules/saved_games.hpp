// The saves folder: named saves, autosaves and quick saves, each with a thumbnail.
#pragma once

#include "engine/core/image.hpp"
#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// Each kind has its own ending, so one can never replace another.
enum class SaveKind { named, quick, automatic };

/// A file in the saves folder.
struct SavedGame {
  Path file;
  SaveKind kind = SaveKind::named;
  std::string name;  ///< What the player typed, or else the world's.
  std::filesystem::file_time_type time;
  std::string title;  ///< Its world's, if that has one.
};

/// The saves in a folder, newest first. None if it cannot be read.
std::vector<SavedGame> saved_games(const Path& folder);

/// Whether a file has the ending of one of those kinds.
bool is_saved_game(const Path& file);

/// The most characters in a save's name.
constexpr size_t longest_save_name = 40;

/// The file for a name, which may hold any characters. It always lies directly in `folder`.
Path named_save_file(const Path& folder, std::string_view name);

/// Where a save's picture is kept.
Path thumbnail_file(const Path& save);

/// The middle 16:9 of a picture, at 320 by 180.
Image thumbnail_of(const Image& picture);

/// Notes which world, model or heightmap a save's game was opened from, in a hidden file beside
/// it. The save itself does not say, since equal states must give equal bytes.
void note_origin(const Path& save, const Path& origin, const WorldFormat& format);
std::optional<Path> origin_of(const Path& save, const WorldFormat& format);

/// Deletes a save, its backup, its thumbnail and its note.
void erase_save(const Path& save);

/// Where the next autosave goes. Each game has a pair of files of its own, `NAME-3a.auto.yaml` and
/// `NAME-3b.auto.yaml`, and writes them in turn, so each is the other's backup. `last` is the one
/// that this game last wrote; without one, a new pair is begun.
Path next_autosave(const Path& folder, std::string_view world_name, const Path& last);

/// Of a world's autosaves this many stay, and with them the one that was played longest and any of
/// a newer format.
constexpr size_t autosaves_kept = 12;
void prune_autosaves(const Path& folder, std::string_view world_name);

/// A world's name with whatever a file name cannot hold replaced.
std::string file_stem_for(std::string_view world_name);

}  // namespace lightwalk
