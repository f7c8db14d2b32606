// Four numbers side by side, on which the processor does each operation at once.
#pragma once

#include <cmath>

namespace lightwalk {

/// The compiler's own vector type. Each lane gets the bits that a plain float would.
using Lanes [[gnu::vector_size(16)]] = float;

/// The larger of two in each lane.
inline Lanes larger(Lanes a, Lanes b) {
  return a > b ? a : b;
}

/// Each lane without its sign.
inline Lanes magnitude(Lanes a) {
  return larger(a, -a);
}

/// Each lane's square root.
inline Lanes square_root(Lanes a) {
  return Lanes{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
}

}  // namespace lightwalk
