// Parses and checks single values.
#include "engine/serial/scalars.hpp"

#include <algorithm>
#include <charconv>

#include "engine/core/letter_case.hpp"
#include "engine/core/utf8.hpp"

namespace lightwalk {
namespace {

std::string what_it_is(YamlValue value) {
  constexpr size_t longest_shown = 40;
  if (value.is_null()) return "an empty value";
  if (value.is_map()) return "a map of keys";
  if (value.is_list()) return fmt::format("a list of {}", value.size());
  const size_t shown = utf8_length(value.text().substr(0, longest_shown));
  return fmt::format("'{}{}'", value.text().substr(0, shown),
                     value.text().size() > shown ? "…" : "");
}

template <class Number>
std::optional<Number> parse(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number = 0;
  const auto [rest, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc{} || rest != text.data() + text.size()) return std::nullopt;
  return number;
}

double read_double(YamlValue value, const Field& field) {
  const std::optional<double> number = parse<double>(value.text());
  if (number && std::isfinite(*number)) return *number;
  const bool has_comma = value.text().find(',') != std::string_view::npos;
  refuse(value, field, "a number", has_comma ? "use a decimal point, as in 0.5" : "");
}

void require_range(YamlValue value, const Field& field, double number) {
  if (field.rule.range.contains(number)) return;
  if (std::abs(number) > std::max(limits::magnitude, field.rule.range.max)) {
    refuse(value, field, fmt::format("a number no larger than {:g}", limits::magnitude));
  }
  const bool is_byte = field.rule.style == Style::color && number > 2 && number <= 255;
  refuse(value, field, "a number " + describe(field.rule.range),
         is_byte ? "divide colours of 0–255 by 255, or write \"#rrggbb\"" : "");
}

vec4 read_numbers(YamlValue list, const Field& field) {
  vec4 numbers(0);
  for (size_t i = 0; i < list.size(); ++i) numbers[int(i)] = read_number(list.item(i), field);
  return numbers;
}

std::optional<vec3> hex_color(std::string_view text) {
  if (text.size() != 7 || text[0] != '#') return std::nullopt;
  uint32_t rgb = 0;
  if (std::from_chars(&text[1], text.data() + 7, rgb, 16).ptr != text.data() + 7) return {};
  return vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.0f;
}

}  // namespace

void refuse(YamlValue value, const Field& field, std::string_view expected,
            std::string_view advice) {
  value.fail(fmt::format("'{}' takes {}, not {}; {}", field.name, expected, what_it_is(value),
                         advice.empty() ? "correct the value" : advice));
}

std::string describe(const Range& range) {
  const bool has_min = range.min > -limits::magnitude;
  const bool has_max = range.max < limits::magnitude;
  if (!range.allows_zero && !has_min) return "other than 0";
  if (!range.allows_zero) return has_max ? fmt::format("above 0, up to {}", range.max) : "above 0";
  if (has_min && has_max) return fmt::format("from {} to {}", range.min, range.max);
  return has_min ? fmt::format("of {} or more", range.min) : "";
}

bool is_word(YamlValue value, std::string_view word) {
  return value.is_scalar() &&
         std::ranges::equal(value.text(), word, {}, small_letter, small_letter);
}

std::optional<bool> as_flag(YamlValue value) {
  if (is_word(value, "true") || is_word(value, "yes") || is_word(value, "on")) return true;
  if (is_word(value, "false") || is_word(value, "no") || is_word(value, "off")) return false;
  return std::nullopt;
}

bool read_flag(YamlValue value, const Field& field) {
  if (const std::optional<bool> flag = as_flag(value)) return *flag;
  refuse(value, field, "true or false");
}

float read_number(YamlValue value, const Field& field) {
  // Going through a double would round twice, and change the last bit of a few saved floats.
  const std::optional<float> exact = parse<float>(value.text());
  const double number = exact && std::isfinite(*exact) ? *exact : read_double(value, field);
  require_range(value, field, number);
  require_range(value, field, float(number));
  return float(number);
}

int64_t read_whole_number(YamlValue value, const Field& field) {
  const double number = read_double(value, field);
  if (number != std::floor(number)) refuse(value, field, "a whole number");
  require_range(value, field, number);
  return int64_t(number);
}

std::string_view read_text(YamlValue value, const Field& field) {
  if (!value.is_scalar()) refuse(value, field, "text", "put it in quotes");
  return value.text();
}

std::string_view read_file_name(YamlValue value, const Field& field) {
  if (value.text().empty()) refuse(value, field, "the name of a file");
  return value.text();
}

int read_choice(YamlValue value, const Field& field, const Type& type) {
  for (size_t i = 0; i < type.choices.size(); ++i) {
    if (is_word(value, type.choices[i])) return int(i);
  }
  refuse(value, field, "one of its names", suggest(value.text(), type.choices));
}

vec2 read_pair(YamlValue value, const Field& field) {
  if (!value.is_list() || value.size() != 2) refuse(value, field, "two numbers in brackets");
  return {read_numbers(value, field)};
}

vec3 read_triple(YamlValue value, const Field& field) {
  const Style style = field.rule.style;
  if (value.is_list() && value.size() == 3) {
    const vec3 triple(read_numbers(value, field));
    if (style == Style::direction && triple == vec3(0)) {
      value.fail(
          fmt::format("'{}' has no direction; make one of its numbers other than 0", field.name));
    }
    return triple;
  }
  if (style == Style::scale && value.is_scalar()) return vec3(read_number(value, field));
  if (style != Style::color) refuse(value, field, "three numbers", "write it as [x, y, z]");
  if (const std::optional<vec3> color = hex_color(value.text())) return *color;
  refuse(value, field, "a colour",
         value.is_null() ? "YAML reads an unquoted # as a comment, so write \"#rrggbb\" in quotes"
                         : "write [red, green, blue] from 0 to 1, or \"#rrggbb\"");
}

quat read_rotation(YamlValue value, const Field& field) {
  if (!value.is_list() || value.size() < 3 || value.size() > 4) {
    refuse(value, field, "three angles, or a quaternion", "write it as [x, y, z] in degrees");
  }
  const vec4 numbers = read_numbers(value, field);
  if (value.size() == 3) return turn_by_angles(vec3(numbers));
  // An angle with an axis, or a decimal comma, also makes four numbers.
  const float size = length(numbers);
  if (size < 1e-3f || size > 2.001f) {
    value.fail(
        "four numbers are a quaternion x, y, z, w, and these are far from length 1; for "
        "angles give three");
  }
  const quat rotation(numbers.w, numbers.x, numbers.y, numbers.z);
  // A saved quaternion keeps its bits.
  return std::abs(size - 1) < 1e-5f ? rotation : rotation / size;
}

}  // namespace lightwalk
