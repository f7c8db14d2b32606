// Starts programs without a shell, and collects what they print in files.
#include "tests/end_to_end/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>

namespace lightwalk {

Process::Process(const Words& command, const Words& variables) {
  Words words{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"};
  words.insert(words.end(), variables.begin(), variables.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, scratch_.write("out", "").c_str(),
                                   O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, scratch_.write("err", "").c_str(),
                                   O_WRONLY, 0);
  const int failure = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw Error("cannot start " + command[0]);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

Exit Process::wait() {
  int status = 0;
  if (!eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; })) return {-1, out(), err()};
  id_ = 0;
  std::string messages;
  std::istringstream lines(err());
  for (std::string line; std::getline(lines, line);) {
    const bool is_progress = line.ends_with('%') || line.ends_with("…");
    if (!is_progress) messages += line + '\n';
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), messages};
}

Exit run(Words arguments, const Words& variables) {
  arguments.insert(arguments.begin(), program);
  return Process(arguments, variables).wait();
}

bool eventually(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

}  // namespace lightwalk
