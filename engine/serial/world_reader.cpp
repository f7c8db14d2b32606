// Names every material and node first, so that any value may refer to any of them.
#include "engine/serial/world_reader.hpp"

#include <algorithm>

#include "engine/serial/scalars.hpp"

namespace lightwalk {
namespace {

/// The top-level keys that have no entry in World's table.
const std::vector<std::string_view> structural_keys{"saved_by", "format", "materials", "nodes",
                                                    "end"};

std::vector<std::string_view> with_names_of(std::span<const PartKey> keys,
                                            std::vector<std::string_view> names) {
  for (const PartKey& key : keys) names.push_back(key.field.name);
  return names;
}

class WorldReader {
 public:
  WorldReader(World& world, const PartRegistry& parts, ValueReader& values)
      : world_(world), parts_(parts), values_(values) {}

  std::vector<YamlValue> read(YamlValue document) && {
    sources_.push_back(document);
    if (const auto materials = document.find("materials")) read_materials(*materials);
    if (const auto nodes = document.find("nodes")) add_children(Tree::root, *nodes, "nodes");
    read_settings(document);
    if (!document.find("nodes")) document.fail("the world has no 'nodes'; add a list of them");
    for (uint32_t slot = 1; slot < sources_.size(); ++slot) read_node({slot});
    return std::move(sources_);
  }

 private:
  void read_materials(YamlValue map) {
    if (!map.is_map() && !map.is_null()) {
      refuse(map, {.name = "materials"}, "names with their values", "write NAME: {diffuse: …}");
    }
    for (size_t i = 0; i < map.size(); ++i) {
      Material material{.name = std::string(map.key(i).text())};
      values_.read(map.value(i), {.name = map.key(i).text(), .type = &Material::fields()},
                   &material);
      add_material(world_, std::move(material));
    }
  }

  void add_children(NodeId parent, YamlValue list, std::string_view key) {
    if (!list.is_list() && !list.is_null()) {
      refuse(list, {.name = key}, "a list", "start each node with '- '");
    }
    for (size_t i = 0; i < list.size(); ++i) {
      const YamlValue node = list.item(i);
      if (!node.is_map()) refuse(node, {.name = key}, "nodes with keys", "write '- name: …'");
      const std::optional<YamlValue> name = node.find("name");
      const std::string text(name ? read_text(*name, {.name = "name"}) : "");
      const NodeId id = name.value_or(node).blaming([&] { return world_.nodes.add(parent, text); });
      sources_.push_back(node);
      if (const auto children = node.find("children")) add_children(id, *children, "children");
    }
  }

  /// False if the key is no part's.
  bool read_part(std::span<const PartKey> keys, NodeId id, YamlValue map, size_t index) {
    const PartKey* key = find_key(keys, map.key(index).text());
    if (key && !removes_part(*key, map.value(index))) {
      values_.read_pair_of(map, index, key->field, key->field.in(key->edit(world_.nodes, id)));
    }
    return key != nullptr;
  }

  void read_settings(YamlValue map) {
    for (size_t i = 0; i < map.size(); ++i) {
      const std::string_view key = map.key(i).text();
      if (std::ranges::find(structural_keys, key) != structural_keys.end()) continue;
      if (const Member member = find_member(World::fields(), &world_, key); member.field) {
        values_.read_pair_of(map, i, *member.field, member.address);
      } else if (!read_part(parts_.world_keys(), Tree::root, map, i)) {
        map.key(i).fail(unknown_key(key, "the world", world_key_names(parts_)));
      }
    }
  }

  void read_node(NodeId id) {
    const YamlValue map = sources_[id.slot];
    for (size_t i = 0; i < map.size(); ++i) {
      const std::string_view key = map.key(i).text();
      if (key == "name" || key == "children" || read_part(parts_.node_keys(), id, map, i)) continue;
      map.key(i).fail(unknown_key(key, "a node", node_key_names(parts_)));
    }
  }

  World& world_;
  const PartRegistry& parts_;
  ValueReader& values_;
  std::vector<YamlValue> sources_;
};

}  // namespace

void check_header(YamlValue document) {
  const std::string start = fmt::format("start it with 'format: {}'", format_version);
  if (document.is_null()) document.fail("the file is empty; " + start);
  if (!document.is_map()) document.fail("this is not a world file; " + start);
  const std::optional<YamlValue> end = document.find("end");
  if (document.find("saved_by") && !(end && as_flag(*end) == true)) document.fail(cut_short);
  const std::optional<YamlValue> format = document.find("format");
  if (!format) document.fail("the world has no 'format'; " + start);
  const int64_t version = read_whole_number(*format, {.name = "format", .rule = {.range = {1}}});
  if (version > format_version) {
    format->fail(fmt::format("format {} is newer than this program's {}; use a newer Lightwalk",
                             version, format_version));
  }
}

std::vector<YamlValue> read_world_document(YamlValue document, World& world,
                                           const PartRegistry& parts, ValueReader& values) {
  return WorldReader(world, parts, values).read(document);
}

const PartKey* find_key(std::span<const PartKey> keys, std::string_view name) {
  const auto found =
      std::ranges::find(keys, name, [](const PartKey& key) { return key.field.name; });
  return found == keys.end() ? nullptr : &*found;
}

std::vector<std::string_view> node_key_names(const PartRegistry& parts) {
  return with_names_of(parts.node_keys(), {"name", "children"});
}

std::vector<std::string_view> world_key_names(const PartRegistry& parts) {
  return with_names_of(parts.world_keys(), key_names(World::fields(), structural_keys));
}

bool removes_part(const PartKey& key, YamlValue value) {
  return key.erase && key.field.type->kind == Kind::record &&
         (as_flag(value) == false || is_word(value, "none"));
}

}  // namespace lightwalk
