// Plays small worlds, and counts what is heard.
#include "engine/sound/listener.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/serial/edit.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

const std::string meadow = R"(
camera: {mode: walk, position: [100, 1.7, 190], grounded: true}
nodes:
  - terrain: {heights: [[0, 0], [0, 0]], cell: 200}
)";
const std::string with_sound = "soundscape: {}" + meadow;

World load(const std::string& text, const std::vector<std::string>& settings = {}) {
  return world_from(text, settings, test_format());
}

/// Every note of one clip in that many seconds, with keys held from the start.
std::vector<Note> notes_of(Clip clip, const World& world, int seconds, const Script& first = {}) {
  Playthrough game(world, test_format());
  Listener listener;
  std::vector<Note> notes;
  for (int tick = 0; tick < 60 * seconds; ++tick) {
    const World before = game.world();
    game.tick(tick == 0 ? first : Script{});
    for (const Note& note : listener.hear(before, game.world()).notes) {
      if (note.clip == clip) notes.push_back(note);
    }
  }
  return notes;
}

Script setting(const std::string& text) {
  return {{.set = {parse_setting(text)}}};
}

TEST(Listener, APlainWorldIsSilent) {
  const World world = load(meadow + "  - {position: [100, 3, 185], sphere: {}, body: {}}");
  for (int clip = 0; clip < clip_count; ++clip)
    EXPECT_TRUE(notes_of(Clip(clip), world, 2, {{.down = "w"}, {.tap = "space"}}).empty());
}

TEST(Listener, StepsFollowTheDistanceWalkedAndAlternate) {
  const World world = load(with_sound);
  EXPECT_TRUE(notes_of(Clip::soft_step, world, 2).empty());
  const std::vector<Note> steps = notes_of(Clip::soft_step, world, 10, {{.down = "w"}});
  ASSERT_NEAR(steps.size(), 45 / (1.1 + 0.17 * 4.5), 1);
  EXPECT_LT((steps[3].position.x - 100) * (steps[4].position.x - 100), 0);
  EXPECT_NE(steps[3].speed, steps[4].speed);
  EXPECT_TRUE(notes_of(Clip::hard_step, world, 2, {{.down = "w"}}).empty());
  const World flying = load(with_sound, {"camera.mode=fly"});
  EXPECT_TRUE(notes_of(Clip::soft_step, flying, 2, {{.down = "w"}}).empty());
}

TEST(Listener, StepsAreHardOnAnythingButTerrainAndRidingTakesNone) {
  const World world =
      load(with_sound + "  - {name: deck, position: [100, 0, 180], scale: [40, 1, 40], cube: {}}",
           {"camera.position=[100, 2.2, 190]"});
  EXPECT_FALSE(notes_of(Clip::hard_step, world, 2, {{.down = "w"}}).empty());
  EXPECT_TRUE(notes_of(Clip::soft_step, world, 2, {{.down = "w"}}).empty());
  const Script turning = setting("nodes.deck.spin={period: 20}");
  ASSERT_GT(distance(after(world, turning, 120).camera.position, world.camera.position), 3);
  EXPECT_TRUE(notes_of(Clip::hard_step, world, 2, turning).empty());
}

TEST(Listener, AJumpHasATakeOffAndALouderLanding) {
  const World world = load(with_sound);
  const std::vector<Note> steps = notes_of(Clip::soft_step, world, 2, {{.tap = "space"}});
  ASSERT_EQ(steps.size(), 2);
  EXPECT_GT(steps[1].gain, steps[0].gain);
  EXPECT_EQ(notes_of(Clip::swish, world, 2, {{.tap = "space"}}).size(), 1);
}

TEST(Listener, AnImpactIsLouderIfFasterAndLowerIfLarger) {
  const auto drop = [](float height, float radius) {
    const std::vector<Note> thuds = notes_of(
        Clip::thud,
        load(with_sound + fmt::format("  - {{position: [100, {}, 186], sphere: {{radius: {}}}, "
                                      "body: {{restitution: 0}}}}",
                                      height + radius, radius)),
        3);
    EXPECT_FALSE(thuds.empty());
    EXPECT_LE(thuds.size(), 2);
    return thuds.empty() ? Note{} : thuds.front();
  };
  // It lands at √(2gh), and each note varies by a tenth either way.
  EXPECT_NEAR(drop(2, 0.5f).gain, 0.9 * std::sqrt(2 * 9.81 * 2) / 8, 0.11);
  EXPECT_NEAR(drop(0.5f, 0.5f).gain, 0.9 * std::sqrt(2 * 9.81 * 0.5) / 8, 0.07);
  EXPECT_NEAR(drop(1, 0.125f).speed / drop(1, 0.5f).speed, 2, 0.45);
}

