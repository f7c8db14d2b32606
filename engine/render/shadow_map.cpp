// Allocates, clears, copies and reads a depth texture.
#include "engine/render/shadow_map.hpp"

#include <array>

namespace lightwalk {
namespace {

void set_scissor(Texels part) {
  const ivec2 size = max(part.end - part.first, 0);
  glEnable(GL_SCISSOR_TEST);
  glScissor(part.first.x, part.first.y, size.x, size.y);
}

}  // namespace

ShadowMap::ShadowMap(ivec2 size, GLenum depth_format)
    : size_(min(size, gl_limit(GL_MAX_TEXTURE_SIZE))) {
  glBindTexture(GL_TEXTURE_2D, depths_);
  glTexImage2D(GL_TEXTURE_2D, 0, GLint(depth_format), size_.x, size_.y, 0, GL_DEPTH_COMPONENT,
               GL_FLOAT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glBindTexture(GL_TEXTURE_2D, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, target_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_, 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  clear({ivec2(0), size_});
}

Texels ShadowMap::under(const Bounds& box, const mat4& map_from_box) const {
  if (box.empty()) return {};
  const Bounds seen = transformed(box, map_from_box);
  const auto texel = [&](vec2 place) { return ivec2(clamp(place, 0.0f, 1.0f) * vec2(size_)); };
  return common_part({texel(seen.min) - 1, texel(seen.max) + 2}, inside());
}

void ShadowMap::draw_on(Texels part) const {
  glBindFramebuffer(GL_FRAMEBUFFER, target_);
  glViewport(0, 0, size_.x, size_.y);
  set_scissor(part);
  glDepthMask(GL_TRUE);
}

void ShadowMap::clear(Texels part) const {
  draw_on(part);
  glClearDepth(1);
  glClear(GL_DEPTH_BUFFER_BIT);
}

void ShadowMap::copy(const ShadowMap& from, Texels part) const {
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.target_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target_);
  glBlitFramebuffer(part.first.x, part.first.y, part.end.x, part.end.y, part.first.x, part.first.y,
                    part.end.x, part.end.y, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void ShadowMap::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, depths_);
  glActiveTexture(GL_TEXTURE0);
}

float ShadowMap::light_at(vec3 place, bool is_soft) const {
  // One tap weighs 2 × 2 texels, and four taps that are a texel apart weigh 3 × 3.
  const vec2 corner = vec2(place) * vec2(size_) - (is_soft ? 1.0f : 0.5f);
  if (!all(greaterThanEqual(corner, vec2(0))) || !all(lessThan(corner, vec2(size_ - 2)))) return 1;
  std::array<float, 9> depths{};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target_);
  glReadPixels(int(corner.x), int(corner.y), 3, 3, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
  const auto weights = [&](float share) {
    return is_soft ? vec3(1 - share, 1, share) / 2.0f : vec3(1 - share, share, 0);
  };
  const vec3 across = weights(fract(corner).x), down = weights(fract(corner).y);
  float light = 0;
  for (int i = 0; i < 9; ++i) {
    if (std::min(place.z, 1.0f) <= depths[i]) light += across[i % 3] * down[i / 3];
  }
  return light;
}

}  // namespace lightwalk
