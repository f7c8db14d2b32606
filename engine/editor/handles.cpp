// Meets the cursor's ray with lines and planes.
#include "engine/editor/handles.hpp"

#include <algorithm>

#include "engine/editor/brush.hpp"
#include "engine/editor/posing.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

// As shares of a gizmo's size.
constexpr float grip_width = 0.11f;
constexpr float beam_length = 1.5f;

constexpr int outline_points = 64;
constexpr float turning_step = 15;
constexpr float scaling_step = 0.25f;

/// The sine of the angle below which a ray meets a plane too unsteadily to drag along it.
constexpr float grazing = 0.15f;

vec3 perpendicular_to(vec3 axis) {
  return normalize(cross(axis, std::abs(axis.y) < 0.9f ? y_axis : x_axis));
}

/// How far along a line with a unit direction it comes nearest to a ray.
float nearest_along(vec3 point, vec3 direction, const Ray& ray) {
  const vec3 across = direction - ray.direction * dot(direction, ray.direction);
  return dot(ray.origin - point, across) / std::max(dot(across, across), 1e-3f);
}

/// Where a ray meets a plane. One that points at the horizon or beyond goes only a long way.
vec3 meeting(vec3 point, vec3 normal, const Ray& ray) {
  const float gap = dot(point - ray.origin, normal);
  const float closing = dot(ray.direction, normal) * (gap < 0 ? -1.0f : 1.0f);
  return ray.origin + ray.direction * (std::abs(gap) / std::max(closing, 0.02f));
}

float snapped(float value, float step) {
  return std::round(value / step) * step;
}

/// How far the cursor has gone across the picture, at the depth of a point.
vec3 across_picture(const Drag& drag, const Ray& ray, vec3 point) {
  return meeting(point, drag.ray.direction, ray) - meeting(point, drag.ray.direction, drag.ray);
}

/// The grabbed point stays under the cursor, and as high above any terrain as it was.
vec3 over_ground(const Drag& drag, const Ray& ray) {
  const vec3 from = drag.grabbed;
  if (const std::optional<float> ground = ground_height(drag.tree, from.x, from.z)) {
    const vec3 lift = y_axis * (from.y - *ground);
    const auto start = ground_along(drag.tree, {drag.ray.origin - lift, drag.ray.direction});
    const auto now = ground_along(drag.tree, {ray.origin - lift, ray.direction});
    const bool is_steady = start && distance(start->point + lift, from) < drag.gizmo.size &&
                           drag.ray.direction.y < -grazing / 2;
    if (is_steady && now) return now->point - start->point;
  }
  vec3 offset = std::abs(drag.ray.direction.y) > grazing / 2
                    ? meeting(from, y_axis, ray) - meeting(from, y_axis, drag.ray)
                    : across_picture(drag, ray, from);
  const auto ground_at = [&](vec3 it) { return ground_height(drag.tree, it.x, it.z); };
  const auto before = ground_at(drag.gizmo.pivot), after = ground_at(drag.gizmo.pivot + offset);
  offset.y = before && after ? *after - *before : 0;
  return offset;
}

template <class Change>
Settings for_each_dragged(const Drag& drag, Change change) {
  Settings all;
  for (const NodeId id : drag.nodes) std::ranges::move(change(id), std::back_inserter(all));
  return all;
}

Dragged moved(const Drag& drag, const Ray& ray, bool snaps) {
  const Gizmo& gizmo = drag.gizmo;
  const float step = round_length(gizmo.size / 4);
  vec3 offset;
  if (drag.handle > Handle::z) {
    offset = drag.handle == Handle::body ? over_ground(drag, ray)
                                         : across_picture(drag, ray, gizmo.pivot);
    for (int i = 0; i < 3 && snaps; ++i) {
      if (i == 1 && drag.handle == Handle::body) continue;
      offset[i] = snapped(gizmo.pivot[i] + offset[i], step) - gizmo.pivot[i];
    }
  } else {
    const vec3 axis = gizmo.axes[int(drag.handle)];
    const float start = dot(gizmo.pivot, axis);
    const float travel =
        nearest_along(gizmo.pivot, axis, ray) - nearest_along(gizmo.pivot, axis, drag.ray);
    offset = axis * (snaps ? snapped(start + travel, step) - start : travel);
  }
  return {for_each_dragged(drag, [&](NodeId id) { return moving(drag.tree, id, offset); }),
          fmt::format("{:.3g} m", length(offset))};
}

/// From the pivot to where the cursor took hold of a ring, and to where it is now.
std::pair<vec3, vec3> spokes_of(const Drag& drag, const Ray& ray, vec3 axis) {
  const vec3 pivot = drag.gizmo.pivot;
  if (std::abs(dot(drag.ray.direction, axis)) > grazing)
    return {meeting(pivot, axis, drag.ray) - pivot, meeting(pivot, axis, ray) - pivot};
  // A ring that is seen edge on rolls under the cursor like a wheel.
  const vec3 tangent = normalize(cross(drag.ray.direction, axis));
  const vec3 front = cross(tangent, axis);
  const float rolled = nearest_along(pivot, tangent, ray) - nearest_along(pivot, tangent, drag.ray);
  return {front, turn_about(axis, glm::degrees(rolled / drag.gizmo.size)) * front};
}

