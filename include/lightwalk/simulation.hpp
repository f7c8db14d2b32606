// All of Lightwalk::simulation: worlds, their files and their physics. It needs no OpenGL.
#pragma once

#include "engine/assets/images.hpp"
#include "engine/core/field_table.hpp"
#include "engine/input/keyboard.hpp"
#include "engine/physics/simulation.hpp"
#include "engine/physics/steering.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/building.hpp"
#include "engine/scene/day.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/scene/water.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/finish.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"
#include "engine/serial/schema.hpp"

namespace lightwalk {

/// The engine's own parts, and the folder of its shaders, models and textures: wherever CMake found
/// the engine when this program was built.
inline WorldFormat engine_format() {
  return {.data_folder = LIGHTWALK_DATA};
}

}  // namespace lightwalk
