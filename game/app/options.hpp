// What the command line asks for.
#pragma once

#include "engine/render/settings.hpp"
#include "game/rules/open_world.hpp"

namespace lightwalk {

/// Every command's options. A command reads only those that it accepts.
struct Options {
  void (*command)(const Options&) = nullptr;
  WorldSource world;
  std::string keys;
  Path input;
  std::optional<int64_t> ticks;
  Path output;
  ivec2 size{1280, 720};
  std::optional<Quality> quality;
  std::optional<int> msaa;
  std::string bookmark;
  bool every_bookmark = false;
  int frames = 300;
  Path saves;
  Path record;
};

/// Throws an Error for a bad command line. Returns nothing after printing the usage or the version.
std::optional<Options> parse_command_line(int count, const char* const* arguments);

}  // namespace lightwalk
