// The case of A–Z, which is the same in every locale.
#pragma once

#include <string>
#include <string_view>

namespace lightwalk {

constexpr bool is_capital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

/// Both leave any other byte as it is.
constexpr char small_letter(char letter) {
  return is_capital(letter) ? char(letter - 'A' + 'a') : letter;
}
constexpr char capital_letter(char letter) {
  return letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
}

/// A text with its capitals made small.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = small_letter(letter);
  return lower;
}

}  // namespace lightwalk
