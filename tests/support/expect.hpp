// Assertions that many tests share.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>

#include "engine/core/error_report.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// For EXPECT_TRUE: whether two vectors are within `tolerance` of each other.
inline testing::AssertionResult near(vec3 actual, vec3 expected, float tolerance = 1e-5f) {
  if (distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << fmt::format("({}, {}, {}) is not within {} of ({}, {}, {})", actual.x, actual.y,
                        actual.z, tolerance, expected.x, expected.y, expected.z);
}

/// For EXPECT_TRUE: whether a text holds every one of `pieces`.
inline testing::AssertionResult mentions(std::string_view text,
                                         std::initializer_list<std::string_view> pieces) {
  for (const std::string_view piece : pieces) {
    if (text.find(piece) == std::string_view::npos) {
      return testing::AssertionFailure() << '"' << piece << "\" is missing from: " << text;
    }
  }
  return testing::AssertionSuccess();
}

/// The message of the Error that `action` throws, or "no error".
template <class Action>
std::string error_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

/// The same in full, as the program prints it.
template <class Action>
std::string report_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return report(error);
  }
  return "no error";
}

}  // namespace lightwalk
