// The field tables of sounds.
#include "engine/scene/sound.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {
namespace {

constexpr Rule as_volume{.range = {0, 2}};

}  // namespace

std::vector<std::string_view> choice_names(Voice) {
  return {"wind", "water", "fire", "crickets", "train", "chime", "click", "whistle", "fanfare"};
}

const Type& Sound::fields() {
  static const Type type = record<Sound>(
      field<&Sound::voice>("voice", "The first five go on, and the others play once"),
      field<&Sound::enabled>("enabled", "A voice that plays once does so when this turns true"),
      field<&Sound::volume>("volume", "Multiplies its amplitude", as_volume),
      field<&Sound::pitch>("pitch", "Semitones above the voice's own pitch", {.range = {-24, 24}}),
      field<&Sound::range>("range", "Fades it to nothing at this distance",
                           {.range = positive, .unit = "m"}));
  return type;
}

const Type& Soundscape::fields() {
  static const Type type = record<Soundscape>(
      field<&Soundscape::footsteps>("footsteps", "Volume of steps, jumps and landings", as_volume),
      field<&Soundscape::impacts>("impacts", "Volume of bodies that hit something", as_volume),
      field<&Soundscape::wind>("wind", "Volume of the wind, which grows with height and speed",
                               as_volume));
  return type;
}

}  // namespace lightwalk
