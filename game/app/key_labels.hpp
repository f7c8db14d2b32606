// What the window calls each key. Like the style of its text, this is set once for each frame.
#pragma once

#include <functional>
#include <string>

namespace lightwalk {

/// What the player now presses for the job of a default key such as `e`, `escape` or `M`: the
/// rebound key, or the button if they last used a gamepad.
std::string key_label(std::string_view usual);

/// A text in which each key between backticks, as in "Press `e`", is replaced by its label.
/// It lasts until the next call.
const std::string& with_key_labels(std::string_view text);

/// Says where the labels come from.
void set_key_labels(std::function<std::string(std::string_view usual)> labels);

}  // namespace lightwalk
