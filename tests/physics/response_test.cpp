// Falling, bouncing, rolling, stacking and sleeping, against mechanics.
#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

TEST(Bodies, FallAsHalfGTSquaredWithOrWithoutAShape) {
  Stage stage;
  stage.floor(Floor::plane);
  const NodeId ball = stage.moving(stage.ball({0, 100, 0}, 1), {.velocity = {3, 0, 0}});
  const NodeId bare = stage.moving(stage.world.nodes.add(Tree::root, "", {{0, 1, 0}}));
  const NodeId ghost = stage.moving(stage.ball({5, 2, 0}, 1));
  stage.world.nodes.set(ghost, Collider::none);
  stage.run(120);
  EXPECT_TRUE(near(stage.position(ball), {6, 100 - 2 * g, 0}, 1e-3f));
  EXPECT_TRUE(near(stage.body(ball).velocity, {3, -2 * g, 0}, 1e-3f));
  EXPECT_NEAR(stage.position(bare).y, 1 - 2 * g, 1e-3);
  EXPECT_NEAR(stage.position(ghost).y, 2 - 2 * g, 1e-3);
}

TEST(Bodies, BounceToRestitutionSquaredOnEveryFloor) {
  for (const Floor floor : all_floors) {
    for (const float e : {0.4f, 0.8f, 1.0f}) {
      Stage stage;
      stage.floor(floor);
      const Body body{.restitution = e};
      const NodeId ball = stage.moving(stage.ball({0.5f, 5.5f, 0.5f}, 0.5f), body);
      const NodeId box = stage.moving(stage.box({4.2f, 5.5f, 0}, vec3(1)), body);
      stage.run(62);
      vec2 highest(0);
      for (int i = 0; i < 80; ++i) {
        stage.run(1);
        highest = max(highest, {stage.position(ball).y, stage.position(box).y});
      }
      EXPECT_NEAR(highest.x - 0.5f, e * e * 5, 0.005) << int(floor);
      EXPECT_NEAR(highest.y - 0.5f, e * e * 5, 0.005) << int(floor);
      EXPECT_NEAR(stage.position(ball).x, 0.5f, 1e-3) << int(floor);
    }
  }
}

TEST(Bodies, CollisionsKeepMomentumAndObeyRestitution) {
  for (const float speed : {2.0f, 300.0f}) {
    for (int boxes = 0; boxes <= 2; ++boxes) {
      Stage stage;
      stage.world.gravity = 0;
      const auto add = [&](float x, bool is_box) {
        return is_box ? stage.box({x, 0, 0}, vec3(0.2f)) : stage.ball({x, 0, 0}, 0.1f);
      };
      const NodeId a =
          stage.moving(add(-1.03f, boxes > 0), {.velocity = {speed, 0, 0}, .restitution = 0.5f});
      const NodeId b = stage.moving(add(0, boxes > 1), {.mass = 3, .restitution = 0.5f});
      stage.run(60);
      // v_a = (m_a − e·m_b)·u / M and v_b = m_a·(1 + e)·u / M.
      EXPECT_TRUE(near(stage.body(a).velocity / speed, {-0.125f, 0, 0})) << speed << ' ' << boxes;
      EXPECT_TRUE(near(stage.body(b).velocity / speed, {0.375f, 0, 0})) << speed << ' ' << boxes;
    }
  }
}

TEST(Bodies, AGlancingBlowLeavesAlongTheLineOfCentres) {
  Stage stage;
  stage.world.gravity = 0;
  const Body smooth{.restitution = 1, .friction = 0};
  stage.moving(stage.ball({-3, 0, 0.5f}, 0.5f), {{20, 0, 0}, vec3(0), 1, 1, 0});
  const NodeId target = stage.moving(stage.ball(vec3(0), 0.5f), smooth);
  stage.run(30);
  const vec3 line{std::sqrt(0.75f), 0, -0.5f};
  EXPECT_TRUE(near(stage.body(target).velocity, 20 * line.x * line, 1e-3f));
}

TEST(Bodies, BallsRollDownSlopesAtFiveSevenths) {
  const float slope = float(tan_degrees(20));
  for (const bool on_terrain : {false, true}) {
    Stage stage;
    const quat tilt = turn_about(z_axis, -20);
    if (on_terrain) stage.terrain(64, 1, [&](float x, float) { return -slope * x; });
    if (!on_terrain) stage.box(tilt * -y_axis, {64, 2, 64}, tilt);
    const NodeId ball = stage.moving(stage.ball(tilt * vec3(0, 0.5f, 0.3f), 0.5f));
    stage.run(180);
    const float speed = length(stage.body(ball).velocity);
    EXPECT_NEAR(speed, 5.0 / 7 * g * (sin_degrees(20) - 0.01 * cos_degrees(20)) * 3, 0.05);
    EXPECT_NEAR(speed / (5.0 / 7 * g * sin_degrees(20) * 3), 1, 0.05);
    // Rolling without slipping turns it by the distance over the radius.
    const float rolled = (inverse(tilt) * stage.position(ball)).x;
    const quat expected = turn_about(z_axis, -glm::degrees(rolled / 0.5f));
    EXPECT_TRUE(near(stage.world.nodes.transform(ball).rotation * x_axis, expected * x_axis, 0.1f));
  }
}

