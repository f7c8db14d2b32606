// What SFML 2.5 cannot do with its own window: tell where a key lies, and fill the screen without
// losing the OpenGL context.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace lightwalk {

/// A key going down or up.
struct KeyChange {
  unsigned position = 0;  ///< The same for a key's press and its release.
  std::string name;       ///< Empty for a release.
};

/// A second connection to the X server, which listens to the same window.
class NativeWindow {
 public:
  explicit NativeWindow(unsigned long handle);
  ~NativeWindow();

  /// The changes since the last call, without repeats. Losing the focus releases every key.
  ///
  /// A key is named after what it types, in lower case, if that is a letter, a digit or one of
  /// `+-=[],.`. Otherwise the top row counts as digits, another sign as itself, and the rest as
  /// what a US keyboard has in that place.
  std::vector<KeyChange> poll();

  /// The names of the keys where a US keyboard has W, A, S and D.
  std::array<std::string, 4> walking_keys() const;

  /// Asks the window manager.
  void set_fullscreen(bool fullscreen);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lightwalk
