// Times two jobs against each other, and says whether either is really the faster.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace lightwalk {

/// The time that each of two jobs took in each round, in milliseconds.
struct Race {
  std::array<std::vector<double>, 2> times;

  /// The time that a share of one job's rounds do not exceed, interpolated between rounds.
  double quantile(int job, double share) const;
  double median(int job) const { return quantile(job, 0.5); }

  /// The faster job, unless the difference is within the noise. It must win more rounds than a
  /// fair coin would let either win once in 100 races, and the other's median must be 5% longer.
  std::optional<int> winner() const;
};

/// Runs `job(0)` and `job(1)` once in each round, after two untimed rounds. They take turns to go
/// first, so that whatever else the machine is doing slows both alike.
Race run_race(int rounds, const std::function<void(int)>& job);

}  // namespace lightwalk
