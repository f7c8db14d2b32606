// Packs lights into rows of four floats, and hands each batch its own.
#include "engine/render/light_table.hpp"

#include <algorithm>
#include <bit>

namespace lightwalk {
namespace {

constexpr int light_unit = 1;
constexpr int index_unit = 2;

/// Entries in a row of a table; surface_inputs.glsl has the same number.
constexpr int row_length = 1024;

/// How a table's entries are laid out as texels.
struct Layout {
  GLint storage;
  GLenum channels, type;
  int texels;
};

/// Fills a texture row by row. Mesa compiles a shader anew for a buffer texture at whim, and for
/// another when its height ceases to be a power of two.
template <class Entry>
void fill_table(int unit, const GlTexture& texture, Layout layout, const std::vector<Entry>& list) {
  const auto [storage, channels, type, texels] = layout;
  const int count = int(list.size());
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, storage, row_length * texels,
               GLsizei(std::bit_ceil(list.size() / row_length + 1)), 0, channels, type, nullptr);
  for (int first = 0; first < count; first += row_length) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first / row_length,
                    std::min(count - first, row_length) * texels, 1, channels, type, &list[first]);
  }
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
  if (!has_tone && lamps_.size() <= most_lamp_slots) return;
  // A shader's loop runs at least once, so both tables end with a black light.
  indices_ = frame.plan.light_indices;
  indices_.push_back(uint32_t(lamps_.size()));
  lamps_.emplace_back();
  fill_table(light_unit, lamp_texture_, {GL_RGBA32F, GL_RGBA, GL_FLOAT, 6}, lamps_);
  fill_table(index_unit, index_texture_, {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 1}, indices_);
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
  const ivec2 listed(lamps.first + variant.lights.lamps, lamps.end());
  program.set("more_lamps", listed.x < listed.y ? listed : ivec2(indices_.size() - 1, 0));
}

}  // namespace lightwalk
