// The title, pause and ending pages, the lessons, and the switches.
#include "game/app/menu.hpp"

#include <algorithm>

#include "engine/scene/motion.hpp"
#include "game/app/key_labels.hpp"
#include "game/app/launch.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

/// A row that taps keys, so that a gamepad can reach what they do.
struct KeyRow {
  std::string_view label, more, less;
};
constexpr KeyRow key_rows[] = {{"Chosen light", "]", "["},  {"Switch it", "t"},
                               {"Selection", "v"},          {"Subdivision or detail", ".", ","},
                               {"Spot cone", "0", "9"},     {"Spot exponent", "8", "7"},
                               {"Shininess", "+", "-"},     {"Width", "i", "j"},
                               {"Height", "k", "l"},        {"Ambient light", "m", "M"},
                               {"Diffuse light", "n", "N"}, {"Specular light", "b", "B"},
                               {"Half vector", "H"},        {"Wireframe", "f2"},
                               {"Camera mode", "f"},        {"Next bookmark", "y"}};

}  // namespace

void Menu::show_title() {
  games_ = saves_.list();
  open([this] { return title_page(); }, {.can_close = false});
}

void Menu::show_pause() {
  open([this] { return pause_page(); }, {});
}

void Menu::show_switches() {
  open([this] { return switches_page(); }, {.stops_world = false});
}

void Menu::show_ending() {
  open([this] { return ending_page(); }, {.stops_world = false, .fade_seconds = 2});
}

MenuRow Menu::link(std::string label, MenuPage (Menu::*page)(), std::string note) {
  return {std::move(label), [this, page] { push([this, page] { return (this->*page)(); }); },
          std::move(note)};
}

MenuRow Menu::back_row(std::string label) {
  return {std::move(label), [this] { pop(); }};
}

/// The harmless answer comes first, so that a key that bounces does no damage.
void Menu::confirm(const std::string& heading, const std::string& question, const std::string& yes,
                   const std::function<void()>& action) {
  const auto agree = [this, action] {
    pop();
    action();
  };
  push([=, this] {
    return MenuPage{heading, question, MenuShape::cover, {back_row("Cancel"), {yes, agree}}};
  });
}

MenuPage Menu::title_page() {
  MenuPage page{"Lightwalk", "Carry the light through the valley", MenuShape::cover};
  if (!games_.empty()) page.rows.push_back(continue_row());
  page.rows.push_back({"New game", [this] { host_.new_game(); },
                       games_.empty() ? "" : "Your earlier games stay under Load."});
  page.rows.push_back(saves_link("Load", &Menu::load_page));
  page.rows.push_back(link("Lessons", &Menu::lessons_page, "How light and geometry are computed"));
  page.rows.push_back(link("Settings", &Menu::settings_page));
  page.rows.push_back({"Quit", [this] { host_.quit(); }});
  return page;
}

MenuPage Menu::pause_page() {
  const Goal* goal = current_goal(host_.world());
  const std::string kept = "Your progress is saved.";
  MenuPage page{
      "Paused",
      goal ? with_key_labels(goal->text) : host_.world().about.title,
      MenuShape::cover,
      {back_row("Resume"),
       saves_link("Save", &Menu::save_page),
       saves_link("Load", &Menu::load_page),
       {"Switches", [this] { show_switches(); }, "Change the lights and the lesson from a list"},
       link("Lessons", &Menu::lessons_page),
       link("Settings", &Menu::settings_page),
       {"Title menu", [this] { host_.go_to_title(); }, kept},
       {"Quit", [this] { host_.quit(); }, kept}}};
  if (host_.holds_back_a_change()) {
    page.rows.insert(std::ranges::find(page.rows, "Switches", &MenuRow::label),
                     {"Reload", [this] { host_.start_again(); },
                      "Start again from the changed file. This game stays under Load."});
  }
  return page;
}

MenuPage Menu::ending_page() {
  const int64_t minutes = std::max<int64_t>(1, host_.world().tick / ticks_per_second / 60);
  return {"The End",
          fmt::format("You finished in {} minute{}. Thank you for playing.", minutes,
                      minutes == 1 ? "" : "s"),
          MenuShape::cover,
          {back_row("Keep exploring"), link("Lessons", &Menu::lessons_page), {"Title menu", [this] {
                                                                                host_.go_to_title();
                                                                              }}}};
}

MenuPage Menu::lessons_page() {
  if (worlds_.empty()) worlds_ = describe_shipped_worlds(world_format().data_folder);
  MenuPage page{"Lessons"};
  for (const ShippedWorld& world : worlds_) {
    if (world.name == WorldSource{}.name) continue;
    page.rows.push_back(
        {world.title, [this, name = world.name] { host_.open_shipped(name); }, world.description});
  }
  page.rows.push_back(back_row());
  return page;
}

MenuPage Menu::switches_page() {
  const World& world = host_.world();
  MenuPage page{"Switches"};
  const Lesson none;
  for (const LessonSwitch& it : (lesson_of(world) ? *lesson_of(world) : none).switches) {
    const SwitchOption* now = current_option(world, it, world_format());
    const auto step = [this, it, at = now ? now - it.options.data() : -1](int direction) {
      const ptrdiff_t count = std::ssize(it.options);
      host_.send(
          {.set = it.settings_of(it.options[at < 0 ? 0 : (at + direction + count) % count])});
    };
    page.rows.push_back({it.label, [step] { step(1); }});
    if (it.options.size() == 1) continue;
    page.rows.back().value = now ? now->label : "other";
    page.rows.back().adjust = step;
  }
  for (const KeyRow& it : key_rows) {
    if (has_switch(world, it.more) || has_switch(world, it.less)) continue;
    const auto tap = [this, it](int direction) {
      host_.send({.tap = std::string(direction > 0 ? it.more : it.less)});
    };
    MenuRow row{std::string(it.label)};
    const auto value = binding_of(it.more, every_mode).control->value;
    if (value) row.value = value(world);
    if (it.less.empty()) row.choose = [tap] { tap(1); };
    if (!it.less.empty()) row.adjust = tap;
    page.rows.push_back(std::move(row));
  }
  return page;
}

}  // namespace lightwalk
