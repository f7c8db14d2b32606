// Lists attributes and uniforms, and spells their types.
#include "engine/render/shader_variables.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lightwalk {
namespace {

std::string glsl_name_of(GLenum type) {
  constexpr std::pair<GLenum, const char*> names[] = {{GL_FLOAT, "float"},
                                                      {GL_INT, "int"},
                                                      {GL_UNSIGNED_INT, "uint"},
                                                      {GL_BOOL, "bool"},
                                                      {GL_FLOAT_VEC2, "vec2"},
                                                      {GL_FLOAT_VEC3, "vec3"},
                                                      {GL_FLOAT_VEC4, "vec4"},
                                                      {GL_INT_VEC2, "ivec2"},
                                                      {GL_INT_VEC3, "ivec3"},
                                                      {GL_INT_VEC4, "ivec4"},
                                                      {GL_UNSIGNED_INT_VEC2, "uvec2"},
                                                      {GL_UNSIGNED_INT_VEC3, "uvec3"},
                                                      {GL_UNSIGNED_INT_VEC4, "uvec4"},
                                                      {GL_BOOL_VEC2, "bvec2"},
                                                      {GL_BOOL_VEC3, "bvec3"},
                                                      {GL_BOOL_VEC4, "bvec4"},
                                                      {GL_FLOAT_MAT2, "mat2"},
                                                      {GL_FLOAT_MAT3, "mat3"},
                                                      {GL_FLOAT_MAT4, "mat4"},
                                                      {GL_FLOAT_MAT2x3, "mat2x3"},
                                                      {GL_FLOAT_MAT2x4, "mat2x4"},
                                                      {GL_FLOAT_MAT3x2, "mat3x2"},
                                                      {GL_FLOAT_MAT3x4, "mat3x4"},
                                                      {GL_FLOAT_MAT4x2, "mat4x2"},
                                                      {GL_FLOAT_MAT4x3, "mat4x3"},
                                                      {GL_SAMPLER_1D, "sampler1D"},
                                                      {GL_SAMPLER_2D, "sampler2D"},
                                                      {GL_SAMPLER_3D, "sampler3D"},
                                                      {GL_SAMPLER_CUBE, "samplerCube"},
                                                      {GL_SAMPLER_2D_SHADOW, "sampler2DShadow"},
                                                      {GL_SAMPLER_BUFFER, "samplerBuffer"},
                                                      {GL_UNSIGNED_INT_SAMPLER_2D, "usampler2D"}};
  for (const auto& [known, name] : names) {
    if (known == type) return name;
  }
  return fmt::format("{:#06x}", type);
}

void append_active(std::vector<ShaderVariable>& variables, GLuint program, bool attributes) {
  GLint count = 0;
  GLint longest = 0;
  glGetProgramiv(program, attributes ? GL_ACTIVE_ATTRIBUTES : GL_ACTIVE_UNIFORMS, &count);
  glGetProgramiv(program,
                 attributes ? GL_ACTIVE_ATTRIBUTE_MAX_LENGTH : GL_ACTIVE_UNIFORM_MAX_LENGTH,
                 &longest);
  for (GLint i = 0; i < count; ++i) {
    std::string name(longest, '\0');
    GLsizei length = 0;
    GLint size = 0;
    GLenum type = 0;
    (attributes ? glGetActiveAttrib : glGetActiveUniform)(program, i, longest, &length, &size,
                                                          &type, name.data());
    name.resize(length);
    const GLint location =
        (attributes ? glGetAttribLocation : glGetUniformLocation)(program, name.c_str());
    variables.push_back({attributes, name, glsl_name_of(type), size, location});
  }
}

}  // namespace

std::vector<ShaderVariable> active_variables(GLuint program) {
  std::vector<ShaderVariable> variables;
  for (const bool attributes : {true, false}) append_active(variables, program, attributes);
  std::ranges::sort(variables, {}, [](const ShaderVariable& it) {
    return std::pair(!it.is_attribute, it.location);
  });
  return variables;
}

}  // namespace lightwalk
