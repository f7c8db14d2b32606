// Everything that the art program makes.
#pragma once

#include <map>
#include <string>

#include "engine/core/image.hpp"
#include "game/art/sculpture.hpp"

namespace lightwalk::art {

/// Trees, grass, rocks, water and clouds.
Collection wild_things();

/// Buildings, lamps and paving.
Collection made_things();

/// What the lessons show, and what it stands on.
Collection exhibits();

/// A toy train in parts, and its track.
Collection railway();

/// The valley's houses, chapel and mill. Each has a second model, `NAME-panes`, for its windows.
Collection village();

/// Beacons, bridges, and what stands beside the paths.
Collection wayside();

/// A full-size train in parts, with its platform and viaduct.
Collection mountain_railway();

/// The signs, levers and machines of the puzzles.
Collection puzzle_props();

/// Pictures by file name, without the ending.
std::map<std::string, Image> textures();

}  // namespace lightwalk::art
