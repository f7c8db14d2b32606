// The report's experiments. Each is a world file and a few settings, as `render --set` takes them.
#include "game/report/measurements.hpp"

#include <map>

#include "engine/core/limits.hpp"
#include "engine/lab/picture_difference.hpp"
#include "engine/render/renderer.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/settings.hpp"

namespace lightwalk {
namespace {

/// Takes pictures and times frames. Each job of a race has a renderer, and so caches, of its own.
class Rig {
 public:
  Rig(const WorldFormat& format, const Method& method)
      : format_(format),
        method_(method),
        renderers_{Renderer(format.data_folder / "shaders", method.settings),
                   Renderer(format.data_folder / "shaders", method.settings)} {}

  World open(const Path& name) const {
    return load_world(format_.data_folder / "report" / name, format_);
  }

  template <class Value>
  World with(const World& world, std::string_view path, const Value& value) const {
    return edited(world, {parse_setting(fmt::format("{}={}", path, value))}, format_);
  }

  Comparison compare(const World& reference, const World& other) {
    const Image backdrop = picture_of({.background = reference.background});
    Comparison result{picture_of(reference), picture_of(other)};
    const PictureDifference difference = difference_between(result.reference, result.picture);
    const auto covered = double(difference_between(result.reference, backdrop).count_over(0));
    result.heat_map = heat_map(result.reference, difference, visible_above);
    result.max_error = difference.max_error;
    result.mean_error = difference.mean_error * double(difference.errors.size()) / covered;
    result.visible_share = double(difference.count_over(visible_above)) / covered;
    return result;
  }

  /// Of the last picture.
  size_t triangles() const { return renderers_[0].stats().triangles; }

  Race race(const World& first, const World& second, ivec2 size) {
    return run_race(method_.rounds, [&](int job) {
      const World& world = job == 0 ? first : second;
      renderers_[job].draw(world, {world.camera, size});
      renderers_[job].finish();
    });
  }

  ivec2 size() const { return method_.size; }

 private:
  Image picture_of(const World& world) {
    renderers_[0].draw(world, {world.camera, ivec2(method_.picture_side())});
    return renderers_[0].picture();
  }

  const WorldFormat& format_;
  const Method& method_;
  std::array<Renderer, 2> renderers_;
};

World per_vertex(const Rig& rig, const World& world) {
  return rig.with(world, "materials.paint.shading", "gouraud");
}

World at_detail(const Rig& rig, const World& ball, int detail) {
  return rig.with(ball, "nodes.ball.sphere.detail", detail);
}

World with_half_vector(const Rig& rig, const World& world, int shininess) {
  return rig.with(rig.with(world, "lighting.half_vector", true), "materials.paint.shininess",
                  shininess);
}

ShadingResults::AtMesh gouraud_against_phong(Rig& rig, const World& phong) {
  Comparison gouraud = rig.compare(phong, per_vertex(rig, phong));
  return {rig.triangles(), std::move(gouraud)};
}

ShadingResults measure_shading(Rig& rig) {
  const World ball = rig.open("ball.yaml");
  ShadingResults results;
  results.usual_detail = ball.nodes.find<Sphere>(find_path(ball.nodes, "ball"))->detail.value();
  for (int detail = 0; detail <= max_sphere_detail; ++detail) {
    const World phong = at_detail(rig, ball, detail);
    results.meshes.push_back(gouraud_against_phong(rig, phong));
    results.meshes.back().race = rig.race(per_vertex(rig, phong), phong, rig.size());
  }
  while (results.matching_detail < max_sphere_detail &&
         results.meshes[results.matching_detail].gouraud.max_error > visible_above) {
    ++results.matching_detail;
  }
  results.equal_looks =
      rig.race(per_vertex(rig, at_detail(rig, ball, results.matching_detail)), ball, rig.size());
  for (const int quarters : {1, 2, 3, 4, 5, 6}) {
    const ivec2 size = clamp(rig.size() * quarters / 4, 1, limits::picture_side);
    results.sizes.push_back({size, rig.race(per_vertex(rig, ball), ball, size)});
  }
  const World spot = rig.open("spot.yaml");
  for (const int level : {0, 3, 5}) {
    results.spots.push_back(
        gouraud_against_phong(rig, rig.with(spot, "nodes.floor.plane.level", level)));
  }
  return results;
}

/// Tries every fifth shininess up to eight times the mirror's, then all those around the best.
void search_shininess(Rig& rig, const World& mirror, HighlightResults& results) {
  constexpr int stride = 5;
  std::map<int, double> errors;
  const auto best_of = [&](int first, int last, int step) {
    for (int shininess = first; shininess <= last; shininess += step) {
      errors[shininess] = rig.compare(mirror, with_half_vector(rig, mirror, shininess)).mean_error;
    }
    return std::ranges::min_element(errors, {}, [](auto& trial) { return trial.second; })->first;
  };
  const int rough = best_of(results.shininess, 8 * results.shininess, stride);
  results.matched_shininess = best_of(rough - stride + 1, rough + stride - 1, 1);
  for (const auto& [shininess, error] : errors) results.trials.push_back({shininess, error});
}

HighlightResults measure_highlights(Rig& rig) {
  const World ball = rig.open("ball.yaml");
  HighlightResults results;
  results.shininess = int(named_material(ball, find_path(ball.nodes, "ball"))->shininess);
  search_shininess(rig, ball, results);
  const World matched = with_half_vector(rig, ball, results.matched_shininess);
  const World floor =
      rig.with(rig.open("floor.yaml"), "materials.paint.shininess", results.shininess);
  results.same = rig.compare(ball, with_half_vector(rig, ball, results.shininess));
  results.matched = rig.compare(ball, matched);
  results.grazing = rig.compare(floor, with_half_vector(rig, floor, results.matched_shininess));
  results.race = rig.race(ball, matched, rig.size());
  return results;
}

std::vector<NormalsResult> measure_normals(Rig& rig) {
  const World ball = rig.with(rig.open("ball.yaml"), "nodes.ball.rotation", "[28, 0, 20]");
  std::vector<NormalsResult> results;
  for (const double stretch : {1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 4.0}) {
    const World right = rig.with(ball, "nodes.ball.scale", fmt::format("[1, {}, 1]", 1 / stretch));
    results.push_back(
        {stretch, rig.compare(right, rig.with(right, "mistakes.model_matrix_normals", true))});
  }
  return results;
}

}  // namespace

Measurements measure(const WorldFormat& format, const Method& method) {
  Rig rig(format, method);
  return {method, opengl_renderer_name(), measure_shading(rig), measure_highlights(rig),
          measure_normals(rig)};
}

}  // namespace lightwalk
