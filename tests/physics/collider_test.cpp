// What is solid, that nothing passes through it, and that bad starts do no harm.
#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

/// The height at which a small ball or box comes to rest after a drop at x.
float resting_height(Stage& stage, float x, bool is_box = false) {
  const vec3 start{x, 6, 0};
  const NodeId id = is_box ? stage.box(start, vec3(0.2f)) : stage.ball(start, 0.1f);
  stage.moving(id, {.velocity = {0, -3, 0}, .response = Response::stop});
  stage.run(180);
  const float height = stage.position(id).y - 0.1f;
  stage.world.nodes.remove(id);
  return height;
}

TEST(Colliders, MatchWhatIsDrawn) {
  Stage stage;
  stage.floor(Floor::plane);
  stage.box({0, 1, 0}, vec3(2), turn_about(z_axis, 45));
  stage.world.nodes.edit<Transform>(stage.ball({10, 0, 0}, 1)).scale = {4, 1, 4};
  stage.model(make_sphere(4), {{20, 0, 0}, turn_about(x_axis, 30), {-2, 2, 2}});
  const NodeId stretched =
      stage.world.nodes.add(Tree::root, "", {{-10, 0, 0}, no_rotation, {3, 1, 1}});
  stage.box(vec3(0), vec3(2), turn_about(z_axis, 45), stretched);
  const float root2 = std::sqrt(2.0f);
  EXPECT_NEAR(resting_height(stage, 1), 1 + root2 - 1 + 0.1f * (root2 - 1), 2e-3);
  EXPECT_NEAR(resting_height(stage, 1, true), 1 + root2 - 0.9f, 2e-3);
  EXPECT_NEAR(resting_height(stage, 1.6f), 0, 1e-3);
  EXPECT_NEAR(resting_height(stage, 10), 1, 2e-3);
  EXPECT_NEAR(resting_height(stage, 12), std::sqrt(0.75f), 5e-3);
  EXPECT_NEAR(resting_height(stage, 21, true), std::sqrt(4 - 0.81f), 5e-3);
  EXPECT_NEAR(resting_height(stage, -7, true), root2 - 2.9f / 3, 2e-3);
}

TEST(Colliders, FollowTheChosenKind) {
  Stage stage;
  stage.floor(Floor::plane);
  Tree& tree = stage.world.nodes;
  tree.set(stage.ball({0, 1, 0}, 1), Collider::box);
  tree.set(stage.box({5, 1, 0}, vec3(2)), Collider::sphere);
  tree.set(stage.box({10, 1, 0}, vec3(2)), Collider::none);
  const NodeId held = stage.moving(tree.add(Tree::root, "", {{15, 1, 0}}));
  tree.set(held, Held{});
  stage.box(vec3(0), vec3(2), no_rotation, held);
  EXPECT_NEAR(resting_height(stage, 0.9f), 2, 1e-3);
  EXPECT_NEAR(resting_height(stage, 5.66f), 1 + 0.88f - 0.1f, 2e-3);
  EXPECT_NEAR(resting_height(stage, 10), 0, 1e-3);
  EXPECT_NEAR(resting_height(stage, 15), 0, 1e-3);
  EXPECT_EQ(stage.position(held), vec3(15, 1, 0));
}

TEST(Colliders, AMovingModelRestsOnItsLowestPoint) {
  Stage stage;
  stage.floor(Floor::terrain);
  Mesh lopsided = make_sphere(2);
  for (Vertex& vertex : lopsided.vertices) vertex.position += vec3(3, 2, 0);
  const NodeId boxed = stage.moving(stage.model(lopsided, {{0, 5, 0}, turn_about(z_axis, 30)}));
  const NodeId round = stage.moving(stage.model(lopsided, {{0, 0, 9}}), {.velocity = {3, 0, 0}});
  stage.world.nodes.set(round, Collider::sphere);
  stage.run(240);
  const auto lowest = [&](NodeId id) {
    return bounds_of(lopsided, world_from_local(stage.world.nodes, id)).min.y;
  };
  EXPECT_NEAR(lowest(boxed), 0, 1e-3);
  EXPECT_NEAR(lowest(round), 0, 0.03);
}

