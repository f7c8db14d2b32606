// A running game in a real window, and ways to ask it for its state.
#pragma once

#include <algorithm>

#include "engine/core/math.hpp"
#include "tests/end_to_end/desktop.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {

/// The share of pixels that differ, in the part of two pictures from `low` to `high` (0–1).
inline float difference(const Image& a, const Image& b, vec2 low, vec2 high) {
  const ivec2 first = low * vec2(a.width, a.height);
  const ivec2 end = high * vec2(a.width, a.height);
  int differing = 0;
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x)
      differing += !std::equal(a.pixel(x, y), a.pixel(x, y) + 3, b.pixel(x, y));
  }
  return float(differing) / float((end.x - first.x) * (end.y - first.y));
}

class Window : public testing::Test {
 protected:
  void start(Words command, Words variables = {}) {
    command.insert(command.end(), {"--size", "640x360"});
    variables.push_back(desktop.display());
    game.emplace(command, variables);
    desktop.find_window();
  }

  void play(const std::string& world) {
    start({program, world, "--saves", scratch / "saves", "--record", scratch / "run.yaml"});
  }

  /// Presses a key that reports to the terminal, and returns its report.
  std::string report_of(const std::string& key) {
    const size_t seen = game->err().size();
    desktop.xdotool("key " + key);
    EXPECT_TRUE(eventually([&] {
      const std::string said = game->err().substr(seen);
      // On a busy machine, lines of progress come first.
      return said.ends_with('\n') && !said.ends_with("%\n") && !said.ends_with("…\n");
    }));
    return game->err().substr(seen);
  }

  /// The game's state, by way of f5.
  World state() {
    const std::string report = report_of("F5");
    const std::string prefix = "Saved to ";
    if (!report.starts_with(prefix)) throw Error(report);
    return load_world(report.substr(prefix.size(), report.size() - prefix.size() - 1),
                      test_format());
  }

  /// Opens the pause menu.
  void pause() {
    desktop.xdotool("key Escape");
    state();
  }

  /// Taps keys in a menu.
  void choose(const std::string& keys) { desktop.xdotool("key " + keys); }

  /// Moves the cursor to a pixel of the window. A saved state later, a frame has seen it there.
  void point_at(int x, int y) {
    desktop.xdotool(fmt::format("mousemove --window {} {} {}", desktop.window(), x, y));
    state();
  }

  void click_at(int x, int y, int button = 1) {
    point_at(x, y);
    desktop.xdotool(fmt::format("click {}", button));
    // The press, the release and their effect on the panels take a frame each.
    for (int frame = 0; frame < 3; ++frame) state();
  }

  /// Installs the program, and returns where it is.
  Path install() const {
    Process({LIGHTWALK_CMAKE, "--install", LIGHTWALK_BUILD, "--prefix", scratch / "usr"}).wait();
    return scratch / "usr/bin/lightwalk";
  }

  /// Closes the window, and expects its recording to replay to the last quick save. The game must
  /// be paused and at rest.
  void expect_replay(const std::string& world, const std::string& name, Words options = {}) {
    state();
    EXPECT_EQ(close().status, 0);
    options.insert(options.begin(), {"simulate", world, "--input", scratch / "run.yaml", "-o",
                                     scratch / "saves/replay.yaml"});
    run(options);
    EXPECT_EQ(read_file(scratch / "saves/replay.yaml"),
              read_file(scratch / "saves" / (name + ".quick.yaml")));
  }

  Exit close() {
    desktop.close_window();
    return game->wait();
  }

  Scratch scratch;
  Desktop desktop;
  std::optional<Process> game;
  /// Nothing in it moves, and the lamp is behind the camera and lights nothing in view.
  Path still = scratch.write("still.yaml", R"(format: 1
background: [0.2, 0.4, 0.6]
camera: {position: [0, 0, 5]}
nodes:
  - {name: lamp, position: [0, 0, 50], light: {range: 1}}
  - {light: {type: directional}}
  - {sphere: {}})");
};

}  // namespace lightwalk
