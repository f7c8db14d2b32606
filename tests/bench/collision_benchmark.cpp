// Times the collision scenes in Lightwalk and its peers, turn about, and prints a table of ratios.
// Usage: collision_benchmark [ROUNDS]. Exits with 1 if the physics is wrong or the engines
// disagree.
#include <string>

#include "tests/bench/collision_scene.hpp"
#include "tests/bench/table.hpp"

namespace lightwalk {
namespace {

constexpr int ticks = 300;
/// The engines take turns after this many ticks, so that all meet the same load on the machine.
constexpr int ticks_per_turn = 30;
/// By how many m/s the balls' mean speed may differ from Lightwalk's at the end. They start with
/// the energy for about 10, and the peers differ from each other by 0.5.
constexpr double agreement = 1;

struct Contestant {
  std::string_view name;
  decltype(&lightwalk_engine) make;
  double sparse_target = 0, dense_target = 0;
};

constexpr Contestant contestants[] = {
    {"Lightwalk", lightwalk_engine},
    {"Bullet", bullet_engine, 12, 8},
#ifdef LIGHTWALK_HAS_JOLT
    {"Jolt on two threads", jolt_engine, 4, 2.5},
#endif
};
constexpr size_t contestant_count = std::size(contestants);

/// What one engine did with one scene.
struct Result {
  std::vector<double> tick_ms;  ///< The mean of each round.
  int fallen = 0;
  double mean_speed = 0;
};

double milliseconds_for(CollisionEngine& engine, int count) {
  return milliseconds_of([&] {
    for (int i = 0; i < count; ++i) engine.tick();
  });
}

void inspect(const CollisionScene& scene, const CollisionEngine& engine, Result& result) {
  result.fallen = 0;
  result.mean_speed = 0;
  for (size_t ball = 0; ball < scene.balls.size(); ++ball) {
    const vec3 at = engine.position(ball);
    result.fallen += !(at.y >= scene.terrain->height_at(at.x, at.z).value_or(at.y));
    result.mean_speed += length(engine.velocity(ball)) / double(scene.balls.size());
  }
}

std::vector<Result> race(const CollisionScene& scene, int rounds) {
  std::vector<Result> results(contestant_count);
  for (int round = 0; round < rounds; ++round) {
    std::vector<std::unique_ptr<CollisionEngine>> engines;
    for (const Contestant& it : contestants) engines.push_back(it.make(scene));
    for (Result& result : results) result.tick_ms.push_back(0);
    for (int tick = 0; tick < ticks; tick += ticks_per_turn) {
      for (size_t i = 0; i < contestant_count; ++i) {
        results[i].tick_ms.back() += milliseconds_for(*engines[i], ticks_per_turn) / ticks;
      }
    }
    for (size_t i = 0; i < contestant_count; ++i) inspect(scene, *engines[i], results[i]);
  }
  return results;
}

/// Prints a row for each peer. Returns whether none of our balls fell through, and the peers' balls
/// ended about as fast as ours.
bool report(std::string_view work, const std::vector<Result>& results, bool is_dense) {
  const Result& ours = results[0];
  bool is_right = ours.fallen == 0;
  for (size_t i = 0; i < contestant_count; ++i) {
    const Contestant& it = contestants[i];
    fmt::print(stderr, "{}, {}: {} fell through, and their mean speed is {:.2f} m/s\n", work,
               it.name, results[i].fallen, results[i].mean_speed);
    is_right &= std::abs(results[i].mean_speed - ours.mean_speed) <= agreement;
    if (i == 0) continue;
    print_row({work, median(ours.tick_ms), it.name, median(results[i].tick_ms),
               times_better(is_dense ? it.dense_target : it.sparse_target)});
  }
  return is_right;
}

/// Whether a ball on a 20° slope reaches 5/7·g·sin θ·t after 3 s, within 5% in Lightwalk and within
/// 15% in its peers.
bool balls_roll_right() {
  bool is_right = true;
  for (const Contestant& it : contestants) {
    const auto engine = it.make(slope_scene(20));
    for (int tick = 0; tick < 180; ++tick) engine->tick();
    const double share =
        length(engine->velocity(0)) / (5.0 / 7 * CollisionScene::gravity * sin_degrees(20) * 3);
    fmt::print(stderr, "{}: a ball rolls at {:.1f}% of 5/7·g·sin θ·t\n", it.name, 100 * share);
    is_right &= std::abs(share - 1) <= (it.make == lightwalk_engine ? 0.05 : 0.15);
  }
  return is_right;
}

void report_quiet(std::string_view work, const CollisionScene& scene, double moving_ms) {
  const auto engine = lightwalk_engine(scene);
  for (int tick = 0; tick < 40; ++tick) engine->tick();
  print_row({work, milliseconds_for(*engine, ticks) / ticks, "10,000 moving spheres", moving_ms,
             at_most(0.1)});
}

bool run(int rounds) {
  bool is_right = balls_roll_right();
  is_right &= report("A tick of 1,000 spheres", race(hills_scene(1000, 400), 3 * rounds), false);
  const std::vector<Result> many = race(hills_scene(10000, 400), rounds);
  is_right &= report("A tick of 10,000 spheres", many, false);
  is_right &=
      report("A tick of 10,000 spheres, dense", race(hills_scene(10000, 120), rounds), true);
  report_quiet("A tick with 100,000 bodies at rest", quiet_scene(0, 100000),
               median(many[0].tick_ms));
  report_quiet("A tick with 100,000 fixed nodes", quiet_scene(100000, 0), median(many[0].tick_ms));
  return is_right;
}

}  // namespace
}  // namespace lightwalk

int main(int argc, char** argv) {
  return lightwalk::run(argc > 1 ? std::max(std::atoi(argv[1]), 1) : 3) ? 0 : 1;
}
