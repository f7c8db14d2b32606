// Turns a picture's samples into metres.
#include "engine/assets/heightmap.hpp"

#include "engine/assets/image_file.hpp"
#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

void check_size(const ImageFile& file) {
  if (file.width < 2 || file.height < 2) {
    throw Error({file.path}, fmt::format("{}×{} pixels has no area; a heightmap needs at least 2×2",
                                         file.width, file.height));
  }
  if (file.pixel_count() > limits::terrain_samples) {
    throw Error({file.path},
                fmt::format("{}×{} pixels is over the limit of {} samples; scale it down",
                            file.width, file.height, limits::terrain_samples));
  }
}

/// The grid of `metres(pixel)`, where a pixel is the address of its first channel.
template <class Sample, class Metres>
HeightGrid grid_of(const ImageFile& file, const Samples<Sample>& samples, int channels,
                   Metres metres) {
  HeightGrid grid{file.width, file.height, std::vector<float>(file.pixel_count())};
  for (size_t i = 0; i < grid.heights.size(); ++i) {
    grid.heights[i] = float(metres(&samples[i * channels]));
  }
  return grid;
}

/// Both encodings spell one number in red, green and blue.
HeightGrid encoded_heights(const ImageFile& file, HeightEncoding encoding) {
  if (file.channels < 3) {
    throw Error({file.path},
                "this encoding needs a colour picture and this one is grey; "
                "leave out 'encoding' or --encoding");
  }
  return grid_of(file, decode_8_bits(file, 3), 3, [=](const uint8_t* rgb) {
    const double number = rgb[0] * 65536 + rgb[1] * 256 + rgb[2];
    return encoding == HeightEncoding::terrain_rgb ? number / 10 - 10000 : number / 256 - 32768;
  });
}

Error ambiguous(const ImageFile& file) {
  return Error({file.path},
               "this picture has colours, so its heights are ambiguous; set the terrain's "
               "'encoding', or --encoding, to terrain-rgb, terrarium or grey");
}

template <class Sample>
HeightGrid grey_heights(const ImageFile& file, Samples<Sample> (*decode)(const ImageFile&, int),
                        bool allows_colour, std::optional<vec2> height_range) {
  constexpr double white = std::numeric_limits<Sample>::max();
  const int channels = file.channels < 3 ? 1 : 3;
  return grid_of(file, decode(file, channels), channels, [&](const Sample* pixel) {
    double grey = pixel[0];
    if (channels == 3 && (pixel[1] != pixel[0] || pixel[2] != pixel[0])) {
      if (!allows_colour) throw ambiguous(file);
      grey = (pixel[0] + pixel[1] + pixel[2]) / 3.0;
    }
    return height_range ? glm::mix<double>(height_range->x, height_range->y, grey / white) : grey;
  });
}

}  // namespace

HeightGrid load_heightmap(const Path& path, std::optional<HeightEncoding> encoding,
                          std::optional<vec2> height_range) {
  const ImageFile file = open_image(path);
  if (file.format != ImageFormat::png) {
    throw Error({path}, "a heightmap must be a PNG and this is not; export it as a 16-bit PNG");
  }
  check_size(file);
  if (encoding && encoding != HeightEncoding::grey) return encoded_heights(file, *encoding);
  return file.has_16_bits ? grey_heights(file, decode_16_bits, encoding.has_value(), height_range)
                          : grey_heights(file, decode_8_bits, encoding.has_value(), height_range);
}

}  // namespace lightwalk
