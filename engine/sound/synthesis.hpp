// The few operations from which every clip is made.
#pragma once

#include <functional>
#include <vector>

namespace lightwalk {

constexpr int samples_per_second = 44100;

/// One channel of sound, from −1 to 1.
using Samples = std::vector<float>;

/// A value for each moment, given in seconds.
using Curve = std::function<float(float)>;

/// sin(2π · turns).
float sine(float turns);

/// Noise around a frequency in Hz, which is `sharpness` times the width of its band. Its end leads
/// smoothly into its start if the frequency's does.
Samples band_of_noise(float seconds, const Curve& frequency, float sharpness, unsigned seed);
Samples band_of_noise(float seconds, float frequency, float sharpness, unsigned seed);

/// A sine wave whose frequency, in Hz, may glide.
Samples tone(float seconds, const Curve& frequency);
Samples tone(float seconds, float frequency);

/// Multiplies by a curve.
Samples shaped(Samples samples, const Curve& gain);

/// Rises from silence within `attack` seconds, and dies away to silence at the end.
Samples struck(Samples samples, float attack);

/// Adds `part` times `gain`, from `start` seconds on. What passes the end wraps round, as a loop
/// needs.
void add(Samples& whole, const Samples& part, float gain = 1, float start = 0);

/// Scales so that the largest magnitude is `peak`.
Samples with_peak(Samples samples, float peak);

/// That many seconds of zeros.
Samples silence(float seconds);

}  // namespace lightwalk
