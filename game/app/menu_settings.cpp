// The pages of settings, keys and the gamepad.
#include <algorithm>

#include "engine/core/letter_case.hpp"
#include "game/app/menu.hpp"
#include "game/rules/controls.hpp"

namespace lightwalk {
namespace {

/// A key and what it does.
using Job = std::pair<std::string, std::string>;

/// Every key that can be rebound. Those that a player needs come first, in words of their own.
std::vector<Job> list_jobs() {
  std::vector<Job> jobs{{"w", "Walk forward"},
                        {"s", "Walk back"},
                        {"a", "Step left"},
                        {"d", "Step right"},
                        {"shift", "Run"},
                        {"space", "Jump"},
                        {"e", "Use, pick up or put down"},
                        {"left", "Look left"},
                        {"right", "Look right"},
                        {"up", "Look up"},
                        {"down", "Look down"},
                        {"[", "Choose the previous light"},
                        {"]", "Choose the next light"},
                        {"t", "Switch the chosen light"},
                        {"g", "Grab the light, or leave it"},
                        {"page_up", "Push the light away, or zoom in"},
                        {"page_down", "Pull the light in, or zoom out"},
                        {"enter", "A lesson's next step"},
                        {"backspace", "A lesson's previous step"},
                        {"h", "Help"},
                        {"f", "Camera mode"}};
  for (const ControlGroup& group : control_groups()) {
    for (const Control& control : group.controls) {
      for (const std::string_view key : control.keys) {
        if (!control.act || is_capital(key[0]) || is_fixed_key(key) ||
            std::ranges::count(jobs, key, &Job::first) > 0)
          continue;
        jobs.emplace_back(key, control.keys.size() > 1 ? fmt::format("{} ({})", control.help, key)
                                                       : std::string(control.help));
      }
    }
  }
  return jobs;
}

const std::vector<Job>& jobs() {
  static const std::vector<Job> all = list_jobs();
  return all;
}

const Field& field_of(float Preferences::*setting) {
  const Preferences any;
  return *std::ranges::find(Preferences::fields().fields, &(any.*setting),
                            [&](const Field& field) { return field.in(&any); });
}

}  // namespace

MenuRow Menu::slider(std::string label, float Preferences::*setting, std::string note, float step) {
  const Rule& rule = field_of(setting).rule;
  const auto low = float(rule.range.min);
  const auto high = float(rule.range.max);
  const float value = setup_.preferences().*setting;
  const auto set = [=, this](float wished) {
    const float hundredths = std::round(wished / step) * std::round(100 * step);
    setup_.set(setting, std::clamp(hundredths / 100, low, high));
  };
  return {.label = std::move(label),
          .note = std::move(note),
          .value = rule.unit.empty() ? fmt::format("{:.0f}%", 100 * value)
                                     : fmt::format("{:.0f}{}", value, rule.unit),
          .adjust = [=](int direction) { set(value + float(direction) * step); },
          .level = (value - low) / (high - low),
          .slide = [=](float level) { set(glm::mix(low, high, level)); }};
}

MenuRow Menu::toggle(std::string label, bool Preferences::*setting, std::string note) {
  const bool is_on = setup_.preferences().*setting;
  const auto flip = [=, this] { setup_.set(setting, !is_on); };
  return {std::move(label), flip, std::move(note), is_on ? "On" : "Off", [=](int) { flip(); }};
}

MenuPage Menu::settings_page() {
  using It = Preferences;
  const auto step_quality = [this](int direction) {
    setup_.set(&It::quality, Preset((int(host_.quality()) + direction + 3) % 3));
  };
  const MenuRow quality{"Quality", [=] { step_quality(1); },
                        "Low is made for a computer without a graphics card.",
                        std::array{"Low", "Medium", "High"}[int(host_.quality())], step_quality};
  // A bar would move away under the mouse as the text grows.
  MenuRow text_size = slider("Text size", &It::ui_scale, "Of the menus, hints and panels", 0.25f);
  text_size.slide = nullptr;
  return {
      "Settings",
      setup_.problem(),
      MenuShape::sheet,
      {slider("Volume", &It::volume, "", 0.05f), quality,
       toggle("Fullscreen", &It::fullscreen, "F11 does this at any time."),
       slider("Field of view", &It::field_of_view, "From the top of the picture to its bottom", 5),
       text_size, slider("Mouse sensitivity", &It::mouse_sensitivity, "", 0.1f),
       toggle("Invert looking", &It::invert_look, "Push the mouse or stick away to look down."),
       link("Keys…", &Menu::keys_page), link("Gamepad…", &Menu::gamepad_page), back_row()}};
}

MenuRow Menu::key_row(const std::string& usual, const std::string& job) {
  const auto take_key = [this, usual](const std::string& key) {
    if (!is_fixed_key(key) && !is_pad_key(key))
      setup_.set(&Preferences::keys, host_.hands().rebound(usual, key));
    pop();
  };
  const MenuPage asking{.heading = "Press a key",
                        .subtitle = job + "\nIf the key has another job, the two trade places.",
                        .shape = MenuShape::cover,
                        .take_key = take_key};
  return {job, [this, asking] { push([asking] { return MenuPage(asking); }); }};
}

MenuPage Menu::keys_page() {
  const Hands hands = host_.hands();
  MenuPage page{"Keys"};
  for (const auto& [usual, job] : jobs()) {
    page.rows.push_back(key_row(usual, job));
    page.rows.back().value = hands.label(usual);
  }
  page.rows.push_back({"Reset all keys", [this] {
                         confirm("Reset?", "Every key gets its first job back.", "Reset them",
                                 [this] { setup_.set(&Preferences::keys, {}); });
                       }});
  page.rows.push_back(back_row());
  return page;
}

MenuPage Menu::gamepad_page() {
  MenuPage page{"Gamepad", "Plug one in at any time."};
  page.rows = {slider("Stick sensitivity", &Preferences::stick_sensitivity, "", 0.1f),
               slider("Dead zone", &Preferences::dead_zone,
                      "Raise it if you drift while the sticks are at rest.", 0.05f),
               {.label = "Walk", .value = "Left stick"},
               {.label = "Look around", .value = "Right stick"},
               {.label = "List the switches", .value = "Back"},
               {.label = "Rewind, outside lessons", .value = "D-pad ←"}};
  for (const PadButton& button : pad_buttons()) {
    const auto job = std::ranges::find(jobs(), button.usual, &Job::first);
    page.rows.push_back(
        {.label = job == jobs().end() ? "Pause" : job->second, .value = std::string(button.label)});
  }
  page.rows.push_back(back_row());
  return page;
}

}  // namespace lightwalk
