// Decides what a frame draws: what is in view, in how much detail, and under which lights.
#pragma once

#include "engine/render/batcher.hpp"
#include "engine/render/horizon.hpp"
#include "engine/render/light_grid.hpp"
#include "engine/render/pixel_grid.hpp"
#include "engine/render/settings.hpp"

namespace lightwalk {

/// What a world's lights are like. `drawables` must have caught up with it.
LightKinds light_kinds_of(const World& world, const Drawables& drawables);

/// Whether a matrix turns a shape inside out.
bool is_mirroring(const mat4& matrix);

/// Whether a box is too far from the area of the world's shadows to look for them.
bool is_beyond_shadows(const World& world, const Bounds& box);

/// Whether a batch may be lit at its vertices when it is small on screen. A software rasteriser
/// shades 16 pixels for the least of triangles. A world without tone mapping is never drawn so.
bool may_be_distant(const World& world, const Batch& batch);

/// Whether a node's shape gets a second shader for when its triangles are tiny. That lengthens
/// loading, so only a crowd or a big model does, and neither under tone mapping.
bool may_be_dense(const World& world, const Drawables& drawables, const Shape& shape);

/// Keeps its lists between frames, so that a steady frame allocates nothing.
class Planner {
 public:
  /// The plan is valid until the next call, or until the world or the drawables change.
  const FramePlan& plan(const World& world, const Drawables& drawables, const View& view,
                        const RenderSettings& settings);

 private:
  /// What the steps of one call share.
  struct Job {
    const World& world;
    const Drawables& drawables;
    const RenderSettings& settings;
    Frustum frustum;
    PixelGrid pixels;
    float roughness;  ///< Below 1 in a small picture, which has time for finer sketches.
  };

  /// A patch in the frustum, which the hills of another terrain may yet hide.
  struct ChosenPatch {
    NodeId node;
    const GroundPlan* ground;
    PatchId id;
  };

  void plan_lights(const Job& job);
  void choose_shadowed_lights(const Job& job);  ///< In shadow_planner.cpp,
  void mark_shadowed_batches();                 ///< as is this.
  void plan_ground(const Job& job, NodeId id);  ///< In ground_planner.cpp, as are the next three.
  void choose_patches(const Job& job, const ChosenPatch& patch);
  void add_patch(const Job& job, const ChosenPatch& patch);
  void add_block(const Job& job, const ChosenPatch& patch, const PatchBlock& block,
                 const Bounds& box);
  void add_shapes(const Job& job);
  void add_shape(const Job& job, NodeId id);
  void add_scatter(const Job& job, NodeId id);  ///< In scatter_planner.cpp.
  void add_pieces(const Job& job, NodeId id, std::span<const Shape::Piece> pieces,
                  const Bounds& box, float radius);
  const Shape& as_seen(const Job& job, const DrawItem& item, const Shape& shape,
                       float pixels) const;
  void add_piece(const Job& job, DrawItem& item, const Shape::Piece& piece, float pixels,
                 bool is_stand_in = false);
  void add_marker(const Job& job, NodeId id);
  bool is_near_lamps(const Job& job, const DrawItem& item) const;
  bool is_distant(const Job& job, const Batch& batch, float pixels) const;
  bool is_hidden(const DrawStyle& style, const Bounds& box) const;
  Run lights_reaching(const Job& job, NodeId id, const Bounds& box);

  FramePlan plan_;
  Batcher batcher_;
  LightGrid light_grid_;
  std::vector<ChosenPatch> chosen_;
  std::vector<NodeId> swarms_;
  std::vector<std::pair<Material, DrawStyle>> bulbs_;
  Horizon horizon_;
  const GroundPlan* horizon_ground_ = nullptr;  ///< The ground below the eye, if any.
};

}  // namespace lightwalk
