// Builds a finished World from a world file or a save.
#pragma once

#include "engine/scene/scenery.hpp"
#include "engine/serial/asset_loader.hpp"
#include "engine/serial/needed_files.hpp"
#include "engine/serial/world_reader.hpp"

namespace lightwalk {

/// The warning for a world without a single light.
constexpr std::string_view no_light_notice =
    "this world has no light, so only ambient and emissive colour show; add a node with a 'light'";

/// Reads a world file or a save, with all that it names. Throws an Error with file and line,
/// which carries any others that were found. A file that has changed since a save is a warning.
World load_world(const Path& path, const WorldFormat& format = {}, Warnings* warnings = nullptr);

/// Loading in steps, for a caller that wants a say between them. It only ever builds a new world,
/// so a failure touches no other.
class WorldLoader {
 public:
  /// Both must outlive the loader.
  WorldLoader(const WorldFormat& format, Warnings& warnings);

  /// Starts from a finished world, to change it.
  WorldLoader(const WorldFormat& format, Warnings& warnings, const World& start);

  /// Starts from a file. The Error for a damaged save also names its backup, if that is good.
  void open(const Path& path);

  /// Starts from a file's text. Without one of these two, the world starts empty.
  void read(std::string_view text, const Path& path);

  /// The world so far. Its camera has no position or rotation until it is given one.
  World& world() { return world_; }

  /// Applies a setting as if the file had said so, with paths relative to the working folder.
  /// Numbers move only `share` of the way.
  void set(const Setting& setting, float share = 1) { set(world_, setting, share); }

  /// Takes the files that a finished world has loaded from there, rather than from the disk.
  void reuse_assets_of(const World& other);

  /// Loads what has not been loaded yet.
  void load_assets();

  /// The files that the world is made from or names, with the assets loaded so far.
  std::set<Path> files() const;

  /// Whether one of them is that file.
  bool uses(const Path& file) const;

  /// Whether it started from a save.
  bool has_read_a_save() const;

  /// What the file says of a node. It lasts as long as the loader, even past `finish`.
  std::optional<YamlValue> source_of(NodeId id) const;

  /// Loads the assets, resolves `on_ground` and `look_at`, and fills in what the camera lacks.
  World finish() &&;

 private:
  Location location_of(NodeId id) const;
  Location location_of(std::string_view key) const;
  template <class... Parts>
  bool changed() const;
  void set(World& world, const Setting& setting, float share = 1);
  ForNode blaming_nodes() const;
  template <class Step>
  void noting_all(Step step);
  void read_hashes(YamlValue map, const FileNames& names);
  void update_hashes();
  void check_shapes(Problems& problems) const;
  void try_mentioned_settings(Problems& problems);
  void place_nodes(Problems& problems);
  void place_camera();

  const WorldFormat& format_;
  Warnings& warnings_;
  World world_;
  World start_;
  WorldFiles files_;
  std::vector<YamlValue> sources_;  ///< Where each node was written, by slot.
  FileHashes reused_hashes_;
  Mentions mentions_;
  AssetLoader assets_;
};

}  // namespace lightwalk
