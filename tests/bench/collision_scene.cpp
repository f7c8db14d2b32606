// Generates the collision scenes, and runs them in Lightwalk.
#include "tests/bench/collision_scene.hpp"

#include <random>

#include "engine/physics/simulation.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {
namespace {

constexpr int samples = 513;
constexpr float middle = 256;

template <class Height>
std::shared_ptr<const Heightfield> make_terrain(Height height) {
  HeightGrid grid{samples, samples};
  for (int z = 0; z < samples; ++z) {
    for (int x = 0; x < samples; ++x) grid.heights.push_back(float(height(x, z)));
  }
  return std::make_shared<Heightfield>(std::move(grid), 1);
}

double hills(double x, double z) {
  using std::cos, std::sin;
  return 20 + 12 * sin(.021 * x) * cos(.017 * z) + 6 * sin(.047 * x + 1.3) * sin(.053 * z + .7) +
         1.5 * sin(.13 * x + .11 * z) + .25 * sin(.61 * x) * sin(.53 * z);
}

class LightwalkEngine final : public CollisionEngine {
 public:
  explicit LightwalkEngine(const CollisionScene& scene) {
    Tree& tree = world_.nodes;
    tree.edit<Terrain>(tree.add(Tree::root)).surface = scene.terrain;
    for (const CollisionScene::Box& box : scene.boxes) {
      tree.set(tree.add(Tree::root, "", {box.center}), Cube{box.edge});
    }
    for (const vec3 position : scene.balls) {
      const NodeId id = balls_.emplace_back(tree.add(Tree::root, "", {position}));
      tree.set(id, Sphere{CollisionScene::radius});
      tree.set(id, Body{.restitution = CollisionScene::restitution,
                        .friction = CollisionScene::friction});
    }
  }

  void tick() override { advance(world_, simulation_); }
  vec3 position(size_t ball) const override {
    return world_.nodes.transform(balls_[ball]).position;
  }
  vec3 velocity(size_t ball) const override {
    return world_.nodes.find<Body>(balls_[ball])->velocity;
  }

 private:
  World world_;
  Simulation simulation_;
  std::vector<NodeId> balls_;
};

}  // namespace

CollisionScene hills_scene(int balls, float spread) {
  CollisionScene scene{make_terrain(hills)};
  std::mt19937 random(1);
  const auto between = [&](float low, float high) {
    return std::uniform_real_distribution<float>(low, high)(random);
  };
  const auto on_ground = [&](float side) {
    const float x = middle + between(-side, side) / 2;
    const float z = middle + between(-side, side) / 2;
    return vec3(x, scene.terrain->height_at(x, z).value(), z);
  };
  for (int i = 0; i < 200; ++i) {
    const float edge = between(2, 6);
    scene.boxes.push_back({on_ground(400) + edge / 2 * y_axis, edge});
  }
  for (int i = 0; i < balls; ++i) {
    const float drop = between(1, 10);
    scene.balls.push_back(on_ground(spread) + drop * y_axis);
  }
  return scene;
}

CollisionScene quiet_scene(int cubes, int balls) {
  CollisionScene scene{make_terrain([](double, double) { return 0; })};
  const auto place = [](int i) {
    const std::div_t spot = std::div(i, 320);
    return vec3(10 + 1.5f * float(spot.rem), 0.5f, 10 + 1.5f * float(spot.quot));
  };
  for (int i = 0; i < cubes; ++i) scene.boxes.push_back({place(i), 1});
  for (int i = 0; i < balls; ++i) scene.balls.push_back(place(cubes + i));
  scene.balls.emplace_back(5, 100, 5);
  return scene;
}

CollisionScene slope_scene(float degrees) {
  const double slope = tan_degrees(degrees);
  CollisionScene scene{make_terrain([&](double x, double) { return (middle - x) * slope; })};
  scene.balls.emplace_back(middle, CollisionScene::radius / cos_degrees(degrees), middle + 0.3f);
  return scene;
}

std::unique_ptr<CollisionEngine> lightwalk_engine(const CollisionScene& scene) {
  return std::make_unique<LightwalkEngine>(scene);
}

}  // namespace lightwalk
