// Plays the valley to its end, and writes data/walkthroughs/valley.yaml anew.
#include <cstdio>

#include "engine/scene/motion.hpp"
#include "engine/serial/script_file.hpp"
#include "tests/support/playing.hpp"
#include "tests/walkthrough/solutions.hpp"

int main() try {
  using namespace lightwalk;
  Bot bot(load_world(data_folder / "worlds/valley.yaml", test_format()), test_format());
  play_valley(bot);
  save_script(bot.recording(), data_folder / "walkthroughs/valley.yaml");
  std::printf("Won after %d seconds\n", int(bot.world().tick / ticks_per_second));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
