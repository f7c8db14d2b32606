// The copies of meshes and textures that OpenGL draws from.
#pragma once

#include "engine/render/drawables.hpp"
#include "engine/render/gl_object.hpp"
#include "engine/render/settings.hpp"

namespace lightwalk {

class MeshBuffers {
 public:
  explicit MeshBuffers(const Mesh& mesh);

  /// Draws the mesh once with each matrix.
  void draw(std::span<const glm::mat4x3> instances) const;

  /// Draws just one of its triangles.
  void draw_triangle(const glm::mat4x3& instance, uint32_t index) const;

  /// Draws the triangles of `indices` in place of its own.
  void draw_listed(const glm::mat4x3& instance, std::span<const uint32_t> indices) const;

 private:
  void draw(std::span<const glm::mat4x3> instances, size_t first_index, GLsizei count) const;

  GlVertexArray layout_;
  GlBuffer vertices_, indices_, listed_indices_, instances_;
  GLsizei index_count_;
};

class TextureObject {
 public:
  /// Throws an Error if the image is too large for the driver.
  TextureObject(const Image& image, TextureFilter filter);

  /// Binds it to the active texture unit.
  void bind() const { glBindTexture(GL_TEXTURE_2D, texture_); }

 private:
  GlTexture texture_;
};

/// The copy in OpenGL, which is made on the first call.
const MeshBuffers& uploaded(DrawMesh& mesh);
const TextureObject& uploaded(Texture& texture, TextureFilter filter);

}  // namespace lightwalk
