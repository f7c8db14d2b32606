// The broad phase, the narrow phase and rays, against brute force.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

#include "engine/physics/gap.hpp"
#include "engine/physics/grid.hpp"
#include "engine/physics/pairs.hpp"
#include "engine/physics/patch.hpp"
#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

/// Mostly about a metre, some a thousand times larger or smaller, and a few far away.
Bounds any_box(Dice& dice) {
  const float size = dice(0, 1) < 0.1f ? float(power(10, dice(-3, 3.5f))) : 1;
  const vec3 center = dice.point(dice(0, 1) < 0.05f ? 1e8f : 8);
  return bounds_around(center, abs(dice.point(size)));
}

RC_GTEST_PROP(BroadPhase, PairsAreThoseOfBruteForce, (uint32_t seed, uint8_t count)) {
  Dice dice{std::mt19937(seed)};
  std::vector<Bounds> boxes(count);
  for (Bounds& box : boxes) box = dice(0, 1) < 0.05f ? Bounds{} : any_box(dice);
  std::multiset<std::pair<uint32_t, uint32_t>> expected, found;
  for (uint32_t b = 0; b < boxes.size(); ++b) {
    for (uint32_t a = 0; a < b; ++a) {
      if (overlap(boxes[a], boxes[b])) expected.emplace(a, b);
    }
  }
  PairFinder finder;
  for (const Pair pair : finder.find(boxes, [](Pair) { return true; }))
    found.emplace(pair.a, pair.b);
  RC_ASSERT(bool(found == expected));
}

RC_GTEST_PROP(BroadPhase, TheGridFindsWhatBruteForceFinds, (uint32_t seed)) {
  Dice dice{std::mt19937(seed)};
  std::vector<Bounds> boxes(600);
  Grid grid;
  for (int change = 0; change < 1500; ++change) {
    const NodeId id{uint32_t(dice.engine() % boxes.size())};
    if (!boxes[id.slot].empty()) grid.remove(id);
    boxes[id.slot] = change % 5 ? any_box(dice) : Bounds{};
    if (!boxes[id.slot].empty()) grid.insert(id, boxes[id.slot]);
    if (change % 50 != 0) continue;
    const Bounds query = any_box(dice);
    std::vector<NodeId> expected, found;
    for (uint32_t i = 0; i < boxes.size(); ++i) {
      if (overlap(boxes[i], query)) expected.push_back({i});
    }
    grid.find(query, found);
    std::ranges::sort(found, {}, &NodeId::slot);
    RC_ASSERT(bool(found == expected));
  }
}

Hull any_hull(Dice& dice, int kind) {
  if (kind == 1) return {dice.point(2), abs(dice.point(1)) + 0.05f};
  return {dice.point(2), vec3(0, kind == 2 ? dice(0.1f, 1) : 0, 0), dice(0.1f, 1)};
}

Convex any_obstacle(Dice& dice, int kind) {
  if (kind == 0) return Triangle{dice.point(2), dice.point(2), dice.point(2)};
  if (kind == 1) return Ball{dice.point(1), dice(0.1f, 1)};
  return Block{dice.point(1), abs(dice.point(1)), kind == 2 ? mat3(1) : mat3_cast(dice.turn())};
}

float gap_along(const Hull& hull, const Convex& obstacle, vec3 direction) {
  return dot(hull.center, direction) - hull.reach(direction) - extent_along(obstacle, direction);
}

/// The distance between convex forms is their widest gap along any direction.
float widest_gap(const Hull& hull, const Convex& obstacle, Dice& dice) {
  vec3 best = y_axis;
  for (int i = 0; i < 3000; ++i) {
    const vec3 other = normalize(best + dice.point(i < 1000 ? 9 : 30 / float(i - 990)));
    if (gap_along(hull, obstacle, other) > gap_along(hull, obstacle, best)) best = other;
  }
  return gap_along(hull, obstacle, best);
}

TEST(NarrowPhase, GapsAreTheWidestAlongAnyDirection) {
  Dice dice;
  for (int trial = 0; trial < 1200; ++trial) {
    const Hull hull = any_hull(dice, trial % 3);
    const Convex obstacle = any_obstacle(dice, trial / 3 % 4);
    const Gap gap = gap_between(hull, obstacle);
    const float widest = widest_gap(hull, obstacle, dice);
    ASSERT_NEAR(gap.distance, gap_along(hull, obstacle, gap.normal), 1e-3) << trial;
    ASSERT_TRUE(gap.distance > 0 || widest < 1e-4f) << trial;
    const bool is_exact = hull.radius > 0 ? widest > -hull.radius : widest < 0 && gap.distance < 0;
    ASSERT_TRUE(!is_exact || gap.distance > widest - 1e-3f) << trial;
  }
}

