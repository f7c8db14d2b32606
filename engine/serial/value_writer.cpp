// Spells values so that they read back bit for bit.
#include "engine/serial/value_writer.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/utf8.hpp"

namespace lightwalk {
namespace {

template <class T>
const T& as(const void* value) {
  return *static_cast<const T*>(value);
}

}  // namespace

std::string quoted(std::string_view text) {
  const auto is_plain = [](char it) { return it >= ' ' && it <= '~' && it != '"' && it != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return fmt::format("\"{}\"", text);
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << std::string(text);
  return {emitter.c_str(), emitter.size()};
}

std::string as_key(const std::string& quoted_text, std::string_view line_break) {
  constexpr size_t longest_usual_key = 1000;
  if (quoted_text.size() <= longest_usual_key) return quoted_text + ": ";
  return fmt::format("? {}{}: ", quoted_text, line_break);
}

std::string shortest(float number) {
  std::string text = fmt::format("{}", number);
  // YAML 1.1 readers take 1e-05 for a word, and -0 for a whole number without a sign.
  const size_t exponent = text.find('e');
  if (exponent != std::string::npos && text.find('.') == std::string::npos) {
    text.insert(exponent, ".0");
  }
  return text == "-0" ? "-0.0" : text;
}

std::string shortest(vec3 numbers) {
  return fmt::format("[{}, {}, {}]", shortest(numbers.x), shortest(numbers.y), shortest(numbers.z));
}

std::string_view name_of_choice(const Field& field, const Type& type, const void* value) {
  int index = 0;
  std::memcpy(&index, value, sizeof index);
  if (size_t(index) < type.choices.size()) return type.choices[index];
  throw Error(fmt::format("'{}' is {}, which has no name; number its enum's values from 0",
                          field.name, index));
}

bool ValueWriter::refers_to_nothing(const Type& type, const void* value) const {
  return (type.kind == Kind::node && !world_.nodes.contains(as<NodeId>(value))) ||
         (type.kind == Kind::material && as<MaterialId>(value).slot >= world_.materials.size());
}

bool ValueWriter::is_saved(const Field& field, const void* value, const void* default_value) const {
  const Type& type = *field.type;
  if (refers_to_nothing(type, value)) return false;
  if (type.kind == Kind::file && as<Path>(value).empty() && !field.rule.required) return false;
  const bool is_empty = type.size && type.size(value) == 0;
  if (!default_value || (field.rule.saved_at_default && !is_empty)) return true;
  return !same_value(type, value, default_value);
}

void ValueWriter::write(const Field& field, const Type& type, const void* value, int indent) {
  switch (type.kind) {
    case Kind::flag:
      text_ += as<bool>(value) ? "true" : "false";
      return;
    case Kind::integer:
      return write_number(field, as<int>(value), true);
    case Kind::count:
      return write_number(field, double(as<int64_t>(value)), true);
    case Kind::number:
      return write_number(field, as<float>(value), false);
    case Kind::text:
      text_ += lightwalk::quoted(as<std::string>(value));
      return;
    case Kind::file:
      text_ += quoted_name_of(as<Path>(value));
      return;
    case Kind::choice: {
      const std::string_view name = name_of_choice(field, type, value);
      // Other YAML readers would take these two for flags.
      text_ += name == "on" || name == "off" ? lightwalk::quoted(name) : std::string(name);
      return;
    }
    case Kind::pair:
      return write_numbers(field, {as<vec2>(value).x, as<vec2>(value).y});
    case Kind::triple:
      return write_numbers(field, {as<vec3>(value).x, as<vec3>(value).y, as<vec3>(value).z});
    case Kind::rotation: {
      const quat& turn = as<quat>(value);
      return write_numbers(field, {turn.x, turn.y, turn.z, turn.w});
    }
    case Kind::node:
      if (as<NodeId>(value) == Tree::root)
        throw Error(fmt::format("'{}' is the root, which has no path; leave it empty", field.name));
      text_ += refers_to_nothing(type, value)
                   ? "null"
                   : lightwalk::quoted(paths_.path_of(as<NodeId>(value)));
      return;
    case Kind::material:
      text_ += lightwalk::quoted(world_.materials.at(as<MaterialId>(value).slot).name);
      return;
    case Kind::settings:
      return write_settings(as<Settings>(value));
    case Kind::record:
      return write_record(type, value, indent);
    case Kind::list:
      return write_list(field, type, value, indent);
    case Kind::optional:
      if (type.size(value) > 0) return write(field, *type.element, type.at(value, 0), indent);
      text_ += field.rule.absent_word;
      return;
  }
}

const std::string& ValueWriter::quoted_name_of(const Path& file) {
  std::string& known = file_names_[file.native()];
  if (!known.empty()) return known;
  const std::string name = files_.name_of(file);
  if (!is_utf8(name)) throw Error({file}, "YAML cannot hold a path that is not UTF-8; rename it");
  return known = lightwalk::quoted(name);
}

void ValueWriter::write_number(const Field& field, double number, bool is_whole) {
  // Numbers within the limit can add up past it, as an orbit's centre and radius do.
  if (!is_whole && std::isfinite(number))
    number = std::clamp(number, -limits::magnitude, limits::magnitude);
  if (!field.rule.range.contains(number)) {
    throw Error(
        fmt::format("'{}' has become {}, which could not be loaded again; put it right first",
                    field.name, number));
  }
  text_ += is_whole ? fmt::to_string(int64_t(number)) : shortest(float(number));
}

void ValueWriter::write_numbers(const Field& field, std::initializer_list<float> numbers) {
  const char* separator = "[";
  for (const float number : numbers) {
    text_ += std::exchange(separator, ", ");
    write_number(field, number, false);
  }
  text_ += ']';
}

void ValueWriter::write_record(const Type& type, const void* record, int indent) {
  if (type.fields.empty()) {
    text_ += "true";
    return;
  }
  text_ += '{';
  const char* separator = "";
  for_each_saved(type, record, [&](const Field& field, const void* value) {
    text_.append(std::exchange(separator, ", ")).append(field.name).append(": ");
    write(field, *field.type, value, indent);
  });
  text_ += '}';
}

void ValueWriter::write_settings(const Settings& settings) {
  text_ += '{';
  const char* separator = "";
  for (const Setting& setting : settings) {
    std::string value = setting.value;
    for (const Path& file : setting.files) {
      const std::string in_full = lightwalk::quoted(file.string());
      const size_t at = value.find(in_full);
      if (at != std::string::npos) value.replace(at, in_full.size(), quoted_name_of(file));
    }
    text_.append(std::exchange(separator, ", ")) += as_key(lightwalk::quoted(setting.path)) + value;
  }
  text_ += '}';
}

void ValueWriter::write_list(const Field& field, const Type& type, const void* list, int indent) {
  const Type& element = *type.element;
  const bool is_table = element.kind == Kind::list || element.kind == Kind::record;
  const std::string line_break = is_table ? '\n' + std::string(indent, ' ') : "";
  text_ += '[';
  const char* separator = "";
  for (size_t i = 0; i < type.size(list); ++i) {
    const bool is_blank_place = element.kind == Kind::node && !as<NodeId>(type.at(list, i));
    if (!is_blank_place && refers_to_nothing(element, type.at(list, i))) continue;
    text_.append(std::exchange(separator, is_table ? "," : ", ")).append(line_break);
    write(field, element, type.at(list, i), indent + 2);
  }
  text_ += ']';
}

}  // namespace lightwalk
