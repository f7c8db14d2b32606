// Creates and deletes each kind of OpenGL object.
#include "engine/render/gl_object.hpp"

namespace lightwalk {

GLuint create_gl_object(GlKind kind) {
  GLuint name = 0;
  if (kind == GlKind::buffer) glGenBuffers(1, &name);
  if (kind == GlKind::vertex_array) glGenVertexArrays(1, &name);
  if (kind == GlKind::texture) glGenTextures(1, &name);
  if (kind == GlKind::renderbuffer) glGenRenderbuffers(1, &name);
  if (kind == GlKind::framebuffer) glGenFramebuffers(1, &name);
  if (kind == GlKind::program) name = glCreateProgram();
  if (kind == GlKind::query) glGenQueries(1, &name);
  return name;
}

void delete_gl_object(GlKind kind, GLuint name) {
  if (kind == GlKind::buffer) glDeleteBuffers(1, &name);
  if (kind == GlKind::vertex_array) glDeleteVertexArrays(1, &name);
  if (kind == GlKind::texture) glDeleteTextures(1, &name);
  if (kind == GlKind::renderbuffer) glDeleteRenderbuffers(1, &name);
  if (kind == GlKind::framebuffer) glDeleteFramebuffers(1, &name);
  if (kind == GlKind::program) glDeleteProgram(name);
  if (kind == GlKind::query) glDeleteQueries(1, &name);
}

void set_attribute(GLuint location, int floats, size_t stride, size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, GLsizei(stride),
                        reinterpret_cast<const void*>(offset));
}

int gl_limit(GLenum name) {
  GLint limit = 0;
  glGetIntegerv(name, &limit);
  return limit;
}

}  // namespace lightwalk
