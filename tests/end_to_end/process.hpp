// Runs other programs for a test.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace lightwalk {

using Words = std::vector<std::string>;

/// The program under test.
inline const std::string program = LIGHTWALK_BUILD "/lightwalk";

/// How a program ended. A signal gives 128 plus its number.
struct Exit {
  int status = -1;
  std::string out;
  std::string err;
};

/// A running program, ended when this goes. It has no display unless `variables` gives it one.
class Process {
 public:
  explicit Process(const Words& command, const Words& variables = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// What it has printed so far.
  std::string out() const { return read_file(scratch_ / "out"); }
  std::string err() const { return read_file(scratch_ / "err"); }

  /// Lines of progress are left out, as they depend on the machine's speed.
  Exit wait();

 private:
  Scratch scratch_;
  pid_t id_ = 0;
};

/// Runs the program under test to its end.
Exit run(Words arguments, const Words& variables = {});

/// Whether `condition` comes true. It gives up after far longer than a slow machine needs.
bool eventually(const std::function<bool()>& condition);

}  // namespace lightwalk
