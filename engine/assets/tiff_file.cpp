// Opens a TIFF file so that libtiff tells us its complaints, in place of printing them.
#include "engine/assets/tiff_file.hpp"

#include <array>

namespace lightwalk {
namespace {

constexpr int handled = 1;

int keep(TIFF* /*file*/, void* complaint, const char* /*module*/, const char* format,
         va_list values) {
  std::array<char, 200> text{};
  std::vsnprintf(text.data(), text.size(), format, values);
  *static_cast<std::string*>(complaint) = text.data();
  return handled;
}

int note_warning(TIFF* /*file*/, void* warnings, const char* /*module*/, const char* format,
                 va_list /*values*/) {
  auto& noted = *static_cast<std::string*>(warnings);
  if (noted.find(format) == std::string::npos) noted += format;
  return handled;
}

}  // namespace

TiffFile::TiffFile(const Path& path) : path_(path) {
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                             TIFFOpenOptionsFree);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep, &complaint_);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note_warning, &warnings_);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), tmsize_t{1} << 30);
  // Not mapped into memory (m), and with the table of blocks read only when it is needed (O).
  handle_.reset(TIFFOpenExt(path.c_str(), "rmO", options.get()));
  // libtiff only warns of a tag that it could not read, and goes on without it.
  if (!handle_ || warnings_.find("IO error") != std::string::npos) throw damaged();
}

// libtiff pads a short table with zeros, which would pass for the gaps of a sparse file.
void TiffFile::require_every_block() {
  warnings_.clear();
  const uint32_t count = TIFFIsTiled(*this) ? TIFFNumberOfTiles(*this) : TIFFNumberOfStrips(*this);
  int no_length = 0, no_place = 0;
  TIFFGetStrileByteCountWithErr(*this, count - 1, &no_length);
  TIFFGetStrileOffsetWithErr(*this, count - 1, &no_place);
  if (no_length || no_place || warnings_.find("Incorrect count") != std::string::npos) {
    complaint_ = "it lists too few strips or tiles for its size";
    throw damaged();
  }
}

std::string_view TiffFile::text(uint32_t id) const {
  const std::span<const char> letters = list<char>(id, TIFF_ASCII);
  const std::string_view padded(letters.data(), letters.size());
  return padded.substr(0, padded.find('\0'));
}

Error TiffFile::damaged() const {
  return Error({path_},
               fmt::format("this TIFF is damaged or cut short ({}); export it again", complaint_));
}

}  // namespace lightwalk
