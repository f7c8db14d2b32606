// Names every material and node first, so that any value may refer to any of them.
#include "engine/serial/world_reader.hpp"

#include <algorithm>
#include <unordered_set>

#include "engine/core/progress.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/serial/scalars.hpp"

namespace lightwalk {
namespace {

std::vector<std::string_view> with_names_of(std::span<const PartKey> keys,
                                            std::vector<std::string_view> names) {
  for (const PartKey& key : keys) names.push_back(key.field.name);
  return names;
}

class WorldReader {
 public:
  WorldReader(World& world, const PartRegistry& parts, ValueReader& values, Problems& problems)
      : world_(world), parts_(parts), values_(values), problems_(problems) {}

  std::vector<YamlValue> read(const WorldFile& outermost) && {
    const YamlValue document = outermost.document->root();
    sources_.push_back(document);
    origins_.push_back(nullptr);
    include(outermost, Tree::root, nullptr);
    PathIndex paths(world_.nodes);
    for (Inclusion& it : inclusions_) {
      if (it.scope.outer) it.scope.prefix = paths.path_of(it.scope.top) + '/';
      problems_.attempt([&] { read_materials(it); });
    }
    for (const Inclusion& it : inclusions_) {
      values_.enter(it.scope);
      const YamlValue map = it.file->document->root();
      const bool is_sound = for_each_pair(map, [&](size_t i) { read_top_key(it.scope, map, i); });
      if (is_sound && !it.scope.outer && !map.find("nodes")) {
        problems_.add({map.location(), "the world has no 'nodes'; add a list of them"});
      }
    }
    Progress progress("Making the nodes", sources_.size());
    for (uint32_t slot = 1; slot < sources_.size(); progress.set(++slot)) {
      values_.enter(origins_[slot]->scope);
      for_each_pair(sources_[slot], [&](size_t i) { read_node_key({slot}, sources_[slot], i); });
      if (world_.nodes.find<Terrain>({slot})) keep_saved_steps({slot});
    }
    return std::move(sources_);
  }

 private:
  /// The world's own file, or one inclusion of another.
  struct Inclusion {
    const WorldFile* file;
    Scope scope;
  };

  /// Calls `read(index)` for each pair of a map, and returns whether all went well.
  template <class Read>
  bool for_each_pair(YamlValue map, Read read) {
    bool is_sound = true;
    for (size_t i = 0; i < map.size(); ++i) is_sound &= problems_.attempt([&] { read(i); });
    return is_sound;
  }

  void include(const WorldFile& file, NodeId top, const Scope* outer) {
    inclusions_.push_back({&file, {file.folder, top, "", outer}});
    add_children(top, file.document->root(), "nodes", inclusions_.back());
  }

  void add_children(NodeId parent, YamlValue owner, std::string_view key, const Inclusion& in) {
    const std::optional<YamlValue> list = owner.find(key);
    if (!list || list->is_null()) return;
    if (!list->is_list()) {
      problems_.attempt(
          [&] { refuse(*list, {.name = key}, "a list", "start each node with '- '"); });
      return;
    }
    for (size_t i = 0; i < list->size(); ++i) {
      const YamlValue node = list->item(i);
      if (node.is_map()) {
        add_node(parent, node, in);
      } else {
        problems_.attempt(
            [&] { refuse(node, {.name = key}, "nodes with keys", "write '- name: …'"); });
      }
    }
  }

  void add_node(NodeId parent, YamlValue node, const Inclusion& in) {
    NodeId id;
    if (const std::optional<YamlValue> name = node.find("name")) {
      problems_.attempt([&] {
        const std::string text(read_text(*name, {.name = "name"}));
        // A name that `<<` brought is mended at the copy.
        const YamlValue place = name->location().line < node.location().line ? node : *name;
        id = place.blaming([&] { return world_.nodes.add(parent, text); });
      });
    }
    if (!id) id = world_.nodes.add(parent);
    sources_.push_back(node);
    origins_.push_back(&in);
    if (const std::optional<YamlValue> name = node.find("include")) {
      if (const WorldFile* file = in.file->includes.at(name->text())) include(*file, id, &in.scope);
    }
    add_children(id, node, "children", in);
  }

