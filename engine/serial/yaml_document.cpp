// Builds a YamlDocument from yaml-cpp's events.
#include "engine/serial/yaml_document.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

/// YAML ends a line at a carriage return alone, and yaml-cpp does not. In UTF-16 a zero follows.
std::string with_line_feeds(std::string text) {
  for (size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n' && text[at + 1] != '\0') text[at] = '\n';
  }
  return text;
}

/// Advice for a syntax error that yaml-cpp reports on a line, counted from 0.
std::string_view syntax_advice(const std::string& text, int line) {
  std::istringstream lines(text);
  std::string content;
  for (int i = 0; i <= line && std::getline(lines, content); ++i) {
    if (i < line - 1) continue;
    if (content.find('\t') < content.find_first_not_of(" \t"))
      return "indent with spaces, not tabs";
    if (content.find("\u00a0") != std::string::npos)
      return "type plain spaces for the no-break ones here or just above";
    if (content.starts_with("```")) return "remove the lines with ```";
  }
  return "check the indentation, brackets and quotes here and just above";
}

}  // namespace

class YamlDocument::Builder final : public YAML::EventHandler {
 public:
  explicit Builder(YamlDocument& document) : document_(document) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    // A closing `---` starts an empty second document. A stray comma starts endless ones.
    if (++documents_ > 2) fail(mark, "this follows the end of the document; remove it");
  }
  void OnDocumentEnd() override {
    if (documents_ == 1) {
      document_.root_ = finished_.back();
    } else if (!view(finished_.back()).is_null()) {
      view(finished_.back()).fail("a second YAML document starts here; remove the '---' above it");
    }
    finished_.clear();
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Entry entry = entry_at(mark, Shape::null);
    // yaml-cpp marks a missing value at whatever follows it; its key is the better place.
    if (!open_.empty() && open_.back().entry.shape == Shape::map &&
        (finished_.size() - open_.back().first_child) % 2 == 1) {
      entry.line = document_.entries_[finished_.back()].line;
      entry.column = document_.entries_[finished_.back()].column;
    }
    finish(entry, anchor, values_++);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Entry entry = entry_at(mark, tag == "?" ? Shape::plain : Shape::quoted);
    entry.first = document_.text_.size();
    entry.count = value.size();
    document_.text_ += value;
    finish(entry, anchor, values_++);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) fail(mark, "this alias is inside what it names; remove it");
    values_ += found->second.values;
    aliased_values_ += found->second.values;
    if (aliased_values_ > limits::aliased_values) {
      fail(mark,
           fmt::format("aliases repeat more than {} values; use fewer", limits::aliased_values));
    }
    finished_.push_back(found->second.index);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({entry_at(mark, Shape::list), anchor, finished_.size(), values_++});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({entry_at(mark, Shape::map), anchor, finished_.size(), values_++});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    refuse_bad_keys();
    apply_merge_key();
    close();
  }

 private:
  struct Open {
    Entry entry;
    YAML::anchor_t anchor;
    size_t first_child;
    size_t values_before;
  };
  struct Anchor {
    uint32_t index;
    size_t values;  ///< With its own aliases written out.
  };

  static Entry entry_at(const YAML::Mark& mark, Shape shape) {
    return {shape, mark.line + 1, mark.column + 1};
  }
  YamlValue view(uint32_t index) const { return {document_, index}; }
  [[noreturn]] void fail(const YAML::Mark& mark, std::string_view message) const {
    throw Error(document_.location(mark.line + 1, mark.column + 1), message);
  }

  void finish(const Entry& entry, YAML::anchor_t anchor, size_t values_before) {
    const auto index = uint32_t(document_.entries_.size());
    document_.entries_.push_back(entry);
    finished_.push_back(index);
    if (anchor != YAML::NullAnchor) anchors_[anchor] = {index, values_ - values_before};
  }

  void close() {
    Open done = open_.back();
    open_.pop_back();
    done.entry.first = document_.children_.size();
    done.entry.count = finished_.size() - done.first_child;
    document_.children_.insert(document_.children_.end(), finished_.end() - done.entry.count,
                               finished_.end());
    finished_.resize(done.first_child);
    finish(done.entry, done.anchor, done.values_before);
  }

  /// Leaves the open map's keys in `keys_`, sorted.
  void refuse_bad_keys() {
    keys_.clear();
    for (size_t i = open_.back().first_child; i < finished_.size(); i += 2) {
      const YamlValue key = view(finished_[i]);
      if (!key.is_scalar()) key.fail("a key must be a word; put it in quotes");
      keys_.emplace_back(key.text(), finished_[i]);
    }
    std::ranges::sort(keys_);
    const auto twin = std::ranges::adjacent_find(keys_, {}, &Key::first);
    if (twin == keys_.end()) return;
    view(twin[1].second)
        .fail(fmt::format("the key '{}' is repeated from line {}; keep one of them", twin->first,
                          document_.entries_[twin->second].line));
  }

  /// Replaces `<<` by the pairs of the maps that it names. Earlier keys win, the map's own first.
  void apply_merge_key() {
    size_t at = open_.back().first_child;
    while (at < finished_.size() &&
           (view(finished_[at]).text() != "<<" || view(finished_[at]).is_quoted())) {
      at += 2;
    }
    if (at == finished_.size()) return;
    const uint32_t named = finished_[at + 1];
    finished_.erase(finished_.begin() + ptrdiff_t(at), finished_.begin() + ptrdiff_t(at + 2));

    std::unordered_map<std::string_view, uint32_t> taken(keys_.begin(), keys_.end());
    const auto children_of = [&](uint32_t index) {
      return std::span(document_.children_)
          .subspan(document_.entries_[index].first, document_.entries_[index].count);
    };
    const auto merge = [&](uint32_t source) {
      if (!view(source).is_map()) view(source).fail("'<<' merges maps; name an anchored map");
      const auto pairs = children_of(source);
      for (size_t i = 0; i < pairs.size(); i += 2) {
        if (!taken.emplace(view(pairs[i]).text(), pairs[i]).second) continue;
        finished_.insert(finished_.end(), {pairs[i], pairs[i + 1]});
      }
    };
    if (view(named).is_list()) {
      std::ranges::for_each(children_of(named), merge);
    } else {
      merge(named);
    }
  }

  using Key = std::pair<std::string_view, uint32_t>;

  YamlDocument& document_;
  std::vector<Open> open_;
  std::vector<uint32_t> finished_;  ///< The children so far of everything open.
  std::vector<Key> keys_;
  std::unordered_map<YAML::anchor_t, Anchor> anchors_;
  size_t values_ = 0;
  size_t aliased_values_ = 0;
  int documents_ = 0;
};

