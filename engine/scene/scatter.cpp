// Offers one place in each square of a lattice, and keeps those that the rules allow.
#include "engine/scene/scatter.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/core/progress.hpp"
#include "engine/scene/noise.hpp"
#include "engine/scene/paths.hpp"

namespace lightwalk {
namespace {

constexpr double most_squares = 4e6;
constexpr size_t most_solid_triangles = 2'000'000;
constexpr float usual_cell = 12;  // m; small enough that few lamps reach one.

/// Numbers from 0 to 1 that depend only on a seed and a square, so that a change of rules moves no
/// copy that it keeps.
class Draws {
 public:
  Draws(int seed, ivec2 square)
      : state_(scramble(scramble(scramble(uint32_t(seed)) + square.x) + square.y)) {}

  float next() { return float(scramble(state_ += 0x9e3779b9) >> 8) / (1 << 24); }
  vec2 pair() { return {next(), next()}; }

 private:
  uint32_t state_;
};

template <class Round>
bool is_in_any(const std::vector<Round>& circles, vec2 place, float margin = 0) {
  return std::ranges::any_of(circles, [&](const Round& it) {
    return dot(place - it.center, place - it.center) < (it.radius + margin) * (it.radius + margin);
  });
}

/// The first and the last square that may hold anything.
std::pair<vec2, vec2> squares_of(const Scatter& scatter, vec2 reach) {
  vec2 low = reach, high = -reach;
  for (const Circle& circle : scatter.within) {
    low = min(low, circle.center - circle.radius);
    high = max(high, circle.center + circle.radius);
  }
  if (scatter.within.empty()) std::swap(low, high);
  return {floor(max(low, -reach) / scatter.spacing), floor(min(high, reach) / scatter.spacing)};
}

/// Decides what grows in each square. Places are measured from the middle of the terrain.
class Planter {
 public:
  Planter(const Scatter& scatter, const Terrain& terrain)
      : scatter_(scatter),
        terrain_(terrain),
        ground_(*terrain.surface),
        paths_(terrain),
        middle_(ground_.bounds().center().x, ground_.bounds().center().z) {
    if (scatter.slope) {
      cosines_ = vec2(cos_degrees(scatter.slope->y), cos_degrees(scatter.slope->x));
    }
  }

  vec2 middle() const { return middle_; }

  std::optional<Instance> in_square(ivec2 square) const {
    Draws draws(scatter_.seed, square);
    // Staying off the square's edges keeps neighbours a fifth of the spacing apart.
    const vec2 place = (vec2(square) + 0.1f + 0.8f * draws.pair()) * scatter_.spacing;
    const vec2 local = place + middle_;
    const std::optional<float> height = ground_.height_at(local.x, local.y);
    if (!height || !suits(local, *height) || !is_free(place)) return std::nullopt;
    const float chance = draws.next();
    if (scatter_.clumping > 0 && chance >= density_at(place)) return std::nullopt;
    const vec2 way = draws.pair() - 0.5f;
    return Instance{{local.x, *height, local.y},
                    glm::mix(scatter_.scale.x, scatter_.scale.y, draws.next()),
                    way == vec2(0) ? vec2(1, 0) : way / length(way),
                    draws.next()};
  }

 private:
  bool suits(vec2 local, float height) const {
    const std::optional<vec2>& heights = scatter_.height;
    if (heights && (height < heights->x || height > heights->y)) return false;
    if (!scatter_.slope) return true;
    const ivec2 sample = local / ground_.cell() + 0.5f;
    const float cosine = std::min(ground_.normal(sample.x, sample.y).y, 1.0f);
    return cosine >= cosines_.x && cosine <= cosines_.y;
  }

  bool is_free(vec2 place) const {
    if (!scatter_.within.empty() && !is_in_any(scatter_.within, place)) return false;
    if (is_in_any(scatter_.avoid, place)) return false;
    if (!scatter_.clearance || !terrain_.generate) return true;
    const float clearance = *scatter_.clearance;
    return !is_in_any(terrain_.generate->clearings, place, clearance) &&
           paths_.distance_to(place + middle_, clearance) >= clearance;
  }

