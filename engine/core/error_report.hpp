// Gathers all the errors of one job, and spells them out with the lines that they point at.
#pragma once

#include "engine/core/error.hpp"

namespace lightwalk {

/// Lets a job go on after an error, so that the user can mend them all at once.
class Problems {
 public:
  /// On finding this many, a job gives up.
  static constexpr size_t most = 100;

  /// Notes an error and those that it carries. Throws them all once there are `most`.
  void add(Error error);

  /// Runs `action`, and notes the Error that it throws. Returns whether there was none.
  template <class Action>
  bool attempt(Action action) {
    try {
      action();
      return true;
    } catch (const Error& error) {
      add(error);
      return false;
    }
  }

  bool empty() const { return errors_.empty(); }

  /// Throws the first in its file, if there are any. The others are its `further`.
  void throw_any() {
    if (!errors_.empty()) throw_all();
  }

 private:
  [[noreturn]] void throw_all();

  std::vector<Error> errors_;
};

/// An error and those that it carries, as lines for a terminal. Under each message stands its line,
/// which is read from the file now, with a caret at the column.
std::string report(const Error& error);

}  // namespace lightwalk
