// Routes against the laws of even acceleration and the circle, and what rides on them.
#include "engine/scene/route.hpp"

#include "engine/scene/rails.hpp"
#include "engine/scene/scenery.hpp"
#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

const Course straight{{{0, 0, 0}, {0, 0, -100}}};
/// Two bends, and gradients of up to about 1 in 4.
const Course mountain_line{{{0, 0, 0}, {0, 0, -20}, {15, 4, -40}, {40, 10, -40}, {50, 10, -65}}};

Course circle(float radius) {
  Course course{.closed = true};
  for (int angle = 0; angle < 360; angle += 15) {
    course.points.push_back(position_at({.radius = radius, .phase = float(angle)}, 0));
  }
  return course;
}

class Railway : public testing::Test, public Stage {
 protected:
  NodeId vehicle(const Route& route) {
    const NodeId id = world.nodes.add(Tree::root);
    world.nodes.set(id, route);
    lay();
    return id;
  }

  /// A vehicle with a deck of 2.4 by 6 m, whose top is 0.6 m above the line.
  NodeId wagon(const Route& route) {
    const NodeId id = vehicle(route);
    box({0, 0.4f, 0}, {2.4f, 0.4f, 6}, no_rotation, id);
    return id;
  }

  void lay() {
    lay_scenery(world.nodes, Tree(), [](NodeId, const auto& work) { work(); });
  }

  const Route& route(NodeId id) const { return *world.nodes.find<Route>(id); }

  vec3 feet_on(NodeId id) const {
    return transform_point(inverse(world_from_local(world.nodes, id)), eye() - 1.7f * y_axis);
  }
};

TEST_F(Railway, SpeedsUpCruisesAndStopsExactlyInEitherDirection) {
  const NodeId train = vehicle({straight, 10, 10, 0, 5, 1});
  for (const float goal : {90.0f, 20.0f, 21.0f}) {
    const float way = std::abs(goal - route(train).distance);
    world.nodes.edit<Route>(train).destination = goal;
    int ticks = 0;
    for (; ticks < 5000 && (route(train).distance != goal || route(train).speed != 0); ++ticks) {
      const float before = route(train).speed;
      run(1);
      ASSERT_LE(std::abs(route(train).speed), 5);
      ASSERT_LE(std::abs(route(train).speed - before), route(train).speed == 0 ? 0.1f : 0.0167f);
    }
    // t = s / v + v / a, or 2√(s / a) if it never reaches its top speed.
    EXPECT_NEAR(ticks / 60.0, way > 25 ? way / 5 + 5 : 2 * std::sqrt(way), 0.06);
    EXPECT_TRUE(near(position(train), {0, 0, -goal}, 1e-3f));
  }
}

TEST_F(Railway, WithoutADestinationItStopsAtTheEndOrCirclesForEver) {
  const NodeId shuttle = vehicle({.course = straight, .top_speed = 20, .acceleration = 5});
  const NodeId engine = vehicle({.course = circle(20), .speed = 10, .top_speed = 10});
  const NodeId tender = vehicle({.follows = engine, .offset = -5});
  for (int second = 1; second <= 30; ++second) {
    run(60);
    for (const auto& [id, behind] : {std::pair(engine, 0), {tender, 5}}) {
      const float angle = float(10 * second - behind) / 20;
      const vec3 outwards(std::cos(angle), 0, -std::sin(angle));
      ASSERT_TRUE(near(position(id), 20.0f * outwards, 0.05f));
      ASSERT_TRUE(
          near(forward_of(world_rotation(world.nodes, id)), cross(y_axis, outwards), 0.01f));
    }
  }
  EXPECT_TRUE(near(position(shuttle), {0, 0, -100}, 1e-3f));
  EXPECT_EQ(route(shuttle).speed, 0);
}

TEST_F(Railway, WheelsRollWithoutSlippingAndRodsStayLevel) {
  const NodeId train = vehicle({straight, 0, 7});
  const NodeId wheel = world.nodes.add(train, "", {{0, 0.5f, 0}});
  const NodeId rod = world.nodes.add(wheel, "", {{0, 0.3f, 0}});
  world.nodes.set(wheel, Wheel{0.5f});
  world.nodes.set(rod, Rod{});
  for (int step = 0; step < 20; ++step) {
    run(20);
    // A point on a rolling wheel draws a trochoid.
    const float rolled = route(train).distance;
    const vec3 pin(0, 0.5f + 0.3f * std::cos(2 * rolled), -rolled - 0.3f * std::sin(2 * rolled));
    ASSERT_TRUE(near(position(rod), pin, 2e-3f));
    ASSERT_TRUE(near(forward_of(world_rotation(world.nodes, rod)), -z_axis, 1e-4f));
  }
  EXPECT_EQ(route(train).distance, 7);
}

