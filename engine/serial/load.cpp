// The order in which a world comes together.
#include "engine/serial/load.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/scene/day.hpp"
#include "engine/scene/framing.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/placement.hpp"
#include "engine/scene/scenery.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/save.hpp"
#include "engine/serial/settings.hpp"
#include "engine/serial/world_reader.hpp"

namespace lightwalk {
namespace {

/// Marks what nobody has given yet. No file can hold it.
constexpr float not_given = std::numeric_limits<float>::quiet_NaN();
constexpr auto no_mode = CameraMode(-1);

/// A save that breaks off inside a value is also bad YAML, but that would be the wrong advice.
std::unique_ptr<YamlDocument> parse(std::string_view text, const Path& path) {
  try {
    return std::make_unique<YamlDocument>(text, Location{path});
  } catch (const Error&) {
    if (!is_save(text) || text.find("\nend: true") != std::string_view::npos) throw;
    throw Error({path, int(std::ranges::count(text, '\n')) + 1, 1}, cut_short);
  }
}

}  // namespace

World load_world(const Path& path, const WorldFormat& format, Warnings* warnings) {
  Warnings ignored;
  WorldLoader loader(format, warnings ? *warnings : ignored);
  loader.read(read_file(path), path);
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
  reuse_assets_of(start);
}

void WorldLoader::read(std::string_view text, const Path& path) {
  document_ = parse(text, path);
  const YamlValue root = document_->root();
  check_header(root);
  world_.name = path.stem();
  if (const std::optional<YamlValue> camera = root.find("camera"); camera && camera->size() > 0) {
    world_.camera.mode = Camera{}.mode;
    if (camera->find("position")) world_.camera.rotation = no_rotation;
  }
  ValueReader values(world_, {path.parent_path(), format_.data_folder}, mentions_);
  sources_ = read_world_document(root, path, world_, format_.parts, values);
  // A save must open even if a switch in it names something that is gone by now.
  if (root.find("saved_by")) mentions_.settings.clear();
}

void WorldLoader::set(World& world, const Setting& setting, float share) {
  ValueReader values(world, {"", format_.data_folder}, mentions_);
  apply_setting(world, setting, format_.parts, values, share);
}

/// A slip in a switch shows now, with its line, and not when its key is first pressed.
void WorldLoader::try_mentioned_settings() {
  while (!mentions_.settings.empty()) {
    for (const Settings& settings : std::exchange(mentions_.settings, {})) {
      World trial = world_;
      for (const Setting& setting : settings) set(trial, setting);
    }
  }
}

template <class... Parts>
bool WorldLoader::changed() const {
  return ((world_.nodes.column<Parts>().stamp() != start_.nodes.column<Parts>().stamp()) || ...);
}

bool WorldLoader::uses(const Path& file) const {
  std::error_code missing;
  if (!exists(file, missing)) return false;
  std::set<Path> used;
  for (const auto& mention : mentions_.files) used.insert(mention.first);
  world_.nodes.column<Model>().for_each([&](NodeId, const Model& model) {
    if (!model.data) return;
    for (const auto& piece : model.data->pieces) used.insert(piece.material.texture.value_or(""));
  });
  return std::ranges::any_of(used, [&](const Path& it) { return equivalent(it, file, missing); });
}

World WorldLoader::finish() && {
  load_assets();
  place_nodes();
  lay_scenery(world_.nodes, start_.nodes,
              [&](NodeId id, const auto& work) { blaming(location_of(id), work); });
  apply_day(world_);
  place_camera();
  try_mentioned_settings();
  if (document_ && nodes_with<Light>(world_.nodes).empty()) {
    warnings_.push_back(located({location_of(Tree::root).file}, no_light_notice));
  }
  return std::move(world_);
}

Location WorldLoader::location_of(NodeId id) const {
  return id.slot < sources_.nodes.size() ? sources_.nodes[id.slot].location() : Location{};
}

Location WorldLoader::location_of(std::string_view key) const {
  const std::optional<YamlValue> value = document_ ? document_->root().find(key) : std::nullopt;
  return value ? value->location() : Location{location_of(Tree::root).file};
}

void WorldLoader::place_nodes() {
  Tree& tree = world_.nodes;
  if (changed<Sphere, Cube, Plane, Model, Terrain>()) {
    for_each_below(tree, Tree::root, [&](NodeId id) {
      if (shape_count(tree, id) > 1) {
        throw Error(location_of(id), "this node has two shapes; move one to a child");
      }
    });
  }
  if (changed<Orbit>() || world_.tick != start_.tick) place_orbits(tree, world_.tick);
  if (!changed<Placement>()) return;
  for (const NodeId id : nodes_with<Placement>(tree)) {
    blaming(location_of(id), [&] { resolve_placement(tree, id, world_.tick); });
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
      camera.position = view.eye;
      camera.placement.on_ground = false;
      // A camera of the usual size could not get near something tiny.
      if (view.subject_radius < 2 * camera.radius) camera.radius = view.subject_radius / 10;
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
  };
  blaming(location_of("camera"), [&] { place(camera); });
  blaming(location_of("bookmarks"), [&] { std::ranges::for_each(world_.bookmarks, place); });
  if (!camera.fly_speed) camera.fly_speed = fly_speed_for(world_);
}

}  // namespace lightwalk
