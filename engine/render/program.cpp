// Compiles and links, and traces the driver's complaints back to a line of a file.
#include "engine/render/program.hpp"

#include <algorithm>
#include <sstream>

#include "engine/render/shader_variables.hpp"

namespace lightwalk {
namespace {

/// The first line of a log that tells of an error. Warnings may come before it.
template <class GetLog>
std::string first_error_in_log(GLuint object, GetLog get_log) {
  std::string log(65536, '\0');
  GLsizei length = 0;
  get_log(object, GLsizei(log.size()), &length, log.data());
  log.resize(length);
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    if (line.find("error") != std::string::npos) return line;
  }
  return log.substr(0, log.find('\n'));
}

/// Leaves out the driver's own line number, which counts through all the included files.
std::string without_place(const std::string& message) {
  constexpr std::string_view label = "error: ";
  const size_t at = message.find(label);
  return at == std::string::npos ? message : message.substr(at + label.size());
}

void attach_stage(GLuint program, GLenum stage, const ExpandedSource& source,
                  std::string_view defines) {
  const std::string whole = fmt::format("#version 330 core\n{}#line 1\n{}", defines, source.text);
  const GLuint shader = glCreateShader(stage);
  const char* text = whole.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives on while it is attached.

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled) return;
  // Every driver starts with "0:LINE" or "0(LINE", some after a word.
  const std::string message = first_error_in_log(shader, glGetShaderInfoLog);
  const size_t zero = message.find('0');
  const size_t line = zero < message.size() - 1 ? std::strtoul(&message[zero + 2], nullptr, 10) : 0;
  throw Error(source.origins[std::clamp<size_t>(line, 1, source.origins.size()) - 1],
              fmt::format("this shader does not compile ({}); mend it", without_place(message)));
}

/// A linker gives no line, but it quotes a name: this is the first line that has that name.
Location place_of_link_error(const ExpandedSource& source, const std::string& message) {
  const size_t open = message.find_first_of("`'\"") + 1;
  const std::string name = message.substr(open, message.find_first_of("'\"", open) - open);
  const size_t at = source.text.find(' ' + name);
  if (at == std::string::npos) return source.origins[0];
  return source.origins[std::ranges::count(source.text.substr(0, at), '\n')];
}

}  // namespace

Program::Program(const ShaderSources& sources, const Recipe& recipe) {
  const ExpandedSource vertex = expand(sources, recipe.vertex);
  attach_stage(program_, GL_VERTEX_SHADER, vertex, recipe.defines);
  if (!recipe.geometry.empty()) {
    attach_stage(program_, GL_GEOMETRY_SHADER, expand(sources, recipe.geometry), recipe.defines);
  }
  const ExpandedSource fragment = expand(sources, recipe.fragment);
  attach_stage(program_, GL_FRAGMENT_SHADER, fragment, recipe.defines);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked) return;
  const std::string message = without_place(first_error_in_log(program_, glGetProgramInfoLog));
  throw Error(place_of_link_error(message.starts_with("vertex") ? vertex : fragment, message),
              fmt::format("this shader does not link ({}); make {} and {} agree", message,
                          recipe.vertex, recipe.fragment));
}

const std::vector<ShaderVariable>& Program::variables() {
  if (!variables_) variables_ = active_variables(program_);
  return *variables_;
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
