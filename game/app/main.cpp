// HELP

#include <csignal>
#include <cstdio>

#include "game/app/options.hpp"

int main(int count, char** arguments) {
  constexpr int refused_or_failed = 2;
  // A file size limit should fail one save, as a full disk does, and not end the game.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const std::optional<lightwalk::Options> options =
        lightwalk::parse_command_line(count, arguments);
    if (options) options->command(*options);
    return 0;
  } catch (const std::bad_alloc&) {
    std::fputs("there is not enough memory; use a smaller world or picture\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return refused_or_failed;
}
