// Picture files.
#pragma once

#include "engine/core/files.hpp"
#include "engine/core/image.hpp"

namespace lightwalk {

/// Reads a PNG, JPEG, TGA or BMP file. Throws an Error that names the file and the cause.
Image load_image(const Path& path);

/// A picture's red, green and blue as the content of a PNG file.
std::string png_bytes(const Image& image);

/// Writes `png_bytes` to a file.
void write_png(const Path& path, const Image& image);

}  // namespace lightwalk
