// Reads OBJ geometry with tinyobjloader, which trusts its input: it reads "1,5" as 1 and "nan" as
// 0. So it is given only statements that have been checked, in their plainest spelling.
#include "engine/assets/obj_section.hpp"

#include <tiny_obj_loader.h>

#include <array>
#include <charconv>
#include <istream>

namespace lightwalk {
namespace {

using Text = std::string_view;
using Kind = ObjSection::Kind;

/// Whether a word is up to three whole numbers between slashes, of which the first is required.
bool is_corner(Text word) {
  const char* at = word.data();
  const char* const end = at + word.size();
  for (int part = 0; part < 3; ++part) {
    if (at != end && *at == '+') ++at;
    int index = 0;
    const std::from_chars_result read = std::from_chars(at, end, index);
    if (read.ec == std::errc::result_out_of_range || (part == 0 && read.ptr == at)) return false;
    at = read.ptr;
    if (at == end) return true;
    if (*at++ != '/') return false;
  }
  return false;
}

/// The stream that tinyobjloader reads, one statement at a time, and the collector of what it
/// finds.
class SectionParser : public std::streambuf {
 public:
  SectionParser(Statements& source, ObjSection& section) : source_(source), section_(section) {}

  void parse() {
    tinyobj::callback_t on;
    on.vertex_cb = [](void* section, float x, float y, float z, float /*weight*/) {
      static_cast<ObjSection*>(section)->positions.back().point = {x, y, z};
    };
    on.texcoord_cb = [](void* section, float u, float v, float /*depth*/) {
      static_cast<ObjSection*>(section)->uvs.emplace_back(u, v);
    };
    on.normal_cb = [](void* section, float x, float y, float z) {
      static_cast<ObjSection*>(section)->normals.push_back(unit_or({x, y, z}, vec3(0)));
    };
    on.index_cb = [](void* section, tinyobj::index_t* corners, int count) {
      for (const tinyobj::index_t& it : std::span(corners, count)) {
        static_cast<ObjSection*>(section)->corners.emplace_back(it.vertex_index, it.texcoord_index,
                                                                it.normal_index);
      }
    };
    std::istream stream(this);
    stream.exceptions(std::ios::badbit);  // Lets our errors out of underflow().
    tinyobj::LoadObjWithCallback(stream, on, &section_);
  }

 private:
  int_type underflow() override {
    while (source_.next()) {
      line_.assign(source_.keyword());
      section_.statements.push_back(check());
      if (section_.statements.back().kind == Kind::other) continue;
      line_.push_back('\n');
      setg(line_.data(), line_.data(), line_.data() + line_.size());
      return traits_type::to_int_type(line_.front());
    }
    return traits_type::eof();
  }

  /// Throws at a malformed vertex or face, and adds the words of a sound one to the line.
  ObjSection::Statement check() {
    const Text keyword = source_.keyword();
    const int line = source_.line();
    if (keyword == "f") return {Kind::face, line, check_corners()};
    if (keyword == "v") {
      check_position();
      return {Kind::position, line};
    }
    if (keyword == "vn" || keyword == "vt") {
      check_numbers(keyword == "vn" ? 3 : 1);
      return {keyword == "vn" ? Kind::normal : Kind::uv, line};
    }
    section_.others.push_back({std::string(keyword), std::string(source_.arguments())});
    return {Kind::other, line};
  }

  size_t check_numbers(size_t fewest) {
    size_t count = 0;
    for (Text rest = source_.arguments(); count < fewest || !rest.empty(); ++count) {
      const Text word = take_word(rest);
      const double value = source_.exact_number(word);
      if (count < numbers_.size()) numbers_[count] = value;
      if (count < 3) add_number(word, value);
    }
    return count;
  }

  /// tinyobjloader overflows on "0e999", and on hundreds of digits.
  void add_number(Text word, double value) {
    constexpr size_t most_digits = 40;
    if (value == 0) word = std::signbit(value) ? "-0" : "0";
    line_ += ' ';
    if (word.size() <= most_digits) line_ += word;
    if (word.size() > most_digits) line_ += fmt::format("{}", value);
  }

  /// Red, green and blue may follow the place, and an alpha those. A lone fourth is a weight.
  void check_position() {
    const size_t count = check_numbers(3);
    section_.positions.push_back({.exact = {numbers_[0], numbers_[1], numbers_[2]}});
    if (count == 6 || count == 7) {
      section_.positions.back().color = vec3(numbers_[3], numbers_[4], numbers_[5]);
    }
  }

  size_t check_corners() {
    size_t count = 0;
    for (Text rest = source_.arguments(); !rest.empty(); ++count) {
      Text word = take_word(rest);
      if (!is_corner(word)) {
        throw Error(source_.where(),
                    fmt::format("'{:.40}' is not a face's corner; write whole numbers, as in 1, "
                                "1/2, 1//3 or 1/2/3",
                                word));
      }
      // tinyobjloader would take the next corner for the missing number in "1// 2// 3//".
      while (word.ends_with('/')) word.remove_suffix(1);
      (line_ += ' ') += word;
    }
    return count;
  }

  Statements& source_;
  ObjSection& section_;
  std::string line_;
  std::array<double, 6> numbers_{};
};

}  // namespace

void parse_section(Statements source, ObjSection& section) {
  const auto clear = [](auto&... lists) { (lists.clear(), ...); };
  clear(section.statements, section.positions, section.uvs, section.normals, section.corners,
        section.others);
  try {
    SectionParser(source, section).parse();
  } catch (const Error&) {
    section.failure = std::current_exception();
  }
}

}  // namespace lightwalk
