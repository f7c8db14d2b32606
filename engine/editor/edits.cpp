// Chooses names, sizes and colours for new things, and spells them as settings.
#include "engine/editor/edits.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"
#include "engine/editor/handles.hpp"
#include "engine/editor/operations.hpp"
#include "engine/editor/posing.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

constexpr vec3 palette[] = {{0.85f, 0.25f, 0.2f}, {0.2f, 0.5f, 0.85f}, {0.95f, 0.7f, 0.2f},
                            {0.3f, 0.7f, 0.4f},   {0.65f, 0.4f, 0.8f}, {0.9f, 0.88f, 0.82f}};

constexpr auto ground_tints =
    "tints: [{color: [0.42, 0.56, 0.3]}, {color: [0.48, 0.46, 0.44], slope: [38, 90]}]";

/// A name in which no character means something to a path.
std::string plain_name(std::string name) {
  std::ranges::replace_if(
      name, [](char it) { return it == '.' || it == '/' || it == '#'; }, ' ');
  return name;
}

Settings giving_material(const World& world, const std::string& node, const Material& material) {
  const std::string name = free_material_name(world, plain_name(node.substr(node.rfind('/') + 1)));
  return {setting_for(world, "materials." + name, {.type = &Material::fields()}, &material),
          node_setting(node, "material", lightwalk::quoted(name))};
}

Material next_paint(const World& world) {
  const vec3 color = palette[world.materials.size() % std::size(palette)];
  return {.ambient = color, .diffuse = color, .specular = vec3(0.4f), .shininess = 24};
}

/// Puts together the operations that add one node.
class Addition {
 public:
  Addition(const World& world, const std::string& wish, const Site& site, float lift = 0)
      : world_(world), site_(site), name_(free_name(world.nodes, Tree::root, plain_name(wish))) {
    with("position", shortest(site.point + y_axis * lift));
  }

  Addition& with(std::string_view key, std::string value, const Path& file = {}) {
    settings_.push_back(node_setting(name_, key, std::move(value)));
    if (!file.empty()) settings_.back().files = {file};
    return *this;
  }

  Addition& made_of(const Material& material) {
    std::ranges::move(giving_material(world_, name_, material), std::back_inserter(settings_));
    return *this;
  }

  Addition& as_ground(const std::string& source, const Path& file = {}) {
    with("terrain", fmt::format("{{{}, {}}}", source, ground_tints), file);
    return made_of({.ambient = vec3(1), .diffuse = vec3(1)});
  }

  Edit edit() const {
    return {"add " + name_,
            {{.verb = Verb::add, .to = name_, .radius = site_.size, .set = settings_}}};
  }

 private:
  const World& world_;
  Site site_;
  std::string name_;
  Settings settings_;
};

/// Last in the file first, so that no operation changes the `#2` in the path of a later one.
Edit for_each_node(const World& world, std::span<const NodeId> nodes, Verb verb,
                   std::string_view word) {
  std::vector<NodeId> in_order(nodes.begin(), nodes.end());
  sort_in_file_order(world.nodes, in_order);
  std::ranges::reverse(in_order);
  Edit edit{fmt::format("{} {}", word, label_for(world.nodes, nodes))};
  for (const NodeId id : in_order)
    edit.operations.push_back({.verb = verb, .node = path_of(world.nodes, id)});
  return edit;
}

}  // namespace

Site site_ahead(const World& world, Simulation& simulation) {
  const Camera& camera = world.camera;
  const float speed = camera.fly_speed.value_or(1);
  // A level gaze would meet the ground only at the horizon.
  for (const float dip : {0.0f, 0.12f, 0.3f}) {
    const Ray ray{camera.position, camera.rotation * normalize(vec3(0, -dip, -1))};
    const std::optional<RayHit> hit = cast_ray(world, simulation, ray, float(limits::magnitude));
    if (!hit || hit->normal.y < 0.5f || std::abs(ray.direction.y) < 0.1f) continue;
    return {hit->point, round_length(std::max(hit->distance, camera.radius) / 6), true};
  }
  const float away = camera.pivot ? distance(*camera.pivot, camera.position) : 2 * speed;
  return {camera.position + forward_of(camera.rotation) * away,
          round_length(std::max(away, camera.radius) / 6)};
}

std::vector<std::string_view> choice_names(Thing) {
  return {"sphere", "cube", "plane", "lamp", "spot", "sun", "landscape", "water", "group"};
}

Edit adding(const World& world, Thing thing, const Site& site) {
  const float size = site.size;
  const auto lifted = [&](float sizes) {
    return Addition(world, std::string(choice_names(thing)[size_t(thing)]), site,
                    site.is_on_surface ? sizes * size : 0);
  };
  const auto sized = [&](std::string_view key, float sizes) {
    return fmt::format("{{{}: {}}}", key, shortest(sizes * size));
  };
  const auto bulb = [&](std::string_view kind) {
    return fmt::format("{{{}, marker: true, marker_radius: {}}}", kind, shortest(size / 10));
  };
  const Material paint = next_paint(world);
  switch (thing) {
    case Thing::sphere:
      return lifted(0.5f).with("sphere", sized("radius", 0.5f)).made_of(paint).edit();
    case Thing::cube:
      return lifted(0.5f).with("cube", sized("size", 1)).made_of(paint).edit();
    case Thing::plane:
      return lifted(0.02f).with("plane", sized("size", 5)).made_of(paint).edit();
    case Thing::point_light:
      return lifted(2).with("light", bulb("range: " + shortest(10 * size))).edit();
    case Thing::spot_light:
      return lifted(2.5f).with("light", bulb("type: spot")).with("rotation", "[-90, 0, 0]").edit();
    case Thing::sun:
      return lifted(2.5f)
          .with("light", "{type: directional}")
          .with("rotation", "[-50, 30, 0]")
          .edit();
    case Thing::landscape:
      return lifted(0).as_ground("generate: {height: 12}").edit();
    case Thing::water:
      return lifted(0.25f).with("water", sized("radius", 10)).edit();
    default:
      return lifted(0).edit();
  }
}

