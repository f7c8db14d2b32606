// Streams lines into a buffer and draws them in one call.
#include "engine/render/line_pass.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// A line is one pixel wide for so many rows of the picture.
constexpr float rows_per_pixel_of_width = 400;

}  // namespace

LinePass::LinePass(ShaderLibrary& shaders) : shaders_(shaders) {
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  set_attribute(0, 3, sizeof(End), offsetof(End, position));
  set_attribute(1, 3, sizeof(End), offsetof(End, color));
  glBindVertexArray(0);
}

void LinePass::draw(const Frame& frame, std::span<const Line> lines) {
  if (lines.empty()) return;
  ends_.clear();
  for (const Line& line : lines) {
    ends_.push_back({line.from - frame.frustum.eye, line.color});
    ends_.push_back({line.to - frame.frustum.eye, line.color});
  }
  fill_buffer(GL_ARRAY_BUFFER, buffer_, ends_, GL_STREAM_DRAW);

  const float width =
      std::max(std::round(float(frame.view.size.y) / rows_per_pixel_of_width), 1.0f);
  Program& program = shaders_.program({"line.vert", "line.frag"});
  program.use();
  program.set("clip_from_relative", frame.clip_from_relative);
  program.set("lift", (1 + width) / frame.frustum.focal_length);
  glDepthFunc(GL_GEQUAL);
  glLineWidth(width);
  glBindVertexArray(layout_);
  glDrawArrays(GL_LINES, 0, GLsizei(ends_.size()));
  glLineWidth(1);
  ++frame.stats.draws;
}

}  // namespace lightwalk
