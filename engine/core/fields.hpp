// Field tables: one description of a struct, from which it is read, written, checked and
// documented. A struct offers its table as `static const Type& fields()`; field_table.hpp has what
// it takes to write one.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/limits.hpp"

namespace lightwalk {

/// The C++ type behind a value.
enum class Kind {
  flag,      ///< bool
  integer,   ///< int
  count,     ///< int64_t
  number,    ///< float
  text,      ///< std::string
  file,      ///< Path, absolute in memory and relative in a file; see `names_file`
  choice,    ///< an enum with a `choice_names` overload
  pair,      ///< vec2
  triple,    ///< vec3
  rotation,  ///< quat
  node,      ///< NodeId, a path in a file
  material,  ///< MaterialId, a name in a file
  settings,  ///< Settings, a map in a file
  record,    ///< a struct with a table
  list,      ///< std::vector
  optional,  ///< std::optional, handled as a list of at most one
};

/// The numbers that a field accepts; for a vector or a list, each of its numbers.
struct Range {
  double min = -limits::magnitude;
  double max = limits::magnitude;
  bool allows_zero = true;

  bool contains(double value) const {
    return value >= min && value <= max && (allows_zero || value != 0);
  }
};

/// What a triple stands for, where that changes how it may be spelled.
enum class Style { plain, color, scale, direction };

/// How a field is checked and shown.
struct Rule {
  Range range;
  std::string_view unit;
  Style style = Style::plain;
  std::string_view absent_word = "none";  ///< How a file says that an optional holds nothing.
  bool saved_at_default = true;
  bool required = false;
  std::string_view excludes;  ///< A field that must not be given together with this one.
};

struct Type;

/// One member of a record.
struct Field {
  std::string_view name;  ///< Empty for a record whose fields stand beside its owner's.
  std::string_view help;
  Rule rule;
  const Type* type = nullptr;  ///< Null for a member that files do not hold.
  void* (*locate)(void* record) = nullptr;

  /// The member inside a record.
  void* in(void* record) const { return locate(record); }
  const void* in(const void* record) const { return locate(const_cast<void*>(record)); }
};

/// Describes a C++ type to code that holds only its address.
struct Type {
  Kind kind = Kind::flag;

  std::vector<std::string_view> choices;  ///< A choice's names, in the enum's order.

  std::vector<Field> fields;                    ///< A record's members.
  const void* defaults = nullptr;               ///< A record as it is constructed.
  void (*check)(const void* record) = nullptr;  ///< Throws if members contradict each other.

  const Type* element = nullptr;  ///< What a list or an optional holds.
  size_t (*size)(const void* list) = nullptr;
  void (*resize)(void* list, size_t size) = nullptr;
  void* (*locate)(void* list, size_t index) = nullptr;

  /// One element of a list or an optional.
  void* at(void* list, size_t index) const { return locate(list, index); }
  const void* at(const void* list, size_t index) const {
    return locate(const_cast<void*>(list), index);
  }
};

/// Calls `visit(field, address)` for each field of a record, those of inlined records included.
template <class Address, class Visit>
void for_each_field(const Type& type, Address* record, Visit&& visit) {
  for (const Field& field : type.fields) {
    if (field.name.empty()) {
      for_each_field(*field.type, field.in(record), visit);
    } else {
      visit(field, field.in(record));
    }
  }
}

/// Whether a field's name is one that files go under. Inside a Setting there is only that to go by.
inline bool names_file(std::string_view name) {
  return name == "file" || name == "texture" || name == "heightmap";
}

/// Whether two values of a type hold the same bits in every field.
bool same_value(const Type& type, const void* a, const void* b);

}  // namespace lightwalk
