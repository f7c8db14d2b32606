// The report's sentences that rest on figures. Each is plain text, worded from what was measured.
#pragma once

#include "game/report/measurements.hpp"

namespace lightwalk {

/// What the two jobs of a race are called within a sentence.
using JobNames = std::array<std::string_view, 2>;

/// "A is 2.0 times as fast as B (1.00 against 2.00 ms)", or that neither is the faster.
std::string outcome(const Race& race, const JobNames& names);

/// How Gouraud's error falls as the mesh gets finer.
std::string shading_error_finding(const ShadingResults& results);

/// Which shading is the faster, at which numbers of triangles.
std::string triangles_finding(const ShadingResults& results);

/// The same for numbers of pixels.
std::string pixels_finding(const ShadingResults& results);

/// Which shading to choose, and when.
std::string shading_advice(const ShadingResults& results);

/// How near the half vector comes to the mirror vector on the ball.
std::string highlight_finding(const HighlightResults& results);

/// How near it comes on the floor.
std::string grazing_finding(const HighlightResults& results);

/// The `outcome` of the two highlights' race.
std::string highlight_time(const HighlightResults& results);

/// Which highlight to choose, and when.
std::string highlight_advice(const HighlightResults& results);

/// The stretch from which wrong normals show, and how far off they get.
std::string normals_finding(const std::vector<NormalsResult>& results);

}  // namespace lightwalk
