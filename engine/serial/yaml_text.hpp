// What yaml_document.cpp needs to know of a text before yaml-cpp has parsed it, or when it cannot.
#pragma once

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lightwalk {

/// Shows a text to yaml-cpp without copying it. YAML also ends a line at a carriage return alone
/// and yaml-cpp does not, so such a text is copied after all, as is one that lacks its `ending`.
class TextBuffer : public std::streambuf {
 public:
  explicit TextBuffer(std::string_view text, std::string_view ending = "") {
    // UTF-16 and UTF-32 pad a letter of ASCII with zeros.
    const bool is_wide = text.find('\0') != std::string_view::npos;
    const size_t width = !is_wide ? 1 : text.find({"\0\0", 2}) <= 2 ? 4 : 2;
    const size_t low = is_wide && (text[0] == '\0' || text[0] == '\xFE') ? width - 1 : 0;
    const auto is_at = [&](size_t at, char letter) {
      return at % width == low && at < text.size() && text[at] == letter &&
             std::ranges::count(text.substr(at - low, width), '\0') == int(width - 1);
    };
    for (size_t at = 0; (at = text.find('\r', at)) != std::string_view::npos; ++at) {
      if (!is_at(at, '\r') || is_at(at + width, '\n')) continue;
      if (mended_.empty()) mended_ = text;
      mended_[at] = '\n';
    }
    std::string tail(ending.size() * width, '\0');
    for (size_t i = 0; i < ending.size(); ++i) tail[i * width + low] = ending[i];
    text_ = mended_.empty() ? text : mended_;
    if (!text_.ends_with(tail)) text_ = mended_ = std::string(text_) + tail;
    char* first = const_cast<char*>(text_.data());
    setg(first, first, first + text_.size());
  }

  /// The text as yaml-cpp sees it.
  std::string_view text() const { return text_; }

 private:
  std::string mended_;
  std::string_view text_;
};

/// yaml-cpp holds back every token until a bracket closes, so it would notice a flood of opening
/// ones only after using up all memory. This is the text up to where they seem far too deep.
inline std::optional<std::string_view> suspect_start(std::string_view text) {
  constexpr int far_too_deep = 2000;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '[' || text[at] == '{';
    depth -= depth > 0 && (text[at] == ']' || text[at] == '}');
    if (depth == far_too_deep) return text.substr(0, at);
  }
  return std::nullopt;
}

/// yaml-cpp notices that a quote is never closed only if the text ends within a line.
inline bool ends_within_quotes(std::string_view text) {
  TextBuffer buffer(text, "\n#");
  std::istream stream(&buffer);
  std::ostream nowhere(nullptr);
  try {
    YAML::Parser(stream).PrintTokens(nowhere);
  } catch (const YAML::Exception& error) {
    return error.msg == YAML::ErrorMsg::EOF_IN_SCALAR;
  }
  return false;
}

/// Whether there is a quote at a mark that is not closed on its line.
inline bool is_left_open(std::string_view text, const YAML::Mark& mark) {
  TextBuffer buffer(text);
  std::istream lines(&buffer);
  std::string line;
  for (int i = 0; i <= mark.line; ++i) std::getline(lines, line);
  const size_t at = std::min<size_t>(mark.column, line.size());
  return (line[at] == '"' || line[at] == '\'') && line.rfind(line[at]) == at;
}

/// Advice for a syntax error that yaml-cpp reports on a line, counted from 0.
inline std::string_view syntax_advice(std::string_view text, int line) {
  TextBuffer buffer(text);
  std::istream lines(&buffer);
  std::string content;
  for (int i = 0; i <= line && std::getline(lines, content); ++i) {
    if (i < line - 1) continue;
    if (content.find('\t') < content.find_first_not_of(" \t"))
      return "indent with spaces, not tabs";
    if (content.find("\u00a0") != std::string::npos)
      return "type plain spaces for the no-break ones here or just above";
    if (content.starts_with("```")) return "remove the lines with ```";
    if (content.find('\\') != std::string::npos)
      return "write / in paths, and \\\\ for a \\ in quotes";
  }
  return "check the indentation, brackets and quotes here and just above";
}

/// The first `: #rrggbb` up to a line that a comma or a brace follows, which is then a comment too.
inline std::optional<YAML::Mark> color_that_hides_a_brace(std::string_view text, int last_line) {
  TextBuffer buffer(text);
  std::istream lines(&buffer);
  YAML::Mark mark;
  for (std::string line; mark.line <= last_line && std::getline(lines, line); ++mark.line) {
    const size_t hash = line.find('#');
    const size_t end = line.find_first_not_of("0123456789abcdefABCDEF", hash + 1);
    if (hash == std::string::npos || end != hash + 7 || !line.substr(0, hash).ends_with(": ") ||
        line.find_first_of(",}", end) == std::string::npos) {
      continue;
    }
    mark.column = int(hash);
    return mark;
  }
  return std::nullopt;
}

/// About how long a piece is.
constexpr size_t piece_bytes = size_t{64} << 10;

/// A text cut between the items of its `nodes`. It stays whole if it may hold aliases, whose limit
/// is for a whole file.
inline std::vector<std::string_view> pieces_of(std::string_view text) {
  constexpr size_t nowhere = std::string_view::npos;
  const size_t key = std::min(text.find("\nnodes:\n"), text.find("\nnodes:\r\n"));
  if (key == nowhere || (text.find('&') != nowhere && text.find('*') != nowhere)) return {text};
  const size_t first = text.find('\n', key + 1);
  const std::string_view item_start = text.substr(first, text.find("- ", first) + 2 - first);
  if (!item_start.ends_with("- ") ||
      item_start.find_first_not_of(' ', 1) != item_start.size() - 2) {
    return {text};
  }
  std::vector<std::string_view> pieces;
  size_t begin = 0;
  for (size_t cut = first; (cut = text.find(item_start, cut + piece_bytes)) != nowhere;) {
    pieces.push_back(text.substr(begin, cut + 1 - begin));
    begin = cut + 1;
  }
  pieces.push_back(text.substr(begin));
  return pieces;
}

}  // namespace lightwalk
