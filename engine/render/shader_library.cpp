// Replaces all programs at once when their files change, or none of them.
#include "engine/render/shader_library.hpp"

#include <algorithm>
#include <chrono>

namespace lightwalk {
namespace {

/// For so many calls, a file that has gone is taken to be in the middle of being saved.
constexpr int patience = 5;

}  // namespace

Program& ShaderLibrary::program(const Recipe& recipe) {
  for (auto& [known, program] : programs_) {
    if (known == recipe) return program;
  }
  return programs_.emplace_back(recipe, compile(recipe)).second;
}

Program& ShaderLibrary::program(const char* vertex, const char* fragment, const char* defines) {
  asked_.vertex = vertex;
  asked_.fragment = fragment;
  asked_.defines = defines;
  return program(asked_);
}

Program ShaderLibrary::compile(const Recipe& recipe) {
  while (accepted_.size() > 1) {
    try {
      return {accepted_.back(), recipe};
    } catch (const Error& error) {
      if (!late_error_) late_error_ = error;
      accepted_.pop_back();
    }
  }
  return {accepted_.back(), recipe};
}

/// A time of writing is coarse, so a recent one may hide a second change.
bool ShaderLibrary::is_untouched() {
  std::error_code missing;
  const auto is_as_noted = [&](const auto& it) {
    return last_write_time(it.first, missing) == it.second;
  };
  if (!written_.empty() && std::ranges::all_of(written_, is_as_noted)) return true;
  written_ = {{seen_.folder, {}}};
  for (const Path& file : std::filesystem::directory_iterator(seen_.folder, missing))
    written_.emplace_back().first = file;
  const auto lately = std::filesystem::file_time_type::clock::now() - std::chrono::seconds(3);
  bool is_fresh = false;
  for (auto& [path, time] : written_) is_fresh |= (time = last_write_time(path, missing)) > lately;
  if (is_fresh) written_.clear();
  return false;
}

bool ShaderLibrary::reload() {
  if (const std::optional<Error> error = std::exchange(late_error_, {})) throw Error(*error);
  if (calls_with_files_missing_ == 0 && is_untouched()) return false;
  ShaderSources now = read_shader_sources(seen_.folder);
  if (now.texts.size() < seen_.texts.size() && ++calls_with_files_missing_ <= patience)
    return false;
  calls_with_files_missing_ = 0;
  if (now == seen_) return false;
  seen_ = std::move(now);

  std::vector<Program> fresh;
  fresh.reserve(programs_.size());
  for (const auto& [recipe, program] : programs_) fresh.emplace_back(seen_, recipe);
  auto next = fresh.begin();
  for (auto& [recipe, program] : programs_) program = std::move(*next++);
  accepted_.push_back(seen_);
  return true;
}

}  // namespace lightwalk
