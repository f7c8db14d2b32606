// Follows a dotted path through nodes, materials, records and lists.
#include "engine/serial/settings.hpp"

#include <algorithm>
#include <charconv>

#include "engine/scene/traversal.hpp"
#include "engine/serial/scalars.hpp"
#include "engine/serial/value_writer.hpp"
#include "engine/serial/world_reader.hpp"

namespace lightwalk {
namespace {

class Setter {
 public:
  Setter(World& world, const PartRegistry& parts, ValueReader& values, YamlValue value)
      : world_(world), parts_(parts), values_(values), value_(value) {}

  /// Whether the world is still as it was. Comparing stops once this is false.
  bool unchanged = false;

  /// How much of the way numbers move to their new values.
  float share = 1;

  /// Where to note what the setting asks for, if anywhere.
  Condition* condition = nullptr;

  void set_in_world(std::string_view path) {
    const Step step = first_step(path);
    if (step.name == "nodes") return set_below(Tree::root, step.rest);
    if (step.name == "materials") return set_in_materials(step.rest);
    if (const PartKey* key = find_key(parts_.world_keys(), step.name)) {
      return set_part(*key, Tree::root, step.rest);
    }
    const Member member = find_member(World::fields(), &world_, step.name);
    if (!member.field) {
      value_.fail(
          unknown_key(step.name, "the world", key_names(World::fields(), {"materials", "nodes"})));
    }
    owner_ = &world_;
    set_inside(*member.field, *member.field->type, member.address, step.rest);
  }

 private:
  void set_below(NodeId parent, std::string_view path) {
    const Tree& tree = world_.nodes;
    const auto step = longest_step(
        path, [&](std::string_view name) { return bool(find_path(tree, name, parent)); });
    if (!step) value_.fail(no_such_node(tree, first_step(path).name));
    set_in_node(find_path(tree, step->name, parent), step->rest);
  }

  void set_in_node(NodeId id, std::string_view path) {
    const Step step = first_step(path);
    if (step.name == "children") return set_below(id, step.rest);
    const PartKey* key = find_key(parts_.node_keys(), step.name);
    if (!key && world_.nodes.child(id, step.name)) return set_below(id, path);
    if (path.empty()) value_.fail("the path ends at a node; add a key, such as '.position'");
    if (step.name == "name" || step.name == "include") {
      value_.fail(fmt::format("a node's {} cannot be set; change it in the file", step.name));
    }
    if (!key) value_.fail(unknown_key(step.name, "a node", node_key_names(parts_)));
    set_part(*key, id, step.rest);
    if (step.name == "rotation" && world_.nodes.find<Placement>(id)) {
      world_.nodes.edit<Placement>(id).look_at.reset();
    }
  }

  void set_part(const PartKey& key, NodeId id, std::string_view path) {
    const bool removes = path.empty() && removes_part(key, value_);
    // A world without one of its parts behaves as if that had its defaults.
    const bool is_implied = id == Tree::root && !path.empty();
    unchanged &= is_implied || removes != bool(key.find(world_.nodes, id));
    if (removes) return key.erase(world_.nodes, id);
    if (condition) *condition = {key.find, id};
    owner_ = key.edit(world_.nodes, id);
    set_inside(key.field, *key.field.type, key.field.in(owner_), path);
  }

  void set_in_materials(std::string_view path) {
    std::vector<Material>& all = world_.materials;
    const auto named = [&](std::string_view name) {
      return std::ranges::find(all, name, &Material::name);
    };
    auto step = longest_step(path, [&](std::string_view name) { return named(name) != all.end(); });
    // A whole new material can be given; one field of a missing material is more likely a slip.
    if (!step && !(value_.is_map() && first_step(path).rest.empty())) {
      value_.fail(no_such_material(world_, first_step(path).name));
    }
    if (!step) {
      unchanged = false;
      step = {path, ""};
      add_material(world_, {.name = std::string(path)});
    }
    set_inside({.name = step->name}, Material::fields(), &*named(step->name), step->rest);
  }

  void set_inside(const Field& field, const Type& type, void* target, std::string_view path) {
    if (path.empty()) return set_whole(field, type, target);
    if (type.kind == Kind::settings) return set_in_settings(*static_cast<Settings*>(target), path);
    if (type.kind == Kind::record) return set_in_record(field, type, target, path);
    if (type.kind == Kind::list) return set_in_list(field, type, target, path);
    if (type.kind != Kind::optional) {
      value_.fail(fmt::format("'{}' has no '{}'; set it as a whole", field.name, path));
    }
    unchanged &= type.size(target) > 0;
    type.resize(target, 1);
    if (condition && owner_) condition->optionals.push_back(spot_of(type, target));
    set_inside(field, *type.element, type.at(target, 0), path);
  }

  void set_whole(const Field& field, const Type& type, void* target) {
    const auto spelled = [&] {
      std::string text;
      ValueWriter(text, world_, FileNames::absolute()).write(field, type, target, 0);
      return text;
    };
    const std::string before = unchanged ? spelled() : "";
    if (share < 1) return glide(field, type, target);
    values_.read(value_, field, type, target);
    unchanged = unchanged && spelled() == before;
    if (condition && owner_) describe(field, type, target);
  }

