// Streams terrain patches into a vertex buffer. Attribute locations are terrain_corner.glsl's.
#include "engine/render/patch_buffers.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/field_table.hpp"

namespace lightwalk {
namespace {

/// 12 MB: a full turn of the head on the `low` preset.
constexpr size_t least_slots = 2048;

}  // namespace

PatchBuffers::PatchBuffers() {
  glBindVertexArray(layout_);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, patch_indices(), GL_STATIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  static_assert(offsetof(PatchVertex, split_distance) == 6 * sizeof(vec3));
  for (GLuint location = 0; location <= 6; ++location) {
    set_attribute(location, location < 6 ? 3 : 1, sizeof(PatchVertex), location * sizeof(vec3));
  }
}

void PatchBuffers::catch_up(const std::shared_ptr<const TerrainTree>& tree,
                            const std::vector<Tint>& tints) {
  const bool is_alike = tree_ && same_value(type_of<std::vector<Tint>>(), &tints, &tints_);
  if (is_alike && tree == tree_) return;
  if (const auto changed = is_alike ? tree->differences_from(*tree_) : std::nullopt) {
    tree->for_each_patch_near(*changed, [&](PatchId patch) {
      const uint32_t slot = std::exchange(slot_of_patch_[tree->index_of(patch)], none);
      if (slot != none) slots_[slot] = {};
    });
  } else {
    slot_of_patch_.assign(tree->patch_count(), none);
    slots_.clear();
    next_slot_ = 0;
  }
  tree_ = tree;
  tints_ = tints;
}

void PatchBuffers::begin_frame(size_t patches) {
  ++frame_;
  const size_t all = slot_of_patch_.size();
  if (!slots_.empty() && slots_.size() >= std::min(patches, all)) return;
  slots_.assign(std::min(std::max(patches * 3 / 2, least_slots), all), {});
  std::ranges::fill(slot_of_patch_, none);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(slots_.size() * sizeof(PatchVertices)), nullptr,
               GL_DYNAMIC_DRAW);
}

void PatchBuffers::require(const TerrainTree& tree, PatchId patch, const std::vector<Tint>& tints) {
  const size_t index = tree.index_of(patch);
  if (slot_of_patch_[index] == none) {
    while (slots_[next_slot_].last_frame == frame_) next_slot_ = (next_slot_ + 1) % slots_.size();
    Slot& slot = slots_[next_slot_];
    if (slot.patch != none) slot_of_patch_[slot.patch] = none;
    slot.patch = index;
    slot_of_patch_[index] = next_slot_;
    const PatchVertices vertices = patch_vertices(tree, patch, tints);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferSubData(GL_ARRAY_BUFFER, GLintptr(next_slot_ * sizeof(vertices)), sizeof(vertices),
                    vertices.data());
    next_slot_ = (next_slot_ + 1) % slots_.size();
  }
  slots_[slot_of_patch_[index]].last_frame = frame_;
}

void PatchBuffers::draw(const TerrainTree& tree, std::span<const PatchBlock> blocks) {
  first_vertices_.clear();
  index_counts_.clear();
  index_offsets_.clear();
  for (const PatchBlock& block : blocks) {
    first_vertices_.push_back(first_vertex_of(tree, block.patch));
    index_counts_.push_back(3 * triangle_count(block));
    index_offsets_.push_back(reinterpret_cast<void*>(first_index_of(block) * sizeof(uint16_t)));
  }
  glBindVertexArray(layout_);
  glMultiDrawElementsBaseVertex(GL_TRIANGLES, index_counts_.data(), GL_UNSIGNED_SHORT,
                                index_offsets_.data(), GLsizei(blocks.size()),
                                first_vertices_.data());
}

void PatchBuffers::draw_triangle(const TerrainTree& tree, const PatchBlock& block,
                                 uint32_t index) const {
  const size_t offset = (first_index_of(block) + 3 * index) * sizeof(uint16_t);
  glBindVertexArray(layout_);
  glDrawElementsBaseVertex(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, reinterpret_cast<void*>(offset),
                           first_vertex_of(tree, block.patch));
}

GLint PatchBuffers::first_vertex_of(const TerrainTree& tree, PatchId patch) const {
  return GLint(slot_of_patch_[tree.index_of(patch)]) * patch_side * patch_side;
}

}  // namespace lightwalk
