// Interleaved timing, judged by the sign test.
#include "game/report/race.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace lightwalk {
namespace {

constexpr int untimed_rounds = 2;
constexpr double believable_chance = 0.01;
constexpr double least_ratio = 1.05;

/// The chance of at least `wins` heads in `rounds` tosses: Σ C(rounds, k) / 2^rounds.
double chance_of(int wins, int rounds) {
  double chance = 0;
  for (int k = wins; k <= rounds; ++k) {
    const double log_ways =
        std::lgamma(rounds + 1) - std::lgamma(k + 1) - std::lgamma(rounds - k + 1);
    chance += std::exp(log_ways - rounds * std::log(2));
  }
  return chance;
}

}  // namespace

double Race::quantile(int job, double share) const {
  std::vector<double> sorted = times[job];
  std::ranges::sort(sorted);
  const double place = share * double(sorted.size() - 1);
  return std::lerp(sorted[size_t(place)], sorted[size_t(std::ceil(place))], std::fmod(place, 1));
}

std::optional<int> Race::winner() const {
  const int faster = median(0) <= median(1) ? 0 : 1;
  const int slower = 1 - faster;
  const int rounds = int(times[0].size());
  int wins = 0;
  for (int round = 0; round < rounds; ++round) wins += times[faster][round] < times[slower][round];
  const bool is_real = 2 * chance_of(wins, rounds) <= believable_chance &&
                       median(slower) >= least_ratio * median(faster);
  return is_real ? std::optional(faster) : std::nullopt;
}

Race run_race(int rounds, const std::function<void(int)>& job) {
  Race race;
  for (int round = -untimed_rounds; round < rounds; ++round) {
    for (const int turn : {0, 1}) {
      const int which = round % 2 == 0 ? turn : 1 - turn;
      const auto start = std::chrono::steady_clock::now();
      job(which);
      const std::chrono::duration<double, std::milli> taken =
          std::chrono::steady_clock::now() - start;
      if (round >= 0) race.times[which].push_back(taken.count());
    }
  }
  return race;
}

}  // namespace lightwalk
