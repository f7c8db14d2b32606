// Builds a YamlDocument from yaml-cpp's events.
#include "engine/serial/yaml_document.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <unordered_map>
#include <unordered_set>

#include "engine/core/files.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/utf8.hpp"

namespace lightwalk {
namespace {

/// Shows a text to yaml-cpp without copying it. YAML also ends a line at a carriage return alone
/// and yaml-cpp does not, so such a text is copied after all.
class TextBuffer : public std::streambuf {
 public:
  explicit TextBuffer(std::string_view text) {
    const bool is_utf16 = text.find('\0') != std::string_view::npos;
    for (size_t at = 0; !is_utf16 && (at = text.find('\r', at)) != std::string_view::npos; ++at) {
      if (text.substr(at).starts_with("\r\n")) continue;
      if (mended_.empty()) mended_ = text;
      mended_[at] = '\n';
    }
    text_ = mended_.empty() ? text : mended_;
    char* first = const_cast<char*>(text_.data());
    setg(first, first, first + text_.size());
  }

  std::string_view text() const { return text_; }

 private:
  std::string mended_;
  std::string_view text_;
};

/// yaml-cpp holds back every token until a bracket closes, so it would notice a flood of opening
/// ones only after using up all memory. This is the text up to where they seem far too deep.
std::optional<std::string_view> suspect_start(std::string_view text) {
  constexpr int far_too_deep = 2000;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '[' || text[at] == '{';
    depth -= depth > 0 && (text[at] == ']' || text[at] == '}');
    if (depth == far_too_deep) return text.substr(0, at);
  }
  return std::nullopt;
}

/// Advice for a syntax error that yaml-cpp reports on a line, counted from 0.
std::string_view syntax_advice(std::string_view text, int line) {
  TextBuffer buffer(text);
  std::istream lines(&buffer);
  std::string content;
  for (int i = 0; i <= line && std::getline(lines, content); ++i) {
    if (i < line - 1) continue;
    if (content.find('\t') < content.find_first_not_of(" \t"))
      return "indent with spaces, not tabs";
    if (content.find("\u00a0") != std::string::npos)
      return "type plain spaces for the no-break ones here or just above";
    if (content.starts_with("```")) return "remove the lines with ```";
    if (content.find('\\') != std::string::npos)
      return "write / in paths, and \\\\ for a \\ in quotes";
  }
  return "check the indentation, brackets and quotes here and just above";
}

std::string too_deep() {
  return fmt::format("this is nested too deeply; nodes nest at most {} deep", limits::tree_depth);
}

bool is_merge_key(YamlValue key) {
  return key.text() == "<<" && !key.is_quoted();
}

}  // namespace

void YamlWeight::check(std::string_view repeaters) const {
  if (values <= limits::aliased_values && bytes <= limits::aliased_bytes) return;
  throw Error(fmt::format("{} repeat more than {} values or {} GiB of text; use fewer", repeaters,
                          limits::aliased_values, limits::aliased_bytes >> 30));
}

class YamlDocument::Builder final : public YAML::EventHandler {
 public:
  Builder(YamlDocument& document, Problems& problems) : document_(document), problems_(problems) {}

