// The field tables of lessons, and what their keys do.
#include "game/rules/lesson.hpp"

#include <algorithm>
#include <set>

#include "engine/core/field_table.hpp"
#include "engine/input/events.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/edit.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

NodeId lesson_node(const World& world) {
  const NodeId exhibit = player_of(world).exhibit;
  return world.nodes.find<Lesson>(exhibit) ? exhibit : Tree::root;
}

const LessonSwitch* switch_with(const World& world, std::string_view key) {
  if (!lesson_of(world)) return nullptr;
  for (const LessonSwitch& it : lesson_of(world)->switches) {
    if (it.key && key_named(*it.key) == key) return &it;
  }
  return nullptr;
}

Settings joined(Settings first, const Settings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

const Type& SwitchOption::fields() {
  static const Type type = record<SwitchOption>(
      field<&SwitchOption::label>("label", "What the screen calls it", {.required = true}),
      field<&SwitchOption::set>("set", "The values that it gives"));
  return type;
}

Settings LessonSwitch::settings_of(const SwitchOption& option) const {
  return joined(option.set, then);
}

void LessonSwitch::check() const {
  if (options.empty()) throw Error(fmt::format("'{}' has no options; add some", label));
  if (key && is_reserved(key_named(*key))) {
    throw Error(
        fmt::format("the program needs the key '{}'; choose another, such as z, x, q or u", *key));
  }
}

const Type& LessonSwitch::fields() {
  static const Type type = record<LessonSwitch>(
      field<&LessonSwitch::key>(
          "key", "Moves it to its next option, in place of what the key usually does"),
      field<&LessonSwitch::label>("label", "What the screen calls it", {.required = true}),
      field<&LessonSwitch::options>("options", "Its positions; with only one, it is a button",
                                    {.required = true}),
      field<&LessonSwitch::then>("then", "Values that follow any choice, such as a restart",
                                 {.saved_at_default = false}));
  return type;
}

const Type& LessonStep::fields() {
  static const Type type = record<LessonStep>(
      field<&LessonStep::text>("text", "What to look at or try", {.required = true}),
      field<&LessonStep::bookmark>("bookmark", "Takes the camera there"),
      field<&LessonStep::set>("set", "The values that it gives", {.saved_at_default = false}));
  return type;
}

std::vector<std::string_view> choice_names(LessonPanel) {
  return {"statistics", "tree", "shader", "direction", "attenuation"};
}

void Lesson::check() const {
  if (step > std::ssize(steps)) {
    throw Error(fmt::format("the lesson has {} steps; make 'step' no larger", steps.size()));
  }
  std::set<std::string> keys;
  for (const LessonSwitch& it : switches) {
    if (it.key && !keys.insert(key_named(*it.key)).second) {
      throw Error(fmt::format("two switches have the key '{}'; give each its own", *it.key));
    }
  }
}

const Type& Lesson::fields() {
  static const Type type = record<Lesson>(
      field<&Lesson::caption>("caption", "A few lines that say what to try"),
      field<&Lesson::panels>("panels",
                             "Live displays; the last two are of the first selected light"),
      field<&Lesson::switches>("switches", "Keys of its own, which a right click also lists"),
      field<&Lesson::baseline>("baseline", "Values that are given again before each step",
                               {.saved_at_default = false}),
      field<&Lesson::steps>("steps", "A guided tour"),
      field<&Lesson::step>("step", "The step whose text shows, from 1; 0 is the caption",
                           {.range = not_negative}),
      field<&Lesson::radius>("radius", "On a node: how near the player must be",
                             {.range = positive, .unit = "m", .saved_at_default = false}));
  return type;
}

const Type& Label::fields() {
  static const Type type =
      record<Label>(field<&Label::text>("text", "The words", {.required = true}),
                    field<&Label::range>("range", "They show only from this near",
                                         {.range = positive, .unit = "m"}));
  return type;
}

const Type& Usable::fields() {
  static const Type type = record<Usable>(
      field<&Usable::label>("label", "What the screen calls it", {.required = true}),
      field<&Usable::options>("options", "Its positions; with only one, it is a button",
                              {.required = true}),
      field<&Usable::then>("then", "Values that follow any use", {.saved_at_default = false}));
  return type;
}

void visit_exhibits(World& world) {
  const Tree& tree = world.nodes;
  NodeId nearest;
  float nearest_share = 1;
  tree.column<Lesson>().for_each([&](NodeId id, const Lesson& lesson) {
    if (id == Tree::root) return;
    const float share = distance(origin_of(tree, id), world.camera.position) / lesson.radius;
    const bool wins_tie = nearest && share == nearest_share && earlier_of(tree, nearest, id) == id;
    if (share >= nearest_share && !wins_tie) return;
    nearest = id;
    nearest_share = share;
  });
  if (nearest == player_of(world).exhibit) return;
  world.nodes.edit<Player>(Tree::root).exhibit = nearest;
  if (const auto* selection = tree.find<Selection>(nearest)) world.selection = *selection;
}

const Lesson* lesson_of(const World& world) {
  return world.nodes.find<Lesson>(lesson_node(world));
}

const SwitchOption* current_option(const World& world, const LessonSwitch& it,
                                   const WorldFormat& format) {
  const auto found = std::ranges::find_if(
      it.options, [&](const SwitchOption& option) { return satisfies(world, option.set, format); });
  return found == it.options.end() ? nullptr : &*found;
}

bool has_switch(const World& world, std::string_view key) {
  return switch_with(world, key) != nullptr;
}

void next_option(Turn& turn, const LessonSwitch& it) {
  const SwitchOption* now = current_option(turn.world, it, turn.format);
  const SwitchOption& next = now && now != &it.options.back() ? now[1] : it.options.front();
  const std::string report = fmt::format("{}: {}", it.label, next.label);
  turn.world = edited(turn.world, it.settings_of(next), turn.format);
  turn.say(report);
}

void press_switch(Turn& turn, std::string_view key) {
  next_option(turn, *switch_with(turn.world, key));
}

void change_step(Turn& turn, int direction) {
  if (!lesson_of(turn.world) || lesson_of(turn.world)->steps.empty()) return;
  const Lesson lesson = *lesson_of(turn.world);
  const int places = int(lesson.steps.size()) + 1;
  const int number = (lesson.step + direction + places) % places;
  const LessonStep step = number > 0 ? lesson.steps[number - 1] : LessonStep{};
  turn.world.nodes.edit<Lesson>(lesson_node(turn.world)).step = number;
  turn.world = edited(turn.world, joined(lesson.baseline, step.set), turn.format);
  if (step.bookmark) go_to_bookmark(turn, bookmark_named(turn.world.bookmarks, *step.bookmark));
}

void check_bookmarks(const World& world) {
  world.nodes.column<Lesson>().for_each([&](NodeId, const Lesson& lesson) {
    for (const LessonStep& step : lesson.steps) {
      if (step.bookmark) bookmark_named(world.bookmarks, *step.bookmark);
    }
  });
}

Settings settings_of_option(const World& world, const Setting& choice) {
  const std::string_view name = std::string_view(choice.path).substr(choice.path.find('.') + 1);
  std::vector<std::string_view> known;
  const Lesson none;
  for (const LessonSwitch& it : (lesson_of(world) ? *lesson_of(world) : none).switches) {
    known.push_back(it.label);
    if (it.label != name && it.key != name) continue;
    known.clear();
    for (const SwitchOption& option : it.options) {
      if (option.label == choice.value) return it.settings_of(option);
      known.push_back(option.label);
    }
    throw Error(choice.where, "the switch has no such option; " + suggest(choice.value, known));
  }
  throw Error(choice.where, "the world has no such switch; " + suggest(name, known));
}

}  // namespace lightwalk
