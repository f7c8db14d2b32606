// Rewinding shows exactly the ticks that were, in bounded memory, and replays.
#include <random>

#include "engine/serial/script_file.hpp"
#include "game/rules/hands.hpp"
#include "game/rules/past.hpp"
#include "game/rules/step.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/replaying.hpp"

namespace lightwalk {
namespace {

class Rewind : public testing::Test {
 protected:
  Rewind() { game.keep_past(); }

  void wait(int ticks) { game.run({}, ticks); }
  void rewind(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) game.tick(Script{{.tap = "home"}});
  }

  Playthrough game{playground(), test_format()};
};

TEST_F(Rewind, ShowsEveryTickAgainBitForBit) {
  std::vector<std::string> seen;
  for (int tick = 0; tick < 100; ++tick) {
    seen.push_back(bytes_of(game.world()));
    Script events{{.tap = tick % 7 == 0 ? "1" : "w", .mouse = vec2(9, 0)}};
    if (tick == 40) events.push_back({.set = {parse_setting("gravity=2")}});
    game.tick(events);
  }
  for (; !seen.empty(); seen.pop_back()) {
    rewind(1);
    ASSERT_EQ(bytes_of(game.world()), seen.back()) << "tick " << seen.size() - 1;
  }
  rewind(5);
  EXPECT_EQ(game.world().tick, 0);
  EXPECT_EQ(game.rewinding(), 0);
}

TEST_F(Rewind, PlayingOnIsAsIfTheRestHadNeverHappened) {
  wait(47);
  game.run(script_of_taps("1 w w space"), 20);
  rewind(20);
  game.run(script_of_taps("s s 2"), 50);
  EXPECT_FALSE(game.rewinding());
  EXPECT_EQ(bytes_of(game.world()),
            bytes_of(after(after(playground(), {}, 47), script_of_taps("s s 2"), 50)));
  rewind(60);
  EXPECT_EQ(bytes_of(game.world()), bytes_of(after(playground(), {}, 37)));
}

TEST_F(Rewind, AKeyThatWasLetGoMeanwhileStaysUp) {
  game.run({{.down = "w"}, {.tick = 30, .down = "home"}, {.tick = 35, .up = "w"}}, 40);
  EXPECT_EQ(game.world().tick, 20);
  game.tick(Script{{.up = "home"}});
  EXPECT_FALSE(mentions(bytes_of(game.world()), {"keyboard"}));
}

TEST_F(Rewind, ShiftIsFourTimesAsFastAndOnlyTheProgramsKeysAct) {
  wait(50);
  const Outcome outcome =
      game.tick(Script{{.down = "shift"}, {.tap = "home"}, {.tap = "1"}, {.tap = "f5"}});
  EXPECT_EQ(game.world().tick, 46);
  EXPECT_EQ(outcome.requests, std::vector{Request::save});
  EXPECT_TRUE(outcome.messages.empty());
}

TEST_F(Rewind, APauseOnTheWayHoldsWhereItEnds) {
  wait(50);
  const Outcome outcome = game.tick(Script{{.down = "home"}, {.tap = "p"}, {.tap = "tab"}});
  EXPECT_EQ(outcome.requests, std::vector{Request::inspector});
  wait(9);
  game.tick(Script{{.up = "home"}});
  wait(5);
  EXPECT_EQ(game.world().tick, 40);
}

TEST(RewindKey, IsOnTheDPadUnlessALessonNeedsThat) {
  Hands hands;
  EXPECT_EQ(hands.usual_key("pad_left"), "home");
  hands.has_lesson = true;
  EXPECT_EQ(hands.usual_key("pad_left"), "backspace");
}

TEST_F(Rewind, ALongPauseIsSkippedAndTheWorldStaysPaused) {
  wait(50);
  game.run(script_of_taps("p"), 3 * Past::ticks_kept);
  rewind(11);
  wait(20);
  EXPECT_EQ(game.world().tick, 40);
}

TEST_F(Rewind, EndingWithinTheEditorsFlightLeavesTheWalkerWalking) {
  game.tick(Script{{.set = {{"player.paused", "true"}, {"camera.mode", "fly"}}}});
  game.run({{.down = "space"}, {.tick = 29, .up = "space"}}, 30);
  game.tick(Script{{.set = {{"player.paused", "false"}, {"camera.mode", "walk"}}}});
  rewind(10);
  EXPECT_EQ(game.world().camera.mode, CameraMode::walk);
}

TEST_F(Rewind, StopsAtALoad) {
  wait(50);
  game.load(after(playground(), {}, 7));
  wait(3);
  rewind(20);
  EXPECT_EQ(game.world().tick, 7);
}

TEST_F(Rewind, ARecordingWithRewindsLoadsAndPausesReplaysExactly) {
  const Scratch scratch;
  game.start_recording(scratch.folder());
  const std::vector<std::string> keys{"w", "a", "home", "home", "shift", "1", "e", "p", "space"};
  std::mt19937 random(1);
  for (int press = 0; press < 80; ++press) {
    const std::string& key = keys[random() % keys.size()];
    const int ticks = int(random() % 25);
    game.run({{.down = key}, {.tick = ticks, .up = key}}, ticks + 1 + int(random() % 15));
    if (press == 20) game.load(after(playground(), {}, 90));
  }
  EXPECT_EQ(bytes_of(replayed(game, playground(), scratch / "run.yaml")), bytes_of(game.world()));
}

TEST(Past, HoldsHalfAMinuteInAFewCopiesAndMakesWorldsSteadily) {
  World world = world_from("nodes: [{sphere: {}, body: {}}]");
  Simulation simulation;
  Past past;
  for (size_t tick = 0; tick < 3 * Past::ticks_kept; ++tick) {
    past.note(world, {});
    step(world, simulation, {}, test_format());
  }
  EXPECT_GE(past.ticks(), 30 * 60);
  EXPECT_LE(past.ticks(), 30 * 60 + Past::ticks_between_copies);
  EXPECT_LE(past.copies(), 61);
  past.step_back(simulation, test_format());
  while (past.ticks() > 0) {
    const size_t before = past.copies();
    past.step_back(simulation, test_format());
    ASSERT_LE(past.copies(), before) << "one world is handed out, so at most one was made";
    ASSERT_LE(past.copies(), 61 + Past::ticks_between_copies);
  }
  for (int i = 0; i < 1000; ++i) {
    past.note(world, {});
    past.note(world, {});
    past.take_back_note();
  }
  EXPECT_LE(past.copies(), Past::most_copies);
}

TEST(RewindKey, BelongsToALessonThatTakesIt) {
  const World world = world_from(R"(nodes: []
lesson: {switches: [{key: home, label: Gravity, options: [{label: weak, set: {gravity: 1}}]}]})",
                                 {}, test_format());
  EXPECT_EQ(after_keys(world, "w home").gravity, 1);
}

}  // namespace
}  // namespace lightwalk
