// A shader program, compiled from files, and its uniforms.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/math.hpp"
#include "engine/render/gl_object.hpp"

namespace lightwalk {

class Program {
 public:
  /// `defines` goes before both files, which may `#include "NAME"` others from their folder.
  /// Throws an Error with the compiler's message.
  Program(const Path& vertex_file, const Path& fragment_file, std::string_view defines = "");

  void use() const { glUseProgram(program_); }

  /// Set a uniform of the program in use. One that the compiler dropped is passed over. Names are
  /// string literals, so that they are looked up by address.
  void set(const char* name, int value) { glUniform1i(locate(name), value); }
  void set(const char* name, float value) { glUniform1f(locate(name), value); }
  void set(const char* name, ivec2 value) { glUniform2iv(locate(name), 1, &value.x); }
  void set(const char* name, vec2 value) { glUniform2fv(locate(name), 1, &value.x); }
  void set(const char* name, vec3 value) { glUniform3fv(locate(name), 1, &value.x); }
  void set(const char* name, std::span<const vec4> rows);
  void set(const char* name, const mat3& value);
  void set(const char* name, const mat4& value);
  void set(const char* name, const glm::mat4x3& value);

 private:
  GLint locate(const char* name);

  GlProgram program_;
  std::vector<std::pair<const char*, GLint>> locations_;
};

}  // namespace lightwalk
