// Each reader of users' files, with what must hold of whatever it accepts.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace lightwalk {

/// Takes a file's bytes, and says whether they were accepted. Anything thrown is a fault.
using FuzzedReader = std::function<bool(std::string_view bytes)>;

/// By the names of the folders under seeds/.
const std::map<std::string, FuzzedReader>& fuzzed_readers();

}  // namespace lightwalk
