// Counts what a test program allocates. One of its files includes this.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace lightwalk {

/// The calls of `new` so far, and the bytes that they asked for.
inline std::atomic<size_t> allocations = 0, bytes_allocated = 0;

}  // namespace lightwalk

// All our memory comes from here. Libraries in C call malloc themselves.
// NOLINTBEGIN(misc-definitions-in-headers): replacements must not be inline
void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++lightwalk::allocations;
  lightwalk::bytes_allocated += bytes;
  return std::malloc(std::max<size_t>(bytes, 1));
}
void* operator new(size_t bytes) {
  if (void* memory = operator new(bytes, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, size_t /*bytes*/) noexcept {
  std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
