// Every program that has been asked for, kept in step with the files of a folder.
#pragma once

#include <deque>
#include <optional>

#include "engine/render/program.hpp"

namespace lightwalk {

class ShaderLibrary {
 public:
  explicit ShaderLibrary(const Path& folder)
      : seen_(read_shader_sources(folder)), accepted_{seen_} {}

  /// Compiles it on the first call. The reference stays valid, and follows reloads.
  Program& program(const Recipe& recipe);

  /// The same without a geometry stage. Once it is compiled, asking for it allocates nothing.
  Program& program(const char* vertex, const char* fragment, const char* defines);

  /// See Renderer::reload_shaders.
  bool reload();

 private:
  Program compile(const Recipe& recipe);
  bool is_untouched();

  /// When the folder and each file were written, as of the last reading.
  std::vector<std::pair<Path, std::filesystem::file_time_type>> written_;
  Recipe asked_;  ///< Kept for the room in its strings.
  ShaderSources seen_;
  /// The newest last. An edit may break only a variant that nobody has asked for yet.
  std::vector<ShaderSources> accepted_;
  std::optional<Error> late_error_;
  int calls_with_files_missing_ = 0;
  std::deque<std::pair<Recipe, Program>> programs_;
};

}  // namespace lightwalk
