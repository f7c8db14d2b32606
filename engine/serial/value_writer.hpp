// Writes any value as YAML, by its field table.
#pragma once

#include "engine/core/setting.hpp"
#include "engine/scene/path_index.hpp"
#include "engine/scene/world.hpp"
#include "engine/serial/file_names.hpp"

namespace lightwalk {

/// Text as a double-quoted YAML scalar.
std::string quoted(std::string_view text);

/// A quoted text as the key of a map, with its colon. `line_break` goes before the colon of a key
/// that is too long for YAML's usual form.
std::string as_key(const std::string& quoted_text, std::string_view line_break = " ");

/// The shortest text that reads back as the same float, in a form that any YAML reader takes for
/// a number.
std::string shortest(float number);
std::string shortest(vec3 numbers);

/// The name of an enum's value. Throws if it has none.
std::string_view name_of_choice(const Field& field, const Type& type, const void* value);

/// Appends values to a text, on one line each, except for the rows of a table.
class ValueWriter {
 public:
  ValueWriter(std::string& text, const World& world, FileNames files)
      : text_(text), world_(world), files_(std::move(files)), paths_(world.nodes) {}

  /// Whether a field is worth a key: not an absent value, an empty list or a quiet default.
  bool is_saved(const Field& field, const void* value, const void* default_value) const;

  /// Calls `visit(field, value)` for each field of a record that is worth a key.
  template <class Visit>
  void for_each_saved(const Type& type, const void* record, Visit&& visit) const {
    for (const Field& field : type.fields) {
      if (field.name.empty()) {
        for_each_saved(*field.type, field.in(record), visit);
      } else if (is_saved(field, field.in(record), field.in(type.defaults))) {
        visit(field, field.in(record));
      }
    }
  }

  /// Appends a value of the field, or of a type that it holds. Further lines start with `indent`
  /// spaces. Throws on a number that could not be read back.
  void write(const Field& field, const Type& type, const void* value, int indent);

  /// A file's name, in quotes. Throws if YAML cannot hold it.
  const std::string& quoted_name_of(const Path& file);

 private:
  void write_number(const Field& field, double number, bool is_whole);
  void write_numbers(const Field& field, std::initializer_list<float> numbers);
  void write_record(const Type& type, const void* record, int indent);
  void write_list(const Field& field, const Type& type, const void* list, int indent);
  void write_settings(const Settings& settings);
  bool refers_to_nothing(const Type& type, const void* value) const;

  std::string& text_;
  const World& world_;
  FileNames files_;
  PathIndex paths_;
  std::unordered_map<std::string, std::string> file_names_;  ///< Quoted, by path.
};

}  // namespace lightwalk
