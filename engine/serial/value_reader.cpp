// Walks a field table and a YAML value side by side.
#include "engine/serial/value_reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/scene/traversal.hpp"
#include "engine/serial/scalars.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

template <class T>
void store(void* target, T value) {
  *static_cast<T*>(target) = std::move(value);
}

/// `text` in place of a scalar, without quotes only if it had none and needs none.
std::string spelled(YamlValue scalar, const std::string& text) {
  const auto is_simple = [](unsigned char it) {
    return std::isalnum(it) || it == '_' || it == '.' || it == '-';
  };
  return !scalar.is_quoted() && std::ranges::all_of(text, is_simple) ? text
                                                                     : lightwalk::quoted(text);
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
  std::string advice = suggest(key, known);
  if (key.find(':') != std::string_view::npos) advice = "put a space after the colon";
  if (!key.empty() && key.find_first_not_of("0123456789") == std::string_view::npos) {
    advice = "a comma starts a new key, so write decimals with a point, as in 0.5";
  }
  return fmt::format("unknown key '{}' in {}; {}", key, owner, advice);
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

void ValueReader::enter(const Scope& scope) {
  const Scope* before = std::exchange(names_.scope, &scope);
  if (before == &scope || (before && before->folder.native() == scope.folder.native())) return;
  paths_.clear();
  files_ = files_.in(scope.folder);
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
      return store(target, read_path(value, field));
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
    case Kind::settings:
      return read_settings(value, field, *static_cast<Settings*>(target));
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

Setting ValueReader::read_setting(std::string_view path, YamlValue value) {
  Setting setting{.path = names_.setting_path(path), .where = value.location()};
  spell(path, value, setting);
  return setting;
}

void ValueReader::read_settings(YamlValue map, const Field& field, Settings& settings) {
  if (!map.is_map() && !map.is_null()) {
    refuse(map, field, "paths with values", "write it as {camera.fov: 45, …}");
  }
  settings.clear();
  for (size_t i = 0; i < map.size(); ++i)
    settings.push_back(read_setting(map.key(i).text(), map.value(i)));
  mention(settings);
}

/// Writes a value out again on one line, with its aliases expanded and its files' paths in full.
void ValueReader::spell(std::string_view key, YamlValue value, Setting& setting, int depth) {
  if (depth > limits::tree_depth) value.fail("aliases nest this value too deeply; use fewer");
  std::string& text = setting.value;
  if (value.is_list() || value.is_map()) {
    text += value.is_map() ? '{' : '[';
    for (size_t i = 0; i < value.size(); ++i) {
      if (i > 0) text += ", ";
      if (value.is_list()) {
        spell(key, value.item(i), setting, depth + 1);
        continue;
      }
      text += spelled(value.key(i), names_.setting_path(value.key(i).text())) + ": ";
      spell(value.key(i).text(), value.value(i), setting, depth + 1);
    }
    text += value.is_map() ? '}' : ']';
    return;
  }
  // Without the field's type, its name tells what a word refers to.
  const std::string_view name = key.substr(key.rfind('.') + 1);
  if (value.is_null() || (!value.is_quoted() && is_word(value, "none"))) {
    text += value.is_null() ? "null" : value.text();
  } else if (names_file(name)) {
    setting.files.push_back(read_path(value, {.name = key}));
    text += lightwalk::quoted(setting.files.back().string());
  } else if (name == "material") {
    text += spelled(value, names_.material_name(value.text()));
  } else {
    const bool names_node = name == "aim" || name == "affects" || name == "selection";
    text += spelled(value, names_node ? names_.node_path(value.text()) : std::string(value.text()));
  }
}

void ValueReader::read_record(YamlValue map, const Field& field, const Type& type, void* target) {
  // `sphere:` and `carryable: true` ask for the defaults.
  if (!map.is_map() && !map.is_null() && as_flag(map) != true) {
    refuse(map, field, "keys with values", "write it as {key: value, …}");
  }
  Problems problems;
  for (size_t i = 0; i < map.size(); ++i) {
    problems.attempt([&] {
      const YamlValue key = map.key(i);
      const Member member = find_member(type, target, key.text());
      if (!member.field) {
        key.fail(unknown_key(key.text(), fmt::format("'{}'", field.name), key_names(type)));
      }
      read_pair_of(map, i, *member.field, member.address);
    });
  }
  problems.throw_any();
  check_record(map, field, type, target);
}

void ValueReader::read_list(YamlValue list, const Field& field, const Type& type, void* target) {
  if (!list.is_list() && !list.is_null()) {
    refuse(list, field, "a list", "put it in brackets, or start each item with '- '");
  }
  type.resize(target, 0);
  type.resize(target, list.size());
  Problems problems;
  for (size_t i = 0; i < list.size(); ++i) {
    problems.attempt([&] { read(list.item(i), field, *type.element, type.at(target, i)); });
  }
  problems.throw_any();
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

Path ValueReader::read_path(YamlValue value, const Field& field) {
  const std::string name(read_file_name(value, field));
  const auto [entry, is_new] = paths_.try_emplace(name);
  if (is_new) {
    entry->second = files_.path_of(name);
    mentions_.files.try_emplace(entry->second, value.location());
  }
  return entry->second;
}

NodeId ValueReader::read_node(YamlValue value, const Field& field) {
  if (value.is_null()) return {};
  const std::string_view path = read_text(value, field);
  const NodeId id = names_.node(path);
  if (id || (!value.is_quoted() && is_word(value, field.rule.absent_word))) return id;
  value.fail(no_such_node(world_.nodes, path));
}

MaterialId ValueReader::read_material(YamlValue value, const Field& field) {
  if (!value.is_scalar()) {
    refuse(value, field, "a material's name", "define it under 'materials', and name it here");
  }
  if (const std::optional<MaterialId> id = names_.material(value.text())) return *id;
  value.fail(no_such_material(world_, value.text()));
}

}  // namespace lightwalk
