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

constexpr std::string_view kept_words = "unsaved edits";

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

/// A save without the program's version and its files' hashes, which change by themselves.
std::string lasting_part(std::string text) {
  text.erase(0, text.find('\n'));
  const size_t hashes = text.find("\nfiles:\n");
  if (hashes == std::string::npos) return text;
  size_t end = text.find('\n', hashes + 1);
  while (text.compare(end, 4, "\n  \"") == 0) {
    const size_t next = text.find('\n', end + 1);
    if (next == std::string::npos || text[next - 1] != '"') break;
    end = next;
  }
  return text.erase(hashes, end - hashes);
}

}  // namespace

bool is_taken(const Path& file) {
  std::error_code unreachable;
  return exists(symlink_status(file, unreachable));
}

bool holds_kept_edits(const Path& save) {
  return is_saved_game(save) && save.filename().string().find(kept_words) != std::string::npos;
}

void EditedFiles::note_load(const Path& origin, const Path& save) {
  std::error_code gone;
  kept_ = holds_kept_edits(save) ? save : Path();
  may_be_behind_ = !equivalent(save, origin, gone);
}

Path EditedFiles::save(const World& world, const Path& origin) {
  const Path current = full_path(saved_.empty() ? origin : saved_);
  const bool is_replaced =
      !may_be_behind_ && !is_quick_or_automatic(current) && is_untouched_save(current);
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
  may_be_behind_ = false;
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
  Path file = kept_.empty() ? free_named_save(world, kept_words) : kept_;
  save_world(world, file, *format_);
  kept_ = file;
  note_origin(file, saved_.empty() ? origin : saved_, *format_);
  return file;
}

/// A comment or a changed layout would not survive loading and saving.
bool EditedFiles::is_untouched_save(const Path& file) const {
  if (file.extension() != ".yaml" && file.extension() != ".yml") return false;
  try {
    const std::string text = read_file(file);
    if (full_path(file) == saved_ && std::hash<std::string>()(text) == saved_hash_) return true;
    if (!is_save(text) || text.find('#') < text.find('\n')) return false;
    const std::string again = save_text(load_world(file, *format_), file.parent_path(), *format_);
    return lasting_part(again) == lasting_part(text);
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
