// Resamples, places and sums the notes.
#include "engine/sound/mixer.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// A gain covers this share of the way to its target with each sample: 63% in 40 ms.
constexpr float easing = 1 / (0.04f * samples_per_second);

/// Less than one step of a 16-bit sample.
constexpr float inaudible = 2e-5f;

/// Further notes are dropped, which bounds the work.
constexpr size_t most_notes = 64;

/// Leaves samples up to the knee alone, and bends larger ones to stay within 1.
float limited(float sample) {
  constexpr float knee = 0.7f;
  const float excess = std::abs(sample) - knee;
  if (excess <= 0) return sample;
  return std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

}  // namespace

Mixer::Mixer() {
  for (int clip = 0; clip < clip_count; ++clip) clips_.push_back(synthesize(Clip(clip)));
}

void Mixer::play(const Heard& heard) {
  ears_ = heard.ears;
  for (Playing& it : playing_) {
    if (loops(it.note.clip)) it.note.gain = 0;
  }
  for (const Note& note : heard.notes) {
    const auto same = std::ranges::find_if(playing_, [&](const Playing& it) {
      return loops(note.clip) && it.note.clip == note.clip && it.note.source == note.source;
    });
    if (same != playing_.end()) {
      same->note = note;
    } else if (playing_.size() < most_notes) {
      start(note);
    }
  }
}

void Mixer::start(const Note& note) {
  if (!loops(note.clip)) return playing_.push_back({note, 0, volume_ * gains_of(note, ears_)});
  // Multiples of the golden ratio spread loops of one clip evenly, so that they do not echo.
  const double share = glm::fract(double(note.source) * 0.618034);
  playing_.push_back({note, share * double(clips_[size_t(note.clip)].size())});
}

bool Mixer::mix_in(Playing& it, std::span<vec2> frames) const {
  const Samples& clip = clips_[size_t(it.note.clip)];
  const auto size = double(clip.size());
  const vec2 target = volume_ * gains_of(it.note, ears_);
  for (vec2& frame : frames) {
    if (it.cursor >= size) {
      if (!loops(it.note.clip)) return false;
      it.cursor -= size;
    }
    const auto index = size_t(it.cursor);
    const float next = clip[index + 1 < clip.size() ? index + 1 : 0];
    it.gains += (target - it.gains) * easing;
    frame += it.gains * glm::mix(clip[index], next, float(it.cursor - double(index)));
    it.cursor += it.note.speed;
  }
  return length(it.gains) + length(target) > inaudible;
}

void Mixer::mix(std::span<vec2> frames) {
  std::ranges::fill(frames, vec2(0));
  for (auto it = playing_.begin(); it != playing_.end();)
    it = mix_in(*it, frames) ? it + 1 : playing_.erase(it);
  for (vec2& frame : frames) frame = {limited(frame.x), limited(frame.y)};
}

}  // namespace lightwalk
