// Uploads the pictures of ground cover, and says where they lie on the terrain.
#include "engine/render/cover_textures.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"
#include "engine/render/ground_pictures.hpp"

namespace lightwalk {
namespace {

constexpr int map_unit = 5;

/// Grass gives way to rock over twice this many degrees of slope.
constexpr float rock_blend = 5;

}  // namespace

void CoverTextures::update(const Tree& tree, const GroundPlan& seen, TextureFilter filter) {
  scatters_.clear();
  for (NodeId id = tree.first_child(seen.node); id; id = tree.next_sibling(id)) {
    const auto* scatter = tree.find<Scatter>(id);
    if (scatter && scatter->planting) scatters_.push_back(scatter);
  }
  const bool is_same_growth = std::ranges::equal(scatters_, plantings_, {}, &Scatter::planting);
  const Terrain& terrain = *seen.terrain;
  const bool is_same_ground = (surface_ == terrain.surface || terrain.is_under_brush) &&
                              same_value(type_of<std::vector<Tint>>(), &tints_, &terrain.tints);
  if (grain_ && cover_ == *seen.cover && is_same_growth && is_same_ground) return;
  surface_ = terrain.surface;
  tints_ = terrain.tints;
  cover_ = *seen.cover;
  plantings_.clear();
  for (const Scatter* scatter : scatters_) plantings_.push_back(scatter->planting);
  grain_.emplace(ground_grain(cover_.grain), filter);

  // It has no mipmaps, because they would wash out distant paths.
  const Image map = ground_map(*seen.terrain, cover_, scatters_);
  map_size_ = {map.width, map.height};
  glBindTexture(GL_TEXTURE_2D, map_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, map.width, map.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               map.rgba.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void CoverTextures::apply(Program& program, const GroundPlan& seen) const {
  glActiveTexture(GL_TEXTURE0 + map_unit);
  glBindTexture(GL_TEXTURE_2D, map_);
  glActiveTexture(GL_TEXTURE0);
  grain_->bind();
  const vec3 extent = seen.terrain->surface->bounds().size();
  program.set("ground_map", map_unit);
  program.set("map_origin", 0.5f / map_size_);
  program.set("map_per_metre", (1.0f - 1.0f / map_size_) / vec2(extent.x, extent.z));
  program.set("rock_slopes", cover_.rock_slope + vec2(-rock_blend, rock_blend));
  program.set("grain_fade", grain_fade);
  program.set("path_color", cover_.path_color);
}

}  // namespace lightwalk
