// The patches of one terrain that OpenGL holds. Only those that come into view are ever made.
#pragma once

#include "engine/render/gl_object.hpp"
#include "engine/render/terrain_patch.hpp"

namespace lightwalk {

/// One buffer of equal slots. When it is full, the slots are reused in turn.
class PatchBuffers {
 public:
  PatchBuffers();

  /// Drops the patches that are no longer as this tree and these tints would make them.
  void catch_up(const std::shared_ptr<const TerrainTree>& tree, const std::vector<Tint>& tints);

  /// Starts a frame that draws at most so many patches.
  void begin_frame(size_t patches);

  /// Makes and uploads a patch unless it is there, and keeps it until the next frame.
  void require(const TerrainTree& tree, PatchId patch, const std::vector<Tint>& tints);

  /// Draws blocks of patches that this frame has required.
  void draw(const TerrainTree& tree, std::span<const PatchBlock> blocks);

  /// Draws just one triangle of such a block.
  void draw_triangle(const TerrainTree& tree, const PatchBlock& block, uint32_t index) const;

 private:
  static constexpr uint32_t none = UINT32_MAX;
  struct Slot {
    uint32_t patch = none;
    uint64_t last_frame = 0;
  };

  GLint first_vertex_of(const TerrainTree& tree, PatchId patch) const;

  std::shared_ptr<const TerrainTree> tree_;
  std::vector<Tint> tints_;
  GlVertexArray layout_;
  GlBuffer vertices_, indices_;
  std::vector<uint32_t> slot_of_patch_;
  std::vector<Slot> slots_;
  size_t next_slot_ = 0;
  uint64_t frame_ = 0;

  // The arguments of one call that draws many blocks.
  std::vector<GLint> first_vertices_;
  std::vector<GLsizei> index_counts_;
  std::vector<const void*> index_offsets_;
};

}  // namespace lightwalk
