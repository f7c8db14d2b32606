// Shapes noise into hills, mountains and clearings.
#include "engine/scene/landscape.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/scene/noise.hpp"
#include "engine/scene/paths.hpp"

namespace lightwalk {
namespace {

using glm::dvec2;

constexpr Rule as_length{.range = not_negative, .unit = "m"};
constexpr Rule as_width{.range = {.min = 0.1}, .unit = "m"};

/// The independent patterns that one seed gives.
enum class Pattern : uint32_t { hills, ridges, crests, summits, bend_x, bend_z, outline };

Fractal fractal_for(const Landscape& landscape, Pattern pattern, int layers) {
  return {scramble(scramble(uint32_t(landscape.seed)) + uint32_t(pattern)), layers,
          landscape.roughness};
}

/// 0 up to t = 0 and 1 from t = 1, with a smooth rise between.
double smooth_step(double t) {
  t = std::clamp(t, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

double length_of(dvec2 v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}

double blend(double from, double to, double share) {
  return from * (1 - share) + to * share;
}

/// Ridged noise at a point that is first pushed aside, so that the crests wander.
double ridges_at(const Landscape& landscape, Pattern pattern, dvec2 point) {
  const dvec2 bend{rolling_noise(fractal_for(landscape, Pattern::bend_x, 2), point),
                   rolling_noise(fractal_for(landscape, Pattern::bend_z, 2), point)};
  return ridged_noise(fractal_for(landscape, pattern, 6), point + 0.3 * bend);
}

double hills_at(const Landscape& landscape, dvec2 place) {
  const dvec2 point = place / double(landscape.spacing);
  const double rolling = rolling_noise(fractal_for(landscape, Pattern::hills, 6), point);
  const double ridged = landscape.ridges > 0 ? ridges_at(landscape, Pattern::ridges, point) : 0;
  return landscape.height * blend(rolling, ridged, landscape.ridges);
}

double mountains_at(const Landscape& landscape, const Mountains& mountains, dvec2 place) {
  const double outwards = (length_of(place) - mountains.radius) / mountains.width;
  if (outwards <= 0) return 0;
  // A share of the height is a plain wall, which closes the ring even between the peaks.
  constexpr double wall = 0.15;
  const dvec2 point = place / double(mountains.spacing);
  const double crests = ridges_at(landscape, Pattern::crests, point);
  // A second pattern lifts the crests into summits and lowers them into passes.
  const double lift =
      smooth_step(rolling_noise(fractal_for(landscape, Pattern::summits, 2), point));
  const double peaks = crests * blend(crests, 1, 0.3) * blend(lift, 1, 0.3);
  return mountains.height * smooth_step(outwards) * blend(peaks, 1, wall);
}

/// 1 within a clearing, and 0 from `blend` beyond it. The bank is narrower in some places than in
/// others, so that its outline is not a circle.
double share_cleared(const Landscape& landscape, const Clearing& clearing, dvec2 place) {
  const double outwards =
      (length_of(place - dvec2(clearing.center)) - clearing.radius) / clearing.blend;
  if (outwards >= 1) return 0;
  const double narrowing = rolling_noise(fractal_for(landscape, Pattern::outline, 2),
                                         place / (double(clearing.radius) + clearing.blend));
  return 1 - smooth_step(outwards * (1 + 2 * narrowing * narrowing));
}

double height_at(const Landscape& landscape, dvec2 place) {
  double height = hills_at(landscape, place);
  if (landscape.mountains) height += mountains_at(landscape, *landscape.mountains, place);
  for (const Clearing& clearing : landscape.clearings) {
    height = blend(height, clearing.height, share_cleared(landscape, clearing, place));
  }
  return height;
}

}  // namespace

const Type& Mountains::fields() {
  static const Type type = record<Mountains>(
      field<&Mountains::radius>("radius", "Radius of the valley floor inside them", as_length),
      field<&Mountains::width>("width", "Distance over which they reach full height", as_width),
      field<&Mountains::height>("height", "The most that they add to the hills", as_length),
      field<&Mountains::spacing>("spacing", "Rough distance between crests", as_width));
  return type;
}

const Type& Clearing::fields() {
  static const Type type = record<Clearing>(
      field<&Clearing::center>("center", "x and z from the middle of the terrain", {.unit = "m"}),
      field<&Clearing::radius>("radius", "Radius of the level ground", as_length),
      field<&Clearing::height>("height", "Height of the level ground", {.unit = "m"}),
      field<&Clearing::blend>("blend", "Greatest width of the bank around it", as_width));
  return type;
}

void GroundPath::check() const {
  if (points.size() < 2) throw Error("a path leads nowhere; give it at least two 'points'");
  if (!heights.empty() && heights.size() != 2 && heights.size() != points.size()) {
    throw Error(
        fmt::format("a path has {} points and {} 'heights'; give one for each point, or "
                    "two for its ends",
                    points.size(), heights.size()));
  }
}

const Type& GroundPath::fields() {
  static const Type type = record<GroundPath>(
      field<&GroundPath::name>("name", "By which a route or rails can follow it"),
      field<&GroundPath::points>("points", "x and z from the middle of the terrain", {.unit = "m"}),
      field<&GroundPath::heights>(
          "heights", "At each point or at its ends, with even gradients through `auto`",
          {.unit = "m", .absent_word = "auto"}),
      field<&GroundPath::closed>("closed", "The last point leads back to the first"),
      field<&GroundPath::width>("width", "Width of the graded ground",
                                {.range = {0.1, 100}, .unit = "m"}),
      field<&GroundPath::blend>("blend", "Width of the bank on each side",
                                {.range = {0.1, 100}, .unit = "m"}));
  return type;
}

const Type& Landscape::fields() {
  static const Type type = record<Landscape>(
      field<&Landscape::seed>("seed", "Each gives another landscape"),
      field<&Landscape::size>("size", "Samples along each side", {.range = {2, 8193}}),
      field<&Landscape::height>("height", "The hills lie between 0 and this", as_length),
      field<&Landscape::spacing>("spacing", "Rough distance between hills", as_width),
      field<&Landscape::roughness>("roughness", "Low is smooth and high is rugged",
                                   {.range = {0, 1}}),
      field<&Landscape::ridges>("ridges", "From rounded hills to sharp crests", {.range = {0, 1}}),
      field<&Landscape::mountains>("mountains", "A ring of them, which makes the middle a valley"),
      field<&Landscape::clearings>("clearings", "Level circles, each laid over the last"),
      field<&Landscape::paths>("paths", "Graded ways, each laid over the last"));
  return type;
}

HeightGrid generate_heights(const Landscape& landscape, float cell) {
  HeightGrid grid{landscape.size, landscape.size, {}};
  grid.heights.reserve(size_t(landscape.size) * landscape.size);
  const double middle = (landscape.size - 1) / 2.0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const dvec2 place{(column - middle) * cell, (row - middle) * cell};
      grid.heights.push_back(float(height_at(landscape, place)));
    }
  }
  grade_paths(landscape, cell, grid);
  return grid;
}

}  // namespace lightwalk
