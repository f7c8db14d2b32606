// The pages for saving and loading.
#include <fmt/chrono.h>

#include <algorithm>

#include "engine/serial/backup.hpp"
#include "game/app/launch.hpp"
#include "game/app/menu.hpp"
#include "game/rules/edited_files.hpp"

namespace lightwalk {
namespace {

std::string title_of(const SavedGame& game) {
  if (game.kind == SaveKind::named) return game.name;
  return (game.kind == SaveKind::quick ? "Quick save · " : "Autosave · ") +
         (game.title.empty() ? game.name : game.title);
}

std::string time_of(const SavedGame& game) {
  using std::chrono::system_clock;
  const auto time =
      time_point_cast<system_clock::duration>(std::chrono::file_clock::to_sys(game.time));
  const std::tm local = fmt::localtime(system_clock::to_time_t(time));
  return fmt::format("{} {:%B %Y, %H:%M}", local.tm_mday, local);
}

bool is_taken(const std::vector<SavedGame>& games, const std::string& name) {
  return std::ranges::any_of(
      games, [&](const SavedGame& it) { return it.kind == SaveKind::named && it.name == name; });
}

}  // namespace

/// A look at a lesson or a model does not get in the way of the game.
MenuRow Menu::continue_row() {
  const auto comes_first = [](const SavedGame& game) {
    return (game.kind == SaveKind::named && !holds_kept_edits(game.file)) ||
           game.name == WorldSource{}.name;
  };
  std::vector<SavedGame> games = games_;
  std::stable_partition(games.begin(), games.end(), comes_first);
  return {"Continue", [this, games] { host_.load(games); },
          title_of(games.front()) + '\n' + time_of(games.front())};
}

/// The folder is read as the page opens, and not in every frame.
MenuRow Menu::saves_link(std::string label, MenuPage (Menu::*page)()) {
  return {std::move(label), [this, page] {
            games_ = saves_.list();
            link("", page).choose();
          }};
}

MenuRow Menu::row_of(const SavedGame& game, std::function<void()> choose) {
  const auto erase = [this, game] {
    host_.tell(attempt("Not deleted", [&] {
      erase_save(game.file);
      return "";
    }));
    games_ = saves_.list();
  };
  const std::string question = fmt::format("“{}” will be gone for good.", title_of(game));
  return {.label = title_of(game),
          .choose = std::move(choose),
          .note = time_of(game),
          .picture = thumbnail_file(game.file),
          .erase = [=, this] { confirm("Delete?", question, "Delete it", erase); }};
}

bool Menu::offer_backup(const SavedGame& game) {
  const std::optional<Path> file = backup_to_offer(game.file, world_format());
  if (!file) return false;
  std::error_code gone;
  const SavedGame backup{*file, game.kind, game.name, last_write_time(*file, gone)};
  if (!is_open()) show_pause();
  confirm("Damaged save",
          fmt::format("“{}” cannot be read. The save before it, of {}, is still good.",
                      title_of(game), time_of(backup)),
          "Load the backup", [this, backup] {
            host_.load({&backup, 1});
          });
  return true;
}

void Menu::ask_about_failure(const Report& failure, const std::string& yes,
                             const std::function<void()>& action) {
  confirm("Not saved", failure.text, yes, action);
}

MenuPage Menu::load_page() {
  MenuPage page{"Load", games_.empty() ? "Nothing has been saved yet." : ""};
  for (const SavedGame& game : games_)
    page.rows.push_back(row_of(game, [this, game] { host_.load({&game, 1}); }));
  page.rows.push_back(back_row());
  return page;
}

MenuPage Menu::save_page() {
  const auto ask_for_name = [this] {
    int number = 1;
    while (is_taken(games_, fmt::format("Walk {}", number))) ++number;
    suggest(fmt::format("Walk {}", number));
    link("", &Menu::name_page).choose();
  };
  MenuPage page{.heading = "Save", .rows = {{"New save…", ask_for_name}}};
  for (const SavedGame& game : games_) {
    if (game.kind == SaveKind::named)
      page.rows.push_back(row_of(game, [this, game] { save_as(game.name); }));
  }
  page.rows.push_back(back_row());
  return page;
}

MenuPage Menu::name_page() {
  const auto save = [this] {
    const std::string name = typed().substr(0, typed().find_last_not_of(' ') + 1);
    if (!name.empty()) save_as(name);
  };
  return {"New save",
          "Type a name, or keep this one.",
          MenuShape::cover,
          {{"Save", save}, back_row("Cancel")},
          typed()};
}

void Menu::save_as(const std::string& name) {
  const auto save = [this, name] {
    host_.save_as(name);
    show_pause();
  };
  std::error_code unreachable;
  if (!exists(named_save_file(saves_.folder(), name), unreachable)) return save();
  confirm("Replace?", fmt::format("There is already a save called “{}”.", name), "Save over it",
          save);
}

}  // namespace lightwalk
