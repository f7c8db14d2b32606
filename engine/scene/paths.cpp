// Gives each path a profile of heights, and pulls the ground beside it towards that.
#include "engine/scene/paths.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

constexpr int passes_over_land = 400;    // Smooths over about 7 m.
constexpr int passes_over_corners = 64;  // Rounds a change of gradient over about 3 m.

vec2 level(vec3 point) {
  return {point.x, point.z};
}

vec2 middle_of(const Landscape& landscape, float cell) {
  return vec2(float(landscape.size - 1) / 2 * cell);
}

/// Where the point of a step that is nearest to `place` lies, from 0 to 1.
float nearest_share(vec2 from, vec2 to, vec2 place) {
  const vec2 step = to - from;
  return step == vec2(0) ? 0 : std::clamp(dot(place - from, step) / dot(step, step), 0.0f, 1.0f);
}

/// The ground under each point of a line. Beyond the terrain it is that at the nearest edge.
std::vector<double> ground_under(const Curve& line, const Heightfield& ground) {
  std::vector<double> heights;
  for (const vec3 point : line.points()) {
    const vec3 inside = clamp(point, ground.bounds().min, ground.bounds().max * 0.999999f);
    heights.push_back(ground.height_at(inside.x, inside.z).value_or(0));
  }
  return heights;
}

/// Replaces the ground's heights by even gradients from each given height to the next.
void join_given_heights(const GroundPath& path, const Curve& line, std::vector<double>& heights) {
  const std::vector<size_t>& knots = line.knots();
  std::vector<size_t> fixed{0};
  for (size_t i = 0; i < path.heights.size(); ++i) {
    const std::optional<float>& given = path.heights[i];
    if (!given) continue;
    fixed.push_back(i + 1 == path.heights.size() ? knots.back() : knots[i]);
    heights[fixed.back()] = *given;
  }
  if (path.closed) heights.back() = heights.front();
  fixed.push_back(heights.size() - 1);
  for (size_t k = 1; k < fixed.size(); ++k) {
    const size_t from = fixed[k - 1], to = fixed[k];
    const double run = std::max(line.distance_of(to) - line.distance_of(from), 1e-9);
    for (size_t i = from + 1; i < to; ++i) {
      const double share = (line.distance_of(i) - line.distance_of(from)) / run;
      heights[i] = heights[from] + (heights[to] - heights[from]) * share;
    }
  }
}

/// The points of a line that lie in a clearing or on an earlier path, which it must meet level.
std::vector<bool> junctions_of(const Curve& line, size_t index, const Landscape& landscape,
                               float cell) {
  const PathMap earlier(std::span(landscape.paths).first(index), landscape, cell);
  std::vector<bool> junctions;
  for (const vec3 point : line.points()) {
    const vec2 place = level(point) - middle_of(landscape, cell);
    junctions.push_back(earlier.distance_to(level(point), 1) < 0 ||
                        std::ranges::any_of(landscape.clearings, [&](const Clearing& it) {
                          return distance(place, it.center) <= it.radius;
                        }));
  }
  return junctions;
}

/// What the steps of a path ask of one sample. The nearest count by far the most, and yet the bank
/// between two legs of a hairpin has no cliff.
struct Pull {
  double weights = 0;
  double weighted_heights = 0;
  float share = 0;
};

void grade(const GroundPath& path, const Curve& line, const std::vector<double>& heights,
           float cell, HeightGrid& grid) {
  std::vector<Pull> pulls(grid.heights.size());
  const float reach = path.width / 2 + path.blend;
  const vec2 end(grid.columns, grid.rows);
  for (size_t i = 1; i < heights.size(); ++i) {
    const vec2 from = level(line.points()[i - 1]), to = level(line.points()[i]);
    const ivec2 first = clamp((min(from, to) - reach) / cell, vec2(0), end);
    const ivec2 last = clamp((max(from, to) + reach) / cell + 1.0f, vec2(0), end);
    for (int row = first.y; row < last.y; ++row) {
      for (int column = first.x; column < last.x; ++column) {
        const vec2 place = vec2(column, row) * cell;
        const float along = nearest_share(from, to, place);
        const float away = distance(place, from + (to - from) * along);
        const float share = glm::smoothstep(0.0f, 1.0f, (reach - away) / path.blend);
        const double nearness = share / (double(away) * away + 0.25);
        const double weight = nearness * nearness * nearness * distance(from, to);
        Pull& pull = pulls[size_t(row) * grid.columns + column];
        pull.weights += weight;
        pull.weighted_heights += weight * (heights[i - 1] + (heights[i] - heights[i - 1]) * along);
        pull.share = std::max(pull.share, share);
      }
    }
  }
  for (size_t i = 0; i < pulls.size(); ++i) {
    if (pulls[i].weights == 0) continue;
    const auto wished = float(pulls[i].weighted_heights / pulls[i].weights);
    grid.heights[i] += (wished - grid.heights[i]) * pulls[i].share;
  }
}

}  // namespace

Curve line_of(const GroundPath& path, const Landscape& landscape, float cell) {
  std::vector<vec3> knots;
  for (const vec2 point : path.points) {
    const vec2 place = point + middle_of(landscape, cell);
    knots.emplace_back(place.x, 0, place.y);
  }
  return Curve::through(knots, path.closed);
}

void grade_paths(const Landscape& landscape, float cell, HeightGrid& grid) {
  for (size_t index = 0; index < landscape.paths.size(); ++index) {
    const GroundPath& path = landscape.paths[index];
    const Curve line = line_of(path, landscape, cell);
    std::vector<double> heights = ground_under(line, Heightfield(grid, cell));
    if (path.heights.empty()) {
      line.smooth(heights, passes_over_land, junctions_of(line, index, landscape, cell));
    } else {
      join_given_heights(path, line, heights);
      line.smooth(heights, passes_over_corners);
    }
    grade(path, line, heights, cell, grid);
  }
}

PathMap::PathMap(const Terrain& terrain) {
  if (!terrain.generate) return;
  *this = PathMap(terrain.generate->paths, *terrain.generate, terrain.cell.value_or(1));
}

PathMap::PathMap(std::span<const GroundPath> paths, const Landscape& landscape, float cell) {
  std::vector<Bounds> boxes;
  for (const GroundPath& path : paths) {
    const Curve line = line_of(path, landscape, cell);
    const vec3 reach(path.width / 2);
    for (size_t i = 1; i < line.points().size(); ++i) {
      const vec3 from = line.points()[i - 1], to = line.points()[i];
      steps_.push_back({level(from), level(to), path.width / 2});
      boxes.push_back({min(from, to) - reach, max(from, to) + reach});
    }
  }
  if (!boxes.empty()) tree_ = Bvh(boxes);
}

float PathMap::distance_to(vec2 place, float limit) const {
  float least = limit;
  const auto may_be_nearer = [&](const Bounds& box) {
    return distance_squared(box, {place.x, 0, place.y}) <= std::max(least, 0.0f) * least;
  };
  tree_.search(may_be_nearer, [&](uint32_t index) {
    const Step& step = steps_[index];
    const vec2 nearest = mix(step.from, step.to, nearest_share(step.from, step.to, place));
    least = std::min(least, distance(place, nearest) - step.half_width);
  });
  return least;
}

}  // namespace lightwalk
