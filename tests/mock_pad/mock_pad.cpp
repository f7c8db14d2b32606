// Takes the place of SFML's joysticks when preloaded. The file that MOCK_PADS names has a line for
// each: its slot, its vendor, how many buttons it has, a bit for each that is down, and its axes.
#include <SFML/Window/Joystick.hpp>
#include <array>
#include <cstdlib>
#include <fstream>

namespace {

struct Pad {
  unsigned vendor = 0, buttons = 0, down = 0;
  std::array<float, sf::Joystick::AxisCount> axes{};  ///< X, Y, Z, R, U, V, PovX, PovY.
};

std::array<Pad, sf::Joystick::Count> pads;

void read_pads() {
  pads = {};
  const char* name = std::getenv("MOCK_PADS");
  std::ifstream file(name ? name : "");
  for (size_t slot = 0; file >> slot;) {
    Pad& pad = pads.at(slot);
    file >> pad.vendor >> pad.buttons >> pad.down;
    for (float& axis : pad.axes) file >> axis;
  }
}

}  // namespace

namespace sf {

/// Each frame's search starts at the first slot, so a frame sees one state.
bool Joystick::isConnected(unsigned joystick) {
  if (joystick == 0) read_pads();
  return pads.at(joystick).buttons > 0;
}

unsigned Joystick::getButtonCount(unsigned joystick) {
  return pads.at(joystick).buttons;
}

bool Joystick::isButtonPressed(unsigned joystick, unsigned button) {
  return (pads.at(joystick).down >> button & 1) != 0;
}

float Joystick::getAxisPosition(unsigned joystick, Axis axis) {
  return pads.at(joystick).axes.at(axis);
}

Joystick::Identification Joystick::getIdentification(unsigned joystick) {
  Identification identification;
  identification.vendorId = pads.at(joystick).vendor;
  return identification;
}

}  // namespace sf
