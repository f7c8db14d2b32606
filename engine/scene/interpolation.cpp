// Blends two successive states.
#include "engine/scene/interpolation.hpp"

#include "engine/scene/body.hpp"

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
  World shown;
  between(before, after, share, shown);
  return shown;
}

void Interpolator::between(const World& before, const World& after, float share, World& shown) {
  shown = after;
  shown.camera.position = blend(before.camera.position, after.camera.position, share);
  shown.camera.rotation = blend(before.camera.rotation, after.camera.rotation, share);
  blend_nodes(shown.nodes, before.nodes, after.nodes, share, true);
}

void Interpolator::slow_down(World& shown, const Tree& before, const Tree& after, float share) {
  blend_nodes(shown.nodes, before, after, share, false);
}

void Interpolator::blend_nodes(Tree& shown, const Tree& before, const Tree& after, float share,
                               bool held_too) {
  watch_.for_each_change(before.column<Transform>(), [](NodeId) {});
  watch_.for_each_change(after.column<Transform>(), [&](NodeId id) {
    const Transform* from = before.find<Transform>(id);
    const Transform* to = after.find<Transform>(id);
    if (!from || !to || before.parent(id) != after.parent(id)) return;
    if (!held_too && after.find<Held>(id)) return;
    shown.set(id, Transform{blend(from->position, to->position, share),
                            blend(from->rotation, to->rotation, share), to->scale});
  });
}

}  // namespace lightwalk
