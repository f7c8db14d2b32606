// Uploads meshes and textures. Attribute locations are those of mesh_corner.glsl.
#include "engine/render/uploads.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

constexpr GLuint first_matrix_column = 3;
constexpr GLuint color_location = 7;
constexpr int anisotropy = 8;

}  // namespace

MeshBuffers::MeshBuffers(const Mesh& mesh) : index_count_(GLsizei(mesh.indices.size())) {
  glBindVertexArray(layout_);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices, GL_STATIC_DRAW);
  fill_buffer(GL_ARRAY_BUFFER, vertices_, mesh.vertices, GL_STATIC_DRAW);
  set_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
  set_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
  set_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
  glEnableVertexAttribArray(color_location);
  glVertexAttribPointer(color_location, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                        reinterpret_cast<void*>(offsetof(Vertex, color)));
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  for (GLuint column = 0; column < 4; ++column) {
    set_attribute(first_matrix_column + column, 3, sizeof(glm::mat4x3), column * sizeof(vec3));
    glVertexAttribDivisor(first_matrix_column + column, 1);
  }
}

void MeshBuffers::draw(std::span<const glm::mat4x3> instances) const {
  draw(instances, 0, index_count_);
}

void MeshBuffers::draw_triangle(const glm::mat4x3& instance, uint32_t index) const {
  draw({&instance, 1}, size_t{3} * index, 3);
}

void MeshBuffers::draw_listed(const glm::mat4x3& instance,
                              std::span<const uint32_t> indices) const {
  glBindVertexArray(layout_);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, listed_indices_, indices, GL_STREAM_DRAW);
  draw({&instance, 1}, 0, GLsizei(indices.size()));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

void MeshBuffers::draw(std::span<const glm::mat4x3> instances, size_t first_index,
                       GLsizei count) const {
  // Pointing the layout into one buffer for the whole frame would make Mesa recompile shaders.
  fill_buffer(GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);
  glBindVertexArray(layout_);
  glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                          reinterpret_cast<void*>(first_index * sizeof(uint32_t)),
                          GLsizei(instances.size()));
}

TextureObject::TextureObject(const Image& image, TextureFilter filter) {
  const int largest = gl_limit(GL_MAX_TEXTURE_SIZE);
  if (std::max(image.width, image.height) > largest) {
    throw Error(
        fmt::format("a texture of {}x{} is too large for the graphics driver; shrink it to "
                    "at most {} a side",
                    image.width, image.height, largest));
  }
  bind();
  // The first row is at v = 0, so uv (0, 0) is the top left.
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.rgba.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  const bool blends_mipmaps = filter != TextureFilter::bilinear;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  blends_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  if (filter == TextureFilter::anisotropic && GLEW_EXT_texture_filter_anisotropic) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
  }
}

const MeshBuffers& uploaded(DrawMesh& mesh) {
  if (!mesh.buffers) mesh.buffers = std::make_shared<MeshBuffers>(mesh.mesh);
  return *mesh.buffers;
}

const TextureObject& uploaded(Texture& texture, TextureFilter filter) {
  if (texture.object) return *texture.object;
  texture.object = std::make_shared<TextureObject>(*texture.image, filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(GL_TEXTURE_2D, axis, texture.clamps ? GL_CLAMP_TO_EDGE : GL_REPEAT);
  }
  return *texture.object;
}

}  // namespace lightwalk