TEST(Bodies, BallsOfAnySizeRollAlikeAnywhere) {
  struct Case {
    float radius, cell, away;
  };
  for (const Case it : {Case{0.002f, 1, 0}, {0.02f, 1, 0}, {3, 0.25f, 0}, {0.5f, 60, 30000}}) {
    Stage stage;
    const NodeId land =
        stage.terrain(128, it.cell, [](float x, float) { return -x * float(tan_degrees(20)); });
    const vec3 start{it.away, it.away / 10, it.away};
    stage.world.nodes.edit<Transform>(land).position += start;
    const NodeId ball =
        stage.moving(stage.ball(start + vec3(0, it.radius / cos_degrees(20), 0.1f), it.radius));
    stage.run(120);
    EXPECT_NEAR(length(stage.body(ball).velocity) / (5.0 / 7 * g * sin_degrees(20) * 2), 1, 0.05)
        << it.radius;
    EXPECT_NEAR((stage.position(ball).x - start.x) / (5.0 / 7 * g * sin_degrees(40)), 1, 0.05)
        << it.radius;
  }
}

TEST(Bodies, BoxesSlideAsFarAsFrictionLetsThemAndOverEverySeam) {
  for (const Floor floor : all_floors) {
    Stage stage;
    stage.floor(floor);
    const NodeId box = stage.moving(stage.box({0, 0.5f, 0}, vec3(1)), {.velocity = {8, 0, 6}});
    const NodeId puck = stage.moving(stage.box({-15, 0.5f, -9}, vec3(1)),
                                     {.velocity = {4.03f, 0, 0.7f}, .friction = 0});
    const NodeId ball =
        stage.moving(stage.ball({-15, 0.1f, -15}, 0.1f), {.velocity = {7, 0, 0.1f}, .friction = 0});
    for (int i = 0; i < 240; ++i) {
      stage.run(1);
      ASSERT_NEAR(stage.position(ball).y, 0.1f, 1e-4) << int(floor);
    }
    const float way = 10 * 10 / (2 * 0.5f * g);
    EXPECT_TRUE(near(stage.position(box), {0.8f * way, 0.5f, 0.6f * way}, 0.01f)) << int(floor);
    EXPECT_TRUE(near(stage.body(puck).velocity, {4.03f, 0, 0.7f}, 1e-3f)) << int(floor);
    EXPECT_TRUE(near(stage.body(ball).velocity, {7, 0, 0.1f}, 1e-3f)) << int(floor);
  }
}

TEST(Bodies, BoxesHoldOnSlopesUpToTheirFriction) {
  for (const float angle : {25.0f, 35.0f}) {
    Stage stage;
    const auto slope = float(tan_degrees(angle));
    stage.terrain(64, 1, [&](float x, float) { return -slope * x; });
    const NodeId box = stage.moving(stage.box({0, 0.5f + 0.5f * slope, 0}, vec3(1)));
    stage.run(120);
    const double pull = std::max(sin_degrees(angle) - 0.5 * cos_degrees(angle), 0.0);
    EXPECT_NEAR(length(stage.body(box).velocity), 2 * g * pull, 0.01) << angle;
    EXPECT_NEAR(stage.position(box).x, 2 * g * pull * cos_degrees(angle), 0.01) << angle;
  }
}

TEST(Bodies, BallsComeToRestOnFlatAndGentleGround) {
  for (const float angle : {0.0f, 2.0f}) {
    Stage stage;
    stage.terrain(64, 1, [&](float x, float) { return float(tan_degrees(angle)) * x; });
    const NodeId ball = stage.moving(stage.ball({0, 1, 0}, 0.5f), {.velocity = {1, 0, 0}});
    stage.run(900);
    EXPECT_TRUE(stage.sleeps(ball)) << angle;
    const Stamp before = stage.world.nodes.column<Transform>().stamp();
    stage.run(100);
    EXPECT_EQ(stage.world.nodes.column<Transform>().stamp(), before);
  }
}

