// What libFuzzer calls. The variable LIGHTWALK_READER chooses the reader.
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string_view>

#include "tests/fuzz/readers.hpp"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

namespace {

/// Random bytes seldom make a number at the edge of a range. This puts one in another's place.
std::string with_extreme_number(std::string text, std::minstd_rand& random) {
  constexpr std::array extremes{"0",     "-1",    "1",          "2",         "0.5",   "1e-9",
                                "1e-30", "1e-44", "1e9",        "-1e9",      "65536", "1e5",
                                "3e38",  "-3e38", "1e300",      "nan",       "180",   "90",
                                "-0",    "0.001", "1000000000", "2147483648"};
  const size_t digit = text.find_first_of("0123456789", random() % (text.size() + 1));
  if (digit == std::string::npos) return text;
  const size_t first = text.find_last_not_of("0123456789.-", digit) + 1;
  const size_t end = text.find_first_not_of("0123456789.", digit);
  return text.replace(first, end - first, extremes[random() % extremes.size()]);
}

/// A PNG file is a signature and chunks: a length, a type, the content, and a sum of those two.
void mend_png_sums(uint8_t* data, size_t size) {
  for (size_t at = 8; at + 12 <= size;) {
    size_t length = 0;
    for (int i = 0; i < 4; ++i) length = length << 8 | data[at++];
    if (at + length + 8 > size) return;
    const uLong sum = crc32(0, data + at, uInt(length + 4));
    at += length + 4;
    for (int shift = 24; shift >= 0; shift -= 8) data[at++] = uint8_t(sum >> shift);
  }
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  std::minstd_rand random(seed);
  const std::string text(data, data + size);
  if (text.find('\0') == std::string::npos && random() % 2 == 0)
    return with_extreme_number(text, random).copy(reinterpret_cast<char*>(data), room);
  size = LLVMFuzzerMutate(data, size, room);
  if (text.starts_with("\x89PNG")) mend_png_sums(data, size);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  static const char* const name = std::getenv("LIGHTWALK_READER");
  static const lightwalk::FuzzedReader read = lightwalk::fuzzed_readers().at(name ? name : "world");
  read({data, size});
  return 0;
}
