// Reads OBJ geometry with tinyobjloader, which trusts its input: it reads "1,5" as 1 and "nan" as
// 0. So it is given one checked statement at a time, which also tells each callback its line.
#include "engine/assets/obj_file.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <istream>
#include <map>

#include "engine/assets/statements.hpp"
#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

using Text = std::string_view;

/// Statements that say nothing about the shape or colour of faces.
constexpr Text harmless_keywords[] = {"o",   "g",     "l",        "p",        "vp",     "mg",
                                      "lod", "bevel", "c_interp", "d_interp", "usemap", "maplib"};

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

/// Turns into spaces the control characters before the line's end, and slashes that end a word:
/// tinyobjloader would take the next corner for the missing number in "1// 2// 3//".
void simplify_blanks(std::string& line) {
  for (size_t i = line.size() - 1; i-- > 0;) {
    if (line[i] < ' ' || (line[i] == '/' && line[i + 1] <= ' ')) line[i] = ' ';
  }
}

/// The highest index into one list. A face may come before its vertices, so it is checked last.
struct HighestIndex {
  Text list;
  int index = 0;
  int line = 0;
};

/// The stream that tinyobjloader reads, and the collector of what it finds.
class ObjReader : public std::streambuf {
 public:
  ObjReader(const Path& path, Warnings& warnings)
      : path_(path), statements_(path), warnings_(warnings) {}

  ObjFile read() {
    reserve_faces();
    std::istream stream(this);
    stream.exceptions(std::ios::badbit);  // Lets our errors out of underflow().
    tinyobj::LoadObjWithCallback(stream, callbacks(), this);
    if (obj_.faces.empty()) {
      throw Error({path_}, "it has no faces, so there is nothing to draw; export it as polygons");
    }
    check_in_range(highest_position_, obj_.positions.size());
    // Some exporters number the texture coordinates and normals that they then leave out.
    drop_or_check(&ObjCorner::uv, highest_uv_, obj_.uvs.size());
    drop_or_check(&ObjCorner::normal, highest_normal_, obj_.normals.size());
    return std::move(obj_);
  }