Edit adding_model(const World& world, const Path& file, const Site& site) {
  return Addition(world, file.stem(), site)
      .with("model", fmt::format("{{file: {}}}", lightwalk::quoted(file.string())), file)
      .edit();
}

Edit adding_heightmap(const World& world, const Path& file, std::optional<HeightEncoding> encoding,
                      const Site& site) {
  const std::string_view word = encoding ? choice_names(*encoding)[size_t(*encoding)] : "none";
  return Addition(world, file.stem(), site)
      .as_ground(fmt::format("heightmap: {}, encoding: {}", lightwalk::quoted(file.string()), word),
                 file)
      .edit();
}

Edit bookmarking(const World& world) {
  std::vector<Bookmark> all = world.bookmarks;
  std::string name;
  for (int number = 1; name.empty() || std::ranges::count(all, name, &Bookmark::name) > 0; ++number)
    name = fmt::format("view {}", number);
  all.push_back({name, world.camera.position, world.camera.rotation});
  const Field field{.type = &type_of<std::vector<Bookmark>>()};
  return {"bookmark " + name, {{.set = {setting_for(world, "bookmarks", field, &all)}}}};
}

Edit deleting(const World& world, std::span<const NodeId> nodes) {
  return for_each_node(world, nodes, Verb::remove, "delete");
}

Edit duplicating(const World& world, std::span<const NodeId> nodes) {
  Bounds all;
  for (const NodeId id : nodes) all.include(subtree_bounds(world.nodes, id));
  const vec3 right = world.camera.rotation * x_axis;
  const vec3 way = std::abs(right.x) >= std::abs(right.z) ? vec3(glm::sign(right.x), 0, 0)
                                                          : vec3(0, 0, glm::sign(right.z));
  const float gap = std::max(1.2f * dot(all.size(), abs(way)),
                             distance(all.center(), world.camera.position) / 20);
  Edit edit{"duplicate " + label_for(world.nodes, nodes)};
  Tree tree = world.nodes;  // Gets a stand-in for each copy, which takes its name and has its path.
  for (const NodeId id : nodes) {
    const NodeId parent = tree.parent(id);
    const NodeId copy =
        tree.add(parent, free_name(tree, parent, tree.name(id)), Transform(tree.transform(id)));
    if (const auto* orbit = world.nodes.find<Orbit>(id)) tree.set(copy, *orbit);
    edit.operations.push_back(
        {.verb = Verb::duplicate, .node = path_of(tree, id), .set = moving(tree, copy, way * gap)});
  }
  return edit;
}

Edit dropping(const World& world, std::span<const NodeId> nodes) {
  Edit edit = for_each_node(world, nodes, Verb::drop, "drop");
  // The lowest first, so that a stack lands on itself.
  std::ranges::stable_sort(edit.operations, {}, [&](const Operation& it) {
    return origin_of(world.nodes, find_path(world.nodes, it.node)).y;
  });
  return edit;
}

Edit reparenting(const World& world, std::span<const NodeId> nodes, NodeId parent) {
  Edit edit{"reparent " + label_for(world.nodes, nodes)};
  Tree tree = world.nodes;  // Each move can change the paths of the others, and the parent's.
  for (const NodeId id : nodes) {
    edit.operations.push_back(
        {.verb = Verb::reparent, .node = path_of(tree, id), .to = path_of(tree, parent)});
    try {
      reparent_in_place(tree, id, parent);
    } catch (const Error&) {
      break;  // Carrying it out will say why.
    }
  }
  return edit;
}

Edit deleting(const Material& material) {
  return {"delete material " + material.name,
          {{.verb = Verb::remove_material, .node = material.name}}};
}

Edit making_material(const World& world, NodeId id) {
  const Material* named = named_material(world, id);
  return {"new material",
          {{.set = giving_material(world, path_of(world.nodes, id),
                                   named ? *named : next_paint(world))}}};
}

Edit placing_at_camera(const World& world, NodeId id) {
  const Camera& camera = world.camera;
  const Tree& tree = world.nodes;
  return {"place " + label_for(tree, {&id, 1}),
          {{.set = moving(tree, id, camera.position - origin_of(tree, id))},
           {.set = aiming(tree, id, forward_of(camera.rotation))}}};
}

std::string label_for(const Tree& tree, std::span<const NodeId> nodes) {
  if (nodes.size() != 1) return fmt::format("{} nodes", nodes.size());
  return tree.name(nodes[0]).empty() ? path_of(tree, nodes[0]) : tree.name(nodes[0]);
}

}  // namespace lightwalk
