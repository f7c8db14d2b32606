// What it takes to write a field table:
//
//   const Type& Door::fields() {
//     static const Type type = record<Door>(
//         field<&Door::angle>("angle", "How far it is open", {.range = {0, 90}, .unit = "°"}),
//         unsaved<&Door::mesh>());
//     return type;
//   }
#pragma once

#include <string>
#include <type_traits>

#include "engine/core/fields.hpp"
#include "engine/core/files.hpp"
#include "engine/core/ids.hpp"
#include "engine/core/math.hpp"
#include "engine/core/setting.hpp"

namespace lightwalk {

constexpr Range positive{.min = 0, .allows_zero = false};
constexpr Range not_negative{.min = 0};
constexpr Rule as_color{.range = {0, 1}, .style = Style::color};

/// The description of any type that a field may have.
template <class T>
const Type& type_of();

namespace detail {

template <class T, class... Candidates>
constexpr size_t index_among() {
  size_t index = 0;
  static_cast<void>(((std::is_same_v<T, Candidates> || (++index, false)) || ...));
  return index;
}

template <class T>
Type describe(const T* /*tag*/) {
  if constexpr (std::is_enum_v<T>) {
    static_assert(sizeof(T) == sizeof(int), "a choice is handled as an int");
    return {.kind = Kind::choice, .choices = choice_names(T{})};
  } else {
    constexpr Kind kinds[] = {Kind::flag,     Kind::integer, Kind::count,   Kind::number,
                              Kind::text,     Kind::file,    Kind::pair,    Kind::triple,
                              Kind::rotation, Kind::node,    Kind::material};
    constexpr size_t index = index_among<T, bool, int, int64_t, float, std::string, Path, vec2,
                                         vec3, quat, NodeId, MaterialId>();
    static_assert(index < std::size(kinds), "a field cannot have this type");
    return {.kind = kinds[index]};
  }
}

inline Type describe(const Settings* /*tag*/) {
  return {.kind = Kind::settings};
}

template <class T>
Type describe(const std::vector<T>* /*tag*/) {
  using List = std::vector<T>;
  return {.kind = Kind::list,
          .element = &type_of<T>(),
          .size = [](const void* list) { return static_cast<const List*>(list)->size(); },
          .resize = [](void* list, size_t size) { static_cast<List*>(list)->resize(size); },
          .locate = [](void* list, size_t i) -> void* { return &(*static_cast<List*>(list))[i]; }};
}

template <class T>
Type describe(const std::optional<T>* /*tag*/) {
  using Maybe = std::optional<T>;
  return {.kind = Kind::optional,
          .element = &type_of<T>(),
          .size = [](const void* it) -> size_t { return *static_cast<const Maybe*>(it) ? 1 : 0; },
          .resize =
              [](void* it, size_t size) {
                Maybe& maybe = *static_cast<Maybe*>(it);
                maybe = size == 0 ? Maybe() : maybe.value_or(T{});
              },
          .locate = [](void* it, size_t) -> void* { return &static_cast<Maybe*>(it)->value(); }};
}

/// Takes a pointer to a member apart.
template <class Pointer>
struct MemberOf;
template <class R, class M>
struct MemberOf<M R::*> {
  using Record = R;
  using Member = M;
};

/// Initialises a member of any type. Never called.
template <class Entry>
struct AnyMember {
  template <class Member>
  operator Member&() const;
};

/// Whether the struct takes one more initialiser than there are entries.
template <class Record, class... Entries>
constexpr bool has_more_members = requires {
  Record{AnyMember<Entries>{}..., {}};
};

}  // namespace detail

template <class T>
const Type& type_of() {
  if constexpr (requires { T::fields(); }) {
    return T::fields();
  } else {
    static const Type type = detail::describe(static_cast<const T*>(nullptr));
    return type;
  }
}

/// A table entry for a member that files hold under `name`.
template <auto member>
Field field(std::string_view name, std::string_view help, const Rule& rule = {}) {
  using Of = detail::MemberOf<decltype(member)>;
  return {name, help, rule, &type_of<typename Of::Member>(),
          [](void* it) -> void* { return &(static_cast<typename Of::Record*>(it)->*member); }};
}

/// A table entry for a member that is a record, whose fields stand beside its owner's in a file.
template <auto member>
Field inlined() {
  return field<member>("", "");
}

/// A table entry for a member that is derived from the others, or stored by other means.
template <auto member>
Field unsaved() {
  return {};
}

/// The table of a struct, from one entry for each member. If the struct has a `void check() const`,
/// it runs after reading.
template <class Record, class... Entries>
Type record(const Entries&... entries) {
  static_assert(!detail::has_more_members<Record, Entries...>,
                "a member is missing from the table");
  static const Record defaults{};
  Type type{.kind = Kind::record, .fields = {entries...}, .defaults = &defaults};
  std::erase_if(type.fields, [](const Field& entry) { return entry.type == nullptr; });
  if constexpr (requires { defaults.check(); }) {
    type.check = [](const void* it) { static_cast<const Record*>(it)->check(); };
  }
  return type;
}

}  // namespace lightwalk
