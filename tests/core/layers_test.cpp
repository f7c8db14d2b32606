// Makes sure that dependencies point one way.
#include <map>
#include <set>
#include <sstream>

#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

/// The folders that each folder builds on directly.
const std::map<std::string, std::set<std::string>> builds_on{
    {"engine/core", {}},
    {"engine/geometry", {"engine/core"}},
    {"engine/input", {"engine/core"}},
    {"engine/scene", {"engine/geometry"}},
    {"engine/physics", {"engine/scene"}},
    {"engine/assets", {"engine/scene"}},
    {"engine/render", {"engine/scene"}},
    {"engine/sound", {"engine/scene"}},
    {"engine/platform", {"engine/input"}},
    {"engine/serial", {"engine/assets", "engine/input"}},
    {"engine/editor", {"engine/physics", "engine/serial"}},
    {"engine/lab", {"engine/physics", "engine/render", "engine/serial"}},
    {"engine/inspector", {"engine/editor", "engine/lab", "engine/platform"}},
    {"engine/runner", {"engine/inspector"}},
    {"game/art", {"engine/assets"}},
    {"game/rules", {"engine/editor"}},
    {"game/report", {"engine/lab"}},
    {"game/app", {"game/rules", "game/report", "engine/inspector", "engine/sound"}}};

bool may_use(const std::string& user, const std::string& used) {
  bool allowed = user == used;
  for (const std::string& below : builds_on.at(user)) allowed = allowed || may_use(below, used);
  return allowed;
}

void check_includes(const Path& file, const std::string& folder) {
  const bool has_screen = may_use(folder, "engine/render") || may_use(folder, "engine/platform");
  std::istringstream lines(read_file(file));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("#include \"engine/") || line.starts_with("#include \"game/")) {
      const std::string used = Path(line.substr(line.find('"') + 1)).parent_path();
      EXPECT_TRUE(may_use(folder, used)) << file << ": " << line;
    }
    for (const auto* system : {"<unistd", "<fcntl", "<sys/", "<dlfcn", "<csignal", "getenv("}) {
      EXPECT_TRUE(file.filename() == "os.cpp" || !mentions(line, {system})) << file << ": " << line;
    }
    for (const auto* display : {"<X11/", "<EGL/", "<GL/glx"}) {
      EXPECT_TRUE(folder == "engine/platform" || !mentions(line, {display}))
          << file << ": " << line;
    }
    if (folder == "engine/sound" && line.starts_with("#include <SFML")) continue;
    for (const auto* library : {"#include <GL/glew", "#include <SFML", "#include <imgui"}) {
      EXPECT_TRUE(has_screen || !line.starts_with(library)) << file << ": " << line;
    }
  }
}

TEST(Layers, EachFolderIncludesOnlyThoseBelowIt) {
  const Path source = LIGHTWALK_SOURCE;
  int files = 0;
  for (const auto* top : {"engine", "game"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source / top)) {
      const Path& file = entry.path();
      if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
      check_includes(file, file.parent_path().lexically_relative(source));
      ++files;
    }
  }
  EXPECT_GT(files, builds_on.size());
}

}  // namespace
}  // namespace lightwalk
