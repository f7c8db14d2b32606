// The list of jobs under way.
#include "engine/core/progress.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

namespace lightwalk {
namespace {

std::mutex jobs_guard;
std::vector<const Progress*> jobs;

}  // namespace

Progress::Progress(std::string task, size_t total) : task_(std::move(task)), total_(total) {
  const std::lock_guard lock(jobs_guard);
  jobs.push_back(this);
}

Progress::~Progress() {
  const std::lock_guard lock(jobs_guard);
  std::erase(jobs, this);
}

std::optional<Progress::Report> Progress::current() {
  const std::lock_guard lock(jobs_guard);
  if (jobs.empty()) return std::nullopt;
  const Progress& job = *jobs.back();
  if (job.total_ == 0) return Report{job.task_};
  return Report{job.task_, std::min(float(job.done_) / float(job.total_), 1.0f)};
}

}  // namespace lightwalk
