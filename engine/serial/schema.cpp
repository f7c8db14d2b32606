// Turns each field table into a definition, and each kind of value into the forms that it is read
// in.
#include "engine/serial/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/core/letter_case.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

using Json = nlohmann::ordered_json;

Json any_of(std::initializer_list<Json> forms) {
  return {{"anyOf", std::vector(forms)}};
}

Json reference(const std::string& name) {
  return {{"$ref", "#/definitions/" + name}};
}

/// Words in any letter case. Patterns have no flag for that.
Json words_in_any_case(const std::vector<std::string_view>& words) {
  std::string pattern;
  for (const std::string_view word : words) {
    pattern += pattern.empty() ? "" : "|";
    for (const char letter : word) {
      const bool has_case = capital_letter(letter) != letter;
      pattern += fmt::format("[{}{}]", letter, has_case ? std::string{capital_letter(letter)} : "");
    }
  }
  return {{"type", "string"}, {"pattern", "^(" + pattern + ")$"}};
}

/// An editor offers those of the `enum`. YAML 1.1 turns `on` and `off` into flags.
Json choice_of(const std::vector<std::string_view>& words) {
  Json form = any_of({{{"enum", words}}, words_in_any_case(words)});
  for (const std::string_view word : words) {
    if (word == "on" || word == "off") form["anyOf"].push_back({{"const", word == "on"}});
  }
  return form;
}

Json number_in(const Range& range, const char* type = "number") {
  Json form{{"type", type}};
  const bool is_positive = !range.allows_zero && range.min == 0;
  form[is_positive ? "exclusiveMinimum" : "minimum"] = range.min;
  form["maximum"] = range.max;
  if (!range.allows_zero && !is_positive) form["not"] = {{"const", 0}};
  return form;
}

Json numbers_in(const Range& range, int fewest, int most) {
  return {{"type", "array"}, {"items", number_in(range)}, {"minItems", fewest}, {"maxItems", most}};
}

Json triple_of(const Rule& rule) {
  Json list = numbers_in(rule.range, 3, 3);
  if (rule.style == Style::scale) return any_of({list, number_in(rule.range)});
  if (rule.style == Style::direction) list["not"] = {{"const", {0, 0, 0}}};
  if (rule.style != Style::color) return list;
  return any_of({list, {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}}});
}

/// A name such as 1.0 or true is still text.
Json text() {
  return {{"type", {"string", "number", "boolean"}}};
}

Json list_of(const Json& item) {
  return {{"type", {"array", "null"}}, {"items", item}};
}

Json map_of(const Json& value) {
  return {{"type", {"object", "null"}}, {"additionalProperties", value}};
}

Json described(std::string_view description, const Json& form) {
  // Draft 7 ignores whatever stands beside a reference.
  Json entry{{"description", description}};
  entry.update(form.contains("$ref") ? Json{{"allOf", Json::array({form})}} : form);
  return entry;
}

/// YAML 1.1 turns the key `on` into true, which only `propertyNames` can allow.
void allow_on_as_a_flag(Json& object) {
  object.erase("additionalProperties");
  Json names = Json::array({true});
  for (const auto& property : object["properties"].items()) names.push_back(property.key());
  object["propertyNames"]["enum"] = names;
}

/// Null where there is none to show.
Json default_of(const Field& field, const Type& type, const void* value) {
  if (type.kind == Kind::optional) {
    if (field.rule.absent_word == "auto") return "auto";  // Whatever a save means by silence.
    return type.size(value) > 0 ? default_of(field, *type.element, type.at(value, 0)) : Json();
  }
  if (type.kind == Kind::choice) return name_of_choice(field, type, value);
  const auto kinds = {Kind::flag, Kind::integer, Kind::count,   Kind::number,
                      Kind::pair, Kind::triple,  Kind::rotation};
  if (std::ranges::count(kinds, type.kind) == 0) return {};
  const World no_world;
  std::string spelled;
  ValueWriter(spelled, no_world, FileNames::absolute()).write(field, type, value, 0);
  return Json::parse(spelled);
}

