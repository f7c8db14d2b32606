// Asks the library for its progress at intervals, so that no job needs to know who is watching.
#include "game/app/progress_view.hpp"

#include <condition_variable>
#include <cstdlib>
#include <future>

#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/platform/overlay.hpp"

namespace lightwalk {
namespace {

using namespace std::chrono_literals;

constexpr auto interval = 100ms;

std::string words_for(const Progress::Report& job) {
  return job.share ? fmt::format("{}: {}%", job.task, int(100 * *job.share)) : job.task + "…";
}

}  // namespace

std::jthread print_progress() {
  return std::jthread([](const std::stop_token& stop) {
    std::mutex unused;
    std::unique_lock lock(unused);
    std::condition_variable_any alarm;
    // Jobs that follow each other closely count as one.
    int busy = 0, idle = 0;
    while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
      const std::optional<Progress::Report> job = Progress::current();
      idle = job ? 0 : idle + 1;
      if (idle * interval >= 1s) busy = 0;
      if (job && ++busy % (1s / interval) == 0)
        std::fputs((words_for(*job) + "\n").c_str(), stderr);
    }
  });
}

World load_patiently(const Load& load, const std::function<void()>& show_frame) {
  std::future<World> loading = std::async(std::launch::async, load);
  for (auto wait = 600ms; loading.wait_for(wait) != std::future_status::ready; wait = interval) {
    show_frame();
  }
  return loading.get();
}

World load_before_window(const Load& load, ivec2 size, std::optional<Window>& window) {
  std::optional<Overlay> overlay;
  return load_patiently(load, [&] {
    if (!window) {
      window.emplace(size, "Opening a world");
      overlay.emplace();
    }
    WindowInput input = window->poll();
    // A load cannot be interrupted, and so far there is nothing to save.
    if (window->is_closed()) std::_Exit(EXIT_SUCCESS);
    overlay->begin(window->size(), {18, 18}, 0, input);
    draw_progress(window->size());
    overlay->end();
    window->show();
  });
}

void draw_progress(ivec2 window) {
  const Progress::Report job = Progress::current().value_or(Progress::Report{"Loading"});
  ImDrawList& canvas = *ImGui::GetForegroundDrawList();
  const auto fill = [&](vec2 corner, vec2 size, ImU32 color) {
    canvas.AddRectFilled(to_imgui(corner), to_imgui(corner + size), color);
  };
  const vec2 bar(float(window.x) / 2, em() / 3);
  const vec2 corner = round((vec2(window) - bar) / 2.0f);
  fill(vec2(0), window, packed(ink::backdrop));
  canvas.AddText(to_imgui(corner - vec2(0, 2 * em())), packed(ink::plain), words_for(job).c_str());
  fill(corner, bar, packed(ink::dim, 0.25f));
  fill(corner, bar * vec2(job.share.value_or(0), 1), packed(ink::key));
}

}  // namespace lightwalk
