// Measures the clips, and the pitch, level and placement of what the mixer makes of them.
#include "engine/sound/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <complex>
#include <numbers>

namespace lightwalk {
namespace {

using Frames = std::vector<vec2>;

const Mixer& quiet_mixer() {
  static const Mixer mixer;
  return mixer;
}

Frames next(Mixer& mixer, float seconds) {
  Frames frames(size_t(seconds * samples_per_second));
  mixer.mix(frames);
  return frames;
}

Frames played(const Heard& heard, float seconds = 0.5f) {
  Mixer mixer = quiet_mixer();
  mixer.play(heard);
  return next(mixer, seconds);
}

/// The mean square of each channel.
vec2 power_of(const Frames& frames) {
  glm::dvec2 sum{0};
  for (const vec2 frame : frames) sum += frame * frame;
  return sum / double(frames.size());
}

/// The whole number of Hz between two bounds at which the Fourier transform is largest.
int strongest_frequency(const Frames& frames, int least, int most) {
  std::vector<double> strengths;
  for (int frequency = least; frequency <= most; ++frequency) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * frequency / samples_per_second);
    std::complex<double> sum;
    for (const vec2 frame : frames) sum = sum * turn + double(frame.x);
    strengths.push_back(std::abs(sum));
  }
  return least + int(std::ranges::max_element(strengths) - strengths.begin());
}

float largest_step(const Samples& samples) {
  float largest = 0;
  for (size_t i = 1; i < samples.size(); ++i)
    largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
  return largest;
}

TEST(Clips, AreAudibleGentleAndFreeOfClicksAtTheirEnds) {
  for (int i = 0; i < clip_count; ++i) {
    SCOPED_TRACE(i);
    const Samples clip = synthesize(Clip(i));
    const auto [least, most] = std::ranges::minmax(clip);
    EXPECT_GT(most - least, 0.05f);
    EXPECT_LT(std::max(most, -least), 0.5f);
    if (loops(Clip(i))) {
      const float nearby = std::max(largest_step({clip.begin(), clip.begin() + 200}),
                                    largest_step({clip.end() - 200, clip.end()}));
      EXPECT_LE(std::abs(clip.front() - clip.back()), nearby);
    } else {
      EXPECT_NEAR(clip.front(), 0, 1e-4f);
      EXPECT_NEAR(clip.back(), 0, 1e-4f);
    }
  }
}

TEST(Mixer, TheChimeIsTheCAboveMiddleCTimesItsSpeed) {
  const double c = 440 * std::exp2(3.0 / 12);
  for (const float speed : {0.5f, 1.0f, 1.5f}) {
    const Frames frames = played({.notes = {{.speed = speed}}}, 0.25f);
    EXPECT_NEAR(strongest_frequency(frames, 200, 1100), c * speed, 1.5);
  }
}

TEST(Mixer, AmplitudeFallsWithTheSquareOfTheRangeThatIsLeft) {
  const auto power_at = [](float distance) {
    return power_of(played({.notes = {{.position = -distance * z_axis, .range = 40}}})).x;
  };
  EXPECT_NEAR(std::sqrt(power_at(10) / power_at(0)), 0.75 * 0.75, 1e-4);
  EXPECT_NEAR(std::sqrt(power_at(30) / power_at(0)), 0.25 * 0.25, 1e-4);
  EXPECT_EQ(power_at(41), 0);
}

TEST(Mixer, ASoundIsLouderInTheNearerEarAndKeepsItsPower) {
  const Note on_the_right{.position = 5.0f * x_axis};
  const vec2 facing_it = power_of(played({{.right = z_axis}, {on_the_right}}));
  const vec2 beside = power_of(played({{.right = x_axis}, {on_the_right}}));
  const vec2 turned_round = power_of(played({{.right = -x_axis}, {on_the_right}}));
  EXPECT_EQ(facing_it.x, facing_it.y);
  EXPECT_NEAR(beside.y / beside.x, 1.9 / 0.1, 0.01);
  EXPECT_NEAR(turned_round.x / turned_round.y, 1.9 / 0.1, 0.01);
  EXPECT_NEAR((beside.x + beside.y) / (2 * facing_it.x), 1, 1e-4);
}

TEST(Mixer, ARingingNoteStaysWhereItIsWhenYouTurn) {
  Mixer mixer = quiet_mixer();
  mixer.play({.notes = {{.position = 5.0f * x_axis}}});
  mixer.play({.ears = {.right = -x_axis}});
  next(mixer, 0.4f);
  const vec2 power = power_of(next(mixer, 0.2f));
  EXPECT_NEAR(power.x / power.y, 1.9 / 0.1, 0.1);
}

TEST(Mixer, ALoopGoesOnUnbrokenWhileItIsListedAndThenFades) {
  const Heard heard{.notes = {{.clip = Clip::rumble, .source = 3}}};
  Mixer mixer = quiet_mixer();
  Frames in_pieces;
  for (int i = 0; i < 20; ++i) {
    mixer.play(heard);
    std::ranges::copy(next(mixer, 0.5f), std::back_inserter(in_pieces));
  }
  EXPECT_TRUE(in_pieces == played(heard, 10));
  EXPECT_LT(length(in_pieces.front()), 1e-3f);
  mixer.play({});
  EXPECT_GT(power_of(next(mixer, 0.02f)).x, 1e-5f);
  next(mixer, 0.6f);
  EXPECT_EQ(power_of(next(mixer, 0.1f)), vec2(0));
}

TEST(Mixer, TheVolumeScalesEverythingAndChangesGradually) {
  Mixer mixer = quiet_mixer();
  mixer.set_volume(0.5f);
  mixer.play({.notes = {Note{}}});
  EXPECT_NEAR(power_of(next(mixer, 0.5f)).x / power_of(played({.notes = {Note{}}})).x, 0.25, 1e-4);
  Mixer unchanged = mixer;
  mixer.set_volume(0);
  EXPECT_GT(power_of(next(mixer, 0.002f)).x / power_of(next(unchanged, 0.002f)).x, 0.9f);
  next(mixer, 0.6f);
  EXPECT_EQ(power_of(next(mixer, 0.1f)), vec2(0));
}

TEST(Mixer, ManyLoudNotesStayWithinFullScale) {
  float peak = 0;
  for (const vec2 frame : played({.notes = std::vector(200, Note{.gain = 2})}, 0.1f))
    peak = std::max(peak, std::abs(frame.x));
  EXPECT_GT(peak, 0.9f);
  EXPECT_LE(peak, 1);
}

}  // namespace
}  // namespace lightwalk
