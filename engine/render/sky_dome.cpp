// Makes the dome and the picture of the clouds once, and draws them in the hour's colours.
#include "engine/render/sky_dome.hpp"

#include <array>

#include "engine/scene/motion.hpp"
#include "engine/scene/noise.hpp"
#include "engine/scene/sky_color.hpp"

namespace lightwalk {
namespace {

constexpr int sectors = 40;
constexpr std::array ring_heights{-20, 0,  3,  6,  10, 14, 19,
                                  25,  32, 40, 49, 60, 74, 90};  // Degrees.

constexpr int cloud_map_size = 256;
constexpr double cloud_lap_seconds = 900;
constexpr int star_count = 3600;

/// Adds a round bump to a picture that wraps: its height, and its slope along x and y.
void add_bump(std::vector<vec3>& map, ivec2 center, int radius, float height) {
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      const vec2 offset = vec2(x, y) / float(radius);
      const float nearness = std::max(1 - dot(offset, offset), 0.0f);
      const ivec2 at = (center + ivec2(x, y) + cloud_map_size) % cloud_map_size;
      map[at.y * cloud_map_size + at.x] +=
          height * nearness * vec3(nearness, offset * (-4 * std::pow(float(radius), -0.3f)));
    }
  }
}

/// Bumps upon bumps look like heaped clouds. Each size has one bump in every cell of a grid.
std::vector<glm::u8vec4> make_cloud_map() {
  std::vector<vec3> map(size_t{cloud_map_size} * cloud_map_size, vec3(0));
  uint32_t state = 5;
  const auto random = [&](int bound) { return int((state = scramble(state + 1)) % bound); };
  float height = 0.21f;
  for (int cell = 32; cell >= 4; cell /= 2, height *= 0.56f) {
    for (int y = 0; y < cloud_map_size; y += cell) {
      for (int x = 0; x < cloud_map_size; x += cell) {
        const ivec2 center{x + random(cell), y + random(cell)};
        add_bump(map, center, cell, random(2) == 0 ? height : -height);
      }
    }
  }
  std::vector<glm::u8vec4> texels;
  texels.reserve(map.size());
  for (const vec3 texel : map) texels.emplace_back(255.0f * clamp(texel + 0.5f, 0.0f, 1.0f), 255);
  return texels;
}

}  // namespace

void set_sky_colors(Program& program, const SkyColors& sky) {
  program.set("sky.zenith", sky.zenith);
  program.set("sky.horizon", sky.horizon);
  program.set("sky.glow", sky.glow);
  program.set("sky.to_sun", sky.to_sun);
}

SkyDome::SkyDome(ShaderLibrary& shaders) : shaders_(shaders) {
  for (const int height : ring_heights) {
    for (uint32_t sector = 0; sector < sectors; ++sector) {
      directions_.push_back(turn_by_angles({height, 360.0 * sector / sectors, 0}) * -z_axis);
    }
  }
  open_.reserve(6 * directions_.size());
  glBindVertexArray(layout_);
  fill_buffer(GL_ARRAY_BUFFER, corners_, directions_, GL_STATIC_DRAW);
  set_attribute(0, 3, sizeof(vec3), 0);

  glBindTexture(GL_TEXTURE_2D, cloud_map_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, cloud_map_size, cloud_map_size, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, make_cloud_map().data());
}

Program& SkyDome::use(Program& program, const Frame& frame, const Day& day) {
  program.use();
  program.set("clip_from_relative", frame.clip_from_relative);
  const double laps = double(frame.world.tick) / ticks_per_second / cloud_lap_seconds;
  program.set("cloud_drift", vec2(laps - std::floor(laps), 0));
  const float night = glm::smoothstep(0.4f, 1.0f, colors_at(day.hour).starlight);
  // Some of the clouds dissolve at night, and leave room for the stars.
  program.set("cloud_edge", day.clouds > 0 ? 0.8f - 0.6f * day.clouds + 0.06f * night : 1);
  program.set("to_light", mix(to_sun(day), to_moon(day), night));
  glBindTexture(GL_TEXTURE_2D, cloud_map_);
  ++frame.stats.draws;
  return program;
}

// Even a pixel that fails the depth test takes a software rasteriser time.
void SkyDome::list_open_sky(const FramePlan& plan) {
  open_.clear();
  const auto seen = [&](uint32_t index) {
    return mat3(plan.horizon_from_world) * directions_[index];
  };
  for (uint32_t here = sectors; here < directions_.size(); ++here) {
    const uint32_t next = here - here % sectors + (here + 1) % sectors;
    const uint32_t below = here - sectors, below_next = next - sectors;
    if (plan.horizon &&
        plan.horizon->hides_sky({seen(here), seen(next), seen(below), seen(below_next)})) {
      continue;
    }
    open_.insert(open_.end(), {here, next, below_next, here, below_next, below});
  }
}

void SkyDome::draw_dome(const Frame& frame, const Day& day) {
  const char* defines = day.clouds > 0 ? "#define CLOUDS 1\n" : "#define CLOUDS 0\n";
  Program& program = use(shaders_.program("day_sky.vert", "day_sky.frag", defines), frame, day);
  set_sky_colors(program, sky_colors_of(frame.world));
  program.set("cloud_color", colors_at(day.hour).cloud);
  glBindVertexArray(layout_);
  list_open_sky(frame.plan);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, open_, GL_STREAM_DRAW);
  glDrawElements(GL_TRIANGLES, GLsizei(open_.size()), GL_UNSIGNED_INT, nullptr);
  frame.stats.triangles += open_.size() / 3;
}

void SkyDome::draw_stars(const Frame& frame, const Day& day) {
  const float starlight = colors_at(day.hour).starlight;
  Program& program = use(shaders_.program({"star.vert", "star.frag"}), frame, day);
  const quat turn = turn_about(normalize(vec3(0, 1, -1)), -15.0 * day.hour);
  program.set("world_from_stars", mat3_cast(turn));
  program.set("picture_size", vec2(frame.view.size));
  program.set("starlight", starlight);
  glEnable(GL_PROGRAM_POINT_SIZE);
  // By day one black star is drawn, so that the driver has compiled the shader before nightfall.
  glDrawArrays(GL_POINTS, 0, starlight > 0 ? int(star_count * day.stars) : 1);
  glDisable(GL_PROGRAM_POINT_SIZE);
}

}  // namespace lightwalk
