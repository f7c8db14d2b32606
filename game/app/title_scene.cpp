// Steps the title's world, and pans its camera.
#include "game/app/title_scene.hpp"

#include <algorithm>
#include <cmath>

#include "engine/scene/motion.hpp"
#include "game/app/launch.hpp"

namespace lightwalk {

TitleScene::TitleScene(const World& world, LiveWorld live)
    : start_(world),
      live_(std::move(live)),
      game_(world, world_format()),
      camera_(game_.world().camera) {
  const auto view = std::ranges::find(world.bookmarks, "title", &Bookmark::name);
  if (view != world.bookmarks.end()) camera_ = at_bookmark(camera_, *view);
}

World TitleScene::after(float seconds) {
  constexpr double pan_degrees = 7;
  constexpr double pan_radians_per_second = 0.09;
  for (seconds_ += seconds; double(ticks_) < seconds_ * ticks_per_second; ++ticks_) game_.tick({});
  World world = game_.world();
  world.camera = camera_;
  const auto pan = float(pan_degrees * std::sin(seconds_ * pan_radians_per_second));
  world.camera.rotation = turn_about(y_axis, pan) * camera_.rotation;
  return world;
}

}  // namespace lightwalk
