// Writes the shipped models and textures into a data folder. The same source gives the same files.
#include <cstdio>

#include "engine/assets/images.hpp"
#include "engine/core/error.hpp"
#include "game/art/artworks.hpp"

namespace lightwalk::art {
namespace {

void write_all(const Path& data) {
  write_file(data / "models" / palette_file, palette_text());
  for (const Collection& collection : {wild_things(), made_things(), exhibits(), railway(),
                                       village(), wayside(), mountain_railway(), puzzle_props()}) {
    for (const auto& [name, sculpture] : collection) {
      write_file(data / "models" / (name + ".obj"), sculpture.obj_text());
    }
  }
  for (const auto& [name, image] : textures())
    write_png(data / "textures" / (name + ".png"), image);
}

}  // namespace
}  // namespace lightwalk::art

int main(int count, char** arguments) try {
  if (count != 2 || arguments[1][0] == '-')
    throw lightwalk::Error("usage: lightwalk_art DATA_FOLDER");
  lightwalk::art::write_all(arguments[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
