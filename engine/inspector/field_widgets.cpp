// Chooses a widget by a field's kind, and turns what the user does to it into settings.
#include "engine/inspector/field_widgets.hpp"

#include <algorithm>
#include <cstring>
#include <glm/gtx/euler_angles.hpp>

#include "engine/inspector/widgets.hpp"
#include "engine/inspector/workbench.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/value_writer.hpp"
#include "engine/serial/world_reader.hpp"

namespace lightwalk {
namespace {

constexpr size_t most_items_listed = 64;

template <class T>
T copy_of(const void* value) {
  return *static_cast<const T*>(value);
}

std::string joined(const std::string& path, std::string_view name) {
  return path.empty() ? std::string(name) : fmt::format("{}.{}", path, name);
}

/// The angles that `turn_by_angles` would make a rotation from.
vec3 angles_of(quat rotation) {
  vec3 radians;
  glm::extractEulerAngleYXZ(mat4_cast(rotation), radians.y, radians.x, radians.z);
  return round(degrees(radians) * 100.0f) / 100.0f + 0.0f;
}

/// Drags up to three numbers at a pace that suits their size, and keeps them in range.
bool drag_numbers(const Rule& rule, float* numbers, int count) {
  const Range& range = rule.range;
  float largest = 0;
  for (int i = 0; i < count; ++i) largest = std::max(largest, std::abs(numbers[i]));
  const float pace =
      rule.unit == "°" ? 0.25f : std::clamp(largest * 0.005f, 0.005f, count > 1 ? 0.5f : 1e6f);
  if (!ImGui::DragScalarN("", ImGuiDataType_Float, numbers, count, pace, nullptr, nullptr, "%.5g"))
    return false;
  for (int i = 0; i < count; ++i)
    numbers[i] = float(std::clamp<double>(numbers[i], range.min, range.max));
  return std::all_of(numbers, numbers + count,
                     [&](float number) { return range.contains(number); });
}

/// One field on show.
class Widget {
 public:
  Widget(const Editing& editing, std::string path, const Field& field, bool starts_open = false)
      : editing_(editing), path_(std::move(path)), field_(field), starts_open_(starts_open) {}

  void draw(const void* value) const {
    ImGui::PushID(path_.c_str());
    const Type& type = *field_.type;
    if (type.kind == Kind::optional) {
      draw_optional(type, value);
    } else if (is_fold(type)) {
      draw_fold(type, value);
    } else if (type.kind == Kind::flag) {
      draw_value(type, value);
      ImGui::SameLine();
      text(field_.name, ink::dim);
      explain_item(help());
    } else {
      draw_label();
      draw_value(type, value);
    }
    ImGui::PopID();
  }

 private:
  static bool is_fold(const Type& type) {
    return type.kind == Kind::record || type.kind == Kind::list || type.kind == Kind::settings;
  }

  std::string help() const {
    return fmt::format("{}{}{}\n--set {}=…", field_.help, field_.rule.unit.empty() ? "" : ", in ",
                       field_.rule.unit, path_);
  }

  void draw_label() const { label_row(field_.name, help()); }

  void draw_optional(const Type& type, const void* value) const {
    bool present = type.size(value) > 0;
    const Type& held = *type.element;
    draw_label();
    if (held.kind == Kind::file) return draw_file(present ? copy_of<Path>(type.at(value, 0)) : "");
    if (held.kind == Kind::text)
      return draw_optional_text(present ? copy_of<std::string>(type.at(value, 0)) : "");
    if (held.kind == Kind::list)
      return text(present ? fmt::format("{} values", held.size(type.at(value, 0))) : "");
    if (held.kind == Kind::flag)
      return draw_optional_flag(present ? 1 + copy_of<bool>(type.at(value, 0)) : 0);
    if (ImGui::Checkbox("##present", &present)) {
      return editing_.set(
          path_, present ? starting_value(field_, held) : std::string(field_.rule.absent_word));
    }
    if (!present) return;
    if (held.kind == Kind::record) {
      ImGui::Indent();
      edit_record(editing_, path_, held, type.at(value, 0));
      return ImGui::Unindent();
    }
    ImGui::SameLine();
    draw_value(held, type.at(value, 0));
  }

