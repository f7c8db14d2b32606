// The pass that blends see-through shapes over all that is opaque, from far to near.
#pragma once

#include "engine/render/surface_pass.hpp"

namespace lightwalk {

/// Keeps its lists between frames, so that a steady frame allocates nothing.
class SeeThroughPass {
 public:
  /// Draws the batches that `surfaces` skips, but for the triangle `left_out`.
  void draw(const Frame& frame, SurfacePass& surfaces, std::optional<TriangleId> left_out = {});

 private:
  /// One instance of one batch.
  struct Member {
    const Batch* batch;
    uint32_t instance;
    float depth;  ///< The mean of its triangles'.
  };
  struct Face {
    float depth;  ///< Of its middle, along the view.
    uint32_t member;
    uint32_t index;
  };

  void list_faces(const Frame& frame, const Batch& batch, uint32_t instance,
                  std::optional<TriangleId> left_out);
  size_t draws_needed() const;
  void sort_faces();

  std::vector<Member> members_;
  std::vector<Face> faces_;
  std::vector<uint32_t> indices_;
};

}  // namespace lightwalk
