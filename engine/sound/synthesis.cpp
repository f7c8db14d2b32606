// Oscillators, a filter and envelopes.
#include "engine/sound/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace lightwalk {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// Curves change slowly, so they are evaluated this many samples apart and joined by lines.
constexpr size_t curve_step = 16;

float seconds_at(size_t sample) {
  return float(sample) / samples_per_second;
}

Samples sampled(const Curve& curve, size_t count) {
  Samples values(count);
  float to = curve(0);
  for (size_t first = 0; first < count; first += curve_step) {
    const float from = to;
    to = curve(seconds_at(first + curve_step));
    for (size_t i = first; i < std::min(first + curve_step, count); ++i)
      values[i] = from + (to - from) * float(i - first) / curve_step;
  }
  return values;
}

/// A state-variable filter with trapezoidal integrators, which stays stable while it is retuned.
struct BandPass {
  float damping;
  float band_state = 0;
  float low_state = 0;

  /// `tuning` is tan(π · frequency / rate).
  float operator()(float input, float tuning) {
    const float band =
        (band_state + tuning * (input - low_state)) / (1 + tuning * (tuning + damping));
    band_state = 2 * band - band_state;
    low_state += 2 * tuning * band;
    return band;
  }
};

}  // namespace

float sine(float turns) {
  return std::sin(2 * pi * turns);
}

Samples silence(float seconds) {
  return Samples(size_t(std::lround(seconds * samples_per_second)));
}

Samples band_of_noise(float seconds, const Curve& frequency, float sharpness, unsigned seed) {
  Samples samples = silence(seconds);
  std::mt19937 random(seed);
  for (float& sample : samples) sample = float(random() % 2001) / 1000 - 1;
  const Samples tuning =
      sampled([&](float time) { return std::tan(pi * frequency(time) / samples_per_second); },
              samples.size());
  // Two in a row leave little hiss above the band.
  BandPass first{1 / sharpness};
  BandPass second = first;
  const auto filtered = [&](size_t i) { return second(first(samples[i], tuning[i]), tuning[i]); };
  // Having just heard the end, the filters start where a loop would leave them.
  for (size_t i = samples.size() * 9 / 10; i < samples.size(); ++i) filtered(i);
  for (size_t i = 0; i < samples.size(); ++i) samples[i] = filtered(i);
  return with_peak(std::move(samples), 1);
}

Samples band_of_noise(float seconds, float frequency, float sharpness, unsigned seed) {
  return band_of_noise(
      seconds, [=](float) { return frequency; }, sharpness, seed);
}

Samples tone(float seconds, const Curve& frequency) {
  Samples samples = sampled(frequency, silence(seconds).size());
  double turns = 0;
  for (float& sample : samples) {
    turns += double(sample) / samples_per_second;
    if (turns >= 1) turns -= 1;
    sample = sine(float(turns));
  }
  return samples;
}

Samples tone(float seconds, float frequency) {
  return tone(seconds, [=](float) { return frequency; });
}

Samples shaped(Samples samples, const Curve& gain) {
  const Samples gains = sampled(gain, samples.size());
  for (size_t i = 0; i < samples.size(); ++i) samples[i] *= gains[i];
  return samples;
}

Samples struck(Samples samples, float attack) {
  const float length = seconds_at(samples.size());
  return shaped(std::move(samples), [=](float time) {
    const float rise = sine(std::min(time / attack, 1.0f) / 4);
    const float left = std::max(1 - time / length, 0.0f);
    return rise * rise * left * std::exp(-4 * time / length);
  });
}

void add(Samples& whole, const Samples& part, float gain, float start) {
  size_t at = size_t(start * samples_per_second) % whole.size();
  for (const float sample : part) {
    whole[at] += gain * sample;
    if (++at == whole.size()) at = 0;
  }
}

Samples with_peak(Samples samples, float peak) {
  const auto [least, most] = std::ranges::minmax(samples);
  const float factor = peak / std::max(-least, most);
  for (float& sample : samples) sample *= factor;
  return samples;
}

}  // namespace lightwalk
