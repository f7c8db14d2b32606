// Finds references through the field tables. A Setting is only text, so its path is followed down
// the tables to learn which of its words are nodes and materials.
#include "engine/editor/references.hpp"

#include <algorithm>

#include "engine/scene/traversal.hpp"
#include "engine/serial/scope.hpp"
#include "engine/serial/value_writer.hpp"
#include "engine/serial/world_reader.hpp"

namespace lightwalk {
namespace {

bool may_refer(const Type& type) {
  if (type.element) return may_refer(*type.element);
  return type.kind == Kind::node || type.kind == Kind::material || type.kind == Kind::settings ||
         std::ranges::any_of(type.fields, [](const Field& it) { return may_refer(*it.type); });
}

const Type* member_type(const Type& record, std::string_view name) {
  const Type* found = nullptr;
  for_each_field(record, record.defaults, [&](const Field& field, const void*) {
    if (field.name == name) found = field.type;
  });
  return found;
}

/// The node that a setting's path names after `nodes.`, and the rest of the path.
std::pair<NodeId, std::string_view> node_in(const Tree& tree, const PartRegistry& parts,
                                            std::string_view path, NodeId parent = Tree::root) {
  const auto step = longest_step(
      path, [&](std::string_view name) { return bool(find_path(tree, name, parent)); });
  if (!step) return {};
  const NodeId id = find_path(tree, step->name, parent);
  const Step next = first_step(step->rest);
  if (next.name == "children") return node_in(tree, parts, next.rest, id);
  const bool goes_on = !find_key(parts.node_keys(), next.name) && tree.child(id, next.name);
  return goes_on ? node_in(tree, parts, step->rest, id) : std::pair(id, step->rest);
}

class Follower {
 public:
  Follower(World& world, const World& before, const PartRegistry& parts,
           const std::map<NodeId, NodeId>& copies)
      : world_(world), before_(before), parts_(parts), copies_(copies) {}

  int lost = 0;

  /// Looks before it writes, so that untouched parts stay shared with other copies of the world.
  void mend_parts(std::span<const PartKey> keys, std::span<const NodeId> owners) {
    for (const PartKey& key : keys) {
      const Type& type = *key.field.type;
      for (const NodeId id : may_refer(type) ? owners : owners.first(0)) {
        const void* part = key.find(world_.nodes, id);
        const int lost_before = lost;
        if (!part || !mend(type, key.field.in(part))) continue;
        lost = lost_before;
        mend(type, key.field.in(key.edit(world_.nodes, id)));
      }
    }
  }

  /// Whether a value is out of date. Unless it is const, it no longer is afterwards.
  template <class Address>
  bool mend(const Type& type, Address* value) {
    if (type.kind == Kind::node) return mend_as<NodeId>(value);
    if (type.kind == Kind::material) return mend_as<MaterialId>(value);
    if (type.kind == Kind::settings) return mend_as<Settings>(value);
    if (type.kind == Kind::list && type.element->kind == Kind::node)
      return mend_as<std::vector<NodeId>>(value);
    if (!may_refer(type)) return false;
    bool is_stale = false;
    for (const Field& field : type.fields) is_stale |= mend(*field.type, field.in(value));
    for (size_t i = 0; type.element && i < type.size(value); ++i)
      is_stale |= mend(*type.element, type.at(value, i));
    return is_stale;
  }

 private:
  /// Where a setting's path leads now. The type is null if the path led nowhere even before.
  struct Target {
    std::string path;
    const Type* type = nullptr;
  };

  template <class T, class Address>
  bool mend_as(Address* value) {
    const T& old = *static_cast<const T*>(value);
    T fresh = followed(old);
    if (fresh == old) return false;
    if constexpr (!std::is_const_v<Address>) *static_cast<T*>(value) = std::move(fresh);
    return true;
  }

  NodeId followed(NodeId id) {
    if (copies_.contains(id)) return copies_.at(id);
    if (world_.nodes.contains(id)) return id;
    lost += int(before_.nodes.contains(id));
    return {};
  }

  /// An operation either renames materials in place, or removes one.
  MaterialId followed(MaterialId id) {
    if (world_.materials.size() == before_.materials.size() || id.slot >= before_.materials.size())
      return id;
    for (const uint32_t slot : {id.slot, id.slot - 1}) {
      if (slot < world_.materials.size() &&
          world_.materials[slot].name == before_.materials[id.slot].name)
        return {slot};
    }
    ++lost;
    return {};
  }

  std::vector<NodeId> followed(std::vector<NodeId> ids) {
    for (NodeId& id : ids) id = followed(id);
    std::erase(ids, NodeId{});
    return ids;
  }

  Settings followed(const Settings& settings) {
    Settings kept;
    for (Setting setting : settings) {
      const std::optional<Target> target = target_of(setting.path);
      if (!target) continue;
      const YamlDocument value(setting.value, setting.where, false);
      has_changed_ = has_lost_material_ = false;
      const std::string respelled = spelled(value.root(), target->type);
      if (has_lost_material_) continue;
      if (has_changed_) setting.value = respelled;
      setting.path = target->path;
      kept.push_back(std::move(setting));
    }
    return kept;
  }

