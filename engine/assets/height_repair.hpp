// Makes a file's grid into ground: no gaps, no terraces, and square cells.
#pragma once

#include "engine/geometry/heightfield.hpp"

namespace lightwalk {

/// Replaces each NaN with a smooth blend of the heights around its gap, unless there are none.
/// Returns how many there were.
size_t fill_gaps(HeightGrid& grid);

/// Whether rounding to multiples of `step` has made stairs of a grid's gentle slopes.
bool has_terraces(const HeightGrid& grid, float step);

/// Blurs the edges of such stairs. No sample moves by more than half a step.
void smooth_steps(HeightGrid& grid, float step);

/// The same, and wide terraces become slopes too. Samples at the two `kept` heights stay there.
void remove_terraces(HeightGrid& grid, float step, vec2 kept);

/// Resamples the rows of a grid whose columns are `aspect` times as far apart as its rows, so that
/// both are equally far apart. Throws if that takes it over the limit of samples.
void square_cells(HeightGrid& grid, float aspect);

}  // namespace lightwalk
