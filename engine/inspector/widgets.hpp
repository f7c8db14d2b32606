// Small controls that the inspector and the editor share.
#pragma once

#include <functional>
#include <optional>

#include "engine/inspector/panel.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// A list to choose from, which shows `chosen` while it is closed. Returns the index that was
/// chosen in this frame. `count` is asked only while it is open.
std::optional<size_t> choose(std::string_view chosen, const std::function<size_t()>& count,
                             const std::function<std::string(size_t)>& name_of);

/// The same for a node of a tree. The first row is `nothing`, which gives no node.
std::optional<NodeId> choose_node(const Tree& tree, NodeId chosen, const std::string& nothing);

/// A line of text. Returns what was typed, on Enter or on a click elsewhere.
std::optional<std::string> enter_text(std::string words, const char* hint = "");

/// A dim word, after which the next control starts in line with those above and below it.
void label_row(std::string_view name, std::string_view help = "");

}  // namespace lightwalk
