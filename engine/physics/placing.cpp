// Takes motions and turns from the world's frame to a parent's.
#include "engine/physics/placing.hpp"

#include "engine/physics/slide.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// The rotation about a vector by its length. Small ones use the series of cos h and sin h / h.
inline quat rotation_by(vec3 turn) {
  const float h2 = dot(turn, turn) / 4;
  if (h2 > 0.25f) {
    const double angle = length(glm::dvec3(turn));
    return turn_about(glm::dvec3(turn) / angle, glm::degrees(angle));
  }
  return {1 - h2 * (1 / 2.0f - h2 * (1 / 24.0f - h2 * (1 / 720.0f))),
          turn * (1 / 2.0f - h2 * (1 / 12.0f - h2 * (1 / 240.0f)))};
}

/// A turn in a parent's frame. A mirror reverses it.
vec3 local_turn(const mat3& parent, vec3 turn) {
  const vec3 axis = unit_or(unit_or(turn, vec3(0)) * parent, vec3(0));
  return axis * (determinant(parent) < 0 ? -length(turn) : length(turn));
}

inline void move_to(Transform& transform, vec3 position, vec3 turn) {
  transform.position = within_limits(position);
  if (turn != vec3(0)) transform.rotation = normalize(rotation_by(turn) * transform.rotation);
}

}  // namespace

void place_body(Transform& transform, const Tree& tree, const Solids& solids, NodeId id,
                const vec3& travel, const vec3& turn) {
  const vec3 offset = solids[id].offset;
  const vec3 swing = offset == vec3(0) ? offset : offset - rotation_by(turn) * offset;
  const NodeId above = solids.matrices().parent(id);
  if (above == Tree::root) return move_to(transform, transform.position + travel + swing, turn);
  const glm::dmat3 parent = mat3(solids.matrices()[above]);
  const vec3 position =
      solids.has_moving_parent(id)
          ? position_for(tree, id, vec3(solids.matrices()[id][3]) + travel + swing)
          : transform.position + vec3(inverse(parent) * glm::dvec3(travel + swing));
  const vec3 local = local_turn(parent, turn);
  // Below a parent that is scaled to nothing, no position leads anywhere.
  if (std::isfinite(dot(position + local, vec3(1)))) move_to(transform, position, local);
}

}  // namespace lightwalk
