// What the benchmarks share: a stopwatch, medians, and the rows of their one Markdown table.
// Only rows go to stdout, so that `./run benchmarks` can join them. Remarks go to stderr.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

namespace lightwalk {

/// How long `work()` takes, in milliseconds.
template <class Work>
double milliseconds_of(Work work) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The middle of one or more values.
inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// What a row's ratio should be.
struct Target {
  double ratio = 0;       ///< 0 for a row that only informs.
  bool is_share = false;  ///< The ratio is ours / theirs and should be lower, not theirs / ours.
};

/// Ours is at least so many times as fast, or as small.
constexpr Target times_better(double ratio) {
  return {ratio, false};
}

/// Ours takes at most so many times as much. For a fixed limit, make that the peer and give 1.
constexpr Target at_most(double share) {
  return {share, true};
}

/// One piece of work, measured for Lightwalk and for a peer in the same run.
struct Row {
  std::string_view work;
  double ours = 0;
  std::string_view peer;
  double theirs = 0;
  Target target;
  std::string_view unit = "ms";
};

/// Prints a row, and the table's head before the first.
inline void print_row(const Row& row) {
  static bool has_head = false;
  if (!std::exchange(has_head, true)) {
    fmt::print(
        "| Work | Lightwalk | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|\n");
  }
  const auto figure = [](double value) {
    return value < 100 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value);
  };
  const auto [wanted, is_share] = row.target;
  const double ratio = is_share ? row.ours / row.theirs : row.theirs / row.ours;
  const bool is_met = is_share ? ratio <= wanted : ratio >= wanted;
  fmt::print("| {} | {} {} | {}, {} {} | {}× {} | {} | {} |\n", row.work, figure(row.ours),
             row.unit, row.peer, figure(row.theirs), row.unit, figure(ratio),
             is_share ? "as much" : "better",
             wanted == 0 ? "" : fmt::format("{} {}×", is_share ? "at most" : "at least", wanted),
             wanted == 0 ? ""
             : is_met    ? "yes"
                         : "**no**");
  std::fflush(stdout);
}

}  // namespace lightwalk
