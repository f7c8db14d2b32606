// Sorts boxes by radix into strips, and sweeps each strip for overlaps.
#include "engine/physics/pairs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "engine/core/parallel.hpp"
#include "engine/geometry/distance.hpp"

namespace lightwalk {
namespace {

constexpr int digit_bits = 11;
constexpr uint32_t digit_count = 1 << digit_bits;
constexpr size_t keys_per_block = 2048;

/// Solids that keep apart cannot touch so many others of about their size. A box that does looks no
/// further, so that n in one place make no n² pairs.
constexpr int most_alike = 64;

/// A typical box is this many steps long, and this share of a strip deep.
constexpr double steps_per_box = 2;
constexpr double strips_per_box = 1 / 3.0;

/// A coordinate in whole units, counted from far enough away that it is positive.
int64_t in_units(float metres, double units_per_metre, double farthest) {
  return int64_t(std::min(std::max(metres * units_per_metre, -farthest), farthest) + farthest);
}

bool are_alike(const Bounds& a, const Bounds& b) {
  const float one = largest(a.size());
  const float other = largest(b.size());
  return std::max(one, other) < 2 * std::min(one, other);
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

std::span<const Pair> PairFinder::find(std::span<const Bounds> boxes, const Filter& wanted) {
  pairs_.clear();
  if (boxes.size() < 2) return pairs_;
  make_keys(boxes);
  if (keys_.empty()) return pairs_;
  sort_keys();
  const size_t blocks = (keys_.size() - 1) / keys_per_block + 1;
  found_.resize(std::max(found_.size(), blocks));
  const auto sweep_block = [&](size_t begin, size_t end) { sweep(boxes, wanted, begin, end); };
  for_each_block(keys_.size(), keys_per_block, std::cref(sweep_block));
  for (const std::vector<Pair>& found : std::span(found_).first(blocks)) {
    pairs_.insert(pairs_.end(), found.begin(), found.end());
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
  const auto strip_count = int64_t(std::min<size_t>(std::bit_ceil(boxes.size()), digit_count));
  const double boxes_per_metre = 1.0 / typical_depth(boxes);
  const auto step_of = [&](float x) { return in_units(x, steps_per_box * boxes_per_metre, 2e9); };
  const auto strip_of = [&](float z) {
    return in_units(z, strips_per_box * boxes_per_metre, 1e15);
  };
  size_t size = 0;
  int64_t deepest = 0;
  for (uint32_t index = 0; index < boxes.size(); ++index) {
    const Bounds& box = boxes[index];
    if (box.empty()) continue;
    const int64_t strip = strip_of(box.min.z);
    const int64_t count = std::min(strip_of(box.max.z) - strip + 1, strip_count);
    deepest = std::max(deepest, count);
    if (keys_.size() <= size + count) keys_.resize(size + count + boxes.size() / 8 + 1);
    const auto first = uint32_t(step_of(box.min.x));
    const auto last = uint32_t(step_of(box.max.x));
    const auto write = [&](int64_t i) {
      keys_[size + i] = {first, last, index, uint16_t((strip + i) & (strip_count - 1)), i > 0};
    };
    // Writing a second key that may not be needed is quicker than a branch that cannot be guessed.
    write(0);
    write(1);
    for (int64_t i = 2; i < count; ++i) write(i);
    size += count;
  }
  keys_.resize(size);
  has_wrapped_ = 2 * deepest > strip_count;
}

template <class Digit>
void PairFinder::sort_by(uint32_t count, Digit digit) {
  std::array<uint32_t, digit_count> starts;
  std::fill_n(starts.begin(), count, 0);
  for (const Key& key : keys_) ++starts[digit(key)];
  std::exclusive_scan(starts.begin(), starts.begin() + count, starts.begin(), 0u);
  sorted_.resize(keys_.size());
  for (const Key& key : keys_) sorted_[starts[digit(key)]++] = key;
  keys_.swap(sorted_);
}

void PairFinder::sort_keys() {
  uint32_t low = UINT32_MAX;
  uint32_t high = 0;
  uint32_t last_strip = 0;
  for (const Key& key : keys_) {
    low = std::min(low, key.first);
    high = std::max(high, key.first);
    last_strip = std::max<uint32_t>(last_strip, key.strip);
  }
  for (int shift = 0; shift < int(std::bit_width(high - low)); shift += digit_bits) {
    sort_by(std::min((high - low) >> shift, digit_count - 1) + 1,
            [=](const Key& key) { return ((key.first - low) >> shift) % digit_count; });
  }
  sort_by(last_strip + 1, [](const Key& key) { return key.strip; });
}

// Two boxes that both continue from the previous strip have met there already. That is not sure
// once a box can wrap around to meet another twice, so then repeats are removed afterwards.
void PairFinder::sweep(std::span<const Bounds> boxes, const Filter& wanted, size_t begin,
                       size_t end) {
  std::vector<Pair> found = std::move(found_[begin / keys_per_block]);
  found.clear();
  const auto order = [](uint64_t strip, uint32_t step) { return strip << 32 | step; };
  const std::span<const Key> keys = keys_;
  for (size_t i = begin; i < end; ++i) {
    const Key one = keys[i];
    const uint64_t last = order(one.strip, one.last);
    int alike = 0;
    for (size_t j = i + 1; j < keys.size() && order(keys[j].strip, keys[j].first) <= last; ++j) {
      const Key& other = keys[j];
      if (distance_along_axes(boxes[one.index], boxes[other.index]) > 0) continue;
      alike += are_alike(boxes[one.index], boxes[other.index]);
      if (alike > most_alike) break;
      if (one.is_continued && other.is_continued && !has_wrapped_) continue;
      found.push_back({std::min(one.index, other.index), std::max(one.index, other.index)});
    }
  }
  // Without a branch, the processor fetches what the next pairs need while it waits for this one.
  size_t kept = 0;
  for (const Pair pair : found) {
    found[kept] = pair;
    kept += wanted(pair);
  }
  found.resize(kept);
  found_[begin / keys_per_block] = std::move(found);
}

}  // namespace lightwalk
