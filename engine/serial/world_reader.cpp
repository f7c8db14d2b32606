// Names every material and node first, so that any value may refer to any of them.
#include "engine/serial/world_reader.hpp"

#include <algorithm>

#include "engine/scene/traversal.hpp"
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

  WorldSources read(YamlValue document, const Path& file) && {
    sources_.nodes.push_back(document);
    scope_of_.push_back(0);
    add_file(document, file, Tree::root);
    values_.enter(files_[0].scope);
    read_settings(document);
    if (!document.find("nodes")) document.fail("the world has no 'nodes'; add a list of them");
    for (size_t index = 1; index < files_.size(); ++index) read_parts_for_includer(files_[index]);
    for (uint32_t slot = 1; slot < sources_.nodes.size(); ++slot) read_node({slot});
    return std::move(sources_);
  }

 private:
  /// The world's own file, or one inclusion of another.
  struct File {
    YamlValue document;
    Scope scope;
  };

  void add_file(YamlValue document, const Path& path, NodeId top) {
    const size_t index = files_.size();
    files_.push_back(
        {document,
         {path.parent_path(), top, top == Tree::root ? "" : path_of(world_.nodes, top) + '/'}});
    open_.push_back(full_path(path));
    if (const auto materials = document.find("materials"))
      read_materials(*materials, files_[index].scope);
    if (const auto nodes = document.find("nodes")) add_children(top, *nodes, "nodes", index);
    open_.pop_back();
  }

  void include(YamlValue name, NodeId top, size_t from) {
    values_.enter(files_[from].scope);
    const Path path = values_.read_file_name(name, {.name = "include"});
    if (std::ranges::count(open_, path) > 0)
      name.fail("this file would include itself; remove the 'include'");
    auto found = sources_.included.find(path);
    if (found == sources_.included.end()) {
      found = sources_.included
                  .try_emplace(path, name.blaming([&] { return read_file(path); }), Location{path})
                  .first;
    }
    check_header(found->second.root());
    add_file(found->second.root(), path, top);
  }

  void read_materials(YamlValue map, const Scope& scope) {
    if (!map.is_map() && !map.is_null()) {
      refuse(map, {.name = "materials"}, "names with their values", "write NAME: {diffuse: …}");
    }
    values_.enter(scope);
    for (size_t i = 0; i < map.size(); ++i) {
      Material material{.name = scope.prefix + std::string(map.key(i).text())};
      values_.read(map.value(i), {.name = map.key(i).text(), .type = &Material::fields()},
                   &material);
      add_material(world_, std::move(material));
    }
  }

  void add_children(NodeId parent, YamlValue list, std::string_view key, size_t file) {
    if (!list.is_list() && !list.is_null()) {
      refuse(list, {.name = key}, "a list", "start each node with '- '");
    }
    for (size_t i = 0; i < list.size(); ++i) {
      const YamlValue node = list.item(i);
      if (!node.is_map()) refuse(node, {.name = key}, "nodes with keys", "write '- name: …'");
      const std::optional<YamlValue> name = node.find("name");
      const std::string text(name ? read_text(*name, {.name = "name"}) : "");
      const NodeId id = name.value_or(node).blaming([&] { return world_.nodes.add(parent, text); });
      sources_.nodes.push_back(node);
      scope_of_.push_back(file);
      if (const auto included = node.find("include")) include(*included, id, file);
      if (const auto children = node.find("children"))
        add_children(id, *children, "children", file);
    }
  }

  /// What an included file says of its whole world goes to the node that includes it, if a node can
  /// have it.
  void read_parts_for_includer(const File& file) {
    values_.enter(file.scope);
    const std::vector<std::string_view> known = world_key_names(parts_);
    for (size_t i = 0; i < file.document.size(); ++i) {
      const YamlValue key = file.document.key(i);
      if (std::ranges::count(known, key.text()) == 0)
        key.fail(unknown_key(key.text(), "the world", known));
      read_part(parts_.node_keys(), file.scope.top, file.document, i);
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
    const YamlValue map = sources_.nodes[id.slot];
    values_.enter(files_[scope_of_[id.slot]].scope);
    for (size_t i = 0; i < map.size(); ++i) {
      const std::string_view key = map.key(i).text();
      if (key == "name" || key == "children" || key == "include") continue;
      if (read_part(parts_.node_keys(), id, map, i)) continue;
      map.key(i).fail(unknown_key(key, "a node", node_key_names(parts_)));
    }
  }

  World& world_;
  const PartRegistry& parts_;
  ValueReader& values_;
  WorldSources sources_;
  std::vector<File> files_;
  std::vector<uint32_t> scope_of_;  ///< For each slot, its index in `files_`.
  std::vector<Path> open_;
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

WorldSources read_world_document(YamlValue document, const Path& file, World& world,
                                 const PartRegistry& parts, ValueReader& values) {
  return WorldReader(world, parts, values).read(document, file);
}

const PartKey* find_key(std::span<const PartKey> keys, std::string_view name) {
  const auto found =
      std::ranges::find(keys, name, [](const PartKey& key) { return key.field.name; });
  return found == keys.end() ? nullptr : &*found;
}

std::vector<std::string_view> node_key_names(const PartRegistry& parts) {
  return with_names_of(parts.node_keys(), {"name", "children", "include"});
}

std::vector<std::string_view> world_key_names(const PartRegistry& parts) {
  return with_names_of(parts.world_keys(), key_names(World::fields(), structural_keys));
}

bool removes_part(const PartKey& key, YamlValue value) {
  return key.erase && key.field.type->kind == Kind::record &&
         (as_flag(value) == false || is_word(value, "none"));
}

}  // namespace lightwalk