  void read(std::string_view text) {
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    progress_.emplace("Reading " + Path(document_.source_.file).filename().string(), text.size());
    try {
      YAML::Parser parser(stream);
      while (parser.HandleNextDocument(*this)) {
      }
    } catch (const YAML::DeepRecursion& error) {
      fail(error.mark, too_deep());
    } catch (const YAML::Exception& error) {
      fail(error.mark, fmt::format("this is not valid YAML ({}); {}", error.msg,
                                   syntax_advice(buffer.text(), error.mark.line)));
    }
    // Only now, so that too many aliases are refused before any is copied.
    for (const uint32_t map : merging_maps_) apply_merge_key(map);
  }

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
    finish(entry, anchor, weigh(0));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    progress_->set(mark.pos);
    Entry entry = entry_at(mark, tag == "?" ? Shape::plain : Shape::quoted);
    entry.first = document_.text_.size();
    entry.count = value.size();
    document_.text_ += value;
    finish(entry, anchor, weigh(value.size()));
    if (std::ranges::any_of(value, [](char it) { return it & 0x80; }) && !is_utf8(value)) {
      problems_.add({view(finished_.back()).location(),
                     "this text is in an older encoding; save the file as UTF-8"});
    }
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) fail(mark, "this alias is inside what it names; remove it");
    document_.weight_ += found->second.weight;
    aliased_ += found->second.weight;
    try {
      aliased_.check("aliases");
    } catch (const Error& error) {
      fail(mark, error.what());
    }
    finished_.push_back(found->second.index);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({entry_at(mark, Shape::list), anchor, finished_.size(), weigh(0)});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({entry_at(mark, Shape::map), anchor, finished_.size(), weigh(0)});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    check_keys();
    close();
  }

 private:
  struct Open {
    Entry entry;
    YAML::anchor_t anchor;
    size_t first_child;
    YamlWeight before;
  };
  struct Anchor {
    uint32_t index;
    YamlWeight weight;
  };

  static Entry entry_at(const YAML::Mark& mark, Shape shape) {
    return {shape, mark.line + 1, mark.column + 1};
  }
  YamlValue view(uint32_t index) const { return {document_, index}; }
  [[noreturn]] void fail(const YAML::Mark& mark, std::string_view message) const {
    throw Error(document_.location(mark.line + 1, mark.column + 1), message);
  }

  /// Counts one more value, and returns the weight before it.
  YamlWeight weigh(size_t bytes) {
    const YamlWeight before = document_.weight_;
    document_.weight_ += {1, bytes};
    return before;
  }

  void finish(const Entry& entry, YAML::anchor_t anchor, const YamlWeight& before) {
    const auto index = uint32_t(document_.entries_.size());
    document_.entries_.push_back(entry);
    finished_.push_back(index);
    if (anchor == YAML::NullAnchor) return;
    const YamlWeight& now = document_.weight_;
    anchors_[anchor] = {index, {now.values - before.values, now.bytes - before.bytes}};
  }

  void close() {
    Open done = open_.back();
    open_.pop_back();
    done.entry.first = document_.children_.size();
    done.entry.count = finished_.size() - done.first_child;
    document_.children_.insert(document_.children_.end(), finished_.end() - done.entry.count,
                               finished_.end());
    finished_.resize(done.first_child);
    finish(done.entry, done.anchor, done.before);
  }

  /// Looks at the keys of the map that is about to close.
  void check_keys() {
    keys_.clear();
    for (size_t i = open_.back().first_child; i < finished_.size(); i += 2) {
      const YamlValue key = view(finished_[i]);
      if (!key.is_scalar()) key.fail("a key must be a word; put it in quotes");
      if (is_merge_key(key)) merging_maps_.push_back(document_.entries_.size());
      keys_.emplace_back(key.text(), finished_[i]);
    }
    std::ranges::sort(keys_);
    for (size_t i = 1; i < keys_.size(); ++i) {
      if (keys_[i].first != keys_[i - 1].first) continue;
      problems_.add({view(keys_[i].second).location(),
                     fmt::format("the key '{}' is repeated from line {}; keep one of them",
                                 keys_[i].first, document_.entries_[keys_[i - 1].second].line)});
    }
  }

  /// Replaces `<<` by the pairs of the maps that it names. Earlier keys win, the map's own first.
  void apply_merge_key(uint32_t index) {
    const size_t first = document_.children_.size();
    std::unordered_set<std::string_view> taken;
    const auto take_pairs_of = [&](YamlValue map) {
      if (!map.is_map()) map.fail("'<<' merges maps; name an anchored map");
      for (size_t i = 0; i < map.size(); ++i) {
        if (is_merge_key(map.key(i)) || !taken.insert(map.key(i).text()).second) continue;
        document_.children_.insert(document_.children_.end(),
                                   {map.key(i).index_, map.value(i).index_});
      }
    };
    const YamlValue map = view(index);
    take_pairs_of(map);
    for (size_t i = 0; i < map.size(); ++i) {
      if (!is_merge_key(map.key(i))) continue;
      const YamlValue named = map.value(i);
      if (!named.is_list()) take_pairs_of(named);
      for (size_t k = 0; named.is_list() && k < named.size(); ++k) take_pairs_of(named.item(k));
    }
    document_.entries_[index].first = first;
    document_.entries_[index].count = document_.children_.size() - first;
  }

  YamlDocument& document_;
  Problems& problems_;
  std::vector<Open> open_;
  std::vector<uint32_t> finished_;  ///< The children so far of everything open.
  std::vector<std::pair<std::string_view, uint32_t>> keys_;
  std::vector<uint32_t> merging_maps_;
  std::unordered_map<YAML::anchor_t, Anchor> anchors_;
  YamlWeight aliased_;
  int documents_ = 0;
  std::optional<Progress> progress_;
};

YamlDocument::YamlDocument(std::string_view text, Location source, bool is_file, Problems* problems)
    : source_(std::move(source)), is_file_(is_file), entries_{{Shape::null, 1, 1}} {
  // The brackets may be inside quotes or comments, which only the parser can tell.
  if (const std::optional<std::string_view> start = suspect_start(text)) {
    try {
      const YamlDocument trial(*start, source_, is_file);
    } catch (const Error& error) {
      if (std::string_view(error.what()).ends_with(too_deep())) throw;
    }
  }
  Problems own;
  Builder(*this, problems ? *problems : own).read(text);
  own.throw_any();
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
