// The `diff` command.
#include "engine/assets/images.hpp"
#include "engine/lab/picture_difference.hpp"
#include "game/app/commands.hpp"

namespace lightwalk {
namespace {

void write_heat_map(const Options& options, const Image& map) {
  for (const Path& picture : options.pictures) {
    std::error_code missing;
    if (equivalent(picture, weakly_canonical(options.output, missing), missing)) {
      throw Error({options.output},
                  "this is one of the two pictures, and would be lost; write to another file");
    }
  }
  write_png(options.output, map);
}

}  // namespace

int diff(const Options& options) {
  const Image reference = load_image(options.pictures[0]);
  const PictureDifference difference =
      difference_between(reference, load_image(options.pictures[1]),
                         options.ignores_edges ? Edges::ignored : Edges::counted);
  if (!options.output.empty()) {
    write_heat_map(options, heat_map(reference, difference, options.tolerance));
  }
  fmt::print("max_error: {}\nmean_error: {:.6f}\n", difference.max_error, difference.mean_error);
  fmt::print("pixels: {}\npixels_over_tolerance: {}\n", difference.errors.size(),
             difference.count_over(options.tolerance));
  if (difference.max_error == 0) {
    fmt::print("worst_pixel: null\npsnr: .inf\n");
  } else {
    fmt::print("worst_pixel: [{}, {}]\npsnr: {:.2f}\n", difference.worst.x, difference.worst.y,
               difference.psnr);
  }
  return difference.max_error > options.tolerance ? 1 : 0;
}

}  // namespace lightwalk
