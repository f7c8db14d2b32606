// The preferences in force: the file's, with the command line's on top.
#pragma once

#include "game/app/options.hpp"
#include "game/rules/preferences.hpp"

namespace lightwalk {

/// What the command line says is never written to the file.
class PlayerSetup {
 public:
  /// With an empty `file`, nothing is read or written. A bad one is warned of, and left as it is.
  PlayerSetup(const Options& options, Path file);

  const Preferences& preferences() const { return in_force_; }

  /// What is wrong with the file, if anything.
  const std::string& problem() const { return problem_; }

  template <class Value>
  void set(Value Preferences::*setting, const std::type_identity_t<Value>& value) {
    in_force_.*setting = stored_.*setting = value;
    has_changed_ = true;
  }

  /// Writes any changes to the file.
  void keep();

 private:
  void give_up(const std::exception& error);

  Path file_;
  Preferences stored_;
  Preferences in_force_;
  std::string problem_;
  bool has_changed_ = false;
};

}  // namespace lightwalk
