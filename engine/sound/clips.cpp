// The recipes. Frequencies are in Hz and times in seconds, and each one's peak sets its loudness.
#include "engine/sound/clips.hpp"

#include <array>
#include <cmath>
#include <random>

namespace lightwalk {
namespace {

/// The C above middle C. The chime and the fanfare are in this key.
constexpr float keynote = 523.25f;

/// Seeded numbers between two bounds.
class Dice {
 public:
  float operator()(float least, float most) {
    return least + (most - least) * float(engine_() % 1000) / 1000;
  }

 private:
  std::mt19937 engine_{7};
};

/// Wanders between 0 and 1, and repeats after `length`.
float swell(float time, float length) {
  const float turn = time / length;
  return 0.5f + 0.25f * sine(2 * turn) + 0.15f * sine(3 * turn + 0.3f) + 0.1f * sine(7 * turn);
}

/// Gusts are louder and higher at once.
Samples wind() {
  constexpr float length = 14;
  const Curve gust = [](float time) { return swell(time, length); };
  Samples air = band_of_noise(
      length, [&](float time) { return 220 + 380 * gust(time); }, 0.9f, 1);
  return with_peak(shaped(std::move(air), [&](float time) { return 0.35f + gust(time); }), 0.25f);
}

/// Lapping, and bubbles: a bubble is a short tone that rises.
Samples water() {
  constexpr float length = 11;
  const Curve wave = [](float time) { return swell(2 * time, length); };
  Samples all = shaped(band_of_noise(
                           length, [&](float time) { return 450 + 800 * wave(time); }, 0.6f, 2),
                       [&](float time) { return 0.15f + wave(time) * wave(time); });
  Dice dice;
  for (int i = 0; i < 240; ++i) {
    const float start = dice(0, length);
    const float pitch = dice(380, 1300);
    const Samples bubble =
        tone(dice(0.05f, 0.12f), [=](float time) { return pitch * (1 + 7 * time); });
    add(all, struck(bubble, 0.004f), dice(0.05f, 0.4f) * wave(start), start);
  }
  return with_peak(std::move(all), 0.3f);
}

/// A low flutter, and crackles of which few are loud.
Samples fire() {
  constexpr float length = 7;
  Samples all = shaped(band_of_noise(length, 170, 0.5f, 3),
                       [](float time) { return 0.3f + 0.4f * swell(3 * time, length); });
  Dice dice;
  for (unsigned i = 0; i < 130; ++i) {
    const float seconds = dice(0.01f, 0.035f);
    const Samples crackle = struck(band_of_noise(seconds, dice(900, 3200), 0.8f, i), 0.001f);
    const float gain = 0.1f + std::pow(dice(0, 1), 4.0f);
    add(all, crackle, gain, dice(0, length));
  }
  return with_peak(std::move(all), 0.32f);
}

/// Three insects, each at its own pitch and pace. A chirp is three pulses.
Samples crickets() {
  constexpr float length = 9;
  Samples all = silence(length);
  Dice dice;
  for (int insect = 0; insect < 3; ++insect) {
    const Samples chirp = shaped(tone(0.12f, 3500 + 370 * float(insect)), [](float time) {
      return std::pow(sine(time / 0.08f), 2.0f) * sine(time / 0.24f);
    });
    const int chirps = 11 + 3 * insect;
    for (int i = 0; i < chirps; ++i) {
      const float start = (float(i) + dice(0, 0.15f)) * length / float(chirps);
      add(all, chirp, swell(start + 2 * float(insect), length) / float(1 + insect), start);
    }
  }
  return with_peak(std::move(all), 0.06f);
}

/// Wheels on rails, and leaking steam.
Samples rumble() {
  Samples all = band_of_noise(4, 120, 0.8f, 4);
  add(all, band_of_noise(4, 2600, 0.8f, 5), 0.08f);
  return with_peak(std::move(all), 0.25f);
}

/// The higher partials of a bell die sooner, and two close ones beat.
Samples bell(float seconds, float frequency) {
  struct Partial {
    float ratio, gain, life;
  };
  Samples all = silence(seconds);
  for (const Partial& it : std::array<Partial, 5>{{{1, 1, 1},
                                                   {1.004f, 0.2f, 1},
                                                   {2, 0.35f, 0.6f},
                                                   {3, 0.12f, 0.35f},
                                                   {5.4f, 0.05f, 0.1f}}})
    add(all, struck(tone(seconds * it.life, frequency * it.ratio), 0.004f), it.gain);
  return all;
}

/// A wooden latch.
Samples click() {
  Samples all = struck(tone(0.07f, 620), 0.001f);
  add(all, struck(band_of_noise(0.03f, 1900, 1.5f, 6), 0.001f), 0.9f);
  return with_peak(std::move(all), 0.25f);
}

/// Three pipes in a minor chord, which go flat while the steam is weak. A short blast, then a long.
Samples whistle() {
  const auto blast = [](float seconds) {
    const Curve steam = [=](float time) {
      return std::pow(std::tanh(time / 0.06f) * std::tanh((seconds - time) / 0.12f), 2.0f);
    };
    Samples all = with_peak(band_of_noise(seconds, 1300, 1, 7), 0.45f);
    for (const float pipe : {440.0f, keynote, 659.26f}) {
      add(all, tone(seconds, [&](float time) { return pipe * (0.96f + 0.04f * steam(time)); }));
      add(all, band_of_noise(seconds, 2 * pipe, 25, 8), 0.5f);
    }
    return shaped(std::move(all), steam);
  };
  Samples all = silence(1.9f);
  add(all, blast(0.4f));
  add(all, blast(1.35f), 1, 0.5f);
  return with_peak(std::move(all), 0.3f);
}

/// Bells climb through the chords of C, F and G, and come home over a swelling organ.
Samples fanfare() {
  constexpr float beat = 0.24f;
  const auto pitch = [](int semitones) { return keynote * std::exp2(float(semitones) / 12); };
  Samples all = silence(8);
  float start = 0;
  for (const auto& chord : {std::array{-5, 0, 4}, std::array{-3, 0, 5}, std::array{-1, 2, 7}}) {
    for (const int note : chord) {
      add(all, bell(1.8f, pitch(note)), 0.7f, start);
      add(all, struck(tone(1.8f, pitch(note - 12)), 0.2f), 0.3f, start);
      start += beat;
    }
    start += beat;
  }
  for (const int note : {0, 4, 7, 12}) {
    add(all, bell(4.5f, pitch(note)), 0.55f, start);
    add(all, struck(tone(4.8f, pitch(note - 24)), 0.5f), 0.45f, start);
    start += beat / 4;
  }
  return with_peak(std::move(all), 0.45f);
}

/// A puff of steam, which falls in pitch as it spends itself.
Samples chuff() {
  Samples all = struck(band_of_noise(
                           0.4f, [](float time) { return 900 - 1100 * time; }, 0.6f, 9),
                       0.02f);
  add(all, struck(band_of_noise(0.25f, 170, 1.2f, 10), 0.012f), 0.7f);
  return with_peak(std::move(all), 0.45f);
}

/// The dull beat of a heel, then the rustle of grass under the sole.
Samples soft_step() {
  Samples all = silence(0.3f);
  add(all, struck(band_of_noise(0.14f, 150, 1, 11), 0.008f));
  add(all, struck(band_of_noise(0.26f, 1500, 0.5f, 12), 0.04f), 0.4f, 0.02f);
  return with_peak(std::move(all), 0.22f);
}

/// Heel and toe on stone or boards.
Samples hard_step() {
  Samples all = silence(0.16f);
  add(all, struck(tone(0.1f, 190), 0.002f), 0.6f);
  add(all, struck(band_of_noise(0.08f, 700, 1.5f, 13), 0.002f));
  add(all, struck(band_of_noise(0.06f, 1300, 1.2f, 14), 0.003f), 0.35f, 0.06f);
  return with_peak(std::move(all), 0.24f);
}

/// Clothes in a jump.
Samples swish() {
  const Curve rising = [](float time) { return 500 + 2500 * time; };
  return with_peak(struck(band_of_noise(0.35f, rising, 0.8f, 15), 0.1f), 0.07f);
}

/// A hollow thing 1 m across that is hit.
Samples thud() {
  Samples all = struck(tone(0.25f, 140), 0.002f);
  add(all, struck(tone(0.12f, 325), 0.002f), 0.5f);
  add(all, struck(band_of_noise(0.06f, 700, 0.8f, 16), 0.001f), 0.6f);
  return with_peak(std::move(all), 0.45f);
}

Samples chime() {
  return with_peak(bell(3.5f, keynote), 0.35f);
}

}  // namespace

Samples synthesize(Clip clip) {
  constexpr std::array recipes{wind,    water,   fire,  crickets,  rumble,    chime, click,
                               whistle, fanfare, chuff, soft_step, hard_step, swish, thud};
  static_assert(recipes.size() == clip_count);
  return recipes[size_t(clip)]();
}

}  // namespace lightwalk
