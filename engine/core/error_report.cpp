// Sorts errors, and quotes their lines as a compiler does.
#include "engine/core/error_report.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "engine/core/files.hpp"
#include "engine/core/utf8.hpp"

namespace lightwalk {
namespace {

/// Finds lines by number, in one pass through each file if they are asked for in order.
class Lines {
 public:
  /// Empty if the file has no such line.
  std::string_view at(const Location& where) {
    if (where.file != file_ || where.line < number_) open(where.file);
    for (; number_ < where.line && !rest_.empty(); ++number_) {
      rest_.remove_prefix(first_line().size());
      if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    }
    return first_line();
  }

 private:
  void open(const std::string& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    file_ = file;
    number_ = 1;
    try {
      constexpr size_t too_slow_to_search = size_t{512} << 20;
      text_ = std::filesystem::file_size(file) < too_slow_to_search ? read_file(file) : "";
    } catch (const std::exception&) {
      text_.clear();  // The message can stand without its line.
    }
    if (text_.find('\0') != std::string::npos) text_.clear();  // Not for a terminal, as in UTF-16.
    rest_ = text_;
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
  }

  std::string_view first_line() const {
    return {rest_.begin(),
            std::ranges::find_if(rest_, [](char it) { return it == '\n' || it == '\r'; })};
  }

  std::string file_;
  std::string text_;
  std::string_view rest_;
  int number_ = 1;
};

bool is_continuation(char byte) {
  return (byte & 0xC0) == 0x80;
}

/// The start of the character that holds a byte, or the end of the line.
size_t character_at(std::string_view line, size_t byte) {
  if (byte >= line.size()) return line.size();
  for (int steps = 0; steps < 3 && byte > 0 && is_continuation(line[byte]); ++steps) --byte;
  return byte;
}

/// Without the bytes that a terminal would obey, or could not show.
std::string printable(std::string_view bytes) {
  std::string text(bytes);
  std::ranges::replace_if(
      text, [](unsigned char it) { return it < ' ' || it == 0x7F; }, ' ');
  for (size_t at = 0; (at += utf8_length(std::string_view(text).substr(at))) < text.size();) {
    text[at] = '?';
  }
  return text;
}

/// Accents take no cell of their own, and East Asian characters and emoji take two.
size_t cells_of(std::string_view text) {
  size_t cells = 0;
  for (const unsigned char byte : text) {
    if (is_continuation(char(byte)) || byte == 0xCC) continue;
    cells += (byte >= 0xE3 && byte <= 0xED) || byte >= 0xF0 ? 2 : 1;
  }
  return cells;
}

std::string excerpt(std::string_view line, const Location& where) {
  constexpr size_t most_before = 60, most_shown = 100;
  const size_t caret = character_at(line, std::max(where.column, 1) - 1);
  const bool is_long = line.size() > most_shown && caret > most_before;
  const size_t first = is_long ? character_at(line, caret - most_before) : 0;
  const size_t end = character_at(line, first + most_shown);
  const std::string before = (first > 0 ? "…" : "") + printable(line.substr(first, caret - first));
  const std::string number = fmt::format("{:5}", where.line);
  std::string text =
      fmt::format("\n{} | {}{}{}", number, before, printable(line.substr(caret, end - caret)),
                  end < line.size() ? "…" : "");
  if (where.column == 0) return text;
  return text + fmt::format("\n{:{}} | {:>{}}", "", number.size(), '^', cells_of(before) + 1);
}

}  // namespace

void Problems::add(Error error) {
  const std::vector<Error> further = std::exchange(error.further, {});
  errors_.push_back(std::move(error));
  errors_.insert(errors_.end(), further.begin(), further.end());
  if (errors_.size() >= most) throw_all();
}

void Problems::throw_all() {
  std::vector<Error> errors = std::exchange(errors_, {});
  std::ranges::stable_sort(errors, {}, [](const Error& it) {
    const Location& where = it.where();
    return std::tuple(!it.has_line(), std::string_view(where.file), where.line, where.column);
  });
  Error first = errors.front();
  first.further.assign(errors.begin() + 1, errors.end());
  throw Error(first);
}

std::string report(const Error& error) {
  Lines lines;
  std::set<std::string_view> told;  // An alias or an include repeats its errors.
  std::string text;
  const auto tell = [&](const Error& it) {
    if (!told.insert(it.what()).second) return;
    text += it.what();
    const std::string_view line = it.has_line() ? lines.at(it.where()) : "";
    if (!line.empty()) text += excerpt(line, it.where());
    text += '\n';
  };
  tell(error);
  std::ranges::for_each(error.further, tell);
  if (error.further.size() + 1 >= Problems::most) text += "there may be more; mend these first\n";
  return text;
}

}  // namespace lightwalk
