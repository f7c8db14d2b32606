// Keeps track of whose quick save is whose.
#include "game/rules/quick_slot.hpp"

#include "engine/core/folder_lock.hpp"
#include "engine/serial/backup.hpp"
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

}  // namespace

QuickSlot::QuickSlot(Path folder, std::string_view world_name, const Path& origin,
                     const WorldFormat& format)
    : folder_(std::move(folder)),
      stem_(file_stem_for(world_name)),
      origin_(full_path(origin)),
      format_(&format) {}

Path QuickSlot::save(const World& world) const {
  const FolderLock lock(folder_);  // Another running copy may want the same free name.
  std::optional<Path> file = find(Claim::ours);
  if (!file) file = find(Claim::free);
  if (!file) throw Error({folder_}, "too many worlds share this name; delete some of their saves");
  save_world(world, *file, *format_);
  if (full_path(*file) != origin_) note_origin(*file, origin_, *format_);
  return *file;
}

std::optional<Path> QuickSlot::file_to_load() const {
  for (const Claim claim : {Claim::ours, Claim::unknown, Claim::newer}) {
    if (std::optional<Path> file = find(claim)) return file;
  }
  return std::nullopt;
}

World QuickSlot::load(Warnings& warnings) {
  const std::optional<Path> file = file_to_load();
  if (!file) throw Error("this world has no quick save yet; press f5 to make one");
  World world = load_world(*file, *format_, &warnings);
  if (!origin_of(*file, *format_)) adopted_ = *file;
  return world;
}

Path QuickSlot::candidate(int number) const {
  return folder_ /
         fmt::format("{}{}.quick.yaml", stem_, number == 1 ? "" : fmt::format("-{}", number));
}

QuickSlot::Claim QuickSlot::claim_on(const Path& file) const {
  if (!is_there(file)) return Claim::free;
  if (has_newer_format(file)) return Claim::newer;
  if (file == adopted_ || full_path(file) == origin_) return Claim::ours;
  const std::optional<Path> owner = origin_of(file, *format_);
  if (owner == origin_) return Claim::ours;
  return owner && is_there(*owner) ? Claim::others : Claim::unknown;
}

std::optional<Path> QuickSlot::find(Claim claim) const {
  for (int number = 1; number <= most_slots; ++number) {
    if (claim_on(candidate(number)) == claim) return candidate(number);
  }
  return std::nullopt;
}

}  // namespace lightwalk