TEST(Colliders, ATerrainMayBeMovedTurnedAndScaled) {
  for (const vec3 angles : {vec3(0), vec3(0, 40, 0), vec3(5, 40, -4)}) {
    Stage stage;
    const NodeId land =
        stage.terrain(40, 1, [](float x, float z) { return std::sin(x / 3) + z / 9; });
    const quat turn = turn_by_angles(angles);
    stage.world.nodes.set(land, Transform{turn * vec3(40, 1, -30), turn, {-2, 0.5f, 1.5f}});
    for (const float x : {-7.0f, 0.0f, 4.4f}) {
      const float ground = ground_height(stage.world.nodes, x, 0).value();
      EXPECT_NEAR(resting_height(stage, x), ground, 0.01);
      const NodeId buried = stage.moving(stage.ball({x, -40, 0}, 0.5f));
      stage.run(1);
      EXPECT_NEAR(stage.position(buried).y, ground + 0.5f, 0.03);
      stage.world.nodes.remove(buried);
    }
  }
}

TEST(Colliders, BodiesMoveInTheWorldsFrameAndIgnoreTheirOwnChildren) {
  for (const bool orbits : {false, true}) {
    Stage stage;
    stage.floor(Floor::plane);
    Tree& tree = stage.world.nodes;
    const NodeId parent = tree.add(Tree::root, "", {{1, 0, 0}, turn_about(x_axis, 70), {-2, 2, 2}});
    if (orbits) tree.set(parent, Orbit{.period = 2});
    const NodeId ball = stage.ball(vec3(0), 0.25f, parent);
    tree.edit<Transform>(ball).position = position_for(tree, ball, {0, 0.5f, 0});
    stage.moving(ball, {.velocity = {1, 0, 0}, .angular_velocity = {0, 0, glm::degrees(-2.0f)}});
    const NodeId spot = stage.ball(vec3(0), 0.05f, ball);
    tree.edit<Transform>(spot).position = position_for(tree, spot, {0, 0.9f, 0});
    stage.run(60);
    const float way = 1 - 5.0f / 7 * 0.01f * g / 2;
    EXPECT_TRUE(near(stage.position(ball), {way, 0.5f, 0}, 0.01f));
    const vec3 arm = turn_about(z_axis, glm::degrees(-way / 0.5f)) * vec3(0, 0.4f, 0);
    EXPECT_TRUE(near(stage.position(spot) - stage.position(ball), arm, 0.01f));
  }
}

TEST(Driven, SolidsCarryAndStrikeBodies) {
  Stage stage;
  Tree& tree = stage.world.nodes;
  tree.set(stage.box({0, -0.5f, 0}, {10, 1, 10}), Spin{.period = 16});
  const NodeId rider = stage.moving(stage.box({2, 0.25f, 0}, vec3(0.5f)), {.friction = 5});
  stage.box({50, -0.5f, 0}, {40, 1, 40});
  const NodeId sleeper = stage.moving(stage.ball({50, 0.1f, -10}, 0.1f), {.restitution = 0});
  stage.run(240);
  EXPECT_TRUE(near(stage.position(rider), {0, 0.25f, -2}, 0.02f));
  ASSERT_TRUE(stage.sleeps(sleeper));

  // A 1 cm paddle that covers a metre in each tick.
  const NodeId paddle = stage.box({60, 0.5f, 0}, {0.01f, 1, 2});
  tree.set(paddle, Orbit{{50, 0.5f, 0}, 10, 1});
  stage.run(16);
  EXPECT_NEAR(stage.body(sleeper).velocity.x, -20 * glm::pi<float>(), 2);
}

