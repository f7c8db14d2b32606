// Steps the selection's materials, scales, spots and meshes.
#include "game/rules/lab_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/scene/light.hpp"
#include "engine/scene/shapes.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

/// The detail from which a sphere on `auto` starts to be stepped.
constexpr int usual_sphere_detail = 3;

std::vector<NodeId> whole_selection(const World& world) {
  std::vector<NodeId> nodes;
  std::set<NodeId> seen;
  for (const NodeId id : world.selection) {
    if (world.nodes.contains(id) && seen.insert(id).second) nodes.push_back(id);
  }
  return nodes;
}

template <class Test>
std::vector<NodeId> selected_where(const World& world, Test test) {
  std::vector<NodeId> nodes = selected_nodes(world);
  std::erase_if(nodes, [&](NodeId id) { return !test(id); });
  return nodes;
}

std::vector<NodeId> selected_spots(const World& world) {
  return selected_where(world, [&](NodeId id) {
    const auto* light = world.nodes.find<Light>(id);
    return light && light->type == LightType::spot;
  });
}

/// A bare light has nothing that a scale would change.
std::vector<NodeId> selected_forms(const World& world) {
  return selected_where(world, [&](NodeId id) {
    return shape_count(world.nodes, id) > 0 || world.nodes.first_child(id);
  });
}

/// A model that names no material has its file's, which a save does not hold.
std::vector<NodeId> selected_surfaces(const World& world) {
  return selected_where(world, [&](NodeId id) {
    return named_material(world, id) ||
           (shape_count(world.nodes, id) > 0 && !world.nodes.find<Model>(id));
  });
}

/// A node's material; one with the default values is made for it if it names none.
MaterialId own_material(World& world, NodeId id) {
  if (!named_material(world, id)) {
    std::string name = label_of(world.nodes, id);
    while (std::ranges::count(world.materials, name, &Material::name) > 0) name += '+';
    world.nodes.set(id, add_material(world, {.name = name}));
  }
  return *world.nodes.find<MaterialId>(id);
}

void report(Turn& turn, std::string_view what, const std::string& value) {
  turn.say(value.empty() ? fmt::format("{}: nothing that is selected has one", what)
                         : fmt::format("{}: {}", what, value));
}

float stepped(float value, float step, float lowest, float highest = limits::magnitude) {
  return std::clamp(value + step, lowest, highest);
}

std::string spot_text(const World& world, float Light::*value, std::string_view unit) {
  const std::vector<NodeId> spots = selected_spots(world);
  return spots.empty() ? ""
                       : fmt::format("{:g}{}", world.nodes.find<Light>(spots[0])->*value, unit);
}

}  // namespace

std::vector<NodeId> selected_nodes(const World& world) {
  const std::vector<NodeId> all = whole_selection(world);
  const NodeId one = player_of(world).narrowed_to;
  return std::ranges::count(all, one) > 0 ? std::vector{one} : all;
}

void narrow_selection(Turn& turn) {
  const std::vector<NodeId> all = whole_selection(turn.world);
  NodeId& narrowed = turn.world.nodes.edit<Player>(Tree::root).narrowed_to;
  const auto now = std::ranges::find(all, narrowed);
  const auto next = now == all.end() ? all.begin() : now + 1;
  narrowed = next == all.end() ? NodeId{} : *next;
  turn.say("Selected: " + selection_text(turn.world));
}

void set_term(Turn& turn, bool LightingSwitches::*term, std::string_view name, bool on) {
  turn.world.lighting.*term = on;
  report(turn, name, on_or_off(on));
}

void change_shininess(Turn& turn, float step) {
  std::set<MaterialId> materials;
  for (const NodeId id : selected_surfaces(turn.world))
    materials.insert(own_material(turn.world, id));
  for (const MaterialId id : materials) {
    float& shininess = turn.world.materials[id.slot].shininess;
    shininess = stepped(shininess, step, 0);
  }
  report(turn, "Shininess", shininess_text(turn.world));
}

