// Which build of the surface shader a batch needs. A software rasteriser pays for a branch even
// when it is not taken, so whatever a batch does not use is compiled out.
#pragma once

#include <string>

#include "engine/render/frame_plan.hpp"

namespace lightwalk {

/// The most lights, besides suns, that a shader holds in uniforms. A loop reads any others from
/// a buffer, which is slower.
constexpr uint32_t most_lamp_slots = 8;

/// Each member becomes a macro of surface.vert and surface.frag.
struct SurfaceVariant {
  bool terrain = false;
  bool tinted = false;
  bool gouraud = false;
  bool flat = false;
  bool specular = false;
  bool textured = false;
  bool cutout = false;
  bool fog = false;
  bool more_lamps = false;
  LightKinds lights;  ///< Here `lamps` counts slots, of which a few may stay empty.

  bool operator==(const SurfaceVariant&) const = default;
};

/// The variant for a batch that `lamps` lights reach, besides suns. It does not depend on the
/// world's switches, so that pressing a key compiles nothing.
SurfaceVariant variant_for(const World& world, const LightKinds& kinds, const Batch& batch,
                           uint32_t lamps);

/// The `#define` lines of a variant. surface_inputs.glsl explains `relay`.
std::string defines_of(const SurfaceVariant& variant, bool relay);

}  // namespace lightwalk
