// Joins and splits the meshes of a model.
#include "engine/render/model_pieces.hpp"

#include <algorithm>
#include <map>

#include "engine/render/mesh_sides.hpp"

namespace lightwalk {
namespace {

bool is_small(const ModelData& model, size_t most_triangles) {
  size_t triangles = 0;
  for (const ModelData::Piece& piece : model.pieces) triangles += piece.mesh.triangle_count();
  return triangles <= most_triangles;
}

void append(Mesh& whole, const Mesh& part, vec3 color = vec3(1)) {
  const auto first = uint32_t(whole.vertices.size());
  for (const uint32_t index : part.indices) whole.indices.push_back(first + index);
  for (Vertex vertex : part.vertices) {
    vertex.color = round(255.0f * vec4(color, 1));
    whole.vertices.push_back(vertex);
  }
}

bool is_one_matte_color(const Material& material) {
  return material.ambient == material.diffuse && material.diffuse == min(material.diffuse, 1.0f) &&
         material.specular == vec3(0) && material.emissive == vec3(0) && !material.image &&
         !material.is_see_through() && !material.has_vertex_colors;
}

}  // namespace

bool has_holes(const Image& image) {
  for (size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
    if (image.rgba[alpha] < 128) return true;
  }
  return false;
}

bool is_closed_as_a_whole(const ModelData& model) {
  if (model.pieces.size() < 2 || !is_small(model, 200'000)) return false;
  Mesh whole;
  for (const auto& [mesh, material] : model.pieces) {
    if (material.is_see_through() || (material.image && has_holes(*material.image))) return false;
    append(whole, mesh);
  }
  return is_closed(whole);
}

std::optional<ModelData> with_matte_pieces_joined(const ModelData& model, bool all_closed) {
  if (model.pieces.size() < 2 || !is_small(model, 20'000)) return std::nullopt;
  ModelData joined{.bounds = model.bounds};
  std::array<Mesh, 2> open_and_closed;  // Kept apart, so that back faces can still be skipped.
  for (const ModelData::Piece& piece : model.pieces) {
    if (is_one_matte_color(piece.material)) {
      append(open_and_closed[int(all_closed || is_closed(piece.mesh))], piece.mesh,
             piece.material.diffuse);
    } else {
      joined.pieces.push_back(piece);
    }
  }
  for (Mesh& mesh : open_and_closed) {
    if (mesh.indices.empty()) continue;
    joined.pieces.push_back(
        {std::move(mesh), {.ambient = vec3(1), .diffuse = vec3(1), .has_vertex_colors = true}});
  }
  if (joined.pieces.size() >= model.pieces.size()) return std::nullopt;
  return joined;
}

std::vector<Mesh> stretches_of(const Mesh& mesh) {
  constexpr float width = 12;
  std::map<std::pair<float, float>, size_t> places;
  std::vector<Mesh> stretches;
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    const vec3 square = floor(mesh.vertices[mesh.indices[i]].position / width);
    const auto [place, is_new] = places.try_emplace({square.x, square.z}, stretches.size());
    Mesh& stretch = is_new ? stretches.emplace_back() : stretches[place->second];
    for (size_t corner = i; corner < i + 3; ++corner) {
      stretch.indices.push_back(uint32_t(stretch.vertices.size()));
      stretch.vertices.push_back(mesh.vertices[mesh.indices[corner]]);
    }
  }
  return stretches;
}

}  // namespace lightwalk
