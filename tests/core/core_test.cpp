// Tests of errors, rotations, columns and durable files.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <map>
#include <numbers>
#include <set>

#include "engine/core/column.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

TEST(Errors, GiveWhatIsKnownOfThePlace) {
  EXPECT_STREQ(Error({"a.yaml", 3, 7}, "bad").what(), "a.yaml:3:7: bad");
  EXPECT_STREQ(Error({"a.obj", 3}, "bad").what(), "a.obj:3: bad");
  EXPECT_STREQ(Error({"a.png"}, "bad").what(), "a.png: bad");
}

TEST(Errors, SuggestTheNearestWord) {
  const std::vector<std::string_view> known{"position", "rotation", "color"};
  EXPECT_TRUE(suggest("colour", known).starts_with("did you mean 'color'?"));
  EXPECT_TRUE(suggest("ROTATE", known).starts_with("did you mean 'rotation'?"));
}

TEST(Math, AgreesWithTheCLibraryAndIsExactAtRightAngles) {
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    EXPECT_NEAR(sin_degrees(degrees), std::sin(degrees * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(cos_degrees(degrees), std::cos(degrees * std::numbers::pi / 180), 1e-14);
  }
  EXPECT_EQ(cos_degrees(90), 0);
  EXPECT_EQ(sin_degrees(180), 0);
  EXPECT_EQ(power(0, 0), 1);
}

TEST(Math, AnglesApplyZThenXThenY) {
  // +X goes to +Y about z, to +Z about x, and to +X about y. Any other order ends elsewhere.
  EXPECT_TRUE(near(turn_by_angles({90, 90, 90}) * x_axis, x_axis));
  EXPECT_TRUE(near(turn_by_angles({90, 90, 0}) * y_axis, x_axis));
  EXPECT_TRUE(near(turn_by_angles({90, 0, 90}) * x_axis, z_axis));
}

TEST(Math, TurnsTowardsAnyDirectionWithoutRoll) {
  for (const vec3 direction : {y_axis, -y_axis, z_axis, vec3(3, -4, 12), vec3(1e-20f, 0, 0)}) {
    const quat turn = turn_towards(direction);
    EXPECT_TRUE(near(forward_of(turn), vec3(normalize(glm::dvec3(direction)))));
    EXPECT_NEAR((turn * x_axis).y, 0, 1e-6);
  }
}

RC_GTEST_PROP(Column, BehavesAsAMapAndItsCopiesStayApart, ()) {
  Column<int> column;
  std::map<uint32_t, int> model;
  std::vector<std::pair<Column<int>, std::map<uint32_t, int>>> copies;
  for (int step = 0; step < 60; ++step) {
    const auto slot = *rc::gen::inRange<uint32_t>(0, 200);
    if (*rc::gen::inRange(0, 3) == 0) {
      column.erase({slot});
      model.erase(slot);
    } else {
      column.edit({slot}) = model[slot] = step;
    }
    if (step % 10 == 9) copies.emplace_back(column, model);
  }
  // A watch that is shown the copies in any order must end up with each one's content.
  ColumnWatch watch;
  std::map<uint32_t, int> watched;
  for (int look = 0; look < 10; ++look) {
    const auto& copy = copies[*rc::gen::inRange<size_t>(0, copies.size())];
    watch.for_each_change(copy.first, [&](NodeId id) {
      watched.erase(id.slot);
      if (const int* value = copy.first.find(id)) watched[id.slot] = *value;
    });
    std::map<uint32_t, int> listed;
    copy.first.for_each([&](NodeId id, int value) { listed[id.slot] = value; });
    RC_ASSERT(listed == copy.second);
    RC_ASSERT(watched == copy.second);
  }
}

TEST(Column, WatchReportsOnlyWhatChanged) {
  Column<int> column;
  for (uint32_t slot = 0; slot < 1000; ++slot) column.edit({slot}) = 1;
  ColumnWatch watch;
  watch.for_each_change(column, [](NodeId) {});
  column.edit({70}) = 2;
  column.erase({900});
  std::set<uint32_t> changed;
  watch.for_each_change(column, [&](NodeId id) { changed.insert(id.slot); });
  EXPECT_EQ(changed, (std::set<uint32_t>{70, 900}));
}

TEST(Files, AFailedWriteLeavesThePreviousFileAndNoLitter) {
  const Scratch scratch;
  const Path file = scratch.write("save.yaml", "previous");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit disk_full{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &disk_full);
  const std::string error = error_from([&] { write_file(file, std::string(1000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_TRUE(mentions(error, {"save.yaml: cannot write it"}));
  EXPECT_EQ(read_file(file), "previous");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}), 1);
}

TEST(Files, WritingKeepsLinksAndPermissions) {
  const Scratch scratch;
  const Path file = scratch.write("file", "old");
  const auto private_file =
      std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  permissions(file, private_file);
  create_symlink(file, scratch / "link");
  write_file(scratch / "link", "new");
  EXPECT_TRUE(is_symlink(scratch / "link"));
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(status(file).permissions(), private_file);
}

TEST(Files, ReadingNamesTheFileAndTheCause) {
  const Scratch scratch;
  EXPECT_TRUE(
      mentions(error_from([&] { read_file(scratch / "gone"); }), {"gone: ", "No such file"}));
  EXPECT_TRUE(mentions(error_from([&] { read_file(scratch.folder()); }), {"directory"}));
}

}  // namespace
}  // namespace lightwalk