YamlDocument::YamlDocument(std::string_view text, Location source, bool is_file)
    : source_(std::move(source)), is_file_(is_file), entries_{{Shape::null, 1, 1}} {
  std::istringstream stream(with_line_feeds(std::string(text)));
  Builder builder(*this);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::DeepRecursion& error) {
    throw Error(
        location(error.mark.line + 1, error.mark.column + 1),
        fmt::format("this is nested too deeply; nodes nest at most {} deep", limits::tree_depth));
  } catch (const YAML::Exception& error) {
    throw Error(location(error.mark.line + 1, error.mark.column + 1),
                fmt::format("this is not valid YAML ({}); {}", error.msg,
                            syntax_advice(stream.str(), error.mark.line)));
  }
}

YamlValue YamlDocument::root() const {
  return {*this, root_};
}

Location YamlDocument::location(int line, int column) const {
  return is_file_ ? Location{source_.file, line, column} : source_;
}

std::string_view YamlValue::text() const {
  if (!is_scalar()) return {};
  return std::string_view(document_->text_).substr(entry().first, entry().count);
}

std::optional<YamlValue> YamlValue::find(std::string_view name) const {
  for (size_t i = 0; is_map() && i < size(); ++i) {
    if (key(i).text() == name) return value(i);
  }
  return std::nullopt;
}

}  // namespace lightwalk
