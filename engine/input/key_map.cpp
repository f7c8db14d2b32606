// A permutation of keys.
#include "engine/input/key_map.hpp"

namespace lightwalk {

void KeyMap::assign(const std::string& usual, const std::string& real) {
  const std::string displaced = usual_key(real);
  const std::string freed = real_key(usual);
  real_keys_[displaced] = freed;
  real_keys_[usual] = real;
}

std::string KeyMap::real_key(const std::string& usual) const {
  const auto found = real_keys_.find(usual);
  return found == real_keys_.end() ? usual : found->second;
}

std::string KeyMap::usual_key(const std::string& real) const {
  for (const auto& [usual, key] : real_keys_) {
    if (key == real) return usual;
  }
  return real;
}

}  // namespace lightwalk
