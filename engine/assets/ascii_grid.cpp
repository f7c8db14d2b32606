// Reads ESRI ASCII grids: a header of names and numbers, and then the heights from the north-west.
#include <algorithm>
#include <charconv>
#include <map>

#include "engine/assets/height_formats.hpp"
#include "engine/assets/projection_file.hpp"
#include "engine/assets/statements.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

using Text = std::string_view;

constexpr Text header_keys[] = {"ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
                                "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

/// Steps through a file's words without holding all of it.
class Words {
 public:
  explicit Words(InputFile& file) : file_(file) {
    refill();
    if (unread_.starts_with(byte_order_mark)) unread_.remove_prefix(byte_order_mark.size());
    next();
  }

  /// Empty at the end of the file.
  Text word() const { return word_; }
  Location where() const { return {file_.path(), 1 + std::max(line_feeds_, returns_)}; }

  void next() {
    for (;; unread_.remove_prefix(1)) {
      if (unread_.size() < longest_word && file_.bytes_left() > 0) refill();
      if (unread_.empty() || !is_blank(unread_.front())) break;
      line_feeds_ += unread_.front() == '\n';
      returns_ += unread_.front() == '\r';
    }
    word_ = Text(unread_.begin(), std::find_if(unread_.begin(), unread_.end(), is_blank));
    if (word_.size() >= longest_word) throw not_a_number();
    unread_.remove_prefix(word_.size());
  }

  /// The word's value, which may be NaN or infinite.
  double number() const {
    const Text digits = word_.substr(word_.starts_with('+') && !word_.starts_with("+-") ? 1 : 0);
    double value = 0;
    const std::from_chars_result read = std::from_chars(digits.begin(), digits.end(), value);
    if (digits.empty() || read.ptr != digits.end()) throw not_a_number();
    // Rounded when it was written, the lowest double becomes too low to read.
    return read.ec == std::errc() ? value : NAN;
  }

 private:
  static constexpr size_t longest_word = 512;

  void refill() {
    const size_t kept = unread_.size();
    buffer_.erase(0, buffer_.size() - kept);
    buffer_.resize(kept + std::min<size_t>(file_.bytes_left(), 1 << 18));
    file_.read(std::span(buffer_).subspan(kept));
    unread_ = buffer_;
  }

  Error not_a_number() const {
    if (word_.empty()) return {where(), "it is cut short; copy or export it again"};
    return {where(), fmt::format("'{:.40}' {}", word_, why_not_a_number(word_))};
  }

  InputFile& file_;
  std::string buffer_;
  Text unread_, word_;
  int line_feeds_ = 0, returns_ = 0;
};

using Header = std::map<std::string, double>;

Header read_header(Words& words) {
  Header header;
  for (;; words.next()) {
    const std::string key = lower_case(words.word());
    if (key.empty() || key[0] < 'a' || key[0] > 'z' || key == "nan" || key == "inf") return header;
    if (std::ranges::count(header_keys, key) == 0) {
      throw Error(words.where(),
                  fmt::format("'{:.40}' is not in the header of an ESRI ASCII grid; {}",
                              words.word(), suggest(key, header_keys)));
    }
    words.next();
    if (header.emplace(key, words.number()).second) continue;
    throw Error(words.where(), fmt::format("'{}' is given twice; remove one", key));
  }
}

std::optional<double> value_of(const Header& header, const std::string& key) {
  const auto found = header.find(key);
  return found == header.end() ? std::nullopt : std::optional(found->second);
}

int64_t count_of(const Header& header, const std::string& key, const Path& path) {
  const double count = value_of(header, key).value_or(-1);
  if (count >= 0 && count < 1e18 && count == std::floor(count)) return int64_t(count);
  throw Error({path, 1}, fmt::format("an ESRI ASCII grid starts with '{}' and a whole number, and "
                                     "this does not; export it as one",
                                     key));
}

/// The metres in a unit of the grid's coordinates, which its header does not tell.
glm::dvec2 metres_per_unit(const MapUnits& units, const Path& path, glm::dvec2 corner,
                           glm::dvec2 cell, Heightmap& map) {
  using enum MapUnit;
  if (units.kind == unknown) return likely_metres_per_unit(map, path, corner, cell);
  const double middle = (corner.y + cell.y * map.rows / 2) * units.coordinate;
  if (units.kind == degrees) return units.coordinate * metres_per_degree(middle);
  return glm::dvec2(units.kind == metres ? units.coordinate : metres_per_mercator_unit(middle));
}

void read_spacing(const Header& header, const MapUnits& units, const Path& path, Heightmap& map) {
  const auto either = [&](const std::string& key, const std::string& other) {
    return value_of(header, key).value_or(value_of(header, other).value_or(0));
  };
  if (!header.contains("cellsize") && !header.contains("dx")) return;
  const glm::dvec2 cell(either("dx", "cellsize"), either("dy", "cellsize"));
  const glm::dvec2 corner(
      either("xllcorner", "xllcenter"),
      either("yllcorner", "yllcenter") - (header.contains("yllcenter") ? cell.y / 2 : 0));
  set_spacing(map, path, cell * metres_per_unit(units, path, corner, cell, map));
}

}  // namespace

bool is_ascii_grid(const InputFile& file) {
  const std::string head = lower_case(file.head());
  const size_t start = head.find_first_not_of(std::string(byte_order_mark) + " \t\r\n");
  return start != std::string::npos && head.find(':') == std::string::npos &&
         (head.compare(start, 5, "ncols") == 0 || head.compare(start, 5, "nrows") == 0);
}

Heightmap read_ascii_grid(InputFile& file, const HeightRequest& request) {
  require_plain_text(file.path(), file.head());
  Words words(file);
  const Header header = read_header(words);
  const int64_t columns = count_of(header, "ncols", file.path());
  const int64_t rows = count_of(header, "nrows", file.path());
  check_grid_size({file.path()}, columns, rows);
  const auto wrong_count = [&](Text how) {
    return Error(words.where(), fmt::format("there are {} heights than the {}×{} of 'ncols' and "
                                            "'nrows'; mend those, or export it again",
                                            how, columns, rows));
  };
  if (size_t(columns * rows) > file.size() / 2) throw wrong_count("fewer");

  const MapUnits units = units_of_grid(file.path());
  const PixelFormat format{.no_data = value_of(header, "nodata_value"), .scale = units.height};
  Heightmap map = empty_heightmap(request, format, int(columns), int(rows));
  for (float& height : map.heights) {
    if (words.word().empty()) throw wrong_count("fewer");
    height = float(words.number());
    words.next();
  }
  if (!words.word().empty()) throw wrong_count("more");
  decode_heights(request, format, map.heights, map.heights.data());
  read_spacing(header, units, file.path(), map);
  return map;
}

}  // namespace lightwalk
