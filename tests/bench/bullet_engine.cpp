// The collision scenes in Bullet, set up for speed: a native heightfield with its accelerator, one
// shared sphere shape, pools that never overflow, no motion states, no bounds updates for what is
// fixed or asleep, and one step a tick. Continuous collision and rolling friction stay off.
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletDynamicsCommon.h>

#include "tests/bench/collision_scene.hpp"

namespace lightwalk {
namespace {

btVector3 to_bullet(vec3 v) {
  return {v.x, v.y, v.z};
}

vec3 from_bullet(const btVector3& v) {
  return {v.x(), v.y(), v.z()};
}

btDefaultCollisionConstructionInfo pools_for(const CollisionScene& scene) {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize += 6 * int(scene.balls.size());
  info.m_defaultMaxCollisionAlgorithmPoolSize += 6 * int(scene.balls.size());
  return info;
}

class BulletEngine final : public CollisionEngine {
 public:
  explicit BulletEngine(const CollisionScene& scene) : configuration_(pools_for(scene)) {
    world_.setGravity({0, -CollisionScene::gravity, 0});
    world_.setForceUpdateAllAabbs(false);
    add_terrain(*scene.terrain);
    for (const CollisionScene::Box& box : scene.boxes) {
      add(shapes_.emplace_back(std::make_unique<btBoxShape>(to_bullet(vec3(box.edge / 2)))).get(),
          box.center, 0);
    }
    shapes_.push_back(std::make_unique<btSphereShape>(CollisionScene::radius));
    first_ball_ = bodies_.size();
    for (const vec3 position : scene.balls) add(shapes_.back().get(), position, 1);
    broad_phase_.optimize();
  }

  // Without this, taking each body out searches all the pairs.
  ~BulletEngine() override {
    btOverlappingPairCache& pairs = *broad_phase_.getOverlappingPairCache();
    while (pairs.getNumOverlappingPairs() > 0) {
      const btBroadphasePair& last =
          pairs.getOverlappingPairArray()[pairs.getNumOverlappingPairs() - 1];
      pairs.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, &dispatcher_);
    }
  }

  void tick() override { world_.stepSimulation(1.0f / 60, 0); }
  vec3 position(size_t ball) const override {
    return from_bullet(bodies_[first_ball_ + ball]->getCenterOfMassPosition());
  }
  vec3 velocity(size_t ball) const override {
    return from_bullet(bodies_[first_ball_ + ball]->getLinearVelocity());
  }

 private:
  void add_terrain(const Heightfield& field) {
    for (int row = 0; row < field.rows(); ++row) {
      for (int column = 0; column < field.columns(); ++column) {
        heights_.push_back(field.height(column, row));
      }
    }
    const Bounds& bounds = field.bounds();
    auto shape = std::make_unique<btHeightfieldTerrainShape>(
        field.columns(), field.rows(), heights_.data(), bounds.min.y, bounds.max.y, 1, false);
    shape->buildAccelerator();
    add(shape.get(), bounds.center(), 0);
    shapes_.push_back(std::move(shape));
  }

  // Bullet multiplies the two sides' friction and restitution, so what is fixed has 1 for both.
  void add(btCollisionShape* shape, vec3 position, float mass) {
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape);
    if (mass > 0) shape->calculateLocalInertia(mass, info.m_localInertia);
    info.m_startWorldTransform.setOrigin(to_bullet(position));
    info.m_friction = mass > 0 ? CollisionScene::friction : 1;
    info.m_restitution = mass > 0 ? CollisionScene::restitution : 1;
    btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
    body.setFlags(0);  // A ball feels no gyroscopic force.
    world_.addRigidBody(&body);
  }

  std::vector<float> heights_;
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  std::vector<std::unique_ptr<btRigidBody>> bodies_;
  size_t first_ball_ = 0;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broad_phase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
};

}  // namespace

std::unique_ptr<CollisionEngine> bullet_engine(const CollisionScene& scene) {
  return std::make_unique<BulletEngine>(scene);
}

}  // namespace lightwalk
