// The `compare` command.
#include "game/app/commands.hpp"

namespace lightwalk {

void compare(const Options& /*options*/) {
  throw Error("this build has no 'compare' yet; use a later one");
}

}  // namespace lightwalk
