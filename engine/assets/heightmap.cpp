// Chooses a heightmap's reader.
#include "engine/assets/heightmap.hpp"

#include <algorithm>

#include "engine/assets/height_formats.hpp"
#include "engine/assets/height_repair.hpp"
#include "engine/assets/png_file.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view raw_endings[] = {".raw", ".r8", ".r16", ".r32"};
/// Some of these are only refused, but with better advice than a world's reader would give.
constexpr std::string_view other_endings[] = {".png",  ".tif", ".tiff", ".hgt", ".asc", ".jpg",
                                              ".jpeg", ".bmp", ".tga",  ".pgm", ".exr", ".webp"};

Heightmap read_any(const HeightRequest& request) {
  InputFile file(request.path);
  const std::string ending = lower_case(request.path.extension().string());
  const std::string_view start = file.head().substr(0, 4);
  if (is_png(file)) return read_png_heights(file, request);
  // These two have no header, so their first samples could spell any short signature.
  if (std::ranges::count(raw_endings, ending) > 0) return read_raw_heights(file, request);
  if (ending == ".hgt") return read_srtm_tile(file, request);
  if (start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv) {
    return read_geotiff(file, request);
  }
  if (ending == ".asc" || is_ascii_grid(file)) return read_ascii_grid(file, request);
  throw Error({request.path},
              "a heightmap must be a PNG, a GeoTIFF, an ESRI ASCII grid, or a .raw, .r16, .r32 or "
              ".hgt file, and this is not; export it as a 16-bit PNG");
}

}  // namespace

bool is_heightmap_file(const Path& path) {
  const std::string ending = lower_case(path.extension().string());
  std::error_code missing;
  return std::ranges::count(raw_endings, ending) + std::ranges::count(other_endings, ending) > 0 ||
         (is_regular_file(path, missing) && is_ascii_grid(InputFile(path)));
}

Heightmap load_heightmap(const Path& path, std::optional<HeightEncoding> encoding,
                         std::optional<vec2> height_range, std::optional<int> columns) {
  Heightmap map = read_any({path, encoding, height_range, columns});
  map.filled = fill_gaps(map);
  if (map.filled == map.heights.size()) {
    throw Error({path}, "every sample is marked as having no data; export an area that has some");
  }
  return map;
}

}  // namespace lightwalk
