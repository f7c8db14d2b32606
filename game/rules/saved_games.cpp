// Names, lists and tidies the files of saves.
#include "game/rules/saved_games.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

#include "engine/core/error.hpp"
#include "engine/serial/backup.hpp"
#include "engine/serial/file_names.hpp"
#include "engine/serial/yaml_document.hpp"

namespace lightwalk {
namespace {

constexpr std::pair<SaveKind, std::string_view> endings[] = {{SaveKind::named, ".save.yaml"},
                                                             {SaveKind::quick, ".quick.yaml"},
                                                             {SaveKind::automatic, ".auto.yaml"}};

/// Undoes the `%2F` and the like of `named_save_file`.
std::string unescaped(std::string_view stem) {
  std::string name;
  for (size_t i = 0; i < stem.size(); ++i) {
    uint8_t byte = 0;
    const char* digits = stem.data() + i + 1;
    const bool is_escape = stem[i] == '%' && i + 2 < stem.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    name += is_escape ? char(byte) : stem[i];
    if (is_escape) i += 2;
  }
  return name;
}

Path origin_note(Path save) {
  if (save == backup_file(save.parent_path() / save.stem())) save.replace_extension();
  return save.parent_path() / ('.' + save.stem().string() + ".owner");
}

/// Reads no further than it must, since a save can be large. 0 for a damaged one.
int64_t ticks_played(const Path& save) {
  constexpr std::string_view key = "tick: ";
  std::ifstream lines(save);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(key)) return std::strtoll(line.c_str() + key.size(), nullptr, 10);
  }
  return 0;
}

/// From the first lines alone, which `about` starts and `title` leads. Empty for a damaged save.
std::string title_in(const Path& save) {
  std::string head(4096, '\0');
  std::ifstream(save).read(head.data(), std::ssize(head));
  const size_t about = head.find("\nabout:\n  title: ");
  if (about == std::string::npos) return "";
  const size_t start = head.find("title", about);
  try {
    const YamlDocument line(head.substr(start, head.find('\n', start) - start), {});
    return std::string(line.root().value(0).text());
  } catch (const Error&) {
    return "";
  }
}

}  // namespace

std::vector<SavedGame> saved_games(const Path& folder) {
  std::vector<SavedGame> games;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    const std::string file_name = entry.path().filename();
    for (const auto& [kind, ending] : endings) {
      if (!file_name.ends_with(ending) || !entry.is_regular_file(unreadable)) continue;
      std::string name = file_name.substr(0, file_name.size() - ending.size());
      if (kind == SaveKind::named) name = unescaped(name);
      if (kind == SaveKind::automatic) name = name.substr(0, name.rfind('-'));
      games.push_back(
          {entry.path(), kind, name, entry.last_write_time(unreadable), title_in(entry.path())});
    }
  }
  std::ranges::sort(games, std::greater{},
                    [](const SavedGame& it) { return std::tie(it.time, it.file); });
  return games;
}

bool is_saved_game(const Path& file) {
  return std::ranges::any_of(endings,
                             [&](const auto& it) { return file.string().ends_with(it.second); });
}

Path named_save_file(const Path& folder, std::string_view name) {
  std::string stem;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_special =
        byte < ' ' || letter == '/' || letter == '%' || (letter == '.' && stem.empty());
    stem += is_special ? fmt::format("%{:02X}", byte) : std::string{letter};
  }
  return folder / (stem + ".save.yaml");
}

Path thumbnail_file(const Path& save) {
  return Path(save).replace_extension(".png");
}

Image thumbnail_of(const Image& picture) {
  constexpr ivec2 size{320, 180};
  constexpr int samples = 4;  // Along each side of a pixel.
  const vec2 whole(picture.width, picture.height);
  const float scale = std::min(whole.x / size.x, whole.y / size.y);
  const vec2 corner = (whole - vec2(size) * scale) / 2.0f;
  Image small{size.x, size.y};
  for (int i = 0; i < size.x * size.y; ++i) {
    glm::ivec3 sum(0);
    for (int j = 0; j < samples * samples; ++j) {
      const vec2 within = (vec2(j % samples, j / samples) + 0.5f) / float(samples);
      const ivec2 at = min(corner + (vec2(i % size.x, i / size.x) + within) * scale, whole - 1.0f);
      const uint8_t* pixel = picture.pixel(at.x, at.y);
      sum += glm::ivec3(pixel[0], pixel[1], pixel[2]);
    }
    sum /= samples * samples;
    small.rgba.insert(small.rgba.end(), {uint8_t(sum.x), uint8_t(sum.y), uint8_t(sum.z), 255});
  }
  return small;
}

void note_origin(const Path& save, const Path& origin, const WorldFormat& format) {
  write_file(origin_note(save), FileNames(save.parent_path(), format.data_folder).name_of(origin));
}

std::optional<Path> origin_of(const Path& save, const WorldFormat& format) {
  std::error_code unreachable;
  if (!exists(origin_note(save), unreachable)) return std::nullopt;
  const FileNames names(save.parent_path(), format.data_folder);
  return full_path(names.path_of(read_file(origin_note(save))));
}

void erase_save(const Path& save) {
  for (const Path& file : {save, backup_file(save), thumbnail_file(save), origin_note(save)}) {
    std::error_code failure;
    remove(file, failure);
    if (failure) throw Error({file}, failure.message() + "; check the folder's permissions");
  }
}

Path next_autosave(const Path& folder, std::string_view world_name, const Path& last) {
  constexpr std::string_view first = "a.auto.yaml";
  constexpr std::string_view second = "b.auto.yaml";
  if (std::string name = last.filename(); name.ends_with(first) || name.ends_with(second)) {
    const std::string_view other = name.ends_with(first) ? second : first;
    name.replace(name.size() - other.size(), other.size(), other);
    if (!has_newer_format(folder / name)) return folder / name;
  }
  for (int number = 1;; ++number) {
    const auto file = [&](std::string_view ending) {
      return folder / fmt::format("{}-{}{}", file_stem_for(world_name), number, ending);
    };
    std::error_code unreachable;
    if (!exists(file(first), unreachable) && !exists(file(second), unreachable)) return file(first);
  }
}

void prune_autosaves(const Path& folder, std::string_view world_name) {
  remove_drafts(folder);
  std::vector<Path> files;
  for (const SavedGame& game : saved_games(folder)) {
    const bool is_its = game.kind == SaveKind::automatic && game.name == file_stem_for(world_name);
    if (is_its && !has_newer_format(game.file)) files.push_back(game.file);
  }
  if (files.size() <= autosaves_kept) return;
  const Path longest = std::ranges::max(files, {}, ticks_played);
  for (size_t i = autosaves_kept; i < files.size(); ++i) {
    if (files[i] != longest) erase_save(files[i]);
  }
}

std::string file_stem_for(std::string_view world_name) {
  // File systems take 255 bytes. The cut falls between two UTF-8 characters.
  size_t length = std::min<size_t>(world_name.size(), 200);
  while (length > 0 && length < world_name.size() && (world_name[length] & 0xC0) == 0x80) --length;
  std::string stem(world_name.substr(0, length));
  for (char& letter : stem) {
    if (letter == '/' || static_cast<unsigned char>(letter) < ' ') letter = '_';
  }
  return stem.empty() ? "world" : stem;
}

}  // namespace lightwalk
