// Reads a TIFF's samples through libtiff, which undoes compression, prediction and byte order.
#include <algorithm>
#include <cstring>

#include "engine/assets/geotiff_tags.hpp"
#include "engine/core/parallel.hpp"

namespace lightwalk {
namespace {

/// Copies `count` samples that are `from_step` apart to floats that are `to_step` apart.
using Widen = void (*)(const uint8_t* from, size_t from_step, float* to, size_t to_step,
                       size_t count);

template <class Sample>
void widen(const uint8_t* from, size_t from_step, float* to, size_t to_step, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    Sample sample{};
    std::memcpy(&sample, from + i * from_step * sizeof(Sample), sizeof(Sample));
    to[i * to_step] = float(sample);
  }
}

struct SampleType {
  uint16_t kind, bits;
  Widen widen;
  std::optional<double> white;
};

const SampleType& sample_type_of(const TiffFile& tiff) {
  static const SampleType types[] = {{SAMPLEFORMAT_UINT, 8, widen<uint8_t>, UINT8_MAX},
                                     {SAMPLEFORMAT_UINT, 16, widen<uint16_t>, UINT16_MAX},
                                     {SAMPLEFORMAT_UINT, 32, widen<uint32_t>, UINT32_MAX},
                                     {SAMPLEFORMAT_INT, 8, widen<int8_t>},
                                     {SAMPLEFORMAT_INT, 16, widen<int16_t>},
                                     {SAMPLEFORMAT_INT, 32, widen<int32_t>},
                                     {SAMPLEFORMAT_IEEEFP, 32, widen<float>, 1},
                                     {SAMPLEFORMAT_IEEEFP, 64, widen<double>, 1}};
  const auto kind = tiff.tag<uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
  const auto bits = tiff.tag<uint16_t>(TIFFTAG_BITSPERSAMPLE, 1);
  for (const SampleType& type : types) {
    if (type.kind == kind && type.bits == bits) return type;
  }
  throw Error({tiff.path()}, fmt::format("its kind of {}-bit sample cannot be read; export it as "
                                         "int16 or float32",
                                         bits));
}

/// How the pixels are stored: in blocks, which are tiles or strips as wide as the picture.
struct Layout {
  const SampleType& type;
  ivec2 size{0};
  glm::u64vec2 block{0};
  size_t bands = 1;
  bool has_planes = false;         ///< Each band has blocks of its own.
  std::vector<vec3> palette = {};  ///< If there is one, a sample is an index into it.
  PixelFormat format = {};

  size_t bands_in_block() const { return has_planes ? 1 : bands; }
  size_t row_bytes() const { return block.x * bands_in_block() * type.bits / 8; }
};

/// That is how `gdalwarp -dstalpha` and QGIS mark what lies outside a clipped area.
bool second_band_is_alpha(const TiffFile& tiff) {
  uint16_t count = 0;
  const uint16_t* kinds = nullptr;
  return tiff.tag<uint16_t>(TIFFTAG_SAMPLESPERPIXEL) == 2 &&
         TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) && count == 1 &&
         kinds[0] != EXTRASAMPLE_UNSPECIFIED;
}

void read_colors(const TiffFile& tiff, Layout& layout) {
  const auto meaning = tiff.tag<uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  const bool is_picture = layout.type.kind == SAMPLEFORMAT_UINT && layout.type.bits <= 16;
  PixelFormat& format = layout.format = {.white = layout.type.white};
  const uint16_t *red = nullptr, *green = nullptr, *blue = nullptr;
  if (meaning == PHOTOMETRIC_RGB && is_picture && layout.bands >= 3) {
    format.channels = std::min<size_t>(layout.bands, 4);
  } else if (meaning == PHOTOMETRIC_PALETTE && is_picture &&
             TIFFGetField(tiff, TIFFTAG_COLORMAP, &red, &green, &blue)) {
    for (int i = 0; i < 1 << layout.type.bits; ++i) {
      layout.palette.emplace_back(red[i] >> 8, green[i] >> 8, blue[i] >> 8);
    }
    format = {3, UINT8_MAX};
  } else if (meaning != PHOTOMETRIC_MINISBLACK && meaning != PHOTOMETRIC_MINISWHITE) {
    throw Error({tiff.path()},
                "its kind of colour cannot be read as heights; export one grey band");
  } else if (second_band_is_alpha(tiff)) {
    format.channels = 2;
    format.clear_is_gap = true;
  }
}

