// Builds a YamlDocument from yaml-cpp's events.
#include "engine/serial/yaml_document.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "engine/core/files.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/utf8.hpp"
#include "engine/serial/yaml_text.hpp"

namespace lightwalk {
namespace {

std::string reading(const Location& source) {
  return "Reading " + Path(source.file).filename().string();
}

std::string too_deep() {
  return fmt::format("this is nested too deeply; nodes nest at most {} deep", limits::tree_depth);
}

/// A byte of Latin-1 is its letter's number in Unicode.
std::string from_latin1(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes) {
    if (byte >= 0x80) text += char(0xc0 | byte >> 6);
    text += char(byte >= 0x80 ? byte & 0xbf : byte);
  }
  return text;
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
  class Joiner;

  Builder(YamlDocument& document, Problems& problems) : document_(document), problems_(problems) {}

  void read(std::string_view text) {
    constexpr std::string_view unclosed =
        "this quote is not closed; add the same one after the text";
    TextBuffer buffer(text, "\n");
    std::istream stream(&buffer);
    if (text.size() > 2 * piece_bytes) progress_.emplace(reading(document_.source_), text.size());
    try {
      YAML::Parser parser(stream);
      while (parser.HandleNextDocument(*this)) {
      }
    } catch (const YAML::DeepRecursion& error) {
      fail(error.mark, too_deep());
    } catch (const YAML::Exception& error) {
      if (last_quote_ &&
          (ends_within_quotes(text) || (quotes_a_key_ && is_left_open(text, *last_quote_))))
        fail(*last_quote_, unclosed);
      if (const auto color = color_that_hides_a_brace(buffer.text(), error.mark.line)) {
        fail(*color, "YAML reads an unquoted # as a comment; write \"#rrggbb\" in quotes");
      }
      const bool is_at_end = error.mark.line >= std::ranges::count(buffer.text(), '\n');
      if (is_at_end && !open_.empty() && error.msg.ends_with("flow not found")) {
        throw Error(document_.location(open_.back().entry.line, open_.back().entry.column),
                    "this is not valid YAML (the bracket is never closed); add its partner");
      }
      fail(error.mark, fmt::format("this is not valid YAML ({}); {}", error.msg,
                                   syntax_advice(buffer.text(), error.mark.line)));
    }
    if (last_quote_ && ends_within_quotes(text)) fail(*last_quote_, unclosed);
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
    if (progress_) progress_->set(mark.pos);
    Entry entry = entry_at(mark, tag == "?" ? Shape::plain : Shape::quoted);
    last_quote_ = entry.shape == Shape::quoted ? std::optional(mark) : std::nullopt;
    quotes_a_key_ = last_quote_ && value.find(": ") != std::string::npos;
    entry.first = document_.text_.size();
    if (std::ranges::none_of(value, [](char it) { return it & 0x80; }) || is_utf8(value)) {
      document_.text_ += value;
    } else {
      document_.text_ += from_latin1(value);
      if (!document_.first_latin1_)
        document_.first_latin1_ = document_.location(entry.line, entry.column);
    }
    entry.count = document_.text_.size() - entry.first;
    finish(entry, anchor, weigh(entry.count));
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
  std::optional<YAML::Mark> last_quote_;  ///< Where the latest scalar starts, unless it is plain.
  bool quotes_a_key_ = false;  ///< Whether it then seems to have run on into other lines.
  std::optional<Progress> progress_;
};

/// yaml-cpp takes most of a load's time, so the pieces of a long world are parsed on all cores,
/// each as a document of its own, and then joined.
class YamlDocument::Builder::Joiner {
 public:
  explicit Joiner(YamlDocument& document) : document_(document) {}

