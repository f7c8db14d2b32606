// How the engine reports what it refuses or cannot do.
#pragma once

#include <fmt/core.h>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lightwalk {

/// A place in a user's file. Lines and columns count from 1, and 0 means unknown.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;
};

/// `FILE:LINE:COLUMN: message`, leaving out what is unknown.
std::string located(const Location& where, std::string_view message);

/// A failure whose message reads "what is wrong; what to do". The engine never prints or exits.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}
  Error(const Location& where, std::string_view message)
      : std::runtime_error(located(where, message)), where_(where) {}

  /// Whether the message already points at the line to mend.
  bool has_line() const { return where_.line > 0; }
  const Location& where() const { return where_; }

  /// What else the same job found wrong. `report` in error_report.hpp spells out all of it.
  std::vector<Error> further;

 private:
  Location where_;
};

/// Problems that did not stop a job, one finished message each.
using Warnings = std::vector<std::string>;

/// Advice for a word that is not among `known`: the nearest one, and all of them if they are few.
std::string suggest(std::string_view word, std::span<const std::string_view> known);

}  // namespace lightwalk
