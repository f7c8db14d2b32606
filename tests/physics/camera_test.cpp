// The walker and the flying camera.
#include "engine/geometry/distance.hpp"
#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

float hills(float x, float z) {
  return 3 * std::sin(x / 5) * std::cos(z / 6) + 0.2f * std::sin(x + z);
}

float standing_level(const Stage& stage) {
  return ground_height(stage.world.nodes, stage.eye().x, stage.eye().z).value() +
         stage.world.camera.eye_height;
}

/// A slope that rises along +x from level ground at x = 0.
void add_slope(Stage& stage, Floor kind, float angle) {
  const quat tilt = turn_about(z_axis, angle);
  if (kind == Floor::terrain) {
    stage.terrain(120, 1,
                  [&](float x, float) { return std::max(x, 0.0f) * float(tan_degrees(angle)); });
    return;
  }
  stage.box({0, -1, 0}, {120, 2, 120});
  if (kind == Floor::box) stage.box(tilt * vec3(0, -1, 0), {120, 2, 120}, tilt);
  if (kind == Floor::mesh) stage.model(make_plane(5), {vec3(0), tilt, vec3(120)});
}

TEST(Walker, KeepsExactlyItsHeightOverAnyTerrain) {
  struct Case {
    float cell, away, radius;
  };
  for (const Case it : {Case{1, 0, 0.4f},
                        {0.1f, 0, 0.4f},
                        {1, 0, 0.001f},
                        {60, 30000, 0.4f},
                        {60, 30000, 0.001f}}) {
    Stage stage;
    const float scale = std::max(it.cell, 1.0f);
    const NodeId land = stage.terrain(it.cell < 1 ? 600 : 64, it.cell, [&](float x, float z) {
      return scale * hills(x / scale, z / scale) + it.away / 10;
    });
    stage.world.nodes.edit<Transform>(land).position += vec3(it.away, 0, it.away);
    stage.world.camera.radius = it.radius;
    stage.stand_at({it.away - 20, -500, it.away - 15});
    const vec3 start = stage.eye();
    for (int i = 0; i < 300; ++i) {
      stage.walk_for(1, {7.2f, 0, 5.4f});
      ASSERT_EQ(stage.eye().y, standing_level(stage)) << it.cell << ' ' << i;
      ASSERT_TRUE(stage.world.camera.grounded);
    }
    EXPECT_TRUE(
        near((stage.eye() - start) * vec3(1, 0, 1), {36, 0, 27}, it.away > 0 ? 0.5f : 0.01f));
    EXPECT_TRUE(stage.is_settled());
  }
}

TEST(Walker, CrossesEverySeamAtFullSpeed) {
  for (const Floor floor : all_floors) {
    Stage stage;
    stage.floor(floor);
    for (int i = -15; i < 15; ++i) stage.box(vec3(i, 1.5f, 3.5f), {1, 3, 1});
    stage.stand_at({-12, 0, 0});
    for (int i = 0; i < 300; ++i) {
      stage.walk_for(1, {4.5f, 0, 2});
      ASSERT_NEAR(stage.eye().y, 1.7f, 1e-5) << int(floor);
    }
    EXPECT_TRUE(near(stage.eye(), {10.5f, 1.7f, 2.6f}, 0.005f)) << int(floor);
  }
}

TEST(Walker, ClimbsAndStandsOnSlopesOfFiftyDegrees) {
  for (const Floor kind : {Floor::terrain, Floor::box, Floor::mesh}) {
    Stage stage;
    add_slope(stage, kind, 50);
    stage.stand_at({-2, 0, 0});
    stage.walk_for(120, {4.5f, 0, 0});
    EXPECT_NEAR(stage.eye().x, 7, 0.01) << int(kind);
    EXPECT_NEAR(stage.eye().y, 1.7 + 7 * tan_degrees(50), 0.13) << int(kind);
    const vec3 before = stage.eye();
    stage.walk_for(200, vec3(0));
    EXPECT_TRUE(near(stage.eye(), before, 1e-4f)) << int(kind);
    for (int i = 0; i < 60; ++i) {
      stage.walk_for(1, {-9, 0, 0});
      ASSERT_TRUE(stage.world.camera.grounded) << int(kind);
    }
  }
}