  /// False if anything is amiss. Then the text is parsed as a whole, which also finds the error.
  bool read(std::string_view text) {
    constexpr size_t at_once = 16;
    const std::vector<std::string_view> pieces = pieces_of(text);
    if (pieces.size() < 2) return false;
    Progress progress(reading(document_.source_), pieces.size());
    for (size_t done = 0; done < pieces.size(); progress.set(done)) {
      std::vector<std::unique_ptr<YamlDocument>> parsed(std::min(at_once, pieces.size() - done));
      for_each_block(parsed.size(), 1,
                     [&](size_t i, size_t) { parsed[i] = parse(pieces, done + i); });
      for (const auto& piece : parsed) {
        if (!piece || piece->first_latin1_) return false;
        if (!append(*piece, done == 0, done + 1 == pieces.size())) return false;
        lines_ += int(std::ranges::count(TextBuffer(pieces[done++]).text(), '\n'));
      }
    }
    set_children(list_, items_);
    set_children(document_.root_, pairs_);
    return true;
  }

 private:
  /// If this is read as a key of its own, the cut before it fell outside all quotes and brackets.
  static constexpr std::string_view cut_key = "end of piece";

  static std::unique_ptr<YamlDocument> parse(std::span<const std::string_view> pieces, size_t i) {
    std::string text = std::string(i > 0 ? "nodes:\n" : "").append(pieces[i]);
    if (i + 1 < pieces.size()) text.append(cut_key) += ":\n";
    try {
      return std::make_unique<YamlDocument>(text, Location{});
    } catch (const Error&) {
      return nullptr;
    }
  }

  bool append(const YamlDocument& piece, bool is_first, bool is_last) {
    const YamlValue map = piece.root();
    const size_t at = is_first ? map.size() - 2 : 0;
    if (!map.is_map() || at >= map.size() || map.key(at).text() != "nodes") return false;
    if (!is_last && (map.size() != at + 2 || map.key(at + 1).text() != cut_key)) return false;
    const YamlValue list = map.value(at);
    if (!list.is_list()) return false;
    const uint32_t offset = copy_values(piece, is_first ? 0 : lines_ - 1);
    for (size_t i = 0; i < list.size(); ++i) items_.push_back(offset + list.item(i).index_);
    if (is_first) {
      document_.root_ = offset + map.index_;
      list_ = offset + list.index_;
    }
    for (size_t i = is_first ? 0 : 1; i < map.size() - (is_last ? 0 : 1); ++i) {
      if (!keys_.emplace(map.key(i).text()).second) return false;
      pairs_.insert(pairs_.end(), {offset + map.key(i).index_, offset + map.value(i).index_});
    }
    return true;
  }

  /// Returns what is added to their indices.
  uint32_t copy_values(const YamlDocument& piece, int lines_above) {
    const auto offset = uint32_t(document_.entries_.size());
    const size_t children = document_.children_.size(), bytes = document_.text_.size();
    for (Entry entry : piece.entries_) {
      entry.line += lines_above;
      entry.first += entry.shape == Shape::list || entry.shape == Shape::map ? children : bytes;
      document_.entries_.push_back(entry);
    }
    for (const uint32_t child : piece.children_) document_.children_.push_back(offset + child);
    document_.text_ += piece.text_;
    document_.weight_ += piece.weight_;
    return offset;
  }

  void set_children(uint32_t index, const std::vector<uint32_t>& children) {
    document_.entries_[index].first = document_.children_.size();
    document_.entries_[index].count = children.size();
    document_.children_.insert(document_.children_.end(), children.begin(), children.end());
  }

  YamlDocument& document_;
  std::vector<uint32_t> items_, pairs_;
  std::unordered_set<std::string> keys_;
  uint32_t list_ = 0;
  int lines_ = 0;
};

YamlDocument::YamlDocument(std::string_view text, Location source, bool is_file, Problems* problems)
    : source_(std::move(source)), is_file_(is_file), entries_{{Shape::null, 1, 1}} {
  if (Builder::Joiner(*this).read(text)) return;
  entries_.resize(1);
  children_.clear();
  text_.clear();
  root_ = 0;
  weight_ = {};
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
