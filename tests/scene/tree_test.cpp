// Tests of the scene graph and of what is derived from it.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <glm/gtc/matrix_transform.hpp>
#include <set>

#include "engine/scene/interpolation.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/scene/world_matrices.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

std::string outline(const Tree& tree) {
  std::string paths;
  for_each_below(tree, Tree::root, [&](NodeId id) { paths += path_of(tree, id) + ' '; });
  return paths;
}

class Train : public testing::Test {
 protected:
  Tree tree;
  NodeId train = tree.add(Tree::root, "train", {{10, 0, 0}, turn_about(y_axis, 90), vec3(2)});
  NodeId lamp = tree.add(train, "lamp", {{0, 1, -3}});
  NodeId wheel = tree.add(train);
  NodeId shed = tree.add(Tree::root, "shed", {{0, 0, 5}});
};

TEST_F(Train, ChildrenFollowTheirParents) {
  EXPECT_TRUE(near(origin_of(tree, lamp), {4, 2, 0}));
  tree.edit<Transform>(train).position.y = 7;
  EXPECT_TRUE(near(origin_of(tree, lamp), {4, 9, 0}));
  EXPECT_TRUE(near(position_for(tree, lamp, {4, 9, 0}), {0, 1, -3}));
}

TEST_F(Train, FindsByPath) {
  EXPECT_EQ(find_path(tree, "train/lamp"), lamp);
  EXPECT_EQ(find_path(tree, "train/#1"), wheel);
  for (const auto* missing : {"lamp", "train/", "train/#2", "", "shed/lamp", "#"}) {
    EXPECT_FALSE(find_path(tree, missing)) << missing;
  }
}

TEST_F(Train, ReparentsAndRemoves) {
  tree.reparent(lamp, shed);
  EXPECT_EQ(outline(tree), "train train/#0 shed shed/lamp ");
  EXPECT_TRUE(near(origin_of(tree, lamp), {0, 1, 2}));
  tree.set(lamp, Sphere{});
  tree.remove(shed);
  EXPECT_EQ(outline(tree), "train train/#0 ");
  EXPECT_EQ(tree.size(), 2U);
  EXPECT_FALSE(tree.find<Sphere>(lamp));
  EXPECT_NE(tree.add(Tree::root, "shed"), shed);
  EXPECT_THROW(tree.edit<Sphere>(lamp), Error);
}

TEST_F(Train, RefusesLoopsTwinsAndUnreachableNames) {
  const NodeId twin = tree.add(shed, "lamp");
  const std::string before = outline(tree);
  EXPECT_TRUE(mentions(error_from([&] { tree.reparent(train, lamp); }), {"below itself"}));
  EXPECT_TRUE(mentions(error_from([&] { tree.reparent(twin, train); }), {"already named 'lamp'"}));
  EXPECT_TRUE(mentions(error_from([&] { tree.add(train, "a/b"); }), {"'/'"}));
  EXPECT_TRUE(mentions(error_from([&] { tree.add(train, "#1"); }), {"unnamed"}));
  EXPECT_EQ(outline(tree), before);
}

TEST_F(Train, ACopyIsIndependent) {
  const Tree copy = tree;
  tree.remove(lamp);
  tree.edit<Transform>(shed).position = vec3(0);
  EXPECT_EQ(find_path(copy, "train/lamp"), lamp);
  EXPECT_EQ(copy.transform(shed).position, vec3(0, 0, 5));
}

TEST_F(Train, DepthIsLimited) {
  NodeId deepest = shed;
  for (int depth = 2; depth < limits::tree_depth; ++depth) deepest = tree.add(deepest);
  EXPECT_THROW(tree.reparent(train, deepest), Error);
  EXPECT_THROW(tree.add(tree.add(deepest)), Error);
}

/// By GLM's own builders, from the node up.
mat4 expected_matrix(const Tree& tree, NodeId id) {
  mat4 matrix(1);
  for (; id != Tree::root; id = tree.parent(id)) {
    const Transform& it = tree.transform(id);
    matrix = translate(mat4(1), it.position) * mat4_cast(it.rotation) * scale(mat4(1), it.scale) *
             matrix;
  }
  return matrix;
}

RC_GTEST_PROP(WorldMatrices, FollowAnyEditsAndUndos, ()) {
  const auto any = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
  Tree tree;
  Tree earlier;
  WorldMatrices matrices;
  for (int step = 0; step < 40; ++step) {
    std::vector<NodeId> nodes = nodes_with<Transform>(tree);
    if (nodes.empty()) nodes.push_back(tree.add(Tree::root));
    const NodeId a = nodes[any(int(nodes.size()))];
    const NodeId b = nodes[any(int(nodes.size()))];
    const int action = any(12);
    if (action < 4) tree.add(action == 0 ? Tree::root : a, "", {vec3(any(5), 1, 0)});
    if (action == 4) tree.remove(a);
    if (action == 5 && !is_within(tree, b, a)) tree.reparent(a, b);
    if (action == 6) std::swap(tree, earlier);
    if (action == 7) earlier = tree;
    for (const NodeId id : action > 7 ? std::vector{a, b} : std::vector<NodeId>{}) {
      tree.set(id, Transform{vec3(any(3)), turn_by_angles(vec3(any(360))), {1, -0.5f, 1.1f}});
    }
    matrices.update(tree);
    std::vector<NodeId> walked;
    for_each_below(tree, Tree::root, [&](NodeId id) { walked.push_back(id); });
    RC_ASSERT(std::ranges::equal(matrices.order(), walked));
    RC_ASSERT(std::ranges::equal(nodes_with<Transform>(tree), walked));
    for (const NodeId id : matrices.order()) {
      RC_ASSERT(matrices[id] == world_from_local(tree, id));
      const vec3 point(1, 2, 3);
      RC_ASSERT(distance(transform_point(matrices[id], point),
                         transform_point(expected_matrix(tree, id), point)) < 1e-3f);
    }
  }
}

