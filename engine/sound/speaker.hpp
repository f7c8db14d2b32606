// The sound device.
#pragma once

#include <future>
#include <memory>

#include "engine/sound/listener.hpp"

namespace lightwalk {

/// Plays what a Listener hears. It opens the device in the background when a world first asks
/// for sound. Without a device it does nothing, and says nothing.
class Speaker {
 public:
  Speaker();
  ~Speaker();

  /// Call it after each tick, with the arguments of `Listener::hear`.
  void hear(const World& before, const World& after);

  /// Multiplies everything; 0 fades to silence.
  void set_volume(float volume);

 private:
  class Stream;

  Listener listener_;
  float volume_ = 1;
  bool has_tried_ = false;
  std::future<std::unique_ptr<Stream>> opening_;
  std::unique_ptr<Stream> stream_;
};

}  // namespace lightwalk
