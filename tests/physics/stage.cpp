// Furnishes and runs worlds under test.
#include "tests/physics/stage.hpp"

namespace lightwalk {

NodeId Stage::ball(vec3 position, float radius, NodeId parent) {
  const NodeId id = world.nodes.add(parent, "", {position});
  world.nodes.set(id, Sphere{radius});
  return id;
}

NodeId Stage::box(vec3 position, vec3 size, quat rotation, NodeId parent) {
  const NodeId id = world.nodes.add(parent, "", {position, rotation, size});
  world.nodes.set(id, Cube{});
  return id;
}

NodeId Stage::model(const Mesh& mesh, const Transform& transform) {
  const NodeId id = world.nodes.add(Tree::root, "", transform);
  world.nodes.edit<Model>(id).data =
      std::make_shared<ModelData>(ModelData{{{mesh, {}}}, bounds_of(mesh)});
  return id;
}

NodeId Stage::terrain(int cells, float cell, const std::function<float(float, float)>& height) {
  const float corner = -cell * float(cells) / 2;
  HeightGrid grid{cells + 1, cells + 1};
  for (int row = 0; row <= cells; ++row) {
    for (int column = 0; column <= cells; ++column) {
      grid.heights.push_back(height(corner + float(column) * cell, corner + float(row) * cell));
    }
  }
  const NodeId id = world.nodes.add(Tree::root, "", {{corner, 0, corner}});
  world.nodes.edit<Terrain>(id).surface = std::make_shared<Heightfield>(std::move(grid), cell);
  return id;
}

void Stage::floor(Floor kind) {
  if (kind == Floor::box) box({0, -1, 0}, {64, 2, 64});
  if (kind == Floor::plane) world.nodes.set(world.nodes.add(Tree::root), Plane{64});
  if (kind == Floor::mesh) model(make_plane(6), {.scale = vec3(64)});
  if (kind == Floor::terrain) terrain(64, 1, [](float, float) { return 0; });
  for (int row = -20; row <= 20 && kind == Floor::tiles; ++row) {
    for (int column = -20; column <= 20; ++column) box(vec3(column, -0.5f, row), vec3(1));
  }
}

NodeId Stage::moving(NodeId id, const Body& body) {
  world.nodes.set(id, body);
  return id;
}

void Stage::run(int ticks) {
  for (int i = 0; i < ticks; ++i) advance(world, simulation);
}

void Stage::stand_at(vec3 feet) {
  world.camera.mode = CameraMode::walk;
  world.camera.position = feet + world.camera.eye_height * y_axis;
  walk_for(5, vec3(0));
}

void Stage::walk_for(int ticks, vec3 velocity, bool jump) {
  for (int i = 0; i < ticks; ++i) {
    advance(world, simulation);
    walk(world, simulation, velocity, jump);
  }
}

void Stage::fly(vec3 displacement) {
  advance(world, simulation);
  glide(world, simulation, displacement);
}

bool Stage::is_settled() const {
  World copy = world;
  Simulation fresh;
  settle_camera(copy, fresh);
  return copy.camera.position == eye();
}

}  // namespace lightwalk
