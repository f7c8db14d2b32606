// The solid forms of a scatter's copies.
#include "engine/scene/scatter.hpp"

#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

/// Level ground with a ball of radius 2 sunk halfway into it.
Instance grow(Stage& stage, ScatterSolid solid) {
  const NodeId ground = stage.terrain(64, 1, [](float, float) { return 0; });
  const Mesh ball = make_sphere(3);
  Scatter scatter{.spacing = 12, .scale = {2, 2}, .solid = solid, .trunk_radius = 0.3f};
  scatter.model.data = std::make_shared<ModelData>(ModelData{{{ball, {}}}, bounds_of(ball)});
  scatter.within = {{{6, 6}, 7}};
  scatter.planting =
      std::make_shared<Planting>(plant(scatter, *stage.world.nodes.find<Terrain>(ground)));
  stage.world.nodes.set(stage.world.nodes.add(ground), scatter);
  Instance instance = scatter.planting->cells.at(0).instances.at(0);
  instance.position -= vec3(32, 0, 32);
  return instance;
}

TEST(Scatter, IsSolidInTheChosenFormToRaysBodiesAndTheWalker) {
  // How far each form reaches along the copy's own Z axis: a hexagon's side, a box's, a ball.
  for (const auto& [solid, reach] : {std::pair(ScatterSolid::trunk, 0.6f * std::sqrt(0.75f)),
                                     {ScatterSolid::box, 2},
                                     {ScatterSolid::mesh, 2}}) {
    Stage stage;
    const Instance tree = grow(stage, solid);
    const vec3 way(-tree.facing.y, 0, tree.facing.x);
    const vec3 start = tree.position - 4.0f * way;
    const auto hit = cast_ray(stage.world, stage.simulation, {start + 0.01f * y_axis, way}, 9);
    EXPECT_NEAR(hit.value_or(RayHit{}).distance, 4 - reach, 0.02f);

    const NodeId ball = stage.moving(stage.ball(start + 0.2f * y_axis, 0.2f), {5.0f * way});
    stage.run(90);
    EXPECT_LT(dot(stage.position(ball) - tree.position, way), -reach);
    stage.world.nodes.remove(ball);

    stage.stand_at(start);
    stage.walk_for(60, 4.0f * way);
    EXPECT_NEAR(dot(stage.eye() - tree.position, way), -reach - 0.4f, 0.2f);
    stage.stand_at(tree.position);
    EXPECT_GT(distance(stage.eye() - 1.7f * y_axis, tree.position), reach - 0.02f);
  }
}

TEST(Scatter, IsNotSolidUnlessAsked) {
  Stage stage;
  const vec3 tuft = grow(stage, ScatterSolid::none).position;
  stage.stand_at(tuft - 4.0f * x_axis);
  stage.walk_for(120, 4.0f * x_axis);
  EXPECT_TRUE(near(stage.eye(), tuft + vec3(4, 1.7f, 0), 0.01f));
}

}  // namespace
}  // namespace lightwalk