 private:
  static tinyobj::callback_t callbacks() {
    tinyobj::callback_t on;
    on.vertex_cb = [](void* self, float x, float y, float z, float /*weight*/) {
      static_cast<ObjReader*>(self)->obj_.positions.emplace_back(x, y, z);
    };
    on.texcoord_cb = [](void* self, float u, float v, float /*depth*/) {
      static_cast<ObjReader*>(self)->obj_.uvs.emplace_back(u, v);
    };
    on.normal_cb = [](void* self, float x, float y, float z) {
      static_cast<ObjReader*>(self)->obj_.normals.push_back(unit_or({x, y, z}, vec3(0)));
    };
    on.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<ObjReader*>(self)->add_face({corners, size_t(count)});
    };
    return on;
  }

  /// Growing a list copies it, while room that is never touched costs nothing.
  void reserve_faces() {
    constexpr size_t bytes_per_triangle = 30;  // With its share of the vertices.
    const size_t triangles =
        std::min(statements_.bytes_left() / bytes_per_triangle, limits::model_triangles);
    obj_.faces.reserve(triangles);
    obj_.corners.reserve(3 * triangles);
  }

  int_type underflow() override {
    while (statements_.next()) {
      if (!check_geometry()) {
        read_setting();
        continue;
      }
      line_.assign(statements_.keyword()).append(1, ' ').append(statements_.arguments());
      line_.push_back('\n');
      simplify_blanks(line_);
      setg(line_.data(), line_.data(), line_.data() + line_.size());
      return traits_type::to_int_type(line_.front());
    }
    return traits_type::eof();
  }

  /// Whether the statement is a vertex or a face. Throws if it is a malformed one.
  bool check_geometry() const {
    const Text keyword = statements_.keyword();
    if (keyword == "f") {
      check_corners();
    } else if (keyword == "v" || keyword == "vn") {
      check_numbers(3);
    } else if (keyword == "vt") {
      check_numbers(1);
    } else {
      return false;
    }
    return true;
  }

  void check_numbers(int fewest) const {
    Text rest = statements_.arguments();
    for (int count = 0; count < fewest || !rest.empty(); ++count) {
      statements_.number(take_word(rest));
    }
  }

  void check_corners() const {
    for (Text rest = statements_.arguments(); !rest.empty();) {
      const Text word = take_word(rest);
      if (is_corner(word)) continue;
      throw Error(statements_.where(),
                  fmt::format("'{:.40}' is not a face's corner; write whole numbers, as in 1, "
                              "1/2, 1//3 or 1/2/3",
                              word));
    }
  }

  void read_setting() {
    const Text keyword = statements_.keyword();
    const Text arguments = statements_.arguments();
    if (keyword == "usemtl") {
      material_name_ = {std::string(arguments), statements_.where()};
      material_.reset();
    } else if (keyword == "mtllib") {
      obj_.libraries.push_back({std::string(arguments), statements_.where()});
    } else if (keyword == "s") {
      const double group = to_number(arguments).value_or(lower_case(arguments) == "on" ? 1 : 0);
      smoothing_group_ = int(uint32_t(std::fmod(std::abs(group), INT32_MAX)));
    } else if (!has_skipped_ && std::ranges::count(harmless_keywords, keyword) == 0) {
      has_skipped_ = true;
      warnings_.push_back(located(
          statements_.where(),
          fmt::format("'{:.40}' is skipped, like all else that is not a polygon", keyword)));
    }
  }

  void add_face(std::span<const tinyobj::index_t> corners) {
    if (corners.size() < 3) return;
    triangles_ += corners.size() - 2;
    if (triangles_ > limits::model_triangles) {
      throw Error(statements_.where(),
                  fmt::format("the model is over the limit of {} triangles; simplify it",
                              limits::model_triangles));
    }
    obj_.faces.push_back({uint32_t(obj_.corners.size()), uint32_t(corners.size()),
                          current_material(), smoothing_group_});
    for (const tinyobj::index_t& corner : corners) {
      if (corner.vertex_index == 0) {
        throw Error(statements_.where(), "vertex index 0 is out of range; count from 1");
      }
      obj_.corners.push_back(
          {resolve(corner.vertex_index, obj_.positions.size(), highest_position_),
           resolve(corner.texcoord_index, obj_.uvs.size(), highest_uv_),
           resolve(corner.normal_index, obj_.normals.size(), highest_normal_)});
    }
  }

  uint32_t current_material() {
    if (!material_) {
      const auto entry = material_indices_.try_emplace(material_name_.name, obj_.materials.size());
      if (entry.second) obj_.materials.push_back(material_name_);
      material_ = entry.first->second;
    }
    return *material_;
  }

  /// A file counts from 1, or back from −1 for the latest entry; 0 stands for none.
  uint32_t resolve(int index, size_t count, HighestIndex& highest) const {
    if (index > highest.index) highest = {highest.list, index, statements_.line()};
    if (index >= 0) return index == 0 ? ObjCorner::none : index - 1;
    check_in_range({highest.list, index, statements_.line()}, count);
    return count + index;
  }

  void check_in_range(const HighestIndex& highest, size_t count) const {
    if (size_t(std::abs(int64_t{highest.index})) <= count) return;
    throw Error({path_, highest.line},
                fmt::format("{} index {} is out of range, as there are {}; export the model again",
                            highest.list, highest.index, count));
  }

  void drop_or_check(uint32_t ObjCorner::*member, const HighestIndex& highest, size_t count) {
    if (count > 0 || highest.index == 0) return check_in_range(highest, count);
    for (ObjCorner& corner : obj_.corners) corner.*member = ObjCorner::none;
    warnings_.push_back(located(
        {path_, highest.line},
        fmt::format("{} indices are ignored, as the file has nothing for them", highest.list)));
  }

  Path path_;
  Statements statements_;
  Warnings& warnings_;
  std::string line_;
  ObjFile obj_;
  size_t triangles_ = 0;
  HighestIndex highest_position_{"vertex"};
  HighestIndex highest_uv_{"texture coordinate"};
  HighestIndex highest_normal_{"normal"};
  ObjName material_name_;
  std::optional<uint32_t> material_;  ///< Looked up when a face first needs it.
  std::map<std::string, uint32_t> material_indices_;
  int smoothing_group_ = ObjFace::smooth_by_angle;
  bool has_skipped_ = false;
};

}  // namespace

ObjFile read_obj_file(const Path& path, Warnings& warnings) {
  return ObjReader(path, warnings).read();
}

}  // namespace lightwalk