TEST(Walker, CannotClimbSteeperOnesByAnyTrick) {
  for (const Floor kind : {Floor::terrain, Floor::box, Floor::mesh}) {
    for (const float angle : {51.0f, 60.0f, 80.0f}) {
      for (const bool jumps : {false, true}) {
        Stage stage;
        add_slope(stage, kind, angle);
        stage.stand_at({-2, 0, 0});
        for (int i = 0; i < 400; ++i) {
          stage.walk_for(1, {i < 200 ? 9 : 1, 0, i / 20 % 2 ? 8 : -8}, jumps);
          ASSERT_LT(stage.eye().y, jumps ? 2.75f : 1.71f) << int(kind) << ' ' << angle;
        }
        const float z = stage.eye().z;
        stage.walk_for(60, {3, 0, 3});
        EXPECT_NEAR(stage.eye().z - z, 3, 0.01) << int(kind) << ' ' << angle;
        stage.stand_at({3, 3 * float(tan_degrees(angle)) + 3, 0});
        stage.walk_for(240, vec3(0));
        EXPECT_NEAR(stage.eye().y, 1.7f, 1e-3) << int(kind) << ' ' << angle;
      }
    }
  }
}

TEST(Walker, FindsNoHoldWhereAWallMeetsASteepSlope) {
  for (const float heading : {0.0f, 15.0f, 35.0f}) {
    Stage stage;
    add_slope(stage, Floor::terrain, 60);
    const quat turn = turn_about(y_axis, heading);
    stage.box(turn * vec3(0, 0, -1.5f), {100, 200, 2}, turn);
    stage.stand_at(turn * vec3(10, 30, 0));
    stage.walk_for(240, turn * vec3(0, 0, -1));
    EXPECT_NEAR(stage.eye().y, 1.7f, 1e-3) << heading;
    for (int i = 0; i < 600; ++i) {
      stage.walk_for(1, turn * vec3(6, 0, -6), true);
      ASSERT_LT(stage.eye().y, 2.75f) << heading;
    }
  }
}

TEST(Walker, StepsUpThirtyCentimetresButNotFortyFive) {
  for (const Floor kind : {Floor::terrain, Floor::box, Floor::mesh}) {
    for (const float height : {0.3f, 0.45f}) {
      for (const float speed : {1.0f, 9.0f}) {
        Stage stage;
        const vec3 size{8, 2 * height, 16};
        stage.terrain(160, 0.1f,
                      [&](float x, float) { return kind == Floor::terrain && x > 0 ? height : 0; });
        if (kind == Floor::box) stage.box({4, 0, 0}, size);
        if (kind == Floor::mesh) stage.model(make_cube(2, {}), {{4, 0, 0}, no_rotation, size});
        stage.stand_at({-2, 0, 0});
        stage.walk_for(int(360 / speed), speed * vec3(1, 0, 0.3f));
        EXPECT_NEAR(stage.eye().y, height < 0.4f ? 2 : 1.7f, 1e-3) << int(kind) << ' ' << speed;
        EXPECT_NEAR(stage.eye().x, height < 0.4f ? 4 : -0.2f, 0.2) << int(kind) << ' ' << speed;
      }
    }
  }
}

TEST(Walker, ClimbsStairsButNotIntoALowGap) {
  Stage stage;
  stage.floor(Floor::plane);
  for (int i = 0; i < 10; ++i) stage.box(vec3(5 + 0.3 * i, 0.1 + 0.2 * i, 0), {10, 0.2f, 4});
  stage.box({-5, 0.1f, 0}, {4, 0.2f, 4});
  stage.box({-4, 2.7f, 0}, {6, 1, 4});
  stage.stand_at({-1, 0, 0});
  stage.walk_for(80, {4.5f, 0, 0});
  EXPECT_TRUE(near(stage.eye(), {5, 3.7f, 0}, 0.01f));
  stage.walk_for(200, {-4.5f, 0, 0});
  EXPECT_TRUE(near(stage.eye(), {-2.85f, 1.7f, 0}, 0.06f));
}

TEST(Walker, JumpsAndFallsUnderGravity) {
  Stage stage;
  stage.stand_at(vec3(0));
  stage.walk_for(115, vec3(0), true);
  EXPECT_NEAR(stage.eye().y, 1.7f - 2 * g, 1e-3);
  stage.box({0, -1000, 0}, {9, 0.01f, 9});
  stage.walk_for(900, vec3(0));
  const float floor = -999.995f + 1.7f;
  EXPECT_NEAR(stage.eye().y, floor, 1e-3);
  stage.walk_for(27, vec3(0), true);
  EXPECT_NEAR(stage.eye().y, floor + 4.5f * 4.5f / (2 * g), 0.005);
  stage.walk_for(30, vec3(0));
  stage.box({0, floor + 1.2f, 0}, vec3(1));
  for (int i = 0; i < 60; ++i) {
    stage.walk_for(1, vec3(0), i == 0);
    ASSERT_LT(stage.eye().y, floor + 0.3f);
  }
  EXPECT_TRUE(stage.world.camera.grounded);
}

