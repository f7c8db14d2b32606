// The quality presets.
#include "engine/render/settings.hpp"

namespace lightwalk {

RenderSettings settings_for(Quality quality) {
  if (quality == Quality::low) return {};
  if (quality == Quality::medium) {
    return {.msaa = 4,
            .filter = TextureFilter::trilinear,
            .terrain_error = 1,
            .cover_error = 4,
            .shape_error = 0.3f,
            .distant_radius = 0,
            .shadow_size = {4096, 4096},
            .soft_shadows = true};
  }
  return {.msaa = 8,
          .filter = TextureFilter::anisotropic,
          .terrain_error = 0.5f,
          .cover_error = 2,
          .shape_error = 0.2f,
          .distant_radius = 0,
          .shadow_size = {8192, 4096},
          .soft_shadows = true};
}

RenderSettings full_detail_settings() {
  return {.filter = TextureFilter::trilinear,
          .terrain_error = 1e-6f,
          .cover_error = 1e-6f,
          .shape_error = 0.05f,
          .skips_hidden = false,
          .distant_radius = 0};
}

}  // namespace lightwalk