TEST(Listener, ABodyThatIsPutSomewhereMakesNoImpact) {
  const World before =
      load(with_sound + "  - {name: ball, position: [100, 9, 186], sphere: {}, body: {}}",
           {"nodes.ball.body.velocity=[0, -9, 0]"});
  const auto thuds = [&](const Settings& change) {
    return std::ranges::count(Listener().hear(before, edited(before, change, test_format())).notes,
                              Clip::thud, &Note::clip);
  };
  const Setting halt = parse_setting("nodes.ball.body.velocity=[0, 0, 0]");
  EXPECT_EQ(thuds({halt}), 1);
  EXPECT_EQ(thuds({halt, parse_setting("nodes.ball.position=[100, 1, 186]")}), 0);
}

TEST(Listener, TheWindGrowsWithHeightAndSpeed) {
  const auto wind = [](const std::string& height, const Script& keys) {
    const World world = load(with_sound, {"camera.mode=fly", "camera.fly_speed=10",
                                          "camera.position=[100, " + height + ", 190]"});
    return notes_of(Clip::wind, world, 8, keys).back().gain;
  };
  EXPECT_NEAR(wind("3", {}), 0.2 + 0.7 * 3 / 30, 0.01);
  EXPECT_NEAR(wind("24", {}), 0.2 + 0.7 * 24 / 30, 0.01);
  EXPECT_NEAR(wind("3", {{.down = "w"}}) - wind("3", {}), 0.025 * 10, 0.01);
}

TEST(Listener, ATrainChuffsByTheDistanceThatItCovers) {
  const World world = load(R"(
camera: {position: [0, 0, 0]}
nodes: [{name: train, orbit: {radius: 10, period: 10}, sound: {voice: train}}])");
  EXPECT_NEAR(notes_of(Clip::chuff, world, 10).size(), 62.83 / 1.3, 1);
  const Script halt = setting("nodes.train.orbit=false");
  EXPECT_TRUE(notes_of(Clip::chuff, world, 2, halt).empty());
  EXPECT_LT(notes_of(Clip::rumble, world, 1, halt).back().gain,
            notes_of(Clip::rumble, world, 1).back().gain);
}

const std::string bell = R"(
camera: {position: [0, 0, 0]}
nodes:
  - position: [3, 0, 0]
    name: tower
    children: [{name: bell, position: [0, 4, 0], sound: {voice: chime, pitch: 12, enabled: false}}]
)";
const std::string ring = "nodes.tower/bell.sound.enabled=true";

TEST(Listener, AChimeRingsOnceWhenSwitchedOnOrRetuned) {
  EXPECT_TRUE(notes_of(Clip::chime, load(bell), 1).empty());
  const std::vector<Note> notes = notes_of(Clip::chime, load(bell), 1, setting(ring));
  ASSERT_EQ(notes.size(), 1);
  EXPECT_EQ(notes[0].position, vec3(3, 4, 0));
  EXPECT_EQ(notes[0].speed, 2);
  const Script retune = setting("nodes.tower/bell.sound.pitch=7");
  EXPECT_EQ(notes_of(Clip::chime, load(bell, {ring}), 1, retune).size(), 1);
  EXPECT_TRUE(notes_of(Clip::chime, load(bell), 1, retune).empty());
}

TEST(Listener, LoadingRingsNothing) {
  const World later = load(bell, {ring, "tick=500"});
  EXPECT_TRUE(notes_of(Clip::chime, later, 1).empty());
  EXPECT_TRUE(Listener().hear(load(bell), later).notes.empty());
}

TEST(Listener, ALoopSoundsOnEveryTickWithinItsRange) {
  const std::string fire = "nodes.tower/bell.sound.voice=fire";
  EXPECT_EQ(notes_of(Clip::fire, load(bell, {fire, ring}), 1).size(), 60);
  EXPECT_TRUE(notes_of(Clip::fire, load(bell, {fire}), 1).empty());
  EXPECT_TRUE(
      notes_of(Clip::fire, load(bell, {fire, ring, "nodes.tower/bell.sound.range=5"}), 1).empty());
}

}  // namespace
}  // namespace lightwalk
