// The rules for nodes, trains, feet, impacts and wind.
#include "engine/sound/listener.hpp"

#include <algorithm>
#include <utility>

#include "engine/scene/body.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

static_assert(int(Voice::train) == int(Clip::rumble) && int(Voice::fanfare) == int(Clip::fanfare));

constexpr float fastest = 100;  // m/s; what seems faster was put there
constexpr float metres_per_chuff = 1.3f;
constexpr float gentlest_impact = 0.6f;  // m/s, beyond what gravity does in a tick
constexpr float hardest_impact = 8;      // m/s
constexpr size_t most_impacts = 3;       // in a tick

/// The speed of something that went from one point to another in a tick.
float speed_between(vec3 from, vec3 to) {
  const float speed = distance(from, to) * ticks_per_second;
  return speed < fastest ? speed : 0;
}

/// Whether a voice that plays once does so now.
bool strikes(const Sound* before, const Sound& after) {
  return !before || !before->enabled || before->voice != after.voice ||
         before->pitch != after.pitch;
}

Note footfall(const World& world, float side) {
  const Camera& camera = world.camera;
  const vec3 feet = camera.position - camera.eye_height * y_axis;
  const std::optional<float> ground = ground_height(world.nodes, feet.x, feet.z);
  const bool on_terrain = ground && feet.y - *ground < 0.02f;
  return {on_terrain ? Clip::soft_step : Clip::hard_step,
          feet + camera.rotation * x_axis * 0.2f * side};
}

/// The note of a body whose velocity jumped, if it did.
std::optional<Note> impact_of(const World& before, const World& after, NodeId id) {
  const Body* earlier = before.nodes.find<Body>(id);
  if (!earlier || after.nodes.find<Held>(id) || before.nodes.find<Held>(id)) return {};
  const vec3 velocity = after.nodes.find<Body>(id)->velocity;
  const float jolt =
      distance(earlier->velocity, velocity) - std::abs(after.gravity) * seconds_per_tick;
  if (jolt < gentlest_impact) return {};
  const mat4 matrix = world_from_local(after.nodes, id);
  const vec3 place(matrix[3]);
  const float reach = (length(earlier->velocity) + length(velocity)) * seconds_per_tick;
  const Bounds bounds = shape_bounds(after.nodes, id);
  if (distance(origin_of(before.nodes, id), place) > 2 * reach || bounds.empty()) return {};
  // The edge of a cube with the same diagonal.
  const float size = length(mat3(matrix) * bounds.size()) / std::sqrt(3.0f);
  const float root = std::sqrt(std::clamp(size, 0.05f, 3.0f));
  return Note{Clip::thud, place, 30 * root,
              std::min(jolt / hardest_impact, 1.0f) * std::min(root, 1.0f), 1 / root};
}

/// How high the camera is, from 0 at the lowest ground of any terrain to 1 at the highest.
float exposure(const World& world) {
  Bounds land;
  world.nodes.column<Terrain>().for_each([&](NodeId id, const Terrain& terrain) {
    land.include(transformed(terrain.surface->bounds(), world_from_local(world.nodes, id)));
  });
  if (land.empty()) return 0;
  // Standing on a plain is not standing on a summit.
  constexpr float least_relief = 30;
  const float relief = std::max(land.size().y, least_relief);
  return std::clamp((world.camera.position.y - land.min.y) / relief, 0.0f, 1.0f);
}

}  // namespace

Heard Listener::hear(const World& before, const World& after) {
  heard_ = {{after.camera.position, after.camera.rotation * x_axis}};
  const bool follows = after.tick == before.tick || after.tick == before.tick + 1;
  const World& earlier = follows ? before : after;
  after.nodes.column<Sound>().for_each([&](NodeId id, const Sound& sound) {
    if (sound.enabled) hear_node(earlier, after, id, sound);
  });
  if (const auto* volumes = after.nodes.find<Soundscape>(Tree::root)) {
    hear_feet(earlier, after, volumes->footsteps);
    hear_impacts(earlier, after, volumes->impacts);
    hear_wind(earlier, after, volumes->wind);
  }
  return std::move(heard_);
}

void Listener::add(const Note& note) {
  if (gains_of(note, heard_.ears) != vec2(0)) heard_.notes.push_back(note);
}

