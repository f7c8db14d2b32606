// Lays out a save: a line for each setting, material and part.
#include "engine/serial/save.hpp"

#include <unordered_set>

#include "engine/core/error.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/backup.hpp"
#include "engine/serial/geometry_budget.hpp"
#include "engine/serial/needed_files.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

constexpr std::string_view closing_line = "end: true\n";

class SaveWriter {
 public:
  SaveWriter(const World& world, const Path& folder, const WorldFormat& format)
      : world_(world), parts_(format.parts), values_(text_, world, {folder, format.data_folder}) {}

  std::string write() && {
    // Growing the text would copy it, while room that is never touched costs nothing.
    constexpr size_t bytes_per_node = 300;
    text_.reserve(world_.nodes.size() * bytes_per_node);
    text_ +=
        fmt::format("saved_by: \"Lightwalk {}\"\nformat: {}\n", LIGHTWALK_VERSION, format_version);
    values_.for_each_saved(World::fields(), &world_, [&](const Field& field, const void* value) {
      write_setting(field, value);
    });
    write_parts(parts_.world_keys(), Tree::root, 0);
    write_hashes();
    write_materials();
    text_ += world_.nodes.size() > 0 ? "nodes:\n" : "nodes: []\n";
    write_children(Tree::root, 2);
    text_ += closing_line;
    return std::move(text_);
  }

 private:
  void write_line(int indent, std::string_view key, const Field& field, const void* value) {
    text_.append(indent, ' ').append(key).append(": ");
    write_value(indent, field, value);
  }

  void write_value(int indent, const Field& field, const void* value) {
    if (field.type->check) field.type->check(value);
    values_.write(field, *field.type, value, indent + 2);
    text_ += '\n';
  }

  /// A record such as the camera gets a line for each of its fields.
  void write_setting(const Field& field, const void* value) {
    if (field.type->kind != Kind::record) return write_line(0, field.name, field, value);
    text_.append(field.name).append(":\n");
    values_.for_each_saved(*field.type, value, [&](const Field& own, const void* member) {
      write_line(2, own.name, own, member);
    });
  }

  /// In the order of their names, which is the same wherever the program is installed.
  void write_hashes() {
    const auto* hashes = world_.nodes.find<FileHashes>(Tree::root);
    if (!hashes) return;
    std::map<std::string, std::string_view> by_name;
    for (const Path& file : needed_files(world_)) {
      const auto found = hashes->by_path.find(full_path(file));
      if (found != hashes->by_path.end()) by_name[values_.quoted_name_of(file)] = found->second;
    }
    if (!by_name.empty()) text_ += "files:\n";
    for (const auto& [name, hash] : by_name) {
      text_ += fmt::format("  {}{}\n", as_key(name, "\n  "), lightwalk::quoted(hash));
    }
  }

  void write_materials() {
    if (!world_.materials.empty()) text_ += "materials:\n";
    const Field field{.type = &Material::fields()};
    std::unordered_set<std::string_view> names;
    for (const Material& material : world_.materials) {
      if (!names.insert(material.name).second) {
        throw Error(fmt::format("two materials are named '{}'; rename one", material.name));
      }
      text_ += "  " + as_key(lightwalk::quoted(material.name), "\n  ");
      write_value(2, field, &material);
    }
  }

  void write_parts(std::span<const PartKey> keys, NodeId id, int indent) {
    for (const PartKey& key : keys) {
      const void* part = key.find(world_.nodes, id);
      if (part && values_.is_saved(key.field, key.field.in(part), key.default_value)) {
        write_line(indent, key.field.name, key.field, key.field.in(part));
      }
    }
  }

  void check_node(NodeId id) const {
    if (shape_count(world_.nodes, id) > 1) {
      throw Error(
          fmt::format("'{}' has two shapes; move one to a child", path_of(world_.nodes, id)));
    }
    if (text_.size() + closing_line.size() > limits::file_bytes) {
      throw Error(fmt::format("the save would be over the limit of {} GiB; use fewer nodes",
                              limits::file_bytes >> 30));
    }
  }

  void write_children(NodeId parent, int indent) {
    const Tree& tree = world_.nodes;
    for (NodeId id = tree.first_child(parent); id; id = tree.next_sibling(id)) {
      const size_t dash = text_.size() + indent;
      if (!tree.name(id).empty()) {
        text_.append(indent + 2, ' ') += "name: " + lightwalk::quoted(tree.name(id)) + '\n';
      }
      try {
        write_parts(parts_.node_keys(), id, indent + 2);
      } catch (const Error& error) {
        throw Error({"nodes." + path_of(tree, id)}, error.what());
      }
      check_node(id);
      text_[dash] = '-';
      if (!tree.first_child(id)) continue;
      text_.append(indent + 2, ' ').append("children:\n");
      write_children(id, indent + 4);
    }
  }

  std::string text_;
  const World& world_;
  const PartRegistry& parts_;
  ValueWriter values_;
};

}  // namespace

std::string save_text(const World& world, const Path& folder, const WorldFormat& format) {
  GeometryBudget().count_declared(world.nodes, [](NodeId, const auto& work) { work(); });
  return SaveWriter(world, folder, format).write();
}

void save_world(const World& world, const Path& path, const WorldFormat& format) {
  replace_save(path, save_text(world, path.parent_path(), format), format);
}

bool is_save(std::string_view text) {
  return text.starts_with("saved_by:");
}

}  // namespace lightwalk
