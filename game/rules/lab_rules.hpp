// The keys that change one term of the lighting, or the selected nodes.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

/// The nodes that these keys act on: the world's selection, or the one that it is narrowed to.
std::vector<NodeId> selected_nodes(const World& world);

/// Narrows the selection to each of its nodes in turn, then widens it again.
void narrow_selection(Turn& turn);

/// Sets a lighting switch, which the player knows as `name`.
void set_term(Turn& turn, bool LightingSwitches::*term, std::string_view name, bool on);

/// Each adds `step` to the value, within its limits, on every selected node that has it.
void change_shininess(Turn& turn, float step);
void change_scale(Turn& turn, int axis, float step);
void change_cone(Turn& turn, float step);
void change_spot_exponent(Turn& turn, float step);
void change_detail(Turn& turn, int step);
void reset_scale(Turn& turn);

/// Each gives the value on the first selected node that has it, or an empty text.
std::string shininess_text(const World& world);
std::string scale_text(const World& world);
std::string cone_text(const World& world);
std::string spot_exponent_text(const World& world);
std::string detail_text(const World& world);

/// The names of the selected nodes, or their number if they are many.
std::string selection_text(const World& world);

}  // namespace lightwalk
