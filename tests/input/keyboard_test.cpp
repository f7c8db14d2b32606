// Tests of how events become presses, repeats and held keys.
#include "engine/input/keyboard.hpp"

#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

TEST(Keyboard, APressShorterThanATickStillCounts) {
  Keyboard keyboard;
  const TickInput input = take_events(keyboard, Script{{.down = "w"}, {.up = "w"}});
  EXPECT_TRUE(input.is_active("w"));
  EXPECT_EQ(input.presses.size(), 1U);
  EXPECT_FALSE(take_events(keyboard, {}).is_active("w"));
}

TEST(Keyboard, ACapitalIsShiftAndThatLetter) {
  for (const Script& events : {Script{{.tap = "H"}}, Script{{.down = "Shift"}, {.tap = "h"}}}) {
    Keyboard keyboard;
    const TickInput input = take_events(keyboard, events);
    EXPECT_EQ(input.presses.back().key, "h");
    EXPECT_TRUE(input.presses.back().shifted);
  }
}

TEST(Keyboard, ShiftEndsWhenItIsReleasedEvenWithinATick) {
  for (const Script& events : {Script{{.tap = "H"}, {.tap = "n"}},
                               Script{{.down = "shift"}, {.up = "shift"}, {.down = "n"}}}) {
    Keyboard keyboard;
    EXPECT_FALSE(take_events(keyboard, events).presses.back().shifted);
  }
}

TEST(Keyboard, AHeldKeyRepeatsAfterADelay) {
  Keyboard keyboard;
  std::vector<int> pressed_at;
  for (int tick = 0; tick <= repeat_delay_ticks + repeat_interval_ticks; ++tick) {
    const TickInput input = take_events(keyboard, tick == 0 ? Script{{.down = "up"}} : Script{});
    EXPECT_TRUE(input.is_active("up"));
    if (!input.presses.empty()) pressed_at.push_back(tick);
  }
  EXPECT_EQ(pressed_at,
            (std::vector{0, repeat_delay_ticks, repeat_delay_ticks + repeat_interval_ticks}));
}

TEST(Keyboard, MouseAndWheelAddUp) {
  Keyboard keyboard;
  const TickInput input =
      take_events(keyboard, Script{{.mouse = vec2(1, 2)}, {.mouse = vec2(3, -5), .wheel = 2}});
  EXPECT_EQ(input.mouse, vec2(4, -3));
  EXPECT_EQ(input.wheel, 2);
}

TEST(Keys, AreTappedOnePerTick) {
  const Script script = script_of_taps(" w  H + F5 ");
  ASSERT_EQ(script.size(), 4U);
  EXPECT_EQ(script[1].tap, "H");
  EXPECT_EQ(script[3].tap, "f5");
  EXPECT_EQ(script[3].tick, 3);
  EXPECT_TRUE(mentions(error_from([] { script_of_taps("w spase"); }), {"'spase'", "'space'"}));
}

}  // namespace
}  // namespace lightwalk
