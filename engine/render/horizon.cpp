// Fills the horizon from blocks that are surely under the drawn ground, and tests boxes against it.
#include "engine/render/horizon.hpp"

#include <algorithm>
#include <bit>

namespace lightwalk {
namespace {

constexpr int bearings = 1024;

/// Goes once from 0 to `bearings` around the compass. Not in proportion to the angle, but cheap.
float bearing_of(float x, float z) {
  const float share = x / (std::abs(x) + std::abs(z));
  return (z >= 0 ? 1 - share : 3 + share) * (bearings / 4.0f);
}

/// The first and last bearing of a quadrilateral that is not around the eye. Neither is negative.
vec2 bearings_around(const std::array<vec2, 4>& corners) {
  const float first = bearing_of(corners[0].x, corners[0].y) + bearings;
  vec2 span(first);
  for (const vec2 corner : std::span(corners).subspan(1)) {
    float bearing = bearing_of(corner.x, corner.y) + bearings;
    if (bearing > first + bearings / 2.0f) bearing -= bearings;
    if (bearing < first - bearings / 2.0f) bearing += bearings;
    span = {std::min(span.x, bearing), std::max(span.y, bearing)};
  }
  return span;
}

int wrapped(int bearing) {
  return bearing & (bearings - 1);
}

}  // namespace

void Horizon::reset(const Heightfield& surface, vec3 eye) {
  eye_ = eye;
  cell_ = surface.cell();
  rings_ = ring_at(length(vec2(surface.bounds().max.x, surface.bounds().max.z))) + 2;
  slopes_.assign(size_t(rings_) * bearings, std::numeric_limits<float>::lowest());
  steepest_.assign(bearings, std::numeric_limits<float>::lowest());
}

// A float's exponent and first three binary digits make eight rings for each doubling.
int Horizon::ring_at(float distance) const {
  return (std::bit_cast<int>(std::max(distance / cell_, 1.0f)) - std::bit_cast<int>(1.0f)) >> 20;
}

std::optional<Horizon::Sector> Horizon::sector_of(const Bounds& box) const {
  const vec2 from(box.min.x - eye_.x, box.min.z - eye_.z);
  const vec2 to(box.max.x - eye_.x, box.max.z - eye_.z);
  const float near = length(clamp(vec2(0), from, to));
  if (!(near > cell_ / 4)) return std::nullopt;

  const vec2 span = bearings_around({from, vec2(from.x, to.y), vec2(to.x, from.y), to});
  return Sector{span.x, span.y, near, length(max(-from, to))};
}

void Horizon::add_solid_below(const Bounds& box) {
  const std::optional<Sector> sector = sector_of(box);
  if (!sector) return;
  const float rise = box.min.y - eye_.y;
  const float slope = rise / (rise > 0 ? sector->far : sector->near);
  float* ring = &slopes_[size_t(std::min(ring_at(sector->far) + 1, rings_ - 1)) * bearings];
  // Only the bearings that the box covers from side to side.
  for (int bearing = int(sector->first_bearing) + 1; bearing < int(sector->last_bearing);
       ++bearing) {
    ring[wrapped(bearing)] = std::max(ring[wrapped(bearing)], slope);
    steepest_[wrapped(bearing)] = std::max(steepest_[wrapped(bearing)], slope);
  }
}

void Horizon::add(const TerrainTree& tree, PatchId patch) {
  const Bounds whole = tree.bounds(patch);
  add_solid_below(whole);
  const float width = whole.size().x + whole.size().z;
  const bool blocks_are_too_thin = distance_squared(whole, eye_) > 300 * width * width;
  if (blocks_are_too_thin) return;

  constexpr int step = PatchBlock::fewest_cells;
  for (int row = 0; row < patch_cells; row += step) {
    for (int column = 0; column < patch_cells; column += step) {
      add_solid_below(tree.bounds({patch, {column, row}, step}));
    }
  }
}

void Horizon::complete() {
  for (size_t i = bearings; i < slopes_.size(); ++i) {
    slopes_[i] = std::max(slopes_[i], slopes_[i - bearings]);
  }
}

bool Horizon::is_below(const float* slopes, const Sector& sector, float top) const {
  const float rise = top - eye_.y;
  const float slope = rise / (rise > 0 ? sector.near : sector.far);
  for (int bearing = int(sector.first_bearing); bearing <= int(sector.last_bearing); ++bearing) {
    if (!(slopes[wrapped(bearing)] > slope)) return false;
  }
  return true;
}

bool Horizon::hides_next(const Bounds& box) const {
  const std::optional<Sector> sector = sector_of(box);
  return sector && is_below(steepest_.data(), *sector, box.max.y);
}

bool Horizon::hides_sky(const std::array<vec3, 4>& directions) const {
  std::array<vec2, 4> footprint{};
  Bounds box;
  for (size_t i = 0; i < 4; ++i) {
    footprint[i] = {directions[i].x, directions[i].z};
    box.include(directions[i]);
  }
  const float near = length(clamp(vec2(0), vec2(box.min.x, box.min.z), vec2(box.max.x, box.max.z)));
  if (!(near > 0)) return false;
  const vec3 far = max(-box.min, box.max);
  const vec2 span = bearings_around(footprint);
  return is_below(steepest_.data(), {span.x, span.y, near, length(vec2(far.x, far.z))},
                  eye_.y + box.max.y);
}

bool Horizon::hides(const Bounds& box) const {
  const std::optional<Sector> sector = sector_of(box);
  if (!sector) return false;
  const size_t ring = std::min(ring_at(sector->near), rings_ - 1);
  return is_below(&slopes_[ring * bearings], *sector, box.max.y);
}

}  // namespace lightwalk
