// Tells a save as the program wrote it from one that has been changed, and finds free names.
#include "game/rules/edited_files.hpp"

#include <utility>

#include "engine/serial/backup.hpp"
#include "engine/serial/file_names.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"
#include "game/rules/saved_games.hpp"

namespace lightwalk {
namespace {

/// The first file that is free, of those that `file_for` gives for "", SEPARATOR2, SEPARATOR3 …
template <class FileFor>
Path first_free_file(char separator, FileFor file_for) {
  Path file = file_for(std::string());
  for (int number = 2; is_taken(file); ++number)
    file = file_for(separator + std::to_string(number));
  return file;
}

/// The game writes over these by itself.
bool is_quick_or_automatic(const Path& file) {
  return file.stem().extension() == ".quick" || file.stem().extension() == ".auto";
}

std::string_view without_first_line(std::string_view text) {
  return text.substr(std::min(text.find('\n'), text.size()));
}

}  // namespace

bool is_taken(const Path& file) {
  std::error_code unreachable;
  return exists(symlink_status(file, unreachable));
}

Path EditedFiles::save(const World& world, const Path& origin) {
  const Path current = full_path(saved_.empty() ? origin : saved_);
  const bool is_replaced = !is_quick_or_automatic(current) && is_untouched_save(current);
  const Path file = is_replaced ? current : new_file(world, origin);
  try {
    save_as(world, file);
  } catch (const Error&) {
    if (file.parent_path() == full_path(saves_folder_ / "").parent_path()) throw;
    save_as(world, free_named_save(world, "edited"));  // The world's folder may be read-only.
  }
  return saved_;
}

void EditedFiles::save_as(const World& world, const Path& file) {
  if (is_taken(file) && !is_untouched_save(file)) {
    throw Error({file}, "this file was written or changed by hand; choose another name");
  }
  const std::string text = save_text(world, file.parent_path(), *format_);
  replace_save(file, text, *format_);
  saved_ = full_path(file);
  saved_hash_ = std::hash<std::string>()(text);
  if (const Path kept = std::exchange(kept_, {}); !kept.empty() && full_path(kept) != saved_)
    erase_save(kept);
}

Path EditedFiles::new_file(const World& world, const Path& origin) const {
  const Path current = full_path(saved_.empty() ? origin : saved_);
  const bool is_shipped =
      FileNames("", format_->data_folder).name_of(current).starts_with("lightwalk:");
  if (is_shipped || is_saved_game(current)) return free_named_save(world, "edited");
  const std::string stem = current.stem();
  return first_free_file('-', [&](const std::string& number) {
    return current.parent_path() /
           (stem.substr(0, stem.rfind("-edited")) + "-edited" + number + ".yaml");
  });
}

Path EditedFiles::keep(const World& world, const Path& origin) {
  Path file = kept_.empty() ? free_named_save(world, "unsaved edits") : kept_;
  save_world(world, file, *format_);
  kept_ = file;
  note_origin(file, saved_.empty() ? origin : saved_, *format_);
  return file;
}

/// A comment or a changed layout would not survive loading and saving. The first line only names
/// the program's version.
bool EditedFiles::is_untouched_save(const Path& file) const {
  if (file.extension() != ".yaml" && file.extension() != ".yml") return false;
  try {
    const std::string text = read_file(file);
    if (full_path(file) == saved_ && std::hash<std::string>()(text) == saved_hash_) return true;
    if (!is_save(text) || text.find('#') < text.find('\n')) return false;
    const std::string again = save_text(load_world(file, *format_), file.parent_path(), *format_);
    return without_first_line(again) == without_first_line(text);
  } catch (const Error&) {
    return false;
  }
}

Path EditedFiles::free_named_save(const World& world, std::string_view words) const {
  // A long name is cut between two characters, to leave room for the words and a number.
  size_t length = std::min(world.name.size(), longest_save_name / 2);
  while (length > 0 && (world.name[length] & 0xC0) == 0x80) --length;
  return first_free_file(' ', [&](const std::string& number) {
    return named_save_file(saves_folder_,
                           fmt::format("{} {}{}", world.name.substr(0, length), words, number));
  });
}

}  // namespace lightwalk