  /// A file further out comes first, and so can replace a material by giving its full name.
  void read_materials(const Inclusion& in) {
    const std::optional<YamlValue> map = in.file->document->root().find("materials");
    if (!map || map->is_null()) return;
    if (!map->is_map()) {
      refuse(*map, {.name = "materials"}, "names with their values", "write NAME: {diffuse: …}");
    }
    values_.enter(in.scope);
    for_each_pair(*map, [&](size_t i) {
      const std::string_view name = map->key(i).text();
      Material material{.name = in.scope.prefix + std::string(name)};
      Material& target = material_names_.insert(material.name).second
                             ? world_.materials.emplace_back(material)
                             : material;
      values_.read(map->value(i), {.name = name, .type = &Material::fields()}, &target);
    });
  }

  /// What an included file says of its whole world goes to the node that includes it, if a node can
  /// have it.
  void read_top_key(const Scope& scope, YamlValue map, size_t index) {
    const std::string_view key = map.key(index).text();
    const Member member = find_member(World::fields(), &world_, key);
    if (!member.field && !find_key(parts_.world_keys(), key)) {
      if (std::ranges::count(structural_world_keys, key) > 0) return;
      map.key(index).fail(unknown_key(key, "the world", world_key_names(parts_)));
    }
    if (scope.outer) {
      read_part(parts_.node_keys(), scope.top, map, index);
    } else if (member.field) {
      values_.read_pair_of(map, index, *member.field, member.address);
    } else {
      read_part(parts_.world_keys(), Tree::root, map, index);
    }
  }

  void read_node_key(NodeId id, YamlValue map, size_t index) {
    const std::string_view key = map.key(index).text();
    if (std::ranges::count(structural_node_keys, key) > 0) return;
    if (read_part(parts_.node_keys(), id, map, index)) return;
    map.key(index).fail(unknown_key(key, "a node", node_key_names(parts_)));
  }

  /// A save spells `auto` out and leaves out `false`, also when another world includes it.
  void keep_saved_steps(NodeId id) {
    const std::optional<YamlValue> terrain = sources_[id.slot].find("terrain");
    const bool is_saved = origins_[id.slot]->file->document->root().find("saved_by").has_value();
    if (is_saved && terrain && !terrain->find("smooth_steps"))
      world_.nodes.edit<Terrain>(id).smooth_steps = false;
  }

  /// False if the key is no part's.
  bool read_part(std::span<const PartKey> keys, NodeId id, YamlValue map, size_t index) {
    const PartKey* key = find_key(keys, map.key(index).text());
    if (key && !removes_part(*key, map.value(index))) {
      values_.read_pair_of(map, index, key->field, key->field.in(key->edit(world_.nodes, id)));
    }
    return key != nullptr;
  }

  World& world_;
  const PartRegistry& parts_;
  ValueReader& values_;
  Problems& problems_;
  std::deque<Inclusion> inclusions_;
  std::vector<YamlValue> sources_;         ///< By slot,
  std::vector<const Inclusion*> origins_;  ///< like these.
  std::unordered_set<std::string> material_names_;
};

}  // namespace

std::vector<YamlValue> read_world(const WorldFile& outermost, World& world,
                                  const PartRegistry& parts, ValueReader& values,
                                  Problems& problems) {
  return WorldReader(world, parts, values, problems).read(outermost);
}

std::vector<std::string_view> node_key_names(const PartRegistry& parts) {
  return with_names_of(parts.node_keys(),
                       {std::begin(structural_node_keys), std::end(structural_node_keys)});
}

std::vector<std::string_view> world_key_names(const PartRegistry& parts) {
  return with_names_of(parts.world_keys(),
                       key_names(World::fields(), {std::begin(structural_world_keys),
                                                   std::end(structural_world_keys)}));
}

bool removes_part(const PartKey& key, YamlValue value) {
  return key.erase && key.field.type->kind == Kind::record &&
         (as_flag(value) == false || is_word(value, "none"));
}

}  // namespace lightwalk
