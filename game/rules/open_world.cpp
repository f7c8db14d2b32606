// Tells worlds, models and heightmaps apart.
#include "game/rules/open_world.hpp"

#include <algorithm>
#include <utility>

#include "engine/assets/heightmap.hpp"
#include "engine/core/letter_case.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/settings.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/sensor.hpp"
#include "game/rules/showcases.hpp"

namespace lightwalk {
namespace {

/// A rule that an `include` brought is at the node that has that. One from `--set` has no line.
RuleLocator rule_locator(const WorldLoader& loader, const Path& file) {
  return [&](NodeId id, std::string_view list, size_t index, std::string_view key) -> Location {
    const std::optional<YamlValue> node = loader.source_of(id);
    const auto game = node ? node->find("game") : std::nullopt;
    const auto items = game ? game->find(list) : std::nullopt;
    if (items && items->is_list() && index < items->size()) {
      if (const auto value = items->item(index).find(key)) return value->location();
    }
    const auto include = node ? node->find("include") : std::nullopt;
    return include ? include->location() : Location{file};
  };
}

/// What `check` finds may only follow from the cause, as when a missing file held a rule, so the
/// cause stays first.
template <class Check>
void add_further(Error& cause, Check check) {
  try {
    check();
  } catch (Error& error) {
    const std::vector<Error> others = std::exchange(error.further, {});
    cause.further.push_back(error);
    cause.further.insert(cause.further.end(), others.begin(), others.end());
  }
}

void warn_of_sensors(WorldLoader& loader, const Path& file, Warnings& warnings) {
  const Tree& tree = loader.world().nodes;
  for (const NodeId id : nodes_with<Sensor>(tree)) {
    const std::optional<YamlValue> node = loader.source_of(id);
    if (const std::string_view doubt = doubt_about(tree, id); !doubt.empty())
      warnings.push_back(located(node ? node->location() : Location{file}, doubt));
  }
}

/// Up to where the assets are loaded.
void start_loading(WorldLoader& loader, const WorldSource& source, const Path& file, FileKind kind,
                   const WorldFormat& format) {
  if (kind == FileKind::world) loader.open(file);
  Settings settings;
  for (const std::string& text : source.settings) settings.push_back(parse_setting(text));
  if (kind == FileKind::model) show_model(loader, file);
  if (kind == FileKind::heightmap) {
    show_terrain(loader,
                 {.heightmap = full_path(file),
                  .cell = source.cell,
                  .encoding = source.encoding,
                  .columns = source.columns},
                 settings, format.data_folder);
  }
  for (const Setting& setting : settings) {
    const bool is_switch = setting.path.starts_with("switch.");
    for (const Setting& it :
         is_switch ? settings_of_option(loader.world(), setting) : Settings{setting}) {
      loader.set(it);
    }
  }
}

}  // namespace

FileKind kind_of(const Path& file) {
  if (lower_case(file.extension().string()) == ".obj") return FileKind::model;
  return is_heightmap_file(file) ? FileKind::heightmap : FileKind::world;
}

std::vector<std::string> shipped_worlds(const Path& data_folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(data_folder / "worlds")) {
    if (entry.path().extension() == ".yaml") names.push_back(entry.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

std::vector<ShippedWorld> describe_shipped_worlds(const Path& data_folder) {
  std::vector<ShippedWorld> worlds;
  for (const std::string& name : shipped_worlds(data_folder)) {
    ShippedWorld world{name, name};
    try {
      const YamlDocument document(read_file(shipped_world_file(name, data_folder)), {});
      const YamlValue about = document.root().find("about").value_or(document.root());
      if (const auto title = about.find("title")) world.title = title->text();
      if (const auto description = about.find("description"))
        world.description = description->text();
    } catch (const Error&) {
      world.description = "Its file is damaged. Choose it to see where.";
    }
    worlds.insert(name == WorldSource{}.name ? worlds.begin() : worlds.end(), world);
  }
  return worlds;
}

Path shipped_world_file(const std::string& name, const Path& data_folder) {
  return data_folder / "worlds" / (name + ".yaml");
}

Path locate_world(const std::string& name, const Path& data_folder) {
  std::error_code unreachable;
  Path path(name);
  if (is_regular_file(path, unreachable)) return path;
  const bool is_bare_name = !path.has_parent_path() && !path.has_extension();
  const auto shipped = is_bare_name ? shipped_worlds(data_folder) : std::vector<std::string>();
  if (std::ranges::count(shipped, name) > 0) return shipped_world_file(name, data_folder);
  if (is_regular_file(path / "world.yaml", unreachable)) return path / "world.yaml";
  if (!is_bare_name) return path;
  throw Error({name},
              "there is no such file or shipped world; " +
                  suggest(name, std::vector<std::string_view>(shipped.begin(), shipped.end())));
}

World open_world(const WorldSource& source, const WorldFormat& format, Warnings& warnings,
                 const Path& output, std::set<Path>* files) {
  const Path file = locate_world(source.name, format.data_folder);
  const FileKind kind = kind_of(file);
  if (kind != FileKind::heightmap && (source.cell || source.encoding || source.columns)) {
    throw Error(
        {file},
        "--cell and --encoding describe a bare heightmap, as does --columns; leave them out");
  }
  WorldLoader loader(format, warnings);
  const auto check = [&](const World& world) {
    Problems problems;
    problems.attempt([&] { blaming({file}, [&] { check_bookmarks(world); }); });
    problems.attempt([&] { check_rules(world, rule_locator(loader, file)); });
    problems.throw_any();
  };
  World world;
  bool is_save = false;
  try {
    start_loading(loader, source, file, kind, format);
    if (files) files->merge(loader.files());
    loader.load_assets();
    if (files) files->merge(loader.files());
    if (loader.uses(output)) {
      throw Error({output},
                  "the world is made from this file, which would be lost; write to another");
    }
    warn_of_sensors(loader, file, warnings);
    is_save = loader.has_read_a_save();
    world = std::move(loader).finish();
  } catch (Error& cause) {
    add_further(cause, [&] { check(loader.world()); });
    throw;
  }
  try {
    check(world);
  } catch (const Error& error) {
    // A save must open even if a rule has removed what another one names.
    if (!is_save) throw;
    warnings.emplace_back(error.what());
    for (const Error& other : error.further) warnings.emplace_back(other.what());
  }
  return world;
}

}  // namespace lightwalk
