// Levels of detail: spheres by subdivision, models by meshoptimizer.
#include "engine/render/mesh_levels.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <optional>

#include "engine/core/progress.hpp"
#include "engine/geometry/primitives.hpp"
#include "engine/geometry/trisected_sphere.hpp"
#include "engine/render/mesh_sides.hpp"

namespace lightwalk {
namespace {

/// Below this many triangles a model is not worth simplifying.
constexpr size_t small_mesh = 600;
/// A sketch is made during play, and only of a mesh with a number of triangles between these.
constexpr size_t tiny_mesh = 16;
constexpr size_t large_sketch = 20'000;
/// Above this many, careful simplification and reordering would delay the first picture.
constexpr size_t huge_mesh = 200'000;

/// Orders triangles so that vertices are reused while they are cached, and drops unused vertices.
Mesh ordered_for_drawing(Mesh mesh) {
  std::vector<uint32_t>& indices = mesh.indices;
  std::vector<Vertex>& vertices = mesh.vertices;
  if (mesh.triangle_count() <= huge_mesh) {
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
  }
  vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(),
                                              vertices.data(), vertices.size(), sizeof(Vertex)));
  vertices.shrink_to_fit();
  return mesh;
}

/// The same surface with about a third of the triangles, if its seams allow that.
DrawMesh simplified(const DrawMesh& finer) {
  const Progress progress("Simplifying a model");
  const Mesh& mesh = finer.mesh;
  const float* positions = &mesh.vertices[0].position.x;
  const size_t target = std::min(mesh.triangle_count() / 3, huge_mesh) * 3;
  constexpr float any_error = 1;
  std::vector<uint32_t> indices(mesh.indices.size());
  float error = 0;
  indices.resize(mesh.triangle_count() > huge_mesh
                     ? meshopt_simplifySloppy(indices.data(), mesh.indices.data(), indices.size(),
                                              positions, mesh.vertices.size(), sizeof(Vertex),
                                              target, any_error, &error)
                     // Locked borders keep the pieces of a model joined.
                     : meshopt_simplify(indices.data(), mesh.indices.data(), indices.size(),
                                        positions, mesh.vertices.size(), sizeof(Vertex), target,
                                        any_error, meshopt_SimplifyLockBorder, &error));
  // The sloppy method reports how far vertices moved, which is mostly along the surface.
  if (mesh.triangle_count() > huge_mesh) error /= 4;
  error *= meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(Vertex));
  return {.mesh = ordered_for_drawing({mesh.vertices, std::move(indices)}),
          .closed = finer.closed,
          .error = finer.error + error};
}

/// Moves the vertices in each cube of a grid to their mean, and drops the triangles that collapse.
/// Unlike `simplified`, this is not held back by the seams of a faceted model.
DrawMesh clustered(const DrawMesh& finer, float cell) {
  Mesh mesh{finer.mesh.vertices};
  std::map<std::array<float, 3>, vec4> sums;
  std::vector<const vec4*> clusters;
  for (const Vertex& vertex : mesh.vertices) {
    const vec3 cube = floor(vertex.position / cell + 0.5f);
    clusters.push_back(&(sums[{cube.x, cube.y, cube.z}] += vec4(vertex.position, 1)));
  }
  for (size_t i = 0; i < clusters.size(); ++i) {
    mesh.vertices[i].position = vec3(*clusters[i]) / clusters[i]->w;
  }
  for (size_t i = 0; i < finer.mesh.indices.size(); i += 3) {
    const uint32_t* corners = &finer.mesh.indices[i];
    const vec4 *a = clusters[corners[0]], *b = clusters[corners[1]], *c = clusters[corners[2]];
    if (a != b && b != c && c != a) mesh.indices.insert(mesh.indices.end(), corners, corners + 3);
  }
  return {
      .mesh = ordered_for_drawing(std::move(mesh)), .closed = finer.closed, .error = finer.error};
}

class ExactLevels final : public MeshLevels {
 public:
  explicit ExactLevels(DrawMesh mesh) : mesh_(std::move(mesh)) {}
  DrawMesh& choose(float /*radius*/, float /*error*/) override { return mesh_; }
  std::vector<DrawMesh*> make_usual_levels() override { return {&mesh_}; }

 private:
  DrawMesh mesh_;
};

class SphereLevels final : public MeshLevels {
 public:
  DrawMesh& choose(float radius, float error) override {
    return level(std::ranges::lower_bound(steps, radius / error, {}, &Step::largest) -
                 steps.begin());
  }

