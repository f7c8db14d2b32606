// Holds the docs and the head of the main file to the tables that the program follows. A failure
// prints the text that belongs there.
#include <set>
#include <sstream>

#include "engine/input/events.hpp"
#include "engine/serial/scalars.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/rules/help.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

testing::AssertionResult holds(const Path& file, const std::string& text) {
  if (read_file(LIGHTWALK_SOURCE / file).find(text) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << file << " should hold:\n" << text << "(end)";
}

TEST(Help, HeadsTheMainFile) {
  std::string comment;
  std::istringstream lines(help_text());
  for (std::string line; std::getline(lines, line);)
    comment += line.empty() ? "//\n" : "// " + line + '\n';
  EXPECT_TRUE(holds("game/app/main.cpp", comment));
}

TEST(Help, IsInTheDocs) {
  std::string tables;
  for (const ControlGroup& group : control_groups()) {
    tables += fmt::format("\n### {}\n\n| Keys | Does |\n|---|---|\n", group.title);
    for (const Control& control : group.controls) {
      tables += fmt::format("| `{}` | {} |\n", keys_text(control), control.help);
    }
  }
  EXPECT_TRUE(holds("docs/controls.md", tables));
}

TEST(Help, ShowsTheWorldAndItsCurrentValues) {
  const World world =
      world_from("about: {title: \"100%s {}\", author: Someone}\nnodes: [{light: {}}]");
  EXPECT_TRUE(mentions(help_text(&world), {"100%s {}\n", "Author: Someone", "[1 on]", "[fly]"}));
  const World changed = after_keys(world, "1 f");
  EXPECT_TRUE(mentions(help_text(&changed), {"[1 off]", "[lab]"}));
}

TEST(Controls, EachKeyExistsAndHasOneMeaningInEachMode) {
  for (const CameraMode mode : {CameraMode::walk, CameraMode::fly, CameraMode::lab}) {
    std::set<std::string> bound;
    for (const ControlGroup& group : control_groups()) {
      for (const Control& control : group.controls) {
        if (!control.act || (control.modes & only(mode)) == 0) continue;
        for (const auto key : control.keys) EXPECT_TRUE(bound.insert(key_named(key)).second) << key;
      }
    }
  }
}

/// Writes a table for each record, and after it those of the records that it holds.
class Reference {
 public:
  void add_table(const std::string& title,
                 const std::vector<std::pair<const Field*, const void*>>& rows) {
    text +=
        fmt::format("\n## {}\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n", title);
    for (const auto& [field, value] : rows) {
      text += fmt::format("| `{}` | {} | {} | {} |\n", field->name, takes(*field, *field->type),
                          default_of(*field, value), field->help);
    }
    for (const auto& row : rows) {
      const Type* type = row.first->type;
      while (type->element) type = type->element;
      if (!type->fields.empty() && described_.insert(type).second)
        add_table(fmt::format("`{}`", row.first->name), rows_of(*type));
    }
  }

  static std::vector<std::pair<const Field*, const void*>> rows_of(
      const Type& type, std::span<const PartKey> keys = {}) {
    std::vector<std::pair<const Field*, const void*>> rows;
    for_each_field(type, type.defaults, [&](const Field& field, const void* value) {
      rows.emplace_back(&field, value);
    });
    for (const PartKey& key : keys) rows.emplace_back(&key.field, key.default_value);
    return rows;
  }

  std::string text;

 private:
  std::set<const Type*> described_;

  static std::string takes(const Field& field, const Type& type) {
    const std::string unit = field.rule.unit.empty() ? "" : fmt::format(", {}", field.rule.unit);
    const std::string range = describe(field.rule.range);
    const std::string limits = (range.empty() ? "" : ' ' + range) + unit;
    std::string names;
    for (const std::string_view name : type.choices)
      names += fmt::format("{}`{}`", names.empty() ? "" : ", ", name);
    switch (type.kind) {
      case Kind::flag:
        return "true or false";
      case Kind::integer:
      case Kind::count:
        return "whole number" + limits;
      case Kind::number:
        return "number" + limits;
      case Kind::text:
        return "text";
      case Kind::file:
        return "file";
      case Kind::choice:
        return names;
      case Kind::pair:
        return "2 numbers" + limits;
      case Kind::triple:
        return field.rule.style == Style::color ? "colour" : "3 numbers" + limits;
      case Kind::rotation:
        return "rotation";
      case Kind::node:
        return "node path";
      case Kind::material:
        return "material name";
      case Kind::settings:
        return "paths with values";
      case Kind::record:
        return type.fields.empty() ? "true or false" : "keys, below";
      case Kind::list:
        return "list of " + takes(field, *type.element);
      default:
        return takes(field, *type.element);
    }
  }

  static std::string default_of(const Field& field, const void* value) {
    const Kind kind = field.type->kind;
    if (field.rule.required) return "required";
    if (!value || kind == Kind::record || kind == Kind::text || kind == Kind::settings ||
        kind == Kind::node || field.type->element)
      return "";
    std::string spelled;
    ValueWriter(spelled, World{}, {"", ""}).write(field, *field.type, value, 0);
    return '`' + spelled + '`';
  }
};

TEST(Fields, AreAllInTheReference) {
  const PartRegistry& parts = test_format().parts;
  Reference reference;
  reference.add_table("The world", Reference::rows_of(World::fields(), parts.world_keys()));
  reference.add_table("A material", Reference::rows_of(Material::fields()));
  reference.add_table("A node", Reference::rows_of({}, parts.node_keys()));
  reference.add_table("An input event", Reference::rows_of(InputEvent::fields()));
  EXPECT_TRUE(holds("docs/fields.md", reference.text));
}

TEST(Examples, InTheDocsLoad) {
  int examples = 0;
  for (const auto* page : {"README.md", "docs/world-file.md", "docs/levels.md"}) {
    const std::string text = read_file(Path(LIGHTWALK_SOURCE) / page);
    for (size_t at = 0; (at = text.find("format: 1\n", at)) != std::string::npos;
         ++at, ++examples) {
      const std::string example = text.substr(at, text.find("```", at) - at);
      EXPECT_EQ(error_from([&] { world_from_file(example, {}, test_format()); }), "no error");
    }
  }
  EXPECT_GE(examples, 2);
}

}  // namespace
}  // namespace lightwalk
