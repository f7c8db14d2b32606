// Bakes what varies slowly into a map of the terrain, and what varies quickly into a small tile.
#include "engine/render/ground_pictures.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/parallel.hpp"
#include "engine/scene/noise.hpp"
#include "engine/scene/paths.hpp"

namespace lightwalk {
namespace {

constexpr int tile_side = 512;
constexpr int largest_map = 1024;
constexpr float finest_texel = 0.25f;
constexpr float path_reach = 2;

/// A square of numbers that repeats without a seam.
class Tile {
 public:
  float operator()(int x, int y) const {
    return values_[size_t(y & (tile_side - 1)) * tile_side + (x & (tile_side - 1))];
  }

  /// Adds `shape(n)`, where n is smooth noise from −1 to 1 with `bumps` values along a side.
  template <class Shape>
  Tile& add(int bumps, Shape shape) {
    std::vector<float> knots(size_t(bumps) * bumps), line(bumps + 1);
    for (float& knot : knots) knot = float(scramble(++draws_) >> 8) / float(1 << 23) - 1;
    std::array<std::pair<int, float>, tile_side> spans;
    for (int i = 0; i < tile_side; ++i) {
      const float place = (float(i) + 0.5f) * float(bumps) / tile_side;
      spans[i] = {int(place), glm::smoothstep(0.0f, 1.0f, glm::fract(place))};
    }
    // Each layer is sheared its own way, so that their lattices never line up.
    const int shear = int(draws_ % 3) - 1;
    for (int y = 0; y < tile_side; ++y) {
      const float* above = &knots[size_t(spans[y].first) * bumps];
      const float* below = &knots[size_t((spans[y].first + 1) % bumps) * bumps];
      for (int i = 0; i <= bumps; ++i) {
        line[i] = glm::mix(above[i % bumps], below[i % bumps], spans[y].second);
      }
      for (int x = 0; x < tile_side; ++x) {
        const auto [knot, share] = spans[(x + shear * y) & (tile_side - 1)];
        values_[size_t(y) * tile_side + x] += shape(glm::mix(line[knot], line[knot + 1], share));
      }
    }
    return *this;
  }

  Tile& smooth(int bumps, float weight) {
    return add(bumps, [=](float n) { return weight * n; });
  }

  /// Spots with crisp edges.
  Tile& spotted(int bumps, float weight) {
    return add(bumps, [=](float n) { return weight * std::clamp(5 * (n - 0.35f), 0.0f, 1.0f); });
  }

  /// Thin dark lines.
  Tile& cracked(int bumps, float weight) {
    return add(bumps, [=](float n) { return weight * std::min(6 * std::abs(n), 1.0f); });
  }

  /// Makes the mean 0.
  Tile& centered() {
    const auto mean =
        float(std::reduce(values_.begin(), values_.end(), 0.0) / double(values_.size()));
    for (float& value : values_) value -= mean;
    return *this;
  }

