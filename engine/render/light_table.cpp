// Packs lights into rows of four floats, and hands each batch its own.
#include "engine/render/light_table.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

constexpr int light_unit = 1;
constexpr int index_unit = 2;

template <class List>
void bind_as_texture(int unit, const GlTexture& texture, GLenum format, const GlBuffer& buffer,
                     const List& list) {
  fill_buffer(GL_TEXTURE_BUFFER, buffer, list, GL_STREAM_DRAW);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_BUFFER, texture);
  glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace

void LightTable::upload(const Frame& frame) {
  lights_.clear();
  for (const PlacedLight& placed : frame.plan.lights) {
    const LightSource& light = placed.source;
    lights_.push_back({vec4(light.position - frame.frustum.eye, light.is_directional),
                       vec4(light.direction, light.is_spot),
                       vec4(light.ambient, light.inverse_range),
                       vec4(light.diffuse, light.cos_half_cone),
                       vec4(light.specular, light.exponent), vec4(light.attenuation, 0)});
  }
  if (lights_.size() <= most_lamp_slots) return;
  bind_as_texture(light_unit, light_texture_, GL_RGBA32F, light_buffer_, lights_);
  bind_as_texture(index_unit, index_texture_, GL_R32UI, index_buffer_, frame.plan.light_indices);
}

uint32_t LightTable::lamp_count(const FramePlan& plan, const Batch& batch) {
  const std::span<const uint32_t> indices = batch.lights.in(plan.light_indices);
  const bool starts_with_sun = !indices.empty() && plan.lights[indices[0]].source.is_directional;
  return batch.lights.count - starts_with_sun;
}

void LightTable::apply(Program& program, const SurfaceVariant& variant, const FramePlan& plan,
                       const Batch& batch) const {
  static const Rows black{vec4(0, 0, 0, 1), vec4(0), vec4(0), vec4(0), vec4(0), vec4(1)};
  const uint32_t count = lamp_count(plan, batch);
  const uint32_t end = batch.lights.first + batch.lights.count;
  const uint32_t first = end - count;
  const auto light_at = [&](uint32_t place) { return lights_[plan.light_indices[place]]; };

  program.set("sun", first > batch.lights.first ? light_at(batch.lights.first) : black);
  std::array<vec4, most_lamp_slots * light_rows> slots{};
  for (uint32_t slot = 0; slot < variant.lights.lamps; ++slot) {
    std::ranges::copy(slot < count ? light_at(first + slot) : black, &slots[slot * light_rows]);
  }
  program.set("lamps", std::span(slots).first(variant.lights.lamps * light_rows));
  if (!variant.more_lamps) return;
  program.set("all_lights", light_unit);
  program.set("light_indices", index_unit);
  program.set("more_lamps", ivec2(first + variant.lights.lamps, end));
}

}  // namespace lightwalk
