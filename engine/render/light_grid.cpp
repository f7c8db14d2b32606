// Marks where each light's range begins and ends, and carries the marks along the slabs.
#include "engine/render/light_grid.hpp"

namespace lightwalk {

void LightGrid::reset(std::span<const PlacedLight> lights) {
  Bounds places;
  for (const PlacedLight& light : lights) {
    if (light.source.inverse_range > 0) places.include(light.source.position);
  }
  if (places.empty()) places = {vec3(0), vec3(0)};
  origin_ = places.min;
  slabs_per_metre_ = float(slabs) / max(places.size(), 1e-3f);

  words_.assign((lights.size() + 63) / 64, {});
  for (size_t i = 0; i < lights.size(); ++i) {
    const LightSource& light = lights[i].source;
    const bool has_range = !light.is_directional && light.inverse_range > 0;
    const float range = has_range ? 1 / light.inverse_range : std::numeric_limits<float>::max();
    const glm::ivec3 first = slabs_at(light.position - range);
    const glm::ivec3 last = slabs_at(light.position + range);
    for (int axis = 0; axis < 3; ++axis) {
      words_[i / 64][axis].begun[first[axis]] |= uint64_t{1} << i % 64;
      words_[i / 64][axis].unended[last[axis]] |= uint64_t{1} << i % 64;
    }
  }
  for (std::array<Axis, 3>& word : words_) {
    for (auto& [begun, unended] : word) {
      for (int slab = 1; slab < slabs; ++slab) begun[slab] |= begun[slab - 1];
      for (int slab = slabs - 1; slab > 0; --slab) unended[slab - 1] |= unended[slab];
    }
  }
}

}  // namespace lightwalk
