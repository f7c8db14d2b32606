// Cuts an OBJ file into sections, parses those on all cores, and follows their statements in order.
#include "engine/assets/obj_file.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <utility>

#include "engine/assets/input_file.hpp"
#include "engine/assets/obj_section.hpp"
#include "engine/core/letter_case.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/parallel.hpp"

namespace lightwalk {
namespace {

using Text = std::string_view;

constexpr Text vital_keywords[] = {"v", "vt", "vn", "f", "usemtl", "mtllib"};

/// Statements that say nothing about the shape or colour of faces.
constexpr Text harmless_keywords[] = {"o",   "g",     "l",        "p",        "vp",     "mg",
                                      "lod", "bevel", "c_interp", "d_interp", "usemap", "maplib"};

/// Twice the limit of other files, as the most triangles with all their attributes need it.
constexpr size_t model_file_bytes = 2 * limits::file_bytes;

constexpr size_t bytes_per_triangle = 30;  // With its share of the vertices.
constexpr size_t section_bytes = 1 << 17;
constexpr size_t sections_at_once = 64;

/// A float this large is rounded by up to 4 mm, and by 25 cm where survey models lie.
constexpr double far_from_origin = 1e5;

/// The length of the shortest start of a text that has `section_bytes` and ends with a statement,
/// or 0 if it ends before that is certain.
size_t section_length(Text text) {
  size_t end = text.find_first_of("\r\n", section_bytes);
  while (end != Text::npos) {
    const size_t start = text.find_first_not_of("\r\n", end);
    end = text.find_first_of("\r\n", start);
    if (end == Text::npos || end + 1 == text.size()) break;
    const bool may_go_on = text.substr(start, end - start).find('\\') != Text::npos;
    if (!may_go_on) return end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
  return 0;
}

/// A line ends with a line feed, a carriage return, or the two together.
uint32_t lines_in(Text text) {
  uint32_t count = text.ends_with('\n') || text.ends_with('\r');
  for (size_t i = 1; i < text.size(); ++i) {
    count += int(text[i - 1] == '\n') | (int(text[i - 1] == '\r') & int(text[i] != '\n'));
  }
  return count;
}

/// The triangles of the faces in a text, short of those on continued lines.
size_t fewest_triangles(Text text) {
  const auto ends_corners = [](char it) {
    return it == '\n' || it == '\r' || it == '#' || it == '\\';
  };
  size_t triangles = 0;
  for (size_t at = 0; (at = text.find('f', at)) != Text::npos;) {
    const bool starts_line = at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
    if (++at == text.size() || !starts_line || !is_blank(text[at])) continue;
    size_t corners = 0;
    for (; at < text.size() && !ends_corners(text[at]); ++at) {
      corners += int(is_blank(text[at - 1])) & int(!is_blank(text[at]));
    }
    triangles += std::max<size_t>(corners, 2) - 2;
  }
  return triangles;
}

/// The highest index into one list. A face may come before its vertices, so it is checked last.
struct HighestIndex {
  Text list;
  int index = 0;
  int line = 0;
};

class ObjReader {
 public:
  ObjReader(const Path& path, Warnings& warnings) : path_(path), warnings_(warnings) {}

  /// `counted` is what `count` gave.
  ObjFile read(size_t counted) {
    InputFile file(path_);
    reserve_faces(counted > 0 ? counted
                              : std::min<size_t>(file.size() / bytes_per_triangle, 1 << 22));
    read_all(file, &ObjReader::parse_parts);
    if (obj_.faces.empty()) {
      throw Error({path_}, "it has no faces, so there is nothing to draw; export it as polygons");
    }
    // Some exporters write an edge as a face, so only a last line is suspect.
    if (short_face_line_ == lines_read_ + 1) {
      throw Error({path_, short_face_line_},
                  "it ends in the middle of a face; copy or export it again");
    }
    check_in_range(highest_position_, obj_.positions.size());
    // Some exporters number the texture coordinates and normals that they then leave out.
    drop_or_check(&ObjCorner::uv, highest_uv_, obj_.uvs.size());
    drop_or_check(&ObjCorner::normal, highest_normal_, obj_.normals.size());
    settle_colors();
    return std::move(obj_);
  }

  /// Throws if the file is plainly over a limit, which takes a twentieth of the time of reading it.
  /// Returns its triangles, or 0 if it is too short to need counting.
  size_t count() {
    InputFile file(path_);
    require_plain_text(path_, file.head());
    if (file.size() > model_file_bytes) {
      throw Error({path_}, fmt::format("it is over the limit of {} GiB; simplify the model",
                                       model_file_bytes >> 30));
    }
    if (file.size() > 2 * limits::model_triangles) read_all(file, &ObjReader::count_parts);
    return triangles_;
  }

 private:
  /// The text of a section, and the number of lines before it.
  using Part = std::pair<Text, int>;
  using Follow = void (ObjReader::*)(const std::vector<Part>&);

  Location where() const { return {path_, line_}; }

  void read_all(InputFile& file, Follow take) {
    for (std::string text; file.bytes_left() > 0;) {
      const size_t kept = text.size();
      text.resize(kept +
                  std::min(file.bytes_left(), std::max(kept, sections_at_once * section_bytes)));
      file.read(std::span(text).subspan(kept));
      text.erase(0, read_sections(text, file.bytes_left() == 0, take));
    }
  }

  /// Growing a list copies it, while room that is never touched costs nothing.
  void reserve_faces(size_t triangles) {
    obj_.faces.reserve(triangles);
    obj_.corners.reserve(3 * triangles);
  }

  /// Returns how much of the text it has used.
  size_t read_sections(Text text, bool is_last, Follow take) {
    std::vector<Part> parts;
    Text rest = text;
    while (!rest.empty()) {
      const size_t length = section_length(rest);
      if (length == 0 && !is_last) break;
      const Text part = length > 0 ? rest.substr(0, length) : rest;
      parts.emplace_back(part, lines_read_);
      const size_t lines = lines_read_ + lines_in(part);
      if (lines > INT_MAX / 2)
        throw Error({path_}, "it has over a billion lines; simplify the model");
      lines_read_ = int(lines);
      rest.remove_prefix(part.size());
    }
    (this->*take)(parts);
    return text.size() - rest.size();
  }

  void parse_parts(const std::vector<Part>& parts) {
    sections_.resize(std::max(sections_.size(), parts.size()));
    for_each_block(parts.size(), 1, [&](size_t i, size_t /*end*/) {
      parse_section({path_, parts[i].first, parts[i].second}, sections_[i]);
    });
    for (size_t i = 0; i < parts.size(); ++i) follow(sections_[i]);
  }

  void count_parts(const std::vector<Part>& parts) {
    std::vector<size_t> counts(parts.size());
    for_each_block(parts.size(), 1,
                   [&](size_t i, size_t /*end*/) { counts[i] = fewest_triangles(parts[i].first); });
    for (size_t i = 0; i < parts.size(); triangles_ += counts[i++]) {
      if (triangles_ + counts[i] <= limits::model_triangles) continue;
      // Only a proper reading finds the line, or that the section holds fewer than it seemed to.
      ObjSection section;
      parse_section({path_, parts[i].first, parts[i].second}, section);
      counts[i] = 0;
      for (const ObjSection::Statement& statement : section.statements) {
        line_ = statement.line;
        if (statement.corner_count >= 3) count_face(statement.corner_count);
      }
    }
  }

  void count_face(size_t corners) {
    triangles_ += corners - 2;
    if (triangles_ > limits::model_triangles) throw too_many_triangles(where());
  }

  void follow(const ObjSection& section) {
    using enum ObjSection::Kind;
    const ObjSection::Position* next_position = section.positions.data();
    const vec2* next_uv = section.uvs.data();
    const vec3* next_normal = section.normals.data();
    const glm::ivec3* next_corner = section.corners.data();
    const ObjSection::Other* next_other = section.others.data();
    for (const auto& [kind, line, corner_count] : section.statements) {
      line_ = line;
      if (kind == position) add_position(*next_position++);
      if (kind == uv) obj_.uvs.push_back(*next_uv++);
      if (kind == normal) obj_.normals.push_back(*next_normal++);
      if (kind == face) add_face({next_corner, corner_count});
      if (kind == other) read_setting(*next_other++);
      next_corner += corner_count;
    }
    if (section.failure) std::rethrow_exception(section.failure);
    constexpr size_t most = 3 * limits::model_triangles;
    if (std::max({obj_.positions.size(), obj_.uvs.size(), obj_.normals.size()}) <= most) return;
    throw Error(where(),
                fmt::format("the model is over the limit of {} vertices; simplify it", most));
  }

  void add_position(const ObjSection::Position& position) {
    if (obj_.positions.empty() && length(position.exact) > far_from_origin)
      obj_.origin = position.exact;
    if (position.color) {
      obj_.colors.resize(obj_.positions.size(), ObjFile::no_color);
      obj_.colors.push_back(*position.color);
    }
    obj_.positions.push_back(obj_.origin ? vec3(position.exact - *obj_.origin) : position.point);
  }

  /// Exporters write 0–1 or 0–255, and all black or all white for a model that has no colours.
  void settle_colors() {
    float brightest = 0, darkest = 255;
    for (const vec3 color : obj_.colors) {
      if (color == ObjFile::no_color) continue;
      brightest = std::max({brightest, color.r, color.g, color.b});
      darkest = std::min({darkest, color.r, color.g, color.b});
    }
    const float white = brightest > 2 ? 255 : 1;
    if (brightest == 0 || darkest >= white) return obj_.colors.clear();
    obj_.colors.resize(obj_.positions.size(), ObjFile::no_color);
    for (vec3& color : obj_.colors) {
      if (color != ObjFile::no_color) color = clamp(color / white, 0.0f, 1.0f);
    }
  }

  void read_setting(const ObjSection::Other& statement) {
    const Text keyword = statement.keyword;
    const Text arguments = statement.arguments;
    if (keyword == "usemtl") {
      material_name_ = {std::string(arguments), where()};
      material_.reset();
    } else if (keyword == "mtllib") {
      obj_.libraries.push_back({std::string(arguments), where()});
    } else if (keyword == "s") {
      const double group = to_number(arguments).value_or(lower_case(arguments) == "on" ? 1 : 0);
      smoothing_group_ = int(uint32_t(std::fmod(std::abs(group), INT32_MAX)));
    } else if (std::ranges::count(harmless_keywords, keyword) == 0) {
      require_space_after(keyword, vital_keywords, where());
      if (std::exchange(has_skipped_, true)) return;
      warnings_.push_back(located(
          where(),
          fmt::format("'{:.40}' is skipped, like all else that is not a polygon", keyword)));
    }
  }

  void add_face(std::span<const glm::ivec3> corners) {
    short_face_line_ = corners.size() < 3 ? line_ : 0;
    if (corners.size() < 3) return;
    count_face(corners.size());
    if (corners.size() > 100) obj_.long_face_lines[uint32_t(obj_.corners.size())] = line_;
    obj_.faces.push_back({uint32_t(obj_.corners.size()), uint32_t(corners.size()),
                          current_material(), smoothing_group_});
    for (const glm::ivec3& corner : corners) {
      if (corner.x == 0) {
        throw Error(where(), "vertex index 0 is out of range; count from 1");
      }
      obj_.corners.push_back({resolve(corner.x, obj_.positions.size(), highest_position_),
                              resolve(corner.y, obj_.uvs.size(), highest_uv_),
                              resolve(corner.z, obj_.normals.size(), highest_normal_)});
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
    if (index > highest.index) highest = {highest.list, index, line_};
    if (index >= 0) return index == 0 ? ObjCorner::none : index - 1;
    check_in_range({highest.list, index, line_}, count);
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
  Warnings& warnings_;
  std::vector<ObjSection> sections_;
  int lines_read_ = 0;
  int line_ = 0;             ///< Of the statement that is being followed.
  int short_face_line_ = 0;  ///< Of the latest face, if that has under three corners.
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

Error too_many_triangles(const Location& where) {
  return {where, fmt::format("the model is over the limit of {} triangles; simplify it",
                             limits::model_triangles)};
}

ObjFile read_obj_file(const Path& path, Warnings& warnings) {
  const size_t counted = ObjReader(path, warnings).count();
  return ObjReader(path, warnings).read(counted);
}

}  // namespace lightwalk
