// The time and the peak memory of a job, measured in a process of its own.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <functional>

#include "engine/core/error.hpp"
#include "tests/bench/table.hpp"

namespace lightwalk {

struct Cost {
  double milliseconds = 0;
  double megabytes = 0;
};

/// `job` returns the time that it measured of itself. If it becomes another program instead, the
/// time is that of its whole process. Throws if it fails.
inline Cost cost_of(const std::function<double()>& job) {
  std::fflush(stdout);
  std::array<int, 2> ends{};
  int status = -1;
  rusage usage{};
  double milliseconds = milliseconds_of([&] {
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child == 0) {
      const double own = job();
      _exit(write(ends[1], &own, sizeof own) < 0);
    }
    if (child > 0) wait4(child, &status, 0, &usage);
  });
  close(ends[1]);
  const bool has_ended_well = status == 0 && read(ends[0], &milliseconds, sizeof milliseconds) >= 0;
  close(ends[0]);
  if (!has_ended_well) throw Error("a measurement failed");
  return {milliseconds, double(usage.ru_maxrss) * 1024 / 1e6};
}

}  // namespace lightwalk
