// Edits are loading's last steps, run again on a copy.
#include "engine/serial/edit.hpp"

#include <algorithm>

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
  Mentions ignored;
  ValueReader values(world, {"", format.data_folder}, ignored);
  try {
    return std::ranges::all_of(
        settings, [&](const Setting& it) { return has_value(world, it, format.parts, values); });
  } catch (const Error&) {
    return false;  // It names something that is not there.
  }
}

Setting setting_for(const World& world, std::string path, const Field& field, const void* value) {
  Setting setting{.path = std::move(path)};
  setting.where.file = setting.path;
  ValueWriter(setting.value, world, FileNames::absolute()).write(field, *field.type, value, 0);
  return setting;
}

}  // namespace lightwalk
