// Carries out the editor's operations.
#pragma once

#include "engine/input/operation.hpp"
#include "engine/physics/simulation.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// A copy of a world after some operations, with all that refers to a node still true. Throws an
/// Error if one is refused. `notes` gets what else had to change.
World operated(World world, const Operations& operations, const WorldFormat& format,
               Simulation& simulation, Warnings& notes);

/// Gives a node another parent, and keeps it where it is in the world. If a new sibling has its
/// name, it gets the next free one. An error may leave the tree half changed.
void reparent_in_place(Tree& tree, NodeId id, NodeId parent);

/// A name that no child of `parent` has: `wish`, or else "wish 2", "wish 3" and so on.
std::string free_name(const Tree& tree, NodeId parent, const std::string& wish);

/// The same among a world's materials.
std::string free_material_name(const World& world, const std::string& wish);

}  // namespace lightwalk
