// The window on SFML, with its keys translated to the engine's names.
#include "engine/platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window.hpp>
#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/platform/display.hpp"
#include "engine/platform/opengl_loader.hpp"

namespace lightwalk {
namespace {

/// Empty for a key that has no name.
std::string name_of(sf::Keyboard::Key key) {
  using Keys = sf::Keyboard;
  const auto within = [&](Keys::Key first, Keys::Key last) { return key >= first && key <= last; };
  if (within(Keys::A, Keys::Z)) return {char('a' + key - Keys::A)};
  if (within(Keys::Num0, Keys::Num9)) return {char('0' + key - Keys::Num0)};
  if (within(Keys::Numpad0, Keys::Numpad9)) return {char('0' + key - Keys::Numpad0)};
  if (within(Keys::F1, Keys::F12)) return 'f' + std::to_string(1 + key - Keys::F1);
  static constexpr std::pair<Keys::Key, const char*> others[] = {{Keys::Up, "up"},
                                                                 {Keys::Down, "down"},
                                                                 {Keys::Left, "left"},
                                                                 {Keys::Right, "right"},
                                                                 {Keys::LShift, "shift"},
                                                                 {Keys::RShift, "shift"},
                                                                 {Keys::Space, "space"},
                                                                 {Keys::Escape, "escape"},
                                                                 {Keys::Tab, "tab"},
                                                                 {Keys::Enter, "enter"},
                                                                 {Keys::Delete, "delete"},
                                                                 {Keys::Backspace, "backspace"},
                                                                 {Keys::LBracket, "["},
                                                                 {Keys::RBracket, "]"},
                                                                 {Keys::Comma, ","},
                                                                 {Keys::Period, "."},
                                                                 {Keys::Equal, "="},
                                                                 {Keys::Hyphen, "-"},
                                                                 {Keys::Home, "home"},
                                                                 {Keys::End, "end"},
                                                                 {Keys::LControl, "control"},
                                                                 {Keys::RControl, "control"},
                                                                 {Keys::Add, "+"},
                                                                 {Keys::Subtract, "-"}};
  const auto* found = std::ranges::find(others, key, &std::pair<Keys::Key, const char*>::first);
  return found == std::end(others) ? "" : found->second;
}

std::string name_of(sf::Mouse::Button button) {
  if (button == sf::Mouse::Left) return "mouse_left";
  if (button == sf::Mouse::Right) return "mouse_right";
  return button == sf::Mouse::Middle ? "mouse_middle" : "";
}

sf::String from_utf8(const std::string& text) {
  return sf::String::fromUtf8(text.begin(), text.end());
}

}  // namespace

struct Window::State {
  sf::Window window;
  std::vector<std::string> down;
  std::optional<sf::Vector2i> captured_at;  ///< Where the captured mouse was last seen.
  sf::Vector2i cursor{-1, -1};              ///< Where the free one was.
  bool closed = false;

  void press(const std::string& key, Script& events) {
    if (key.empty() || std::ranges::count(down, key) > 0) return;
    down.push_back(key);
    events.push_back({.down = key});
  }

  void release(const std::string& key, Script& events) {
    if (std::erase(down, key) > 0) events.push_back({.up = key});
  }

  /// SFML has no relative mouse mode, so the cursor is put back before it can reach an edge. The
  /// server answers in order, so asking for its position never sees a stale one.
  void follow_mouse(Script& events) {
    const sf::Vector2i now = sf::Mouse::getPosition(window);
    const sf::Vector2i moved = now - *captured_at;
    if (moved != sf::Vector2i()) events.push_back({.mouse = vec2(moved.x, moved.y)});
    const sf::Vector2i middle(window.getSize() / 2U);
    const bool strayed =
        std::abs(now.x - middle.x) > middle.x / 8 || std::abs(now.y - middle.y) > middle.y / 8;
    if (strayed) sf::Mouse::setPosition(middle, window);
    captured_at = strayed ? middle : now;
  }
};

Window::Window(ivec2 size, const std::string& title) {
  require_display();
  // SFML prints each context version that it fails to get; load_opengl says it once, clearly.
  sf::err().rdbuf(nullptr);
  state_ = std::make_unique<State>();
  const sf::ContextSettings context(0, 0, 0, 3, 3, sf::ContextSettings::Core);
  state_->window.create(sf::VideoMode(size.x, size.y), from_utf8(title), sf::Style::Default,
                        context);
  load_opengl();
  state_->window.setKeyRepeatEnabled(false);
}

Window::~Window() = default;

WindowInput Window::poll() {
  State& state = *state_;
  WindowInput input;
  Script& events = input.events;
  for (sf::Event event{}; state.window.pollEvent(event);) {
    switch (event.type) {
      case sf::Event::Closed:
        state.closed = true;
        break;
      case sf::Event::KeyPressed:
        state.press(name_of(event.key.code), events);
        break;
      case sf::Event::KeyReleased:
        state.release(name_of(event.key.code), events);
        break;
      case sf::Event::TextEntered:
        if (event.text.unicode >= ' ' && event.text.unicode != 127)
          input.typed += event.text.unicode;
        break;
      case sf::Event::MouseMoved:
        if (!has_mouse()) state.cursor = {event.mouseMove.x, event.mouseMove.y};
        break;
      case sf::Event::MouseButtonPressed:
        if (!has_mouse()) state.cursor = {event.mouseButton.x, event.mouseButton.y};
        state.press(name_of(event.mouseButton.button), events);
        break;
      case sf::Event::MouseButtonReleased:
        state.release(name_of(event.mouseButton.button), events);
        break;
      case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
          events.push_back({.wheel = event.mouseWheelScroll.delta});
        }
        break;
      case sf::Event::LostFocus:
        for (const std::string& key : std::vector(state.down)) state.release(key, events);
        capture_mouse(false);
        break;
      default:
        break;
    }
  }
  if (has_mouse()) state.follow_mouse(events);
  if (!has_mouse()) input.cursor = vec2(state.cursor.x, state.cursor.y);
  input.down = state.down;
  return input;
}

bool Window::is_closed() const {
  return state_->closed;
}

ivec2 Window::size() const {
  const sf::Vector2u size = state_->window.getSize();
  return max(ivec2(size.x, size.y), 1);
}

void Window::set_title(const std::string& title) {
  state_->window.setTitle(from_utf8(title));
}

const std::vector<std::string>& Window::keys_down() const {
  return state_->down;
}

void Window::capture_mouse(bool captured) {
  if (captured == has_mouse()) return;
  sf::Window& window = state_->window;
  window.setMouseCursorVisible(!captured);
  window.setMouseCursorGrabbed(captured);
  if (!captured) sf::Mouse::setPosition(state_->cursor, window);
  state_->captured_at = captured ? std::optional(state_->cursor) : std::nullopt;
}

bool Window::has_mouse() const {
  return state_->captured_at.has_value();
}

void Window::limit_frame_rate(int frames_per_second) {
  state_->window.setFramerateLimit(frames_per_second);
  state_->window.setVerticalSyncEnabled(frames_per_second > 0);
}

void Window::show() {
  state_->window.display();
}

}  // namespace lightwalk
