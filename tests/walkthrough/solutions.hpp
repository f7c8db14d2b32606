// How a bot plays the valley.
#pragma once

#include "tests/walkthrough/bot.hpp"

namespace lightwalk {

/// Walks up to a node, and puts the lantern down there.
void put_lantern_on(Bot& bot, std::string_view path);

/// Solves the puzzle of a site, from 1 to 5. The bot starts where the path arrives, with the
/// lantern in its hand, and ends with the way on clear before it.
void solve_site(Bot& bot, int site);

/// Steps onto the wagon at `from`, which is `halt` or `top`, and off it at the other end. Calls the
/// train if it is not there.
void ride_train(Bot& bot, const std::string& from);

/// From the start to the dawn.
void play_valley(Bot& bot);

}  // namespace lightwalk
