// Makes every picture and figure of the shading report.
#pragma once

#include <algorithm>

#include "engine/core/image.hpp"
#include "engine/core/math.hpp"
#include "engine/render/settings.hpp"
#include "engine/serial/world_format.hpp"
#include "game/report/race.hpp"

namespace lightwalk {

/// Errors of up to this many levels of 255 count as invisible.
constexpr int visible_above = 2;

/// How to measure.
struct Method {
  ivec2 size{1280, 720};  ///< Of a timed frame.
  RenderSettings settings;
  int rounds = 41;

  /// The side of the square pictures, on which errors are measured too.
  int picture_side() const { return std::clamp(std::min(size.x, size.y) / 2, 48, 720); }
};

/// A picture against a reference. Errors are in levels of 255, over the pixels that the reference's
/// shapes cover.
struct Comparison {
  Image reference, picture, heat_map;
  int max_error = 0;
  double mean_error = 0;
  double visible_share = 0;  ///< Of those pixels, with an error over `visible_above`.
};

/// Gouraud shading, which is job 0 of each race, against Phong shading.
struct ShadingResults {
  struct AtMesh {
    size_t triangles = 0;
    Comparison gouraud;
    Race race;
  };
  struct AtSize {
    ivec2 size{0};
    Race race;
  };

  std::vector<AtMesh> meshes;  ///< Indexed by the ball's detail.
  int usual_detail = 0;        ///< The world's own, at which `sizes` are timed.
  std::vector<AtSize> sizes;
  /// The coarsest mesh without a visible error, or else the finest.
  int matching_detail = 0;
  Race equal_looks;  ///< Gouraud at `matching_detail`, and Phong at `usual_detail`.
  /// A spot on a floor, by the floor's triangles. These are not timed.
  std::vector<AtMesh> spots;
};

/// The half vector, which is job 1 of the race, against the mirror vector.
struct HighlightResults {
  struct Trial {
    int shininess = 0;
    double mean_error = 0;
  };

  int shininess = 0;          ///< The mirror vector's, throughout.
  std::vector<Trial> trials;  ///< The half vector's shininesses that were tried, in order.
  int matched_shininess = 0;  ///< The best of them.
  Comparison same, matched, grazing;
  Race race;
};

/// Normals through the model matrix, against normals through its inverse transpose.
struct NormalsResult {
  double stretch = 1;  ///< The ball's width over its height.
  Comparison wrong;
};

/// All that the report rests on.
struct Measurements {
  Method method;
  std::string renderer;
  ShadingResults shading;
  HighlightResults highlight;
  std::vector<NormalsResult> normals;  ///< From no stretch to the most.
};

/// Draws the worlds in the data folder's report/. Needs a current OpenGL context.
Measurements measure(const WorldFormat& format, const Method& method);

}  // namespace lightwalk
