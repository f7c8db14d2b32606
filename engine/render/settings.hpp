// How much time a renderer spends on looks. No setting changes the lighting equation.
#pragma once

#include "engine/core/math.hpp"

namespace lightwalk {

/// `low` is the preset for a machine without a GPU.
enum class Quality { low, medium, high };

/// How a texture is sampled.
enum class TextureFilter {
  bilinear,     ///< From the nearest mipmap.
  trilinear,    ///< From the two nearest.
  anisotropic,  ///< Sharp at grazing angles. Trilinear on a software rasteriser, where it is slow.
};

/// The defaults are the `low` preset.
struct RenderSettings {
  int msaa = 0;  ///< Samples in a pixel, cut to the driver's most. 0 and 1 sample its centre.
  TextureFilter filter = TextureFilter::bilinear;
  float terrain_error = 2;   ///< Pixels by which distant ground may be off.
  float cover_error = 16;    ///< The same for covered ground, whose colours come from a map.
  float shape_error = 0.5f;  ///< Pixels by which the outline of a sphere or a model may be off.
  bool skips_hidden = true;  ///< Leaves out what hills and deep water hide.
  /// Under tone mapping, a shape with a smaller radius in pixels is drawn more simply.
  float distant_radius = 80;
  ivec2 shadow_size{4096, 2048};  ///< Of the sun's map. A spot's is a quarter of its height square.
  bool soft_shadows = false;      ///< Four taps in place of one.
  /// On a software rasteriser, a turning sun's map is spread over several frames.
  bool shadows_may_lag = true;
};

/// The settings of a preset.
RenderSettings settings_for(Quality quality);

/// Every sample of the terrain, very fine shapes and trilinear filtering, without MSAA: the
/// picture that the presets are measured against.
RenderSettings full_detail_settings();

}  // namespace lightwalk
