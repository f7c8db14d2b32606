// Replaces all programs at once when their files change, or none of them.
#include "engine/render/shader_library.hpp"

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

bool ShaderLibrary::reload() {
  if (const std::optional<Error> error = std::exchange(late_error_, {})) throw Error(*error);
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
