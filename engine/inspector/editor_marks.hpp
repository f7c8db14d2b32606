// What the editor draws over the picture: handles, boxes, lights and the brush.
#pragma once

#include "engine/editor/brush.hpp"
#include "engine/editor/handles.hpp"
#include "engine/render/view.hpp"

namespace lightwalk {

/// A gizmo's handles, with one of them lit.
void mark_gizmo(const View& view, const Gizmo& gizmo, std::optional<Handle> lit);

/// The box, in a node's own frame, around its shape and those below it.
void mark_box(const View& view, const Tree& tree, NodeId id);

/// A light's axis as far as `reach`, and a spot's cone.
void mark_beam(const View& view, const Tree& tree, NodeId id, float reach);

/// A sign for each of the nearest lights, by which to select it. Returns the one at the cursor.
NodeId mark_lights(const View& view, const Tree& tree, vec2 cursor);

/// The brush's rim, laid on the ground. `radius` is in the terrain's frame.
void mark_brush(const View& view, const Tree& tree, const GroundHit& middle, float radius);

}  // namespace lightwalk
