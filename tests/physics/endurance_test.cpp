// Hopeless situations give no NaN, hang or explosion, and long play wears nothing out.
#include "engine/physics/steering.hpp"
#include "tests/physics/stage.hpp"
#include "tests/support/allocations.hpp"

namespace lightwalk {
namespace {

NodeId ball_or_box(Stage& stage, bool is_box, vec3 place, float width) {
  return is_box ? stage.box(place, vec3(width)) : stage.ball(place, width / 2);
}

/// Runs, and fails as soon as a body is faster than `speed` or further than `reach` from the
/// origin. NaN fails both.
testing::AssertionResult stays_calm(Stage& stage, int ticks, float speed, float reach) {
  const std::vector<NodeId> bodies = nodes_with<Body>(stage.world.nodes);
  for (int tick = 0; tick < ticks; ++tick) {
    stage.run(1);
    for (const NodeId id : bodies) {
      const Body& body = stage.body(id);
      const float turn = length(stage.world.nodes.transform(id).rotation);
      if (length(body.velocity) <= speed && length(stage.position(id)) <= reach &&
          std::isfinite(turn + length(body.angular_velocity))) {
        continue;
      }
      return testing::AssertionFailure()
             << "on tick " << tick << " node " << id.slot << " is " << length(stage.position(id))
             << " m away at " << length(body.velocity) << " m/s";
    }
  }
  return testing::AssertionSuccess();
}

TEST(Hopeless, CoincidentCentresPartWithoutGainingSpeed) {
  for (const int box_every : {1, 2, 99}) {
    Stage stage;
    stage.world.gravity = 0;
    if (box_every == 2) stage.ball(vec3(0), 1);
    std::vector<NodeId> bodies(8);
    for (int i = 0; i < 8; ++i) {
      bodies[i] = stage.moving(ball_or_box(stage, (i + 1) % box_every == 0, vec3(0), 1));
    }
    ASSERT_TRUE(stays_calm(stage, 600, 0, 12)) << box_every;
    for (const NodeId id : bodies) {
      EXPECT_EQ(find_overlaps(stage.world, stage.simulation, stage.position(id), 0.47f).size(), 1)
          << box_every;
    }
  }
}

TEST(Hopeless, ThousandsInOnePlaceMakeNoMillionsOfContacts) {
  Stage stage;
  stage.floor(Floor::terrain);
  for (int i = 0; i < 3000; ++i) stage.moving(stage.ball({0, 0.5f, 0}, 0.5f));
  const size_t before = bytes_allocated;
  ASSERT_TRUE(stays_calm(stage, 5, 3, 5));
  // 3000²/2 contacts would take 340 MB.
  EXPECT_LT(bytes_allocated - before, 200 << 20);
}

TEST(Hopeless, WhatIsScaledToNothingFallsOrLetsFall) {
  for (const vec3 scale : {vec3(0), vec3(1, 0, 1), vec3(0, 1, 0)}) {
    Stage stage;
    Tree& tree = stage.world.nodes;
    stage.floor(Floor::plane);
    const NodeId group = tree.add(Tree::root, "", {y_axis, no_rotation, scale});
    for (const NodeId id :
         {stage.ball(y_axis, 1), stage.box(y_axis, vec3(1)), stage.model(make_sphere(1), {y_axis}),
          stage.terrain(2, 1, [](float x, float) { return x; })}) {
      tree.edit<Transform>(id).scale = scale;
    }
    for (const bool is_box : {false, true}) {
      stage.moving(ball_or_box(stage, is_box, {0, is_box ? 3 : 4, 0}, 0.5f));
      const NodeId flat = stage.moving(ball_or_box(stage, is_box, 2.0f * y_axis, 1));
      tree.edit<Transform>(flat).scale = scale;
      tree.reparent(stage.moving(ball_or_box(stage, is_box, vec3(0), 1)), group);
    }
    // Two seconds of free fall are the most that can happen.
    EXPECT_TRUE(stays_calm(stage, 120, 2.01f * g, 2.01f * g)) << scale.x << scale.y;
  }
}

TEST(Hopeless, BodiesThatStartInsideEachOtherComeApartGently) {
  Stage stage;
  Dice dice;
  stage.floor(Floor::terrain);
  for (int i = 0; i < 40; ++i) {
    stage.moving(ball_or_box(stage, i % 3 == 0, dice.point(0.6f) + y_axis, dice(0.2f, 2)),
                 {.mass = i % 2 ? 1.0f : 1000});
  }
  // A heavy body that falls off a pile 7 m high throws a light one at twice its own speed.
  EXPECT_TRUE(stays_calm(stage, 180, 2 * std::sqrt(2 * g * 7), 25));
}

TEST(Hopeless, ABodyPinchedBetweenWallsStaysSlow) {
  for (const float room : {0.99f, 0.7f, 0.1f}) {
    for (const bool is_box : {false, true}) {
      for (const Response response : {Response::physics, Response::reverse}) {
        Stage stage;
        stage.floor(Floor::box);
        for (const float side : {-1.0f, 1.0f}) stage.box({side * (1 + room / 2), 2, 0}, {2, 4, 20});
        stage.moving(ball_or_box(stage, is_box, {0.01f, 1, 0}, 1),
                     {.velocity = {1, 0, 0.2f}, .restitution = 1, .response = response});
        EXPECT_TRUE(stays_calm(stage, 300, std::sqrt(1.1f + 2 * g), 5)) << room << is_box;
      }
    }
  }
}

TEST(Hopeless, APinchedBodyStoresNoSpeed) {
  Stage stage;
  for (const float side : {-1.0f, 1.0f}) stage.box({side * 1.5f, 0, 0}, {4, 400, 4});
  const NodeId ball = stage.moving(stage.ball({0.1f, 0, 0}, 0.5f));
  stage.run(180);
  EXPECT_LE(length(stage.body(ball).velocity),
            1.05f * std::sqrt(2 * g * length(stage.position(ball))));
}

TEST(Hopeless, ABodyCrushedByAMovingWallGainsLittleMoreThanItsSpeed) {
  for (const bool is_box : {false, true}) {
    Stage stage;
    stage.floor(Floor::box);
    stage.box({3.5f, 2, 0}, {1, 4, 20});
    // At 1 m/s, it closes the gap completely.
    stage.world.nodes.set(stage.box(vec3(0), {1, 4, 20}), Orbit{{0.5f, 2, 0}, 2, 12.6f, 180});
    stage.moving(ball_or_box(stage, is_box, {1, 0.5f, 0}, 1));
    EXPECT_TRUE(stays_calm(stage, 760, 3, 12)) << is_box;
  }
}

TEST(Hopeless, HugeSpeedsStayInsideARoom) {
  for (const float speed : {1e3f, 1e5f, 5e8f}) {
    Stage stage;
    Dice dice;
    for (const vec3 axis : {x_axis, y_axis, z_axis}) {
      for (const float side : {-5.5f, 5.5f}) stage.box(axis * side, 12.0f - 11.0f * axis);
    }
    for (int i = 0; i < 9; ++i) {
      stage.moving(ball_or_box(stage, i % 3 == 0, dice.point(4), 0.5f),
                   {.velocity = speed * normalize(dice.point(1)), .restitution = 1});
    }
    // One of the nine could take the energy of all.
    EXPECT_TRUE(stays_calm(stage, 200, 3 * speed, 5 * std::sqrt(3.0f))) << speed;
  }
}

constexpr float huge_speeds[] = {1e4f, 1e6f, 1e7f, 1e9f};

TEST(Hopeless, HugeSpeedsEndAtWhatIsInTheWay) {
  const std::pair<Response, float> rebounds[] = {
      {Response::physics, 0.4f}, {Response::reverse, 1}, {Response::stop, 0}};
  for (const Floor kind : all_floors) {
    for (const float speed : huge_speeds) {
      for (const auto& [response, share] : rebounds) {
        for (const bool is_box : {false, true}) {
          SCOPED_TRACE(testing::Message() << int(kind) << ' ' << speed << ' ' << share << is_box);
          Stage stage;
          stage.floor(kind);
          const NodeId id = stage.moving(
              ball_or_box(stage, is_box, {0.3f, 10.5f, 0.1f}, 1),
              {.velocity = {speed / 2, -speed, 0}, .friction = 0, .response = response});
          stage.run(1);
          ASSERT_TRUE(near(stage.position(id), {5.3f, 0.5f, 0.1f}, 0.03f));
          ASSERT_NEAR(stage.body(id).velocity.y / speed, share, 1e-3);
        }
      }
    }
  }
}

TEST(Hopeless, HugeSpeedsCarryOnAlongAFloor) {
  for (const Floor kind : all_floors) {
    for (const float speed : huge_speeds) {
      for (const bool is_box : {false, true}) {
        Stage stage;
        stage.floor(kind);
        const NodeId id = stage.moving(ball_or_box(stage, is_box, {0.3f, 0.5f, 0.1f}, 1),
                                       {.velocity = {speed, 0, 0}});
        stage.run(6);
        EXPECT_NEAR(stage.position(id).x / speed, 0.1f, 1e-3)
            << int(kind) << ' ' << speed << ' ' << is_box;
      }
    }
  }
}

TEST(Hopeless, HugeSpeedsAreHandedOn) {
  for (const float speed : huge_speeds) {
    for (const int boxes : {0, 1, 2, 3}) {
      SCOPED_TRACE(testing::Message() << speed << ' ' << boxes);
      Stage stage;
      stage.world.gravity = 0;
      const NodeId shot = stage.moving(ball_or_box(stage, boxes & 1, {-10, 0, 0}, 1),
                                       {.velocity = {speed, 0, 0}, .restitution = 1});
      const NodeId struck = stage.moving(ball_or_box(stage, boxes & 2, vec3(0), 1));
      stage.run(1);
      EXPECT_TRUE(near(stage.position(shot), {-1, 0, 0}, 0.03f));
      EXPECT_TRUE(near(stage.body(struck).velocity / speed, x_axis));
    }
  }
}

TEST(Hopeless, AThousandTimesTheMassNeitherCrushesNorLaunches) {
  for (const int boxes : {0, 1, 2, 3}) {
    Stage stage;
    stage.floor(Floor::terrain);
    const NodeId light = stage.moving(ball_or_box(stage, boxes & 1, {0, 0.5f, 0}, 1));
    const NodeId heavy =
        stage.moving(ball_or_box(stage, boxes & 2, {0, 4.5f, 0}, 1), {.mass = 1000});
    // A wall that moves at u throws a ball back at no more than 2u.
    ASSERT_TRUE(stays_calm(stage, 400, 2 * std::sqrt(2 * g * 3), 4.6f)) << boxes;
    EXPECT_TRUE(near(stage.position(light), {0, 0.5f, 0}, 0.005f)) << boxes;
    EXPECT_TRUE(near(stage.position(heavy), {0, 1.5f, 0}, 0.005f)) << boxes;
  }
}

/// A bowl with something of every kind in it.
void furnish_bowl(Stage& stage, Dice& dice) {
  Tree& tree = stage.world.nodes;
  stage.terrain(40, 1, [](float x, float z) { return std::max(length(vec2(x, z)) - 8, 0.0f) * 2; });
  stage.model(make_sphere(2), {{3, 0, 3}, dice.turn(), {2, 1, 1.5f}});
  tree.set(stage.box({-3, 1, 3}, {5, 2, 0.3f}), Spin{.period = 5});
  tree.set(stage.ball(vec3(0), 0.8f), Orbit{{0, 1.2f, 0}, 6, 9});
  for (int i = 0; i < 5; ++i) stage.box(dice.point(7) * vec3(1, 0.2f, 1), vec3(2), dice.turn());
  for (int i = 0; i < 30; ++i) {
    stage.moving(ball_or_box(stage, i % 3 == 0, dice.point(5) + 8.0f * y_axis, dice(0.3f, 1.5f)),
                 {.mass = i % 5 ? 1.0f : 1000});
  }
}

TEST(Soak, RandomPlayKeepsTheCameraOutOfEverySolidAndMemoryFlat) {
  constexpr int ticks = 2 * 60 * ticks_per_second;
  Stage stage;
  Dice dice;
  furnish_bowl(stage, dice);
  Camera& camera = stage.world.camera;
  camera.position = {0, 3, 0};
  Steering steering;
  size_t late_allocations = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick % 20 == 0) {
      steering = {round(dice.point(1.2f)), {dice(-4, 4), dice(-1, 1)}, 0, dice(0, 1) < 0.3f};
    }
    const bool flies = tick / 300 % 4 == 3 && length(camera.position) < 12;
    camera.mode = flies ? CameraMode::fly : CameraMode::walk;
    const size_t before = allocations;
    stage.run(1);
    steer_camera(stage.world, stage.simulation, steering);
    if (tick >= ticks / 2) late_allocations += allocations - before;
    ASSERT_TRUE(
        find_overlaps(stage.world, stage.simulation, stage.eye(), 0.99f * camera.radius).empty())
        << tick;
  }
  // Only a list that has never been so long allocates, and then it doubles.
  EXPECT_LT(late_allocations, 30);
}

}  // namespace
}  // namespace lightwalk
