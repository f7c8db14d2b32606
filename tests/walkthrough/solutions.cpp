// The five solutions, and the way between them.
#include "tests/walkthrough/solutions.hpp"

#include <fmt/core.h>

#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

void solve_cube(Bot& bot) {
  bot.use("site 1/aiming lever", "at the ring");
  bot.use("site 1/dividing lever", "256 squares a face");
  bot.look_at(bot.place("site 1/cube"));
  bot.wait_for("beacon 1");
  bot.wait(3);
  bot.walk_through("site 1", {{0, 8}, {-5, 7}});
}

void solve_flowers(Bot& bot) {
  bot.walk_through("site 2", {{0, 1}});
  bot.use("site 2/moonflower", "half a turn");
  bot.use("site 2/loose flower", "half a turn");
  bot.walk_to(bot.place("site 2/meeting place"), 1);
  bot.wait_for("beacon 2");
  bot.look_at(bot.place("site 2/beacon/fire"));
  bot.wait(2);
  bot.walk_through("site 2", {{0.5, -3}});
}

void solve_circle(Bot& bot) {
  bot.walk_through("site 3", {{1, 6}, {2.6, 3.4}});
  bot.use("site 3/turning lever", "to the second moon");
  bot.walk_through("site 3", {{3.8, 1.5}});
  bot.use("site 3/shutter lever", "wide");
  bot.walk_through("site 3", {{0.8, -0.6}, {0.6, 1.2}});
  bot.walk_to(bot.place("site 3/lantern place"), 0.8f);
  bot.wait_for("beacon 3");
  bot.wait(2);
  bot.walk_through("site 3", {{-1, -2}, {2, -5}});
}

void solve_run(Bot& bot) {
  const auto watch_until_past = [&](const char* bell) {
    bot.look_at(bot.place("site 4/run", 2.5f * y_axis));
    bot.wait_until(bell,
                   [&] { return distance(bot.place("site 4/run/ember"), bot.place(bell)) < 1; });
  };
  bot.use("site 4/run/lever");
  bot.walk_through("site 4/run", {{1.5, 9}, {4.5, 5.5}});
  watch_until_past("site 4/run/right bell");
  bot.walk_through("site 4/run", {{0, 4}, {-4.5, 5}});
  watch_until_past("site 4/run/left bell");
  bot.walk_through("site 4/run", {{-1.5, 9}});
  bot.look_at(bot.place("site 4/run/trough"));
  bot.wait_for("beacon 4");
  bot.wait(2);
  bot.walk_through("site 4", {{-2, 6}, {3, 2}, {3.5, -5}});
}

void solve_mirror(Bot& bot) {
  put_lantern_on(bot, "site 5/lantern place");
  bot.walk_to(bot.place("site 5/viewpoint"));
  bot.look_at(bot.place("site 5/mirror/glass"));
  bot.wait_for("both glints");
}

/// Along one of the land's paths, which are in the order of the journey.
void follow_path(Bot& bot, int index) {
  const Tree& tree = bot.world().nodes;
  const std::vector<vec2> points =
      tree.find<Terrain>(find_path(tree, "land"))->generate.value().paths.at(index).points;
  for (const vec2 point : points) bot.walk_to({point.x, 0, point.y}, 0.3f);
}

}  // namespace

void put_lantern_on(Bot& bot, std::string_view path) {
  constexpr float lands_ahead = 1.43f;
  bot.walk_to(bot.place(path), lands_ahead);
  bot.tap("e");
}

void solve_site(Bot& bot, int site) {
  constexpr std::array solutions{solve_cube, solve_flowers, solve_circle, solve_run, solve_mirror};
  solutions.at(site - 1)(bot);
}

void ride_train(Bot& bot, const std::string& from) {
  const std::string here = "site 5/" + from;
  const std::string there = from == "halt" ? "site 5/top" : "site 5/halt";
  const auto is_at = [&](const std::string& stop) {
    return distance(bot.place("train/wagon"), bot.place(stop)) < 0.3f;
  };
  bot.walk_through(here, {{8, 0}, {2.5, 0}});
  if (!is_at(here)) bot.use(here + "/lever");
  bot.wait_until("the train", [&] { return is_at(here); });
  bot.wait(1);
  bot.walk_through(here, {{2.5, 0}, {0.4, 0}});
  bot.use(here + "/lever");
  bot.look_at(bot.place("train/wagon", {10, 2.6, -10}));
  bot.wait_until("the other end of the line", [&] { return is_at(there); });
  bot.wait(1);
  bot.walk_through(there, {{0, 0}, {8, 0}});
}

void play_valley(Bot& bot) {
  bot.use("lantern");
  // Paths 2 and 3 meet at the bridge.
  const std::vector<std::vector<int>> paths_after_site{{1}, {2, 3}, {4}, {5}};
  for (int site = 1; site <= 4; ++site) {
    bot.walk_through(fmt::format("site {}", site), {{0, 9}});
    solve_site(bot, site);
    for (const int path : paths_after_site[site - 1]) follow_path(bot, path);
  }
  ride_train(bot, "halt");
  solve_site(bot, 5);
  bot.look_at(bot.place("site 5/beacon/fire"));
  bot.wait(4);
  bot.walk_through("site 5", {{-4.5, 0}, {-4.5, -11.8}});
  bot.look_at(bot.place("site 1", 30.0f * y_axis));
  bot.wait_for("dawn");
}

}  // namespace lightwalk
