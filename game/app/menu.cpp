// Draws the menu.
#include "game/app/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/inspector/panel.hpp"

namespace lightwalk {

MenuChoice draw_menu(ivec2 picture, std::span<const ShippedWorld> worlds, float& ui_scale) {
  const Panel panel("menu", picture,
                    {.anchor = vec2(0.5f), .width = 15, .opacity = 0.95f, .takes_input = true});
  const auto button = [](const std::string& title) {
    return ImGui::Button(title.c_str(), {-1, 1.5f * em()});
  };
  MenuChoice choice;
  choice.resume = button("Resume");
  for (const ShippedWorld& world : worlds) {
    if (button(world.title + "##" + world.name)) choice.world = world.name;
    explain_item(world.description);
    if (&world == worlds.data()) text("Lessons", ink::dim);
  }
  ImGui::AlignTextToFramePadding();
  text(fmt::format("Text size {:.0f}%", 100 * ui_scale), ink::dim);
  for (const float step : {-0.25f, 0.25f}) {
    ImGui::SameLine(step < 0 ? 9 * em() : 0);
    if (ImGui::Button(step < 0 ? "−" : "+", {2.4f * em(), 0})) {
      ui_scale = std::clamp(ui_scale + step, smallest_ui_scale, largest_ui_scale);
    }
  }
  choice.quit = button("Quit");
  return choice;
}

}  // namespace lightwalk
