// Which build of the surface shader a batch needs. A software rasteriser pays for a branch even
// when it is not taken, so whatever a batch does not use is compiled out.
#pragma once

#include "engine/render/frame_plan.hpp"
#include "engine/render/program.hpp"

namespace lightwalk {

/// The most lights, besides suns, that a shader holds in uniforms. A loop reads any others from
/// a texture, which is slower.
constexpr uint32_t most_lamp_slots = 8;

/// What a surface's pixels are given. All but the first come from unlit.frag.
enum class Coat : uint8_t {
  lit,
  depth,    ///< Grey by distance.
  blank,    ///< The background's colour.
  texture,  ///< The texture's colour, or white.
};

/// Each member becomes a macro of the surface shaders.
struct SurfaceVariant {
  Coat coat = Coat::lit;
  bool terrain = false;
  bool tinted = false;
  bool gouraud = false;
  bool dense = false;  ///< Nothing is relayed: that costs for each vertex and saves for each pixel.
  bool distant = false;     ///< Without a texture, the vertex stage finishes the colour.
  bool early_suns = false;  ///< See `has_early_suns`.
  bool flat = false;
  bool specular = false;
  bool textured = false;
  bool cutout = false;
  bool see_through = false;
  bool fog = false;
  bool haze = false;  ///< The fog's colour depends on the direction.
  bool tone = false;
  bool sun_shadow = false;
  bool spot_shadow = false;
  bool cover = false;
  bool grain = false;
  bool more_lamps = false;
  bool wireframe = false;
  bool painter = false;
  bool inside_out = false;
  bool model_matrix_normals = false;
  bool unnormalized_normals = false;
  bool unlit_highlight = false;
  bool mixed_spaces = false;
  LightKinds lights;  ///< Here `lamps` counts slots, of which a few may stay empty.

  bool operator==(const SurfaceVariant&) const = default;
};

/// The variant for a batch that `lamps` lights reach, besides suns. It does not depend on the
/// world's lighting switches, so that pressing a key compiles nothing.
SurfaceVariant variant_for(const World& world, const LightKinds& kinds, const Batch& batch,
                           uint32_t lamps);

/// The variant that gives a batch any coat but `lit`.
SurfaceVariant unlit_variant_for(const Batch& batch, Coat coat);

/// The files and `#define` lines of a variant. surface_inputs.glsl explains `relay`.
Recipe recipe_of(const SurfaceVariant& variant, bool relay, bool soft_shadows);

}  // namespace lightwalk
