// The game's menus: what each page offers.
#pragma once

#include <span>

#include "game/app/menu_stack.hpp"
#include "game/app/player_setup.hpp"
#include "game/app/save_keeper.hpp"

namespace lightwalk {

/// What the menus can ask of the game around them.
class MenuHost {
 public:
  virtual ~MenuHost() = default;

  virtual const World& world() const = 0;
  virtual Hands hands() const = 0;
  virtual Preset quality() const = 0;

  /// Each of these three closes the menus if it succeeds. `load` takes the first that is good.
  virtual void new_game() = 0;
  virtual void open_shipped(const std::string& name) = 0;
  virtual void load(std::span<const SavedGame> saves) = 0;

  /// Whether the world's file has changed under a game in progress, and taking that change up.
  virtual bool holds_back_a_change() const = 0;
  virtual void start_again() = 0;

  virtual void save_as(const std::string& name) = 0;
  virtual void send(const InputEvent& event) = 0;  ///< To the next tick.
  virtual void tell(const Report& report) = 0;
  virtual void go_to_title() = 0;
  virtual void quit() = 0;
};

/// The pages about saves and settings are in files of their own.
class Menu : public MenuStack {
 public:
  /// All three must outlive this.
  Menu(MenuHost& host, PlayerSetup& setup, SaveKeeper& saves)
      : host_(host), setup_(setup), saves_(saves) {}

  void show_title();
  void show_pause();
  void show_switches();
  void show_ending();

  /// Asks whether to load a save's backup, if the save is damaged and the backup is good.
  bool offer_backup(const SavedGame& game);

  /// Asks whether to go ahead although the game could not be saved.
  void ask_about_failure(const Report& failure, const std::string& yes,
                         const std::function<void()>& action);

 private:
  MenuRow link(std::string label, MenuPage (Menu::*page)(), std::string note = "");
  MenuRow back_row(std::string label = "Back");
  void confirm(const std::string& heading, const std::string& question, const std::string& yes,
               const std::function<void()>& action);

  MenuPage title_page();
  MenuPage pause_page();
  MenuPage ending_page();
  MenuPage lessons_page();
  MenuPage switches_page();

  MenuRow continue_row();
  MenuRow saves_link(std::string label, MenuPage (Menu::*page)());
  MenuRow row_of(const SavedGame& game, std::function<void()> choose);
  MenuPage load_page();
  MenuPage save_page();
  MenuPage name_page();
  void save_as(const std::string& name);

  MenuRow slider(std::string label, float Preferences::*setting, std::string note, float step);
  MenuRow toggle(std::string label, bool Preferences::*setting, std::string note);
  MenuRow key_row(const std::string& usual, const std::string& job);
  MenuPage settings_page();
  MenuPage keys_page();
  MenuPage gamepad_page();

  MenuHost& host_;
  PlayerSetup& setup_;
  SaveKeeper& saves_;
  std::vector<SavedGame> games_;
  std::vector<ShippedWorld> worlds_;
};

}  // namespace lightwalk