TEST(Walker, StaysOnTheTerrainAndSlidesAlongItsEdge) {
  Stage stage;
  stage.terrain(32, 1, hills);
  stage.stand_at({12, 0, -10});
  stage.walk_for(240, {9, 0, 3}, true);
  stage.walk_for(120, vec3(0));
  EXPECT_TRUE(near(stage.eye(), {16, standing_level(stage), 2}, 0.01f));
  stage.stand_at({-40, 20, 3});
  stage.walk_for(240, vec3(0));
  EXPECT_TRUE(near(stage.eye(), {-16, standing_level(stage), 3}, 0.01f));
}

TEST(Walker, AHugeOneRollsOverTheHills) {
  for (const float radius : {1.5f, 100.0f}) {
    Stage stage;
    stage.terrain(64, 1, hills);
    stage.world.camera.radius = radius;
    stage.stand_at({-10, -20, 0});
    stage.walk_for(240, {4.5f, 0, 0});
    EXPECT_GT(stage.eye().x, 5) << radius;
    EXPECT_GE(stage.eye().y, standing_level(stage) - 1.7f + radius);
    EXPECT_TRUE(stage.world.camera.grounded && stage.is_settled()) << radius;
  }
}

TEST(Walker, PushesLightBodiesButNotHeavyOnes) {
  for (const float mass : {1.0f, 20.0f, 500.0f}) {
    for (const float size : {0.2f, 1.0f}) {
      Stage stage;
      stage.floor(Floor::terrain);
      const NodeId box = stage.moving(stage.box({2, size / 2, 0}, vec3(size)), {.mass = mass});
      stage.stand_at(vec3(0));
      stage.walk_for(60, vec3(0));
      stage.walk_for(180, {2, 0, 0});
      EXPECT_EQ(stage.position(box).x > 5, mass < 100) << mass << ' ' << size;
      EXPECT_EQ(stage.position(box).x<2.01f, mass> 100) << mass << ' ' << size;
    }
  }
}

TEST(Walker, IsCarriedByWhatItStandsOnButNotWhilePaused) {
  for (int kind = 0; kind < 3; ++kind) {
    Stage stage;
    Tree& tree = stage.world.nodes;
    const NodeId top = tree.add(Tree::root, "", {{3, -0.5f, 0}});
    const NodeId deck = stage.box(vec3(0), {8, 1, 8}, no_rotation, top);
    if (kind == 0) tree.set(top, Orbit{{0, -0.5f, 0}, 3, 4});
    if (kind == 1) tree.set(top, Spin{.period = 4});
    if (kind == 2) tree.set(deck, Body{.velocity = {5, -2, 1}, .response = Response::reverse});
    stage.world.camera.grounded = true;
    stage.stand_at({5, 0, 0});
    stage.walk_for(200, vec3(0));
    const vec3 feet = transform_point(world_from_local(tree, deck), {0.25f, 0.5f, 0});
    EXPECT_TRUE(near(stage.eye(), feet + 1.7f * y_axis, 0.005f)) << kind;
    const vec3 before = stage.eye();
    walk(stage.world, stage.simulation, vec3(0), false);
    EXPECT_TRUE(near(stage.eye(), before)) << kind;
  }
}

TEST(Flight, IsExactInFreeAirAndSlidesAlongWhatItHits) {
  for (const Floor floor : all_floors) {
    Stage stage;
    stage.floor(floor);
    const vec3 start{-15.1f, 3.3f, 0.7f};
    stage.world.camera.position = start;
    EXPECT_TRUE(stage.is_settled());
    stage.fly({0.3f, 0.1f, -0.7f});
    EXPECT_EQ(stage.eye(), start + vec3(0.3f, 0.1f, -0.7f));
    stage.fly({20, -500, 3});
    EXPECT_TRUE(near(stage.eye(), {5.2f, 0.4f, 3}, 0.01f)) << int(floor);
    for (int i = 0; i < 100; ++i) stage.fly({-0.1f, -0.05f, 0.03f});
    EXPECT_TRUE(near(stage.eye(), {-4.8f, 0.4f, 6}, 0.01f)) << int(floor);
  }
}

