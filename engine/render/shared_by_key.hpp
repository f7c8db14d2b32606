// Shares one value among all who ask for the same key, for as long as any of them keeps it.
#pragma once

#include <map>
#include <memory>

namespace lightwalk {

template <class Key, class Value>
class SharedByKey {
 public:
  /// The value for a key, from `make()` if nobody has it. If the key holds an address, the value
  /// must keep that object alive.
  template <class Make>
  std::shared_ptr<Value> get(const Key& key, Make make) {
    if (std::shared_ptr<Value> known = values_[key].lock()) return known;
    if (values_.size() > 2 * size_after_sweep_) {
      std::erase_if(values_, [](const auto& entry) { return entry.second.expired(); });
      size_after_sweep_ = values_.size();
    }
    auto made = std::make_shared<Value>(make());
    values_[key] = made;
    return made;
  }

 private:
  std::map<Key, std::weak_ptr<Value>> values_;
  size_t size_after_sweep_ = 0;
};

}  // namespace lightwalk
