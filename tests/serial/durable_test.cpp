// Tests that no fault, kill or second running copy loses a save.
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <functional>
#include <set>
#include <thread>

#include "engine/serial/backup.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

namespace {

/// While set, it is asked before each of the system calls below. It returns an errno, or 0.
thread_local const std::function<int(std::string_view call)>* saboteur = nullptr;

template <class Result, class... Arguments>
Result call_unless_sabotaged(const char* name, Arguments... arguments) {
  if (const int cause = saboteur ? (*saboteur)(name) : 0) {
    errno = cause;
    return -1;
  }
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// These stand in for the C library's functions throughout this test program.
int own_open(const char* path, int flags, mode_t mode) __asm__("open");
ssize_t own_write(int file, const void* bytes, size_t size) __asm__("write");
int own_fsync(int file) __asm__("fsync");
int own_rename(const char* from, const char* to) __asm__("rename");

int own_open(const char* path, int flags, mode_t mode) {
  return call_unless_sabotaged<int>("open", path, flags, mode);
}
ssize_t own_write(int file, const void* bytes, size_t size) {
  constexpr size_t piece = 200;  // So that a fault also falls in the middle of a file.
  return call_unless_sabotaged<ssize_t>("write", file, bytes,
                                        saboteur ? std::min(size, piece) : size);
}
int own_fsync(int file) {
  return call_unless_sabotaged<int>("fsync", file);
}
int own_rename(const char* from, const char* to) {
  return call_unless_sabotaged<int>("rename", from, to);
}

namespace lightwalk {
namespace {

/// Starts a process that runs `work`, and exits with 1 if that throws.
pid_t start(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) _exit(error_from(work) != "no error");
  return child;
}

int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

class Saves : public testing::Test {
 protected:
  void save(int64_t tick) {
    world.tick = tick;
    save_world(world, file);
  }

  /// Saves tick 3 over tick 2, whose backup is tick 1. Returns the error.
  std::string sabotaged_save(const std::function<int(std::string_view)>& sabotage) {
    saboteur = &sabotage;
    std::string error = error_from([&] { save(3); });
    saboteur = nullptr;
    return error;
  }

  void reset() {
    save(1);
    save(2);
  }

  /// The calls that it makes, each with a space after it.
  std::string calls_of_a_save() {
    reset();
    std::string calls;
    sabotaged_save([&](std::string_view call) {
      calls.append(call) += ' ';
      return 0;
    });
    return calls;
  }

  /// The ticks in the save and in its backup, as two digits.
  int64_t ticks() const { return 10 * load_world(file).tick + load_world(backup).tick; }
  ptrdiff_t file_count() const {
    return std::distance(std::filesystem::directory_iterator(scratch.folder()), {});
  }

  Scratch scratch;
  Path file = scratch / "game.yaml";
  Path backup = scratch / "game.yaml.bak";
  World world = world_from("nodes: [{name: a, sphere: {}}, {name: b, light: {}}]");
};

TEST_F(Saves, EachFileIsSyncedBeforeItIsRenamedAndItsFolderAfter) {
  const std::string calls = calls_of_a_save();
  constexpr std::string_view ending = "write fsync rename open fsync ";
  EXPECT_TRUE(calls.ends_with(ending)) << calls;
  EXPECT_LT(calls.find(ending), calls.rfind(ending)) << "the backup too";
}

TEST_F(Saves, AFaultAtAnyStepIsToldAndLosesNothing) {
  const ptrdiff_t steps = std::ranges::count(calls_of_a_save(), ' ');
  for (const int cause : {ENOSPC, EROFS, EACCES, EIO}) {
    for (int step = 0; step < steps; ++step) {
      reset();
      int calls = 0;
      const std::string error =
          sabotaged_save([&](std::string_view) { return calls++ == step ? cause : 0; });
      // A save goes on without the folder's lock.
      const bool is_told = mentions(error, {"game.yaml", std::generic_category().message(cause)});
      EXPECT_TRUE(is_told || (error == "no error" && step == 0 && ticks() == 32)) << step << error;
      EXPECT_TRUE(ticks() == 21 || ticks() == 22 || ticks() == 32) << step;
      EXPECT_EQ(file_count(), 2) << step;
    }
  }
}

TEST_F(Saves, AKillAtAnyStepLosesNothingAndTheNextSaveTidiesUp) {
  const ptrdiff_t steps = std::ranges::count(calls_of_a_save(), ' ');
  std::set<int64_t> outcomes;
  for (int step = 0; step < steps; ++step) {
    reset();
    ASSERT_EQ(file_count(), 2);
    int calls = 0;
    const auto kill_at_step = [&](std::string_view) {
      return calls++ == step ? raise(SIGKILL) : 0;
    };
    EXPECT_TRUE(WIFSIGNALED(status_of(start([&] { sabotaged_save(kill_at_step); }))));
    outcomes.insert(ticks());
  }
  EXPECT_EQ(outcomes, (std::set<int64_t>{21, 22, 32}));
}

TEST_F(Saves, AKillAtAnyMomentLeavesBothFilesWhole) {
  reset();
  for (int round = 0; round < 20; ++round) {
    const pid_t child = start([&] {
      for (int64_t tick = load_world(file).tick + 1;; ++tick) save(tick);
    });
    std::this_thread::sleep_for(std::chrono::microseconds(700 * round));
    kill(child, SIGKILL);
    EXPECT_TRUE(WIFSIGNALED(status_of(child)));
    const int64_t lead = load_world(file).tick - load_world(backup).tick;
    EXPECT_TRUE(lead == 0 || lead == 1) << lead;
  }
}

TEST_F(Saves, TwoRunningCopiesTakeTurns) {
  reset();
  const auto saving_from = [&](int first) {
    return start([=, this] {
      for (int tick = first; tick < first + 20; ++tick) save(tick);
    });
  };
  const pid_t one = saving_from(100), other = saving_from(200);
  for (int look = 0; look < 50; ++look) EXPECT_NO_THROW(ticks());
  EXPECT_EQ(status_of(one), 0);
  EXPECT_EQ(status_of(other), 0);
  // The save before the last is either the same copy's or the other's last.
  const std::set<int64_t> endings{1190 + 118, 1190 + 219, 2190 + 218, 2190 + 119};
  EXPECT_TRUE(endings.contains(ticks())) << ticks();
  EXPECT_EQ(file_count(), 2);
}

TEST_F(Saves, ADamagedSaveIsOfferedItsBackupAndNeverReplacesIt) {
  reset();
  const std::string good = read_file(file);
  const size_t middle = good.find("\"a\"") + 1;
  for (const std::string& damaged :
       {std::string(), good.substr(0, middle), std::string(good).replace(middle, 1, 1, '\0'),
        std::string(good).replace(good.find("sphere"), 2, "xx")}) {
    reset();
    EXPECT_EQ(backup_to_offer(file, {}), std::nullopt);
    write_file(file, damaged);
    EXPECT_EQ(backup_to_offer(file, {}), backup);
    EXPECT_TRUE(mentions(report_from([&] { load_world(file); }), {backup.string() + ": "}));
    save(3);
    EXPECT_EQ(ticks(), 31);
  }
  write_file(file, "");
  write_file(backup, good.substr(0, middle));
  EXPECT_EQ(backup_to_offer(file, {}), std::nullopt);
}

TEST_F(Saves, AWorldWithASlipBecomesTheBackupIfThereIsNone) {
  write_file(file, "format: 1\nnodse: []\n");
  save(1);
  EXPECT_EQ(read_file(backup), "format: 1\nnodse: []\n");
}

TEST_F(Saves, ABackupIsAsPrivateAsItsSaveAndOutlastsSavingTheSameState) {
  save(1);
  permissions(file, std::filesystem::perms::owner_all);
  save(2);
  save(2);
  EXPECT_EQ(status(backup).permissions(), std::filesystem::perms::owner_all);
  EXPECT_EQ(ticks(), 21);
}

TEST_F(Saves, ANewerFormatIsNeverOverwrittenOrRotatedAway) {
  for (const std::string newer : {"saved_by: \"Lightwalk 9\"\nformat: 2\nnodes: []\nend: true\n",
                                  "saved_by: x\r\nformat: 10\r\nstate: [cut"}) {
    remove(file);
    remove(backup);
    reset();
    write_file(file, newer);
    EXPECT_TRUE(mentions(error_from([&] { save(3); }), {"newer"}));
    EXPECT_EQ(read_file(file), newer);
    EXPECT_EQ(backup_to_offer(file, {}), std::nullopt);
    rename(file, backup);
    reset();
    EXPECT_EQ(read_file(backup), newer);
  }
}

class NeededFiles : public Saves {
 protected:
  void SetUp() override {
    world = load_world(
        scratch.write("w.yaml",
                      "format: 1\nnodes: [{light: {}}, {model: {file: a.obj}}, {name: b, model: "
                      "{file: b.obj}}]"));
    save(1);
  }

  Warnings warnings_of_loading() {
    Warnings warnings;
    world = load_world(file, {}, &warnings);
    return warnings;
  }

  std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  Path a = scratch.write("a.obj", "mtllib a.mtl\nusemtl red\n" + triangle);
  Path library = scratch.write("a.mtl", "newmtl red\nKd 1 0 0\n");
  Path b = scratch.write("b.obj", triangle);
};

TEST_F(NeededFiles, AChangedOneIsNamedAndTheSaveStillOpens) {
  EXPECT_EQ(warnings_of_loading(), Warnings{});
  scratch.write("a.mtl", "newmtl red\nKd 0 1 0\n");
  scratch.write("b.obj", triangle + "f 3 2 1\n");
  const Warnings warnings = warnings_of_loading();
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_TRUE(mentions(warnings[0], {library.string() + ": it has changed"}));
  EXPECT_TRUE(mentions(warnings[1], {b.string() + ": it has changed"}));
  save(2);
  EXPECT_EQ(warnings_of_loading(), Warnings{});
}

TEST_F(NeededFiles, ALinkedFolderKeepsItsNameSoTheSaveCanMoveWithItsWorld) {
  scratch.write("part.yaml", "format: 1\nnodes: [{model: {file: b.obj}}]");
  const Path own = scratch.write("old/w.yaml",
                                 "format: 1\nnodes: [{model: {file: art/a.obj}}, {include: "
                                 "art/part.yaml}]");
  create_directory_symlink(a.parent_path(), scratch / "old/art");
  save_world(load_world(own), scratch / "old/s.yaml");
  create_directory(scratch / "deep");
  rename(scratch / "old", scratch / "deep/new");
  scratch.write("a.mtl", "newmtl red\nKd 0 1 0\n");
  Warnings warnings;
  load_world(scratch / "deep/new/s.yaml", {}, &warnings);
  EXPECT_TRUE(mentions(warnings.at(0), {"art/a.mtl: it has changed"}));
}

TEST_F(NeededFiles, ASaveElsewhereKeepsTheHashOfALibraryBehindALink) {
  const Path real = scratch.write("shared/c.mtl", "newmtl red\n");
  scratch.write("own/c.obj", "mtllib art/c.mtl\n" + triangle);
  create_directory_symlink(real.parent_path(), scratch / "own/art");
  world = load_world(scratch.write("own/w.yaml", "format: 1\nnodes: [{model: {file: c.obj}}]"));
  const Path elsewhere = scratch / "out/s.yaml";
  save_world(world, elsewhere);
  EXPECT_TRUE(mentions(read_file(elsewhere), {"c.mtl"}));
  EXPECT_EQ(save_text(load_world(elsewhere), scratch / "out"), read_file(elsewhere));
}

TEST_F(NeededFiles, APathThroughALinkToTheSavesOwnFolderIsShortened) {
  create_directory_symlink(scratch.write("real/b.obj", triangle).parent_path(), scratch / "home");
  world.nodes.edit<Model>(find_path(world.nodes, "b")).file = scratch / "home/b.obj";
  EXPECT_TRUE(mentions(save_text(world, scratch / "home"), {"file: \"b.obj\""}));
}

TEST_F(NeededFiles, EachMissingOneIsNamed) {
  remove(a);
  remove(b);
  EXPECT_TRUE(mentions(report_from([&] { load_world(file); }),
                       {a.string() + ": cannot read", b.string() + ": cannot read"}));
}

TEST_F(NeededFiles, AnEditHashesWhatItLoadsAndDropsWhatItLetsGo) {
  const Path empty = scratch.write("empty", "");
  EXPECT_EQ(hash_of_file(empty), "2d06800538d394c2") << "xxHash's published value";
  const Path c = scratch.write("c.obj", triangle);
  world = edited(world, {parse_setting("nodes.b.model.file=" + c.string())}, {});
  save(2);
  EXPECT_TRUE(mentions(read_file(file), {"\"c.obj\": \"" + hash_of_file(b).value()}));
  EXPECT_FALSE(mentions(read_file(file), {"b.obj"}));
}

}  // namespace
}  // namespace lightwalk
