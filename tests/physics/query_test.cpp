// What a program can ask of a simulation, against geometry and mechanics.
#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

using Nodes = std::vector<NodeId>;

/// Every collision of the next ticks.
std::vector<Collision> collisions_in(Stage& stage, int ticks) {
  std::vector<Collision> all;
  for (int i = 0; i < ticks; ++i) {
    stage.run(1);
    for (const Collision& hit : collisions(stage.simulation)) all.push_back(hit);
  }
  return all;
}

TEST(Queries, TheGroundIsTheHighestSolidTerrainAsItIsNow) {
  Stage stage;
  const auto height = [&](float x) { return ground_height(stage.world, stage.simulation, x, 1); };
  EXPECT_FALSE(height(0));
  stage.terrain(16, 1, [](float x, float z) { return x / 2 + z; });
  const NodeId upper = stage.terrain(4, 1, [](float, float) { return 9; });
  EXPECT_EQ(height(4.5f), 3.25f);
  EXPECT_EQ(height(1), 9);
  EXPECT_FALSE(height(8.5f));
  EXPECT_FALSE(height(NAN));
  stage.world.nodes.set(upper, Collider::none);
  EXPECT_EQ(height(1), 1.5f);
}

TEST(Queries, ARayPassesThroughWhatItIgnores) {
  Stage stage;
  const NodeId gun = stage.moving(stage.ball(vec3(0), 1));
  stage.box({2, 0, 0}, vec3(1), no_rotation, gun);
  const NodeId target = stage.ball({9, 0, 0}, 1);
  const auto cast = [&](vec3 from, NodeId ignored) {
    return cast_ray(stage.world, stage.simulation, {from, x_axis}, 99, ignored).value_or(RayHit{});
  };
  EXPECT_EQ(cast(vec3(0), {}).node, gun);
  EXPECT_EQ(cast(vec3(0), gun).node, target);
  EXPECT_FLOAT_EQ(cast(vec3(0), gun).distance, 8);
  EXPECT_FALSE(cast(vec3(NAN), {}).node);
  stage.world.nodes.remove(gun);
  EXPECT_EQ(cast(vec3(0), gun).node, target);
}

TEST(Queries, RaysMeetGroundThatWasRaisedSinceTheLastOne) {
  Stage stage;
  const NodeId land = stage.terrain(256, 1, [](float, float) { return 0; });
  const auto distance_to_ground = [&] {
    const auto hit = cast_ray(stage.world, stage.simulation, {{-120, 1, -30}, {1, 0, 0.001f}}, 999);
    return hit ? hit->distance : INFINITY;
  };
  ASSERT_TRUE(cast_ray(stage.world, stage.simulation, {{-120, 1, 0}, {1, -0.01f, 1}}, 999));
  EXPECT_EQ(distance_to_ground(), INFINITY);
  const RaisedTile tile{2, 1, std::make_shared<std::vector<float>>(RaisedTile::samples, 4.0f)};
  auto& surface = stage.world.nodes.edit<Terrain>(land).surface;
  surface = std::make_shared<Heightfield>(surface->with_tiles({&tile, 1}));
  // The ground rises from 0 at x = −1 to 4 at x = 0.
  EXPECT_NEAR(distance_to_ground(), 119.25f, 1e-3);
}

TEST(Queries, OverlapsFollowTheShapesAndNotTheirBounds) {
  Stage stage;
  const NodeId land = stage.terrain(64, 1, [](float, float) { return -5; });
  const NodeId ball = stage.moving(stage.ball(vec3(0), 1));
  const NodeId diamond = stage.box({10, 0, 0}, vec3(2), turn_about(z_axis, 45));
  const NodeId model = stage.model(make_sphere(3), {{20, 0, 0}, no_rotation, vec3(3)});
  stage.world.nodes.set(stage.ball({-10, 0, 0}, 1), Collider::none);
  const auto around = [&](vec3 center, float radius) {
    return find_overlaps(stage.world, stage.simulation, center, radius);
  };
  const auto within = [&](vec3 low, vec3 high) {
    return find_overlaps(stage.world, stage.simulation, {low, high});
  };
  // (1, 1, 0) is √2 − 1 from the ball, and as far from the face of the diamond.
  EXPECT_EQ(around({1, 1, 0}, 0.41f), Nodes{});
  EXPECT_EQ(around({1, 1, 0}, 0.42f), Nodes{ball});
  EXPECT_EQ(around({11, 1, 0}, 0.41f), Nodes{});
  EXPECT_EQ(around({11, 1, 0}, 0.42f), Nodes{diamond});
  EXPECT_EQ(within({10.72f, 0.72f, 0}, {12, 2, 1}), Nodes{});
  EXPECT_EQ(within({10.7f, 0.7f, 0}, {12, 2, 1}), Nodes{diamond});
  EXPECT_EQ(around({20, 1, 0}, 0), Nodes{model});
  EXPECT_EQ(around({22.5f, 2.5f, 0}, 0.4f), Nodes{});
  EXPECT_EQ(around({0, -50, 0}, 1), Nodes{land});
  EXPECT_EQ(around({-10, 0, 0}, 2), Nodes{});
  EXPECT_EQ(around(vec3(0), INFINITY), (Nodes{land, ball, diamond, model}));
  EXPECT_EQ(within(vec3(-INFINITY), vec3(INFINITY)), (Nodes{land, ball, diamond, model}));
  EXPECT_EQ(around(vec3(0), -1), Nodes{});
  EXPECT_EQ(around(vec3(NAN), 1), Nodes{});
  EXPECT_EQ(find_overlaps(stage.world, stage.simulation, Bounds{}), Nodes{});
}

