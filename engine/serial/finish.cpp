// Checks a world by its field tables, and hands it to the loader.
#include "engine/serial/finish.hpp"

#include "engine/scene/traversal.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

std::vector<double> numbers_of(Kind kind, const void* value) {
  if (kind == Kind::integer) return {double(*static_cast<const int*>(value))};
  if (kind == Kind::count) return {double(*static_cast<const int64_t*>(value))};
  const auto* first = static_cast<const float*>(value);
  const int count = kind == Kind::number   ? 1
                    : kind == Kind::pair   ? 2
                    : kind == Kind::triple ? 3
                                           : 0;
  return {first, first + count};
}

void check_built(const Field& field, const Type& type, const void* value) {
  const Range& range = field.rule.range;
  for (const double number : numbers_of(type.kind, value)) {
    if (range.contains(number)) continue;
    throw Error(fmt::format("'{}' cannot be {:g}; give a number from {:g} to {:g}{}", field.name,
                            number, range.min, range.max, range.allows_zero ? "" : ", but not 0"));
  }
  if (type.kind == Kind::choice) name_of_choice(field, type, value);
  if (type.kind == Kind::file && field.rule.required && static_cast<const Path*>(value)->empty())
    throw Error(fmt::format("'{}' is empty; name a file", field.name));
  if (type.element) {
    for (size_t i = 0; i < type.size(value); ++i)
      check_built(field, *type.element, type.at(value, i));
  }
  for_each_field(type, value,
                 [](const Field& own, const void* member) { check_built(own, *own.type, member); });
  if (type.check) type.check(value);
}

void check_parts(const Tree& tree, NodeId id, std::span<const PartKey> keys) {
  try {
    for (const PartKey& key : keys) {
      if (const void* part = key.find(tree, id))
        check_built(key.field, *key.field.type, key.field.in(part));
    }
  } catch (const Error& error) {
    throw Error({id == Tree::root ? "" : "nodes." + path_of(tree, id)}, error.what());
  }
}

}  // namespace

World finish_world(const World& world, const WorldFormat& format, Warnings* warnings) {
  check_built({}, World::fields(), &world);
  for (const Material& material : world.materials) {
    check_built({}, Material::fields(), &material);
    if (material.image && !material.texture) {
      throw Error({"materials." + material.name},
                  "its image comes from no file; write it with write_png, and set 'texture'");
    }
  }
  check_parts(world.nodes, Tree::root, format.parts.world_keys());
  for_each_below(world.nodes, Tree::root,
                 [&](NodeId id) { check_parts(world.nodes, id, format.parts.node_keys()); });

  Warnings ignored;
  WorldLoader loader(format, warnings ? *warnings : ignored);
  const Camera unplaced = loader.world().camera;
  Camera& camera = (loader.world() = world).camera;
  const bool was_never_placed = !camera.fly_speed && camera.position == vec3(0) &&
                                camera.rotation == no_rotation && !camera.placement.on_ground;
  if (was_never_placed) {
    camera.position = unplaced.position;
    camera.rotation = unplaced.rotation;
  }
  return std::move(loader).finish();
}

}  // namespace lightwalk
