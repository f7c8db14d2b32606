// The next tick depends on the world alone: not on caches, history, slot numbers or threads.
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

#include "tests/physics/stage.hpp"

namespace lightwalk {
namespace {

/// Something of everything, close enough together to keep meeting.
World busy_world(uint32_t seed) {
  Stage stage;
  Dice dice{std::mt19937(seed)};
  Tree& tree = stage.world.nodes;
  stage.terrain(40, 1, [](float x, float z) { return std::max(length(vec2(x, z)) - 9, 0.0f); });
  stage.model(make_sphere(2), {{3, 0, 3}, dice.turn(), {2, 1, -1}});
  tree.set(stage.box({-4, 0.2f, 4}, {4, 0.4f, 1}), Spin{.period = 7});
  tree.set(stage.ball({0, 0.5f, 0}, 0.5f), Orbit{{0, 0.5f, 0}, 7, 13});
  for (int i = 0; i < 6; ++i) stage.box(dice.point(8) * vec3(1, 0, 1), vec3(2), dice.turn());
  for (int i = 0; i < 60; ++i) {
    const vec3 place = dice.point(8) * vec3(1, 0.2f, 1) + 3.0f * y_axis;
    const NodeId id = i % 3 ? stage.box(place, vec3(dice(0.4f, 1.5f))) : stage.ball(place, 0.4f);
    stage.moving(id, {.velocity = dice.point(i % 20 ? 1 : 60),
                      .mass = dice(1, 9),
                      .response = i < 4 ? Response(1 + i % 2) : Response::physics});
    if (i % 15 == 7) stage.ball(y_axis, 0.2f, id);
  }
  stage.world.camera = {.position = {0, 3, 0}, .mode = CameraMode::walk};
  return stage.world;
}

template <class... Parts>
void copy_parts(const Tree& from, NodeId source, Tree& to, NodeId target) {
  ((from.find<Parts>(source) ? to.set(target, *from.find<Parts>(source)) : void()), ...);
}

/// The same world with its slots in reverse.
World renumbered(const World& world) {
  World copy = world;
  copy.nodes = Tree();
  const Tree& from = world.nodes;
  std::vector<NodeId> ids(from.slot_count(), Tree::root);
  const std::vector<NodeId> order = nodes_with<Transform>(from);
  for (size_t i = order.size(); i-- > 0;) ids[order[i].slot] = copy.nodes.add(Tree::root);
  for (const NodeId id : order) {
    copy.nodes.reparent(ids[id.slot], ids[from.parent(id).slot]);
    copy_parts<Transform, Sphere, Cube, Model, Terrain, Body, Orbit, Spin, Held>(
        from, id, copy.nodes, ids[id.slot]);
  }
  return copy;
}

/// One tick of play, with the edits that a game might make.
void play(World& world, Simulation& simulation) {
  const std::vector<NodeId> bodies = nodes_with<Body>(world.nodes);
  const NodeId body = bodies[world.tick % bodies.size()];
  if (world.tick % 97 == 96) world.nodes.remove(body);
  if (world.tick % 97 == 50) world.nodes.edit<Transform>(body).position.y += 2;
  if (world.tick % 97 == 70) world.nodes.set(body, Held{});
  if (world.tick % 97 == 80) world.nodes.erase<Held>(bodies[(world.tick - 10) % bodies.size()]);
  if (world.tick % 97 == 30) world.nodes.reparent(body, Tree::root);
  if (world.tick % 97 == 40) {
    const NodeId parent = world.tick % 2 ? body : Tree::root;
    const NodeId added = world.nodes.add(parent, "", {{0, 4, 0}});
    world.nodes.set(added, Sphere{0.3f});
    if (world.tick % 3) world.nodes.set(added, Body{});
  }
  if (world.tick % 97 == 20) {
    const NodeId fixed = nodes_with<Cube>(world.nodes)[1 + world.tick / 97 % 6];
    world.nodes.edit<Transform>(fixed).position.y -= 0.3f;
  }
  advance(world, simulation);
  walk(world, simulation, turn_about(y_axis, double(world.tick)) * vec3(4, 0, 0),
       world.tick % 90 == 0);
}

template <class Part>
bool same_parts(const World& a, const World& b) {
  return std::ranges::equal(
      nodes_with<Part>(a.nodes), nodes_with<Part>(b.nodes), [&](NodeId x, NodeId y) {
        return same_value(Part::fields(), a.nodes.find<Part>(x), b.nodes.find<Part>(y));
      });
}

bool same_bits(const World& a, const World& b) {
  return same_parts<Transform>(a, b) && same_parts<Body>(a, b) &&
         same_value(Camera::fields(), &a.camera, &b.camera);
}

TEST(Determinism, AFreshSimulationAndOtherSlotsGiveTheSameBits) {
  for (uint32_t seed = 0; seed < 4; ++seed) {
    World cached = busy_world(seed);
    World fresh = cached;
    World shuffled = renumbered(cached);
    Simulation kept, other;
    int slept = 0;
    for (int tick = 0; tick < 700; ++tick) {
      Simulation once;
      play(cached, kept);
      play(fresh, once);
      play(shuffled, other);
      ASSERT_TRUE(same_bits(cached, fresh)) << seed << ' ' << tick;
      ASSERT_TRUE(same_bits(cached, shuffled)) << seed << ' ' << tick;
      cached.nodes.column<Body>().for_each(
          [&](NodeId, const Body& it) { slept += it.still_ticks == 30; });
    }
    EXPECT_GT(slept, 3000);
  }
}

TEST(Determinism, AnyNumberOfThreadsGivesTheSameBitsAndCollisions) {
  Stage stage{busy_world(5)};
  Dice dice;
  for (int i = 0; i < 1200; ++i) {
    const vec3 place = dice.point(16) * vec3(1, 0.3f, 1) + 12.0f * y_axis;
    stage.moving(i % 9 ? stage.ball(place, dice(0.1f, 0.5f)) : stage.box(place, vec3(0.5f)));
  }
  const auto run = [&](int threads, bool drops_caches) {
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
    std::pair<World, std::vector<float>> result(stage.world, {});
    Simulation simulation;
    tbb::task_arena(threads).execute([&] {
      for (int tick = 0; tick < 150; ++tick) {
        if (drops_caches) simulation = {};
        play(result.first, simulation);
        for (const Collision& hit : collisions(simulation)) result.second.push_back(hit.speed);
      }
    });
    return result;
  };
  const auto alone = run(1, false);
  EXPECT_GT(alone.second.size(), 1000);
  for (const int threads : {2, 7}) {
    const auto shared = run(threads, threads == 2);
    EXPECT_TRUE(same_bits(alone.first, shared.first)) << threads;
    EXPECT_TRUE(alone.second == shared.second) << threads;
  }
}

TEST(Determinism, OneSimulationServesOlderCopiesAndOtherWorlds) {
  std::vector<World> history{busy_world(7)};
  Simulation simulation;
  for (int tick = 0; tick < 400; ++tick) {
    history.push_back(history.back());
    play(history.back(), simulation);
  }
  World stranger = busy_world(8);
  Dice dice;
  for (int trial = 0; trial < 600; ++trial) {
    if (trial % 10 == 0) play(stranger, simulation);
    const size_t tick = trial / 30 * 19 + dice.engine() % 30;
    World world = history[tick];
    play(world, simulation);
    ASSERT_TRUE(same_bits(world, history[tick + 1])) << tick;
  }
}

TEST(Determinism, TheWorldOfJustBeforeATickIsNotTakenForTheOneAfter) {
  Stage stage;
  const NodeId ball = stage.moving(stage.ball(vec3(0), 0.5f), {.velocity = {600, 0, 0}});
  const World before = stage.world;
  stage.run(1);
  EXPECT_EQ(find_overlaps(before, stage.simulation, vec3(0), 1), std::vector{ball});
}

}  // namespace
}  // namespace lightwalk
