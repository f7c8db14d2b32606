// Brings an imported file into view, whatever its units and its origin.
#pragma once

#include "engine/serial/load.hpp"

namespace lightwalk {

/// Loads the shape of a node that has just been added. A model that is far from `radius` in size
/// gets that radius, and one that lies far from its own origin is centred. It stands where the node
/// was. A terrain gets its middle where the node was, and a grey PNG that would be all cliffs gets
/// gentler heights.
void fit_new_shape(WorldLoader& loader, NodeId id, float radius);

}  // namespace lightwalk
