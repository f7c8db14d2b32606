// Starts the X server and talks to it.
#include "tests/end_to_end/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <iterator>
#include <memory>
#include <sstream>

namespace lightwalk {
namespace {

using Connection = std::unique_ptr<Display, int (*)(Display*)>;

Connection connect_to(const std::string& name) {
  Connection display(XOpenDisplay(name.c_str()), XCloseDisplay);
  if (!display) throw Error("cannot reach the test's display");
  return display;
}

/// The server picks a free display number and prints it.
Words server_command(Words options) {
  options.insert(options.begin(), {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                                   "-screen", "0", "1280x800x24"});
  return options;
}

std::string first_line(const std::string& text) {
  return text.substr(0, text.find('\n'));
}

}  // namespace

Desktop::Desktop(const Words& server_options) : server_(server_command(server_options)) {
  if (!eventually([&] { return server_.out().ends_with('\n'); })) {
    throw Error("Xvfb did not start: " + server_.err());
  }
  name_ = ':' + first_line(server_.out());
  manager_.emplace(Words{"openbox", "--sm-disable", "--startup", "echo ready"}, Words{display()});
  if (!eventually([&] { return manager_->out().find("ready") != std::string::npos; })) {
    throw Error("Openbox did not start: " + manager_->err());
  }
}

void Desktop::find_window() {
  const auto has_focus = [&] {
    window_ = first_line(xdotool("search --onlyvisible --name ^Lightwalk"));
    return !window_.empty() && window_ == first_line(xdotool("getwindowfocus"));
  };
  if (!eventually(has_focus)) throw Error("no window appeared");
}

std::string Desktop::xdotool(const std::string& words) const {
  std::istringstream stream("xdotool " + words);
  return Process(Words(std::istream_iterator<std::string>(stream), {}), {display()}).wait().out;
}

Image Desktop::screenshot() const {
  const Connection display = connect_to(name_);
  XWindowAttributes area;
  XGetWindowAttributes(display.get(), std::stoul(window_), &area);
  XImage* shot = XGetImage(display.get(), std::stoul(window_), 0, 0, area.width, area.height,
                           AllPlanes, ZPixmap);
  Image image{area.width, area.height};
  for (int i = 0; i < area.width * area.height; ++i) {
    const unsigned long rgb = XGetPixel(shot, i % area.width, i / area.width);
    image.rgba.insert(image.rgba.end(), {uint8_t(rgb >> 16), uint8_t(rgb >> 8), uint8_t(rgb), 255});
  }
  XDestroyImage(shot);
  return image;
}

void Desktop::close_window() const {
  const Connection display = connect_to(name_);
  XEvent request{};
  request.xclient.type = ClientMessage;
  request.xclient.window = std::stoul(window_);
  request.xclient.message_type = XInternAtom(display.get(), "_NET_CLOSE_WINDOW", False);
  request.xclient.format = 32;
  XSendEvent(display.get(), DefaultRootWindow(display.get()), False, SubstructureRedirectMask,
             &request);
}

}  // namespace lightwalk
