// The syntax that OBJ, MTL and other text files share: lines, comments, words and numbers.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace lightwalk {

/// What some editors put at the start of UTF-8.
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Spaces, tabs and every other control character.
constexpr auto is_blank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };

/// A text without blanks at either end.
std::string_view trimmed(std::string_view text);

/// Removes the first word, and the blanks after it, from a text that starts with no blank.
std::string_view take_word(std::string_view& text);

/// The number that a whole word spells, if it does.
std::optional<double> to_number(std::string_view word);

/// The rest of a message that starts with such a word.
std::string_view why_not_a_number(std::string_view word);

/// Throws if a statement's first word, such as "v-1" or "kd:", only starts with one of `keywords`.
/// Skipping it would change what the statements after it mean.
void require_space_after(std::string_view word, std::span<const std::string_view> keywords,
                         const Location& where);

/// Throws unless a file that starts with these bytes is 8-bit text.
void require_plain_text(const Path& path, std::string_view bytes);

/// Steps through a file's statements, with comments removed and continued lines joined.
class Statements {
 public:
  /// `text` follows so many lines of the file at `path`. Both must outlive this.
  Statements(const Path& path, std::string_view text, int lines_before = 0)
      : path_(path), unread_(text), lines_read_(lines_before) {}
  Statements(const Statements&) = delete;
  Statements& operator=(const Statements&) = delete;

  /// Moves to the next statement, and says whether there was one.
  bool next();

  /// The statement's first word, in lower case.
  std::string_view keyword() const { return keyword_; }
  /// What follows the keyword, without blanks at either end.
  std::string_view arguments() const { return arguments_; }
  /// The line on which the statement starts.
  int line() const { return line_; }
  Location where() const { return {path_, line_}; }

  /// The value of a word of this statement. Throws unless it is a number within the limits.
  double exact_number(std::string_view word) const;
  float number(std::string_view word) const { return float(exact_number(word)); }

 private:
  std::string_view take_line();
  void join_continued_lines();

  const Path& path_;
  std::string_view unread_;
  int lines_read_;
  int line_ = 0;
  std::string keyword_;
  std::string_view arguments_;
  std::string joined_;
};

}  // namespace lightwalk
