// Wording shared by error messages.
#include "engine/core/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

/// Levenshtein distance, ignoring letter case.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 0; j < b.size(); ++j) {
      const bool differs = small_letter(letter) != small_letter(b[j]);
      const size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (differs ? 1 : 0)});
      diagonal = row[j + 1];
      row[j + 1] = best;
    }
  }
  return row.back();
}

}  // namespace

std::string located(const Location& where, std::string_view message) {
  std::string prefix = where.file;
  if (where.line > 0) prefix += fmt::format(":{}", where.line);
  if (where.line > 0 && where.column > 0) prefix += fmt::format(":{}", where.column);
  return prefix.empty() ? std::string(message) : fmt::format("{}: {}", prefix, message);
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
  constexpr size_t few = 8;
  constexpr size_t letters_compared = 64;
  if (known.empty()) return "there are none to choose from";
  const auto nearest = std::ranges::min(known, {}, [&](std::string_view candidate) {
    return edit_distance(word.substr(0, letters_compared), candidate.substr(0, letters_compared));
  });
  std::string advice = fmt::format("did you mean '{}'?", nearest);
  if (known.size() > 1 && known.size() <= few) {
    advice += fmt::format(" (one of: {})", fmt::join(known, ", "));
  }
  return advice;
}

}  // namespace lightwalk
