// A PNG, decoded a row at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "engine/assets/input_file.hpp"

namespace lightwalk {

/// Whether a file starts as a PNG does.
bool is_png(const InputFile& file);

/// Palettes are looked up, and samples of under 8 bits are widened to 8.
class PngFile {
 public:
  /// Reads only the header. `file` must outlive this.
  explicit PngFile(InputFile& file);
  ~PngFile();

  int width() const;
  int height() const;
  int channels() const;  ///< Grey, grey and alpha, RGB or RGBA.
  int white() const;     ///< 255 or 65535.

  /// Throws if the file is too short for any compression to hold so many pixels.
  void check_length() const;

  /// Hands over each row's samples, from the top. Throws if the file is damaged or cut short.
  void read(const std::function<void(int row, std::span<const float> samples)>& take);

 private:
  struct Decoder;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace lightwalk