  /// The share of squares that are planted: all in a clump, and 1 − clumping between clumps.
  float density_at(vec2 place) const {
    const auto noise = float(gradient_noise(scramble(uint32_t(scatter_.seed) + 1),
                                            glm::dvec2(place) / double(scatter_.clump_size)));
    return 1 - scatter_.clumping * glm::smoothstep(-0.15f, 0.1f, noise);
  }

  const Scatter& scatter_;
  const Terrain& terrain_;
  const Heightfield& ground_;
  PathMap paths_;
  vec2 middle_;
  vec2 cosines_{0, 1};
};

/// A closed upright prism over an outline that runs counter-clockwise, seen from above.
Mesh prism(const std::vector<vec2>& outline, float bottom, float top) {
  Mesh mesh;
  const auto sides = uint32_t(outline.size());
  for (uint32_t i = 0; i < sides; ++i) {
    for (const float y : {bottom, top}) mesh.vertices.push_back({{outline[i].x, y, outline[i].y}});
    const uint32_t here = 2 * i, next = 2 * ((i + 1) % sides);
    mesh.indices.insert(mesh.indices.end(), {here, next, next + 1, here, next + 1, here + 1});
    if (i == 0 || next == 0) continue;
    mesh.indices.insert(mesh.indices.end(), {1, here + 1, next + 1, 0, next, here});
  }
  return mesh;
}

void append(Mesh& all, const Mesh& part, const mat4& matrix) {
  const auto first = uint32_t(all.vertices.size());
  for (const Vertex& it : part.vertices) {
    all.vertices.push_back({transform_point(matrix, it.position)});
  }
  for (const uint32_t index : part.indices) all.indices.push_back(first + index);
}

/// The solid form of a copy of scale 1. A trunk or a box reaches into the ground, for slopes.
Mesh solid_form(const Scatter& scatter, const Bounds& box) {
  const float bottom = box.min.y - 1;
  if (scatter.solid == ScatterSolid::box) {
    const vec3 a = box.min, b = box.max;
    return prism({{a.x, a.z}, {a.x, b.z}, {b.x, b.z}, {b.x, a.z}}, bottom, b.y);
  }
  if (scatter.solid == ScatterSolid::trunk) {
    std::vector<vec2> outline;
    for (int angle = 0; angle < 360; angle += 60) {
      outline.push_back(scatter.trunk_radius * vec2(cos_degrees(angle), -sin_degrees(angle)));
    }
    return prism(outline, bottom, box.max.y);
  }
  Mesh mesh;
  for (const ModelData::Piece& piece : scatter.model.data->pieces) {
    append(mesh, piece.mesh, mat4(mat3(scatter.model.scale())));
  }
  return mesh;
}

std::shared_ptr<const ModelData> solids_of(const Planting& planting, const Mesh& form) {
  Mesh all;
  for (const Planting::Cell& cell : planting.cells) {
    for (const Instance& instance : cell.instances) append(all, form, matrix_of(instance, 1));
    if (all.triangle_count() > most_solid_triangles) {
      throw Error(
          "this scatter has too many solid triangles; widen its 'spacing', or choose a "
          "simpler 'solid'");
    }
  }
  const Bounds bounds = bounds_of(all);
  return std::make_shared<ModelData>(ModelData{{{std::move(all), {}}}, bounds});
}

Bounds bounds_of(const Model& model) {
  return {model.data->bounds.min * model.scale(), model.data->bounds.max * model.scale()};
}

Planting::Cell plant_cell(const Planter& planter, ivec2 first, ivec2 last, const Bounds& box) {
  Planting::Cell cell;
  for (ivec2 square = first; square.y <= last.y; ++square.y) {
    for (square.x = first.x; square.x <= last.x; ++square.x) {
      const std::optional<Instance> instance = planter.in_square(square);
      if (!instance) continue;
      cell.instances.push_back(*instance);
      cell.bounds.include(transformed(box, matrix_of(*instance, 1)));
    }
  }
  return cell;
}

}  // namespace

const Type& Circle::fields() {
  static const Type type = record<Circle>(
      field<&Circle::center>("center", "x and z from the middle of the terrain", {.unit = "m"}),
      field<&Circle::radius>("radius", "Radius", {.range = not_negative, .unit = "m"}));
  return type;
}

std::vector<std::string_view> choice_names(ScatterSolid) {
  return {"none", "trunk", "box", "mesh"};
}

const Type& Scatter::fields() {
  constexpr Rule as_length{.range = {.min = 0.05}, .unit = "m"};
  static const Type type = record<Scatter>(
      field<&Scatter::model>("model", "What it strews", {.required = true}),
      field<&Scatter::seed>("seed", "Each gives other places"),
      field<&Scatter::spacing>("spacing", "At most one stands in a square this wide", as_length),
      field<&Scatter::scale>("scale", "The smallest and the largest", {.range = {0.001, 1000}}),
      field<&Scatter::within>("within", "Circles that it keeps to; everywhere if there are none"),
      field<&Scatter::avoid>("avoid", "Circles that it keeps out of"),
      field<&Scatter::clearance>("clearance", "Kept from paths and clearings; `none` ignores them",
                                 {.range = not_negative, .unit = "m"}),
      field<&Scatter::height>("height", "The lowest and highest ground for it", {.unit = "m"}),
      field<&Scatter::slope>("slope", "The gentlest and steepest slope for it",
                             {.range = {0, 90}, .unit = "°"}),
      field<&Scatter::clumping>("clumping", "How bare the ground between clumps is",
                                {.range = {0, 1}}),
      field<&Scatter::clump_size>("clump_size", "Rough distance between clumps", as_length),
      field<&Scatter::solid>("solid", "The form in which each copy is solid"),
      field<&Scatter::trunk_radius>("trunk_radius", "For a `trunk`, at scale 1", as_length),
      field<&Scatter::draw_distance>("draw_distance", "They thin out, and are gone by here",
                                     as_length),
      field<&Scatter::far_model>("far_model", "A cheaper model for those that are far away"),
      field<&Scatter::far_distance>("far_distance", "About where that takes over", as_length),
      unsaved<&Scatter::planting>());
  return type;
}

double places_of(const Scatter& scatter, vec2 reach) {
  const auto [low, high] = squares_of(scatter, reach);
  const glm::dvec2 count = max(high - low + 1.0f, 0.0f);
  const float farthest = std::max({-low.x, -low.y, high.x, high.y});
  if (count.x * count.y > most_squares || farthest > limits::magnitude) {
    throw Error(
        fmt::format("this scatter has over {:.0f} places; widen its 'spacing', or keep it "
                    "'within' a circle",
                    most_squares));
  }
  return count.x * count.y;
}

Planting plant(const Scatter& scatter, const Terrain& terrain) {
  const Planter planter(scatter, terrain);
  Planting planting{.ground = terrain.surface};
  if (places_of(scatter, planter.middle()) == 0) return planting;
  const auto [low, high] = squares_of(scatter, planter.middle());
  Bounds box = bounds_of(scatter.model);
  if (scatter.far_model) box.include(bounds_of(*scatter.far_model));
  const int side = std::clamp(int(usual_cell / scatter.spacing), 2, 8);
  const ivec2 first = low, last = high;
  std::vector<Bounds> boxes;
  Progress progress("Scattering models", std::max(last.y - first.y, 0));
  for (ivec2 corner = first; corner.y <= last.y; corner.y += side) {
    progress.set(corner.y - first.y);
    for (corner.x = first.x; corner.x <= last.x; corner.x += side) {
      Planting::Cell cell = plant_cell(planter, corner, min(corner + side - 1, last), box);
      if (cell.instances.empty()) continue;
      boxes.push_back(cell.bounds);
      planting.cells.push_back(std::move(cell));
    }
  }
  if (boxes.empty()) return planting;
  planting.tree = Bvh(boxes);
  if (scatter.solid != ScatterSolid::none) {
    planting.solids = solids_of(planting, solid_form(scatter, bounds_of(scatter.model)));
  }
  return planting;
}

}  // namespace lightwalk