class SchemaWriter {
 public:
  Json write(const PartRegistry& parts) && {
    definitions_["true"] = any_of({{{"const", true}}, words_in_any_case({"true", "yes", "on"})});
    definitions_["false"] = any_of({{{"const", false}}, words_in_any_case({"false", "no", "off"})});
    definitions_["node"] = {};
    Json node = object_of({}, parts.node_keys());
    node["properties"].update({
        {"name", described("Unique among its siblings, and without a /", text())},
        {"children", described("The nodes that move with it", list_of(reference("node")))},
        {"include", described("A world file whose nodes become its first children", text())},
    });
    definitions_["node"] = node;

    Json world{{"$schema", "http://json-schema.org/draft-07/schema#"},
               {"title", "Lightwalk world"}};
    world.update(object_of(World::fields(), parts.world_keys()));
    world["properties"].update({
        {"format", described("The version of the file format", {{"const", format_version}})},
        {"materials",
         described("Materials by name", map_of(form_of({.name = "material"}, Material::fields())))},
        {"nodes", described("The top of the tree", list_of(reference("node")))},
        {"saved_by", described("The first key of a save", text())},
        {"files", described("In a save, the hash of each file that it needs", map_of(text()))},
        {"end", described("The last key of a save", reference("true"))},
    });
    world["required"] = {"format", "nodes"};
    world["dependencies"]["saved_by"] = Json::array({"end"});
    world["definitions"] = definitions_;
    return world;
  }

 private:
  Json object_of(const Type& type, std::span<const PartKey> keys = {}) {
    Json object{
        {"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
    for_each_field(type, type.defaults, [&](const Field& field, const void* value) {
      add_property(object, field, form_of(field, *field.type), value);
    });
    for (const PartKey& key : keys) {
      Json form = form_of(key.field, *key.field.type);
      if (key.erase && key.field.type->kind == Kind::record) form = or_absent(form, key.field);
      add_property(object, key.field, form, key.default_value);
    }
    object["properties"]["<<"] = {{"description", "Merges the keys of an anchored map"}};
    if (object["properties"].contains("on")) allow_on_as_a_flag(object);
    return object;
  }

  static void add_property(Json& object, const Field& field, const Json& form, const void* value) {
    const std::string name(field.name);
    const Rule& rule = field.rule;
    const std::string unit = rule.unit.empty() ? "" : fmt::format(" ({})", rule.unit);
    Json& entry = object["properties"][name] = described(std::string(field.help) + unit, form);
    const Json usual = value && !rule.required ? default_of(field, *field.type, value) : Json();
    if (!usual.is_null()) entry["default"] = usual;
    if (rule.required) object["required"].push_back(name);
    if (rule.excludes.empty()) return;
    object["dependencies"][name]["not"]["required"].push_back(rule.excludes);
  }

  static Json or_absent(const Json& form, const Field& field, bool is_record = true) {
    Json forms = form.contains("anyOf") ? form : any_of({form});
    forms["anyOf"].push_back(choice_of({field.rule.absent_word}));
    if (is_record) forms["anyOf"].push_back(reference("false"));
    // An empty colour is an unquoted #rrggbb.
    if (!is_record && field.rule.style != Style::color)
      forms["anyOf"].push_back({{"type", "null"}});
    return forms;
  }

  /// `true` or nothing at all asks for the defaults, if those will do.
  Json record_of(const Field& field, const Type& type) {
    const auto [entry, is_new] = names_.try_emplace(&type, field.name);
    std::string& name = entry->second;
    if (is_new) {
      while (definitions_.contains(name)) name += '_';
      definitions_[name] = {};
      Json object = object_of(type);
      definitions_[name] = std::move(object);
    }
    if (definitions_[name].contains("required")) return reference(name);
    return any_of({reference(name), reference("true"), {{"type", "null"}}});
  }

  Json form_of(const Field& field, const Type& type) {
    const Range& range = field.rule.range;
    switch (type.kind) {
      case Kind::flag:
        return any_of({reference("true"), reference("false")});
      case Kind::integer:
      case Kind::count:
        return number_in(range, "integer");
      case Kind::number:
        return number_in(range);
      case Kind::text:
      case Kind::file:
      case Kind::material:
        return text();
      case Kind::node:
        return any_of({text(), {{"type", "null"}}});
      case Kind::choice:
        return choice_of(type.choices);
      case Kind::pair:
        return numbers_in(range, 2, 2);
      case Kind::triple:
        return triple_of(field.rule);
      case Kind::rotation:
        return numbers_in(range, 3, 4);
      case Kind::settings:
        return map_of(true);
      case Kind::record:
        return record_of(field, type);
      case Kind::list:
        return list_of(form_of(field, *type.element));
      case Kind::optional:
        break;
    }
    return or_absent(form_of(field, *type.element), field, type.element->kind == Kind::record);
  }

  Json definitions_ = Json::object();
  std::map<const Type*, std::string> names_;
};

}  // namespace

std::string world_schema(const WorldFormat& format) {
  return SchemaWriter().write(format.parts).dump(2) + '\n';
}

}  // namespace lightwalk
