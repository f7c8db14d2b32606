// Line charts as SVG. The page's style sheet gives them their colours and type.
#pragma once

#include "game/report/html.hpp"

namespace lightwalk {

/// A linear axis starts at 0. A logarithmic one takes only values above 0.
struct Axis {
  std::string label;
  bool is_logarithmic = false;
};

/// A measured value. A band of doubt is drawn from `y - below` to `y + above`.
struct Sample {
  double x = 0;
  double y = 0;
  double below = 0;
  double above = 0;
};

/// One line. The first of a chart is solid with round marks, the second dashed with square ones.
struct Series {
  std::string name;
  std::vector<Sample> samples;
};

/// One or two lines, each with at least one sample.
struct Chart {
  std::string title;
  Axis x, y;
  std::vector<Series> series;
};

/// A figure with the chart's title, legend, labelled axes and lines.
Html draw_chart(const Chart& chart);

}  // namespace lightwalk
