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

/// Moves each sample towards a blur of `source`, but no further than half a step. The blur is under
/// a tent, first along the columns and then along the rows.
void blur_into(HeightGrid& grid, const HeightGrid& source, float step, vec2 kept) {
  constexpr int reach = 8;
  const auto weight = [](int away) { return float(reach - away) / (reach * reach); };
  for_each_row(grid.rows, [&](int row) {
    const float* const middle = row_of(source, row);
    std::vector<float> once(middle, middle + grid.columns);
    for (int away = 1; away < reach && away <= row && row + away < grid.rows; ++away) {
      add_bends(row_of(source, row - away), middle, row_of(source, row + away), step, weight(away),
                once);
    }
    std::vector<float> twice = once;
    for (int away = 1; away < reach && 2 * away < grid.columns; ++away) {
      add_bends(once.data(), &once[away], &once[away] + away, step, weight(away),
                std::span(twice).subspan(away, grid.columns - 2 * away));
    }
    float* const levels = row_of(grid, row);
    for (int i = 0; i < grid.columns; ++i) {
      const float play = levels[i] == kept.x || levels[i] == kept.y ? 0 : step / 2;
      levels[i] = std::min(std::max(twice[i], levels[i] - play), levels[i] + play);
    }
  });
}

/// How far each inner sample is, across its own level, from where the ground is higher, or with a
/// `sign` of −1 lower. It is in quarters of a cell, up to 255, and a diagonal counts as 1.5 cells.
std::vector<uint8_t> distances_to_rim(const HeightGrid& grid, float sign) {
  std::vector<uint8_t> distances(grid.heights.size(), UINT8_MAX);
  const ptrdiff_t width = grid.columns;
  const auto visit = [&](ptrdiff_t at) {
    const float* const here = &grid.heights[at];
    int least = distances[at];
    for (const auto& [offset, length] :
         {std::pair<ptrdiff_t, int>{1, 4}, {width, 4}, {width - 1, 6}, {width + 1, 6}}) {
      for (const ptrdiff_t next : {-offset, offset}) {
        const float rise = sign * (here[next] - *here);
        least = std::min(least, rise > 0    ? length / 2
                                : rise == 0 ? distances[at + next] + length
                                            : least);
      }
    }
    distances[at] = least;
  };
  // One pass carries distances down and to the right, and the other back.
  for (const bool is_back : {false, true}) {
    for (int row = 1; row + 1 < grid.rows; ++row) {
      for (ptrdiff_t at = row * width + 1; at + 1 < (row + 1) * width; ++at)
        visit(is_back ? std::ssize(distances) - 1 - at : at);
    }
  }
  return distances;
}

/// Each flat stretch rises evenly, from half a step down at its lower rim to half a step up at its
/// upper one. That fades out towards the grid's edges, so that tiles still meet.
HeightGrid with_sloping_treads(const HeightGrid& grid, float step) {
  constexpr float fade_samples = 8;
  std::vector<uint8_t> to_rim[2];
  for_each_block(2, 1,
                 [&](size_t i, size_t) { to_rim[i] = distances_to_rim(grid, i == 0 ? -1 : 1); });
  HeightGrid sloping = grid;
  for_each_row(grid.rows, [&](int row) {
    for (int column = 0; column < grid.columns; ++column) {
      const size_t at = size_t(row) * grid.columns + column;
      const float lower = to_rim[0][at], upper = to_rim[1][at];
      const int to_edge = std::min({row, column, grid.rows - 1 - row, grid.columns - 1 - column});
      sloping.heights[at] +=
          std::min(float(to_edge) / fade_samples, 1.0f) * step * (lower / (lower + upper) - 0.5f);
    }
  });
  return sloping;
}

/// How often a line of samples changes level, and how often that ends a tread: a flat stretch
/// between two single steps in the same direction.
glm::ivec2 changes_and_treads(const float* first, int count, size_t stride, float step) {
  glm::ivec2 found(0);
  float last_rise = 0;
  bool was_flat = false;
  for (int i = 1; i < count; ++i) {
    const float rise = std::round((first[i * stride] - first[(i - 1) * stride]) / step);
    if (rise != 0) {
      found += glm::ivec2(1, was_flat && rise == last_rise && std::abs(rise) == 1);
      last_rise = rise;
    }
    was_flat = rise == 0;
  }
  return found;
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

// Noise has a few treads by chance, and a few hundred lines each way are enough to tell.
bool has_terraces(const HeightGrid& grid, float step) {
  constexpr int lines = 256, changes_per_tread = 100;
  glm::ivec2 found(0);
  for (int row = 0; row < grid.rows; row += 1 + grid.rows / lines) {
    found += changes_and_treads(row_of(grid, row), grid.columns, 1, step);
  }
  for (int column = 0; column < grid.columns; column += 1 + grid.columns / lines) {
    found += changes_and_treads(&grid.heights[column], grid.rows, grid.columns, step);
  }
  return found.y > found.x / changes_per_tread;
}

void smooth_steps(HeightGrid& grid, float step) {
  const Progress progress("Smoothing the terrain");
  blur_into(grid, HeightGrid(grid), step, vec2(NAN));
}

void remove_terraces(HeightGrid& grid, float step, vec2 kept) {
  const Progress progress("Smoothing the terrain");
  blur_into(grid, with_sloping_treads(grid, step), step, kept);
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
