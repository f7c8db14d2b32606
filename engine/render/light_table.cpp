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

std::array<vec4, 3> as_sun(const LightSource& light) {
  return {vec4(light.direction, light.ambient.r), vec4(light.diffuse, light.ambient.g),
          vec4(light.specular, light.ambient.b)};
}

std::array<vec4, 6> as_lamp(const LightSource& light, vec3 eye) {
  return {vec4(light.position - eye, light.inverse_range),
          vec4(light.diffuse, 0),
          vec4(light.direction, light.is_spot ? light.cos_half_cone : -1),
          vec4(light.attenuation, light.exponent),
          vec4(light.specular, 0),
          vec4(light.ambient, light.is_directional)};
}

}  // namespace

Run lamps_of(const FramePlan& plan, const Batch& batch) {
  uint32_t suns = 0;
  for (const uint32_t index : batch.lights.in(plan.light_indices)) {
    if (suns == most_sun_slots || !plan.lights[index].source.is_directional) break;
    ++suns;
  }
  return {batch.lights.first + suns, batch.lights.count - suns};
}

void LightTable::upload(const Frame& frame) {
  suns_.clear();
  lamps_.clear();
  for (const PlacedLight& light : frame.plan.lights) {
    const LightSource source = as_light(frame.world, light).source;
    suns_.push_back(as_sun(source));
    lamps_.push_back(as_lamp(source, frame.frustum.eye));
  }
  const bool has_tone = frame.world.nodes.find<ToneMapping>(Tree::root) != nullptr;
  if (lamps_.size() <= (has_tone ? coarse_lamp_slots : most_lamp_slots)) return;
  bind_as_texture(light_unit, lamp_texture_, GL_RGBA32F, lamp_buffer_, lamps_);
  bind_as_texture(index_unit, index_texture_, GL_R32UI, index_buffer_, frame.plan.light_indices);
}

void LightTable::apply(Program& program, const SurfaceVariant& variant, const FramePlan& plan,
                       const Batch& batch) const {
  const Run lamps = lamps_of(plan, batch);
  const std::span<const uint32_t> indices = batch.lights.in(plan.light_indices);
  const size_t suns = indices.size() - lamps.count;

  std::array<vec4, size_t{3} * most_sun_slots> sun_rows{};
  for (size_t slot = 0; slot < suns; ++slot) {
    std::ranges::copy(suns_[indices[slot]], &sun_rows[3 * slot]);
  }
  program.set("suns", std::span(sun_rows).first(3 * variant.lights.suns));

  std::array<vec4, size_t{6} * most_lamp_slots> lamp_rows{};
  for (size_t slot = 0; slot < std::min(lamps.count, most_lamp_slots); ++slot) {
    std::ranges::copy(lamps_[indices[suns + slot]], &lamp_rows[6 * slot]);
  }
  program.set("lamps", std::span(lamp_rows).first(6 * variant.lights.lamps));

  if (!variant.more_lamps) return;
  program.set("all_lights", light_unit);
  program.set("light_indices", index_unit);
  program.set("more_lamps", ivec2(lamps.first + variant.lights.lamps, lamps.first + lamps.count));
}

}  // namespace lightwalk
