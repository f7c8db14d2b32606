// The collision scenes in Jolt, set up for speed: a native heightfield, one shared sphere shape,
// separate broad-phase layers for what is fixed and what moves, bodies added in one batch, an
// optimised broad phase, caches sized to the scene, and one step a tick on two threads. Damping and
// continuous collision are off.
#if __has_include(<Jolt/Jolt.h>)  // Lint reads this file even where Jolt is not installed.
#include <Jolt/Jolt.h>
// Jolt.h has to come first.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include "engine/core/error.hpp"
#include "tests/bench/collision_scene.hpp"

namespace lightwalk {
namespace {

enum Layer : JPH::ObjectLayer { fixed, moving, layer_count };

/// Jolt's global set-up, which has to precede everything else of it.
struct Library {
  Library() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
  }
};

/// What collides with what.
struct Layers {
  Layers() {
    for (const Layer layer : {fixed, moving}) {
      broad.MapObjectToBroadPhaseLayer(layer, JPH::BroadPhaseLayer(layer));
      pairs.EnableCollision(layer, moving);
    }
  }

  JPH::BroadPhaseLayerInterfaceTable broad{layer_count, layer_count};
  JPH::ObjectLayerPairFilterTable pairs{layer_count};
};

vec3 from_jolt(JPH::Vec3 v) {
  return {v.GetX(), v.GetY(), v.GetZ()};
}

JPH::ShapeRefC terrain_shape(const Heightfield& field) {
  std::vector<float> heights;
  for (int row = 0; row < field.rows(); ++row) {
    for (int column = 0; column < field.columns(); ++column) {
      heights.push_back(field.height(column, row));
    }
  }
  return JPH::HeightFieldShapeSettings(heights.data(), JPH::Vec3::sZero(),
                                       {field.cell(), 1, field.cell()}, field.columns())
      .Create()
      .Get();
}

class JoltEngine final : public CollisionEngine {
 public:
  explicit JoltEngine(const CollisionScene& scene) {
    const auto count = JPH::uint(scene.balls.size() + scene.boxes.size() + 1);
    system_.Init(count, 0, 8 * count, 4 * count, layers_.broad, filter_, layers_.pairs);
    system_.SetGravity({0, -CollisionScene::gravity, 0});
    add(terrain_shape(*scene.terrain), vec3(0), fixed);
    for (const CollisionScene::Box& box : scene.boxes) {
      add(new JPH::BoxShape(JPH::Vec3::sReplicate(box.edge / 2)), box.center, fixed);
    }
    first_ball_ = ids_.size();
    const JPH::ShapeRefC sphere = new JPH::SphereShape(CollisionScene::radius);
    for (const vec3 position : scene.balls) add(sphere, position, moving);
    std::vector<JPH::BodyID> batch = ids_;  // Jolt shuffles it.
    JPH::BodyInterface& bodies = system_.GetBodyInterfaceNoLock();
    bodies.AddBodiesFinalize(batch.data(), int(count),
                             bodies.AddBodiesPrepare(batch.data(), int(count)),
                             JPH::EActivation::Activate);
    system_.OptimizeBroadPhase();
  }

  void tick() override {
    if (system_.Update(1.0f / 60, 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
      throw Error("Jolt ran out of room for contacts; give it more");
    }
  }
  vec3 position(size_t ball) const override {
    return from_jolt(system_.GetBodyInterfaceNoLock().GetPosition(ids_[first_ball_ + ball]));
  }
  vec3 velocity(size_t ball) const override {
    return from_jolt(system_.GetBodyInterfaceNoLock().GetLinearVelocity(ids_[first_ball_ + ball]));
  }

 private:
  // Jolt takes the geometric mean of two frictions and the larger restitution, so all are alike.
  void add(const JPH::Shape* shape, vec3 at, Layer layer) {
    JPH::BodyCreationSettings settings(
        shape, {at.x, at.y, at.z}, JPH::Quat::sIdentity(),
        layer == moving ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static, layer);
    settings.mFriction = CollisionScene::friction;
    settings.mRestitution = CollisionScene::restitution;
    settings.mLinearDamping = settings.mAngularDamping = 0;
    ids_.push_back(system_.GetBodyInterfaceNoLock().CreateBody(settings)->GetID());
  }

  Layers layers_;
  JPH::ObjectVsBroadPhaseLayerFilterTable filter_{layers_.broad, layer_count, layers_.pairs,
                                                  layer_count};
  JPH::TempAllocatorImpl scratch_{128 << 20};
  /// One worker, beside the calling thread.
  JPH::JobSystemThreadPool jobs_{JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, 1};
  JPH::PhysicsSystem system_;
  std::vector<JPH::BodyID> ids_;
  size_t first_ball_ = 0;
};

}  // namespace

std::unique_ptr<CollisionEngine> jolt_engine(const CollisionScene& scene) {
  static const Library library;
  return std::make_unique<JoltEngine>(scene);
}

}  // namespace lightwalk
#endif
