// Decodes with libpng. Unlike stb, it checks each chunk's sum and needs no copy of the picture.
#include "engine/assets/png_file.hpp"

#include <png.h>

#include <algorithm>
#include <vector>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

[[noreturn]] void refuse(png_structp png, const char* cause) {
  throw Error({static_cast<InputFile*>(png_get_error_ptr(png))->path()},
              fmt::format("this picture is damaged or cut short ({}); export it again", cause));
}

void ignore_warning(png_structp /*png*/, const char* /*text*/) {}

void read_bytes(png_structp png, png_bytep bytes, size_t count) {
  static_cast<InputFile*>(png_get_io_ptr(png))->read({reinterpret_cast<char*>(bytes), count});
}

}  // namespace

bool is_png(const InputFile& file) {
  return file.head().starts_with("\x89PNG");
}

struct PngFile::Decoder {
  InputFile& file;
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &file, refuse, ignore_warning);
  png_infop info = png_create_info_struct(png);

  explicit Decoder(InputFile& source) : file(source) {}
  ~Decoder() { png_destroy_read_struct(&png, &info, nullptr); }
};

PngFile::PngFile(InputFile& file) : decoder_(std::make_unique<Decoder>(file)) {
  if (!decoder_->info) throw std::bad_alloc();
  png_structp png = decoder_->png;
  png_set_read_fn(png, &file, read_bytes);
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);             // Callers have their own.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Skips all metadata.
  png_read_info(png, decoder_->info);
}

PngFile::~PngFile() = default;

int PngFile::width() const {
  return int(png_get_image_width(decoder_->png, decoder_->info));
}

int PngFile::height() const {
  return int(png_get_image_height(decoder_->png, decoder_->info));
}

int PngFile::channels() const {
  const int type = png_get_color_type(decoder_->png, decoder_->info);
  const bool has_alpha =
      type & PNG_COLOR_MASK_ALPHA || png_get_valid(decoder_->png, decoder_->info, PNG_INFO_tRNS);
  return (type & PNG_COLOR_MASK_COLOR ? 3 : 1) + has_alpha;
}

int PngFile::white() const {
  return png_get_bit_depth(decoder_->png, decoder_->info) == 16 ? 65535 : 255;
}

void PngFile::check_length() const {
  constexpr size_t best_compression = 1032;  // Deflate's: 258 bytes from two bits.
  const size_t bytes = png_get_rowbytes(decoder_->png, decoder_->info) * height();
  if (bytes / best_compression > decoder_->file.size()) refuse(decoder_->png, "too few pixels");
}

void PngFile::read(const std::function<void(int, std::span<const float>)>& take) {
  png_structp png = decoder_->png;
  std::vector<float> samples(size_t(width()) * channels());
  const bool is_wide = white() > 255;
  png_set_expand(png);
  const int passes = png_set_interlace_handling(png);
  png_read_update_info(png, decoder_->info);
  // Each pass over an interlaced picture adds to all its rows, so those must be kept.
  const size_t row_bytes = png_get_rowbytes(png, decoder_->info);
  const size_t stride = passes > 1 ? row_bytes : 0;
  std::vector<uint8_t> rows(row_bytes + stride * (height() - 1));
  for (int pass = 1; pass <= passes; ++pass) {
    for (int row = 0; row < height(); ++row) {
      uint8_t* const bytes = &rows[row * stride];
      png_read_row(png, bytes, nullptr);
      if (pass < passes) continue;
      for (size_t i = 0; i < samples.size(); ++i) {
        samples[i] = float(is_wide ? bytes[2 * i] << 8 | bytes[2 * i + 1] : bytes[i]);
      }
      take(row, samples);
    }
  }
  png_read_end(png, nullptr);
}

}  // namespace lightwalk
