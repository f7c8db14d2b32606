// Times `lightwalk render` on large files, from its start to its exit, and prints a table.
// Usage: open_benchmark [ROUNDS]. Exits with 1 if a file does not open.
#include <fcntl.h>
#include <fmt/os.h>
#include <png.h>
#include <tiny_obj_loader.h>
#include <unistd.h>

#include <algorithm>

#include "engine/scene/noise.hpp"
#include "tests/bench/cost.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

constexpr int terrain_side = 8193;

Cost first_picture(const Path& file) {
  return cost_of([&]() -> double {
    const Path picture = file.parent_path() / "picture.png";
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);  // Progress would break up the table.
    execl(LIGHTWALK_PROGRAM, "lightwalk", "render", file.c_str(), "-o", picture.c_str(), nullptr);
    _exit(1);
  });
}

Cost median_of(std::vector<Cost> costs) {
  std::ranges::sort(costs, {}, &Cost::milliseconds);
  return costs[costs.size() / 2];
}

/// A bumpy ring of two million triangles.
void write_model(const Path& file, bool has_attributes) {
  constexpr int side = 1000;
  fmt::ostream out = fmt::output_file(file.string());
  for (int i = 0; i < side * side; ++i) {
    const vec2 uv = vec2(i % side, i / side) / float(side);
    const vec2 angle = uv * glm::two_pi<float>();
    const vec3 spoke(std::cos(angle.x), std::sin(angle.x), 0);
    const vec3 normal = spoke * std::cos(angle.y) + z_axis * std::sin(angle.y);
    const vec3 at =
        spoke + normal * (0.4f + 0.02f * std::sin(31 * angle.x) * std::sin(12 * angle.y));
    out.print("v {:.6f} {:.6f} {:.6f}\n", at.x, at.y, at.z);
    if (!has_attributes) continue;
    out.print("vt {:.6f} {:.6f}\nvn {:.4f} {:.4f} {:.4f}\n", uv.x, uv.y, normal.x, normal.y,
              normal.z);
  }
  const char* const face =
      has_attributes ? "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n" : "f {} {} {}\n";
  for (int i = 0; i < side * side; ++i) {
    const auto at = [&](int x, int y) { return (i + x) % side + (i / side + y) % side * side + 1; };
    out.print(fmt::runtime(face), at(0, 0), at(1, 0), at(1, 1));
    out.print(fmt::runtime(face), at(0, 0), at(1, 1), at(0, 1));
  }
}

/// Rugged hills, whose low bytes hardly compress.
void write_heightmap(const Path& file) {
  const std::unique_ptr<FILE, int (*)(FILE*)> out(std::fopen(file.c_str(), "wb"), std::fclose);
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, out.get());
  png_set_compression_level(png, 1);
  png_set_filter(png, 0, PNG_FILTER_PAETH);  // The slowest to undo.
  png_set_IHDR(png, info, terrain_side, terrain_side, 16, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info(png, info);
  png_set_swap(png);
  NoiseWalker hills({.layers = 5, .roughness = 0.7});
  std::vector<uint16_t> row(terrain_side);
  for (int z = 0; z < terrain_side; ++z) {
    for (int x = 0; x < terrain_side; ++x)
      row[x] = uint16_t(4000 * hills.rolling({x / 300.0, z / 300.0}));
    png_write_row(png, reinterpret_cast<png_const_bytep>(row.data()));
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
}

void compare_model(std::string_view name, const Path& file, int rounds) {
  std::vector<Cost> ours, theirs;
  for (int round = 0; round < rounds; ++round) {
    ours.push_back(first_picture(file));
    theirs.push_back(cost_of([&] {
      return milliseconds_of([&] {
        if (!tinyobj::ObjReader().ParseFromFile(file)) _exit(1);
      });
    }));
  }
  const Cost opened = median_of(ours), parsed = median_of(theirs);
  print_row({fmt::format("Opening 2 million triangles, {}", name), opened.milliseconds / 1000,
             "`ObjReader`, only parsing", parsed.milliseconds / 1000, at_most(3), "s"});
  fmt::print(stderr, "The model with {} has {} MB, and opens in {:.0f} MB of memory\n", name,
             file_size(file) / 1'000'000, opened.megabytes);
}

void time_terrain(std::string_view name, const Path& file, int rounds) {
  std::vector<Cost> costs(rounds);
  for (Cost& cost : costs) cost = first_picture(file);
  const Cost cost = median_of(costs);
  const std::string work = fmt::format("Opening 8193² samples, {}", name);
  print_row({work, cost.milliseconds / 1000, "The limit", 5, at_most(1), "s"});
  print_row({work, cost.megabytes, "The limit", 1500, at_most(1), "MB"});
}

void run(int rounds) {
  const Scratch scratch;
  for (const bool has_attributes : {false, true}) {
    write_model(scratch / "ring.obj", has_attributes);
    compare_model(has_attributes ? "`vt` and `vn`" : "positions only", scratch / "ring.obj",
                  rounds);
  }
  write_heightmap(scratch / "hills.png");
  time_terrain(fmt::format("a 16-bit PNG of {} MB", file_size(scratch / "hills.png") / 1'000'000),
               scratch / "hills.png", rounds);
  time_terrain("generated",
               scratch.write("hills.yaml",
                             "format: 1\nnodes: [{terrain: {generate: {size: 8193}}}, "
                             "{light: {type: directional, from: [1, 1, 0]}}]"),
               rounds);
}

}  // namespace
}  // namespace lightwalk

int main(int argc, char** argv) {
  try {
    lightwalk::run(argc > 1 ? std::max(std::atoi(argv[1]), 1) : 3);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
