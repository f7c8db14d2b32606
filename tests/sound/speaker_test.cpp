// Runs SFML and OpenAL for real: into a WAV file, and with no device. OpenAL reads its settings
// once, so each test runs in a process of its own.
#include "engine/sound/speaker.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <thread>

#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

/// Keeps a fire burning on the right until `is_done`, or for 20 s, and ends the process.
void burn_until(const std::function<bool(int)>& is_done) {
  World world;
  world.nodes.set(world.nodes.add(Tree::root, "", {.position = {3, 0, 0}}), Sound{Voice::fire});
  {
    Speaker speaker;
    for (int tick = 0; tick < 2000 && !is_done(tick); ++tick) {
      speaker.hear(world, world);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  std::exit(0);
}

/// The sum of squares of each channel of a 16-bit stereo WAV file.
glm::dvec2 energy_in(const Path& file) {
  const std::string bytes = exists(file) ? read_file(file) : "";
  glm::dvec2 sum{0};
  const size_t data = bytes.find("data");
  for (size_t at = data + 8; data != std::string::npos && at + 4 <= bytes.size(); at += 4) {
    glm::i16vec2 frame;
    std::memcpy(&frame, &bytes[at], 4);
    sum += glm::dvec2(frame) * glm::dvec2(frame) / (32768.0 * 32768.0);
  }
  return sum;
}

TEST(Speaker, AFireOnTheRightComesOutOnTheRight) {
  const Scratch scratch;
  const Path wave = scratch / "out.wav";
  const Path settings = scratch.write(
      "alsoft.conf",
      "[general]\nchannels=stereo\nsample-type=int16\n[wave]\nfile=" + wave.string() + "\n");
  const auto record = [&] {
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    burn_until([&](int) { return energy_in(wave).y > 20; });
  };
  EXPECT_EXIT(record(), testing::ExitedWithCode(0), "^$");
  const glm::dvec2 energy = energy_in(wave);
  EXPECT_GT(energy.y, 20);
  EXPECT_NEAR(energy.y / energy.x, 1.9 / 0.1, 2);
}

TEST(Speaker, SaysNothingWithoutADevice) {
  const Scratch scratch;
  const Path no_cards = scratch.write("alsa.conf", "");
  const auto play = [&] {
    setenv("ALSA_CONFIG_PATH", no_cards.c_str(), 1);
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    burn_until([](int tick) { return tick == 30; });
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace lightwalk
