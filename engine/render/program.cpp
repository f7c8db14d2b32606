// Expands includes, compiles and links.
#include "engine/render/program.hpp"

#include <algorithm>
#include <sstream>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

/// A stage's text, and where each of its lines came from.
struct Source {
  std::string text;
  std::vector<Location> origins;
};

void append_file(Source& source, const Path& file) {
  std::istringstream lines(read_file(file));
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    source.origins.push_back({file, ++number});
    constexpr std::string_view directive = "#include \"";
    if (!line.starts_with(directive)) {
      source.text += line + '\n';
      continue;
    }
    source.text += '\n';
    const Path included =
        file.parent_path() / line.substr(directive.size(), line.rfind('"') - directive.size());
    if (std::ranges::count(source.origins, included.string(), &Location::file) == 0) {
      append_file(source, included);
    }
  }
}

template <class GetLog>
std::string first_line_of_log(GLuint object, GetLog get_log) {
  std::array<char, 1024> log{};
  get_log(object, log.size(), nullptr, log.data());
  const std::string text = log.data();
  return text.substr(0, text.find('\n'));
}

void attach_stage(GLuint program, GLenum stage, const Path& file, std::string_view defines) {
  Source source{.text = fmt::format("#version 330 core\n{}#line 1\n", defines)};
  append_file(source, file);
  const GLuint shader = glCreateShader(stage);
  const char* text = source.text.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives on while it is attached.

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled) return;
  // Every driver starts with "0:LINE" or "0(LINE", some after a word.
  const std::string message = first_line_of_log(shader, glGetShaderInfoLog);
  const size_t zero = message.find('0');
  const size_t line = zero < message.size() - 1 ? std::strtoul(&message[zero + 2], nullptr, 10) : 0;
  const bool is_known = line >= 1 && line <= source.origins.size();
  throw Error(is_known ? source.origins[line - 1] : Location{file},
              fmt::format("this shader does not compile ({}); mend it", message));
}

}  // namespace

Program::Program(const Path& vertex_file, const Path& fragment_file, std::string_view defines) {
  attach_stage(program_, GL_VERTEX_SHADER, vertex_file, defines);
  attach_stage(program_, GL_FRAGMENT_SHADER, fragment_file, defines);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked) return;
  throw Error({fragment_file}, fmt::format("this shader does not link: {}; make it agree with {}",
                                           first_line_of_log(program_, glGetProgramInfoLog),
                                           vertex_file.filename().string()));
}

void Program::set(const char* name, std::span<const vec4> rows) {
  if (!rows.empty()) glUniform4fv(locate(name), GLsizei(rows.size()), &rows[0].x);
}

void Program::set(const char* name, const mat3& value) {
  glUniformMatrix3fv(locate(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, const mat4& value) {
  glUniformMatrix4fv(locate(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, const glm::mat4x3& value) {
  glUniformMatrix4x3fv(locate(name), 1, GL_FALSE, &value[0].x);
}

GLint Program::locate(const char* name) {
  for (const auto& [known, location] : locations_) {
    if (known == name) return location;
  }
  return locations_.emplace_back(name, glGetUniformLocation(program_, name)).second;
}

}  // namespace lightwalk
