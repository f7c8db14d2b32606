// An open TIFF file, and its tags.
#pragma once

#include <tiffio.h>

#include <memory>
#include <span>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace lightwalk {

/// Converts to libtiff's handle, which only one thread at a time may use.
class TiffFile {
 public:
  /// Throws an Error if its header is damaged.
  explicit TiffFile(const Path& path);
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;

  operator TIFF*() const { return handle_.get(); }
  const Path& path() const { return path_; }

  /// A tag that holds one number, of exactly the type that libtiff documents for it.
  template <class Number>
  Number tag(uint32_t id, Number fallback = 0) const {
    TIFFGetField(*this, id, &fallback);
    return fallback;
  }

  /// A tag that libtiff does not know, such as GeoTIFF's. Empty unless it is of this type.
  template <class Element>
  std::span<const Element> list(uint32_t id, TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(*this, id, type);
    uint32_t count = 0;
    const Element* first = nullptr;
    const bool is_counted = field && TIFFFieldReadCount(field) == TIFF_VARIABLE2;
    if (!is_counted || !TIFFGetField(*this, id, &count, &first) || !first) return {};
    return {first, count};
  }

  /// The same for text.
  std::string_view text(uint32_t id) const;

  /// Throws unless the file says where each of its strips or tiles is.
  void require_every_block();

  /// An Error with libtiff's last complaint.
  Error damaged() const;

 private:
  Path path_;
  std::string complaint_ = "a part is missing";
  std::string warnings_;  ///< The format of each, which tells its kind.
  std::unique_ptr<TIFF, void (*)(TIFF*)> handle_{nullptr, TIFFClose};
};

}  // namespace lightwalk
