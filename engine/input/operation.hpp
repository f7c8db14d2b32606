// A change to the shape of a world, kept as data so that scripts and recordings can hold it.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/math.hpp"
#include "engine/core/setting.hpp"

namespace lightwalk {

/// What an operation does. docs/editor.md describes each.
enum class Verb {
  set,
  add,
  remove,
  duplicate,
  rename,
  reparent,
  drop,
  raise,
  smooth,
  flatten,
  settle,
  rename_material,
  remove_material,
  reorder,
};
std::vector<std::string_view> choice_names(Verb);

/// One edit. It names nodes by their paths, which mean the same after saving and loading.
struct Operation {
  Verb verb = Verb::set;
  std::string node;  ///< For `add`, the parent; for a material's verbs, its name.
  std::string to;    ///< A name, or for `reparent` the new parent's path.
  vec3 at{0};        ///< The middle of a brush, in the terrain's own frame.
  float radius = 0;
  float amount = 0;
  Settings set;  ///< Applied after the verb.

  static const Type& fields();
};

/// Applied in order, all or none.
using Operations = std::vector<Operation>;

}  // namespace lightwalk
