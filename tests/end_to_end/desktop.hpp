// A private screen with a window manager, and hands to work it.
#pragma once

#include <optional>

#include "engine/core/image.hpp"
#include "tests/end_to_end/process.hpp"

namespace lightwalk {

/// Xvfb and Openbox, for as long as this lives.
class Desktop {
 public:
  /// `server_options` go to Xvfb.
  explicit Desktop(const Words& server_options = {});

  /// The variable that puts a program on this desktop.
  std::string display() const { return "DISPLAY=" + name_; }

  /// Waits for Lightwalk's window to appear and have the focus.
  void find_window();

  /// Runs xdotool with space-separated words, and returns what it prints.
  std::string xdotool(const std::string& words) const;

  /// The window's number, as xdotool takes it.
  const std::string& window() const { return window_; }

  /// What the window shows.
  Image screenshot() const;

  /// Asks the window to close, as its close button does.
  void close_window() const;

 private:
  Process server_;
  std::string name_;
  std::optional<Process> manager_;
  std::string window_;
};

}  // namespace lightwalk
