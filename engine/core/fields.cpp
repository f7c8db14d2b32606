// Operations on values that are known only through their field tables.
#include "engine/core/fields.hpp"

#include <algorithm>
#include <cstring>

#include "engine/core/files.hpp"
#include "engine/core/ids.hpp"
#include "engine/core/math.hpp"
#include "engine/core/setting.hpp"

namespace lightwalk {

bool same_value(const Type& type, const void* a, const void* b) {
  const auto same_bytes = [&](size_t size) { return std::memcmp(a, b, size) == 0; };
  switch (type.kind) {
    case Kind::flag:
      return same_bytes(sizeof(bool));
    case Kind::integer:
    case Kind::number:
    case Kind::choice:
    case Kind::node:
    case Kind::material:
      static_assert(sizeof(int) == sizeof(float) && sizeof(int) == sizeof(NodeId));
      return same_bytes(sizeof(int));
    case Kind::count:
      return same_bytes(sizeof(int64_t));
    case Kind::pair:
      return same_bytes(sizeof(vec2));
    case Kind::triple:
      return same_bytes(sizeof(vec3));
    case Kind::rotation:
      return same_bytes(sizeof(quat));
    case Kind::text:
      return *static_cast<const std::string*>(a) == *static_cast<const std::string*>(b);
    case Kind::file:
      return *static_cast<const Path*>(a) == *static_cast<const Path*>(b);
    case Kind::settings:
      return *static_cast<const Settings*>(a) == *static_cast<const Settings*>(b);
    case Kind::record:
      return std::ranges::all_of(type.fields, [&](const Field& field) {
        return same_value(*field.type, field.in(a), field.in(b));
      });
    case Kind::list:
    case Kind::optional:
      break;
  }
  if (type.size(a) != type.size(b)) return false;
  for (size_t i = 0; i < type.size(a); ++i) {
    if (!same_value(*type.element, type.at(a, i), type.at(b, i))) return false;
  }
  return true;
}

}  // namespace lightwalk
