// Streams the mixer through SFML. No other file calls sfml-audio.
#include "engine/sound/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#include <array>
#include <mutex>

#include "engine/core/os.hpp"
#include "engine/sound/mixer.hpp"

namespace lightwalk {
namespace {

/// 23 ms. SFML queues three such chunks, and looks at them every 10 ms.
constexpr size_t frames_per_chunk = 1024;

bool asks_for_sound(const Tree& tree) {
  return tree.find<Soundscape>(Tree::root) || tree.column<Sound>().stamp() != 0;
}

/// SFML does not tell whether it found a device, and without one a stream would spin. So this
/// tries to play silence.
bool can_play(sf::Sound& probe) {
  const std::array<sf::Int16, frames_per_chunk> zeros{};
  sf::SoundBuffer buffer;
  buffer.loadFromSamples(zeros.data(), zeros.size(), 1, samples_per_second);
  probe.setBuffer(buffer);
  probe.setLoop(true);
  probe.play();
  return probe.getStatus() == sf::Sound::Playing;
}

}  // namespace

/// SFML's own thread asks this for samples.
class Speaker::Stream final : public sf::SoundStream {
 public:
  /// A playing stream, or null without a device.
  static std::unique_ptr<Stream> open() {
    os::hush_sound_system();
    // The device stays open for as long as any of SFML's sounds exists.
    sf::Sound probe;
    if (!can_play(probe)) return nullptr;
    auto stream = std::make_unique<Stream>();
    stream->initialize(2, samples_per_second);
    stream->play();
    return stream;
  }

  ~Stream() override { stop(); }

  void update(const Heard& heard, float volume) {
    const std::scoped_lock lock(mutex_);
    mixer_.set_volume(volume);
    mixer_.play(heard);
  }

  void fade_to(float volume) {
    const std::scoped_lock lock(mutex_);
    mixer_.set_volume(volume);
  }

 private:
  bool onGetData(Chunk& chunk) override {
    std::array<vec2, frames_per_chunk> frames;
    const std::scoped_lock lock(mutex_);
    mixer_.mix(frames);
    for (size_t i = 0; i < samples_.size(); ++i)
      samples_[i] = sf::Int16(std::lround(frames[i / 2][int(i % 2)] * 32767));
    chunk = {samples_.data(), samples_.size()};
    return true;
  }

  void onSeek(sf::Time /*offset*/) override {}

  std::mutex mutex_;
  Mixer mixer_;
  std::array<sf::Int16, 2 * frames_per_chunk> samples_{};
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::hear(const World& before, const World& after) {
  if (!has_tried_ && volume_ > 0 && asks_for_sound(after.nodes)) {
    has_tried_ = true;
    sf::err().rdbuf(nullptr);
    os::default_variable("ALSOFT_LOGLEVEL", "0");
    opening_ = std::async(std::launch::async, Stream::open);
  }
  if (opening_.valid() && opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    stream_ = opening_.get();
  if (stream_) stream_->update(listener_.hear(before, after), volume_);
}

void Speaker::set_volume(float volume) {
  volume_ = volume;
  if (stream_) stream_->fade_to(volume);
}

}  // namespace lightwalk
