// Finds the file behind `f5` and `f9`, so that one world never replaces another's save.
#pragma once

#include "engine/core/error.hpp"
#include "game/rules/saved_games.hpp"

namespace lightwalk {

/// `NAME.quick.yaml` in the saves folder, or `NAME-2.quick.yaml` and so on if another world of the
/// same name, or a newer Lightwalk, has that one. `note_origin` keeps track of whose is whose.
class QuickSlot {
 public:
  /// `origin` is the world, save, model or heightmap that was opened. `format` must outlive this.
  QuickSlot(Path folder, std::string_view world_name, const Path& origin,
            const WorldFormat& format);

  /// Both throw an Error that says why, and change nothing, if they fail. `save` returns the file.
  Path save(const World& world) const;
  World load(Warnings& warnings);

  /// The file that `load` would read.
  std::optional<Path> file_to_load() const;

  const Path& origin() const { return origin_; }

 private:
  enum class Claim { free, ours, others, unknown, newer };

  Path candidate(int number) const;
  Claim claim_on(const Path& file) const;
  std::optional<Path> find(Claim claim) const;

  Path folder_;
  std::string stem_;
  Path origin_;
  const WorldFormat* format_;
  Path adopted_;  ///< A save that names no world becomes ours by being loaded.
};

}  // namespace lightwalk