Note Listener::varied(Note note) {
  note.gain *= std::uniform_real_distribution(0.8f, 1.0f)(random_);
  note.speed *= std::uniform_real_distribution(0.9f, 1.1f)(random_);
  return note;
}

void Listener::hear_node(const World& before, const World& after, NodeId id, const Sound& sound) {
  const auto clip = Clip(sound.voice);
  if (!loops(clip) && !strikes(before.nodes.find<Sound>(id), sound)) return;
  const Note note{clip,         origin_of(after.nodes, id),  sound.range,
                  sound.volume, std::exp2(sound.pitch / 12), id.slot};
  if (sound.voice == Voice::train) return hear_engine(before, after, id, note);
  add(note);
}

void Listener::hear_engine(const World& before, const World& after, NodeId id, Note note) {
  Engine& engine = engines_[id.slot];
  // In slow motion the world stands still on most ticks, and the engine keeps its speed.
  if (after.tick != before.tick && before.nodes.contains(id)) {
    engine.speed = speed_between(origin_of(before.nodes, id), note.position);
    // A higher voice is a smaller engine, whose wheels turn faster.
    engine.to_chuff -= engine.speed * seconds_per_tick * note.speed;
  }
  if (engine.to_chuff < 0) {
    engine.to_chuff = std::max(engine.to_chuff + metres_per_chuff, 0.0f);
    add(varied({Clip::chuff, note.position, note.range, note.gain, note.speed}));
  }
  note.gain *= std::min(0.2f + 0.1f * engine.speed * note.speed, 1.0f);
  add(note);
}

void Listener::hear_feet(const World& before, const World& after, float volume) {
  const Camera& was = before.camera;
  const Camera& camera = after.camera;
  if (camera.mode != CameraMode::walk || was.mode != CameraMode::walk) return;
  // The walker's velocity leaves out what carries it, so riding a train takes no steps.
  const float speed = length(vec2(camera.velocity.x, camera.velocity.z));
  const float stride = 1.1f + 0.17f * speed;
  const auto tread = [&](const World& grounded, float gain, float pitch) {
    foot_ = -foot_;
    Note note = footfall(grounded, foot_);
    note.gain = volume * gain;
    note.speed = pitch;
    add(varied(note));
    to_step_ = stride;
  };
  if (was.grounded && !camera.grounded && camera.velocity.y > 0) {
    tread(before, 0.7f, 1.1f);
    add(varied({.clip = Clip::swish, .position = camera.position, .gain = volume}));
  } else if (!was.grounded && camera.grounded && was.velocity.y < -2) {
    tread(after, std::min(0.8f - 0.2f * was.velocity.y, 3.0f), 0.8f);
  } else if (camera.grounded && speed < 0.1f) {
    to_step_ = stride / 3;
  } else if (camera.grounded && camera.position != was.position) {
    to_step_ -= speed * seconds_per_tick;
    if (to_step_ < 0) tread(after, std::min(0.55f + 0.1f * speed, 1.4f), 1);
  }
}

void Listener::hear_impacts(const World& before, const World& after, float volume) {
  std::vector<Note> impacts;
  after.nodes.column<Body>().for_each([&](NodeId id, const Body&) {
    if (const std::optional<Note> note = impact_of(before, after, id)) impacts.push_back(*note);
  });
  std::ranges::sort(impacts, std::greater{},
                    [&](const Note& it) { return length(gains_of(it, heard_.ears)); });
  impacts.resize(std::min(impacts.size(), most_impacts));
  for (Note& note : impacts) {
    note.gain *= volume;
    add(varied(note));
  }
}

void Listener::hear_wind(const World& before, const World& after, float volume) {
  const float speed = speed_between(before.camera.position, after.camera.position);
  const float strength = std::min(0.2f + 0.7f * exposure(after) + 0.025f * speed, 1.2f);
  wind_ += (strength - wind_) * seconds_per_tick;  // It follows in about a second.
  // Each ear has a wind of its own, which makes it surround you.
  for (const int side : {-1, 1}) {
    add({.clip = Clip::wind,
         .position = heard_.ears.position + float(side) * heard_.ears.right,
         .gain = volume * wind_,
         .speed = 0.8f + 0.5f * wind_ + 0.03f * float(side),
         .source = side - 2});
  }
}

}  // namespace lightwalk