TEST(Tunnelling, AFastBallIsStoppedByEveryThinThing) {
  Dice dice;
  for (int trial = 0; trial < 400; ++trial) {
    Stage stage;
    const quat turn = trial % 8 < 4 ? no_rotation : dice.turn();
    const int kind = trial % 4;
    if (kind == 0) stage.box(vec3(0), {4000, 0.01f, 4000}, turn);
    if (kind == 1) stage.model(make_plane(3), {vec3(0), turn, vec3(4000)});
    if (kind == 2)
      stage.world.nodes.set(stage.world.nodes.add(Tree::root, "", {{}, turn}), Plane{4000});
    if (kind == 3) stage.terrain(40, 100, [](float, float) { return 0; });
    const quat frame = kind == 3 ? no_rotation : turn;
    const vec3 start = frame * (dice.point(4) + 5.0f * y_axis);
    const vec3 velocity = frame * (300.0f * normalize(dice.point(1) - 1.2f * y_axis));
    const NodeId id = trial % 3 ? stage.ball(start, 0.05f) : stage.box(start, vec3(0.1f));
    stage.moving(id, {.velocity = velocity});
    for (int i = 0; i < 20; ++i) {
      stage.run(1);
      ASSERT_GT(dot(stage.position(id), frame * y_axis), 0.045f) << trial;
    }
    EXPECT_GT(dot(stage.body(id).velocity, frame * y_axis), -4) << trial;
  }
}

TEST(Tunnelling, NothingEscapesAThinCellOfFastBodies) {
  Stage stage;
  Dice dice;
  const quat turn = dice.turn();
  for (const vec3 axis : {x_axis, y_axis, z_axis}) {
    for (const float side : {-2.0f, 2.0f}) stage.box(turn * axis * side, 4.2f - 4.19f * axis, turn);
  }
  std::vector<NodeId> bodies(40);
  for (size_t i = 0; i < bodies.size(); ++i) {
    const vec3 place = turn * dice.point(1.4f);
    const float size = dice(0.05f, 0.3f);
    bodies[i] = stage.moving(i % 3 ? stage.ball(place, size) : stage.box(place, vec3(2 * size)),
                             {dice.point(300), vec3(0), dice(0.1f, 50), dice(0.5f, 1)});
  }
  const auto energy = [&] {
    double sum = 0;
    for (const NodeId id : bodies) {
      const Body& body = stage.body(id);
      sum += body.mass * dot(body.velocity, body.velocity);
    }
    return sum;
  };
  const double at_start = energy();
  for (int i = 0; i < 600; ++i) {
    stage.run(1);
    ASSERT_LT(energy(), 1.01 * at_start) << i;
    for (const NodeId id : bodies) {
      const vec3 place = abs(inverse(turn) * stage.position(id));
      ASSERT_LT(std::max({place.x, place.y, place.z}), 2) << i;
    }
  }
}

TEST(Tunnelling, FastBallsInARowKeepTheirOrder) {
  Stage stage;
  stage.world.gravity = 0;
  Dice dice;
  std::vector<NodeId> balls(8);
  for (int i = 0; i < 8; ++i) {
    const float speed = i < 3 ? 300 : dice(-300, 0) * float(i % 2);
    balls[i] =
        stage.moving(stage.ball({0.7f * float(i), 0, 0}, 0.05f), {.velocity = {speed, 0, 0}});
  }
  for (int tick = 0; tick < 100; ++tick) {
    stage.run(1);
    for (int i = 1; i < 8; ++i)
      ASSERT_LT(stage.position(balls[i - 1]).x, stage.position(balls[i]).x);
  }
}

TEST(Tunnelling, ANearMissIsNoHit) {
  for (const float speed : {1.0f, 9.0f, 300.0f}) {
    Stage stage;
    stage.world.gravity = 0;
    stage.ball({2, 0.602f, 0}, 0.5f);
    stage.box({4, -0.602f, 0}, vec3(1));
    stage.model(make_cube(1, CubeNormals::surface), {{6, 0, 0.602f}});
    const NodeId other = stage.moving(stage.ball({8, 0, -0.602f}, 0.5f));
    const NodeId ball = stage.moving(stage.ball(vec3(0), 0.1f), {.velocity = {speed, 0, 0}});
    stage.run(600);
    EXPECT_EQ(stage.body(ball).velocity, vec3(speed, 0, 0));
    EXPECT_EQ(stage.position(other), vec3(8, 0, -0.602f));
  }
}

