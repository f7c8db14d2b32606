// The handles under turned, stretched and mirrored parents, and the terrain's brush.
#include "engine/editor/brush.hpp"
#include "engine/editor/handles.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/serial/edit.hpp"
#include "tests/editor/editing.hpp"

namespace lightwalk {
namespace {

/// A node under a parent of the given scale, seen from above and aside.
class Handles : public testing::TestWithParam<const char*> {
 protected:
  Ray ray_to(vec3 point) const { return {eye, normalize(point - eye)}; }

  Gizmo gizmo(Tool tool, bool own_axes = false) const {
    return gizmo_of(world.nodes, id, tool, own_axes, 2);
  }

  /// The tree after taking hold of whatever handle is at one point, and letting go at another.
  Tree dragged(const Gizmo& held, vec3 from, vec3 to, bool snaps = false,
               std::optional<vec3> surface = {}) const {
    const Drag drag{
        world.nodes, {id}, held, handle_under(held, ray_to(from)).value(), ray_to(from)};
    return after_edit(world, {{.set = drag_to(drag, ray_to(to), snaps, surface).settings}}).nodes;
  }

  mat3 axes_in(const Tree& tree) const { return mat3(world_from_local(tree, id)); }

  World world = paused_world(fmt::format(R"(nodes:
  - name: top
    position: [3, 1, -2]
    rotation: [25, 50, -15]
    scale: {}
    children: [{{name: it, position: [1, 1, 0], rotation: [0, 20, 30], light: {{type: spot, aim: top}}}}])",
                                         GetParam()));
  NodeId id = find_path(world.nodes, "top/it");
  vec3 pivot = origin_of(world.nodes, id);
  vec3 eye = pivot + vec3(7, 9, 12);
};

INSTANTIATE_TEST_SUITE_P(Parents, Handles, testing::Values("2", "[1, 3, 0.5]", "[-2, 1, 1]"));

TEST_P(Handles, AnArrowMovesAlongTheWorldsAxisAsFarAsTheCursor) {
  for (const vec3 axis : {x_axis, y_axis, z_axis}) {
    const Tree tree = dragged(gizmo(Tool::move), pivot + axis * 1.5f, pivot + axis * 4.2f);
    EXPECT_TRUE(near(origin_of(tree, id), pivot + axis * 2.7f, 1e-4f));
  }
  const Tree snapped = dragged(gizmo(Tool::move), pivot + x_axis, pivot + x_axis * 2.3f, true);
  EXPECT_NEAR(origin_of(snapped, id).x, std::round((pivot.x + 1.3f) * 2) / 2, 1e-4);
  EXPECT_FALSE(handle_under(gizmo(Tool::move), ray_to(pivot - x_axis)));
}

TEST_P(Handles, ARingKeepsTheGrabbedSpokeUnderTheCursor) {
  world = after_edit(world, {{.set = {{"nodes.top/it.light", "false"}}}});
  const vec3 from = turn_about(y_axis, 35) * z_axis, to = turn_about(y_axis, 110) * z_axis;
  const Tree tree = dragged(gizmo(Tool::turn), pivot + from * 2.0f, pivot + to * 3.0f);
  EXPECT_TRUE(near(normalize(axes_in(tree) * inverse(axes_in(world.nodes)) * from), to, 1e-4f));
  EXPECT_TRUE(near(origin_of(tree, id), pivot));
}

TEST_P(Handles, ARingSeenEdgeOnRollsItsNearSideWithTheCursor) {
  world = after_edit(world, {{.set = {{"nodes.top/it.light", "false"}}}});
  eye = pivot + z_axis * 1000.0f;
  const Tree tree = dragged(gizmo(Tool::turn), pivot + x_axis * 0.5f, pivot + x_axis * 1.5f);
  const vec3 near_side = normalize(axes_in(tree) * inverse(axes_in(world.nodes)) * z_axis);
  EXPECT_TRUE(near(near_side, {std::sin(0.5f), 0, std::cos(0.5f)}, 2e-3f));
}

TEST_P(Handles, ASquareScalesOnlyItsOwnAxisByTheCursorsRatio) {
  const mat3 before = axes_in(world.nodes);
  const vec3 axis = normalize(before[1]);
  const mat3 after = axes_in(dragged(gizmo(Tool::scale), pivot + axis * 2.0f, pivot + axis * 3.0f));
  EXPECT_TRUE(near(after[1], before[1] * 1.5f, 1e-3f));
  EXPECT_TRUE(near(after[0], before[0]));
  EXPECT_TRUE(near(after[2], before[2]));
}

TEST_P(Handles, TheKnobAimsALightAtTheSurfaceUnderTheCursor) {
  const vec3 target(9, -4, 1);
  const vec3 knob = outline_of(gizmo(Tool::move), Handle::beam).back();
  const Tree tree = dragged(gizmo(Tool::move), knob, target, false, target);
  EXPECT_TRUE(near(place_light(tree, id).source.direction, normalize(target - pivot), 1e-4f));
}

TEST(Sliding, KeepsAShapeUnderTheCursorAndAtItsHeightOverTheGround) {
  const World world = paused_world(R"(nodes:
  - {terrain: {heights: [[0, 10], [0, 10]], cell: 40}}
  - {name: box, position: [8, 3, 8], cube: {size: 2}})");
  const NodeId box = find_path(world.nodes, "box");
  const auto ray_to = [](vec3 point) {
    return Ray{{0, 30, 30}, normalize(point - vec3(0, 30, 30))};
  };
  const Drag drag{
      world.nodes,       {box},    gizmo_of(world.nodes, box, Tool::move, false, 1), Handle::body,
      ray_to({8, 4, 8}), {8, 4, 8}};
  const World slid =
      after_edit(world, {{.set = drag_to(drag, ray_to({24, 8, 20}), false).settings}});
  EXPECT_TRUE(near(place_of(slid, "box"), {24, 7, 20}, 1e-3f));
}

/// Level ground of 200 × 200 samples, 2 m apart, with rocks strewn over it.
World meadow() {
  return paused_world(R"(nodes:
  - name: land
    terrain: {cell: 2, generate: {size: 200, height: 0}}
    children: [{name: rocks, scatter: {model: {file: "lightwalk:models/rock.obj"}, spacing: 10}}])");
}

const Heightfield& ground_of(const World& world) {
  return *part<Terrain>(world, "land").surface;
}

Operation dab(Verb verb, vec3 at, float radius, float amount) {
  return {.verb = verb, .node = "land", .at = at, .radius = radius, .amount = amount};
}

TEST(Brush, RaisesByItsFormulaAcrossTilesAndSavesOnlyThose) {
  const World flat = meadow();
  const World raised =
      after_edit(flat, {dab(Verb::raise, {128, 0, 60}, 20, 5), {Verb::settle, "land"}});
  const World loaded = saved_and_loaded(raised);
  for (int i = 0; i < 200 * 200; ++i) {
    const double away = std::hypot(i % 200 * 2 - 128, i / 200 * 2 - 60) / 20;
    const float height = ground_of(raised).height(i % 200, i / 200);
    ASSERT_NEAR(height, away < 1 ? 5 * std::pow(1 - away * away, 2) : 0, 1e-4) << i;
    ASSERT_EQ(ground_of(loaded).height(i % 200, i / 200), height);
    ASSERT_EQ(ground_of(flat).height(i % 200, i / 200), 0);
  }
  EXPECT_EQ(part<Terrain>(loaded, "land").edits.size(), 2);
  EXPECT_EQ(ground_of(loaded).bounds().max.y, 5);
  EXPECT_EQ(text_of(loaded), text_of(raised));
}

TEST(Brush, SharesEveryTileThatItLeavesAlone) {
  const World first = after_edit(meadow(), {dab(Verb::raise, {20, 0, 20}, 10, 1)});
  const World second = after_edit(first, {dab(Verb::raise, {300, 0, 300}, 5, -1)});
  EXPECT_EQ(part<Terrain>(second, "land").edits[0].rise,
            part<Terrain>(first, "land").edits[0].rise);
  const SampleRange changed = ground_of(second).differences_from(ground_of(first)).value();
  EXPECT_EQ(changed.first, ivec2(148));
  EXPECT_EQ(changed.last, ivec2(152));
  // Setting one number must not reach the worlds that share its tile.
  const World set = edited(second, {{"nodes.land.terrain.edits.0.rise.0", "4"}}, test_format());
  EXPECT_EQ(ground_of(set).height(0, 0), 4);
  EXPECT_EQ(ground_of(second).height(0, 0), 0);
}

TEST(Brush, SmoothsASpikeAwayAndLeavesASlopeAsItIs) {
  const World slope =
      paused_world("nodes: [{name: land, terrain: {heights: [[0, 1, 2], [2, 3, 4], [4, 5, 6]]}}]");
  EXPECT_TRUE(part<Terrain>(after_edit(slope, {dab(Verb::smooth, {1, 0, 1}, 30, 1)}), "land")
                  .edits.empty());
  const World spiked = after_edit(meadow(), {dab(Verb::raise, {100, 0, 100}, 1, 8)});
  const World smoothed = after_edit(spiked, {dab(Verb::smooth, {100, 0, 100}, 8, 0.5f)});
  EXPECT_EQ(ground_of(smoothed).height(50, 50), 4);
  EXPECT_NEAR(ground_of(smoothed).height(51, 50), 0.5 * std::pow(1 - 1 / 16.0, 2), 1e-4);
  const World flattened = after_edit(spiked, {dab(Verb::flatten, {100, 2, 100}, 8, 1)});
  EXPECT_EQ(ground_of(flattened).height(50, 50), 2);
}

TEST(Brush, IsFollowedByRaysBodiesAndScatterOnceTimeRuns) {
  const World flat = after_edit(meadow(), {{.verb = Verb::add,
                                            .to = "ball",
                                            .set = {{"nodes.ball.position", "[200, 9, 200]"},
                                                    {"nodes.ball.sphere", "true"},
                                                    {"nodes.ball.body", "{restitution: 0}"}}}});
  const World world = after(
      flat, {{.edit = {dab(Verb::flatten, {200, 7, 200}, 1e5f, 1)}}, {.tick = 1, .tap = "p"}}, 90);
  EXPECT_NEAR(place_of(world, "ball").y, 8, 0.02);
  EXPECT_TRUE(near(ground_along(world.nodes, {{0, 107, 100}, normalize(vec3(1, -1, 0))})->point,
                   {100, 7, 100}, 1e-2f));
  const Planting& rocks = *part<Scatter>(world, "land/rocks").planting;
  ASSERT_FALSE(rocks.cells.empty());
  for (const Planting::Cell& cell : rocks.cells) EXPECT_NEAR(cell.instances[0].position.y, 7, 1e-3);
}

TEST(Brush, ItsTilesAreCheckedOnLoading) {
  EXPECT_TRUE(mentions(error_from([] {
                         paused_world(
                             "nodes: [{terrain: {generate: {}, edits: [{rise: [1, 2]}]}}]");
                       }),
                       {"test.yaml:4", "has 2 numbers", "4096"}));
}

}  // namespace
}  // namespace lightwalk