TEST(NarrowPhase, FirstTouchesAreThoseOfSmallSteps) {
  Dice dice;
  int touches = 0;
  for (int trial = 0; trial < 1200; ++trial) {
    const Hull hull = any_hull(dice, trial % 3).at(6.0f * normalize(dice.point(1)));
    const Convex obstacle = any_obstacle(dice, trial / 3 % 4);
    const vec3 motion = 2.0f * (dice.point(1.5f) - hull.center);
    const auto gap_at = [&](float t) {
      return gap_between(hull.at(hull.center + t * motion), obstacle).distance;
    };
    const std::optional<Touch> touch = first_touch(hull, motion, obstacle, 0);
    for (int step = 0; step < 200; ++step) {
      ASSERT_GT(gap_at(float(step) / 200 * (touch ? touch->time : 1)), -1e-4f) << trial;
    }
    ASSERT_TRUE(!touch || std::abs(gap_at(touch->time)) < 1e-3f) << trial;
    touches += touch.has_value();
  }
  EXPECT_GT(touches, 300);
}

TEST(NarrowPhase, TheShortCutOverTerrainAgreesWithTheTriangles) {
  Dice dice;
  Stage stage;
  const NodeId id =
      stage.terrain(11, 1.5f, [&](float, float) { return dice(0, dice(0, 1) < 0.1f ? 2 : 0.2f); });
  Solids solids;
  solids.update(stage.world);
  const Solid& terrain = solids[id];
  std::vector<Mover> balls;
  while (balls.size() < 2000) {
    const vec3 center{dice(-6, 6), dice(0.5f, 0.8f), dice(-6, 6)};
    if (center.y < height_under(terrain, center)) continue;
    balls.emplace_back(Solid{.form = Form::ball, .center = center, .half = vec3(0.5f)}, Body{}, 0);
  }
  FaceFinder finder;
  finder.prepare(solids, balls);
  int touching = 0;
  for (size_t trial = 0; trial < balls.size(); ++trial) {
    const Mover& ball = balls[trial];
    Faces faces;
    if (!finder.find(terrain, ball, trial, faces)) continue;
    const Hull hull = ball.hull.at(ball.hull.center - terrain.center);
    float expected = ball.margin;
    for (int cell = 0; cell < 121; ++cell) {
      for (const Triangle& triangle : terrain.terrain->field().triangles(cell % 11, cell / 11)) {
        expected = std::min(expected, gap_between(hull, triangle).distance);
      }
    }
    float found = ball.margin;
    for (int i = 0; i < faces.count; ++i) found = std::min(found, faces.gaps[i].distance);
    ASSERT_NEAR(found, expected, 1e-4) << trial;
    touching += faces.count > 0;
  }
  EXPECT_GT(touching, 300);
}

TEST(Rays, MeetTheNearestSolidSurface) {
  Stage stage;
  const NodeId land = stage.terrain(64, 1, [](float x, float) { return x / 2 - 20; });
  const NodeId ball = stage.moving(stage.ball({5, 0.6f, 0}, 1));
  const NodeId box = stage.box({-5, 0, 0}, vec3(2), turn_about(y_axis, 30));
  stage.world.nodes.set(stage.ball({2, 0, 0}, 1), Collider::none);
  const auto cast = [&](vec3 direction, float reach = INFINITY) {
    return cast_ray(stage.world, stage.simulation, {vec3(0), direction}, reach).value_or(RayHit{});
  };
  EXPECT_EQ(cast(x_axis).node, ball);
  EXPECT_NEAR(cast(3.0f * x_axis).distance, 4.2f, 1e-5);
  EXPECT_TRUE(near(cast(x_axis).normal, {-0.8f, -0.6f, 0}));
  EXPECT_FALSE(cast(x_axis, 4.1f).node);
  EXPECT_EQ(cast(-x_axis).node, box);
  EXPECT_NEAR(cast(-x_axis).distance, 5 - 1 / cos_degrees(30), 1e-5);
  EXPECT_TRUE(near(cast(-x_axis).normal, turn_about(y_axis, 30) * x_axis));
  EXPECT_EQ(cast(-y_axis).node, land);
  EXPECT_TRUE(near(cast({1, -0.5f, 1}).point, {20, -10, 20}, 1e-4f));
  EXPECT_TRUE(near(cast(-y_axis).normal, normalize(vec3(-1, 2, 0))));
  EXPECT_FALSE(cast(y_axis).node);
  EXPECT_FALSE(cast(vec3(0)).node);
}

TEST(Rays, MeetAModelWhereBruteForceDoes) {
  Stage stage;
  Dice dice;
  const Mesh mesh = make_sphere(3);
  const Transform place{{1, 2, 3}, dice.turn(), {-3, 1, 2}};
  stage.model(mesh, place);
  for (int trial = 0; trial < 200; ++trial) {
    const vec3 origin = dice.point(9);
    const Ray ray{origin, normalize(place.position + dice.point(2) - origin)};
    float expected = 99;
    for (size_t i = 0; i < mesh.triangle_count(); ++i) {
      Triangle triangle = mesh.triangle(i);
      for (vec3& corner : triangle) corner = transform_point(parent_from_local(place), corner);
      expected = std::min(expected, ray_meets(ray, triangle).value_or(99));
    }
    const auto hit = cast_ray(stage.world, stage.simulation, ray, 99);
    EXPECT_NEAR(hit ? hit->distance : 99, expected, 1e-3);
  }
}

}  // namespace
}  // namespace lightwalk
