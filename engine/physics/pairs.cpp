// Sorts boxes by radix into strips, and sweeps each strip for overlaps.
#include "engine/physics/pairs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "engine/geometry/distance.hpp"

namespace lightwalk {
namespace {

/// An integer that sorts as the float does.
uint32_t order_of(float number) {
  const auto bits = std::bit_cast<uint32_t>(number);
  return bits >> 31 ? ~bits : bits | 0x80000000u;
}

/// The geometric mean of the boxes' depths, which a few giants do not disturb. A float's bits are
/// nearly its logarithm.
float typical_depth(std::span<const Bounds> boxes) {
  uint64_t sum = 0;
  uint64_t count = 0;
  for (const Bounds& box : boxes) {
    if (box.empty()) continue;
    sum += std::bit_cast<uint32_t>(std::max(box.max.z - box.min.z, 1e-6f));
    ++count;
  }
  return count > 0 ? std::bit_cast<float>(uint32_t(sum / count)) : 1;
}

}  // namespace

std::span<const Pair> PairFinder::find(std::span<const Bounds> boxes) {
  pairs_.clear();
  if (boxes.size() < 2) return pairs_;
  make_keys(boxes);
  sort_keys();
  fill_strips(boxes);
  for (uint32_t strip = 0, first = 0; strip < strip_count_; first = strip_ends_[strip++]) {
    sweep(std::span(entries_).subspan(first, strip_ends_[strip] - first));
  }
  if (has_wrapped_) {
    const auto as_number = [](Pair pair) { return uint64_t{pair.a} << 32 | pair.b; };
    std::ranges::sort(pairs_, {}, as_number);
    pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
  }
  return pairs_;
}

// Strip numbers wrap around, so that one body far away costs nothing.
void PairFinder::make_keys(std::span<const Bounds> boxes) {
  strip_count_ = std::min<uint32_t>(std::bit_ceil(boxes.size()), 1024);
  const double strips_per_metre = 1 / (2.0 * typical_depth(boxes));
  const auto strip_of = [&](float z) {
    return int64_t(std::clamp(z * strips_per_metre, -1e15, 1e15) + 1e15);
  };
  keys_.clear();
  has_wrapped_ = false;
  for (uint32_t index = 0; index < boxes.size(); ++index) {
    const Bounds& box = boxes[index];
    if (box.empty()) continue;
    const int64_t first = strip_of(box.min.z);
    const int64_t count = strip_of(box.max.z) - first + 1;
    has_wrapped_ |= 2 * count > strip_count_;
    keys_.push_back({order_of(box.min.x), index, uint32_t(first),
                     uint32_t(std::min<int64_t>(count, strip_count_))});
  }
}

void PairFinder::sort_keys() {
  sorted_.resize(keys_.size());
  std::array<std::array<uint32_t, 256>, 4> starts{};
  for (const Key& key : keys_) {
    for (int byte = 0; byte < 4; ++byte) ++starts[byte][(key.order >> 8 * byte) & 255];
  }
  for (int byte = 0; byte < 4; ++byte) {
    std::exclusive_scan(starts[byte].begin(), starts[byte].end(), starts[byte].begin(), 0u);
    for (const Key& key : keys_) sorted_[starts[byte][(key.order >> 8 * byte) & 255]++] = key;
    keys_.swap(sorted_);
  }
}

void PairFinder::fill_strips(std::span<const Bounds> boxes) {
  const uint32_t mask = strip_count_ - 1;
  strip_ends_.assign(strip_count_ + 1, 0);
  for (const Key& key : keys_) {
    for (uint32_t i = 0; i < key.strip_count; ++i) ++strip_ends_[(key.first_strip + i) & mask];
  }
  std::exclusive_scan(strip_ends_.begin(), strip_ends_.end(), strip_ends_.begin(), 0u);
  entries_.resize(strip_ends_.back());
  for (const Key& key : keys_) {
    for (uint32_t i = 0; i < key.strip_count; ++i) {
      entries_[strip_ends_[(key.first_strip + i) & mask]++] = {boxes[key.index], key.index,
                                                               i > 0 && !has_wrapped_};
    }
  }
}

// Two boxes that both continue from the previous strip have met there already. That is not sure
// once a box can wrap around to meet another twice, so then repeats are removed afterwards.
void PairFinder::sweep(std::span<const Entry> strip) {
  for (size_t i = 0; i < strip.size(); ++i) {
    const Entry& one = strip[i];
    for (size_t j = i + 1; j < strip.size() && strip[j].box.min.x <= one.box.max.x; ++j) {
      const Entry& other = strip[j];
      if (distance_along_axes(one.box, other.box) > 0) continue;
      if (one.is_continued & other.is_continued) continue;
      pairs_.push_back({std::min(one.index, other.index), std::max(one.index, other.index)});
    }
  }
}

}  // namespace lightwalk
