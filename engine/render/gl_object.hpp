// Owners of OpenGL objects, which delete them when they go.
#pragma once

#include <GL/glew.h>

#include <span>
#include <utility>

namespace lightwalk {

enum class GlKind { buffer, vertex_array, texture, renderbuffer, framebuffer, program, query };

GLuint create_gl_object(GlKind kind);
void delete_gl_object(GlKind kind, GLuint name);

/// Converts to the object's name, so that it can be passed to OpenGL.
template <GlKind kind>
class GlObject {
 public:
  GlObject() : name_(create_gl_object(kind)) {}
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject() { delete_gl_object(kind, name_); }

  operator GLuint() const { return name_; }

 private:
  GLuint name_;
};

using GlBuffer = GlObject<GlKind::buffer>;
using GlVertexArray = GlObject<GlKind::vertex_array>;
using GlTexture = GlObject<GlKind::texture>;
using GlRenderbuffer = GlObject<GlKind::renderbuffer>;
using GlFramebuffer = GlObject<GlKind::framebuffer>;
using GlProgram = GlObject<GlKind::program>;
using GlQuery = GlObject<GlKind::query>;

/// Binds a buffer and replaces its content with that of a vector.
template <class List>
void fill_buffer(GLenum target, const GlBuffer& buffer, const List& list, GLenum usage) {
  glBindBuffer(target, buffer);
  glBufferData(target, GLsizeiptr(std::span(list).size_bytes()), list.data(), usage);
}

/// Feeds a shader input with floats from the bound array buffer.
void set_attribute(GLuint location, int floats, size_t stride, size_t offset);

/// One of the driver's limits.
int gl_limit(GLenum name);

}  // namespace lightwalk
