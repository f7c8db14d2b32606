// Fills each slot of data/report/page.html with pictures, a table, a chart or a finding.
#include "game/report/page.hpp"

#include "engine/lab/picture_difference.hpp"
#include "game/report/chart.hpp"
#include "game/report/findings.hpp"

namespace lightwalk {
namespace {

const Axis triangles_axis{"Triangles (log scale)", true};
const Axis error_axis{"Error, in levels of 255"};

std::string triangles_note(const ShadingResults::AtMesh& mesh) {
  return with_commas(mesh.triangles) + " triangles";
}

Html heat_figure(const Comparison& comparison) {
  return figure(comparison.heat_map, "Difference",
                fmt::format("up to {} levels", comparison.max_error));
}

std::vector<std::string> error_headings(const std::string& first) {
  return {first, "Max error", "Mean error", "Visibly off"};
}

std::vector<std::string> error_row(const std::string& first, const Comparison& comparison) {
  return {first, std::to_string(comparison.max_error), fmt::format("{:.2f}", comparison.mean_error),
          fmt::format("{:.1f}%", 100 * comparison.visible_share)};
}

/// Errors against one quantity, gathered for both a table and a chart.
struct ErrorSweep {
  ErrorSweep(const std::string& title, const std::string& heading, const Axis& x)
      : rows{error_headings(heading)}, chart{title, x, error_axis, {{"Maximum"}, {"Mean"}}} {}

  void add(double x, const std::string& shown, const Comparison& comparison) {
    rows.push_back(error_row(shown, comparison));
    chart.series[0].samples.push_back({x, double(comparison.max_error)});
    chart.series[1].samples.push_back({x, comparison.mean_error});
  }

  Rows rows;
  Chart chart;
};

/// The same for the races of Gouraud and Phong.
struct TimeSweep {
  TimeSweep(const std::string& title, const std::string& heading, const Axis& x, const Axis& y)
      : rows{{heading, "Gouraud, ms", "Phong, ms", "Faster"}},
        chart{title, x, y, {{"Gouraud"}, {"Phong"}}} {}

  void add(double x, const std::string& shown, const Race& race) {
    const std::optional<int> winner = race.winner();
    rows.push_back({shown, fmt::format("{:.2f}", race.median(0)),
                    fmt::format("{:.2f}", race.median(1)),
                    winner ? chart.series[*winner].name : "unclear"});
    for (const int job : {0, 1}) {
      const double median = race.median(job);
      chart.series[job].samples.push_back(
          {x, median, median - race.quantile(job, 0.25), race.quantile(job, 0.75) - median});
    }
  }

