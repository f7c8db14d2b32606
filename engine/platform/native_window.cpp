// Talks to the X server. Its headers define common words as macros, so they stay in this file.
#include "engine/platform/native_window.hpp"

#include <set>
#include <string_view>

#include "engine/core/error.hpp"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>

#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

/// The main block of a US keyboard by X key code, with spaces for the keys that type nothing.
constexpr std::string_view us_keys =
    "          1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

constexpr std::pair<KeySym, const char*> named_keys[] = {
    {XK_Up, "up"},         {XK_Down, "down"},           {XK_Left, "left"},
    {XK_Right, "right"},   {XK_Shift_L, "shift"},       {XK_Shift_R, "shift"},
    {XK_space, "space"},   {XK_Escape, "escape"},       {XK_Tab, "tab"},
    {XK_Return, "enter"},  {XK_KP_Enter, "enter"},      {XK_Delete, "delete"},
    {XK_Home, "home"},     {XK_BackSpace, "backspace"}, {XK_End, "end"},
    {XK_Prior, "page_up"}, {XK_Next, "page_down"},      {XK_Control_L, "control"},
    {XK_KP_Add, "+"},      {XK_KP_Subtract, "-"},       {XK_Control_R, "control"}};

/// A symbol's ASCII character in lower case, or 0.
char character_of(KeySym symbol) {
  return symbol > ' ' && symbol <= '~' ? small_letter(char(symbol)) : '\0';
}

std::string name_of(Display* display, KeyCode code, unsigned modifiers) {
  const auto symbol_with = [&](unsigned held) {
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(display, code, held, nullptr, &symbol);
    return symbol;
  };
  const unsigned layout = modifiers & XkbBuildCoreState(0, 3);
  const KeySym plain = symbol_with(layout);
  for (const auto& [symbol, name] : named_keys) {
    if (symbol == plain) return name;
  }
  if (plain >= XK_F1 && plain <= XK_F12) return 'f' + std::to_string(1 + plain - XK_F1);
  if (const KeySym digit = symbol_with(Mod2Mask); digit >= XK_KP_0 && digit <= XK_KP_9)
    return {char('0' + digit - XK_KP_0)};

  const char typed = character_of(symbol_with(modifiers & ~LockMask));
  if (std::isalnum(typed) || std::string_view("+-=[],.").find(typed) != std::string_view::npos)
    return {typed};
  const char in_its_place = code < us_keys.size() ? us_keys[code] : ' ';
  if (character_of(plain) && !std::isdigit(in_its_place)) return {character_of(plain)};
  return in_its_place == ' ' ? "" : std::string{in_its_place};
}

}  // namespace

struct NativeWindow::State {
  std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
  ::Window window = 0;
  std::set<unsigned> down;
};

NativeWindow::NativeWindow(unsigned long handle) : state_(std::make_unique<State>()) {
  Display* display = state_->display.get();
  if (!display) throw Error("the display takes no more connections; close some windows");
  state_->window = handle;
  XkbSetDetectableAutoRepeat(display, True, nullptr);
  XSelectInput(display, handle, KeyPressMask | KeyReleaseMask | FocusChangeMask);
  XSync(display, False);
}

NativeWindow::~NativeWindow() = default;

std::vector<KeyChange> NativeWindow::poll() {
  Display* display = state_->display.get();
  std::set<unsigned>& down = state_->down;
  std::vector<KeyChange> changes;
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    const XKeyEvent& key = event.xkey;
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
    if (event.type == KeyRelease && down.erase(key.keycode) > 0) changes.push_back({key.keycode});
    if (event.type == KeyPress && down.insert(key.keycode).second)
      changes.push_back({key.keycode, name_of(display, key.keycode, key.state)});
    if (event.type == FocusOut) {
      for (const unsigned position : down) changes.push_back({position});
      down.clear();
    }
  }
  return changes;
}

std::array<std::string, 4> NativeWindow::walking_keys() const {
  const auto in_place_of = [&](char letter) {
    return name_of(state_->display.get(), us_keys.find(letter), 0);
  };
  return {in_place_of('w'), in_place_of('a'), in_place_of('s'), in_place_of('d')};
}

void NativeWindow::set_fullscreen(bool fullscreen) {
  Display* display = state_->display.get();
  XEvent request{};
  request.xclient.type = ClientMessage;
  request.xclient.window = state_->window;
  request.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
  request.xclient.format = 32;
  request.xclient.data.l[0] = fullscreen ? 1 : 0;
  request.xclient.data.l[1] = long(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
  XSendEvent(display, DefaultRootWindow(display), False,
             SubstructureRedirectMask | SubstructureNotifyMask, &request);
  XFlush(display);
}

}  // namespace lightwalk
