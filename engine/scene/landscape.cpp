// Shapes noise into hills, mountains and clearings.
#include "engine/scene/landscape.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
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

/// Finds the heights of places that follow each other closely.
class Surveyor {
 public:
  explicit Surveyor(const Landscape& landscape) : landscape_(landscape) {}

  /// Fills the row of samples that starts `first` cells from the middle, and runs east.
  void survey_row(dvec2 first, float cell, std::span<float> heights) {
    near_.clear();
    for (const Clearing& clearing : landscape_.clearings) {
      const double reach = double(clearing.radius) + clearing.blend;
      if (std::abs(first.y * cell - clearing.center.y) < 1.01 * reach) near_.push_back(&clearing);
    }
    for (size_t i = 0; i < heights.size(); ++i) {
      heights[i] = float(height_at(dvec2(first.x + double(i), first.y) * double(cell)));
    }
  }

 private:
  NoiseWalker walker(Pattern pattern, int layers) const {
    return NoiseWalker(fractal_for(landscape_, pattern, layers));
  }

  /// Ridged noise at a point that is first pushed aside, so that the crests wander.
  struct Ridges {
    NoiseWalker crests, bend_x, bend_z;

    double at(dvec2 point) {
      return crests.ridged(point + 0.3 * dvec2(bend_x.rolling(point), bend_z.rolling(point)));
    }
  };

  Ridges ridges_of(Pattern pattern) const {
    return {walker(pattern, 6), walker(Pattern::bend_x, 2), walker(Pattern::bend_z, 2)};
  }

  double hills_at(dvec2 place) {
    const dvec2 point = place / double(landscape_.spacing);
    const double ridged = landscape_.ridges > 0 ? ridges_.at(point) : 0;
    return landscape_.height * blend(hills_.rolling(point), ridged, landscape_.ridges);
  }

  double mountains_at(const Mountains& mountains, dvec2 place) {
    const double outwards = (length_of(place) - mountains.radius) / mountains.width;
    if (outwards <= 0) return 0;
    // A share of the height is a plain wall, which closes the ring even between the peaks.
    constexpr double wall = 0.15;
    const dvec2 point = place / double(mountains.spacing);
    const double crests = crests_.at(point);
    // A second pattern lifts the crests into summits and lowers them into passes.
    const double lift = smooth_step(summits_.rolling(point));
    const double peaks = crests * blend(crests, 1, 0.3) * blend(lift, 1, 0.3);
    return mountains.height * smooth_step(outwards) * blend(peaks, 1, wall);
  }

  /// 1 within a clearing, and 0 from `blend` beyond it. The bank is narrower in some places than in
  /// others, so that its outline is not a circle.
  double share_cleared(const Clearing& clearing, dvec2 place) {
    const double outwards =
        (length_of(place - dvec2(clearing.center)) - clearing.radius) / clearing.blend;
    if (outwards >= 1) return 0;
    const double narrowing = outline_.rolling(place / (double(clearing.radius) + clearing.blend));
    return 1 - smooth_step(outwards * (1 + 2 * narrowing * narrowing));
  }

  double height_at(dvec2 place) {
    double height = hills_at(place);
    if (landscape_.mountains) height += mountains_at(*landscape_.mountains, place);
    for (const Clearing* clearing : near_) {
      height = blend(height, clearing->height, share_cleared(*clearing, place));
    }
    return height;
  }

  const Landscape& landscape_;
  NoiseWalker hills_ = walker(Pattern::hills, 6);
  Ridges ridges_ = ridges_of(Pattern::ridges);
  Ridges crests_ = ridges_of(Pattern::crests);
  NoiseWalker summits_ = walker(Pattern::summits, 2);
  NoiseWalker outline_ = walker(Pattern::outline, 2);
  std::vector<const Clearing*> near_;  ///< Those that the row may cross.
};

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
  constexpr size_t rows_per_block = 16;
  const size_t size = landscape.size;
  HeightGrid grid{landscape.size, landscape.size, std::vector<float>(size * size)};
  const double middle = (landscape.size - 1) / 2.0;
  Progress progress("Generating the terrain", size);
  for_each_block(size, rows_per_block, [&](size_t begin, size_t end) {
    Surveyor surveyor(landscape);
    for (size_t row = begin; row < end; ++row) {
      surveyor.survey_row({-middle, double(row) - middle}, cell, {&grid.heights[row * size], size});
    }
    progress.add(end - begin);
  });
  grade_paths(landscape, cell, grid);
  return grid;
}

}  // namespace lightwalk