  Rows rows;
  Chart chart;
};

template <class Sweep>
void fill_sweep(Slots& slots, const std::string& name, const Sweep& sweep,
                std::string_view finding) {
  slots[name + "_table"] = table(sweep.rows);
  slots[name + "_chart"] = draw_chart(sweep.chart);
  slots[name + "_finding"] = escaped(finding);
}

void fill_shading_pictures(Slots& slots, const ShadingResults& results) {
  for (const int detail : {1, 2, 3, 4}) {
    const ShadingResults::AtMesh& mesh = results.meshes[detail];
    slots["ball_pictures"] += figure(mesh.gouraud.picture, "Gouraud", triangles_note(mesh));
    slots["ball_pictures"] += figure(mesh.gouraud.reference, "Phong", triangles_note(mesh));
    slots["ball_pictures"] += heat_figure(mesh.gouraud);
  }
  for (const ShadingResults::AtMesh& mesh : results.spots) {
    slots["spot_pictures"] += figure(mesh.gouraud.picture, "Gouraud", triangles_note(mesh));
  }
  const ShadingResults::AtMesh& coarsest = results.spots.front();
  slots["spot_pictures"] += figure(coarsest.gouraud.reference, "Phong", triangles_note(coarsest));
}

void fill_shading(Slots& slots, const ShadingResults& results) {
  ErrorSweep errors("Gouraud's error against Phong on the same mesh", "Triangles", triangles_axis);
  TimeSweep by_triangles("Frame time as triangles grow", "Triangles", triangles_axis,
                         {"Milliseconds (log scale)", true});
  TimeSweep by_pixels("Frame time as pixels grow", "Frame", {"Pixels in the frame"},
                      {"Milliseconds"});
  for (const ShadingResults::AtMesh& mesh : results.meshes) {
    errors.add(double(mesh.triangles), with_commas(mesh.triangles), mesh.gouraud);
    by_triangles.add(double(mesh.triangles), with_commas(mesh.triangles), mesh.race);
  }
  for (const auto& [size, race] : results.sizes) {
    by_pixels.add(double(size.x) * size.y, fmt::format("{}×{}", size.x, size.y), race);
  }
  fill_sweep(slots, "shading_error", errors, shading_error_finding(results));
  fill_sweep(slots, "triangles", by_triangles, triangles_finding(results));
  fill_sweep(slots, "pixels", by_pixels, pixels_finding(results));
  slots["usual_triangles"] = escaped(with_commas(results.meshes[results.usual_detail].triangles));
  slots["shading_advice"] = escaped(shading_advice(results));
}

Html highlight_pictures(const Comparison& comparison, int mirror, int half) {
  Html row = figure(comparison.reference, "Mirror vector", fmt::format("shininess {}", mirror));
  row += figure(comparison.picture, "Half vector", fmt::format("shininess {}", half));
  return row += heat_figure(comparison);
}

void fill_highlights(Slots& slots, const HighlightResults& results) {
  const int mirror = results.shininess;
  const int matched = results.matched_shininess;
  slots["highlight_pictures"] = highlight_pictures(results.same, mirror, mirror);
  slots["highlight_pictures"] += highlight_pictures(results.matched, mirror, matched);
  slots["grazing_pictures"] = highlight_pictures(results.grazing, mirror, matched);
  Series search{fmt::format("Against the mirror vector at {}", mirror)};
  for (const auto& [shininess, error] : results.trials) {
    search.samples.push_back({double(shininess), error});
  }
  slots["highlight_chart"] = draw_chart({"The search for a matching shininess",
                                         {"The half vector's shininess"},
                                         {"Mean error, in levels of 255"},
                                         {search}});
  slots["highlight_table"] = table({error_headings("Half vector"),
                                    error_row(fmt::format("Ball, {}", mirror), results.same),
                                    error_row(fmt::format("Ball, {}", matched), results.matched),
                                    error_row(fmt::format("Floor, {}", matched), results.grazing)});
  slots["highlight_finding"] = escaped(highlight_finding(results));
  slots["grazing_finding"] = escaped(grazing_finding(results));
  slots["highlight_time"] = escaped(highlight_time(results));
  slots["highlight_advice"] = escaped(highlight_advice(results));
}

void fill_normals(Slots& slots, const std::vector<NormalsResult>& results) {
  ErrorSweep errors("The model matrix's error as the ball is stretched", "Stretch",
                    {"Width over height"});
  for (const auto& [stretch, wrong] : results) {
    errors.add(stretch, fmt::format("{:g}", stretch), wrong);
    if (stretch != 1.5 && stretch != 3) continue;
    const std::string note = fmt::format("stretch {:g}", stretch);
    slots["normals_pictures"] += figure(wrong.reference, "Inverse transpose", note);
    slots["normals_pictures"] += figure(wrong.picture, "Model matrix", note);
    slots["normals_pictures"] += heat_figure(wrong);
  }
  fill_sweep(slots, "normals", errors, normals_finding(results));
}

Html heat_legend() {
  Html legend;
  for (const int error : {visible_above + 1, 8, 16, 32, 64, 255}) {
    const vec3 color = 255.0f * heat_color(error);
    legend += {fmt::format("<span><i style='background:rgb({:.0f},{:.0f},{:.0f})'></i>{}</span>",
                           color.r, color.g, color.b, error)};
  }
  return legend;
}

}  // namespace

std::string report_page(const Measurements& measurements, const Path& data_folder) {
  const Method& method = measurements.method;
  const int samples = method.settings.msaa;
  Slots slots{{"style", {read_file(data_folder / "report/style.css")}},
              {"version", escaped(LIGHTWALK_VERSION)},
              {"renderer", escaped(measurements.renderer)},
              {"size", escaped(fmt::format("{}×{}", method.size.x, method.size.y))},
              {"msaa", escaped(samples > 1 ? fmt::format("up to {}× MSAA", samples) : "no MSAA")},
              {"rounds", escaped(std::to_string(method.rounds))},
              {"picture_side", escaped(std::to_string(method.picture_side()))},
              {"visible_above", escaped(std::to_string(visible_above))},
              {"heat_legend", heat_legend()}};
  fill_shading_pictures(slots, measurements.shading);
  fill_shading(slots, measurements.shading);
  fill_highlights(slots, measurements.highlight);
  fill_normals(slots, measurements.normals);
  return filled_template(data_folder / "report/page.html", slots);
}

}  // namespace lightwalk