glm::u64vec2 block_of(const TiffFile& tiff, glm::u64vec2 size) {
  if (TIFFIsTiled(tiff))
    return {tiff.tag<uint32_t>(TIFFTAG_TILEWIDTH), tiff.tag<uint32_t>(TIFFTAG_TILELENGTH)};
  return {size.x, std::min<size_t>(tiff.tag(TIFFTAG_ROWSPERSTRIP, UINT32_MAX), size.y)};
}

/// A block may be far larger than a small picture, but not so as to fill the memory.
void check_block(const TiffFile& tiff, double bytes, glm::dvec2 size) {
  if (bytes > 0 && bytes <= std::max(8 * (size.x + 16) * (size.y + 16), 0x1p26)) return;
  throw Error({tiff.path()}, "its strips or tiles are of an unusable size; export it again");
}

Layout layout_of(const TiffFile& tiff) {
  const int64_t columns = tiff.tag<uint32_t>(TIFFTAG_IMAGEWIDTH);
  const int64_t rows = tiff.tag<uint32_t>(TIFFTAG_IMAGELENGTH);
  check_grid_size({tiff.path()}, columns, rows);
  Layout layout{sample_type_of(tiff), {columns, rows}};
  layout.block = block_of(tiff, layout.size);
  layout.bands = tiff.tag<uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1);
  layout.has_planes = tiff.tag<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  check_block(tiff, double(layout.row_bytes()) * double(layout.block.y), layout.size);
  read_colors(tiff, layout);
  read_vertical_tags(tiff, layout.format);
  return layout;
}

/// Decodes blocks into a map, through a handle of its own.
class BlockReader {
 public:
  BlockReader(const HeightRequest& request, const Layout& layout, Heightmap& map)
      : tiff_(request.path),
        request_(request),
        layout_(layout),
        map_(map),
        bands_(layout.palette.empty() ? layout.format.channels : 1),
        planes_(layout.has_planes ? bands_ : 1) {}

  void read(glm::u64vec2 corner) {
    const glm::u64vec2 size = min(layout_.block, glm::u64vec2(layout_.size) - corner);
    bool has_data = true;
    for (size_t plane = 0; plane < planes_.size(); ++plane)
      has_data &= decode(corner, size.y, plane);
    for (size_t row = 0; row < size.y; ++row) {
      float* const heights = &map_.heights[(corner.y + row) * map_.columns + corner.x];
      if (has_data) {
        decode_heights(request_, layout_.format, pixels_of(row, size.x), heights);
      } else {
        std::fill_n(heights, size.x,
                    layout_.format.no_data || layout_.format.clear_is_gap ? NAN : 0);
      }
    }
  }

 private:
  /// False for a block that a sparse file leaves out.
  bool decode(glm::uvec2 corner, size_t rows, uint16_t plane) {
    const bool is_tiled = TIFFIsTiled(tiff_);
    const uint32_t index = is_tiled ? TIFFComputeTile(tiff_, corner.x, corner.y, 0, plane)
                                    : TIFFComputeStrip(tiff_, corner.y, plane);
    int failed = 0;
    if (TIFFGetStrileByteCountWithErr(tiff_, index, &failed) == 0 && !failed) return false;
    std::vector<uint8_t>& bytes = planes_[plane];
    bytes.resize(layout_.row_bytes() * (is_tiled ? layout_.block.y : rows));
    // Some writers pad the last strip, and libtiff's libdeflate then drops its end in silence.
    if (!is_tiled && rows < layout_.block.y &&
        TIFFFindField(tiff_, TIFFTAG_DEFLATE_SUBCODEC, TIFF_ANY)) {
      TIFFSetField(tiff_, TIFFTAG_DEFLATE_SUBCODEC, DEFLATE_SUBCODEC_ZLIB);
    }
    const auto read_block = is_tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    const auto wanted = tmsize_t(bytes.size());
    if (read_block(tiff_, index, bytes.data(), wanted) != wanted) throw tiff_.damaged();
    return true;
  }

