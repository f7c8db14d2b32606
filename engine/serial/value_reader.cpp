// Walks a field table and a YAML value side by side.
#include "engine/serial/value_reader.hpp"

#include <algorithm>
#include <cstring>

#include "engine/scene/traversal.hpp"
#include "engine/serial/scalars.hpp"

namespace lightwalk {
namespace {

template <class T>
void store(void* target, T value) {
  *static_cast<T*>(target) = std::move(value);
}

}  // namespace

std::string no_such_node(const Tree& tree, std::string_view path) {
  constexpr size_t most_compared = 10'000;
  std::vector<std::string> paths;
  for_each_below(tree, Tree::root, [&](NodeId id) {
    if (!tree.name(id).empty() && paths.size() < most_compared) paths.push_back(path_of(tree, id));
  });
  return fmt::format("there is no node at '{}'; {}", path,
                     suggest(path, std::vector<std::string_view>(paths.begin(), paths.end())));
}

std::string no_such_material(const World& world, std::string_view name) {
  std::vector<std::string_view> names(world.materials.size());
  std::ranges::transform(world.materials, names.begin(), &Material::name);
  return fmt::format("there is no material '{}' under 'materials'; {}", name, suggest(name, names));
}

Member find_member(const Type& record, void* address, std::string_view name) {
  Member found;
  for_each_field(record, address, [&](const Field& field, void* member) {
    if (field.name == name) found = {&field, member};
  });
  return found;
}

std::vector<std::string_view> key_names(const Type& record, std::vector<std::string_view> others) {
  for_each_field(record, record.defaults,
                 [&](const Field& field, const void*) { others.push_back(field.name); });
  return others;
}

std::string unknown_key(std::string_view key, std::string_view owner,
                        std::span<const std::string_view> known) {
  return fmt::format("unknown key '{}' in {}; {}", key, owner, suggest(key, known));
}

void check_record(YamlValue source, const Field& field, const Type& type, const void* record) {
  for (const Field& own : type.fields) {
    if (own.rule.required && !source.find(own.name) &&
        same_value(*own.type, own.in(record), own.in(type.defaults))) {
      source.fail(fmt::format("'{}' lacks its '{}'; add it", field.name, own.name));
    }
  }
  if (type.check) source.blaming([&] { type.check(record); });
}

void ValueReader::read(YamlValue value, const Field& field, const Type& type, void* target) {
  switch (type.kind) {
    case Kind::flag:
      return store(target, read_flag(value, field));
    case Kind::integer:
      return store(target, int(read_whole_number(value, field)));
    case Kind::count:
      return store(target, read_whole_number(value, field));
    case Kind::number:
      return store(target, read_number(value, field));
    case Kind::text:
      return store(target, std::string(read_text(value, field)));
    case Kind::file:
      return store(target, read_file_name(value, field));
    case Kind::choice: {
      const int index = read_choice(value, field, type);
      std::memcpy(target, &index, sizeof index);
      return;
    }
    case Kind::pair:
      return store(target, read_pair(value, field));
    case Kind::triple:
      return store(target, read_triple(value, field));
    case Kind::rotation:
      return store(target, read_rotation(value, field));
    case Kind::node:
      return store(target, read_node(value, field));
    case Kind::material:
      return store(target, read_material(value, field));
    case Kind::record:
      return read_record(value, field, type, target);
    case Kind::list:
      return read_list(value, field, type, target);
    case Kind::optional:
      return read_optional(value, field, type, target);
  }
}

void ValueReader::read_pair_of(YamlValue map, size_t index, const Field& field, void* target) {
  if (!field.rule.excludes.empty() && map.find(field.rule.excludes)) {
    map.key(index).fail(fmt::format("'{}' and '{}' both say the same thing; keep one of them",
                                    field.name, field.rule.excludes));
  }
  read(map.value(index), field, target);
}

void ValueReader::read_record(YamlValue map, const Field& field, const Type& type, void* target) {
  // `sphere:` and `carryable: true` ask for the defaults.
  if (!map.is_map() && !map.is_null() && as_flag(map) != true) {
    refuse(map, field, "keys with values", "write it as {key: value, …}");
  }
  for (size_t i = 0; i < map.size(); ++i) {
    const YamlValue key = map.key(i);
    const Member member = find_member(type, target, key.text());
    if (!member.field) {
      key.fail(unknown_key(key.text(), fmt::format("'{}'", field.name), key_names(type)));
    }
    read_pair_of(map, i, *member.field, member.address);
  }
  check_record(map, field, type, target);
}

void ValueReader::read_list(YamlValue list, const Field& field, const Type& type, void* target) {
  if (!list.is_list() && !list.is_null()) {
    refuse(list, field, "a list", "put it in brackets, or start each item with '- '");
  }
  type.resize(target, 0);
  type.resize(target, list.size());
  for (size_t i = 0; i < list.size(); ++i) {
    read(list.item(i), field, *type.element, type.at(target, i));
  }
}

void ValueReader::read_optional(YamlValue value, const Field& field, const Type& type,
                                void* target) {
  const bool holds_record = type.element->kind == Kind::record;
  // An empty colour is most likely an unquoted #rrggbb, which deserves its message.
  const bool null_is_absent = !holds_record && field.rule.style != Style::color;
  const bool absent =
      (!value.is_quoted() || type.element->kind == Kind::integer) &&
      (is_word(value, field.rule.absent_word) || (value.is_null() && null_is_absent) ||
       (holds_record && as_flag(value) == false));
  type.resize(target, absent ? 0 : 1);
  if (!absent) read(value, field, *type.element, type.at(target, 0));
}

Path ValueReader::read_file_name(YamlValue value, const Field& field) {
  const std::string name(read_text(value, field));
  if (name.empty()) refuse(value, field, "the name of a file");
  const auto [entry, is_new] = paths_.try_emplace(name);
  if (is_new) {
    entry->second = files_.path_of(name);
    mentions_.try_emplace(entry->second, value.location());
  }
  return entry->second;
}

NodeId ValueReader::read_node(YamlValue value, const Field& field) const {
  if (value.is_null()) return {};
  const std::string_view path = read_text(value, field);
  const NodeId id = find_path(world_.nodes, path);
  if (id || (!value.is_quoted() && is_word(value, field.rule.absent_word))) return id;
  value.fail(no_such_node(world_.nodes, path));
}

MaterialId ValueReader::read_material(YamlValue value, const Field& field) {
  if (!value.is_scalar()) {
    refuse(value, field, "a material's name", "define it under 'materials', and name it here");
  }
  for (auto slot = uint32_t(materials_.size()); slot < world_.materials.size(); ++slot) {
    materials_.emplace(world_.materials[slot].name, MaterialId{slot});
  }
  const auto found = materials_.find(std::string(value.text()));
  if (found != materials_.end()) return found->second;
  value.fail(no_such_material(world_, value.text()));
}

}  // namespace lightwalk
