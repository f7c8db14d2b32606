// Opens the source again for a changed world file, and swaps a changed picture in place.
#include "game/rules/live_world.hpp"

#include <algorithm>
#include <utility>

#include "engine/serial/load.hpp"
#include "game/rules/game.hpp"
#include "game/rules/player.hpp"
#include "game/rules/saved_games.hpp"

namespace lightwalk {
namespace {

bool has_progress(const World& world) {
  bool found = is_won(world);
  world.nodes.column<Game>().for_each([&](NodeId, const Game& game) {
    for (const GameRule& rule : game.rules) found = found || (rule.fired && !rule.repeats);
  });
  return found;
}

/// Whether other things may have been placed by a file's shape.
bool gives_shape(const World& world, const Path& file) {
  bool found = kind_of(file) == FileKind::model;
  world.nodes.column<Terrain>().for_each([&](NodeId, const Terrain& terrain) {
    found = found || (terrain.heightmap && full_path(*terrain.heightmap) == file);
  });
  return found;
}

/// Where an include that is missing from a file is likely to appear.
std::vector<Path> folders_around(const Path& file) {
  if (file.empty()) return {};
  std::vector<Path> folders{full_path(file).parent_path()};
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folders.front(), unreadable)) {
    if (entry.is_directory(unreadable) && entry.path().filename().string()[0] != '.')
      folders.push_back(entry.path());
  }
  return folders;
}

/// The camera stays as it is, but for what the file now says differently about its kind.
Camera merged(Camera running, const Camera& before, const Camera& after) {
  const auto take = [&](auto... members) {
    ((running.*members = before.*members == after.*members ? running.*members : after.*members),
     ...);
  };
  take(&Camera::fov, &Camera::mode, &Camera::radius, &Camera::eye_height, &Camera::fly_speed,
       &Camera::pivot);
  return running;
}

}  // namespace

World LiveWorld::open(const WorldSource& source, Warnings& warnings, const Path& output) {
  const Path file = locate_world(source.name, format_->data_folder);
  if (is_saved_game(file)) return open_world(source, *format_, warnings, output);
  source_ = source;
  const FileWatch::Time start = FileWatch::Time::clock::now();
  std::set<Path> files{full_path(file)};
  is_broken_ = true;
  try {
    World world = open_world(source, *format_, warnings, output, &files);
    world_files_ = files;
    for (const Path& asset : needed_files(world)) world_files_.erase(full_path(asset));
    std::erase_if(world_files_, [](const Path& it) { return kind_of(it) != FileKind::world; });
    watch_.keep_only(files);
    for (const Path& it : files) watch_.add(it, start);
    opened_camera_ = world.camera;
    is_broken_ = is_edited_ = is_held_back_ = false;
    return world;
  } catch (const Error& error) {
    // The fault may lie in a file that the last good world did not know.
    for (const Path& it : files) watch_.add(it, start);
    watch_.add(error.where().file, start);
    for (const Error& other : error.further) watch_.add(other.where().file, start);
    if (files.size() == 1) {
      for (const Path& folder : folders_around(error.where().file)) watch_.add(folder);
    }
    throw;
  }
}

std::optional<LiveWorld::Change> LiveWorld::change_after(float seconds, const World& running) {
  watch_assets_of(running);
  const std::vector<Path> changed = watch_.changes_after(seconds);
  if (changed.empty()) return std::nullopt;
  const auto is_world_file = [&](const Path& it) { return world_files_.contains(it); };
  const auto is_shape = [&](const Path& it) { return gives_shape(running, it); };
  const auto world_file = std::ranges::find_if(changed, is_world_file);
  Path file = world_file != changed.end() ? *world_file : changed.front();
  if (std::error_code gone; is_directory(file, gone) && source_) file = source_->name;
  const bool keeps_progress = guards_progress_ && has_progress(running);
  if (world_file != changed.end() || is_broken_) {
    is_held_back_ = keeps_progress;
    return Change{file, keeps_progress ? Response::hold_back : Response::reopen};
  }
  const bool reopens =
      source_ && !keeps_progress && !is_edited_ && std::ranges::any_of(changed, is_shape);
  return Change{file, reopens ? Response::reopen : Response::swap_assets};
}

World LiveWorld::reloaded(const Change& change, const World& running, Warnings& warnings) {
  return change.response == Response::reopen ? reopened(running, warnings)
                                             : with_fresh_assets(running, warnings);
}

World LiveWorld::start_again(const World& running, Warnings& warnings) {
  World world = reopened(running, warnings);
  guards_progress_ = false;
  return world;
}

void LiveWorld::note_own_save(const Path& file, const World& saved) {
  *this = LiveWorld(*format_);
  is_edited_ = true;
  if (is_saved_game(file)) return;
  source_ = {.name = file};
  opened_camera_ = saved.camera;
  world_files_ = {full_path(file)};
  watch_.add(full_path(file));
}

World LiveWorld::reopened(const World& running, Warnings& warnings) {
  const Camera before = opened_camera_;
  World world = open(WorldSource(source_.value()), warnings);
  world.camera = merged(running.camera, before, world.camera);
  take_over_pace(world, running);
  return world;
}

World LiveWorld::with_fresh_assets(const World& running, Warnings& warnings) {
  WorldLoader loader(*format_, warnings);
  loader.world() = running;
  loader.world().nodes.erase<FileHashes>(Tree::root);
  try {
    return std::move(loader).finish();
  } catch (const Error& error) {
    watch_.add(error.where().file);
    throw;
  }
}

/// A switch or an edit may bring in files of its own, and each gets a hash as it does.
void LiveWorld::watch_assets_of(const World& running) {
  const Stamp stamp = running.nodes.column<FileHashes>().stamp();
  if (std::exchange(assets_seen_, stamp) == stamp) return;
  for (const Path& file : needed_files(running)) watch_.add(full_path(file));
}

}  // namespace lightwalk
