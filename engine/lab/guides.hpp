// Makes the lines that a world's `guides` ask for.
#pragma once

#include <memory>
#include <span>

#include "engine/render/lines.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// How much the guides show, nearest to the camera first.
namespace guide_limits {
constexpr size_t normals = 12'000;
constexpr size_t lights = 100;
constexpr size_t solids = 250;
constexpr size_t tree_boxes = 1'500;
}  // namespace guide_limits

/// A volume's colour grows brighter as well as warmer with its contact.
namespace guide_colors {
constexpr vec3 normal{0.45f, 1, 0.8f};
constexpr vec3 untouched{0.28f, 0.44f, 1};
constexpr vec3 on_ground{0.2f, 0.78f, 0.62f};
constexpr vec3 hit{1, 0.88f, 0.2f};
}  // namespace guide_colors

/// A cache: the lines depend on the world alone. It costs nothing while no guide is on.
class GuideLines {
 public:
  GuideLines();
  ~GuideLines();

  /// Valid until the next call.
  std::span<const Line> of(const World& world);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lightwalk
