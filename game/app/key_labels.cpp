// Keeps the frame's labels of keys.
#include "game/app/key_labels.hpp"

namespace lightwalk {
namespace {

std::function<std::string(std::string_view)> current_labels;

}  // namespace

std::string key_label(std::string_view usual) {
  return current_labels ? current_labels(usual) : std::string(usual);
}

std::string with_key_labels(std::string_view text) {
  const size_t open = text.find('`');
  const size_t close = open == std::string_view::npos ? open : text.find('`', open + 1);
  if (close == std::string_view::npos) return std::string(text);
  return std::string(text.substr(0, open)) + "‘" +
         key_label(text.substr(open + 1, close - open - 1)) + "’" +
         with_key_labels(text.substr(close + 1));
}

void set_key_labels(std::function<std::string(std::string_view)> labels) {
  current_labels = std::move(labels);
}

}  // namespace lightwalk
