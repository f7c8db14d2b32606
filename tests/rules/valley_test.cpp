// Holds the valley's ground, paths and railway to what its game needs of them.
#include <algorithm>
#include <set>

#include "engine/scene/day.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/paths.hpp"
#include "engine/scene/route.hpp"
#include "engine/serial/edit.hpp"
#include "game/rules/game.hpp"
#include "game/rules/sensor.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

vec3 level(vec3 way) {
  return {way.x, 0, way.z};
}

/// Steers with the mouse and holds `w`. Tells whether the walker got there at 2 m/s or more.
bool walks_to(Playthrough& game, vec3 goal) {
  const auto way = [&] { return level(goal - game.world().camera.position); };
  for (int ticks = int(length(way()) * ticks_per_second / 2) + 20; ticks > 0; --ticks) {
    if (length(way()) < 0.4f) return true;
    const vec3 ahead = level(forward_of(game.world().camera.rotation));
    const float left = glm::degrees(std::atan2(cross(ahead, way()).y, dot(ahead, way())));
    game.tick(Script{{.down = "w"}, {.mouse = vec2(-10 * left, 0)}});
  }
  return false;
}

class Valley : public testing::Test {
 protected:
  float ground_under(vec3 point) const {
    return ground_height(world.nodes, point.x, point.z).value_or(0);
  }

  Playthrough standing_at(vec3 point) {
    world.camera.position = {point.x, ground_under(point) + world.camera.eye_height, point.z};
    return {world, test_format()};
  }

  /// The middle line of one of the terrain's paths, in the world.
  std::vector<vec3> line_along(const GroundPath& path) const {
    std::vector<vec3> line = line_of(path, *terrain.generate, ground.cell()).points();
    for (vec3& point : line) point += corner;
    return line;
  }

  World world = load_world(data_folder / "worlds/valley.yaml", test_format());
  const Terrain terrain = *world.nodes.find<Terrain>(find_path(world.nodes, "land"));
  const Heightfield& ground = *terrain.surface;
  const vec3 corner = place_of(world, "land");
};

TEST_F(Valley, ASteadyTickAllocatesNothing) {
  const Script turning{{.mouse = vec2(40, 0)}};
  for (const Bookmark& bookmark : world.bookmarks) {
    Playthrough game = standing_at(bookmark.position);
    for (const bool walks : {false, true}) {
      if (walks) game.tick(Script{{.down = "w"}});
      // Lists grow while the walker goes round its circle for the first time.
      for (int tick = 0; tick < 200; ++tick) game.tick(turning);
      const size_t before = allocations;
      for (int tick = 0; tick < 30; ++tick) game.tick(turning);
      EXPECT_EQ(allocations - before, 0) << bookmark.name << (walks ? ", walking" : "");
    }
  }
}

TEST_F(Valley, SitesAndExhibitsStandOnLevelPads) {
  int pads = 0;
  for (NodeId id = world.nodes.first_child(Tree::root); id; id = world.nodes.next_sibling(id)) {
    const std::string name = path_of(world.nodes, id);
    const bool is_site = name.starts_with("site");
    if (!is_site && !name.starts_with("exhibit")) continue;
    ++pads;
    const vec3 middle = place_of(world, name);
    float worst = 0;
    for (int step = 0; step <= 400; ++step) {
      const float radius = (is_site ? 11.0f : 4.0f) * float(step) / 400;
      const vec3 point = middle + turn_about(y_axis, 137.5 * step) * (radius * x_axis);
      worst = std::max(worst, std::abs(ground_under(point) - middle.y));
    }
    EXPECT_LT(worst, 0.15f) << name;
  }
  EXPECT_EQ(pads, 12);
}

TEST_F(Valley, TheEyeStaysAboveTheLake) {
  const float depth = place_of(world, "lake").y - ground.bounds().min.y;
  EXPECT_GT(depth, 1);
  EXPECT_LT(depth, world.camera.eye_height - 0.4f);
}

TEST_F(Valley, AWalkerWhoStraysIntoTheMountainsIsBroughtBack) {
  const vec3 start = world.camera.position;
  Playthrough game = standing_at({-300, 0, 0});
  game.run({}, ticks_per_second);
  EXPECT_LT(distance(game.world().camera.position, start), 1);
}

/// The cells of a heightfield to which chains of `is_step(from, to)` lead from `first`.
template <class IsStep>
std::set<std::pair<int, int>> spread(const Heightfield& ground, ivec2 first, IsStep is_step) {
  std::set<std::pair<int, int>> found{{first.x, first.y}};
  for (std::vector<ivec2> open{first}; !open.empty();) {
    const ivec2 from = open.back();
    open.pop_back();
    for (const ivec2 way : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
      const ivec2 to = from + way;
      if (std::min(to.x, to.y) < 0 || std::max(to.x, to.y) > ground.columns() - 2) continue;
      if (is_step(from, to) && found.emplace(to.x, to.y).second) open.push_back(to);
    }
  }
  return found;
}

