// Keeps whatever names a node or a material true when the world changes shape.
#pragma once

#include <map>

#include "engine/scene/part_registry.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// Brings every registered field up to date with what has been renamed, moved or removed since
/// `before`: nodes such as a light's `aim`, and the paths in switches, rules and split views.
/// Returns how many named something that is gone, and were taken out.
int follow_references(World& world, const World& before, const PartRegistry& parts);

/// Makes the copies of nodes refer to each other as their originals do. `copies` holds the copy of
/// each original.
void refer_to_copies(World& world, const std::map<NodeId, NodeId>& copies,
                     const PartRegistry& parts);

}  // namespace lightwalk
