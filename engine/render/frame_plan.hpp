// Everything that one frame draws, as plain data. Making it needs no OpenGL.
#pragma once

#include <span>
#include <vector>

#include "engine/render/drawables.hpp"
#include "engine/render/horizon.hpp"
#include "engine/render/view.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// A run of elements in one of the plan's lists.
struct Run {
  uint32_t first = 0;
  uint32_t count = 0;

  uint32_t end() const { return first + count; }

  template <class T>
  std::span<const T> in(const std::vector<T>& list) const {
    return {list.data() + first, count};
  }
};

/// A terrain as this frame sees it.
struct GroundPlan {
  NodeId node;
  Ground* ground = nullptr;
  const Terrain* terrain = nullptr;
  const GroundCover* cover = nullptr;
  vec3 local_eye{0};
  glm::mat4x3 relative_from_offset{1};  ///< From an offset to `local_eye`, to one to the eye.
  vec3 detail_metric{1};
};

/// Things that are drawn with one shader, one material, one style and one list of lights.
struct Batch {
  Look look;
  const DrawStyle* style = &plain_style;
  DrawMesh* mesh = nullptr;            ///< Either a mesh, and `members` are instances,
  const GroundPlan* ground = nullptr;  ///< or a ground, and they are blocks.
  bool mirrored = false;
  bool faceted = false;          ///< Its mesh has the normals of its faces.
  bool distant = false;          ///< It is lit at its vertices, whatever its material says.
  bool dense = false;            ///< Its triangles cover only a few pixels each.
  bool beyond_shadows = false;   ///< Ground that is far from the area of the sun's shadows,
  bool beyond_grain = false;     ///< or too far from the eye for its cover to show any grain.
  bool has_sun_shadow = false;   ///< Its first sun is the plan's `shadowed_sun`,
  bool has_spot_shadow = false;  ///< or its first lamp is the `shadowed_spot`.
  Run lights;                    ///< In `light_indices`.
  Run members;                   ///< The nearest first.
};

/// The marker of a directional light.
struct SunDisc {
  vec3 to_sun{0};
  vec3 color{0};
};

/// Shaders have slots for this many directional lights, called suns. All other lights are lamps.
constexpr uint32_t most_sun_slots = 2;

/// What a world's lights are like, on or off. Shaders leave out what none of them needs.
struct LightKinds {
  uint32_t suns = 0;
  uint32_t lamps = 0;
  // Whether any lamp is directional, has a cone, has an ambient colour, or is attenuated.
  bool more_suns = false;
  bool spots = false;
  bool ambient = false;
  bool attenuation = false;
  bool spot_shadows = false;  ///< Whether any spot may throw shadows.

  bool operator==(const LightKinds&) const = default;
};

/// It points into the world and the drawables that it was made from.
struct FramePlan {
  LightKinds light_kinds;
  std::vector<PlacedLight> lights;  ///< Those that matter to the view, directional ones first.
  std::optional<PlacedLight> shadowed_sun, shadowed_spot;
  std::vector<uint32_t> light_indices;
  std::vector<GroundPlan> grounds;
  std::vector<glm::mat4x3> instances;  ///< From a mesh's own frame to offsets from the eye.
  std::vector<NodeId> instance_nodes;
  std::vector<PatchBlock> blocks;
  std::vector<Batch> batches;  ///< In drawing order.
  size_t near_batches = 0;     ///< So many of them come first and are close to the eye.
  std::vector<SunDisc> suns;
  const Horizon* horizon = nullptr;  ///< Of the ground below the eye, if any.
  mat4 horizon_from_world{1};
};

}  // namespace lightwalk
