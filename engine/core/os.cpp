// The operating system is Linux.
#include "engine/core/os.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace lightwalk::os {
namespace {

std::atomic<bool> is_interrupted = false;

void throw_errno_if(bool failed) {
  if (failed) throw std::system_error(errno, std::generic_category());
}

int flags_for(Descriptor::Use use) {
  if (use == Descriptor::Use::folder) return O_RDONLY | O_DIRECTORY;
  return use == Descriptor::Use::old_file ? O_WRONLY : O_WRONLY | O_CREAT | O_EXCL;
}

/// The XDG specification says to ignore a variable that is empty or relative.
std::optional<Path> absolute_variable(const char* name) {
  const char* value = std::getenv(name);
  return value && Path(value).is_absolute() ? std::optional<Path>(value) : std::nullopt;
}

void ignore_complaint(const char*, int, const char*, int, const char*, ...) {}

}  // namespace

Descriptor::Descriptor(const Path& path, Use use)
    : number_(open(path.c_str(), flags_for(use) | O_CLOEXEC,
                   use == Use::new_private_file ? 0600 : 0666)) {
  throw_errno_if(number_ < 0);
}

Descriptor::~Descriptor() {
  close(number_);
}

void Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), bytes.size());
    throw_errno_if(written < 0 && errno != EINTR);
    if (written > 0) bytes.remove_prefix(written);
  }
}

// EINVAL is how a file system says that it has nothing to sync.
void Descriptor::sync() const {
  throw_errno_if(fsync(number_) != 0 && errno != EINVAL);
}

bool Descriptor::try_lock() const {
  const bool is_locked = flock(number_, LOCK_EX | LOCK_NB) == 0;
  throw_errno_if(!is_locked && errno != EWOULDBLOCK);
  return is_locked;
}

Child::Child(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, output, "/dev/null", O_WRONLY, 0);
  if (posix_spawn(&id_, arguments[0], &actions, nullptr, arguments.data(), environ) != 0) id_ = 0;
  posix_spawn_file_actions_destroy(&actions);
}

Child::~Child() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

Path program_file() {
  return std::filesystem::read_symlink("/proc/self/exe");
}

std::optional<Path> user_folder(UserFolder kind) {
  std::optional<Path> home = absolute_variable("HOME");
  if (kind == UserFolder::home) return home;
  const bool is_data = kind == UserFolder::data;
  if (auto given = absolute_variable(is_data ? "XDG_DATA_HOME" : "XDG_CONFIG_HOME")) return given;
  if (!home) return std::nullopt;
  return *home / (is_data ? ".local/share" : ".config");
}

void default_variable(const char* name, const char* value) {
  setenv(name, value, 0);
}

// ALSA, which OpenAL loads, prints unless it is given a handler.
void hush_sound_system() {
  void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
  void* setter = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
  if (setter) reinterpret_cast<int (*)(decltype(&ignore_complaint))>(setter)(ignore_complaint);
}

void survive_file_size_limit() {
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_interruptions() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    std::signal(signal, [](int) { is_interrupted = true; });
}

bool was_interrupted() {
  return is_interrupted;
}

}  // namespace lightwalk::os