 private:
  std::vector<float> values_ = std::vector<float>(size_t{tile_side} * tile_side);
  uint32_t draws_ = 0;
};

/// An image whose pixel (x, y) is `color(x, y)`.
template <class Color>
Image image_of(ivec2 size, Color color) {
  Image image{size.x, size.y, std::vector<uint8_t>(size_t{4} * size.x * size.y)};
  constexpr size_t rows_per_block = 32;
  for_each_block(size.y, rows_per_block, [&](size_t first_row, size_t end_row) {
    uint8_t* byte = &image.rgba[4 * first_row * size.x];
    for (auto y = int(first_row); y < int(end_row); ++y) {
      for (int x = 0; x < size.x; ++x) {
        const vec4 levels = clamp(color(x, y), 0.0f, 1.0f) * 255.0f + 0.5f;
        for (int i = 0; i < 4; ++i) *byte++ = uint8_t(levels[i]);
      }
    }
  });
  return image;
}

/// The normal, and the height as w, at a place that is given in cells.
vec4 ground_at(const Heightfield& surface, vec2 place) {
  const ivec2 cell = min(ivec2(place), ivec2(surface.columns(), surface.rows()) - 2);
  const auto sample = [&](int x, int y) {
    return vec4(surface.normal(cell.x + x, cell.y + y), surface.height(cell.x + x, cell.y + y));
  };
  const vec2 share = place - vec2(cell);
  return mix(mix(sample(0, 0), sample(1, 0), share.x), mix(sample(0, 1), sample(1, 1), share.x),
             share.y);
}

/// For each texel, the share of the sky that scattered things leave open.
std::vector<float> openness_of(std::span<const Scatter* const> scatters, ivec2 size, vec2 texel) {
  std::vector<float> open(size_t(size.x) * size.y, 1);
  const auto darken = [&](vec2 middle, float radius, float strength) {
    const ivec2 first = max(ivec2((middle - radius) / texel), 0);
    const ivec2 last = min(ivec2((middle + radius) / texel) + 1, size - 1);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const float nearness = 1 - distance(vec2(x, y) * texel, middle) / radius;
        open[size_t(y) * size.x + x] *= 1 - strength * glm::smoothstep(0.0f, 0.8f, nearness);
      }
    }
  };
  for (const Scatter* scatter : scatters) {
    const vec3 extent = scatter->model.data->bounds.size() * scatter->model.scale();
    const float radius = 0.9f * std::max(extent.x, extent.z);
    if (radius < std::max(texel.x, texel.y)) continue;
    for (const Planting::Cell& cell : scatter->planting->cells) {
      for (const Instance& it : cell.instances) {
        darken({it.position.x, it.position.z}, radius * it.scale,
               0.75f * std::min(extent.y / radius, 1.0f));
      }
    }
  }
  return open;
}

}  // namespace

Image ground_map(const Terrain& terrain, const GroundCover& cover,
                 std::span<const Scatter* const> scatters) {
  const Heightfield& surface = *terrain.surface;
  const vec2 extent = vec2(surface.columns() - 1, surface.rows() - 1) * surface.cell();
  const ivec2 size(clamp(extent / finest_texel + 1.0f, 2.0f, float(largest_map)));
  const vec2 texel = extent / vec2(size - 1);
  const std::vector<float> open = openness_of(scatters, size, texel);
  const PathMap paths(terrain);
  Tile noise;
  noise.smooth(13, 0.5f).smooth(37, 0.45f).smooth(90, 0.35f).smooth(230, 0.25f);

  return image_of(size, [&](int x, int y) {
    const vec2 place = vec2(x, y) * texel;
    const vec4 ground = ground_at(surface, place / surface.cell());
    const vec3 patch =
        cover.patches * vec3(noise(x, y), noise(y + 170, x + 90), noise(300 - x, y + 260));
    // Edges between tints wander by a like distance over the ground, however steep it is.
    const float steepness = length(vec2(ground.x, ground.z));
    const float height = ground.w + patch.x * (0.2f + 30 * steepness * steepness);
    const vec3 normal = normalize(vec3(steepness * (1 + 0.5f * patch.y), ground.y, 0));
    const vec3 color = tint_at(terrain.tints, height, normal) *
                       (1.0f + patch.z * vec3(0.3f, 0.17f, 0.04f) + patch.y * 0.12f) *
                       glm::mix(1.0f, open[size_t(y) * size.x + x], cover.occlusion);
    return vec4(color, 0.5f - paths.distance_to(place, path_reach) / (2 * path_reach));
  });
}

Image ground_grain(float contrast) {
  Tile grass, rock, gravel, fraying;
  grass.smooth(19, 0.07f).spotted(46, 0.09f).smooth(110, 0.1f).smooth(250, 0.13f).centered();
  rock.smooth(9, 0.12f)
      .cracked(7, 0.2f)
      .cracked(23, 0.1f)
      .smooth(70, 0.08f)
      .smooth(200, 0.07f)
      .centered();
  gravel.smooth(11, 0.05f).spotted(62, 0.06f).spotted(131, -0.08f).smooth(256, 0.07f).centered();
  fraying.smooth(10, 0.22f).smooth(35, 0.16f).smooth(140, 0.14f).centered();
  return image_of(ivec2(tile_side), [&](int x, int y) {
    return 0.5f + vec4(contrast * vec3(grass(x, y), rock(x, y), gravel(x, y)), fraying(y, x));
  });
}

}  // namespace lightwalk
