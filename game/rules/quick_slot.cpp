// Keeps track of whose quick save is whose.
#include "game/rules/quick_slot.hpp"

#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"

namespace lightwalk {
namespace {

/// How many worlds can share one name.
constexpr int most_slots = 1000;

bool is_there(const Path& file) {
  std::error_code unreachable;
  return exists(file, unreachable);
}

Path owner_note(const Path& save) {
  return save.parent_path() / ('.' + save.stem().string() + ".owner");
}

}  // namespace

QuickSlot::QuickSlot(Path folder, std::string_view world_name, const Path& origin,
                     const WorldFormat& format)
    : folder_(std::move(folder)),
      stem_(file_stem_for(world_name)),
      origin_(full_path(origin)),
      format_(&format) {}

Path QuickSlot::save(const World& world) {
  std::optional<Path> file = find(Claim::ours);
  if (!file) file = find(Claim::free);
  if (!file) throw Error({folder_}, "too many worlds share this name; delete some of their saves");
  save_world(world, *file, *format_);
  if (full_path(*file) != origin_) {
    write_file(owner_note(*file), FileNames(folder_, format_->data_folder).name_of(origin_));
  }
  return *file;
}

World QuickSlot::load(Warnings& warnings) {
  std::optional<Path> file = find(Claim::ours);
  if (!file) file = find(Claim::unknown);
  if (!file) throw Error("this world has no quick save yet; press f5 to make one");
  World world = load_world(*file, *format_, &warnings);
  adopted_ = *file;
  return world;
}

Path QuickSlot::candidate(int number) const {
  return folder_ /
         fmt::format("{}{}.quick.yaml", stem_, number == 1 ? "" : fmt::format("-{}", number));
}

QuickSlot::Claim QuickSlot::claim_on(const Path& file) const {
  if (!is_there(file)) return Claim::free;
  if (file == adopted_ || full_path(file) == origin_) return Claim::ours;
  if (!is_there(owner_note(file))) return Claim::unknown;
  const Path owner = FileNames(folder_, format_->data_folder).path_of(read_file(owner_note(file)));
  if (owner == origin_) return Claim::ours;
  return is_there(owner) ? Claim::others : Claim::unknown;
}

std::optional<Path> QuickSlot::find(Claim claim) const {
  for (int number = 1; number <= most_slots; ++number) {
    if (claim_on(candidate(number)) == claim) return candidate(number);
  }
  return std::nullopt;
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
