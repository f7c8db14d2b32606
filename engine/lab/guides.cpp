// Gathers the guides that are on, and draws the volumes that collide.
#include "engine/lab/guides.hpp"

#include "engine/lab/guides_lights.hpp"
#include "engine/lab/guides_normals.hpp"
#include "engine/physics/volumes.hpp"
#include "engine/scene/modes.hpp"

namespace lightwalk {
namespace {

/// Outlines are this much too large, or the surfaces on which they lie would hide half of them.
constexpr float clearance = 1.004f;

vec3 color_for(Touching touching) {
  if (touching == Touching::nothing) return guide_colors::untouched;
  return touching == Touching::ground ? guide_colors::on_ground : guide_colors::hit;
}

void draw_box(const TouchedBox& box, const mat4& matrix, Pen pen) {
  pen.color = color_for(box.touching);
  // Neighbours share edges, and the one that is touched must win.
  const float growth = box.touching == Touching::nothing ? clearance : clearance * clearance;
  pen.box(bounds_around(box.bounds.center(), box.bounds.size() * (growth / 2)), matrix);
}

void draw_solid(const Volume& volume, const Guides& guides, Pen pen) {
  for (const TouchedBox& box : volume.tree) draw_box(box, volume.world_from_box, pen);
  if (guides.bounding_boxes) draw_box(volume.box, volume.world_from_box, pen);
  if (!guides.bounding_spheres) return;
  pen.color = color_for(volume.box.touching);
  pen.ball(transform_point(volume.world_from_box, volume.box.bounds.center()),
           clearance * volume.radius);
}

/// From inside, a ball has no outline. So one ring of it frames the view, and level ones below the
/// horizon show where it is.
void draw_camera(const CameraVolume& volume, const Camera& camera, Pen pen) {
  pen.color = color_for(volume.touching);
  const auto within_view = float(atan2_degrees(0.92 * tan_degrees(camera.fov / 2), 1));
  pen.ring(camera.position, volume.radius, forward_of(camera.rotation), within_view);
  const vec3 low = camera.position - volume.drop * y_axis;
  if (volume.drop > 0) {
    for (const float share : {0.15f, 0.5f, 1.0f}) {
      pen.circle(mix(camera.position, low, share), y_axis, volume.radius);
    }
  }
  for (const float degrees : {20.0f, 45.0f, 70.0f}) pen.ring(low, volume.radius, -y_axis, degrees);
}

bool shows_volumes(const Guides& guides) {
  return guides.bounding_spheres || guides.bounding_boxes || guides.bounding_trees || guides.camera;
}

}  // namespace

struct GuideLines::Parts {
  std::vector<Line> lines;
  Simulation simulation;
  WorldMatrices matrices;
  NormalGuides normals;
};

GuideLines::GuideLines() = default;
GuideLines::~GuideLines() = default;

std::span<const Line> GuideLines::of(const World& world) {
  const auto guides = inherited<Guides>(world.nodes);
  if (!guides.normals && !guides.lights && !shows_volumes(guides)) return {};
  if (!parts_) parts_ = std::make_unique<Parts>();
  parts_->lines.clear();
  const Pen pen{parts_->lines, world.camera.position, guide_colors::normal};
  if (guides.normals) {
    parts_->matrices.update(world.nodes);
    parts_->normals.draw(world, parts_->matrices, guide_limits::normals, pen);
  }
  if (guides.lights) add_light_guides(world, parts_->simulation, guide_limits::lights, pen.lines);
  if (shows_volumes(guides)) {
    const size_t tree_boxes = guides.bounding_trees ? guide_limits::tree_boxes : 0;
    const Volumes volumes = find_volumes(world, parts_->simulation,
                                         {guide_limits::solids, tree_boxes, guides.tree_depth});
    for (const Volume& volume : volumes.solids) draw_solid(volume, guides, pen);
    if (guides.camera) draw_camera(volumes.camera, world.camera, pen);
  }
  return parts_->lines;
}

}  // namespace lightwalk