  /// `chosen` is 0 if it is absent, 1 for false and 2 for true.
  void draw_optional_flag(size_t chosen) const {
    const std::array<std::string, 3> words{std::string(field_.rule.absent_word), "false", "true"};
    const auto picked = choose(
        words[chosen], [&] { return words.size(); }, [&](size_t i) { return words[i]; });
    if (picked) editing_.set(path_, words[*picked]);
  }

  /// Empty means none. A step's `bookmark` is chosen from the world's.
  void draw_optional_text(const std::string& words) const {
    const std::vector<Bookmark>& views = editing_.world.bookmarks;
    const auto name_of = [&](size_t i) { return i > 0 ? views[i - 1].name : ""; };
    std::optional<std::string> given;
    if (field_.name != "bookmark") {
      given = enter_text(words, "none");
    } else if (const auto picked = choose(
                   words, [&] { return views.size() + 1; }, name_of)) {
      given = name_of(*picked);
    }
    if (given) editing_.set(path_, given->empty() ? "null" : lightwalk::quoted(*given));
  }

  void draw_fold(const Type& type, const void* value) const {
    const bool is_spare = editing_.bench && field_.name != "set" && type.kind == Kind::settings &&
                          static_cast<const Settings*>(value)->empty();
    const bool starts_open = starts_open_ || (type.kind == Kind::settings && !is_spare) ||
                             (type.kind == Kind::list && field_.rule.required && editing_.bench);
    const bool open = ImGui::TreeNodeEx(
        "", ImGuiTreeNodeFlags_SpanAvailWidth | (starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    explain_item(help());
    ImGui::SameLine();
    text(field_.name, ink::dim);
    const auto title =
        std::ranges::find(type.fields, Kind::text, [](auto& it) { return it.type->kind; });
    if (!open && title != type.fields.end()) {
      const auto words = copy_of<std::string>(title->in(value));
      ImGui::SameLine();
      text(words.substr(0, words.find('\n')));
    }
    if (!open) return;
    if (type.kind == Kind::record) edit_record(editing_, path_, type, value);
    if (type.kind == Kind::settings) draw_settings(copy_of<Settings>(value));
    if (type.kind == Kind::list) draw_list(type, value);
    ImGui::TreePop();
  }

  void draw_list(const Type& type, const void* list) const {
    const size_t size = type.size(list);
    for (size_t i = 0; i < std::min(size, most_items_listed); ++i) {
      const std::string index = std::to_string(i);
      if (editing_.bench) {
        if (ImGui::SmallButton(("×##" + index).c_str())) set_items(type, list, i);
        explain_item("Remove it");
        ImGui::SameLine();
      }
      // The last is the one that was just added.
      const bool starts_open = editing_.bench && i + 1 == size;
      const Field item{index, field_.help, field_.rule, type.element};
      Widget(editing_, joined(path_, index), item, starts_open).draw(type.at(list, i));
    }
    if (!editing_.bench || size >= most_items_listed) return;
    if (const auto added = ask_for_item(*type.element)) set_items(type, list, size, *added);
  }

  /// The YAML of an item to add, in the frame in which one is asked for.
  std::optional<std::string> ask_for_item(const Type& element) const {
    const Tree& tree = editing_.world.nodes;
    ImGui::SetNextItemWidth(-1);
    if (element.kind == Kind::node) {
      if (const NodeId id = choose_node(tree, {}, "Add a node").value_or(NodeId{}))
        return lightwalk::quoted(path_of(tree, id));
    } else if (element.kind == Kind::text) {
      if (const auto typed = enter_text("", "add one")) return lightwalk::quoted(*typed);
    } else if (ImGui::SmallButton("Add one")) {
      return starting_value(field_, element);
    }
    return std::nullopt;
  }

  /// Sets a list to its items but one, and then `added` if that is given.
  void set_items(const Type& type, const void* list, size_t left_out,
                 const std::string& added = "") const {
    const Field item{field_.name, "", field_.rule, type.element};
    std::string items;
    for (size_t i = 0; i < type.size(list); ++i) {
      if (i != left_out)
        items += setting_for(editing_.world, "", item, type.at(list, i)).value + ", ";
    }
    editing_.set(path_, '[' + items + added + ']');
  }

  void draw_settings(Settings settings) const {
    for (size_t i = 0; i < settings.size(); ++i) {
      if (ImGui::SmallButton(fmt::format("×##{}", i).c_str())) {
        settings.erase(settings.begin() + ptrdiff_t(i));
        return emit(*field_.type, &settings);
      }
      ImGui::SameLine();
      paragraph(fmt::format("{} = {}", settings[i].path, settings[i].value));
    }
    if (const auto last = editing_.bench ? editing_.bench->last_change : std::nullopt;
        last && std::ranges::count(settings, *last) == 0) {
      if (ImGui::SmallButton("Add")) editing_.set(joined(path_, last->path), last->value);
      explain_item("Adds the value that you last changed");
      ImGui::SameLine();
      paragraph(fmt::format("{} = {}", last->path, last->value), ink::value);
    }
    ImGui::SetNextItemWidth(-1);
    const std::optional<std::string> typed = enter_text("", "add PATH=VALUE");
    if (!typed) return;
    const size_t equals = std::min(typed->find('='), typed->size());
    editing_.set(joined(path_, typed->substr(0, equals)),
                 typed->substr(std::min(equals + 1, typed->size())));
  }

  void emit(const Type& type, const void* value) const {
    editing_.edits.push_back(
        setting_for(editing_.world, path_, {field_.name, "", field_.rule, &type}, value));
  }

  /// Runs a widget on a copy of the value, and emits the copy if the widget changed it.
  template <class T, class Show>
  void edit_copy(const Type& type, const void* value, Show show) const {
    T copy;
    std::memcpy(&copy, value, sizeof copy);
    if (show(copy)) emit(type, &copy);
  }

  void draw_value(const Type& type, const void* value) const {
    const Rule& rule = field_.rule;
    const World& world = editing_.world;
    ImGui::SetNextItemWidth(-1);
    switch (type.kind) {
      case Kind::flag:
        return edit_copy<bool>(type, value, [](bool& it) { return ImGui::Checkbox("", &it); });
      case Kind::integer:
        return edit_copy<int>(type, value, [&](int& it) {
          const bool changed = ImGui::InputInt("", &it);
          return changed && rule.range.contains(it);
        });
      case Kind::number:
        return edit_copy<float>(type, value, [&](float& it) { return drag_numbers(rule, &it, 1); });
      case Kind::pair:
        return edit_copy<vec2>(type, value, [&](vec2& it) { return drag_numbers(rule, &it.x, 2); });
      case Kind::triple:
        return edit_copy<vec3>(type, value, [&](vec3& it) { return draw_triple(it); });
      case Kind::rotation:
        return draw_rotation(copy_of<quat>(value));
      case Kind::choice:
        return edit_copy<int>(type, value, [&](int& it) {
          const auto picked = choose(
              type.choices[it], [&] { return type.choices.size(); },
              [&](size_t i) { return std::string(type.choices[i]); });
          it = int(picked.value_or(it));
          return picked.has_value();
        });
      case Kind::material:
        return edit_copy<uint32_t>(type, value, [&](uint32_t& slot) {
          const auto name_of = [&](size_t i) { return world.materials.at(i).name; };
          const auto picked = choose(
              name_of(slot), [&] { return world.materials.size(); }, name_of);
          slot = uint32_t(picked.value_or(slot));
          return picked.has_value();
        });
      case Kind::text:
        return draw_text(copy_of<std::string>(value));
      case Kind::file:
        return draw_file(copy_of<Path>(value));
      case Kind::node:
        if (const auto id = choose_node(world.nodes, copy_of<NodeId>(value), "(none)"))
          emit(type, &*id);
        return;
      default:  // A count, such as the clock, is only shown.
        return text(std::to_string(copy_of<int64_t>(value)));
    }
  }

  bool draw_triple(vec3& numbers) const {
    const Rule& rule = field_.rule;
    if (rule.style != Style::color) {
      return drag_numbers(rule, &numbers.x, 3) &&
             (rule.style != Style::direction || numbers != vec3(0));
    }
    const bool changed = ImGui::ColorEdit3(
        "", &numbers.x, ImGuiColorEditFlags_Float | ImGuiColorEditFlags_NoOptions);
    numbers = clamp(numbers, 0.0f, 1.0f);
    return changed;
  }

  /// Several sets of angles give one rotation, so those being dragged are kept until the drag ends.
  void draw_rotation(quat rotation) const {
    ImGuiStorage& kept = *ImGui::GetStateStorage();
    vec3 angles = angles_of(rotation);
    const std::array ids{ImGui::GetID("x"), ImGui::GetID("y"), ImGui::GetID("z"),
                         ImGui::GetID("active")};
    for (int i = 0; i < 3 && kept.GetBool(ids[3]); ++i) angles[i] = kept.GetFloat(ids[i]);
    if (drag_numbers(field_.rule, &angles.x, 3)) emit(type_of<vec3>(), &angles);
    for (int i = 0; i < 3; ++i) kept.SetFloat(ids[i], angles[i]);
    kept.SetBool(ids[3], ImGui::IsItemActive());
  }

  /// A line is too short to read a caption in, so the cursor shows it in full.
  void draw_text(const std::string& words) const {
    if (const auto typed = enter_text(words)) editing_.set(path_, lightwalk::quoted(*typed));
    if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetItemRectSize().x) explain_item(words);
  }

  /// An empty name means no file.
  void draw_file(const Path& file) const {
    if (editing_.bench) {
      const FileUse use = field_.name == "texture"     ? FileUse::texture
                          : field_.name == "heightmap" ? FileUse::heightmap
                                                       : FileUse::model;
      if (ImGui::Button("…")) editing_.bench->chooser.open(use, path_);
      explain_item("Choose a file");
      ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(-1);
    if (const auto typed = enter_text(file))
      editing_.set(path_, typed->empty() ? "null" : lightwalk::quoted(*typed));
    explain_item(file.string());
  }

  const Editing& editing_;
  std::string path_;
  const Field& field_;
  bool starts_open_;
};

}  // namespace

void edit_field(const Editing& editing, const std::string& path, const Field& field,
                const void* value) {
  Widget(editing, path, field).draw(value);
}

void edit_record(const Editing& editing, const std::string& path, const Type& type,
                 const void* record) {
  // An inlined record is a Placement, which only means something while loading.
  for (const Field& field : type.fields) {
    if (!field.name.empty()) edit_field(editing, joined(path, field.name), field, field.in(record));
  }
}

void edit_world_part(const Editing& editing, std::string_view name) {
  const PartKey& key = *find_key(editing.parts.world_keys(), name);
  const void* part = key.find(editing.world.nodes, Tree::root);
  edit_record(editing, std::string(name), *key.field.type, part ? part : key.field.type->defaults);
}

std::string starting_value(const Field& field, const Type& type) {
  switch (type.kind) {
    case Kind::record: {
      std::string needed;
      for (const Field& own : type.fields) {
        if (own.rule.required)
          needed += fmt::format("{}: {}, ", own.name, starting_value(own, *own.type));
      }
      return '{' + needed + '}';
    }
    case Kind::list:
      return field.rule.required ? '[' + starting_value(field, *type.element) + ']' : "[]";
    case Kind::optional:
      return starting_value(field, *type.element);
    case Kind::choice:
      return std::string(type.choices[0]);
    case Kind::pair:
      return "[0, 1]";
    case Kind::triple:
      return field.rule.style == Style::plain ? "[0, 0, 0]" : "[1, 1, 1]";
    case Kind::text:
      return lightwalk::quoted(fmt::format("new {}", field.name));
    case Kind::file:
      return "\"lightwalk:models/rock.obj\"";
    default:
      return fmt::format("{}", std::clamp(type.kind == Kind::number ? 10.0 : 3.0,
                                          field.rule.range.min, field.rule.range.max));
  }
}

}  // namespace lightwalk