  std::span<const float> pixels_of(size_t row, size_t count) {
    const size_t channels = layout_.format.channels;
    pixels_.resize(count * channels);
    for (size_t band = 0; band < bands_; ++band) {
      const uint8_t* first = layout_.has_planes ? planes_[band].data()
                                                : planes_[0].data() + band * layout_.type.bits / 8;
      layout_.type.widen(first + row * layout_.row_bytes(), layout_.bands_in_block(),
                         &pixels_[band], channels, count);
    }
    for (size_t i = 0; !layout_.palette.empty() && i < pixels_.size(); i += channels) {
      std::memcpy(&pixels_[i], &layout_.palette[size_t(pixels_[i])], sizeof(vec3));
    }
    return pixels_;
  }

  TiffFile tiff_;
  const HeightRequest& request_;
  const Layout& layout_;
  Heightmap& map_;
  size_t bands_;  ///< How many are used.
  std::vector<std::vector<uint8_t>> planes_;
  std::vector<float> pixels_;
};

/// Moves on to the picture of one bit a sample that GDAL may add, to tell where there is data.
bool find_mask(const TiffFile& tiff, const Heightmap& map) {
  while (TIFFReadDirectory(tiff)) {
    if (tiff.tag<uint32_t>(TIFFTAG_SUBFILETYPE) == FILETYPE_MASK &&
        tiff.tag<uint16_t>(TIFFTAG_BITSPERSAMPLE, 1) == 1 &&
        tiff.tag<uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1) == 1 &&
        tiff.tag<uint32_t>(TIFFTAG_IMAGEWIDTH) == uint32_t(map.columns) &&
        tiff.tag<uint32_t>(TIFFTAG_IMAGELENGTH) == uint32_t(map.rows)) {
      return true;
    }
  }
  return false;
}

/// A block that a sparse file leaves out reads as zeros, which is no data.
void clear_masked(const TiffFile& tiff, Heightmap& map) {
  const glm::u64vec2 size(map.columns, map.rows), block = block_of(tiff, size);
  const size_t row_bytes = (block.x + 7) / 8;
  check_block(tiff, double(row_bytes) * double(block.y), size);
  const auto read_block = TIFFIsTiled(tiff) ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
  uint32_t index = 0;
  for (size_t top = 0; top < size.y; top += block.y) {
    for (size_t left = 0; left < size.x; left += block.x, ++index) {
      std::vector<uint8_t> bits(row_bytes * block.y);
      if (TIFFGetStrileByteCount(tiff, index) > 0 &&
          read_block(tiff, index, bits.data(), tmsize_t(bits.size())) < 0) {
        throw tiff.damaged();
      }
      for (size_t y = 0; y < std::min(block.y, size.y - top); ++y) {
        for (size_t x = 0; x < std::min(block.x, size.x - left); ++x) {
          const bool has_data = bits[y * row_bytes + x / 8] & 0x80 >> x % 8;
          if (!has_data) map.heights[(top + y) * size.x + left + x] = NAN;
        }
      }
    }
  }
}

}  // namespace

Heightmap read_geotiff(const InputFile& file, const HeightRequest& request) {
  TiffFile tiff(file.path());
  const Layout layout = layout_of(tiff);
  tiff.require_every_block();
  Heightmap map = empty_heightmap(request, layout.format, layout.size.x, layout.size.y);
  const glm::u64vec2 blocks =
      (glm::u64vec2(layout.size) + layout.block - uint64_t{1}) / layout.block;
  const size_t count = blocks.x * blocks.y;
  Progress progress(reading(file.path()), count);
  constexpr size_t samples_per_task = 1 << 22;
  for_each_block(count, samples_per_task / (layout.block.x * layout.block.y) + 1,
                 [&](size_t begin, size_t end) {
                   BlockReader reader(request, layout, map);
                   for (size_t i = begin; i < end; ++i, progress.add(1)) {
                     reader.read(layout.block * glm::u64vec2(i % blocks.x, i / blocks.x));
                   }
                 });
  if (const TiffFile rest(file.path()); find_mask(rest, map)) clear_masked(rest, map);
  apply_horizontal_tags(tiff, map);
  return map;
}

}  // namespace lightwalk