  /// Nothing if its node or material is gone.
  std::optional<Target> target_of(std::string_view path) {
    const Step step = first_step(path);
    if (step.name == "nodes") return node_target(path);
    if (step.name == "materials") {
      const auto name =
          longest_step(step.rest, [&](std::string_view it) { return bool(material_before(it)); });
      if (!name) return Target{std::string(path)};
      const MaterialId id = followed(material_before(name->name));
      if (!id) return std::nullopt;
      return Target{"materials." + world_.materials[id.slot].name +
                    std::string(step.rest.substr(name->name.size()))};
    }
    const PartKey* key = find_key(parts_.world_keys(), step.name);
    return descend(path, key ? key->field.type : member_type(World::fields(), step.name),
                   step.rest);
  }

  std::optional<Target> node_target(std::string_view path) {
    const std::string_view below = first_step(path).rest;
    const auto [old, rest] = node_in(before_.nodes, parts_, below);
    if (!old) return Target{std::string(path)};
    const NodeId id = followed(old);
    if (!id) return std::nullopt;
    const std::string now = node_in(world_.nodes, parts_, below) == std::pair(id, rest)
                                ? std::string(path)
                                : fmt::format("nodes.{}.{}", path_of(world_.nodes, id), rest);
    const PartKey* key = find_key(parts_.node_keys(), first_step(rest).name);
    return descend(now, key ? key->field.type : nullptr, first_step(rest).rest);
  }

  /// Follows `rest`, which is the end of `path`, into a type.
  std::optional<Target> descend(std::string_view path, const Type* type, std::string_view rest) {
    if (!type || rest.empty()) return Target{std::string(path), type};
    if (type->kind == Kind::optional) return descend(path, type->element, rest);
    if (type->kind == Kind::settings) {
      std::optional<Target> inner = target_of(rest);
      if (inner) inner->path.insert(0, path.substr(0, path.size() - rest.size()));
      return inner;
    }
    const Step step = first_step(rest);
    return descend(path, type->element ? type->element : member_type(*type, step.name), step.rest);
  }

  MaterialId material_before(std::string_view name) const {
    const auto found = std::ranges::find(before_.materials, name, &Material::name);
    if (found == before_.materials.end()) return {};
    return {uint32_t(found - before_.materials.begin())};
  }

  /// A value as YAML again, with its references followed.
  std::string spelled(YamlValue value, const Type* type) {
    if (type && type->kind == Kind::optional) return spelled(value, type->element);
    if (value.is_map()) return spelled_map(value, type);
    if (!value.is_list()) return spelled_word(value, type);
    const Type* element = type ? type->element : nullptr;
    std::string items;
    for (size_t i = 0; i < value.size(); ++i) {
      const std::string item = spelled(value.item(i), element);
      if (item == "null" && element && element->kind == Kind::node) continue;
      items += (items.empty() ? "" : ", ") + item;
    }
    return '[' + items + ']';
  }

  std::string spelled_map(YamlValue map, const Type* type) {
    std::string pairs;
    for (size_t i = 0; i < map.size(); ++i) {
      const std::string_view key = map.key(i).text();
      const std::optional<Target> target = descend(key, type, key);
      has_changed_ |= !target || target->path != key;
      if (!target) continue;
      pairs += fmt::format("{}{}: {}", pairs.empty() ? "" : ", ", lightwalk::quoted(target->path),
                           spelled(map.value(i), target->type));
    }
    return '{' + pairs + '}';
  }

  std::string spelled_word(YamlValue value, const Type* type) {
    if (value.is_null()) return "null";
    const std::string word(value.text());
    const Kind kind = type ? type->kind : Kind::text;
    if (const MaterialId old = kind == Kind::material ? material_before(word) : MaterialId{}) {
      const MaterialId id = followed(old);
      const std::string& name = id ? world_.materials[id.slot].name : word;
      has_lost_material_ |= !id;
      has_changed_ |= name != word;
      return lightwalk::quoted(name);
    }
    if (const NodeId old = kind == Kind::node ? find_path(before_.nodes, word) : NodeId{}) {
      const NodeId id = followed(old);
      has_changed_ |= !id || find_path(world_.nodes, word) != id;
      return id ? lightwalk::quoted(path_of(world_.nodes, id)) : "null";
    }
    return value.is_quoted() ? lightwalk::quoted(word) : word;
  }

  World& world_;
  const World& before_;
  const PartRegistry& parts_;
  const std::map<NodeId, NodeId>& copies_;
  bool has_changed_ = false, has_lost_material_ = false;  ///< Of the value that is being spelled.
};

}  // namespace

int follow_references(World& world, const World& before, const PartRegistry& parts) {
  const std::map<NodeId, NodeId> no_copies;
  Follower follower(world, before, parts, no_copies);
  follower.mend(World::fields(), static_cast<void*>(&world));
  follower.mend_parts(parts.world_keys(), std::array{Tree::root});
  follower.mend_parts(parts.node_keys(), nodes_with<Transform>(world.nodes));
  return follower.lost;
}

void refer_to_copies(World& world, const std::map<NodeId, NodeId>& copies,
                     const PartRegistry& parts) {
  std::vector<NodeId> owners;
  owners.reserve(copies.size());
  for (const auto& pair : copies) owners.push_back(pair.second);
  const World before = world;
  Follower(world, before, parts, copies).mend_parts(parts.node_keys(), owners);
}

}  // namespace lightwalk
