// The pass that keeps the shadow maps of the sun and of one spot up to date.
//
// The sun's map covers a fixed area, so it does not depend on the camera and its shadows cannot
// crawl. Still things are drawn once and kept; moving things are drawn over a copy of that.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/shadow_casters.hpp"
#include "engine/render/shadow_map.hpp"

namespace lightwalk {

class ShadowPass {
 public:
  ShadowPass(ShaderLibrary& shaders, const RenderSettings& settings)
      : settings_(settings), casters_(shaders, settings.filter) {}

  /// Draws what has changed, and binds the maps to texture units 3 and 4. It needs OpenGL's
  /// original clip space, so call it before the frame begins.
  void update(const Frame& frame, const Drawables& drawables);

  /// Tells the program in use how to find a batch's places in the maps.
  void apply(Program& program, const Frame& frame, const Batch& batch) const;

  /// Fills in how much of each light reaches a picked surface of a batch, as the shaders find it.
  void measure(const Frame& frame, const Batch& batch, Picked& picked) const;

 private:
  /// The still things, from one direction.
  struct Layer {
    ShadowMap map;
    vec3 direction{0};
    LightView view;
  };

  /// What a shader needs for one light. The default finds everything lit.
  struct Lookup {
    mat4 map_from_relative{vec4(0), vec4(0), vec4(0), vec4(0, 0, 0, 1)};
    vec3 to_light{0};  ///< For a spot, from the eye.
    vec3 lift{0};      ///< See `lifted` in shadows.glsl.
  };

  /// What the steps of one call share.
  struct Job {
    const World& world;
    const Drawables& drawables;
    const Shadows& area;
  };

  void update_sun(const Job& job, vec3 direction, const ShadowCasters::Changes& changes);
  bool turn_gradually(const Job& job, vec3 direction);
  void aim(Layer& layer, const Shadows& area, vec3 direction) const;
  void draw_still(const Job& job, const Layer& layer, Texels part);
  void draw_moving(const Job& job, std::span<const Texels> parts);
  void update_spot(const Job& job, const LightSource& spot);
  Lookup lookup(const LightView& view, vec3 to_light, const Frame& frame, const Batch& batch) const;
  Lookup sun_lookup(const Frame& frame, const Batch& batch) const;
  Lookup spot_lookup(const Frame& frame, const Batch& batch) const;

  RenderSettings settings_;
  bool is_slow_ = is_software_renderer();
  ShadowCasters casters_;
  std::optional<Layer> still_, next_;  ///< The second is drawn in slices while the sun turns.
  int slices_done_ = 0;
  std::optional<ShadowMap> sun_map_, spot_map_;
  LightView spot_view_;
  std::optional<LightSource> spot_;  ///< Whose map is up to date.
  std::vector<Texels> parts_;        ///< Kept for its room.
  int64_t last_tick_ = 0;
  vec3 last_direction_{0};
};

}  // namespace lightwalk
