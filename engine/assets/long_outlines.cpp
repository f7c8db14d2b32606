// Hertel and Mehlhorn's sweep. A line moves along x, and meets the inside of the outline in bands,
// each between a floor and a ceiling. Behind it all is cut into triangles, up to a chain of corners
// that joins each floor to its ceiling. A new corner cuts off as much of the chain as it can see.
#include "engine/assets/long_outlines.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

namespace lightwalk {
namespace {

class OutlineSweep {
 public:
  explicit OutlineSweep(const std::vector<glm::dvec2>& outline)
      : at_(outline), band_after_(outline.size()) {}

  std::vector<uint32_t> triangles() && {
    std::vector<uint32_t> order(at_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](uint32_t a, uint32_t b) { return is_met_before(a, b); });
    const bool is_whole = std::ranges::all_of(order, [&](uint32_t it) { return meet(it); }) &&
                          triangles_.size() == 3 * (at_.size() - 2);
    return is_whole ? std::move(triangles_) : std::vector<uint32_t>();
  }

 private:
  static constexpr uint32_t none = UINT32_MAX;
  enum Way { up, down };

  /// A corner in a chain, with the links above and below it.
  struct Link {
    uint32_t corner;
    std::array<uint32_t, 2> next{none, none};
  };
  /// The links at the two ends of its chain, and the one that the line met last.
  struct Band {
    std::array<uint32_t, 2> end;
    uint32_t newest;
  };
  /// Bands are kept in order of height, by the corner at which their floor starts.
  struct IsLower {
    const OutlineSweep* sweep;
    bool operator()(uint32_t a, uint32_t b) const {
      return sweep->is_met_before(a, b) ? sweep->turn(a, sweep->after(a), b) > 0
                                        : sweep->turn(b, sweep->after(b), a) < 0;
    }
  };
  using Bands = std::multimap<uint32_t, Band, IsLower>;

  uint32_t after(uint32_t corner) const { return (corner + 1) % at_.size(); }
  uint32_t before(uint32_t corner) const { return (corner + at_.size() - 1) % at_.size(); }

  bool is_met_before(uint32_t a, uint32_t b) const {
    return std::tie(at_[a].x, at_[a].y, a) < std::tie(at_[b].x, at_[b].y, b);
  }

  /// Positive if the way through three corners turns left.
  double turn(uint32_t a, uint32_t b, uint32_t c) const {
    return determinant(glm::dmat2(at_[b] - at_[a], at_[c] - at_[a]));
  }

  uint32_t new_link(uint32_t corner) {
    links_.push_back({corner});
    return links_.size() - 1;
  }

  /// Adds a corner at one end of a band's chain.
  void extend(Band& band, Way end, uint32_t corner) {
    const Way inwards = end == up ? down : up;
    uint32_t near = band.end[end];
    for (uint32_t far = 0; (far = links_[near].next[inwards]) != none; near = far) {
      const uint32_t upper = links_[end == up ? near : far].corner;
      const uint32_t lower = links_[end == up ? far : near].corner;
      if (turn(upper, lower, corner) <= 0) break;
      triangles_.insert(triangles_.end(), {upper, lower, corner});
    }
    band.newest = band.end[end] = links_[near].next[end] = new_link(corner);
    links_.back().next[inwards] = near;
  }

  /// Cuts a band at its newest link, which any corner inside it can see. Returns the upper half.
  Band split(Band& band) {
    const uint32_t copy = new_link(links_[band.newest].corner);
    const uint32_t above = links_[copy].next[up] = links_[band.newest].next[up];
    if (above != none) links_[above].next[down] = copy;
    const uint32_t top = std::exchange(band.end[up], band.newest);
    return {{above == none ? copy : top, copy}, copy};
  }

  /// Joins two bands whose chains end in the same corner.
  void merge(Band& lower, const Band& upper) {
    const uint32_t above = links_[lower.end[up]].next[up] = links_[upper.end[down]].next[up];
    links_[above].next[down] = lower.end[up];
    lower.end[up] = upper.end[up];
  }

  /// False if the corner does not fit the bands, as where edges have crossed.
  bool meet(uint32_t corner) {
    const bool ends_floor = is_met_before(before(corner), corner);
    const bool ends_ceiling = is_met_before(after(corner), corner);
    const bool is_convex = turn(before(corner), corner, after(corner)) > 0;
    const uint32_t alone = new_link(corner);
    Band own{{alone, alone}, alone};
    if (ends_floor) {
      own = band_after_[before(corner)]->second;
      bands_.erase(band_after_[before(corner)]);
      const bool closes = ends_ceiling && links_[own.end[up]].corner == after(corner);
      if (closes && !is_convex) return false;
      extend(own, down, corner);
      if (closes) return true;
    }
    if (ends_ceiling || (!ends_floor && !is_convex)) {
      const auto above = bands_.lower_bound(corner);
      if (above == bands_.begin()) return false;
      Band& below = std::prev(above)->second;
      if (ends_ceiling && links_[below.end[up]].corner != after(corner)) return false;
      if (!ends_ceiling) extend(own = split(below), down, corner);
      extend(below, up, corner);
      if (ends_ceiling && ends_floor) merge(below, own);
    }
    if (!ends_ceiling) band_after_[corner] = bands_.emplace(corner, own);
    return true;
  }

  const std::vector<glm::dvec2>& at_;
  std::vector<Link> links_;
  Bands bands_{IsLower{this}};
  std::vector<Bands::iterator> band_after_;  ///< By the corner at which its floor starts.
  std::vector<uint32_t> triangles_;
};

}  // namespace

std::vector<uint32_t> sweep_outline(const std::vector<glm::dvec2>& outline) {
  return OutlineSweep(outline).triangles();
}

}  // namespace lightwalk
