// A depth picture from a light's point of view.
#pragma once

#include "engine/geometry/bounds.hpp"
#include "engine/render/gl_object.hpp"

namespace lightwalk {

/// A rectangle of texels, up to but without `end`.
struct Texels {
  ivec2 first{0};
  ivec2 end{0};

  bool empty() const { return any(lessThanEqual(end, first)); }
};

inline Texels common_part(Texels a, Texels b) {
  return {max(a.first, b.first), min(a.end, b.end)};
}

/// Depth runs from 0 at the light to 1. A margin is never drawn on, so all beyond the map is lit.
class ShadowMap {
 public:
  /// The size is cut to what the driver has.
  ShadowMap(ivec2 size, GLenum depth_format);

  ivec2 size() const { return size_; }

  /// All but the margin.
  Texels inside() const { return {ivec2(margin), size_ - margin}; }

  /// The texels that a box can cover, under a projection without perspective.
  Texels under(const Bounds& box, const mat4& map_from_box) const;

  /// Makes a part of it the target of drawing.
  void draw_on(Texels part) const;

  /// Likewise, and empties that part.
  void clear(Texels part) const;

  /// Takes a part from a map of the same size.
  void copy(const ShadowMap& from, Texels part) const;

  /// Lets a `sampler2DShadow` read it.
  void bind(int unit) const;

  /// What `light_at` in shadows.glsl gives: the share of the light that reaches a place.
  float light_at(vec3 place, bool is_soft) const;

 private:
  static constexpr int margin = 2;

  ivec2 size_;
  GlTexture depths_;
  GlFramebuffer target_;
};

}  // namespace lightwalk
