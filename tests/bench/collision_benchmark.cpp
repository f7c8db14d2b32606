// Times the collision scenes in Lightwalk and in Bullet, turn about, and prints a Markdown table.
// Usage: collision_benchmark [ROUNDS]. Exits with 1 if Lightwalk fails a check of its physics.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "tests/bench/collision_scene.hpp"

namespace lightwalk {
namespace {

constexpr int ticks = 300;
/// The engines take turns after this many ticks, so that both meet the same load on the machine.
constexpr int ticks_per_turn = 30;

/// What one engine did with one scene.
struct Result {
  std::vector<double> tick_ms;  ///< The mean of each round.
  int fallen = 0;
  double mean_speed = 0;

  double median_ms() {
    std::ranges::sort(tick_ms);
    return (tick_ms[(tick_ms.size() - 1) / 2] + tick_ms[tick_ms.size() / 2]) / 2;
  }
};

double milliseconds_for(CollisionEngine& engine, int count) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < count; ++i) engine.tick();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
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

/// Prints a row, and returns whether all of Lightwalk's balls stayed above the ground.
bool compare(std::string_view name, const CollisionScene& scene, int rounds) {
  std::array<Result, 2> results;
  for (int round = 0; round < rounds; ++round) {
    const std::array engines{lightwalk_engine(scene), bullet_engine(scene)};
    std::array<double, 2> total{};
    for (int tick = 0; tick < ticks; tick += ticks_per_turn) {
      for (int i = 0; i < 2; ++i) total[i] += milliseconds_for(*engines[i], ticks_per_turn);
    }
    for (int i = 0; i < 2; ++i) {
      results[i].tick_ms.push_back(total[i] / ticks);
      inspect(scene, *engines[i], results[i]);
    }
  }
  auto& [ours, bullet] = results;
  fmt::print("| {} | {:.3f} | {:.2f} | {:.1f}× | {}, {} | {:.2f}, {:.2f} |\n", name,
             ours.median_ms(), bullet.median_ms(), bullet.median_ms() / ours.median_ms(),
             ours.fallen, bullet.fallen, ours.mean_speed, bullet.mean_speed);
  std::fflush(stdout);
  return ours.fallen == 0;
}

/// The speed of a ball after 3 s on a 20° slope, as a share of 5/7·g·sin θ·t.
double rolling_share(decltype(bullet_engine) make_engine) {
  const auto engine = make_engine(slope_scene(20));
  for (int tick = 0; tick < 180; ++tick) engine->tick();
  return length(engine->velocity(0)) / (5.0 / 7 * CollisionScene::gravity * sin_degrees(20) * 3);
}

bool run(int rounds) {
  fmt::print(
      "| Collision, ms a tick | Lightwalk | Bullet | Ratio | Fell through | Mean speed, m/s |\n"
      "|---|---|---|---|---|---|\n");
  bool is_right = compare("1,000 spheres", hills_scene(1000, 400), rounds);
  is_right &= compare("10,000 spheres", hills_scene(10000, 400), rounds);
  is_right &= compare("10,000 in a 120 m square", hills_scene(10000, 120), rounds);
  const double share = rolling_share(lightwalk_engine);
  fmt::print("\nA ball on a 20° slope reaches {:.1f}% of 5/7·g·sin θ·t, and {:.1f}% in Bullet.\n",
             100 * share, 100 * rolling_share(bullet_engine));
  return is_right && std::abs(share - 1) <= 0.05;
}

}  // namespace
}  // namespace lightwalk

int main(int argc, char** argv) {
  return lightwalk::run(argc > 1 ? std::max(std::atoi(argv[1]), 1) : 3) ? 0 : 1;
}