void change_scale(Turn& turn, int axis, float step) {
  for (const NodeId id : selected_forms(turn.world)) {
    // A mirrored node stays mirrored, and one that is already below 1 does not grow by shrinking.
    float& scale = turn.world.nodes.edit<Transform>(id).scale[axis];
    scale = std::copysign(stepped(std::abs(scale), step, std::min(std::abs(scale), 1.0f)), scale);
  }
  report(turn, "Scale", scale_text(turn.world));
}

void reset_scale(Turn& turn) {
  for (const NodeId id : selected_forms(turn.world))
    turn.world.nodes.edit<Transform>(id).scale = vec3(1);
  report(turn, "Scale", scale_text(turn.world));
}

void change_cone(Turn& turn, float step) {
  for (const NodeId id : selected_spots(turn.world)) {
    float& cone = turn.world.nodes.edit<Light>(id).cone;
    cone = stepped(cone, step, 1, 120);
  }
  report(turn, "Spot cone", cone_text(turn.world));
}

void change_spot_exponent(Turn& turn, float step) {
  for (const NodeId id : selected_spots(turn.world)) {
    float& exponent = turn.world.nodes.edit<Light>(id).exponent;
    exponent = stepped(exponent, step, 0);
  }
  report(turn, "Spot exponent", spot_exponent_text(turn.world));
}

void change_detail(Turn& turn, int step) {
  Tree& tree = turn.world.nodes;
  const auto step_level = [&](int& level) {
    level = std::clamp(level + step, 0, max_subdivision_level);
  };
  for (const NodeId id : selected_nodes(turn.world)) {
    if (tree.find<Cube>(id)) step_level(tree.edit<Cube>(id).level);
    if (tree.find<Plane>(id)) step_level(tree.edit<Plane>(id).level);
    if (!tree.find<Sphere>(id)) continue;
    std::optional<int>& detail = tree.edit<Sphere>(id).detail;
    detail = std::clamp(detail.value_or(usual_sphere_detail) + step, 0, max_sphere_detail);
  }
  report(turn, "Subdivision", detail_text(turn.world));
}

std::string shininess_text(const World& world) {
  const std::vector<NodeId> surfaces = selected_surfaces(world);
  if (surfaces.empty()) return "";
  const Material* material = named_material(world, surfaces[0]);
  return fmt::format("{:g}", material ? material->shininess : Material{}.shininess);
}

std::string scale_text(const World& world) {
  const std::vector<NodeId> forms = selected_forms(world);
  if (forms.empty()) return "";
  const vec3 scale = world.nodes.transform(forms[0]).scale;
  return fmt::format("{:g} × {:g} × {:g}", scale.x, scale.y, scale.z);
}

std::string cone_text(const World& world) {
  return spot_text(world, &Light::cone, "°");
}

std::string spot_exponent_text(const World& world) {
  return spot_text(world, &Light::exponent, "");
}

std::string detail_text(const World& world) {
  for (const NodeId id : selected_nodes(world)) {
    if (const auto* cube = world.nodes.find<Cube>(id)) return std::to_string(cube->level);
    if (const auto* plane = world.nodes.find<Plane>(id)) return std::to_string(plane->level);
    if (const auto* sphere = world.nodes.find<Sphere>(id)) {
      return sphere->detail ? std::to_string(*sphere->detail) : "auto";
    }
  }
  return "";
}

std::string selection_text(const World& world) {
  const std::vector<NodeId> nodes = selected_nodes(world);
  if (nodes.empty()) return "nothing";
  if (nodes.size() > 4) return fmt::format("{} nodes", nodes.size());
  std::string names;
  for (const NodeId id : nodes) names += (names.empty() ? "" : ", ") + label_of(world.nodes, id);
  return names;
}

}  // namespace lightwalk
