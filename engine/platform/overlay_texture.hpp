// A picture that Dear ImGui can draw.
#pragma once

#include "engine/core/image.hpp"

namespace lightwalk {

/// Needs a current OpenGL context for all its life.
class OverlayTexture {
 public:
  explicit OverlayTexture(const Image& image);
  OverlayTexture(const OverlayTexture&) = delete;
  OverlayTexture& operator=(const OverlayTexture&) = delete;
  ~OverlayTexture();

  /// What ImGui knows it by.
  void* id() const { return reinterpret_cast<void*>(uintptr_t{name_}); }

 private:
  unsigned name_ = 0;
};

}  // namespace lightwalk