  std::vector<DrawMesh*> make_usual_levels() override {
    std::vector<DrawMesh*> made(steps.size() - 1);
    for (size_t i = 0; i < made.size(); ++i) made[i] = &level(i);
    return made;
  }

 private:
  struct Step {
    uint32_t cuts;  ///< Of each edge of the icosahedron. A face sags by at most 0.3 / cuts² radii.
    float largest;  ///< The radius on screen, in units of the error.
  };
  // Large spheres change sooner than their sag demands, because their shading is looked at closely;
  // the two dearest levels wait for it. Beyond the last step, a sphere has the most detail.
  static constexpr std::array<Step, 11> steps{{{1, 4},
                                               {2, 12},
                                               {3, 24},
                                               {4, 40},
                                               {6, 72},
                                               {8, 116},
                                               {12, 200},
                                               {16, 324},
                                               {24, 700},
                                               {32, 3500},
                                               {64, 14000}}};

  DrawMesh& level(size_t index) {
    std::optional<DrawMesh>& made = levels_[index];
    if (made) return *made;
    const uint32_t cuts = index < steps.size() ? steps[index].cuts : 1U << max_sphere_detail;
    const auto make = cuts % 3 == 0 ? make_trisected_sphere : make_sphere;
    made = DrawMesh{.mesh = ordered_for_drawing(make(std::countr_zero(cuts))),
                    .closed = true,
                    .error = 0.3f / float(cuts * cuts)};
    return *made;
  }

  std::array<std::optional<DrawMesh>, steps.size() + 1> levels_;
};

class ModelLevels final : public MeshLevels {
 public:
  ModelLevels(Mesh mesh, float radius, bool part_of_closed) : radius_(radius) {
    // A closed mesh stays as it is: at sharp creases, smooth normals may point behind a face.
    const bool closed = part_of_closed || is_closed(mesh);
    if (!closed) wind_like_normals(mesh);
    levels_.push_back({.mesh = ordered_for_drawing(std::move(mesh)), .closed = closed});
  }

  DrawMesh& choose(float radius, float error) override {
    // The error of the outline says nothing of the shading, so a level is also kept until its
    // triangles cover only a few pixels each.
    const float enough_triangles = 0.25f * radius * radius / error;
    size_t index = 0;
    while (float(levels_[index].mesh.triangle_count()) > enough_triangles && has_level(index + 1) &&
           levels_[index + 1].error * radius <= error * radius_) {
      ++index;
    }
    return levels_[index];
  }

  DrawMesh& sketch(float radius, float error) override {
    DrawMesh& chosen = choose(radius, error);
    const size_t triangles = chosen.mesh.triangle_count();
    if (triangles <= tiny_mesh || triangles > large_sketch) return chosen;
    // The grid's cubes are from two to four times `error` wide.
    const float cubes = std::exp2(std::ceil(std::log2(std::max(radius / (4 * error), 2.0f))));
    const auto [found, is_new] = sketches_.try_emplace({&chosen, cubes});
    if (is_new) found->second = clustered(chosen, radius_ / cubes);
    return found->second;
  }

  std::vector<DrawMesh*> make_usual_levels() override {
    std::vector<DrawMesh*> made{&levels_[0]};
    if (levels_[0].mesh.triangle_count() > huge_mesh) return made;
    while (has_level(made.size())) made.push_back(&levels_[made.size()]);
    return made;
  }

 private:
  /// Makes the level after the last one if that is the one asked for.
  bool has_level(size_t index) {
    if (index < levels_.size()) return true;
    const size_t triangles = levels_.back().mesh.triangle_count();
    if (is_complete_ || triangles < small_mesh) return false;
    DrawMesh coarser = simplified(levels_.back());
    const size_t left = coarser.mesh.triangle_count();
    is_complete_ = left == 0 || left > triangles * 3 / 4;
    if (!is_complete_) levels_.push_back(std::move(coarser));
    return !is_complete_;
  }

  std::deque<DrawMesh> levels_;
  std::map<std::pair<const DrawMesh*, float>, DrawMesh> sketches_;
  float radius_;
  bool is_complete_ = false;
};

}  // namespace

std::unique_ptr<MeshLevels> exact_levels(Mesh mesh, bool closed) {
  return std::make_unique<ExactLevels>(DrawMesh{.mesh = std::move(mesh), .closed = closed});
}

std::unique_ptr<MeshLevels> sphere_levels() {
  return std::make_unique<SphereLevels>();
}

std::unique_ptr<MeshLevels> model_levels(Mesh mesh, float radius, bool part_of_closed) {
  return std::make_unique<ModelLevels>(std::move(mesh), radius, part_of_closed);
}

}  // namespace lightwalk
