// Plays the real window with a gamepad, which tests/mock_pad stands in for.
#include "engine/scene/light.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/preferences.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

/// As SFML reports them, from −100 to 100.
struct MockPad {
  unsigned down = 0;
  vec2 left{0}, right{0}, cross{0};
  vec2 triggers{-100};
};

/// By Linux's Xbox driver.
const MockPad a{1 << 0}, b{1 << 1}, x{1 << 2}, y{1 << 3}, rb{1 << 5}, back{1 << 6}, menu{1 << 7};
const MockPad up{.cross = {0, -100}}, down{.cross = {0, 100}}, left{.cross = {-100, 0}};

class Gamepad : public Window {
 protected:
  void play_with_pad(const Words& arguments) {
    Words command{program, "--saves", scratch / "saves", "--record", scratch / "run.yaml"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    start(command, {"LD_PRELOAD=" LIGHTWALK_BUILD "/tests/libmock_pad.so",
                    "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0",
                    "MOCK_PADS=" + (scratch / "pads").string()});
  }

  /// The first slot has one of those mice that pass for joysticks, with its axes off centre.
  void report(const MockPad& pad) {
    scratch.write("pads",
                  fmt::format("0 0 3 1 100 100 0 0 0 0 0 0\n"
                              "2 {} 13 {} {} {} {} {} {} {} {} {}",
                              vendor, pad.down, pad.left.x, pad.left.y, pad.triggers.x,
                              pad.triggers.y, pad.right.x, pad.right.y, pad.cross.x, pad.cross.y));
  }

  World hold(const MockPad& pad) {
    report(pad);
    return next_state();
  }

  /// The first save may be of a frame that had read the pad already.
  World next_state() {
    state();
    return state();
  }

  void press(std::initializer_list<MockPad> pads) {
    for (const MockPad& pad : pads) {
      hold(pad);
      hold({});
    }
  }

  /// From holding something until some ticks have passed.
  std::pair<World, World> while_holding(const MockPad& pad) {
    const World first = hold(pad);
    World last;
    EXPECT_TRUE(eventually([&] { return (last = state()).tick > first.tick + 5; }));
    return {first, last};
  }

  static float speed(const std::pair<World, World>& stretch) {
    const auto& [first, last] = stretch;
    return distance(first.camera.position, last.camera.position) * 60 /
           float(last.tick - first.tick);
  }

  bool is_running() {
    const int64_t before = next_state().tick;
    for (int frame = 0; frame < 8; ++frame) state();
    return state().tick > before;
  }

  unsigned vendor = 0x045E;
};

TEST_F(Gamepad, SticksWalkAndLookPastTheDeadZone) {
  play_with_pad({still, "--set", "camera.fly_speed=10"});
  const World resting = while_holding({.left = {12, -15}, .right = {-19, 0}}).second;
  EXPECT_EQ(resting.camera.position, vec3(0, 0, 5));
  EXPECT_TRUE(near(forward_of(resting.camera.rotation), -z_axis));

  // With a dead zone of 0.2, a tilt of 0.6 is half of the rest.
  const auto backing = while_holding({.left = {0, 60}});
  EXPECT_GT(backing.second.camera.position.z, backing.first.camera.position.z);
  EXPECT_NEAR(speed(backing), 5, 0.01);
  EXPECT_NEAR(speed(while_holding({.left = {0, 100}, .triggers = {100, -100}})), 20, 0.05);

  const auto [first, last] = while_holding({.right = {100, 0}});
  const quat turn = turn_about(y_axis, -150.0 * double(last.tick - first.tick) / 60);
  EXPECT_TRUE(
      near(forward_of(last.camera.rotation), turn * forward_of(first.camera.rotation), 1e-3f));

  hold({});
  desktop.xdotool("key p");
  expect_replay(still, "still", {"--set", "camera.fly_speed=10"});
}

TEST_F(Gamepad, UnpluggingLetsGoAndPausesAndAnotherPadTakesOver) {
  play_with_pad({still});
  while_holding({.left = {0, 100}, .triggers = {100, -100}});
  scratch.write("pads", "");
  ASSERT_TRUE(eventually([&] { return bool(mentions(game->err(), {"unplugged"})); }));
  EXPECT_FALSE(is_running());

  vendor = 0x054C;
  press({a});  // Cross, on Resume
  EXPECT_EQ(speed(while_holding({})), 0);
  press({{1 << 2}});  // Triangle, which an Xbox pad has as its fourth
  EXPECT_FALSE(part<Light>(state(), "lamp").enabled);
}

TEST_F(Gamepad, WorksTheMenusAndThePuzzlesKeys) {
  play_with_pad({scratch.write("level.yaml", read_file(still) + R"(
  - {name: box, position: [0, 0, 3], cube: {size: 0.2}, carryable: true})")});
  press({x});
  EXPECT_TRUE(held_with(state().nodes, Grip::carried));
  press({rb, y, back, down, a, b});  // The second light off, and on again from the Switches
  EXPECT_TRUE(state().nodes.find<Light>(nodes_with<Light>(state().nodes).at(1))->enabled);
  press({y});
  EXPECT_FALSE(state().nodes.find<Light>(nodes_with<Light>(state().nodes).at(1))->enabled);

  press({menu, {.left = {0, 100}}, a, a});  // Save, New save
  report(a);                                // Under the name that it offers
  ASSERT_TRUE(eventually([&] { return bool(mentions(game->err(), {"Walk 1"})); }));
  EXPECT_TRUE(exists(scratch / "saves/Walk 1.save.yaml"));
  hold({});
  press({up, up, up, a, left});  // Settings, and less volume
  EXPECT_EQ(load_preferences(scratch / "saves/settings.yaml").volume, 0.75f);
  press({b});  // Back to the pause menu
  EXPECT_FALSE(is_running());
  press({b});
  EXPECT_TRUE(is_running());
}

}  // namespace
}  // namespace lightwalk
