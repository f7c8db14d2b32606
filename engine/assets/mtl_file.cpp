// Reads MTL statements. tinyobjloader's own reader misreads `Kd .5`, `map_kd` and `-s 2 3 f.png`.
#include "engine/assets/mtl_file.hpp"

#include <algorithm>
#include <utility>

#include "engine/assets/statements.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

using Text = std::string_view;

constexpr Text material_keywords[] = {"newmtl", "ka", "kd", "ks",     "ke",
                                      "ns",     "d",  "tr", "map_kd", "map_d"};

/// Texture options that are followed by one word, and those followed by up to three numbers.
constexpr Text word_options[] = {"-blendu",  "-blendv", "-cc",        "-clamp",
                                 "-imfchan", "-type",   "-colorspace"};
constexpr Text number_options[] = {"-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres"};

Text first_word(Text text) {
  return take_word(text);
}

/// Three numbers, or one for a grey.
std::optional<vec3> read_color(const Statements& statement, Warnings& warnings) {
  Text rest = statement.arguments();
  const std::string form = lower_case(first_word(rest));
  if (form == "spectral" || form == "xyz") {
    warnings.push_back(located(statement.where(), "this colour is skipped; give it as RGB"));
    return std::nullopt;
  }
  vec3 color(statement.number(take_word(rest)));
  if (!rest.empty()) {
    color.g = statement.number(take_word(rest));
    color.b = statement.number(take_word(rest));
  }
  const vec3 clamped = clamp(color, 0.0f, 1.0f);
  if (clamped != color && statement.keyword() == "kd") {
    warnings.push_back(located(statement.where(), "this colour is clamped; give it within 0–1"));
  }
  return clamped;
}

/// Takes up to three numbers off `rest`, of which the first two replace those of `pair`.
void take_numbers(const Statements& statement, Text& rest, vec2& pair) {
  const auto is_meant_as_number = [](Text word) {
    return to_number(word) ||
           (!word.empty() && word.find_first_not_of("+-0123456789,") == Text::npos);
  };
  for (int i = 0; i < 3 && is_meant_as_number(first_word(rest)); ++i) {
    const float number = statement.number(take_word(rest));
    if (i < 2) pair[i] = number;
  }
}

/// Options may stand before or after the file's name, which may hold spaces.
MtlTexture read_texture(const Statements& statement) {
  MtlTexture texture{.where = statement.where()};
  Text name;
  for (Text rest = statement.arguments(); !rest.empty();) {
    const Text word = take_word(rest);
    const std::string option = lower_case(word);
    vec2 unused(0);
    if (std::ranges::count(word_options, option) > 0) {
      const std::string value = lower_case(take_word(rest));
      if (option == "-clamp") texture.clamps = value == "on" || value == "1";
      if (option == "-imfchan") texture.channel = value[0];
    } else if (std::ranges::count(number_options, option) > 0) {
      take_numbers(statement, rest,
                   option == "-s"    ? texture.scale
                   : option == "-o"  ? texture.offset
                   : option == "-mm" ? texture.levels
                                     : unused);
    } else {
      name = Text(name.empty() ? word.begin() : name.begin(), word.end());
    }
  }
  texture.name = name;
  return texture;
}

/// The number of a `d` or `Tr`, which may follow `-halo`.
float read_share(const Statements& statement) {
  Text rest = statement.arguments();
  if (first_word(rest) == "-halo") take_word(rest);
  return std::clamp(statement.number(take_word(rest)), 0.0f, 1.0f);
}

void read_property(const Statements& statement, MtlEntry& entry, Warnings& warnings) {
  const Text keyword = statement.keyword();
  if (keyword == "ka") entry.ambient = read_color(statement, warnings);
  if (keyword == "kd") entry.diffuse = read_color(statement, warnings);
  if (keyword == "ks") entry.specular = read_color(statement, warnings).value_or(vec3(0));
  if (keyword == "ke") entry.emissive = read_color(statement, warnings).value_or(vec3(0));
  const Text word = first_word(statement.arguments());
  if (keyword == "ns") entry.shininess = std::max(statement.number(word), 0.0f);
  if (keyword == "illum") entry.illumination_model = statement.number(word);
  if (keyword == "map_kd") entry.texture = read_texture(statement);
  if (keyword == "map_d") entry.mask = read_texture(statement);
  if (keyword == "d") entry.dissolve = read_share(statement);
  if (keyword == "tr") entry.transparency = read_share(statement);
}

}  // namespace

MtlLibrary read_mtl_file(const Path& path, Warnings& warnings) {
  MtlLibrary library;
  MtlEntry* entry = nullptr;
  bool has_repeat = false;
  const std::string text = read_file(path);
  require_plain_text(path, text);
  for (Statements statement(path, text); statement.next();) {
    require_space_after(statement.keyword(), material_keywords, statement.where());
    if (statement.keyword() == "newmtl") {
      const auto added = library.try_emplace(std::string(statement.arguments()));
      entry = added.second ? &added.first->second : nullptr;
      if (entry) entry->where = statement.where();
      if (entry || std::exchange(has_repeat, true)) continue;
      warnings.push_back(located(
          statement.where(), fmt::format("material '{}' is defined on line {} too, and that one is "
                                         "used; rename one, with no space before a #",
                                         statement.arguments(), added.first->second.where.line)));
    } else if (entry && !statement.arguments().empty()) {
      read_property(statement, *entry, warnings);
    }
  }
  return library;
}

}  // namespace lightwalk
