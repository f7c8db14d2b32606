// Blends two successive states.
#include "engine/scene/interpolation.hpp"

namespace lightwalk {
namespace {

/// Unlike GLM's mix, gives exactly `from` when both are equal, so that still things do not tremble.
vec3 blend(vec3 from, vec3 to, float share) {
  return from + (to - from) * share;
}

quat blend(quat from, quat to, float share) {
  return from == to ? to : normalize(slerp(from, to, share));
}

}  // namespace

World Interpolator::between(const World& before, const World& after, float share) {
  World shown = after;
  shown.camera.position = blend(before.camera.position, after.camera.position, share);
  shown.camera.rotation = blend(before.camera.rotation, after.camera.rotation, share);
  watch_.for_each_change(before.nodes.column<Transform>(), [](NodeId) {});
  watch_.for_each_change(after.nodes.column<Transform>(), [&](NodeId id) {
    const Transform* from = before.nodes.find<Transform>(id);
    const Transform* to = after.nodes.find<Transform>(id);
    if (!from || !to || before.nodes.parent(id) != after.nodes.parent(id)) return;
    shown.nodes.set(id, Transform{blend(from->position, to->position, share),
                                  blend(from->rotation, to->rotation, share), to->scale});
  });
  return shown;
}

}  // namespace lightwalk
