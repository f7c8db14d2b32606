// The order in which a world comes together.
#include "engine/serial/load.hpp"

#include <algorithm>
#include <utility>

#include "engine/scene/day.hpp"
#include "engine/scene/framing.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/placement.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/backup.hpp"
#include "engine/serial/geometry_budget.hpp"
#include "engine/serial/scalars.hpp"
#include "engine/serial/settings.hpp"
#include "engine/serial/world_reader.hpp"

namespace lightwalk {
namespace {

/// Marks what nobody has given yet. No file can hold it.
constexpr float not_given = std::numeric_limits<float>::quiet_NaN();
constexpr auto no_mode = CameraMode(-1);

/// Scales that are each within the limit can multiply past what a float holds.
void require_in_reach(vec3 position, quat rotation) {
  if (std::isfinite(position.x + position.y + position.z + dot(rotation, rotation))) return;
  throw Error("this is too far away to be placed; make the world's sizes and scales smaller");
}

}  // namespace

World load_world(const Path& path, const WorldFormat& format, Warnings* warnings) {
  Warnings ignored;
  WorldLoader loader(format, warnings ? *warnings : ignored);
  loader.open(path);
  return std::move(loader).finish();
}

WorldLoader::WorldLoader(const WorldFormat& format, Warnings& warnings)
    : format_(format), warnings_(warnings), assets_(mentions_, warnings) {
  world_.camera.position.x = not_given;
  world_.camera.rotation.w = not_given;
  world_.camera.mode = no_mode;
}

WorldLoader::WorldLoader(const WorldFormat& format, Warnings& warnings, const World& start)
    : format_(format),
      warnings_(warnings),
      world_(start),
      start_(start),
      assets_(mentions_, warnings) {
  assets_.reuse(start);
}

/// If a step fails, what can be checked without it is, so that one run tells of all.
template <class Step>
void WorldLoader::noting_all(Step step) {
  Problems problems;
  if (problems.attempt(step)) return;
  assets_.try_the_rest(world_, problems);
  check_shapes(problems);
  try_mentioned_settings(problems);
  problems.throw_any();
}

void WorldLoader::open(const Path& path) {
  try {
    noting_all([&] { read(read_file(path), path); });
  } catch (Error& error) {
    if (const std::optional<Path> backup = backup_to_offer(path, format_)) {
      error.further.push_back({{*backup}, "this backup holds the save before; open it instead"});
    }
    throw;
  }
}

void WorldLoader::read(std::string_view text, const Path& path) {
  const FileNames names(path.parent_path(), format_.data_folder);
  Problems problems;
  if (!problems.attempt([&] { files_ = read_world_files(text, path, names, problems); })) {
    problems.throw_any();
  }
  for (const auto& file : files_) {
    if (const std::optional<Location>& where = file->document->first_latin1()) {
      warnings_.push_back(located(
          *where, "this text is not UTF-8, and is read as Latin-1; save the file as UTF-8"));
    }
  }
  const YamlValue root = files_.front()->document->root();
  world_.name = path.stem();
  if (const std::optional<YamlValue> camera = root.find("camera"); camera && camera->size() > 0) {
    world_.camera.mode = Camera{}.mode;
    if (camera->find("position")) world_.camera.rotation = no_rotation;
  }
  ValueReader values(world_, names, mentions_);
  sources_ = read_world(*files_.front(), world_, format_.parts, values, problems);
  if (const auto map = root.find("files")) problems.attempt([&] { read_hashes(*map, names); });
  // A save must open even if a switch in it names something that is gone by now.
  if (has_read_a_save()) mentions_.settings.clear();
  problems.throw_any();
}

void WorldLoader::read_hashes(YamlValue map, const FileNames& names) {
  const Field field{.name = "files"};
  if (!map.is_map()) refuse(map, field, "files with their hashes", "only a save needs this key");
  for (size_t i = 0; i < map.size(); ++i) {
    world_.nodes.edit<FileHashes>(Tree::root).by_path[full_path(names.path_of(map.key(i).text()))] =
        read_text(map.value(i), field);
  }
}

void WorldLoader::set(World& world, const Setting& setting, float share) {
  ValueReader values(world, {"", format_.data_folder}, mentions_);
  apply_setting(world, setting, format_.parts, values, share);
}

/// A slip in a switch shows now, with its line, and not when its key is first pressed.
void WorldLoader::try_mentioned_settings(Problems& problems) {
  while (!mentions_.settings.empty()) {
    for (const Settings& settings : std::exchange(mentions_.settings, {})) {
      World trial = world_;
      for (const Setting& setting : settings) problems.attempt([&] { set(trial, setting); });
    }
  }
}

template <class... Parts>
bool WorldLoader::changed() const {
  return ((world_.nodes.column<Parts>().stamp() != start_.nodes.column<Parts>().stamp()) || ...);
}

std::set<Path> WorldLoader::files() const {
  std::set<Path> files;
  for (const Path& file : needed_files(world_)) files.insert(full_path(file));
  for (const auto& file : files_) files.insert(full_path(file->path));
  for (const auto& mention : mentions_.files) files.insert(full_path(mention.first));
  return files;
}

bool WorldLoader::has_read_a_save() const {
  return !files_.empty() && files_.front()->document->root().find("saved_by");
}

bool WorldLoader::uses(const Path& file) const {
  std::error_code missing;
  if (!exists(file, missing)) return false;
  // Whether the outermost file may be replaced is for the caller to say.
  const Path outermost = files_.empty() ? "" : full_path(files_.front()->path);
  return std::ranges::any_of(
      files(), [&](const Path& it) { return it != outermost && equivalent(it, file, missing); });
}

void WorldLoader::reuse_assets_of(const World& other) {
  assets_.reuse(other);
  if (const auto* hashes = other.nodes.find<FileHashes>(Tree::root)) reused_hashes_ = *hashes;
}

void WorldLoader::load_assets() {
  GeometryBudget().count_declared(world_.nodes, blaming_nodes());
  noting_all([&] { assets_.load_into(world_); });
}

/// Hashes the files that are new to the world, and compares those of a save.
void WorldLoader::update_hashes() {
  const bool is_edit = files_.empty();
  if (is_edit && mentions_.files.empty() && !changed<Model, Scatter, Terrain>() &&
      world_.materials.size() == start_.materials.size()) {
    return;
  }
  const bool is_save = has_read_a_save();
  const std::set<Path> needed_before = needed_files(start_);
  for (const Path& named : needed_files(world_)) {
    const Path file = full_path(named);
    const auto* hashes = world_.nodes.find<FileHashes>(Tree::root);
    const bool has_hash = hashes && hashes->by_path.contains(file);
    if (needed_before.contains(named) || (is_save && !has_hash)) continue;
    const std::optional<std::string> hash = is_edit && reused_hashes_.by_path.contains(file)
                                                ? reused_hashes_.by_path[file]
                                                : hash_of_file(file);
    if (!hash) continue;
    if (is_save && *hash != hashes->by_path.at(file)) {
      warnings_.push_back(located({named},
                                  "it has changed since the save was written, so the world may "
                                  "differ; put the earlier one back, or save again"));
    }
    world_.nodes.edit<FileHashes>(Tree::root).by_path[file] = *hash;
  }
}

ForNode WorldLoader::blaming_nodes() const {
  return [this](NodeId id, const std::function<void()>& work) {
    id.slot < sources_.size() ? sources_[id.slot].blaming(work) : work();
  };
}

World WorldLoader::finish() && {
  load_assets();
  update_hashes();
  GeometryBudget budget;
  const ForNode for_node = blaming_nodes();
  budget.count_declared(world_.nodes, for_node);
  Problems problems;
  check_shapes(problems);
  place_nodes(problems);
  problems.attempt([&] {
    lay_scenery(world_.nodes, start_.nodes, [&](NodeId id, const auto& work) {
      for_node(id, work);
      for_node(id, [&] { budget.count_solids(world_.nodes, id); });
    });
  });
  apply_day(world_);
  problems.attempt([&] { place_camera(); });
  try_mentioned_settings(problems);
  problems.throw_any();
  if (!files_.empty() && nodes_with<Light>(world_.nodes).empty()) {
    warnings_.push_back(located({location_of(Tree::root).file}, no_light_notice));
  }
  return std::move(world_);
}

Location WorldLoader::location_of(NodeId id) const {
  return id.slot < sources_.size() ? sources_[id.slot].location() : Location{};
}

std::optional<YamlValue> WorldLoader::source_of(NodeId id) const {
  return id.slot < sources_.size() ? std::optional(sources_[id.slot]) : std::nullopt;
}

Location WorldLoader::location_of(std::string_view key) const {
  const std::optional<YamlValue> value = sources_.empty() ? std::nullopt : sources_[0].find(key);
  return value ? value->location() : Location{location_of(Tree::root).file};
}

void WorldLoader::check_shapes(Problems& problems) const {
  if (!changed<Sphere, Cube, Plane, Model, Terrain>()) return;
  for_each_below(world_.nodes, Tree::root, [&](NodeId id) {
    if (shape_count(world_.nodes, id) > 1) {
      problems.add({location_of(id), "this node has two shapes; move one to a child"});
    }
  });
}

void WorldLoader::place_nodes(Problems& problems) {
  Tree& tree = world_.nodes;
  if (changed<Orbit>() || world_.tick != start_.tick) place_orbits(tree, world_.tick);
  if (!changed<Placement>()) return;
  for (const NodeId id : nodes_with<Placement>(tree)) {
    const auto place = [&] {
      resolve_placement(tree, id, world_.tick);
      require_in_reach(tree.transform(id).position, tree.transform(id).rotation);
    };
    problems.attempt([&] { blaming_nodes()(id, place); });
  }
}

void WorldLoader::place_camera() {
  Camera& camera = world_.camera;
  const Tree& tree = world_.nodes;
  if (camera.mode == no_mode) {
    camera.mode = nodes_with<Terrain>(tree).empty() ? CameraMode::fly : CameraMode::walk;
  }
  if (std::isnan(camera.position.x) || std::isnan(camera.rotation.w)) {
    const Viewpoint view = first_viewpoint(world_);
    if (std::isnan(camera.position.x)) {
      camera.position = clamp(view.eye, -float(limits::magnitude), float(limits::magnitude));
      camera.placement.on_ground = false;
      // A camera of the usual size could not get near something tiny.
      if (view.subject_radius > 0 && view.subject_radius < 2 * camera.radius)
        camera.radius = view.subject_radius / 10;
    }
    if (std::isnan(camera.rotation.w)) {
      camera.rotation = no_rotation;
      if (!camera.placement.look_at && camera.position != view.target) {
        camera.placement.look_at = view.target;
      }
    }
  }
  const float clearance = camera.mode == CameraMode::walk ? camera.eye_height : camera.radius;
  const auto place = [&](auto& view) {
    resolve_placement(tree, view.placement, view.position, view.rotation, clearance);
    require_in_reach(view.position, view.rotation);
  };
  blaming(location_of("camera"), [&] { place(camera); });
  blaming(location_of("bookmarks"), [&] { std::ranges::for_each(world_.bookmarks, place); });
  if (!camera.fly_speed)
    camera.fly_speed = std::min(float(limits::magnitude), fly_speed_for(world_));
}

}  // namespace lightwalk
