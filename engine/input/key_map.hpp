// Which real key stands for which of the usual ones.
#pragma once

#include <map>
#include <string>

namespace lightwalk {

/// Keys only ever trade places, so no key has two jobs and no job lacks a key. At first every key
/// stands for itself.
class KeyMap {
 public:
  /// Gives the job of `usual` to `real`, whose old job goes to the key that this frees.
  void assign(const std::string& usual, const std::string& real);

  std::string real_key(const std::string& usual) const;
  std::string usual_key(const std::string& real) const;

  /// The real key of each usual one that has ever moved.
  const std::map<std::string, std::string>& moved() const { return real_keys_; }

 private:
  std::map<std::string, std::string> real_keys_;
};

}  // namespace lightwalk
