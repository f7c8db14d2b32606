// The field tables and the extents of shapes.
#include "engine/scene/shapes.hpp"

#include "engine/core/field_table.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr Rule as_extent{.range = positive, .unit = "m"};
constexpr Rule as_level{.range = {0, max_subdivision_level}};

Bounds model_bounds(const Model& model, const mat4& matrix) {
  if (!model.data) return {};
  const mat4 scaled = matrix * mat4(mat3(model.scale()));
  const bool is_turned = matrix[0].y != 0 || matrix[0].z != 0 || matrix[1].x != 0 ||
                         matrix[1].z != 0 || matrix[2].x != 0 || matrix[2].y != 0;
  if (!is_turned) return transformed(model.data->bounds, scaled);
  Bounds bounds;
  for (const auto& piece : model.data->pieces) bounds.include(bounds_of(piece.mesh, scaled));
  return bounds;
}

}  // namespace

const Type& Sphere::fields() {
  static const Type type = record<Sphere>(
      field<&Sphere::radius>("radius", "Radius", as_extent),
      field<&Sphere::detail>("detail", "20·4^detail triangles; `auto` goes by size on screen",
                             {.range = {0, max_sphere_detail}, .absent_word = "auto"}));
  return type;
}

std::vector<std::string_view> choice_names(CubeNormals) {
  return {"surface", "vertex"};
}

const Type& Cube::fields() {
  static const Type type = record<Cube>(
      field<&Cube::size>("size", "Length of an edge", as_extent),
      field<&Cube::level>("level", "Each face has 4^level quads", as_level),
      field<&Cube::normals>("normals", "Square to each face, or pointing away from the centre"));
  return type;
}

const Type& Plane::fields() {
  static const Type type =
      record<Plane>(field<&Plane::size>("size", "Length of an edge", as_extent),
                    field<&Plane::level>("level", "It has 4^level quads", as_level));
  return type;
}

float Model::scale() const {
  return height && data && data->bounds.size().y > 0 ? *height / data->bounds.size().y : 1;
}

const Type& Model::fields() {
  static const Type type = record<Model>(
      field<&Model::file>("file", "An OBJ file; its materials apply unless the node names one",
                          {.required = true}),
      field<&Model::height>("height", "Scales the model to this height", as_extent),
      unsaved<&Model::data>());
  return type;
}

int shape_count(const Tree& tree, NodeId id) {
  return bool(tree.find<Sphere>(id)) + bool(tree.find<Cube>(id)) + bool(tree.find<Plane>(id)) +
         bool(tree.find<Model>(id)) + bool(tree.find<Terrain>(id)) + bool(tree.find<Rails>(id));
}

Bounds shape_bounds(const Tree& tree, NodeId id, const mat4& matrix) {
  if (const auto* sphere = tree.find<Sphere>(id)) {
    // An ellipsoid reaches as far along an axis as the matrix's row for that axis is long.
    const mat3 rows = transpose(mat3(matrix));
    const vec3 reach{length(rows[0]), length(rows[1]), length(rows[2])};
    return bounds_around(vec3(matrix[3]), reach * sphere->radius);
  }
  if (const auto* cube = tree.find<Cube>(id)) {
    return transformed(bounds_around(vec3(0), vec3(cube->size / 2)), matrix);
  }
  if (const auto* plane = tree.find<Plane>(id)) {
    return transformed(bounds_around(vec3(0), vec3(plane->size, 0, plane->size) / 2.0f), matrix);
  }
  if (const auto* model = tree.find<Model>(id)) return model_bounds(*model, matrix);
  if (const auto* rails = tree.find<Rails>(id)) return model_bounds({.data = rails->data}, matrix);
  const auto* terrain = tree.find<Terrain>(id);
  return terrain && terrain->surface ? transformed(terrain->surface->bounds(), matrix) : Bounds{};
}

Bounds scene_bounds(const Tree& tree) {
  Bounds bounds;
  for_each_below(tree, Tree::root, [&](NodeId id) {
    bounds.include(transformed(shape_bounds(tree, id), world_from_local(tree, id)));
  });
  return bounds;
}

}  // namespace lightwalk
