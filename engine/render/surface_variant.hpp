// Which build of the surface shader a batch needs. A software rasteriser pays for a branch even
// when it is not taken, so whatever a batch does not use is compiled out.
#pragma once

#include <string>

#include "engine/render/frame_plan.hpp"

namespace lightwalk {

/// The most lights, besides a sun, that a shader holds in uniforms. A loop reads any others from
/// a buffer, which is slower.
constexpr uint32_t most_lamp_slots = 8;

/// Each member is a macro of surface.vert and surface.frag, in capitals.
struct SurfaceVariant {
  bool terrain = false;
  bool tinted = false;
  bool gouraud = false;
  bool flat = false;
  bool specular = false;
  bool textured = false;
  bool cutout = false;
  bool fog = false;
  bool sun = false;    ///< Has a slot that only takes a directional light.
  bool spots = false;  ///< Some lamps may have a cone.
  bool more_lamps = false;
  uint32_t lamps = 0;  ///< Slots for lights of any type: a power of two, or all that there are.

  auto operator<=>(const SurfaceVariant&) const = default;
};

/// The variant for a batch that `lamps` lights reach, besides a sun. It does not depend on the
/// world's switches, so that pressing a key compiles nothing.
SurfaceVariant variant_for(const World& world, const LightKinds& kinds, const Batch& batch,
                           uint32_t lamps);

/// A `#define` line for each member.
std::string defines_of(const SurfaceVariant& variant);

}  // namespace lightwalk
