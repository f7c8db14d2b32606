// The parts of one node, or of the whole world, under headings.
#pragma once

#include "engine/inspector/field_widgets.hpp"

namespace lightwalk {

/// Widgets for every part that a node has, and for its material. With a workbench, also for its
/// name and parent, and to add and remove parts.
void edit_node(const Editing& editing, NodeId id);

/// The same for the parts of the whole world, except those that are `shown_elsewhere`.
void edit_world_parts(const Editing& editing, std::span<const std::string_view> shown_elsewhere);

}  // namespace lightwalk
