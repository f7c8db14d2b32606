// Picture files.
#pragma once

#include "engine/core/files.hpp"
#include "engine/core/image.hpp"

namespace lightwalk {

/// Reads a PNG, JPEG, TGA or BMP file. Throws an Error that names the file and the cause.
Image load_image(const Path& path);

/// Writes a picture's red, green and blue as a PNG file.
void write_png(const Path& path, const Image& image);

}  // namespace lightwalk