TEST_F(Railway, CarriesAndTurnsTheWalkerUpHillAndRoundBends) {
  const NodeId train = wagon({mountain_line, 0, 0, 0, 8, 2});
  stand_at({0.7f, 0.6f, 2});
  world.nodes.edit<Route>(train).destination = 999;
  vec3 last_step(0);
  for (int tick = 0; tick < 1100; ++tick) {
    const vec3 before = eye();
    walk_for(1, vec3(0));
    ASSERT_TRUE(world.camera.grounded) << tick;
    ASSERT_TRUE(near(feet_on(train), {0.7f, 0.6f, 2}, 0.1f)) << tick;
    ASSERT_TRUE(near(eye() - before, last_step, 0.01f)) << tick;
    last_step = eye() - before;
  }
  EXPECT_TRUE(near(position(train), mountain_line.points.back(), 1e-3f));
  EXPECT_TRUE(near(forward_of(world.camera.rotation),
                   forward_of(world_rotation(world.nodes, train)), 0.03f));
}

TEST_F(Railway, TheWalkerCanJumpAndWalkOnBoard) {
  const NodeId train = wagon({mountain_line, 0, 0, 0, 8, 2});
  box({0, 1.6f, -2.9f}, {2.4f, 2, 0.05f}, no_rotation, train);
  stand_at({0, 0.6f, 2});
  world.nodes.edit<Route>(train).destination = 999;
  float highest = 0;
  for (int tick = 0; tick < 500; ++tick) {
    walk_for(1, vec3(0), true);
    highest = std::max(highest, feet_on(train).y);
    ASSERT_TRUE(near(feet_on(train) * vec3(1, 0, 1), {0, 0, 2}, 0.5f)) << tick;
  }
  EXPECT_NEAR(highest, 0.6f + 1.03f, 0.05f);
  for (int tick = 0; tick < 600; ++tick) {
    walk_for(1, forward_of(world_rotation(world.nodes, train)) * 3.0f);
    ASSERT_GT(feet_on(train).z, -2.9f) << tick;
    ASSERT_GT(feet_on(train).y, 0.55f) << tick;
  }
  EXPECT_NEAR(feet_on(train).z, -2.875f + 0.4f, 0.03f);
}

TEST_F(Railway, PushesWhatIsOnTheLine) {
  floor(Floor::box);
  const NodeId train = wagon({straight, 0, 20});
  const NodeId crate = moving(box({0.8f, 0.3f, -6}, vec3(0.6f)));
  box({-0.7f, 1.5f, -2.9f}, {1, 2, 0.2f}, no_rotation, train);
  stand_at({-0.7f, 0, -8});
  walk_for(700, vec3(0));
  EXPECT_NEAR(eye().z, -23.4f, 0.05f);
  EXPECT_LT(position(crate).z, -23.29f);
}

TEST_F(Railway, RailsAreSolidAndCanBeSteppedOver) {
  floor(Floor::box);
  world.nodes.set(world.nodes.add(Tree::root), Rails{.course = circle(10), .gauge = 1});
  lay();
  for (const float radius : {9.5f, 10.5f}) {
    const auto hit = cast_ray(world, simulation, {{radius, 1, 0.01f}, -y_axis}, 2);
    EXPECT_NEAR(hit.value_or(RayHit{}).point.y, rail_height, 1e-4f);
  }
  stand_at({5, 0, 1});
  walk_for(150, 4.0f * x_axis);
  EXPECT_TRUE(near(eye(), {15, 1.7f, 1}, 0.05f));
}

TEST(Walker, StopsALightBallButYieldsToAHeavyOne) {
  for (const float mass : {1.0f, 500.0f}) {
    Stage stage;
    stage.floor(Floor::terrain);
    const NodeId ball = stage.moving(stage.ball({-3, 0.75f, 0}, 0.75f),
                                     {{4, 0, 0}, {0, 0, glm::degrees(-4 / 0.75f)}, mass});
    stage.stand_at(vec3(0));
    stage.walk_for(90, vec3(0));
    EXPECT_EQ(bool(near(stage.eye(), {0, 1.7f, 0}, 0.01f)), mass == 1);
    EXPECT_EQ(stage.position(ball).x < -1.14f, mass == 1);
  }
}

TEST(Walker, StaysWhileABallRollsUnderItsFeet) {
  Stage stage;
  stage.floor(Floor::plane);
  stage.stand_at(vec3(0));
  stage.moving(stage.ball({0, 0.15f, -2}, 0.15f), {.velocity = {0, 0, 6}});
  stage.walk_for(120, vec3(0));
  EXPECT_TRUE(near(stage.eye(), {0, 1.7f, 0}, 0.2f));
}

TEST(Walker, LetsGoOfABallThatLeanedOnIt) {
  Stage stage;
  stage.terrain(64, 1, [](float x, float) { return -x / 5; });
  const NodeId ball = stage.moving(stage.ball({-1.5f, 1.1f, 0}, 0.75f));
  stage.stand_at(vec3(0));
  stage.walk_for(400, vec3(0));
  EXPECT_TRUE(near(stage.eye(), {0, 1.7f, 0}, 0.02f));
  EXPECT_NEAR(stage.position(ball).x, -1.15f, 0.02f);
  stage.stand_at({0, 0, 9});
  stage.walk_for(120, vec3(0));
  EXPECT_GT(stage.position(ball).x, 1);
}

}  // namespace
}  // namespace lightwalk
