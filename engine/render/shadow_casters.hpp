// The things that throw shadows, what has changed among them, and how they are drawn into a map.
#pragma once

#include <functional>
#include <map>

#include "engine/render/drawables.hpp"
#include "engine/render/settings.hpp"
#include "engine/render/shader_library.hpp"
#include "engine/scene/look.hpp"

namespace lightwalk {

/// How a light sees the world.
struct LightView {
  vec3 origin{0};
  mat4 map_from_offset{0};  ///< From an offset to `origin`, to a map's x, y and depth in 0–1.
  float texel = 0;          ///< A texel's longer side in metres; for a spot, at a distance of 1.
  float radius = 1e18f;     ///< What is further than this from the vertical at `origin` is cut off.
};

/// A thing without a part that moves it counts as still until it first changes.
/// That decides what is cached, and no pixel.
enum class Motion { still, moving, any };

class ShadowCasters {
 public:
  /// What differs from the last call.
  struct Changes {
    bool everything = false;
    std::vector<Bounds> no_longer_still;  ///< Where things stood that have begun to move.
    std::vector<Bounds> moved;            ///< Where moving things were, and where they are.
  };

  ShadowCasters(ShaderLibrary& shaders, TextureFilter filter)
      : shaders_(shaders), filter_(filter) {}

  const Changes& update(const World& world, const Drawables& drawables, const Shadows& area);

  /// Draws into the bound map those things whose boxes are `wanted`.
  void draw(const World& world, const Drawables& drawables, const LightView& view, Motion motion,
            const std::function<bool(const Bounds&)>& wanted);

 private:
  /// All that a node's shadow depends on.
  struct Caster {
    std::shared_ptr<const Shape> shape;
    std::shared_ptr<const void> scenery;  ///< A ground's heights, or a scatter's places.
    const Texture* texture = nullptr;
    mat4 matrix{0};

    bool operator==(const Caster&) const = default;
  };
  struct Slot {
    Caster caster;
    Bounds box;
    bool is_moving = false;
  };
  /// A square of ground, in the world.
  struct Hillside {
    Bounds box;
    DrawMesh mesh;
  };

  void note(const World& world, const Drawables& drawables, NodeId id);
  void cut_hillsides(const Heightfield& surface, const mat4& matrix);
  void list(const World& world, const Drawables& drawables, NodeId id, const Shape& shape,
            const mat4& matrix, const LightView& view);
  void draw_listed(const LightView& view);
  void use_program(const LightView& view, bool cutout);

  ShaderLibrary& shaders_;
  TextureFilter filter_;
  Shadows area_;
  std::vector<Slot> slots_;
  Changes changes_;
  std::vector<Hillside> hillsides_;
  std::map<std::pair<DrawMesh*, Texture*>, std::vector<glm::mat4x3>> listed_;
};

}  // namespace lightwalk