  Condition::Spot spot_of(const Type& type, void* target) const {
    return {static_cast<std::byte*>(target) - static_cast<std::byte*>(owner_), &type};
  }

  /// Completes the condition, if the value that was set is a plain one.
  void describe(const Field& field, const Type& type, void* target) {
    constexpr Kind plain[] = {Kind::flag,   Kind::integer, Kind::count,  Kind::number,
                              Kind::choice, Kind::pair,    Kind::triple, Kind::rotation};
    if (type.kind == Kind::optional && type.size(target) > 0) {
      condition->optionals.push_back(spot_of(type, target));
      describe(field, *type.element, type.at(target, 0));
    } else if (std::ranges::count(plain, type.kind) > 0) {
      values_.read(value_, field, type, condition->wanted.data());
      condition->value = spot_of(type, target);
    }
  }

  template <class T>
  void glide_as(const Field& field, const Type& type, void* target) {
    T& now = *static_cast<T*>(target);
    T goal = now;
    values_.read(value_, field, type, &goal);
    if constexpr (std::is_same_v<T, quat>) {
      now = normalize(now * (1 - share) + goal * (dot(now, goal) < 0 ? -share : share));
    } else {
      now += (goal - now) * share;
    }
  }

  /// What cannot be partly changed waits for the last step.
  void glide(const Field& field, const Type& type, void* target) {
    if (type.kind == Kind::number) glide_as<float>(field, type, target);
    if (type.kind == Kind::pair) glide_as<vec2>(field, type, target);
    if (type.kind == Kind::triple) glide_as<vec3>(field, type, target);
    if (type.kind == Kind::rotation) glide_as<quat>(field, type, target);
    if (type.kind == Kind::optional && type.size(target) > 0 &&
        !is_word(value_, field.rule.absent_word)) {
      glide(field, *type.element, type.at(target, 0));
    }
    for (size_t i = 0; type.kind == Kind::record && i < value_.size() && value_.is_map(); ++i) {
      Setter inner(world_, parts_, values_, value_.value(i));
      inner.share = share;
      inner.set_in_record(field, type, target, value_.key(i).text());
    }
  }

  /// `split.left.view.wireframe=true` adds to the settings at `split.left`.
  void set_in_settings(Settings& settings, std::string_view path) {
    const Setting setting = values_.read_setting(path, value_);
    const auto found = std::ranges::find(settings, path, &Setting::path);
    unchanged &= found != settings.end() && *found == setting;
    (found == settings.end() ? settings.emplace_back() : *found) = setting;
    values_.mention({setting});
  }

  void set_in_record(const Field& field, const Type& type, void* record, std::string_view path) {
    const Step step = first_step(path);
    const Member member = find_member(type, record, step.name);
    if (!member.field) {
      value_.fail(unknown_key(step.name, fmt::format("'{}'", field.name), key_names(type)));
    }
    set_inside(*member.field, *member.field->type, member.address, step.rest);
    // The setting wins over what the file said in other words.
    for_each_field(type, record, [&](const Field& other, void* address) {
      if (other.rule.excludes == step.name) other.type->resize(address, 0);
    });
    check_record(value_, field, type, record);
  }

  void set_in_list(const Field& field, const Type& type, void* list, std::string_view path) {
    const Step step = first_step(path);
    size_t index = type.size(list);
    const char* end = step.name.data() + step.name.size();
    if (std::from_chars(step.name.data(), end, index).ptr != end || index >= type.size(list)) {
      value_.fail(fmt::format("'{}' has {} items and none is '{}'; count them from 0", field.name,
                              type.size(list), step.name));
    }
    owner_ = nullptr;
    set_inside(field, *type.element, type.at(list, index), step.rest);
  }

  World& world_;
  const PartRegistry& parts_;
  ValueReader& values_;
  YamlValue value_;
  void* owner_ = nullptr;  ///< The part or the world, while the path stays within its own bytes.
};

}  // namespace

Setting parse_setting(std::string_view text) {
  const Location where{fmt::format("--set {}", text)};
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw Error(where, "there is no value; write PATH=VALUE, as in camera.fov=45");
  }
  // The shell takes the quotes off "#ff8800", and there is no use for a comment here.
  const std::string_view value = text.substr(equals + 1);
  return {std::string(text.substr(0, equals)),
          value.starts_with('#') ? lightwalk::quoted(value) : std::string(value),
          {},
          where};
}

void apply_setting(World& world, const Setting& setting, const PartRegistry& parts,
                   ValueReader& values, float share) {
  const YamlDocument value(setting.value, setting.where, false);
  Setter setter(world, parts, values, value.root());
  setter.share = share;
  setter.set_in_world(setting.path);
}

bool has_value(const World& world, const Setting& setting, const PartRegistry& parts,
               ValueReader& values, Condition& condition) {
  // The materials are most of the cost of a copy.
  const bool is_about_a_node =
      setting.path.starts_with("nodes.") && !setting.path.ends_with("material");
  World scratch = is_about_a_node ? World{.nodes = world.nodes} : world;
  const YamlDocument value(setting.value, setting.where, false);
  Setter setter(scratch, parts, values, value.root());
  setter.unchanged = true;
  setter.condition = &(condition = {});
  setter.set_in_world(setting.path);
  return setter.unchanged;
}

}  // namespace lightwalk
