// A parsed YAML file in a compact form that remembers where each value stood.
//
// It is built from yaml-cpp's events. That library's own nodes take five times the memory, keep
// repeated keys, and leave `<<` unmerged.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error_report.hpp"

namespace lightwalk {

class YamlValue;

/// Runs `action`, and points any Error that has no line yet at `where`.
template <class Action>
auto blaming(const Location& where, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    if (error.has_line()) throw;
    throw Error(where, error.what());
  }
}

/// How much YAML there is, with its aliases written out.
struct YamlWeight {
  size_t values = 0;
  size_t bytes = 0;  ///< Of the scalars' text.

  void operator+=(const YamlWeight& more) { *this = {values + more.values, bytes + more.bytes}; }

  /// Throws if this is more than `repeaters`, such as "aliases", may add to a world.
  void check(std::string_view repeaters) const;
};

/// Owns the values. Aliases share what they name, and merge keys are already applied.
class YamlDocument {
 public:
  /// Throws on bad syntax or a second document. So do repeated keys, unless there are `problems`
  /// to note them in. Errors give lines and columns in `source` if the text is that whole file, and
  /// otherwise just `source`.
  YamlDocument(std::string_view text, Location source, bool is_file = true,
               Problems* problems = nullptr);
  YamlDocument(const YamlDocument&) = delete;
  YamlDocument& operator=(const YamlDocument&) = delete;

  YamlValue root() const;
  const YamlWeight& weight() const { return weight_; }

  /// The first text that was not Unicode. All such is read as Latin-1.
  const std::optional<Location>& first_latin1() const { return first_latin1_; }

 private:
  friend class YamlValue;
  class Builder;

  enum class Shape : uint8_t { null, plain, quoted, list, map };

  /// A scalar is a run of `text_`; a list, or a map's alternating keys and values, of `children_`.
  struct Entry {
    Shape shape = Shape::null;
    int line = 0;
    int column = 0;
    uint32_t first = 0;
    uint32_t count = 0;
  };

  Location location(int line, int column) const;

  Location source_;
  bool is_file_;
  std::deque<Entry> entries_;  ///< A vector would need three times the room while it grows.
  std::deque<uint32_t> children_;
  std::string text_;
  uint32_t root_ = 0;
  YamlWeight weight_;
  std::optional<Location> first_latin1_;
};

/// A view of one value, valid while its document lives.
class YamlValue {
 public:
  YamlValue(const YamlDocument& document, uint32_t index) : document_(&document), index_(index) {}

  bool is_null() const { return entry().shape == Shape::null; }
  bool is_scalar() const { return is_quoted() || entry().shape == Shape::plain; }
  bool is_quoted() const { return entry().shape == Shape::quoted; }
  bool is_list() const { return entry().shape == Shape::list; }
  bool is_map() const { return entry().shape == Shape::map; }

  /// A scalar's text; empty for anything else.
  std::string_view text() const;

  /// The number of a list's items or a map's pairs; 0 for anything else.
  size_t size() const { return is_list() ? entry().count : is_map() ? entry().count / 2 : 0; }

  YamlValue item(size_t index) const { return child(index); }
  YamlValue key(size_t index) const { return child(2 * index); }
  YamlValue value(size_t index) const { return child(2 * index + 1); }

  /// A map's value for a key.
  std::optional<YamlValue> find(std::string_view name) const;

  Location location() const { return document_->location(entry().line, entry().column); }

  /// Throws an Error that points at this value.
  [[noreturn]] void fail(std::string_view message) const { throw Error(location(), message); }

  /// Runs `action`, and points any Error that has no line yet at this value.
  template <class Action>
  auto blaming(Action action) const {
    try {
      return action();
    } catch (const Error& error) {
      if (error.has_line()) throw;
      fail(error.what());
    }
  }

 private:
  friend class YamlDocument;
  using Shape = YamlDocument::Shape;

  const YamlDocument::Entry& entry() const { return document_->entries_[index_]; }
  YamlValue child(size_t index) const {
    return {*document_, document_->children_[entry().first + index]};
  }

  const YamlDocument* document_;
  uint32_t index_;
};

}  // namespace lightwalk
