// What the operating system is asked: where a user's files go, locks and signals.
#include "engine/core/os.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

/// Gives an environment variable a value, or none, while it lives.
class Variable {
 public:
  Variable(const char* name, const char* value) : name_(name) {
    if (const char* usual = std::getenv(name)) usual_ = usual;
    set(value);
  }
  ~Variable() { set(usual_ ? usual_->c_str() : nullptr); }

 private:
  void set(const char* value) const { value ? setenv(name_, value, 1) : unsetenv(name_); }

  const char* name_;
  std::optional<std::string> usual_;
};

TEST(UserFolders, FollowTheXdgSpecification) {
  const Variable home("HOME", "/home/a");
  for (const char* ignored : {"", "relative", static_cast<const char*>(nullptr)}) {
    const Variable data("XDG_DATA_HOME", ignored), config("XDG_CONFIG_HOME", ignored);
    EXPECT_EQ(os::user_folder(os::UserFolder::data), Path("/home/a/.local/share"));
    EXPECT_EQ(os::user_folder(os::UserFolder::settings), Path("/home/a/.config"));
    const Variable no_home("HOME", ignored);
    EXPECT_FALSE(os::user_folder(os::UserFolder::data));
  }
  const Variable data("XDG_DATA_HOME", "/data"), config("XDG_CONFIG_HOME", "/config");
  EXPECT_EQ(os::user_folder(os::UserFolder::data), Path("/data"));
  EXPECT_EQ(os::user_folder(os::UserFolder::settings), Path("/config"));
  EXPECT_EQ(os::user_folder(os::UserFolder::home), Path("/home/a"));
}

TEST(Descriptor, HoldsALockUntilItGoes) {
  const Scratch scratch;
  const os::Descriptor second(scratch.folder(), os::Descriptor::Use::folder);
  {
    const os::Descriptor first(scratch.folder(), os::Descriptor::Use::folder);
    EXPECT_TRUE(first.try_lock());
    EXPECT_FALSE(second.try_lock());
  }
  EXPECT_TRUE(second.try_lock());
}

TEST(Descriptor, MakesNoNewFileOverAnOldOne) {
  const Scratch scratch;
  const Path file = scratch.write("old", "kept");
  EXPECT_THROW(os::Descriptor(file, os::Descriptor::Use::new_file), std::system_error);
  EXPECT_EQ(read_file(file), "kept");
}

TEST(Interruptions, AreNotedAndEndNothing) {
  const auto interrupt = [] {
    os::catch_interruptions();
    const bool was_early = os::was_interrupted();
    std::raise(SIGHUP);
    std::_Exit(!was_early && os::was_interrupted() ? 0 : 1);
  };
  EXPECT_EXIT(interrupt(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace lightwalk