TEST(Flight, KeepsItsRadiusFromEverySurface) {
  for (const float radius : {0.001f, 0.4f, 5.0f}) {
    Stage stage;
    Dice dice;
    const NodeId land = stage.terrain(32, 2, hills);
    const Mesh cube = make_cube(0, {});
    std::vector<Triangle> triangles;
    for (int i = 0; i < 40; ++i) {
      const Transform place{dice.point(25) * vec3(1, 0.2f, 1), dice.turn(), abs(dice.point(9))};
      i % 2 ? stage.model(cube, place) : stage.box(place.position, place.scale, place.rotation);
      for (size_t k = 0; k < cube.triangle_count(); ++k) {
        Triangle& it = triangles.emplace_back(cube.triangle(k));
        for (vec3& corner : it) corner = transform_point(parent_from_local(place), corner);
      }
    }
    for (int cell = 0; cell < 32 * 32; ++cell) {
      for (Triangle it :
           stage.world.nodes.find<Terrain>(land)->surface->triangles(cell % 32, cell / 32)) {
        triangles.push_back(
            {it[0] - vec3(32, 0, 32), it[1] - vec3(32, 0, 32), it[2] - vec3(32, 0, 32)});
      }
    }
    for (int i = 0; i < 400; ++i) {
      stage.world.camera.radius = radius;
      stage.world.camera.mode = i / 100 % 2 ? CameraMode::walk : CameraMode::fly;
      const vec3 way = dice.point(30) * vec3(1, 0.2f, 1) - stage.eye();
      i / 100 % 2 ? stage.walk_for(10, 9.0f * normalize(way), i % 3 == 0) : stage.fly(way);
      ASSERT_TRUE(stage.is_settled()) << radius << ' ' << i;
      ASSERT_GT(stage.eye().y, ground_height(stage.world.nodes, stage.eye().x, stage.eye().z));
      for (const Triangle& it : triangles) {
        const float away = is_over(it, stage.eye())
                               ? std::abs(dot(stage.eye() - it[0], normalize(area_normal(it))))
                               : distance(stage.eye(), nearest_on_edges(it, stage.eye()));
        ASSERT_GT(away, radius - 2e-5f) << radius << ' ' << i;
      }
    }
  }
}

TEST(Flight, GetsOutOfWhatItStartsIn) {
  for (const CameraMode mode : {CameraMode::fly, CameraMode::walk}) {
    for (int kind = 0; kind < 4; ++kind) {
      Stage stage;
      stage.floor(Floor::plane);
      if (kind == 0) stage.box({0, 5, 0}, vec3(10));
      if (kind == 1) stage.ball({0, 5, 0}, 5);
      if (kind > 1)
        stage.model(make_sphere(3), {{0, 5, 0}, no_rotation, {kind == 2 ? 5 : -5, 5, 5}});
      for (const vec3 start : {vec3(0, 5, 0), vec3(0.3f, 0.6f, 0), vec3(4.8f, 5, 0)}) {
        stage.world.camera = {.position = start, .mode = mode};
        settle_camera(stage.world, stage.simulation);
        EXPECT_GT(distance(stage.eye(), vec3(0, 5, 0)), 5.37f) << kind;
        EXPECT_GT(stage.eye().y, 0.399f) << kind;
        EXPECT_TRUE(stage.is_settled());
      }
    }
  }
}

TEST(Flight, StaysInsideARoomWithADoor) {
  Stage stage;
  Mesh room = make_cube(2, {});
  room.indices.resize(room.indices.size() - 48);
  stage.model(room, {.scale = vec3(10)});
  EXPECT_TRUE(stage.is_settled());
}

TEST(Flight, RisesStraightOutOfTheGroundAndCannotGetBackUnderIt) {
  for (const float radius : {0.001f, 0.4f, 100.0f}) {
    Stage stage;
    stage.terrain(400, 0.1f, [](float x, float) { return x / 10; });
    stage.world.camera = {.position = {3, -700, 2}, .radius = radius};
    settle_camera(stage.world, stage.simulation);
    EXPECT_TRUE(
        near(stage.eye(), {3, 0.3f + radius * std::sqrt(1.01f), 2}, 0.01f * radius + 1e-3f));
    stage.fly({400, 100, 0});
    stage.fly({0, -500, 0});
    stage.fly({-900, 0, 0});
    EXPECT_NEAR(stage.eye().x, 20 + radius, 0.01 + 0.01 * radius);
  }
}

TEST(Flight, IsPushedByAFastThinPaddle) {
  Stage stage;
  stage.world.nodes.set(stage.box({20, 0, 0}, {0.01f, 4, 4}), Orbit{vec3(0), 20, 1});
  stage.world.camera.position = {0, 0, -20};
  for (int i = 0; i < 17; ++i) stage.fly(vec3(0));
  EXPECT_NEAR(stage.eye().x, 20 * cos_degrees(17 * 6) - 0.405, 0.01);
}

}  // namespace
}  // namespace lightwalk
