// Tells text from other bytes.
#pragma once

#include <cwchar>
#include <locale>
#include <string_view>

namespace lightwalk {

/// How many of the first bytes are well-formed UTF-8.
inline size_t utf8_length(std::string_view bytes) {
  using Decoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  static const auto& decoder = std::use_facet<Decoder>(std::locale::classic());
  std::mbstate_t state{};
  const auto* first = reinterpret_cast<const char8_t*>(bytes.data());
  return decoder.length(state, first, first + bytes.size(), bytes.size());
}

/// Whether all of them are.
inline bool is_utf8(std::string_view bytes) {
  return utf8_length(bytes) == bytes.size();
}

}  // namespace lightwalk