TEST(Collisions, EachBounceCountsOnceAndRestingNever) {
  for (const Floor floor : all_floors) {
    Stage stage;
    stage.floor(floor);
    const NodeId ball = stage.moving(stage.ball({2, 5.5f, 3}, 0.5f), {.restitution = 0.35f});
    const std::vector<Collision> hits = collisions_in(stage, 300);
    // It lands at 9.9, 3.5, 1.2 and 0.4 m/s, which is too slow for another bounce.
    ASSERT_EQ(hits.size(), 4) << int(floor);
    float speed = std::sqrt(2 * g * 5);
    for (const Collision& hit : hits) {
      EXPECT_EQ(hit.body, ball);
      EXPECT_TRUE(stage.world.nodes.contains(hit.other));
      EXPECT_NEAR(hit.speed, speed, 0.01);
      EXPECT_TRUE(near(hit.point, {2, 0, 3}, 0.01f));
      EXPECT_TRUE(near(hit.normal, y_axis));
      speed *= 0.35f;
    }
    stage.world.nodes.edit<Body>(ball).velocity = {3, 0, 1};
    EXPECT_EQ(collisions_in(stage, 100).size(), 0) << int(floor);
  }
}

TEST(Collisions, NameBothSides) {
  for (const Response response : {Response::physics, Response::reverse, Response::stop}) {
    for (const bool is_body : {false, true}) {
      Stage stage;
      stage.world.gravity = 0;
      const NodeId ball = stage.moving(stage.ball({-3, 0, 0}, 0.5f),
                                       {.velocity = {0.7f, 0, 0}, .response = response});
      const NodeId box = stage.box(vec3(0), vec3(2));
      if (is_body) stage.moving(box);
      const std::vector<Collision> hits = collisions_in(stage, 300);
      ASSERT_EQ(hits.size(), 1) << int(response) << is_body;
      EXPECT_EQ(hits[0].body, ball);
      EXPECT_EQ(hits[0].other, box);
      EXPECT_NEAR(hits[0].speed, 0.7f, 1e-4);
      EXPECT_TRUE(near(hits[0].normal, -x_axis));
      EXPECT_TRUE(near(hits[0].point, -x_axis, 0.02f));
    }
  }
}

TEST(Collisions, ABulletHitsAtItsFullSpeedWhereverItStarts) {
  for (const Response response : {Response::reverse, Response::stop}) {
    for (int step = 0; step < 20; ++step) {
      Stage stage;
      stage.moving(stage.ball({-3 - float(step) / 60, 0, 0}, 0.05f),
                   {.velocity = {20, 0, 0}, .response = response});
      stage.box(vec3(0), vec3(2));
      const std::vector<Collision> hits = collisions_in(stage, 20);
      ASSERT_EQ(hits.size(), 1) << step;
      EXPECT_NEAR(hits[0].speed, 20, 1e-3) << step;
    }
  }
}

TEST(Collisions, TheWalkerIsNoNode) {
  Stage stage;
  stage.floor(Floor::plane);
  stage.stand_at(vec3(0));
  stage.world.gravity = 0;
  const NodeId ball = stage.moving(stage.ball({3, 1, 0}, 0.2f), {.velocity = {-4, 0, 0}});
  const std::vector<Collision> hits = collisions_in(stage, 60);
  ASSERT_EQ(hits.size(), 1);
  EXPECT_EQ(hits[0].body, ball);
  EXPECT_FALSE(hits[0].other);
}

}  // namespace
}  // namespace lightwalk
