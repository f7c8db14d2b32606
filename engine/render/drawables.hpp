// What drawing derives from a world and keeps between frames: meshes, bounds and terrain trees.
// Each owns its copy in OpenGL, so that goes when the last node that used it does.
#pragma once

#include <tuple>

#include "engine/render/mesh_levels.hpp"
#include "engine/render/shape_index.hpp"
#include "engine/render/shared_by_key.hpp"
#include "engine/render/style.hpp"
#include "engine/render/terrain_tree.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/world.hpp"
#include "engine/scene/world_matrices.hpp"

namespace lightwalk {

class TextureObject;
class PatchBuffers;
class CoverTextures;

/// An image that a material uses.
struct Texture {
  std::shared_ptr<const Image> image;
  bool has_holes = false;  ///< Some of it is transparent enough to be cut out.
  bool clamps = false;
  std::shared_ptr<TextureObject> object;
};

/// A material together with its texture, if it has one.
struct Look {
  const Material* material = nullptr;
  Texture* texture = nullptr;
};

/// The meshes of one kind of sphere, cube, plane or model, shared by all nodes that have it.
struct Shape {
  struct Piece {
    std::unique_ptr<MeshLevels> levels;
    const Material* material = nullptr;  ///< Applies unless the node names one.
    std::shared_ptr<Texture> texture;
    std::optional<Bounds> bounds;  ///< Only for a stretch of a long shape, which is planned alone.
    bool faceted = false;          ///< See `is_faceted`.
    float coverage = 2;            ///< Its mean area on screen, in squares of the shape's radius.
  };

  std::vector<Piece> pieces;
  Bounds bounds;
  float radius = 0;  ///< Of a ball around the middle of `bounds` that holds it.
  std::shared_ptr<const ModelData> model;
  size_t triangles = 0;                    ///< Of a model, in full detail.
  std::shared_ptr<const Shape> from_afar;  ///< The same in fewer pieces, if that can be.
};

/// Covered ground takes its colours from a map, so its cells can be this many times larger.
constexpr float cover_tolerance = 8;

/// A node's terrain.
struct Ground {
  std::shared_ptr<const TerrainTree> tree;
  std::shared_ptr<PatchBuffers> buffers;
  std::shared_ptr<CoverTextures> cover;
};

/// What a node shows: a shape, a ground or a scatter.
struct Drawable {
  Bounds bounds;   ///< In the world.
  float size = 1;  ///< Scales the shape.
  std::shared_ptr<Shape> shape;
  std::unique_ptr<Ground> ground;
  std::array<std::shared_ptr<Shape>, 2> scattered;  ///< A scatter's model, and its far one.
};

/// Follows a world, and recomputes only what changed.
class Drawables {
 public:
  /// Catches up with a later or earlier state of the last world, or with another altogether.
  void update(const World& world);

  const WorldMatrices& matrices() const { return matrices_; }
  const Styles& styles() const { return styles_; }
  const Drawable& operator[](NodeId id) const { return drawables_[id.slot]; }

  /// The nodes that have a shape, a ground, a scatter or a light, in file order.
  std::span<const NodeId> shapes() const { return shapes_; }
  std::span<const NodeId> grounds() const { return grounds_; }
  std::span<const NodeId> scatters() const { return scatters_; }
  std::span<const NodeId> lights() const { return lights_; }

  /// The shapes again, by place.
  const ShapeIndex& shape_index() const { return shape_index_; }

  /// How a node's ground, or one piece of its shape, looks.
  Look look_of(const World& world, NodeId id, const Shape::Piece* piece = nullptr) const;

  /// The sphere that light markers are drawn with.
  MeshLevels& bulb() const { return *bulb_->pieces[0].levels; }

 private:
  enum class Form { sphere, cube, plane };

  template <class Part>
  bool refresh_changed(const Tree& tree, ColumnWatch& watch);
  Drawable drawable_of(const Tree& tree, NodeId id);
  std::shared_ptr<Shape> sphere_shape(std::optional<int> detail);
  std::shared_ptr<Shape> model_shape(const std::shared_ptr<const ModelData>& data,
                                     std::optional<bool> is_closed = {});
  std::shared_ptr<Shape> long_shape(const std::shared_ptr<const ModelData>& data);
  std::shared_ptr<Texture> texture_of(const Material& material);
  void place(const Tree& tree, NodeId id);
  void list_nodes(const Tree& tree);
  void index_shapes();

  WorldMatrices matrices_;
  Styles styles_;
  std::array<ColumnWatch, 7> shape_watches_;
  ColumnWatch light_watch_, cover_watch_;
  std::vector<Drawable> drawables_;  ///< By slot.
  std::vector<NodeId> shapes_, grounds_, scatters_, lights_;
  ShapeIndex shape_index_;
  std::vector<std::shared_ptr<Texture>> material_textures_;
  std::shared_ptr<Shape> bulb_;

  SharedByKey<std::tuple<Form, int, CubeNormals>, Shape> primitives_;
  SharedByKey<const ModelData*, Shape> models_;
  SharedByKey<const Image*, Texture> textures_;
  SharedByKey<std::tuple<const Heightfield*, float, float, float>, const TerrainTree> trees_;
};

}  // namespace lightwalk
