// The `diff` command.
#include "game/app/commands.hpp"

namespace lightwalk {

int diff(const Options& /*options*/) {
  throw Error("this build has no 'diff' yet; use a later one");
}

}  // namespace lightwalk
