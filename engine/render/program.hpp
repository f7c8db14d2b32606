// A shader program, compiled from files, and its uniforms.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/core/math.hpp"
#include "engine/render/gl_object.hpp"
#include "engine/render/picked.hpp"
#include "engine/render/shader_sources.hpp"

namespace lightwalk {

/// The names of a program's files, and the lines that go before each of them.
struct Recipe {
  std::string vertex;
  std::string fragment;
  std::string geometry;  ///< Empty for none.
  std::string defines;

  bool operator==(const Recipe&) const = default;
};

class Program {
 public:
  /// Throws an Error with the file, the line and the compiler's message.
  Program(const ShaderSources& sources, const Recipe& recipe);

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

  /// The active attributes, then the active uniforms, each in the order of their locations.
  const std::vector<ShaderVariable>& variables();

 private:
  GLint locate(const char* name);

  GlProgram program_;
  std::vector<std::pair<const char*, GLint>> locations_;
  std::optional<std::vector<ShaderVariable>> variables_;
};

}  // namespace lightwalk
