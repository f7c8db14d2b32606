// The valley's puzzles need their insights, their hints are true, and nothing can spoil them.
#include <random>

#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/game.hpp"
#include "game/rules/light_rules.hpp"
#include "game/rules/sensor.hpp"
#include "game/rules/way.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"
#include "tests/walkthrough/solutions.hpp"

namespace lightwalk {
namespace {

const World& valley() {
  static const World world = load_world(data_folder / "worlds/valley.yaml", test_format());
  return world;
}

class Puzzles : public testing::Test {
 protected:
  Puzzles() { bot.use("lantern"); }

  void set(const std::string& setting) { bot.tick({{.set = {parse_setting(setting)}}}); }

  /// Saves the walk to a point on the ground in a node's frame.
  void skip_to(const std::string& path, vec2 point = {0, 9}) {
    const vec3 eye = bot.place(path, {point.x, 1.8, point.y});
    set(fmt::format("camera.position=[{}, {}, {}]", eye.x, eye.y, eye.z));
    bot.wait(0.3f);
  }

  void solve(int site) {
    skip_to(fmt::format("site {}", site));
    solve_site(bot, site);
  }

  void solve_up_to(int last) {
    for (int site = 1; site <= last; ++site) solve(site);
  }

  std::string goal() const { return current_goal(bot.world())->text; }
  bool has_lantern() const {
    return bot.world().nodes.find<Held>(find_path(bot.world().nodes, "lantern")) != nullptr;
  }
  bool is_lit(int site) const {
    return part<Light>(bot.world(), fmt::format("site {}/beacon/fire", site)).enabled;
  }
  bool ember_is_at(const std::string& place) const {
    return distance(bot.place("site 4/run/ember"), bot.place("site 4/run/" + place)) < 0.9f;
  }

