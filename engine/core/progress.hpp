// How far long jobs have come. The library only counts: a program that wants to show it asks from
// another thread, as often as it likes.
#pragma once

#include <atomic>
#include <optional>
#include <string>

namespace lightwalk {

/// Announces a job for as long as it lives. Any thread may count.
class Progress {
 public:
  /// `task` reads like "Reading fuji.png". A `total` of 0 means that the amount is unknown.
  explicit Progress(std::string task, size_t total = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(size_t amount) { done_.fetch_add(amount, std::memory_order_relaxed); }
  void set(size_t done) { done_.store(done, std::memory_order_relaxed); }

  /// What a job is, and the share of it that is done, if that is known.
  struct Report {
    std::string task;
    std::optional<float> share;
  };

  /// The newest job in this process that is still under way.
  static std::optional<Report> current();

 private:
  std::string task_;
  size_t total_;
  std::atomic<size_t> done_ = 0;
};

}  // namespace lightwalk
