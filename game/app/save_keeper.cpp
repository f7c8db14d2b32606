// Hands copies of the world to other threads, which write them.
#include "game/app/save_keeper.hpp"

#include <thread>
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/serial/save.hpp"
#include "game/app/launch.hpp"

namespace lightwalk {

void write_thumbnail(const Path& save, const Image& picture) {
  try {
    write_png(thumbnail_file(save), thumbnail_of(picture));
  } catch (const Error&) {
    std::error_code missing;
    remove(thumbnail_file(save), missing);
  }
}

Report attempt(std::string_view if_failed, const std::function<std::string()>& action) {
  try {
    return {action()};
  } catch (const std::exception& error) {
    return {fmt::format("{}: {}", if_failed, error.what()), true};
  }
}

SaveKeeper::SaveKeeper(const Path& folder, const World& world, const Path& origin)
    : folder_(folder), game_{{folder, world.name, origin, world_format()}}, before_load_(game_) {}

void SaveKeeper::quick_save(const World& world, Image picture) {
  start("Not saved", [slot = game_.quick, world, picture = std::move(picture)] {
    const Path file = slot.save(world);
    write_thumbnail(file, picture);
    return "Saved to " + file.string();
  });
}

void SaveKeeper::save_as(const std::string& name, const World& world, Image picture) {
  start("Not saved", [name, file = named_save_file(folder_, name), world,
                      origin = game_.quick.origin(), picture = std::move(picture)] {
    const FolderLock lock(file.parent_path());
    save_world(world, file, world_format());
    note_origin(file, origin, world_format());
    write_thumbnail(file, picture);
    return fmt::format("Saved “{}”", name);
  });
}

void SaveKeeper::autosave(const World& world, Image picture) {
  start("No autosave", [folder = folder_, last = game_.last_autosave, world,
                        origin = game_.quick.origin(), picture = std::move(picture)] {
    const std::string text = save_text(world, folder, world_format());
    const FolderLock lock(folder);  // Another running copy may want the same new pair.
    const Path file = next_autosave(folder, world.name, *last);
    write_file(file, text);
    *last = file;
    note_origin(file, origin, world_format());
    write_thumbnail(file, picture);
    prune_autosaves(folder, world.name);
    return "";
  });
}

void SaveKeeper::start(std::string_view if_failed, std::function<std::string()> job) {
  auto earlier = jobs_.empty() ? std::shared_future<Report>() : jobs_.back();
  const auto start_time = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  jobs_.emplace_back(std::async(std::launch::async, [=, job = std::move(job)]() mutable {
    // The frame that asks has already paid for the picture, and should not lose a core as well.
    std::this_thread::sleep_until(start_time);
    if (earlier.valid()) std::exchange(earlier, {}).wait();
    return attempt(if_failed, job);
  }));
}

std::vector<Report> SaveKeeper::finished() {
  std::vector<Report> reports;
  while (!jobs_.empty() &&
         jobs_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    reports.push_back(jobs_.front().get());
    jobs_.pop_front();
  }
  return reports;
}

void SaveKeeper::wait() const {
  if (!jobs_.empty()) jobs_.back().wait();
}

std::vector<SavedGame> SaveKeeper::list() const {
  wait();
  return saved_games(folder_);
}

World SaveKeeper::quick_load(Warnings& warnings) {
  wait();
  World world = game_.quick.load(warnings);
  before_load_ = game_;
  return world;
}

void SaveKeeper::set_autosaves_aside(int64_t tick) {
  if (tick <= game_.set_aside_at) return;
  game_.set_aside_at = tick;
  std::swap(game_.last_autosave, game_.set_aside);
}

void SaveKeeper::switch_game(const World& world, const Path& origin) {
  before_load_ = std::exchange(game_, {{folder_, world.name, origin, world_format()}});
}

}  // namespace lightwalk