TEST(BadStarts, OverlapsEndWithoutAnExplosion) {
  Stage stage;
  stage.floor(Floor::terrain);
  stage.box({9, 1, 0}, {4, 2, 4});
  const NodeId a = stage.moving(stage.ball({0, 0.5f, 0}, 0.5f));
  const NodeId b = stage.moving(stage.ball({0, 0.5f, 0}, 0.5f));
  const NodeId inside = stage.moving(stage.box({9, 1.2f, 0}, vec3(0.5f)));
  for (int i = 0; i < 60; ++i) {
    stage.run(1);
    for (const NodeId id : {a, b, inside}) ASSERT_LT(length(stage.body(id).velocity), 1);
  }
  EXPECT_NEAR(distance(stage.position(a), stage.position(b)), 1, 0.01);
  EXPECT_TRUE(near(stage.position(inside), {9, 2.25f, 0}, 1e-3f));
}

TEST(BadStarts, ExtremeNumbersStayWithinWhatASaveHolds) {
  Dice dice;
  const auto extreme = [&] {
    constexpr float values[] = {0, 1e-30f, 1e-6f, 1, 1, 1, -1, 3, 1e4f, 1e9f, -1e9f};
    return values[dice.engine() % std::size(values)];
  };
  const auto triple = [&] {
    return dice(0, 1) < 0.5f ? vec3(extreme()) : vec3{extreme(), extreme(), extreme()};
  };
  const auto is_sane = [](vec3 v) { return all(lessThanEqual(abs(v), vec3(1e9f))); };
  for (int trial = 0; trial < 100; ++trial) {
    Stage stage;
    Tree& tree = stage.world.nodes;
    stage.world.gravity = trial % 2 ? g : extreme();
    stage.world.camera.position = triple();
    stage.world.camera.radius = std::clamp(std::abs(extreme()), 1e-30f, 1e4f);
    stage.world.camera.eye_height = std::abs(extreme()) + 1e-30f;
    std::vector<NodeId> nodes{stage.terrain(8, 1, [](float x, float) { return x; }),
                              stage.model(make_sphere(1), {})};
    for (int i = 0; i < 8; ++i) {
      const NodeId parent = i % 3 ? Tree::root : nodes[dice.engine() % nodes.size()];
      nodes.push_back(i % 2 ? stage.ball({}, 1, parent) : stage.box({}, {}, no_rotation, parent));
    }
    for (const NodeId id : nodes) {
      tree.set(id, Transform{triple(), trial % 3 ? no_rotation : dice.turn(), triple()});
      if (dice(0, 1) < 0.1f) tree.set(id, Spin{.period = 0.1f});
      if (dice(0, 1) < 0.4f) continue;
      tree.set(id, Body{triple(), triple(), std::abs(extreme()) + 1e-30f, 1, std::abs(extreme()),
                        Response(dice.engine() % 4 % 3)});
    }
    for (int tick = 0; tick < 10; ++tick) {
      trial % 4 < 2 ? stage.walk_for(1, triple(), true) : stage.fly(triple());
      ASSERT_TRUE(is_sane(stage.eye()) && is_sane(stage.world.camera.velocity)) << trial;
      ASSERT_TRUE(is_sane(stage.world.camera.ride)) << trial;
    }
    for (const NodeId id : nodes) {
      ASSERT_TRUE(is_sane(tree.transform(id).position)) << trial;
      ASSERT_NEAR(length(tree.transform(id).rotation), 1, 1e-4) << trial;
      const Body* body = tree.find<Body>(id);
      ASSERT_TRUE(!body || (is_sane(body->velocity) && is_sane(body->angular_velocity))) << trial;
    }
  }
}

TEST(BadStarts, AFallOfHoursEndsAtTheLimit) {
  Stage stage;
  const NodeId ball = stage.moving(stage.ball({0, -0.99999e9f, 0}, 1), {.velocity = {0, -1e5f, 0}});
  stage.run(100);
  EXPECT_EQ(stage.position(ball).y, -1e9f);
}

}  // namespace
}  // namespace lightwalk