  Bot bot{valley(), test_format()};
};

TEST_F(Puzzles, FollowingTheNeedleLeadsRoundTheLakeWithDryFeet) {
  const std::vector<vec2> trail = bot.world().nodes.find<Game>(Tree::root)->trail;
  const auto follow_to = [&](const std::string& path) {
    for (int steps = 0;; ++steps) {
      const Way way = way_between(bot.world().camera.position, bot.place(path), trail);
      if (way.metres < 12) return;
      ASSERT_LT(steps, 300) << path;
      const vec3 eye = bot.world().camera.position;
      bot.walk_to(eye + normalize(way.towards - eye) * 1.5f, 0.4f);
      ASSERT_GT(eye.y - bot.world().camera.eye_height, bot.place("lake").y) << path;
    }
  };
  follow_to("site 3/lamp");
  follow_to("site 1/cube");
}

TEST(Way, IsAlongTheTrailEitherWayUnlessTheEndIsNearOrFarFromIt) {
  const std::vector<vec2> trail{{0, 0}, {0, 40}, {30, 40}, {30, 0}};
  const Way out = way_between({0, 2, 10}, {30, 2, 0}, trail);
  EXPECT_TRUE(near(out.towards, {0, 2, 15}));
  EXPECT_NEAR(out.metres, 30 + 30 + 40, 1e-3);
  EXPECT_TRUE(near(way_between({30, 2, 38}, {0, 2, 0}, trail).towards, {27, 2, 40}));
  EXPECT_EQ(way_between({0, 2, 30}, {10, 2, 40}, trail).towards, vec3(10, 2, 40));
  EXPECT_EQ(way_between({0, 2, 10}, {90, 2, 0}, trail).towards, vec3(90, 2, 0));
  EXPECT_EQ(way_between({0, 0, 0}, {30, 0, 40}, {}).metres, 50);
}

TEST_F(Puzzles, TheEmberIsInViewFromItsLeverAsThePathArrives) {
  skip_to("site 4", {0, 12});
  bot.use("site 4/run/lever");
  const Camera& camera = bot.world().camera;
  const vec3 seen = inverse(heading_of(camera)) * (bot.place("site 4/run/ember") - camera.position);
  const auto half_height = float(-seen.z * tan_degrees(camera.fov / 2));
  EXPECT_LT(std::abs(seen.y), half_height);
  EXPECT_LT(std::abs(seen.x), half_height * 4 / 3);
}

TEST_F(Puzzles, AGrabbedSpotLeavesItsHousingOnTheStand) {
  const vec3 stand = bot.place("site 1/blue spot");
  bot.tap("[ g");
  skip_to("site 1", {4, 9});
  EXPECT_GT(distance(bot.place("site 1/blue spot"), stand), 1);
  EXPECT_FALSE(bot.world().nodes.first_child(find_path(bot.world().nodes, "site 1/blue spot")));
  EXPECT_EQ(bot.place("site 1/blue housing"), stand);
}

TEST_F(Puzzles, ByNightTheSunsLightIsCalledTheMoon) {
  const auto label = [&] {
    return light_label(bot.world().nodes, find_path(bot.world().nodes, "sun"));
  };
  EXPECT_EQ(label(), "sun");
  set("day.hour=23");
  EXPECT_EQ(label(), "moon");
  set("day.moon=skylight");
  EXPECT_EQ(label(), "sun (set)");
}

TEST_F(Puzzles, CanBeSolvedBackwardsAndTheLastBeaconWaitsForTheRest) {
  for (int site = 5; site >= 1; --site) {
    EXPECT_TRUE(mentions(goal(), {"Aim lever"}));
    EXPECT_FALSE(is_lit(5));
    skip_to(fmt::format("site {}", site));
    bot.wait_until("the lantern", [&] { return has_lantern(); });
    solve_site(bot, site);
  }
  for (int site = 1; site <= 5; ++site) EXPECT_TRUE(is_lit(site)) << site;
  bot.wait_for("dawn");
  EXPECT_TRUE(is_won(bot.world()));
  EXPECT_FALSE(current_goal(bot.world()));
}

TEST_F(Puzzles, AreSolvedAtAnyHourAndWithTheLightingSwitchedOff) {
  set("day.hour=12");
  bot.tap("1 2 4 M N B");
  solve_up_to(5);
  EXPECT_TRUE(is_lit(5));
}

TEST_F(Puzzles, ALostLanternComesBack) {
  bot.tap("e");
  bot.wait(2);
  EXPECT_FALSE(has_lantern());
  skip_to("site 2");
  bot.wait(1);
  EXPECT_TRUE(has_lantern());

  bot.tap("] ] g");
  bot.look_at(bot.world().camera.position + vec3(0, 5, 1));
  bot.tick({{.wheel = 30}});
  bot.tap("g");
  EXPECT_GT(distance(bot.place("lantern"), bot.world().camera.position), 100);
  bot.wait(1.5f);
  solve(2);
  EXPECT_TRUE(is_lit(2));
}

TEST_F(Puzzles, TheGoalAsksForALanternThatIsOut) {
  bot.tap("3");
  EXPECT_TRUE(mentions(goal(), {"lantern is out"}));
  bot.tap("3");
  EXPECT_TRUE(mentions(goal(), {"Aim lever"}));
}

TEST_F(Puzzles, TheBlueSpotVanishesUntilTheCubeHasVerticesInTheRing) {
  const auto blue = [&](const std::string& mark) {
    return light_at(bot.world(), find_path(bot.world().nodes, "site 1/cube/" + mark)).b;
  };
  EXPECT_GT(blue("middle"), 1);
  skip_to("site 1");
  bot.use("site 1/dividing lever", "256 squares a face");
  bot.wait(2);
  bot.use("site 1/dividing lever", "4 squares a face");
  bot.use("site 1/aiming lever", "at the ring");
  EXPECT_EQ(blue("ring"), 0);
  bot.use("site 1/dividing lever", "16 squares a face");
  EXPECT_EQ(blue("ring"), 0);
  bot.use("site 1/dividing lever", "64 squares a face");
  EXPECT_GT(blue("ring"), 1);
  bot.wait(2);
  EXPECT_FALSE(is_lit(1));
  bot.tap(".");
  bot.wait(2);
  EXPECT_TRUE(is_lit(1));
}

TEST_F(Puzzles, NoKeysSpoilTheCube) {
  const std::vector<std::string> keys{"1", "2", "3", "4", "5", "]", "]", "t", "g", "g", "v",  "i",
                                      "k", "j", "l", "0", "9", "8", "7", ".", ",", "+", "f2", "f7"};
  skip_to("site 1");
  const World start = bot.world();
  for (uint32_t seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    Bot player(start, test_format());
    for (int i = 0; i < 60; ++i) {
      const std::string& key = keys[random() % keys.size()];
      for (auto presses = random() % 9; presses > 0; --presses) player.tap(key);
      player.tick({{.mouse = vec2(random() % 900, 0), .wheel = float(random() % 3)}});
    }
    EXPECT_NO_THROW(solve_site(player, 1)) << seed;
  }
}

TEST_F(Puzzles, TheFlowersNeedTurningAndTheirHintsAreTrue) {
  solve(1);
  skip_to("site 2", {0, -1});
  put_lantern_on(bot, "site 2/meeting place");
  bot.wait_for("flower hint");
  EXPECT_TRUE(mentions(goal(), {"round stone", "loose sunflower"}));
  bot.use("site 2/loose flower", "half a turn");
  bot.wait_for("moon hint");
  EXPECT_FALSE(is_lit(2));
  EXPECT_TRUE(mentions(goal(), {"round stone", "moonflower"}));
  bot.use("site 2/moonflower", "half a turn");
  bot.wait(1);
  EXPECT_TRUE(is_lit(2));
}

TEST_F(Puzzles, TheStonesRefuseTooMuchLightAndTheirHintsAreTrue) {
  solve_up_to(2);
  skip_to("site 3", {4.5, 0});
  bot.use("site 3/shutter lever", "widest");
  bot.use("site 3/turning lever", "to the second moon");
  bot.wait_for("circle hint");
  skip_to("site 3", {-0.8, 1});
  put_lantern_on(bot, "site 3/lantern place");
  bot.wait(2);
  EXPECT_TRUE(bot.has_fired("star awake"));
  EXPECT_FALSE(bot.has_fired("first sun awake"));
  EXPECT_TRUE(mentions(goal(), {"wide beam"}));
  skip_to("site 3", {4.5, -2});
  bot.use("site 3/shutter lever", "wide");
  bot.wait(2);
  EXPECT_TRUE(is_lit(3));
}

TEST_F(Puzzles, TheEmberComesBackFromEveryMistake) {
  const auto roll = [&] {
    skip_to("site 4/run", {0, 10});
    bot.use("site 4/run/lever");
  };
  const auto expect_failure_at = [&](const std::string& place) {
    bot.wait_until(place, [&] { return ember_is_at(place); });
    bot.wait(3);
    EXPECT_TRUE(ember_is_at("top")) << place;
    EXPECT_FALSE(is_lit(4)) << place;
  };
  roll();
  expect_failure_at("trough");

  roll();
  skip_to("site 4/run", {5, 4.5});
  bot.wait_until("the bell", [&] { return ember_is_at("right bell"); });
  skip_to("site 4/run", {-5, 4.5});
  expect_failure_at("spill");

  roll();
  bot.wait(2);
  set("nodes.site 4/run/ember.body.velocity=[0, 3, 3]");
  bot.wait(4);
  EXPECT_TRUE(ember_is_at("top")) << "from the grass";

  roll();
  bot.wait(2);
  set("nodes.site 4/run/ember.body.velocity=[30, 5, 30]");
  bot.wait(36);
  EXPECT_TRUE(ember_is_at("top"));
  solve(4);
  EXPECT_TRUE(is_lit(4));
}

TEST_F(Puzzles, TheTrainWaitsForItsRiderAndCanBeCalledFromEitherEnd) {
  solve_up_to(4);
  skip_to("site 5/halt", {8, 0});
  bot.use("site 5/halt/lever");
  bot.wait(3);
  EXPECT_LT(distance(bot.place("train/wagon"), bot.place("site 5/halt")), 0.3f);
  EXPECT_TRUE(mentions(goal(), {"step onto the wagon"}));

  // Whoever has flown or climbed to the summit calls it up, and rides down.
  skip_to("site 5/top", {9, 0});
  ride_train(bot, "top");
  EXPECT_LT(distance(bot.world().camera.position, bot.place("site 5/halt")), 10);

  bot.walk_through("site 5/halt", {{0.4, 0}});
  bot.use("site 5/halt/lever");
  skip_to("site 5/halt", {9, 0});
  bot.wait(60);
  EXPECT_TRUE(mentions(goal(), {"call the train"}));
  ride_train(bot, "halt");
  EXPECT_TRUE(mentions(goal(), {"glint"}));
}

TEST_F(Puzzles, TheMirrorTakesTheLanternOnOneStoneOnly) {
  skip_to("site 5/viewpoint", {0, 0});
  for (int turn = 0; turn < 12; ++turn) {
    bot.tick({{.mouse = vec2(300, 0)}});
    bot.wait(1.2f);
  }
  EXPECT_TRUE(bot.has_fired("viewpoint found"));
  bot.tap("e");
  for (const char* stone : {"first stone", "third stone", "fourth stone", "lantern place"}) {
    EXPECT_FALSE(bot.has_fired("both glints")) << stone;
    const vec3 place = bot.place(std::string("site 5/") + stone, 0.2f * y_axis);
    set(fmt::format("nodes.lantern.position=[{}, {}, {}]", place.x, place.y, place.z));
    bot.wait(2);
  }
  EXPECT_TRUE(bot.has_fired("both glints"));
}

}  // namespace
}  // namespace lightwalk
