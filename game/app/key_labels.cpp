// Keeps the frame's labels of keys.
#include "game/app/key_labels.hpp"

namespace lightwalk {
namespace {

std::function<std::string(std::string_view)> current_labels;

}  // namespace

std::string key_label(std::string_view usual) {
  return current_labels ? current_labels(usual) : std::string(usual);
}

const std::string& with_key_labels(std::string_view text) {
  static std::string labelled;
  labelled.clear();
  while (true) {
    const size_t open = text.find('`');
    const size_t close = open == std::string_view::npos ? open : text.find('`', open + 1);
    if (close == std::string_view::npos) return labelled += text;
    labelled.append(text.substr(0, open)).append("‘");
    labelled.append(key_label(text.substr(open + 1, close - open - 1))).append("’");
    text.remove_prefix(close + 1);
  }
}

void set_key_labels(std::function<std::string(std::string_view)> labels) {
  current_labels = std::move(labels);
}

}  // namespace lightwalk
