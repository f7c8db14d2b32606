// Changes the tree between the first and the last steps of loading, which so check each edit.
#include "engine/editor/operations.hpp"

#include <algorithm>

#include "engine/editor/brush.hpp"
#include "engine/editor/fitting.hpp"
#include "engine/editor/posing.hpp"
#include "engine/editor/references.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/load.hpp"

namespace lightwalk {
namespace {

template <class IsTaken>
std::string first_free(const std::string& wish, IsTaken is_taken) {
  // A copy of "lamp 2" is "lamp 3".
  const size_t last_letter = wish.find_last_not_of("0123456789");
  const bool is_numbered = last_letter < wish.size() - 1 && wish[last_letter] == ' ';
  const std::string stem = is_numbered ? wish.substr(0, last_letter) : wish;
  std::string name = wish;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{} {}", stem, number);
  return name;
}

NodeId node_at(const Tree& tree, const std::string& path) {
  if (const NodeId id = find_path(tree, path)) return id;
  throw Error(no_such_node(tree, path));
}

NodeId parent_at(const Tree& tree, const std::string& path) {
  return path.empty() ? Tree::root : node_at(tree, path);
}

/// Copies each part by writing it out and reading it back, which serves for any registered type.
void copy_parts(World& world, NodeId original, NodeId copy, const PartRegistry& parts,
                ValueReader& values) {
  for (const PartKey& key : parts.node_keys()) {
    const void* part = key.find(world.nodes, original);
    if (!part) continue;
    const Setting value = setting_for(world, "", key.field, key.field.in(part));
    values.read(YamlDocument(value.value, {}, false).root(), key.field,
                key.field.in(key.edit(world.nodes, copy)));
  }
  world.nodes.erase<Held>(copy);
}

void duplicate(World& world, NodeId top, const std::string& name, const WorldFormat& format) {
  Tree& tree = world.nodes;
  const NodeId parent = tree.parent(top);
  std::map<NodeId, NodeId> copies;
  copies[top] = tree.add(parent, name.empty() ? free_name(tree, parent, tree.name(top)) : name);
  for_each_below(tree, top, [&](NodeId id) {
    copies[id] = tree.add(copies.at(tree.parent(id)), std::string(tree.name(id)));
  });
  Mentions ignored;
  ValueReader values(world, {"", format.data_folder}, ignored);
  for (const auto& [original, copy] : copies)
    copy_parts(world, original, copy, format.parts, values);
  refer_to_copies(world, copies, format.parts);
}

/// Moves a node so many places down among its siblings, or as far as it can go.
void reorder(Tree& tree, NodeId id, float places) {
  const NodeId parent = tree.parent(id);
  std::vector<NodeId> order;
  for (NodeId it = tree.first_child(parent); it; it = tree.next_sibling(it)) order.push_back(it);
  const ptrdiff_t from = std::ranges::find(order, id) - order.begin();
  const ptrdiff_t to = std::clamp<ptrdiff_t>(from + std::lround(places), 0, std::ssize(order) - 1);
  order.erase(order.begin() + from);
  order.insert(order.begin() + to, id);
  // Each in turn becomes the last child.
  for (const NodeId it : std::span(order).subspan(to)) tree.reparent(it, parent);
}

auto material_named(World& world, const std::string& name) {
  const auto found = std::ranges::find(world.materials, name, &Material::name);
  if (found == world.materials.end()) throw Error(no_such_material(world, name));
  return found;
}

/// `follow_references` renumbers the others.
void remove_material(World& world, const std::string& name) {
  const auto found = material_named(world, name);
  for (const NodeId id : nodes_with<MaterialId>(world.nodes)) {
    if (named_material(world, id) == &*found) world.nodes.erase<MaterialId>(id);
  }
  world.materials.erase(found);
}

void rename_material(World& world, const std::string& old, const std::string& name) {
  const auto found = material_named(world, old);
  if (name != old && (name.empty() || free_material_name(world, name) != name))
    throw Error(fmt::format("the material cannot be named '{}'; give it a name of its own", name));
  found->name = name;
}

/// Puts the lowest point of a node on the first solid below its top, or on a terrain above that.
Settings landing(const World& world, NodeId id, Simulation& simulation) {
  const Bounds box = subtree_bounds(world.nodes, id);
  World others = world;
  others.nodes.remove(id);
  const vec3 top(box.center().x, box.max.y, box.center().z);
  std::optional<float> floor = ground_height(others.nodes, top.x, top.z);
  const auto hit = cast_ray(others, simulation, {top, -y_axis}, float(limits::magnitude));
  if (hit) floor = std::max(floor, std::optional(hit->point.y));
  if (floor) return moving(world.nodes, id, y_axis * (*floor - box.min.y));
  throw Error(fmt::format("there is no ground below '{}'; move it over a terrain or a shape",
                          path_of(world.nodes, id)));
}

/// A sleeping body would hang in the air where it was put, or where its support was.
void wake_bodies(Tree& tree) {
  for (const NodeId id : nodes_with<Body>(tree)) {
    if (tree.find<Body>(id)->still_ticks > 0) tree.edit<Body>(id).still_ticks = 0;
  }
}

Terrain& terrain_at(Tree& tree, const std::string& path) {
  const NodeId id = node_at(tree, path);
  if (tree.find<Terrain>(id)) return tree.edit<Terrain>(id);
  throw Error(fmt::format("'{}' has no terrain to brush; choose a node that has one", path));
}

void carry_out(WorldLoader& loader, const Operation& it, const WorldFormat& format,
               Simulation& simulation) {
  World& world = loader.world();
  Tree& tree = world.nodes;
  if (it.verb == Verb::add) tree.add(parent_at(tree, it.node), it.to);
  if (it.verb == Verb::remove) tree.remove(node_at(tree, it.node));
  if (it.verb == Verb::duplicate) duplicate(world, node_at(tree, it.node), it.to, format);
  if (it.verb == Verb::rename) tree.rename(node_at(tree, it.node), it.to);
  if (it.verb == Verb::reparent)
    reparent_in_place(tree, node_at(tree, it.node), parent_at(tree, it.to));
  if (it.verb == Verb::rename_material) rename_material(world, it.node, it.to);
  if (it.verb == Verb::remove_material) remove_material(world, it.node);
  if (it.verb == Verb::reorder) reorder(tree, node_at(tree, it.node), it.amount);
  if (it.verb == Verb::settle) terrain_at(tree, it.node).is_under_brush = false;
  if (it.verb != Verb::drop) return;
  for (const Setting& setting : landing(world, node_at(tree, it.node), simulation))
    loader.set(setting);
}

bool changes_paths(Verb verb) {
  return verb == Verb::remove || verb == Verb::rename || verb == Verb::reparent ||
         verb == Verb::reorder || verb == Verb::rename_material || verb == Verb::remove_material;
}

}  // namespace

World operated(World world, const Operations& operations, const WorldFormat& format,
               Simulation& simulation, Warnings& notes) {
  int references_lost = 0;
  for (const Operation& it : operations) {
    if (it.verb == Verb::raise || it.verb == Verb::smooth || it.verb == Verb::flatten) {
      // What stands on the ground is laid again once, when the stroke is settled.
      Terrain& terrain = terrain_at(world.nodes, it.node);
      apply_brush(terrain, it);
      terrain.is_under_brush = true;
      world = edited(world, it.set, format);
      continue;
    }
    WorldLoader loader(format, notes, world);
    carry_out(loader, it, format, simulation);
    if (changes_paths(it.verb))
      references_lost += follow_references(loader.world(), world, format.parts);
    for (const Setting& setting : it.set) loader.set(setting);
    if (it.verb == Verb::add && it.radius > 0)
      fit_new_shape(loader, {loader.world().nodes.slot_count() - 1}, it.radius);
    world = std::move(loader).finish();
  }
  wake_bodies(world.nodes);
  if (references_lost > 0) {
    notes.push_back(fmt::format("Also took out {} reference{} to what was deleted", references_lost,
                                references_lost == 1 ? "" : "s"));
  }
  return world;
}

/// Whatever a node holds in its parent's frame changes with its transform.
void reparent_in_place(Tree& tree, NodeId id, NodeId parent) {
  if (parent == tree.parent(id)) return;
  const Transform under = transform_under(tree, id, parent);
  const mat3 world_from_old(world_from_local(tree, tree.parent(id)));
  const vec3 old_position = tree.transform(id).position;
  const std::string name = tree.name(id);
  tree.rename(id, "");
  tree.reparent(id, parent);
  tree.rename(id, free_name(tree, parent, name));
  tree.set(id, under);
  const mat3 new_from_old = parent_from_world(tree, id) * world_from_old;
  if (const auto* orbit = tree.find<Orbit>(id)) {
    const vec3 center = under.position + orbit->center - old_position;
    tree.edit<Orbit>(id).center = center;
  }
  if (const auto* light = tree.find<Light>(id); light && light->from) {
    const vec3 from = new_from_old * *light->from;
    tree.edit<Light>(id).from = from;
  }
}

std::string free_name(const Tree& tree, NodeId parent, const std::string& wish) {
  return first_free(wish,
                    [&](const std::string& it) { return !it.empty() && tree.child(parent, it); });
}

std::string free_material_name(const World& world, const std::string& wish) {
  return first_free(wish, [&](const std::string& it) {
    return std::ranges::count(world.materials, it, &Material::name) > 0;
  });
}

}  // namespace lightwalk