TEST(Bodies, StacksStandStillWhateverTheMassesAndTheFileOrder) {
  for (const float growth : {1.0f, 4.0f, 0.25f}) {
    Stage stage;
    stage.floor(Floor::terrain);
    std::vector<std::pair<NodeId, vec3>> boxes;
    for (const int level : {3, 9, 0, 5, 1, 8, 2, 7, 4, 6}) {
      const vec3 place{0.02f * float(level), 0.5f + float(level), 0};
      const Body body{.mass = float(power(growth, level))};
      boxes.emplace_back(stage.moving(stage.box(place, vec3(1)), body), place);
    }
    for (int i = 0; i < 200; ++i) {
      if (i < 150) stage.world.nodes.edit<Body>(boxes[0].first).still_ticks = 0;
      stage.run(1);
      for (const auto& box : boxes) ASSERT_TRUE(near(stage.position(box.first), box.second, 1e-3f));
    }
    for (const auto& box : boxes) EXPECT_TRUE(stage.sleeps(box.first)) << growth;
  }
}

TEST(Bodies, DroppedBoxesSettleIntoAStack) {
  Stage stage;
  stage.floor(Floor::plane);
  std::vector<NodeId> boxes(10);
  for (int i = 0; i < 10; ++i) {
    boxes[i] = stage.moving(stage.box({0, 1 + 1.3f * float(i), 0}, vec3(1)),
                            {.mass = i == 9 ? 1000.0f : 1});
  }
  stage.run(600);
  for (int i = 0; i < 10; ++i) {
    EXPECT_TRUE(near(stage.position(boxes[i]), {0, 0.5f + float(i), 0}, 2e-3f));
    EXPECT_TRUE(stage.sleeps(boxes[i]));
  }
}

TEST(Bodies, AHeavyOneCannotCrushALightOneThroughAWall) {
  Stage stage;
  stage.floor(Floor::plane);
  stage.box({2, 1, 0}, {0.01f, 2, 4});
  const NodeId light = stage.moving(stage.box({1, 0.25f, 0}, vec3(0.5f)), {.restitution = 0});
  const NodeId heavy = stage.moving(stage.box({-1, 0.5f, 0}, vec3(1)),
                                    {.velocity = {8, 0, 0}, .mass = 1e4f, .restitution = 0});
  stage.run(120);
  EXPECT_TRUE(near(stage.position(light), {1.745f, 0.25f, 0}, 0.01f));
  EXPECT_TRUE(near(stage.position(heavy), {0.995f, 0.5f, 0}, 0.01f));
}

TEST(Bodies, AHeapInAPitFallsAsleepWithoutOverlaps) {
  Stage stage;
  Dice dice;
  stage.terrain(32, 1, [](float x, float z) { return std::abs(x) + std::abs(z); });
  std::vector<NodeId> balls(80);
  for (NodeId& id : balls) id = stage.moving(stage.ball(dice.point(4) + 14.0f * y_axis, 0.5f));
  stage.run(1500);
  for (const NodeId a : balls) {
    ASSERT_TRUE(stage.sleeps(a));
    for (const NodeId b : balls) {
      ASSERT_TRUE(a == b || distance(stage.position(a), stage.position(b)) > 0.98f);
    }
  }
}

TEST(Bodies, ADeepHeapSleepsUntilItsWallIsTakenAway) {
  Stage stage;
  Dice dice;
  stage.floor(Floor::terrain);
  NodeId wall;
  for (const vec3 side : {x_axis, -x_axis, z_axis, -z_axis})
    wall = stage.box(23.0f * side, vec3(40));
  std::vector<NodeId> balls(300);
  for (NodeId& id : balls) {
    id = stage.moving(stage.ball(dice.point(2.5f) * vec3(1, 3, 1) + 8.0f * y_axis, 0.5f));
  }
  const auto mean_height = [&] {
    float sum = 0;
    for (const NodeId id : balls) sum += stage.position(id).y;
    return sum / 300;
  };
  stage.run(600);
  const Stamp at_rest = stage.world.nodes.column<Transform>().stamp();
  stage.simulation = {};
  stage.run(60);
  EXPECT_EQ(stage.world.nodes.column<Transform>().stamp(), at_rest);
  // Balls that are poured fill at most 64% of the room.
  EXPECT_GT(mean_height(), 300 * glm::pi<float>() / 6 / 0.64f / 36 / 2);
  stage.world.nodes.remove(wall);
  stage.run(600);
  // As a wedge that slopes at 30°, they would be 7.7 m high, with their centre at a third of that.
  EXPECT_LT(mean_height(), 7.7f / 3);
}

