// Reads numbers, flags, words, colours and rotations as people type them, in any locale.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/math.hpp"
#include "engine/serial/yaml_document.hpp"

namespace lightwalk {

/// Each throws an Error that names the field and says what it takes.
bool read_flag(YamlValue value, const Field& field);
float read_number(YamlValue value, const Field& field);
int64_t read_whole_number(YamlValue value, const Field& field);
std::string_view read_text(YamlValue value, const Field& field);
std::string_view read_file_name(YamlValue value, const Field& field);
int read_choice(YamlValue value, const Field& field, const Type& type);
vec2 read_pair(YamlValue value, const Field& field);
vec3 read_triple(YamlValue value, const Field& field);
quat read_rotation(YamlValue value, const Field& field);

/// What `true`, `yes`, `on` and their opposites say; nothing for any other value.
std::optional<bool> as_flag(YamlValue value);

/// Whether a value is that word, in any letter case.
bool is_word(YamlValue value, std::string_view word);

/// A range in words, such as "from 0 to 1" or "above 0".
std::string describe(const Range& range);

/// Throws "'name' takes EXPECTED, not WHAT IT FOUND; advice".
[[noreturn]] void refuse(YamlValue value, const Field& field, std::string_view expected,
                         std::string_view advice = "");

}  // namespace lightwalk
