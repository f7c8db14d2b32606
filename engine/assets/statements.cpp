// Splits OBJ and MTL text into statements.
#include "engine/assets/statements.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/letter_case.hpp"
#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

using Text = std::string_view;

bool takes_a_name(Text keyword) {
  return keyword == "usemtl" || keyword == "newmtl" || keyword == "mtllib" ||
         keyword.starts_with("map_");
}

/// A # does not start a comment in "1.#INF", nor in the names "a#b", "Material #25" and "#ff0000".
bool starts_comment(Text keyword, Text arguments, size_t at) {
  const char before = at > 0 ? arguments[at - 1] : ' ';
  const char after = at + 1 < arguments.size() ? arguments[at + 1] : ' ';
  if (!takes_a_name(keyword)) return before != '.' || is_blank(after);
  return is_blank(before) && (at > 0 ? after < '0' || after > '9' : is_blank(after));
}

Text without_comment(Text keyword, Text arguments) {
  size_t at = arguments.find('#');
  while (at != Text::npos && !starts_comment(keyword, arguments, at)) {
    at = arguments.find('#', at + 1);
  }
  return trimmed(arguments.substr(0, at));
}

}  // namespace

Text trimmed(Text text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

Text take_word(Text& text) {
  const Text word(text.begin(), std::find_if(text.begin(), text.end(), is_blank));
  text = Text(std::find_if_not(word.end(), text.end(), is_blank), text.end());
  return word;
}

std::optional<double> to_number(Text word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  double value = 0;
  const char* const end = word.data() + word.size();
  const std::from_chars_result read = std::from_chars(word.data(), end, value);
  if (read.ec != std::errc() || read.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

Text why_not_a_number(Text word) {
  if (word.find(',') == Text::npos) return "is not a finite number; replace it with one";
  return "has a comma; write a decimal point, and put spaces between numbers";
}

void require_space_after(Text word, std::span<const Text> keywords, const Location& where) {
  const Text start = word.substr(0, word.find_first_of("+-.0123456789:=\u00a0"));
  if (start == word || std::ranges::count(keywords, start) == 0) return;
  // Exporters number further maps, as in "map_kd2".
  if (start.starts_with("map_") && to_number(word.substr(start.size()))) return;
  throw Error(where,
              fmt::format("'{:.40}' has no plain space after its '{}'; type one", word, start));
}

void require_plain_text(const Path& path, Text bytes) {
  // In UTF-16 half of the first letter is zero. Later zeros are padding, and count as blanks.
  if (bytes.substr(0, 4).find('\0') == Text::npos) return;
  throw Error({path, 1}, "this is UTF-16 or binary, not plain text; save it as UTF-8");
}

bool Statements::next() {
  while (!unread_.empty()) {
    Text line = take_line();
    if (line.empty() || line.front() == '#') continue;
    line_ = lines_read_;
    keyword_ = lower_case(take_word(line));
    arguments_ = without_comment(keyword_, line);
    if (arguments_.ends_with('\\')) join_continued_lines();
    return true;
  }
  return false;
}

double Statements::exact_number(Text word) const {
  const std::optional<double> value = to_number(word);
  if (value && std::abs(*value) <= limits::magnitude) return *value;
  const auto failure = [&](Text cause) {
    return Error(where(), fmt::format("'{:.40}' {}", word, cause));
  };
  if (value) throw failure(fmt::format("is over the limit of {:g}; scale it", limits::magnitude));
  if (word.empty()) {
    throw Error(where(), fmt::format("this '{}' has too few numbers; add the rest", keyword_));
  }
  throw failure(why_not_a_number(word));
}

Text Statements::take_line() {
  const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
  Text line(unread_.begin(), std::find_if(unread_.begin(), unread_.end(), ends_line));
  unread_.remove_prefix(line.size());
  unread_.remove_prefix(unread_.starts_with("\r\n") ? 2 : std::min<size_t>(1, unread_.size()));
  ++lines_read_;
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  return trimmed(line);
}

void Statements::join_continued_lines() {
  joined_ = arguments_;
  while (joined_.ends_with('\\')) {
    joined_.back() = ' ';
    joined_ += without_comment(keyword_, take_line());
  }
  arguments_ = trimmed(joined_);
}

}  // namespace lightwalk
