// The rules of culling and of two-sided lighting.
#include "engine/render/faces.hpp"

namespace lightwalk {
namespace {

bool is_culled(const Batch& batch) {
  const Modes& modes = batch.style->modes;
  if (modes.culling != Culling::automatic) return modes.culling == Culling::on;
  const bool shows_back_edges = modes.wireframe && !modes.remove_hidden_lines;
  if (shows_back_edges && modes.front_face == Winding::counter_clockwise) return false;
  const bool has_holes = batch.look.texture && batch.look.texture->has_holes;
  return batch.ground || (batch.mesh->closed && !has_holes && !is_see_through(batch));
}

}  // namespace

Shading shading_of(const Batch& batch) {
  const Modes& modes = batch.style->modes;
  return modes.wireframe || batch.distant ? Shading::gouraud
                                          : modes.shading.value_or(batch.look.material->shading);
}

bool lights_sides_apart(const Batch& batch) {
  // An edge has no sides, so a wireframe keeps its vertices' own normals.
  return !batch.style->modes.wireframe && !turns_normals_to_eye(batch) &&
         (batch.ground || shading_of(batch) == Shading::gouraud);
}

bool turns_normals_to_eye(const Batch& batch) {
  return batch.distant && !is_culled(batch);
}

bool is_inside_out(const Batch& batch) {
  return batch.style->modes.front_face == Winding::clockwise && is_culled(batch);
}

bool is_see_through(const Batch& batch) {
  const Modes& modes = batch.style->modes;
  return batch.look.material->is_see_through() && !batch.ground && !modes.wireframe &&
         !modes.depth_picture && modes.depth == DepthMethod::z_buffer;
}

std::span<const Side> sides_of(const Batch& batch) {
  static constexpr std::array all{Side::outside, Side::inside, Side::both};
  const std::span sides(all);
  if (!is_culled(batch)) return lights_sides_apart(batch) ? sides.first(2) : sides.last(1);
  return sides.subspan(is_inside_out(batch) ? 1 : 0, 1);
}

}  // namespace lightwalk