TEST(Bodies, AHeapOfBoxesAndBallsGrowsQuiet) {
  Stage stage;
  Dice dice;
  stage.terrain(32, 1, [](float x, float z) { return std::abs(x) + std::abs(z); });
  std::vector<NodeId> bodies(60);
  for (size_t i = 0; i < bodies.size(); ++i) {
    const vec3 place = dice.point(4) + 14.0f * y_axis;
    bodies[i] =
        stage.moving(i % 2 ? stage.box(place, vec3(dice(0.5f, 1.5f))) : stage.ball(place, 0.5f));
  }
  stage.run(900);
  float speeds = 0;
  for (const NodeId id : bodies) speeds += length(stage.body(id).velocity);
  EXPECT_LT(speeds / float(bodies.size()), 0.05f);
}

TEST(Sleep, EndsWhenAnythingChangesForTheSleeper) {
  Stage start;
  start.floor(Floor::plane);
  const NodeId table = start.box({0, 1, 0}, {3, 2, 3});
  const NodeId lower = start.moving(start.box({0, 2.5f, 0}, vec3(1)));
  const NodeId upper = start.moving(start.box({0, 3.5f, 0}, vec3(1)));
  start.run(60);
  ASSERT_TRUE(start.sleeps(lower) && start.sleeps(upper));
  const World asleep = start.world;
  const auto after = [&](const std::function<void(Tree&)>& change) {
    start.world = asleep;
    start.run(2);
    change(start.world.nodes);
    start.run(240);
    return start.position(upper);
  };
  EXPECT_NEAR(after([&](Tree& tree) { tree.remove(table); }).y, 1.5f, 1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.remove(lower); }).y, 2.5f, 1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.set(lower, Held{}); }).y, 2.5f, 1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.set(table, Collider::none); }).y, 1.5f, 1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.edit<Transform>(table).position.y = 0.5f; }).y, 3, 1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.edit<Transform>(table).position.y = 1.2f; }).y, 3.7,
              1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.edit<Transform>(lower).position.x = 9; }).y, 2.5f, 1e-3);
  EXPECT_NEAR(after([&](Tree& tree) { tree.edit<Body>(upper).velocity.x = 2; }).x, 2 / g, 0.21);
  EXPECT_GT(after([&](Tree&) { start.world.gravity = -g; }).y, 50);
  EXPECT_GT(after([&](Tree&) {
              start.moving(start.ball({-2, 3.6f, 0}, 0.2f), {.velocity = {300, 0, 0}});
            }).x,
            10);
}

TEST(Responses, ReverseAndStopKeepTheirSpeedUntilTheyHit) {
  for (const Floor floor : all_floors) {
    for (const float speed : {0.9f, 300.0f}) {
      Stage stage;
      stage.floor(floor);
      stage.box({3.5f, 1, 0}, {1, 2, 20});
      const vec3 velocity{speed, 0, 0};
      const Body stops{.velocity = velocity, .response = Response::stop};
      const Body reverses{.velocity = velocity, .response = Response::reverse};
      const NodeId box = stage.moving(stage.box({0, 0.5f, 0}, vec3(1)), stops);
      const NodeId ball = stage.moving(stage.ball({0, 0.5f, 3.3f}, 0.5f), stops);
      const NodeId flier = stage.moving(stage.ball({0, 1.2f, 6}, 0.5f), reverses);
      stage.run(200);
      EXPECT_TRUE(near(stage.position(box), {2.5f, 0.5f, 0}, 1e-3f)) << int(floor);
      EXPECT_TRUE(near(stage.position(ball), {2.5f, 0.5f, 3.3f}, 1e-3f)) << int(floor);
      EXPECT_EQ(stage.body(ball).velocity, vec3(0));
      EXPECT_EQ(stage.body(flier).velocity, -velocity);
      EXPECT_NEAR(stage.position(flier).x, 5 - speed * 200 / 60, speed / 60);
      EXPECT_EQ(stage.position(flier).y, 1.2f);
    }
  }
}

TEST(Responses, ReversingBodiesTurnEachOtherBackAndNeverStick) {
  for (const float apart : {5.0f, 0.5f}) {
    Stage stage;
    const NodeId a = stage.moving(stage.ball(vec3(0), 0.5f),
                                  {.velocity = {2, 0, 0}, .response = Response::reverse});
    const NodeId b = stage.moving(stage.box({apart, 0, 0}, vec3(1)),
                                  {.velocity = {-3, 0, 0}, .response = Response::reverse});
    stage.run(120);
    EXPECT_EQ(stage.body(a).velocity, vec3(-2, 0, 0));
    EXPECT_EQ(stage.body(b).velocity, vec3(3, 0, 0));
  }
}

}  // namespace
}  // namespace lightwalk
