// All that Lightwalk asks of the operating system beyond standard C++, except for its windows and
// OpenGL contexts, which are in engine/platform.
#pragma once

#include <optional>
#include <vector>

#include "engine/core/files.hpp"

namespace lightwalk::os {

/// An open file or folder. Failures throw std::system_error.
class Descriptor {
 public:
  enum class Use {
    new_file,
    new_private_file,  ///< Only its owner may read it.
    old_file,          ///< For writing.
    folder,
  };

  Descriptor(const Path& path, Use use);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  void write_all(std::string_view bytes) const;

  /// Waits until it is on the disk.
  void sync() const;

  /// False if another descriptor has the lock. It lasts until this one goes, or its process ends.
  bool try_lock() const;

 private:
  int number_;
};

/// Another program, whose output is dropped. It is ended when this goes.
class Child {
 public:
  /// The first word is the program's file. If it cannot be started, nothing runs.
  explicit Child(std::vector<std::string> words);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

 private:
  int id_ = 0;
};

/// The file of the running program.
Path program_file();

/// Where the user's own files go.
enum class UserFolder { home, data, settings };

/// Nothing if the environment does not say.
std::optional<Path> user_folder(UserFolder kind);

/// Sets an environment variable that the user has not set.
void default_variable(const char* name, const char* value);

/// Keeps the sound system from printing its complaints. Call it before opening a device.
void hush_sound_system();

/// Makes a write beyond the limit on file sizes fail as on a full disk, and not end the program.
void survive_file_size_limit();

/// From now on Ctrl+C, logging out and shutting down only make `was_interrupted` true.
void catch_interruptions();
bool was_interrupted();

}  // namespace lightwalk::os
