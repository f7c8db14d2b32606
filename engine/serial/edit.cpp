// Edits are loading's last steps, run again on a copy.
#include "engine/serial/edit.hpp"

#include <algorithm>
#include <map>

#include "engine/serial/load.hpp"
#include "engine/serial/settings.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {

namespace {

World applied(const World& world, const Settings& settings, float share, const WorldFormat& format,
              const World* earlier) {
  if (settings.empty()) return world;
  Warnings ignored;
  WorldLoader loader(format, ignored, world);
  if (earlier) loader.reuse_assets_of(*earlier);
  for (const Setting& setting : settings) loader.set(setting, share);
  return std::move(loader).finish();
}

/// The conditions of the settings that a thread has asked about, by their paths and values.
using Conditions = std::map<std::tuple<std::string, std::string>, Condition, std::less<>>;

Conditions& conditions_for(const Tree& tree) {
  constexpr size_t most = 100'000;
  thread_local Conditions conditions;
  thread_local Stamp structure = 0;
  if (structure != tree.structure_stamp() || conditions.size() > most) conditions.clear();
  structure = tree.structure_stamp();
  return conditions;
}

// Rules and switches ask on every tick, so a path is followed and a value parsed only once.
bool satisfies_one(const World& world, const Setting& setting, const WorldFormat& format) {
  Conditions& conditions = conditions_for(world.nodes);
  const auto key = std::tie(setting.path, setting.value);
  if (const auto known = conditions.find(key); known != conditions.end()) {
    if (const std::optional<bool> is_met = known->second.is_met(world)) return *is_met;
  }
  Mentions ignored;
  ValueReader values(world, {"", format.data_folder}, ignored);
  try {
    return has_value(world, setting, format.parts, values, conditions[key]);
  } catch (const Error&) {
    return false;  // It names something that is not there.
  }
}

}  // namespace

World edited(const World& world, const Settings& settings, const WorldFormat& format,
             const World* earlier) {
  return applied(world, settings, 1, format, earlier);
}

World moved_towards(const World& world, const Settings& settings, float share,
                    const WorldFormat& format) {
  return applied(world, settings, share, format, nullptr);
}

bool satisfies(const World& world, const Settings& settings, const WorldFormat& format) {
  return std::ranges::all_of(settings,
                             [&](const Setting& it) { return satisfies_one(world, it, format); });
}

Setting setting_for(const World& world, std::string path, const Field& field, const void* value) {
  Setting setting{.path = std::move(path)};
  setting.where.file = setting.path;
  ValueWriter(setting.value, world, FileNames::absolute()).write(field, *field.type, value, 0);
  return setting;
}

}  // namespace lightwalk