TEST_F(Valley, WhereverTheWalkerGetsToItCanGetBack) {
  const auto is_gentle = [&](ivec2 cell) {
    return std::ranges::all_of(ground.triangles(cell.x, cell.y), [](const Triangle& triangle) {
      return normalize(area_normal(triangle)).y >= cos_degrees(50);
    });
  };
  const auto height = [&](ivec2 cell) {
    return ground.height(cell.x + 1, cell.y) + ground.height(cell.x, cell.y + 1);
  };
  // Beyond the bounds, a rule fetches the walker back.
  const vec3 middle = place_of(world, "bounds");
  const float reach =
      world.nodes.find<Sensor>(find_path(world.nodes, "bounds"))->player_within.value_or(0);
  const auto can_go = [&](ivec2 from, ivec2 to) {
    const bool is_inside = distance(ground.point(to.x, to.y) + corner, middle) < reach;
    return is_inside && ((is_gentle(from) && is_gentle(to)) || height(to) < height(from));
  };
  const vec3 start = (world.camera.position - corner) / ground.cell();
  const auto reached = spread(ground, {start.x, start.z}, can_go);
  const auto left =
      spread(ground, {start.x, start.z}, [&](ivec2 to, ivec2 from) { return can_go(from, to); });
  EXPECT_GT(reached.size(), 10'000);
  std::vector<std::pair<int, int>> traps;
  std::ranges::set_difference(reached, left, std::back_inserter(traps));
  EXPECT_TRUE(traps.empty()) << traps.size() << " cells: " << testing::PrintToString(traps);
}

TEST_F(Valley, NothingBlocksAFootpath) {
  std::vector<vec3> pads;
  for (int site = 1; site <= 5; ++site)
    pads.push_back(place_of(world, fmt::format("site {}", site)));
  for (const GroundPath& path : terrain.generate->paths) {
    if (path.name.starts_with("railway")) continue;
    std::vector<vec3> line = line_along(path);
    std::erase_if(line, [&](vec3 point) {
      return std::ranges::any_of(pads, [&](vec3 pad) { return length(level(point - pad)) < 11; });
    });
    Playthrough game = standing_at(line.at(0));
    for (size_t i = 0; i < line.size(); i += 4) {
      ASSERT_TRUE(walks_to(game, line[i])) << line[i].x << ", " << line[i].z;
    }
  }
}

TEST_F(Valley, TheBridgeCarriesTheWalkerOverTheWater) {
  const mat4 bridge = world_from_local(world.nodes, find_path(world.nodes, "village/bridge"));
  Playthrough game = standing_at(transform_point(bridge, -12.0f * z_axis));
  ASSERT_TRUE(walks_to(game, bridge[3]));
  EXPECT_LT(ground_under(bridge[3]), place_of(world, "lake").y);
  EXPECT_GT(game.world().camera.position.y - world.camera.eye_height, bridge[3].y + 1);
  EXPECT_TRUE(walks_to(game, transform_point(bridge, 12.0f * z_axis)));
}

TEST_F(Valley, TheRailsLieOnTheGroundExceptOnTheViaduct) {
  const Route& route = *world.nodes.find<Route>(find_path(world.nodes, "train/wagon"));
  const vec3 viaduct = place_of(world, "train/viaduct");
  for (const vec3 point : route.laid->curve.points()) {
    const float along = point.z - viaduct.z;
    const bool is_on_viaduct = along > -3 && along < 75;
    const float bed = is_on_viaduct ? viaduct.y + 0.08f * along : ground_under(point);
    ASSERT_NEAR(point.y, bed, 0.3f) << point.x << ", " << point.z;
    ASSERT_LT(ground_under(point), point.y + 0.15f) << point.x << ", " << point.z;
  }
}

TEST_F(Valley, TheWalkerBoardsTheTrainAndRidesToTheSummitInUnderAMinute) {
  const vec3 halt = place_of(world, "train/halt");
  const vec3 summit = place_of(world, "train/summit");
  // Without the game's rules, only this test sends the train.
  for (const NodeId id : nodes_with<Game>(world.nodes)) world.nodes.edit<Game>(id) = {};
  world.nodes.edit<Game>(Tree::root) = {};
  Playthrough game = standing_at(halt - 9.0f * x_axis);
  ASSERT_TRUE(walks_to(game, halt));
  game.tick(Script{{.up = "w"}, {.set = {{"nodes.train/wagon.route.destination", "252.7"}}}});
  int ticks = 0;
  for (; distance(place_of(game.world(), "train/wagon"), summit) > 0.1f; ++ticks) {
    ASSERT_LT(ticks, 60 * ticks_per_second);
    game.tick({});
  }
  EXPECT_GT(ticks, 40 * ticks_per_second);
  EXPECT_LT(length(level(game.world().camera.position - summit)), 1.3f);
  EXPECT_TRUE(walks_to(game, summit - 8.0f * z_axis));
  EXPECT_NEAR(game.world().camera.position.y, summit.y + world.camera.eye_height, 0.1f);
}

/// The world half a minute after every rule of a name has fired.
World after_rule(World world, const std::string& name) {
  for (const NodeId id : nodes_with<Game>(world.nodes)) {
    for (GameRule& rule : world.nodes.edit<Game>(id).rules) rule.fired |= rule.name == name;
  }
  Playthrough game(world, test_format());
  EXPECT_EQ(game.run({}, int64_t{30} * ticks_per_second).failures, Warnings{});
  return game.world();
}

TEST_F(Valley, EachBeaconLightsMoreLampsAndTheLastBringsTheDawn) {
  const auto hour = [&] { return world.nodes.find<Day>(Tree::root)->hour; };
  const auto lamps = [&] {
    return std::ranges::count_if(nodes_with<Light>(world.nodes),
                                 [&](NodeId id) { return world.nodes.find<Light>(id)->enabled; });
  };
  EXPECT_LT(hour(), sunset_hour);
  for (int beacon = 1; beacon <= 4; ++beacon) {
    const float hour_before = hour();
    const auto lamps_before = lamps();
    world = after_rule(world, fmt::format("beacon {}", beacon));
    EXPECT_GT(hour(), hour_before) << beacon;
    EXPECT_GT(lamps(), lamps_before) << beacon;
  }
  EXPECT_LT(hour(), 24 + sunrise_hour - 1);
  world = after_rule(world, "beacon 5");
  EXPECT_GT(hour(), 24 + sunrise_hour);
}

}  // namespace
}  // namespace lightwalk
