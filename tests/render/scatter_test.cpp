// A scatter against the same copies as ordinary nodes, and how it thins with distance.
#include "engine/render/planner.hpp"
#include "engine/render/scatter_detail.hpp"
#include "tests/render/stage.hpp"

namespace lightwalk {
namespace {

Model model_of(const Mesh& mesh) {
  return {.data = std::make_shared<ModelData>(ModelData{{{mesh, {}}}, bounds_of(mesh)})};
}

class Scattering : public Stage {
 protected:
  Scattering() {
    ground = add(world, terrain_of({129, 129}, 1, rolling_hills), {{-20, 3, 5}});
    look({40, *ground_height(world.nodes, 40, 70) + 4, 70}, {70, 10, 40});
  }

  NodeId grow(Scatter scatter) {
    scatter.model = model_of(make_cube(1, CubeNormals::surface));
    scatter.planting =
        std::make_shared<Planting>(plant(scatter, *world.nodes.find<Terrain>(ground)));
    return add(world, scatter, {}, ground);
  }

  NodeId ground;
};

TEST_F(Scattering, LooksLikeTheSameCopiesAsNodes) {
  add(world, Light{.range = 12}, {world.camera.position + vec3(6, 0, -6)});
  const Image bare = draw();
  const NodeId id = grow({.spacing = 4, .scale = {1, 3}, .draw_distance = 1000});
  const Image scattered = draw();
  const Scatter scatter = *world.nodes.find<Scatter>(id);
  world.nodes.remove(id);
  for (const Planting::Cell& cell : scatter.planting->cells) {
    for (const Instance& it : cell.instances) {
      const quat turn = turn_about(y_axis, -atan2_degrees(it.facing.y, it.facing.x));
      add(world, scatter.model, {it.position, turn, vec3(it.scale)}, ground);
    }
  }
  EXPECT_GT(differing_pixels(scattered, bare, 2), 1000);
  EXPECT_LT(differing_pixels(scattered, draw(), 2), 10);
}

TEST_F(Scattering, PlansOnlyWhatIsNearAndUsesTheFarModel) {
  const NodeId id = grow({.spacing = 1,
                          .scale = {1, 1},
                          .draw_distance = 30,
                          .far_model = model_of(make_plane(0)),
                          .far_distance = 10});
  Drawables drawables;
  drawables.update(world);
  Planner planner;
  const FramePlan& plan = planner.plan(world, drawables, {world.camera}, {});
  EXPECT_GT(plan.instances.size(), 100);
  EXPECT_LT(plan.batches.size(), plan.instances.size() / 10);
  for (const Batch& batch : plan.batches) {
    for (uint32_t i = batch.members.first; batch.mesh && i < batch.members.end(); ++i) {
      const float away = length(plan.instances[i][3]);
      const bool is_far = batch.mesh->mesh.triangle_count() == 2;
      EXPECT_EQ(plan.instance_nodes[i], id);
      EXPECT_TRUE(is_far ? away > 8 && away < 30 : away < 12) << away;
    }
  }
}

TEST(ScatterDetail, ACopyShrinksAwayWithoutAJump) {
  const Scatter scatter{.draw_distance = 100};
  for (const float luck : {0.0f, 0.5f, 1.0f}) {
    float size = 1;
    for (int metres = 0; metres <= 100; ++metres) {
      const float next = showing_of(scatter, {.luck = luck}, float(metres)).size;
      ASSERT_TRUE(next <= size && next > size - 0.11f && (metres >= 40 || next == 1)) << metres;
      size = next;
    }
    EXPECT_EQ(size, 0);
  }
}

}  // namespace
}  // namespace lightwalk
