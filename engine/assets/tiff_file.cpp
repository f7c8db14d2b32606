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

/// libtiff only warns of a tag that it could not read, and goes on without it.
int note_loss(TIFF* /*file*/, void* has_lost_a_tag, const char* /*module*/, const char* format,
              va_list /*values*/) {
  if (std::string_view(format).starts_with("IO error")) *static_cast<bool*>(has_lost_a_tag) = true;
  return handled;
}

}  // namespace

TiffFile::TiffFile(const Path& path) : path_(path) {
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                             TIFFOpenOptionsFree);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep, &complaint_);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note_loss, &has_lost_a_tag_);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), tmsize_t{1} << 30);
  // Not mapped into memory (m), and with the table of blocks read only when it is needed (O).
  handle_.reset(TIFFOpenExt(path.c_str(), "rmO", options.get()));
  if (!handle_ || has_lost_a_tag_) throw damaged();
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
