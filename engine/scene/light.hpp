// The light part.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/ids.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

enum class LightType { point, directional, spot };
std::vector<std::string_view> choice_names(LightType);

/// Light weakens by 1 / (constant + linear·d + quadratic·d²) at distance d.
struct Attenuation {
  float constant = 1;
  float linear = 0;
  float quadratic = 0;

  void check() const;
  static const Type& fields();
};

/// The number keys that switch lights run from 1 to this.
constexpr int light_key_count = 6;

/// A light at the node's origin that shines along its −Z. Distances are world metres, whatever
/// the node's scale.
struct Light {
  LightType type = LightType::point;
  bool enabled = true;
  vec3 color{1};
  float intensity = 1;
  std::optional<vec3> specular;  ///< Without one, `color`.
  vec3 ambient{0};
  Attenuation attenuation;
  std::optional<float> range;
  float cone = 35;
  float exponent = 0;
  std::optional<vec3> from;  ///< In the parent's frame.
  NodeId aim;                ///< Wins over `from` and the rotation, while that node exists.
  NodeId affects;
  std::optional<int> key;
  bool switchable = true;
  bool marker = false;
  float marker_radius = 0.15f;
  float glow = 0;
  float flame = 0;

  void check() const;
  static const Type& fields();
};

}  // namespace lightwalk
