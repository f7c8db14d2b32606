// Paths, lines and scatters as a world file gives them: their rules, their errors and their saves.
#include <algorithm>
#include <bit>

#include "engine/scene/paths.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {
namespace {

const std::string wedge = (Path(LIGHTWALK_SOURCE) / "tests/saves/wedge.obj").string();
constexpr vec2 middle{64, 64};

/// Rugged hills 128 m wide, with more keys for the generator, for a scatter, and more nodes.
World land(const std::string& generate, const std::string& scatter = "",
           const std::string& nodes = "") {
  const std::string child =
      fmt::format("{{name: trees, scatter: {{model: {{file: {}}}, {}}}}}", wedge, scatter);
  return world_from(
      fmt::format("nodes:\n"
                  "  - name: ground\n"
                  "    terrain: {{generate: {{size: 129, spacing: 40, roughness: 0.6, {}}}}}\n"
                  "    children: [{}]\n{}",
                  generate, scatter.empty() ? "" : child, nodes));
}

float height_at(const World& world, vec2 place) {
  return ground_height(world.nodes, place.x + middle.x, place.y + middle.y).value_or(-1);
}

/// The x and z from the middle, and the height, of every copy.
std::vector<vec3> trees_of(const World& world) {
  std::vector<vec3> places;
  for (const Planting::Cell& cell : part<Scatter>(world, "ground/trees").planting->cells) {
    for (const Instance& it : cell.instances) places.push_back(it.position - vec3(64, 0, 64));
  }
  return places;
}

uint64_t mixed(uint64_t hash, float number) {
  return (hash ^ std::bit_cast<uint32_t>(number)) * 0x100000001b3;
}

// Saves hold only the parameters. If this fails, old saves would open among other trees.
TEST(Scenery, NeverChanges) {
  const World world = land(
      "paths: [{points: [[-50, 0], [0, 20], [40, -30]]}, "
      "{points: [[0, -50], [10, 0], [-9, 50]], heights: [auto, 9, 20]}]",
      "spacing: 3, clumping: 0.7, slope: [0, 40]");
  uint64_t ground = 0, trees = 0;
  for (int i = 0; i < 129 * 129; ++i) {
    ground = mixed(ground, part<Terrain>(world, "ground").surface->height(i % 129, i / 129));
  }
  for (const Planting::Cell& cell : part<Scatter>(world, "ground/trees").planting->cells) {
    for (const Instance& it : cell.instances) {
      for (const float number : {it.position.x, it.position.z, it.scale, it.facing.x}) {
        trees = mixed(trees, number);
      }
    }
  }
  EXPECT_EQ(ground, 0xe312e098fa28e1f8);
  EXPECT_EQ(trees, 0x9874ddff81b57758);
}

TEST(Paths, ClimbEvenlyAndLeaveTheLandBeyondTheirBanks) {
  const World wild = land("");
  for (const std::string heights : {"[5, 25]", "[5, auto, 25]"}) {
    const World world = land(
        "paths: [{points: [[-50, 0], [-20, 0], [50, 0]], width: 4, blend: 6, "
        "heights: " +
        heights + "}]");
    for (int x = -45; x <= 45; ++x) {
      for (const int z : {-2, 0, 2}) ASSERT_NEAR(height_at(world, {x, z}), 15 + x / 5.0, 0.01);
      for (const int z : {-8, 8}) ASSERT_EQ(height_at(world, {x, z}), height_at(wild, {x, z}));
    }
  }
}

TEST(Paths, WithoutHeightsAreSmoothAndKeepClearingsLevel) {
  const std::string pad = "clearings: [{center: [40, 0], radius: 9, height: 17}]";
  const World world = land(pad + ", paths: [{points: [[-60, 0], [40, 0]]}]");
  const auto bumpiness = [](const World& it) {
    float sum = 0;
    for (int x = -55; x < 25; ++x) {
      sum += std::abs(height_at(it, {x - 1, 0}) - 2 * height_at(it, {x, 0}) +
                      height_at(it, {x + 1, 0}));
    }
    return sum;
  };
  EXPECT_LT(bumpiness(world), bumpiness(land(pad)) / 5);
  for (int x = 33; x < 48; ++x) EXPECT_NEAR(height_at(world, {x, 1}), 17, 0.02) << x;
}

TEST(Paths, TellTheirDistance) {
  const World world = land("paths: [{points: [[-20, 0], [20, 0]], width: 4}]");
  const PathMap map(part<Terrain>(world, "ground"));
  for (int i = 0; i < 400; ++i) {
    const vec2 place = vec2(i % 20 - 10, i / 20 - 10) * vec2(3.1f, 0.9f);
    const float expected = distance(place, {std::clamp(place.x, -20.0f, 20.0f), 0}) - 2;
    ASSERT_NEAR(map.distance_to(place + middle, 6), std::min(expected, 6.0f), 1e-4f);
  }
  EXPECT_EQ(PathMap(Terrain{}).distance_to(middle, 3), 3);
}

TEST(Lines, LieOnTheGroundInAnyFrame) {
  const World world =
      land("paths: [{name: line, points: [[-50, 0], [50, 0]], heights: [5, 25], width: 4}]", "",
           "  - name: yard\n"
           "    position: [10, 3, 7]\n"
           "    rotation: [0, 90, 0]\n"
           "    children: [{name: a, route: {path: line, distance: 51}},\n"
           "               {name: track, rails: {path: line}}]\n"
           "  - name: b\n"
           "    route: {points: [[34, 2, 64], [94, 2, 64]], over_ground: true, distance: 30.6}\n");
  // 50 m on the level is √(50² + 10²) = 51 m along the slope.
  EXPECT_TRUE(near(place_of(world, "yard/a"), {64, 15, 64}, 0.03f));
  EXPECT_TRUE(near(place_of(world, "b"), {64, 17, 64}, 0.03f));
  const NodeId track = find_path(world.nodes, "yard/track");
  const Bounds bounds = shape_bounds(world.nodes, track, world_from_local(world.nodes, track));
  EXPECT_TRUE(near(bounds.center(), {64, 15, 64}, 0.2f));
}

TEST(Scatters, StandOnTheGroundOneToASquare) {
  const World world = land("", "spacing: 4");
  const std::vector<vec3> trees = trees_of(world);
  EXPECT_EQ(trees.size(), 32 * 32);
  for (const vec3 tree : trees) ASSERT_NEAR(tree.y, height_at(world, {tree.x, tree.z}), 1e-3f);
  EXPECT_NE(trees_of(land("", "spacing: 4, seed: 2")), trees);
  const size_t clumped = trees_of(land("", "spacing: 4, clumping: 1, clump_size: 15")).size();
  EXPECT_TRUE(clumped > 300 && clumped < 700) << clumped;
}

TEST(Scatters, EachRuleRemovesJustWhatItShould) {
  const std::string ground =
      "clearings: [{center: [30, 30], height: 15}], paths: [{points: [[-99, 0], [99, 0]], width: "
      "4}]";
  const std::string anywhere = "spacing: 2, clearance: none, ";
  const World all = land(ground, anywhere);
  const auto expect_kept = [&](const std::string& rules, const std::function<bool(vec3)>& is_kept) {
    const std::vector<vec3> kept = trees_of(land(ground, rules));
    const std::vector<vec3> offered = trees_of(all);
    EXPECT_EQ(kept.size(), std::ranges::count_if(offered, is_kept)) << rules;
    EXPECT_TRUE(std::ranges::all_of(kept, is_kept)) << rules;
    EXPECT_TRUE(!kept.empty() && kept.size() < offered.size()) << rules;
  };
  const auto from = [](vec3 tree, vec2 center) { return distance({tree.x, tree.z}, center); };
  expect_kept(anywhere + "height: [12, 15]", [](vec3 it) { return it.y >= 12 && it.y <= 15; });
  expect_kept(anywhere + "within: [{center: [-50, 9], radius: 20}], avoid: [{center: [-40, 0]}]",
              [&](vec3 it) {
                return from(it, {-50, 9}) < 20 && from(it, {-40, 0}) >= 10;
              });
  expect_kept("spacing: 2, clearance: 3", [&](vec3 it) {
    return std::abs(it.z) >= 5 && from(it, {30, 30}) >= 13;
  });
  expect_kept(anywhere + "slope: [10, 30]", [&](vec3 it) {
    const ivec2 sample = round(vec2(it.x, it.z) + middle);
    const vec3 normal = part<Terrain>(all, "ground").surface->normal(sample.x, sample.y);
    return std::abs(glm::degrees(std::acos(normal.y)) - 20) <= 10;
  });
}

TEST(Scenery, ReplaysAcrossASaveAndRemakesOnlyWhatAnEditTouches) {
  World world = land("paths: [{name: line, points: [[-50, 0], [0, 20], [50, 0]]}]", "solid: trunk",
                     "  - {name: track, rails: {path: line}}\n"
                     "  - {name: wagon, route: {follows: engine, offset: -4}}\n"
                     "  - name: engine\n"
                     "    route: {path: line, destination: 0}\n"
                     "    children: [{wheel: {}, children: [{rod: true}]}]\n");
  const auto with = [&](const std::string& setting) {
    return edited(world, {parse_setting("nodes." + setting)}, {});
  };
  const auto is_shared = [&](const World& other) {
    return std::pair(part<Rails>(other, "track").data == part<Rails>(world, "track").data,
                     part<Scatter>(other, "ground/trees").planting ==
                         part<Scatter>(world, "ground/trees").planting);
  };
  EXPECT_EQ(is_shared(with("engine.route.destination=30")), std::pair(true, true));
  EXPECT_EQ(is_shared(with("track.rails.gauge=2")), std::pair(false, true));
  EXPECT_EQ(is_shared(with("ground/trees.scatter.seed=2")), std::pair(true, false));
  EXPECT_EQ(is_shared(with("ground.terrain.generate.seed=2")), std::pair(false, false));

  world = with("engine.route.destination=30");
  for (int tick = 0; tick < 200; ++tick) drive_routes(world.nodes);
  const Scratch scratch;
  World loaded = load_world(scratch.write("save.yaml", save_text(world, scratch.folder())));
  EXPECT_EQ(trees_of(loaded), trees_of(world));
  for (int tick = 0; tick < 700; ++tick) {
    for (World* each : {&world, &loaded}) drive_routes(each->nodes);
  }
  EXPECT_EQ(part<Route>(loaded, "engine").distance, 30);
  EXPECT_EQ(save_text(loaded, scratch.folder()), save_text(world, scratch.folder()));
}

TEST(Scenery, SaysWhatIsWrongAndWhere) {
  const auto error_of = [](const std::string& node) {
    return error_from([&] { land("", "", "  - " + node); });
  };
  EXPECT_TRUE(mentions(error_of("route: {}"), {":6:", "'points'"}));
  EXPECT_TRUE(mentions(error_of("rails: {path: lane}"), {":6:", "'lane'"}));
  EXPECT_TRUE(mentions(error_of("route: {follows: ground}"), {":6:", "'follows'"}));
  EXPECT_TRUE(mentions(error_of("{name: a, route: {follows: a}}"), {":6:", "'follows'"}));
  EXPECT_TRUE(mentions(error_of("scatter: {model: {file: " + wedge + "}}"), {":6:", "terrain"}));
  EXPECT_TRUE(
      mentions(error_from([] { land("", "spacing: 0.05"); }), {":5:", "places", "'spacing'"}));
  EXPECT_TRUE(mentions(error_from([] { land("paths: [{}]"); }), {":4:", "'points'"}));
  EXPECT_TRUE(
      mentions(error_from([] { land("paths: [{points: [[0, 0], [1, 1]], heights: [1]}]"); }),
               {":4:", "'heights'"}));
}

TEST(Scenery, LinesWithoutLengthOrFarAwayStayFinite) {
  for (const std::string far : {"0", "1e9"}) {
    const std::string line = "points: [[0, 0, 0], [" + far + ", 0, 0]], closed: true";
    World world = land("paths: [{points: [[0, 0], [" + far + ", 0]]}]", "solid: box",
                       fmt::format("  - rails: {{{0}}}\n  - route: {{{0}}}", line));
    for (int tick = 0; tick < 9; ++tick) drive_routes(world.nodes);
    EXPECT_TRUE(std::isfinite(height_at(world, {0, 0})));
    EXPECT_EQ(error_from([&] { save_text(world, "/"); }), "no error");
  }
}

}  // namespace
}  // namespace lightwalk
