// Turns figures into sentences. None calls a method faster unless it won its race.
#include "game/report/findings.hpp"

#include "game/report/html.hpp"

namespace lightwalk {
namespace {

constexpr JobNames shadings{"Gouraud", "Phong"};

/// A race at one value of whatever grows.
struct Stage {
  std::string value;
  const Race& race;
};

/// One sentence for each run of stages that have the same winner.
std::string winners_along(const std::vector<Stage>& stages, std::string_view unit) {
  std::string text;
  for (auto first = stages.begin(); first != stages.end();) {
    const std::optional<int> winner = first->race.winner();
    const auto end = std::find_if(
        first, stages.end(), [&](const Stage& stage) { return stage.race.winner() != winner; });
    const Stage& last = *std::prev(end);
    text += &last == &*first ? fmt::format("At {} {}, ", last.value, unit)
                             : fmt::format("From {} to {} {}, ", first->value, last.value, unit);
    text += winner ? fmt::format("{} is the faster. ", shadings[*winner])
                   : "the difference is within the noise. ";
    first = end;
  }
  return text;
}

std::string triangles_at(const ShadingResults& results, int detail) {
  return with_commas(results.meshes[detail].triangles);
}

bool ever_matches(const ShadingResults& results) {
  return results.meshes[results.matching_detail].gouraud.max_error <= visible_above;
}

/// A sentence on the finest mesh that Gouraud draws within Phong's usual time, if it is a finer
/// one.
std::string finer_for_the_time(const ShadingResults& results) {
  const ShadingResults::AtMesh& usual = results.meshes[results.usual_detail];
  std::string text;
  for (const auto& mesh : std::span(results.meshes).subspan(results.usual_detail + 1)) {
    if (usual.race.winner() != 0 || mesh.race.median(0) > usual.race.median(1)) break;
    text = fmt::format(
        " In the time that Phong takes for {} triangles, Gouraud can draw {}, with {:.1f}% of "
        "the pixels visibly off.",
        with_commas(usual.triangles), with_commas(mesh.triangles),
        100 * mesh.gouraud.visible_share);
  }
  return text;
}

}  // namespace

std::string outcome(const Race& race, const JobNames& names) {
  const std::optional<int> winner = race.winner();
  if (!winner) {
    return fmt::format("{} takes {:.2f} ms and {} {:.2f} ms, which these rounds cannot tell apart",
                       names[0], race.median(0), names[1], race.median(1));
  }
  const double fast = race.median(*winner);
  const double slow = race.median(1 - *winner);
  return fmt::format("{} is {:.2f} times as fast as {} ({:.2f} against {:.2f} ms)", names[*winner],
                     slow / fast, names[1 - *winner], fast, slow);
}

std::string shading_error_finding(const ShadingResults& results) {
  const std::string start = fmt::format(
      "Gouraud's worst pixel is off by {} levels of 255 with {} triangles, and by {} with {}. ",
      results.meshes.front().gouraud.max_error, triangles_at(results, 0),
      results.meshes[results.usual_detail].gouraud.max_error,
      triangles_at(results, results.usual_detail));
  return start + fmt::format(fmt::runtime(ever_matches(results)
                                              ? "It takes {} to bring every pixel within {}."
                                              : "Even {} do not bring every pixel within {}."),
                             triangles_at(results, results.matching_detail), visible_above);
}

std::string triangles_finding(const ShadingResults& results) {
  std::vector<Stage> stages;
  stages.reserve(results.meshes.size());
  for (const auto& mesh : results.meshes)
    stages.push_back({with_commas(mesh.triangles), mesh.race});
  return winners_along(stages, "triangles") +
         fmt::format("On the finest mesh, {}.", outcome(stages.back().race, shadings)) +
         finer_for_the_time(results);
}

std::string pixels_finding(const ShadingResults& results) {
  std::vector<Stage> stages;
  stages.reserve(results.sizes.size());
  for (const auto& frame : results.sizes) {
    stages.push_back({fmt::format("{}×{}", frame.size.x, frame.size.y), frame.race});
  }
  return winners_along(stages, "pixels") +
         fmt::format("In the largest frame, {}.", outcome(stages.back().race, shadings));
}

std::string shading_advice(const ShadingResults& results) {
  const ShadingResults::AtMesh& usual = results.meshes[results.usual_detail];
  const bool gouraud_is_enough = ever_matches(results) && results.equal_looks.winner() == 0;
  const char* choice = "Choose Phong.";
  if (gouraud_is_enough) {
    choice = "Gouraud on a fine mesh is the better buy here.";
  } else if (usual.race.winner() == 0) {
    choice = "Choose Phong for looks, and Gouraud when time matters more than highlights.";
  }
  return fmt::format(
      "{} On the same {} triangles, {}; Gouraud is off by up to {} levels. Given the {} triangles "
      "with which Gouraud {}, {}.",
      choice, with_commas(usual.triangles), outcome(usual.race, shadings), usual.gouraud.max_error,
      triangles_at(results, results.matching_detail),
      ever_matches(results) ? "matches in every pixel" : "comes nearest",
      outcome(results.equal_looks, shadings));
}

std::string highlight_finding(const HighlightResults& results) {
  return fmt::format(
      "At the same shininess of {}, the two differ by up to {} levels, and by {:.1f} on average. "
      "Of the {} values tried, {} matches best, which is {:.1f} times as much. It leaves {} levels "
      "at worst, and {:.2f} on average.",
      results.shininess, results.same.max_error, results.same.mean_error, results.trials.size(),
      results.matched_shininess, double(results.matched_shininess) / results.shininess,
      results.matched.max_error, results.matched.mean_error);
}

std::string grazing_finding(const HighlightResults& results) {
  return fmt::format(
      "With the values that match on the ball, the floors differ by up to {} levels, and visibly "
      "in {:.0f}% of their pixels.",
      results.grazing.max_error, 100 * results.grazing.visible_share);
}

std::string highlight_time(const HighlightResults& results) {
  return outcome(results.race, {"the mirror vector", "the half vector"});
}

std::string highlight_advice(const HighlightResults& results) {
  return fmt::format(
      "Choose the half vector for floors, roads and water, and the mirror vector to match a "
      "textbook's Phong. On changing to the half vector, multiply the shininess by {:.1f}. As for "
      "time, "
      "{}.",
      double(results.matched_shininess) / results.shininess, highlight_time(results));
}

std::string normals_finding(const std::vector<NormalsResult>& results) {
  const auto shows = std::ranges::find_if(
      results, [](const NormalsResult& at) { return at.wrong.max_error > visible_above; });
  if (shows == results.end()) {
    return fmt::format("No stretch up to {:g} made the mistake visible.", results.back().stretch);
  }
  return fmt::format(
      "Without a stretch, the model matrix is right to within {} of 255 levels. At a stretch of "
      "{:g} "
      "it is already off by up to {}, and at {:g} by {}.",
      results.front().wrong.max_error, shows->stretch, shows->wrong.max_error,
      results.back().stretch, results.back().wrong.max_error);
}

}  // namespace lightwalk