TEST(WorldMatrices, RecomputeALargeTreeAndThenOnlyWhatIsNew) {
  Tree tree;
  std::vector<NodeId> nodes{Tree::root};
  for (size_t i = 0; i < 9000; ++i) {
    nodes.push_back(tree.add(nodes[i / 3], "", {vec3(i % 7), turn_by_angles(vec3(i))}));
  }
  WorldMatrices matrices;
  matrices.update(tree);
  EXPECT_TRUE(std::ranges::equal(matrices.order(), nodes_with<Transform>(tree)));
  for (const NodeId id : matrices.order()) ASSERT_EQ(matrices[id], world_from_local(tree, id));
  const NodeId added = tree.add(nodes[1]);
  tree.remove(nodes.back());
  matrices.update(tree);
  EXPECT_TRUE(std::ranges::equal(matrices.recomputed(), std::array{added}));
  EXPECT_TRUE(std::ranges::equal(matrices.removed(), std::array{nodes.back()}));

  // Few edits and many are found in different ways.
  for (const size_t every : {700, 5}) {
    std::set<NodeId> edited;
    for (size_t i = 20; i < 9000; i += every) edited.insert(nodes[i]);
    for (const NodeId id : edited) tree.edit<Transform>(id).position.x += 1;
    matrices.update(tree);
    std::vector<NodeId> expected;
    for_each_below(tree, Tree::root, [&](NodeId id) {
      if (edited.contains(tree.parent(id))) edited.insert(id);
      if (edited.contains(id)) expected.push_back(id);
    });
    EXPECT_TRUE(std::ranges::equal(matrices.recomputed(), expected)) << every;
    for (const NodeId id : matrices.order()) ASSERT_EQ(matrices[id], world_from_local(tree, id));
  }
}

TEST(Motion, OrbitsAndSpinsTurnCounterClockwise) {
  Tree tree;
  const NodeId id = tree.add(Tree::root);
  tree.set(id, Orbit{.center = {1, 2, 3}, .radius = 5, .period = 4});
  tree.set(id, Spin{.axis = {0, 0, 7}, .period = 4});
  place_orbits(tree, ticks_per_second);
  for (int tick = 0; tick < ticks_per_second; ++tick) turn_spins(tree);
  EXPECT_TRUE(near(tree.transform(id).position, {1, 2, -2}));
  EXPECT_TRUE(near(tree.transform(id).rotation * x_axis, y_axis));
  EXPECT_TRUE(near(position_at({.radius = 2, .period = -4, .phase = 180}, 60), {0, 0, -2}));
}

TEST(Ground, FollowsTheTerrainsTransform) {
  Tree tree;
  const NodeId id = tree.add(Tree::root, "", {{100, 10, 0}, no_rotation, {2, 3, 2}});
  tree.edit<Terrain>(id).surface = std::make_shared<Heightfield>(HeightGrid{2, 2, {0, 4, 0, 4}}, 4);
  EXPECT_FLOAT_EQ(ground_height(tree, 102, 1).value(), 13);
  EXPECT_FALSE(ground_height(tree, 99, 1));
  // Turned down by 15°, the 45° slope is one of 30°.
  tree.set(id, Transform{.rotation = turn_about(z_axis, -15)});
  EXPECT_NEAR(ground_height(tree, 3, 1).value(), std::sqrt(3.0f), 1e-4);
}

TEST(Ground, TintsPaintOverEachOtherWithinTheirRanges) {
  const std::vector<Tint> tints{{.color = {0, 1, 0}},
                                {.color = {1, 0, 0}, .height = vec2(10, 20), .blend = 0.2f},
                                {.color = {0, 0, 1}, .slope = vec2(40, 90), .blend = 0}};
  EXPECT_TRUE(near(tint_at(tints, 0, y_axis), {0, 1, 0}));
  EXPECT_TRUE(near(tint_at(tints, 9, y_axis), {0.5f, 0.5f, 0}));
  EXPECT_TRUE(near(tint_at(tints, 15, y_axis), {1, 0, 0}));
  EXPECT_TRUE(near(tint_at(tints, 15, normalize(vec3(1, 1, 0))), {0, 0, 1}));
}

TEST(Interpolation, BlendsWhatMovedAndLeavesTheRestExact) {
  World before;
  const NodeId still = before.nodes.add(Tree::root, "", {{30000.1f, 0.3f, 7}});
  const NodeId moving = before.nodes.add(Tree::root);
  World after = before;
  after.nodes.set(moving, Transform{{4, 0, 0}, turn_about(y_axis, 120)});
  after.camera.position = {0, 8, 0};
  const World shown = Interpolator().between(before, after, 0.75f);
  EXPECT_EQ(shown.nodes.transform(still).position, before.nodes.transform(still).position);
  EXPECT_TRUE(near(shown.nodes.transform(moving).position, {3, 0, 0}));
  EXPECT_TRUE(near(forward_of(shown.nodes.transform(moving).rotation), -x_axis));
  EXPECT_TRUE(near(shown.camera.position, {0, 6, 0}));
}

}  // namespace
}  // namespace lightwalk
