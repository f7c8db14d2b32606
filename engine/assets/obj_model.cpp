// Assembles an OBJ file's faces into one indexed mesh for each material.
#include "engine/assets/obj_model.hpp"

#include "engine/assets/obj_materials.hpp"
#include "engine/assets/obj_normals.hpp"
#include "engine/assets/polygons.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/progress.hpp"
#include "engine/scene/placement.hpp"

namespace lightwalk {
namespace {

constexpr uint32_t none = ObjCorner::none;
constexpr size_t faces_per_report = 4096;

bool has_color(const ObjFile& obj, const ObjCorner& corner) {
  return !obj.colors.empty() && obj.colors[corner.position] != ObjFile::no_color;
}

/// A scan that has a texture as well holds the same colours in both, and the texture is finer.
void use_vertex_colors(const ObjFile& obj, std::vector<ObjMaterial>& materials) {
  if (obj.colors.empty()) return;
  for (const ObjFace& face : obj.faces) {
    Material& material = materials[face.material].material;
    if (material.texture || !has_color(obj, obj.corners[face.first_corner])) continue;
    material.has_vertex_colors = true;
    // As with a texture, no colour or black leaves it all to them.
    if (material.name.empty() || material.diffuse == vec3(0))
      material.ambient = material.diffuse = vec3(1);
  }
}

/// Makes meshes in which equal corners share a vertex. Few vertices have the same position, so a
/// short chain for each position finds them much faster than a hash map of all corners would.
class MeshBuilder {
 public:
  MeshBuilder(const ObjFile& obj, const Path& path)
      : obj_(obj),
        path_(path),
        normals_(completed_normals(obj)),
        newest_(obj.positions.size(), none) {}

  Mesh build(const std::vector<uint32_t>& faces, const ObjMaterial& material) {
    mesh_ = {};
    mesh_.indices.reserve(3 * faces.size());
    mesh_.vertices.reserve(std::min(faces.size(), obj_.positions.size()));
    for (size_t i = 0; i < faces.size(); ++i) {
      add_face(obj_.faces[faces[i]], material);
      if (i % faces_per_report == 0) progress_.add(std::min(faces_per_report, faces.size() - i));
    }
    for (const uint32_t face : faces) {
      for (const ObjCorner& corner : obj_.corners_of(obj_.faces[face])) {
        newest_[corner.position] = none;
      }
    }
    triangles_ += mesh_.triangle_count();
    return std::move(mesh_);
  }

 private:
  void add_face(const ObjFace& face, const ObjMaterial& material) {
    polygon_.clear();
    for (uint32_t i = face.first_corner; i < face.first_corner + face.corner_count; ++i) {
      const ObjCorner& corner = obj_.corners[i];
      const vec2 written = corner.uv == none ? vec2(0) : obj_.uvs[corner.uv];
      const vec2 uv = material.uv_offset + material.uv_scale * written;
      const vec3 normal = normals_.empty() ? obj_.normal_of(corner) : normals_[i];
      Vertex vertex{obj_.positions[corner.position], normal, {uv.x, 1 - uv.y}};
      if (material.material.has_vertex_colors && has_color(obj_, corner)) {
        vertex.color = vec4(obj_.colors[corner.position], 1) * 255.0f + 0.5f;
      }
      polygon_.push_back(index_of(corner.position, vertex));
    }
    if (polygon_.size() == 3) {
      mesh_.indices.insert(mesh_.indices.end(), polygon_.begin(), polygon_.end());
      return;
    }
    try {
      add_polygon(mesh_, polygon_, face_normal(obj_, face));
      if (triangles_ + mesh_.triangle_count() > limits::model_triangles) throw too_many_triangles();
    } catch (const Error& error) {
      const auto found = obj_.long_face_lines.find(face.first_corner);
      throw Error({path_, found == obj_.long_face_lines.end() ? 0 : found->second}, error.what());
    }
  }

  uint32_t index_of(uint32_t position, const Vertex& vertex) {
    // Past this a repeated vertex is cheaper than the search.
    constexpr int longest_search = 16;
    uint32_t index = newest_[position];
    for (int step = 0; index != none && step < longest_search; ++step, index = older_[index]) {
      const Vertex& known = mesh_.vertices[index];
      if (known.normal == vertex.normal && known.uv == vertex.uv) return index;
    }
    older_.resize(mesh_.vertices.size());
    older_.push_back(newest_[position]);
    newest_[position] = uint32_t(mesh_.vertices.size());
    mesh_.vertices.push_back(vertex);
    return newest_[position];
  }

  const ObjFile& obj_;
  const Path& path_;
  Progress progress_{"Building the model", obj_.faces.size()};
  std::vector<vec3> normals_;     ///< For each corner, unless the file has them all.
  std::vector<uint32_t> newest_;  ///< For each position, the last vertex made at it.
  std::vector<uint32_t> older_;   ///< For each vertex, the one made before it at its position.
  std::vector<uint32_t> polygon_;
  Mesh mesh_;
  size_t triangles_ = 0;  ///< In the meshes before it. Edges that cross add to the file's own.
};

std::vector<std::vector<uint32_t>> faces_by_material(const ObjFile& obj) {
  std::vector<std::vector<uint32_t>> faces(obj.materials.size());
  for (uint32_t i = 0; i < obj.faces.size(); ++i) faces[obj.faces[i].material].push_back(i);
  return faces;
}

/// Its positions are measured from the file's `origin`, if that has one.
ModelData model_of(const ObjFile& obj, const Path& path, Warnings& warnings) {
  ModelData model;
  std::vector<ObjMaterial> materials =
      load_materials(obj, std::filesystem::absolute(path).parent_path(), warnings, model.libraries);
  use_vertex_colors(obj, materials);
  const std::vector<std::vector<uint32_t>> faces = faces_by_material(obj);
  MeshBuilder builder(obj, path);
  for (size_t i = 0; i < materials.size(); ++i) {
    Mesh mesh = builder.build(faces[i], materials[i]);
    if (mesh.indices.empty()) continue;
    model.bounds.include(bounds_of(mesh));
    model.pieces.push_back({std::move(mesh), materials[i].material});
  }
  if (model.pieces.empty()) {
    throw Error({path}, "its faces have no area, so there is nothing to draw; export it again");
  }
  return model;
}

}  // namespace

ModelData load_model(const Path& path, Warnings& warnings) {
  const ObjFile obj = read_obj_file(path, warnings);
  ModelData model = model_of(obj, path, warnings);
  if (!obj.origin) return model;
  const auto move_back = [&](vec3& point) { point = glm::dvec3(point) + *obj.origin; };
  const double rounding = length(*obj.origin) * std::numeric_limits<float>::epsilon() / 2;
  if (rounding > 1e-4 * length(model.bounds.size())) {
    warnings.push_back(located(
        {path}, fmt::format("it lies so far from its origin that it is rounded by up to {:.2g}; "
                            "open it by itself, or give its node 'centered: true'",
                            rounding)));
  }
  move_back(model.bounds.min);
  move_back(model.bounds.max);
  for (ModelData::Piece& piece : model.pieces) {
    for (Vertex& vertex : piece.mesh.vertices) move_back(vertex.position);
  }
  return model;
}

ModelData load_centered_model(const Path& path, Warnings& warnings) {
  return centered(model_of(read_obj_file(path, warnings), path, warnings));
}

}  // namespace lightwalk
