// Chooses round ticks for a chart's axes, and writes its SVG.
#include "game/report/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lightwalk {
namespace {

// In SVG units, from the top left. A phone shows them at about their size in pixels.
constexpr double width = 400, height = 290;
constexpr double left = 54, right = 380, top = 34, bottom = 240;

/// Counts through … 0.5, 1, 2, 5, 10, 20 …, where 1 is number 0.
double round_number(int index) {
  constexpr double leading[] = {1, 2, 5};
  const int decade = int(std::floor(index / 3.0));
  return leading[index - 3 * decade] * std::pow(10.0, decade);
}

/// The index of the first round number that is at least `value`.
int round_index_above(double value) {
  int index = -18;
  while (round_number(index) < value) ++index;
  return index;
}

std::vector<double> linear_ticks(double highest) {
  const double step = round_number(round_index_above(highest > 0 ? highest / 6 : 1));
  std::vector<double> ticks{0, step};
  while (ticks.back() < highest) ticks.push_back(step * double(ticks.size()));
  return ticks;
}

/// Every round number, or over a wide range only the powers of ten.
std::vector<double> logarithmic_ticks(double lowest, double highest) {
  const int step = highest > 200 * lowest ? 3 : 1;
  int index = round_index_above(lowest);
  while (round_number(index) > lowest || index % step != 0) --index;
  std::vector<double> ticks{round_number(index)};
  while (ticks.size() < 2 || ticks.back() < highest) ticks.push_back(round_number(index += step));
  return ticks;
}

/// Takes an axis's values to places between `start` and `end`.
struct Scale {
  Scale(const Axis& axis, const std::vector<double>& values, double first, double last)
      : is_logarithmic(axis.is_logarithmic), start(first), end(last) {
    const auto [lowest, highest] = std::ranges::minmax(values);
    ticks = is_logarithmic ? logarithmic_ticks(lowest, highest) : linear_ticks(highest);
  }

  double operator()(double value) const {
    const double share =
        is_logarithmic ? std::log(value / ticks.front()) / std::log(ticks.back() / ticks.front())
                       : value / ticks.back();
    return std::lerp(start, end, share);
  }

  bool is_logarithmic;
  double start, end;
  std::vector<double> ticks;
};

std::string tick_name(double value) {
  if (value >= 1e6) return fmt::format("{:g}M", value / 1e6);
  return value >= 1e3 ? fmt::format("{:g}k", value / 1e3) : fmt::format("{:g}", value);
}

Html text_at(double x, double y, std::string_view style, std::string_view text) {
  return {fmt::format("<text x='{:.1f}' y='{:.1f}' class='{}'>{}</text>", x, y, style,
                      escaped(text).markup)};
}

Html draw_axes(const Chart& chart, const Scale& x, const Scale& y) {
  Html svg;
  for (const double tick : x.ticks) {
    svg += {fmt::format("<path class='grid' d='M{:.1f} {}V{}'/>", x(tick), top, bottom)};
    svg += text_at(x(tick), bottom + 18, "tick middle", tick_name(tick));
  }
  for (const double tick : y.ticks) {
    svg += {fmt::format("<path class='grid' d='M{} {:.1f}H{}'/>", left, y(tick), right)};
    svg += text_at(left - 7, y(tick) + 4, "tick end", tick_name(tick));
  }
  svg += text_at((left + right) / 2, height - 8, "axis middle", chart.x.label);
  svg += {"<g transform='rotate(-90)'>"};
  svg += text_at(-(top + bottom) / 2, 14, "axis middle", chart.y.label);
  return svg += {"</g>\n"};
}

Html mark_at(size_t series, double x, double y) {
  if (series == 0) return {fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.2'/>", x, y)};
  return {fmt::format("<rect x='{:.1f}' y='{:.1f}' width='6' height='6'/>", x - 3, y - 3)};
}

Html draw_series(const Series& series, size_t index, const Scale& x, const Scale& y) {
  std::string line, band;
  Html marks;
  for (const Sample& sample : series.samples) {
    const auto point = [&](double value) {
      return fmt::format("{:.1f},{:.1f} ", x(sample.x), y(value));
    };
    line += point(sample.y);
    band.insert(0, point(sample.y - sample.below)).append(point(sample.y + sample.above));
    marks += mark_at(index, x(sample.x), y(sample.y));
  }
  const double legend = left + double(index) * (right - left) / 2;
  marks += mark_at(index, legend + 14, 14);
  marks += text_at(legend + 34, 18, "legend", series.name);
  return {
      fmt::format("<g class='series{}'><polygon points='{}'/><polyline points='{}'/>"
                  "<path d='M{} 14h28'/>{}</g>\n",
                  index, band, line, legend, marks.markup)};
}

}  // namespace

Html draw_chart(const Chart& chart) {
  std::vector<double> across, up;
  for (const Series& series : chart.series) {
    for (const Sample& sample : series.samples) {
      across.push_back(sample.x);
      up.insert(up.end(), {sample.y - sample.below, sample.y + sample.above});
    }
  }
  const Scale x(chart.x, across, left, right);
  const Scale y(chart.y, up, bottom, top);
  Html svg = draw_axes(chart, x, y);
  for (size_t i = 0; i < chart.series.size(); ++i) svg += draw_series(chart.series[i], i, x, y);
  return {
      fmt::format("<figure class='chart'><figcaption><b>{0}</b></figcaption>"
                  "<svg viewBox='0 0 {1} {2}' role='img' aria-label='{0}'>\n{3}</svg></figure>",
                  escaped(chart.title).markup, width, height, svg.markup)};
}

}  // namespace lightwalk