/// The angle is measured in each parent's frame. So the spoke that was grabbed points at the cursor
/// even where a parent stretches or mirrors the ring.
Dragged turned(const Drag& drag, const Ray& ray, bool snaps) {
  const vec3 axis = drag.gizmo.axes[int(drag.handle)];
  const std::pair<vec3, vec3> spokes = spokes_of(drag, ray, axis);
  Dragged dragged;
  dragged.settings = for_each_dragged(drag, [&](NodeId id) {
    const mat3 into_parent = parent_from_world(drag.tree, id);
    const vec3 from = into_parent * spokes.first, to = into_parent * spokes.second;
    const vec3 own_axis = normalize(transpose(inverse(into_parent)) * axis);
    auto degrees = float(atan2_degrees(dot(cross(from, to), own_axis), dot(from, to)));
    if (snaps) degrees = snapped(degrees, turning_step);
    dragged.amount = fmt::format("{:.0f}°", std::round(degrees) + 0.0f);
    return turning(drag.tree, id, own_axis, degrees);
  });
  return dragged;
}

Dragged scaled(const Drag& drag, const Ray& ray, bool snaps) {
  const Gizmo& gizmo = drag.gizmo;
  float factor = 1;
  if (drag.handle == Handle::middle) {
    const vec3 right = unit_or(cross(drag.ray.direction, y_axis), x_axis);
    const vec3 up_and_right = right + cross(right, drag.ray.direction);
    factor = std::exp2(dot(across_picture(drag, ray, gizmo.pivot), up_and_right) / gizmo.size);
  } else {
    const vec3 axis = gizmo.axes[int(drag.handle)];
    const float held = nearest_along(gizmo.pivot, axis, drag.ray);
    factor += (nearest_along(gizmo.pivot, axis, ray) - held) / std::max(held, gizmo.size / 2);
  }
  factor = snaps ? std::max(snapped(factor, scaling_step), scaling_step) : std::max(factor, 0.01f);
  vec3 factors(drag.handle == Handle::middle ? factor : 1);
  if (drag.handle != Handle::middle) factors[int(drag.handle)] = factor;
  const auto scaling = [&](NodeId id) {
    const std::string value = shortest(drag.tree.transform(id).scale * factors);
    return Settings{node_setting(path_of(drag.tree, id), "scale", value)};
  };
  return {for_each_dragged(drag, scaling), fmt::format("× {:.3g}", factor)};
}

/// Where there is no surface to aim at, the knob stays under the cursor.
Dragged aimed(const Drag& drag, const Ray& ray, std::optional<vec3> surface) {
  const Gizmo& gizmo = drag.gizmo;
  const vec3 knob = outline_of(gizmo, Handle::beam).back();
  const vec3 target = surface.value_or(knob + across_picture(drag, ray, knob));
  return {aiming(drag.tree, drag.nodes.front(), unit_or(target - gizmo.pivot, *gizmo.beam))};
}

}  // namespace

Gizmo gizmo_of(const Tree& tree, NodeId id, Tool tool, bool own_axes, float size) {
  Gizmo gizmo{.tool = tool, .pivot = origin_of(tree, id), .size = size};
  if (own_axes || tool == Tool::scale) {
    const mat3 own(world_from_local(tree, id));
    for (int i = 0; i < 3; ++i) {
      // A ring lies in the plane of the other two axes, even where they are sheared.
      const vec3 axis = tool == Tool::turn ? cross(own[(i + 1) % 3], own[(i + 2) % 3]) : own[i];
      gizmo.axes[i] = unit_or(axis, world_rotation(tree, id) * gizmo.axes[i]);
    }
  }
  const auto* light = tree.find<Light>(id);
  if (light && light->type != LightType::point) gizmo.beam = place_light(tree, id).source.direction;
  return gizmo;
}

std::vector<Handle> handles_of(const Gizmo& gizmo) {
  std::vector<Handle> handles{Handle::x, Handle::y, Handle::z};
  if (gizmo.tool != Tool::turn) handles.push_back(Handle::middle);
  if (gizmo.beam) handles.push_back(Handle::beam);
  return handles;
}

std::vector<vec3> outline_of(const Gizmo& gizmo, Handle handle) {
  if (handle == Handle::beam) return {gizmo.pivot + *gizmo.beam * (beam_length * gizmo.size)};
  if (handle > Handle::z) return {gizmo.pivot};
  const vec3 axis = gizmo.axes[int(handle)];
  const vec3 spoke = perpendicular_to(axis);
  std::vector<vec3> points;
  for (int i = 0; i <= outline_points; ++i) {
    const float share = float(i) / outline_points;
    const vec3 offset = gizmo.tool == Tool::turn ? turn_about(axis, 360 * share) * spoke
                                                 : axis * glm::mix(0.2f, 1.0f, share);
    points.push_back(gizmo.pivot + offset * gizmo.size);
  }
  return points;
}

std::optional<Handle> handle_under(const Gizmo& gizmo, const Ray& ray) {
  std::optional<Handle> found;
  float nearest = grip_width * gizmo.size;
  for (const Handle handle : handles_of(gizmo)) {
    for (const vec3 point : outline_of(gizmo, handle)) {
      // A knob is wider than a line, and wins over one that passes behind it.
      const float miss = length(cross(point - ray.origin, ray.direction)) -
                         (handle > Handle::z ? grip_width * gizmo.size / 2 : 0);
      if (miss >= nearest || dot(point - ray.origin, ray.direction) <= 0) continue;
      nearest = miss;
      found = handle;
    }
  }
  return found;
}

float round_length(float length) {
  const double decade = power(10, std::floor(std::log10(length)));
  const double figure = length / decade;
  return float(decade * (figure < 1.5 ? 1 : figure < 3.5 ? 2 : figure < 7.5 ? 5 : 10));
}

Dragged drag_to(const Drag& drag, const Ray& ray, bool snaps, std::optional<vec3> surface) {
  if (drag.handle == Handle::beam) return aimed(drag, ray, surface);
  if (drag.handle == Handle::body || drag.gizmo.tool == Tool::move) return moved(drag, ray, snaps);
  return drag.gizmo.tool == Tool::turn ? turned(drag, ray, snaps) : scaled(drag, ray, snaps);
}

}  // namespace lightwalk
