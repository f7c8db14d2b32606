// Turns keys, clicks and buttons into moves through the pages.
#include "game/app/menu_stack.hpp"

#include <algorithm>
#include <utility>

#include "game/rules/saved_games.hpp"

namespace lightwalk {
namespace {

constexpr float repeat_delay_seconds = 0.4f;
constexpr float repeat_interval_seconds = 0.08f;

enum class Move { none, up, down, left, right, accept, back, erase };

/// The menus' own keys are never rebound. The walking keys work too, unless they are typing.
Move move_of(const std::string& key, const Hands& hands, bool is_typing) {
  static const std::map<std::string, Move> own{
      {"up", Move::up},         {"pad_up", Move::up},        {"stick_up", Move::up},
      {"down", Move::down},     {"pad_down", Move::down},    {"stick_down", Move::down},
      {"left", Move::left},     {"pad_left", Move::left},    {"stick_left", Move::left},
      {"right", Move::right},   {"pad_right", Move::right},  {"stick_right", Move::right},
      {"enter", Move::accept},  {"pad_a", Move::accept},     {"tab", Move::down},
      {"escape", Move::back},   {"pad_b", Move::back},       {"pad_start", Move::back},
      {"pad_back", Move::back}, {"mouse_right", Move::back}, {"delete", Move::erase},
      {"pad_x", Move::erase}};
  static const std::map<std::string, Move> walking{{"w", Move::up},
                                                   {"s", Move::down},
                                                   {"a", Move::left},
                                                   {"d", Move::right},
                                                   {"space", Move::accept}};
  if (own.contains(key)) return own.at(key);
  const auto found = walking.find(hands.usual_key(key));
  return is_typing || found == walking.end() ? Move::none : found->second;
}

bool starts_character(char byte) {
  return (byte & 0xC0) != 0x80;
}

std::string utf8(char32_t letter) {
  if (letter < 0x80) return {char(letter)};
  const int more = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
  std::string bytes{char(0xFF80 >> more | letter >> 6 * more)};
  for (int i = more - 1; i >= 0; --i) bytes += char(0x80 | (letter >> 6 * i & 0x3F));
  return bytes;
}

}  // namespace

void MenuStack::open(Builder page, const Manner& manner) {
  close();
  manner_ = manner;
  age_ = 0;
  cursor_.reset();
  push(std::move(page));
}

void MenuStack::push(Builder page) {
  pages_.push_back({std::move(page)});
  view_.turn_page();
  held_.clear();
  is_sliding_ = false;
}

void MenuStack::pop() {
  pages_.pop_back();
  view_.turn_page();
  held_.clear();
  is_sliding_ = false;
}

void MenuStack::back() {
  if (pages_.size() > 1 || manner_.can_close) pop();
}

void MenuStack::suggest(std::string suggestion) {
  typed_ = std::move(suggestion);
  is_suggestion_ = true;
}

void MenuStack::take_input(const WindowInput& input, float seconds, const Hands& hands) {
  age_ += seconds;
  if (!is_open() || age_ < manner_.fade_seconds) return;
  if (pages_.back().build().typed) type(input.typed);
  follow_cursor(input);
  for (const InputEvent& event : input.events) {
    if (is_open() && event.wheel) move_selection(*event.wheel > 0 ? -1 : 1, false);
    if (!is_open() || !event.down) continue;
    held_ = *event.down;
    seconds_to_repeat_ = repeat_delay_seconds + seconds;
    press(*event.down, hands, false);
  }
  if (std::ranges::count(input.down, held_) == 0) held_.clear();
  seconds_to_repeat_ -= seconds;
  if (is_open() && !held_.empty() && seconds_to_repeat_ < 0) {
    seconds_to_repeat_ = repeat_interval_seconds;
    press(std::string(held_), hands, true);
  }
}

void MenuStack::press(const std::string& key, const Hands& hands, bool is_repeat) {
  const MenuPage page = pages_.back().build();
  if (page.take_key) return page.take_key(key);
  if (key == "mouse_left" && !is_repeat) return click();
  if (page.typed && key == "backspace") {
    if (std::exchange(is_suggestion_, false)) typed_.clear();
    while (!typed_.empty() && !starts_character(typed_.back())) typed_.pop_back();
    if (!typed_.empty()) typed_.pop_back();
    return;
  }
  const MenuRow& row = page.rows[std::min(pages_.back().selected, page.rows.size() - 1)];
  const Move move = move_of(key, hands, page.typed.has_value());
  if (move == Move::up || move == Move::down) move_selection(move == Move::up ? -1 : 1, !is_repeat);
  if (is_repeat && !row.slide) return;
  if ((move == Move::left || move == Move::right) && row.adjust)
    row.adjust(move == Move::left ? -1 : 1);
  if (is_repeat) return;
  if (move == Move::accept && row.choose) row.choose();
  if (move == Move::erase && row.erase) row.erase();
  if (move == Move::back) back();
}

void MenuStack::type(std::u32string_view letters) {
  for (const char32_t letter : letters) {
    if (letter == ' ' && (is_suggestion_ || typed_.empty())) continue;
    if (std::exchange(is_suggestion_, false)) typed_.clear();
    if (size_t(std::ranges::count_if(typed_, starts_character)) < longest_save_name)
      typed_ += utf8(letter);
  }
}

/// A cursor that lies still selects nothing, so that it never fights the keys.
void MenuStack::follow_cursor(const WindowInput& input) {
  const std::optional<vec2> before = std::exchange(cursor_, input.cursor);
  is_sliding_ = is_sliding_ && std::ranges::count(input.down, "mouse_left") > 0;
  if (!before || !cursor_ || before == cursor_) return;
  const std::optional<MenuHit> hit = view_.hit(*cursor_);
  if (!hit) return;
  if (!is_sliding_) pages_.back().selected = hit->row;
  if (is_sliding_) pages_.back().build().rows[pages_.back().selected].slide(hit->along_control);
}

void MenuStack::click() {
  if (!cursor_) return;
  const std::optional<MenuHit> hit = view_.hit(*cursor_);
  const MenuPage page = pages_.back().build();
  if (view_.is_beside_page(*cursor_) && pages_.size() == 1) return back();
  if (!hit || hit->row >= page.rows.size()) return;
  pages_.back().selected = hit->row;
  const MenuRow& row = page.rows[hit->row];
  const bool is_on_control = hit->along_control > -0.1f;
  if (row.erase && hit->erases) {
    row.erase();
  } else if (row.slide) {
    is_sliding_ = is_on_control && hit->along_control < 1.1f;
    if (is_sliding_) row.slide(hit->along_control);
  } else if (row.adjust && is_on_control) {
    row.adjust(hit->along_control < 0.5f ? -1 : 1);
  } else if (row.choose) {
    row.choose();
  }
}

void MenuStack::move_selection(int rows, bool wraps) {
  const int count = int(pages_.back().build().rows.size());
  if (count == 0) return;
  const int wished = int(pages_.back().selected) + rows;
  pages_.back().selected = wraps ? (wished + count) % count : std::clamp(wished, 0, count - 1);
  is_sliding_ = false;
}

void MenuStack::draw(bool on_pad) {
  if (!is_open()) return;
  const MenuPage page = pages_.back().build();
  size_t& selected = pages_.back().selected;
  MenuView::Hints hints;
  if (!page.rows.empty()) {
    selected = std::min(selected, page.rows.size() - 1);
    const MenuRow& row = page.rows[selected];
    if (row.adjust) hints.emplace_back("← →", "change");
    if (row.choose && !row.adjust) hints.emplace_back(on_pad ? "A" : "enter", "choose");
    if (row.erase) hints.emplace_back(on_pad ? "X" : "delete", "remove");
  }
  if (pages_.size() > 1 || manner_.can_close) hints.emplace_back(on_pad ? "B" : "esc", "back");
  view_.draw(page, selected, hints, age_ < manner_.fade_seconds ? age_ / manner_.fade_seconds : 1);
}

}  // namespace lightwalk
