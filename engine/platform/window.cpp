// The window on SFML, with its keys translated to the engine's names.
#include "engine/platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window.hpp>
#include <algorithm>
#include <map>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/platform/display.hpp"
#include "engine/platform/native_window.hpp"
#include "engine/platform/opengl_loader.hpp"

namespace lightwalk {
namespace {

/// The first pad that is plugged in. Some other devices pass for joysticks, but have few buttons.
PadState read_pad() {
  using Pad = sf::Joystick;
  constexpr unsigned fewest_buttons = 8;
  constexpr unsigned sony = 0x054C;
  for (unsigned id = 0; id < Pad::Count; ++id) {
    if (!Pad::isConnected(id) || Pad::getButtonCount(id) < fewest_buttons) continue;
    const auto axes = [id](Pad::Axis x, Pad::Axis y) {
      return vec2(Pad::getAxisPosition(id, x), Pad::getAxisPosition(id, y)) / 100.0f;
    };
    PadState pad{axes(Pad::X, Pad::Y), axes(Pad::U, Pad::V), axes(Pad::PovX, Pad::PovY),
                 axes(Pad::Z, Pad::R)};
    for (unsigned i = 0; i < Pad::ButtonCount; ++i)
      pad.buttons |= uint32_t(Pad::isButtonPressed(id, i)) << i;
    pad.is_playstation = Pad::getIdentification(id).vendorId == sony;
    pad.is_connected = true;
    return pad;
  }
  return {};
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
  std::optional<NativeWindow> native;
  std::vector<std::string> down;
  std::map<unsigned, std::string> names;    ///< What the key at each position was when pressed.
  std::optional<sf::Vector2i> captured_at;  ///< Where the captured mouse was last seen.
  sf::Vector2i cursor{-1, -1};              ///< Where the free one was.
  std::pair<sf::Vector2i, sf::Vector2u> framed;  ///< The window's place and size then.
  bool closed = false;
  bool has_focus = true;

  void press(const std::string& key, Script& events) {
    if (key.empty() || std::ranges::count(down, key) > 0) return;
    down.push_back(key);
    events.push_back({.down = key});
  }

  void release(const std::string& key, Script& events) {
    if (std::erase(down, key) > 0) events.push_back({.up = key});
  }

  void follow_keys(Script& events) {
    for (const KeyChange& change : native->poll()) {
      release(std::exchange(names[change.position], change.name), events);
      press(change.name, events);
    }
  }

  /// Unplugging a pad releases its buttons.
  void follow_pad(const PadState& pad, Script& events) {
    const std::vector<std::string> now = pad_keys(pad);
    for (const std::string& key : std::vector(down)) {
      if (is_pad_key(key) && std::ranges::count(now, key) == 0) release(key, events);
    }
    for (const std::string& key : now) press(key, events);
  }

  /// SFML has no relative mouse mode, so the cursor is put back before it can reach an edge. The
  /// server answers in order, so asking for its position never sees a stale one.
  void follow_mouse(Script& events) {
    const sf::Vector2i now = sf::Mouse::getPosition(window);
    const sf::Vector2i moved = now - *captured_at;
    // When the window moves or grows, the cursor's place in it changes though the mouse is still.
    const std::pair now_framed{window.getPosition(), window.getSize()};
    const bool same_frame = std::exchange(framed, now_framed) == now_framed;
    if (moved != sf::Vector2i() && same_frame) events.push_back({.mouse = vec2(moved.x, moved.y)});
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
  state_->native.emplace(state_->window.getSystemHandle());
  load_opengl();
}

Window::Window(Window&&) noexcept = default;
Window::~Window() = default;

WindowInput Window::poll() {
  State& state = *state_;
  WindowInput input;
  Script& events = input.events;
  state.follow_keys(events);
  for (sf::Event event{}; state.window.pollEvent(event);) {
    switch (event.type) {
      case sf::Event::Closed:
        state.closed = input.ends_typing = true;
        break;
      case sf::Event::TextEntered:
        if (event.text.unicode >= ' ' && event.text.unicode != 127)
          input.typed += char32_t(event.text.unicode);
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
        state.has_focus = false;
        break;
      case sf::Event::GainedFocus:
        state.has_focus = true;
        break;
      default:
        break;
    }
  }
  if (state.has_focus) input.pad = read_pad();
  state.follow_pad(input.pad, events);
  if (has_mouse()) state.follow_mouse(events);
  if (!has_mouse()) input.cursor = vec2(state.cursor.x, state.cursor.y);
  input.down = state.down;
  return input;
}

bool Window::is_closed() const {
  return state_->closed;
}

void Window::stay_open() {
  state_->closed = false;
}

bool Window::has_focus() const {
  return state_->has_focus;
}

std::array<std::string, 4> Window::walking_keys() const {
  return state_->native->walking_keys();
}

void Window::set_fullscreen(bool fullscreen) {
  state_->native->set_fullscreen(fullscreen);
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
  if (captured) state_->cursor = sf::Mouse::getPosition(window);
  state_->framed = {window.getPosition(), window.getSize()};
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
