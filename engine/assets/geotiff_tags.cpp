// Follows the OGC GeoTIFF standard, and GDAL's two tags of its own.
#include "engine/assets/geotiff_tags.hpp"

#include <algorithm>

#include "engine/assets/statements.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

using glm::dvec2;
using Text = std::string_view;

constexpr uint32_t pixel_scale_tag = 33550, tie_point_tag = 33922, transformation_tag = 34264,
                   key_directory_tag = 34735, key_text_tag = 34737, metadata_tag = 42112,
                   no_data_tag = 42113;

enum class Key { model = 1024, projection = 3072, linear_unit = 3076, vertical_unit = 4099 };

/// After a header of four numbers, each key has its id, the tag that holds its value or else 0, a
/// count, and the value. A key that is missing gives 0.
int value_of(const TiffFile& tiff, Key key) {
  const auto keys = tiff.list<uint16_t>(key_directory_tag, TIFF_SHORT);
  for (size_t i = 4; i + 3 < keys.size(); i += 4) {
    if (keys[i] == int(key) && keys[i + 1] == 0) return keys[i + 3];
  }
  return 0;
}

/// Units go by their EPSG codes. Newer files give none, but a name such as "New York (ftUS) +
/// NAVD88 height (ftUS)", whose second part is about heights.
double metres_in(const TiffFile& tiff, Key key) {
  constexpr int foot = 9002, us_survey_foot = 9003, kilometre = 9036;
  int unit = value_of(tiff, key);
  if (unit == 0) {
    const Text names = tiff.text(key_text_tag);
    const size_t plus = std::min(names.find(" + "), names.size());
    const Text name = key == Key::vertical_unit ? names.substr(plus) : names.substr(0, plus);
    if (name.find("(ft)") != Text::npos) unit = foot;
    if (name.find("(ftUS)") != Text::npos) unit = us_survey_foot;
  }
  if (unit == kilometre) return 1000;
  return unit == foot ? 0.3048 : unit == us_survey_foot ? 1200.0 / 3937 : 1;
}

/// The content of the first `<Item … role="ROLE">` in GDAL's metadata.
Text item_of(Text metadata, Text role) {
  const size_t start = metadata.find('>', metadata.find(fmt::format("role=\"{}\"", role)));
  if (start == Text::npos) return {};
  return metadata.substr(start + 1, metadata.find('<', start) - start - 1);
}

/// Where a file's pixels lie on its map: the first one's corner, and the step east from column
/// to column and north from row to row.
struct Footprint {
  dvec2 first{0};
  dvec2 step{0};
};

std::optional<Footprint> footprint_of(const TiffFile& tiff) {
  const auto scale = tiff.list<double>(pixel_scale_tag, TIFF_DOUBLE);
  const auto tie = tiff.list<double>(tie_point_tag, TIFF_DOUBLE);
  const auto matrix = tiff.list<double>(transformation_tag, TIFF_DOUBLE);
  if (scale.size() >= 2) {
    const dvec2 step(scale[0], -scale[1]);
    return Footprint{
        tie.size() >= 6 ? dvec2(tie[3], tie[4]) - dvec2(tie[0], tie[1]) * step : dvec2(0), step};
  }
  if (matrix.size() < 16) return std::nullopt;
  if (std::abs(matrix[1]) + std::abs(matrix[4]) > 1e-6 * std::abs(matrix[0])) {
    throw Error({tiff.path()}, "its rows do not run from west to east; resample it with gdalwarp");
  }
  return Footprint{{matrix[3], matrix[7]}, {matrix[0], matrix[5]}};
}

dvec2 metres_per_unit(const TiffFile& tiff, const Footprint& footprint, Heightmap& map) {
  constexpr int geographic = 2, web_mercator = 3857, world_mercator = 3395;
  const dvec2 last = footprint.first + footprint.step * dvec2(map.columns, map.rows);
  const double northing = (footprint.first.y + last.y) / 2;
  if (value_of(tiff, Key::model) == 0 && value_of(tiff, Key::linear_unit) == 0) {
    return likely_metres_per_unit(map, tiff.path(), min(footprint.first, last),
                                  abs(footprint.step));
  }
  if (value_of(tiff, Key::model) == geographic) return metres_per_degree(northing);
  // Their scales differ by under 1%.
  if (const auto code = value_of(tiff, Key::projection);
      code == web_mercator || code == world_mercator)
    return dvec2(metres_per_mercator_unit(northing));
  return dvec2(metres_in(tiff, Key::linear_unit));
}

void mirror(Heightmap& map, bool west_to_east, bool north_to_south) {
  if (north_to_south) std::ranges::reverse(map.heights);  // That mirrors each row too.
  if (west_to_east == north_to_south) return;
  for (auto row = map.heights.begin(); row != map.heights.end(); row += map.columns) {
    std::reverse(row, row + map.columns);
  }
}

}  // namespace

void read_vertical_tags(const TiffFile& tiff, PixelFormat& format) {
  Text no_data = trimmed(tiff.text(no_data_tag));
  if (!no_data.empty()) format.no_data = float(to_number(take_word(no_data)).value_or(NAN));
  const Text metadata = tiff.text(metadata_tag);
  const std::string name = lower_case(item_of(metadata, "unittype"));
  const bool is_feet = name == "ft" || name.ends_with("foot") || name.ends_with("feet");
  const double unit = is_feet ? 0.3048 : metres_in(tiff, Key::vertical_unit);
  format.scale *= unit * to_number(item_of(metadata, "scale")).value_or(1);
  format.offset = unit * (format.offset + to_number(item_of(metadata, "offset")).value_or(0));
}

void apply_horizontal_tags(const TiffFile& tiff, Heightmap& map) {
  if (const std::optional<Footprint> footprint = footprint_of(tiff)) {
    const dvec2 step = footprint->step;
    set_spacing(map, tiff.path(), abs(step) * metres_per_unit(tiff, *footprint, map));
    return mirror(map, step.x<0, step.y> 0);
  }
  const auto corner = tiff.tag<uint16_t>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
  if (corner > ORIENTATION_BOTLEFT) {
    throw Error({tiff.path()}, "it is stored on its side; save it again without an orientation");
  }
  mirror(map, corner == ORIENTATION_TOPRIGHT || corner == ORIENTATION_BOTRIGHT,
         corner >= ORIENTATION_BOTRIGHT);
}

}  // namespace lightwalk
