// Fills, smooths and resamples grids, each in time proportional to the number of samples.
#include "engine/assets/height_repair.hpp"

#include <algorithm>
#include <cmath>

#include "engine/assets/height_formats.hpp"
#include "engine/core/parallel.hpp"

namespace lightwalk {
namespace {

constexpr size_t rows_per_block = 64;

/// Calls `work(row)` for every row, on all cores.
template <class Work>
void for_each_row(int rows, const Work& work) {
  for_each_block(rows, rows_per_block, [&](size_t begin, size_t end) {
    for (size_t row = begin; row < end; ++row) work(int(row));
  });
}

template <class Grid>
auto* row_of(Grid& grid, int row) {
  return &grid.heights[size_t(std::clamp(row, 0, grid.rows - 1)) * grid.columns];
}

/// Each sample is the mean of those that are known in a square of four.
HeightGrid halved(const HeightGrid& grid) {
  HeightGrid half{(grid.columns + 1) / 2, (grid.rows + 1) / 2};
  half.heights.resize(size_t(half.columns) * half.rows);
  for_each_row(half.rows, [&](int row) {
    const float *upper = row_of(grid, 2 * row), *lower = row_of(grid, 2 * row + 1);
    for (int left = 0; left < grid.columns; left += 2) {
      const int right = std::min(left + 1, grid.columns - 1);
      vec2 sum(0);
      for (const float height : {upper[left], upper[right], lower[left], lower[right]}) {
        if (!std::isnan(height)) sum += vec2(height, 1);
      }
      row_of(half, row)[left / 2] = sum.y > 0 ? sum.x / sum.y : NAN;
    }
  });
  return half;
}

/// The columns in each row that have no data.
using Gaps = std::vector<std::vector<int>>;

/// Sets each sample of the gaps to the mean of its four neighbours. Those of one colour of a
/// chessboard have neighbours only of the other, so they can all be done at once.
void relax(HeightGrid& grid, const Gaps& gaps, int color) {
  for_each_row(grid.rows, [&](int row) {
    float* const here = row_of(grid, row);
    // At an edge, the neighbour on the other side counts twice.
    const float* north = row_of(grid, row > 0 ? row - 1 : 1);
    const float* south = row_of(grid, row + 1 < grid.rows ? row + 1 : row - 1);
    for (const int column : gaps[row]) {
      if ((row + column) % 2 != color) continue;
      const int west = column > 0 ? column - 1 : std::min(1, grid.columns - 1);
      const int east = column + 1 < grid.columns ? column + 1 : west;
      here[column] = ((north[column] + south[column]) + (here[west] + here[east])) / 4;
    }
  });
}

/// Adds to `sums` what the samples on either side say that each of `middle` lacks. On an even
/// slope, rounding puts the sum of the two at most a step from twice the middle. More is relief.
void add_bends(const float* before, const float* middle, const float* after, float step,
               float weight, std::span<float> sums) {
  for (size_t i = 0; i < sums.size(); ++i) {
    const float bend = (before[i] - middle[i]) + (after[i] - middle[i]);
    sums[i] += weight * (std::abs(bend) < 1.5f * step ? bend : 0);
  }
}

}  // namespace

// The gaps take the shape of a soap film. Relaxing alone would take as many rounds as the widest
// gap has samples, so it starts from the answer for a grid of half the size.
size_t fill_gaps(HeightGrid& grid) {
  Gaps gaps(grid.rows);
  for_each_row(grid.rows, [&](int row) {
    const float* heights = row_of(grid, row);
    for (int column = 0; column < grid.columns; ++column) {
      if (std::isnan(heights[column])) gaps[row].push_back(column);
    }
  });
  size_t count = 0;
  for (const std::vector<int>& columns : gaps) count += columns.size();
  if (count == 0 || count == grid.heights.size()) return count;

  const Progress progress("Filling gaps in the terrain");
  HeightGrid half = halved(grid);
  fill_gaps(half);
  for_each_row(grid.rows, [&](int row) {
    for (const int column : gaps[row])
      row_of(grid, row)[column] = row_of(half, row / 2)[column / 2];
  });
  const size_t rounds = std::clamp<size_t>(20'000'000 / count, 3, 64);
  for (size_t turn = 0; turn < 2 * rounds; ++turn) relax(grid, gaps, int(turn % 2));
  return count;
}

// A blur under a tent, first along the columns and then along the rows.
void smooth_steps(HeightGrid& grid, float step) {
  constexpr int reach = 8;
  const auto weight = [](int away) { return float(reach - away) / (reach * reach); };
  const Progress progress("Smoothing the terrain");
  const HeightGrid stored = grid;
  for_each_row(grid.rows, [&](int row) {
    const float* const levels = row_of(stored, row);
    std::vector<float> once(levels, levels + grid.columns);
    for (int away = 1; away < reach && away <= row && row + away < grid.rows; ++away) {
      add_bends(row_of(stored, row - away), levels, row_of(stored, row + away), step, weight(away),
                once);
    }
    float* const twice = row_of(grid, row);
    std::ranges::copy(once, twice);
    for (int away = 1; away < reach && 2 * away < grid.columns; ++away) {
      add_bends(once.data(), &once[away], &once[away] + away, step, weight(away),
                {twice + away, twice + grid.columns - away});
    }
    for (int i = 0; i < grid.columns; ++i) {
      twice[i] = std::min(std::max(twice[i], levels[i] - step / 2), levels[i] + step / 2);
    }
  });
}

void square_cells(HeightGrid& grid, float aspect) {
  const int64_t columns =
      std::max<int64_t>(std::llround(double(aspect) * (grid.columns - 1)), 1) + 1;
  if (columns == grid.columns) return;
  check_grid_size({}, columns, grid.rows);
  HeightGrid square{int(columns), grid.rows, std::vector<float>(columns * grid.rows)};
  const double stride = double(grid.columns - 1) / double(columns - 1);
  for_each_row(grid.rows, [&](int row) {
    const float* from = row_of(grid, row);
    float* to = row_of(square, row);
    for (int column = 0; column < square.columns; ++column) {
      const int west = std::min(int(column * stride), grid.columns - 2);
      to[column] = float(glm::mix<double>(from[west], from[west + 1], column * stride - west));
    }
  });
  grid = std::move(square);
}

}  // namespace lightwalk
