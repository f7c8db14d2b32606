// What the command line asks for.
#pragma once

#include <array>
#include <functional>

#include "engine/render/settings.hpp"
#include "game/rules/open_world.hpp"

namespace lightwalk {

/// Every command's options. A command reads only those that it accepts.
struct Options {
  std::function<int(const Options&)> command;  ///< Returns the exit status.
  WorldSource world;
  bool is_bare = false;  ///< No world is named and nothing is scripted, so the title menu shows.
  std::string keys;
  Path input;
  std::optional<int64_t> ticks;
  Path output;
  ivec2 size{1280, 720};
  std::optional<Quality> quality;
  std::optional<int> msaa;
  std::string bookmark;
  bool every_bookmark = false;
  std::optional<int> frames;
  std::optional<int> frame_rate;
  std::array<Path, 2> pictures;
  int tolerance = 0;
  bool ignores_edges = false;
  ivec2 pixel{0};
  std::optional<float> ui_scale;
  bool in_window = false;
  bool with_inspector = false;
  Path saves;
  Path record;
};

/// Throws an Error for a bad command line. Returns nothing after printing the usage or the version.
std::optional<Options> parse_command_line(int count, const char* const* arguments);

}  // namespace lightwalk
