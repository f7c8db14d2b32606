// The least that a game does in a frame: take input, run the ticks that are due, and draw.
#include "engine/runner/runner.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "engine/inspector/inspector.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/lab/studio.hpp"
#include "engine/physics/steering.hpp"
#include "engine/platform/overlay.hpp"
#include "engine/scene/interpolation.hpp"
#include "engine/scene/motion.hpp"
#include "engine/serial/edit.hpp"

namespace lightwalk {
namespace {

/// After a longer frame the world slows down, so that catching up cannot make the next one longer.
constexpr float longest_frame_seconds = 0.25f;
constexpr float seconds_to_show_failure = 8;

/// `wasd` holds the names of the keys in those four places.
Steering steering_of(const TickInput& input, const std::array<std::string, 4>& wasd) {
  const auto axis = [&](std::string_view more, std::string_view less) {
    return float(input.is_active(more)) - float(input.is_active(less));
  };
  const vec2 arrows(axis("left", "right"), axis("up", "down"));
  return {.direction = {axis(wasd[3], wasd[1]), axis("space", "c"), axis(wasd[2], wasd[0])},
          .look = arrows * arrow_degrees_per_tick - input.mouse * degrees_per_pixel,
          .steps = axis(wasd[0], wasd[2]) * walking_speed * seconds_per_tick,
          .run = input.is_active("shift")};
}

class Runner {
 public:
  Runner(World world, const WorldFormat& format, const App& app)
      : format_(format),
        app_(app),
        world_(std::move(world)),
        window_(app.size, app.title),
        studio_(format, app.settings) {}

  World run() && {
    using Clock = std::chrono::steady_clock;
    settle_camera(world_, simulation_);
    previous_ = world_;
    studio_.renderer().prepare(world_);
    window_.limit_frame_rate(ticks_per_second);
    for (Clock::time_point last = Clock::now(); !window_.is_closed();) {
      const Clock::time_point now = Clock::now();
      const std::chrono::duration<float> passed = now - std::exchange(last, now);
      frame(std::min(passed.count(), longest_frame_seconds));
    }
    return std::move(world_);
  }

 private:
  void frame(float seconds) {
    take_input(seconds);
    for (seconds_owed_ += seconds; seconds_owed_ >= seconds_per_tick;
         seconds_owed_ -= seconds_per_tick) {
      tick();
    }
    failure_seconds_ -= seconds;
    draw();
    frames_.add(1000 * seconds, studio_.stats());
    window_.show();
  }

  void take_input(float seconds) {
    WindowInput input = window_.poll();
    const float text_height = std::clamp(std::floor(float(window_.size().y) / 40), 12.0f, 96.0f);
    overlay_.begin(window_.size(), {text_height, text_height}, seconds, input);
    apply_style();
    for (const InputEvent& event : input.events) {
      if (event.down == "tab") shows_inspector_ = !shows_inspector_;
      if (event.down == "tab" || event.down == "escape") window_.capture_mouse(false);
      if (event.down != "mouse_left" || !input.cursor) {
        events_.push_back(event);
      } else if (shows_inspector_) {
        clicked_ = *input.cursor;
      } else {
        window_.capture_mouse(true);
      }
    }
  }

  void tick() {
    previous_ = world_;
    const TickInput input = take_events(keyboard_, std::exchange(events_, {}));
    advance(world_, simulation_);
    steer_camera(world_, simulation_, steering_of(input, window_.walking_keys()));
    if (app_.tick) attempt([&] { app_.tick(world_, simulation_, input); });
    // Nothing glides from its old place when the program has loaded another world.
    if (world_.tick != previous_.tick + 1) previous_ = world_;
  }

  void attempt(const std::function<void()>& change) {
    World before = world_;
    try {
      change();
    } catch (const Error& error) {
      world_ = std::move(before);
      failure_ = error.what();
      failure_seconds_ = seconds_to_show_failure;
    }
  }

  void draw() {
    const ivec2 whole = window_.size();
    const ivec2 picture(whole.x - (shows_inspector_ ? Inspector::width_in(whole, em()) : 0),
                        whole.y);
    Settings edits;
    const Editing editing{world_, format_.parts, edits};
    if (const auto pixel = std::exchange(clicked_, {});
        pixel && all(lessThan(glm::uvec2(*pixel), glm::uvec2(picture)))) {
      inspector_.show_click(editing, studio_.probe(world_, picture, *pixel));
    }
    studio_.draw(interpolator_.between(previous_, world_, seconds_owed_ / seconds_per_tick),
                 picture);
    studio_.renderer().present();
    draw_texts(picture);
    if (shows_inspector_)
      inspector_.draw(editing, whole, picture.x, frames_, studio_.renderer(), [] {});
    overlay_.end();
    if (!edits.empty()) attempt([&] { world_ = edited(world_, edits, format_); });
  }

  void draw_texts(ivec2 picture) const {
    const std::string caption = app_.caption ? app_.caption(world_) : "";
    if (caption.empty() && failure_seconds_ <= 0) return;
    const Panel panel("caption", picture, {.anchor = {0.5f, 0}, .offset = {0, 0.8f}});
    const float width = float(picture.x) / em() - 4;
    if (!caption.empty()) text(caption, ink::plain, width);
    if (failure_seconds_ > 0) text(failure_, ink::failure, width);
  }

  const WorldFormat& format_;
  const App& app_;
  World world_;
  World previous_;
  Simulation simulation_;
  Interpolator interpolator_;
  float seconds_owed_ = 0;
  Keyboard keyboard_;
  Script events_;  ///< Since the last tick.

  Window window_;  ///< Before all that needs its context.
  Overlay overlay_;
  Studio studio_;
  Inspector inspector_;
  FrameGraph frames_;
  bool shows_inspector_ = false;
  std::optional<ivec2> clicked_;
  std::string failure_;
  float failure_seconds_ = 0;
};

}  // namespace

World run(World world, const WorldFormat& format, const App& app) {
  return Runner(std::move(world), format, app).run();
}

}  // namespace lightwalk
