// The planner's step for scatters: cells are culled and lit, and copies shrink away with distance.
#include <algorithm>

#include "engine/render/planner.hpp"
#include "engine/render/scatter_detail.hpp"

namespace lightwalk {

void Planner::add_scatter(const Job& job, NodeId id) {
  const Scatter& scatter = *job.world.nodes.find<Scatter>(id);
  const mat4& matrix = job.drawables.matrices()[id];
  const DrawStyle& style = job.drawables.styles()[id];
  const vec3 eye = job.frustum.eye;
  mat4 relative_from_local = matrix;
  relative_from_local[3] -= vec4(eye, 0);
  const float stretch = std::max({length(matrix[0]), length(matrix[1]), length(matrix[2])});

  const auto is_in_view = [&](const Bounds& local) {
    const Bounds box = transformed(local, matrix);
    return distance_squared(box, eye) < scatter.draw_distance * scatter.draw_distance &&
           may_see(job.frustum, box);
  };
  scatter.planting->search(is_in_view, [&](const Planting::Cell& cell) {
    const Bounds cell_box = transformed(cell.bounds, matrix);
    if (is_hidden(style, cell_box)) return;
    DrawItem item{.batch = {.style = &style,
                            .mirrored = is_mirroring(matrix),
                            .lights = lights_reaching(job, id, cell_box)},
                  .node = id,
                  .rank = job.drawables.matrices().rank(id)};
    for (const Instance& instance : cell.instances) {
      item.distance = length(transform_point(relative_from_local, instance.position));
      const Showing showing = showing_of(scatter, instance, item.distance);
      if (showing.size <= 0) continue;
      const Shape& shape = *job.drawables[id].scattered[showing.is_far ? 1 : 0];
      const mat4 placed = matrix_of(instance, showing.size);
      if (!may_see(job.frustum, transformed(shape.bounds, matrix * placed))) continue;
      item.instance = glm::mat4x3(relative_from_local * placed);
      const float radius = shape.radius * instance.scale * showing.size * stretch;
      const float pixels = job.frustum.focal_length * radius / std::max(item.distance, radius / 10);
      for (const Shape::Piece& piece : as_seen(job, item, shape, pixels).pieces)
        add_piece(job, item, piece, pixels, showing.is_far);
    }
  });
}

}  // namespace lightwalk
