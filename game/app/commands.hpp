// The commands. Each prints its results to stdout, and throws if it is refused or fails.
#pragma once

#include "game/app/options.hpp"

namespace lightwalk {

/// Opens the window and runs until it is closed.
void play(const Options& options);

/// Draws the world to a PNG file.
void render(const Options& options);

/// Draws a script's whole run as numbered PNG files, for `render --fps`.
void render_frames(const Options& options);

/// Runs ticks and writes a save.
void simulate(const Options& options);

/// Validates a file and describes it.
void check(const Options& options);

/// Writes a small world to start from, and the schema beside it. It replaces no file.
void new_world(const Options& options);

/// Prints the JSON Schema of world files.
void print_schema(const Options& options);

/// Explains one pixel.
void probe(const Options& options);

/// Compiles a world's shaders, which the driver then keeps on disk.
void prepare(const Options& options);

/// Times whole frames.
void bench(const Options& options);

/// Compares two pictures. Returns 1 if they differ by more than the tolerance, and otherwise 0.
int diff(const Options& options);

/// Measures the shading methods against each other, and writes a web page.
void compare(const Options& options);

}  // namespace lightwalk
