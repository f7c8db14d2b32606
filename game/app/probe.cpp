// The `probe` command.
#include <utility>

#include "engine/lab/studio.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"
#include "game/rules/camera_rules.hpp"

namespace lightwalk {
namespace {

/// Prints `key: value` lines at one indentation.
class Lines {
 public:
  explicit Lines(int indent, bool is_item = false) : indent_(indent), is_item_(is_item) {}

  Lines& operator()(std::string_view key, const std::string& value) {
    const std::string_view dash = std::exchange(is_item_, false) ? "- " : "";
    fmt::print("{:>{}}{}:{}{}\n", dash, indent_, key, value.empty() ? "" : " ", value);
    return *this;
  }
  Lines& operator()(std::string_view key, float value) { return (*this)(key, shortest(value)); }
  Lines& operator()(std::string_view key, vec3 value) { return (*this)(key, shortest(value)); }

 private:
  int indent_;
  bool is_item_;
};

void print_terms(const Tree& tree, const Evaluation& point, int indent) {
  Lines{indent}("V", point.to_eye)("world_ambient", point.world_ambient)(
      "lights", point.lights.empty() ? "[]" : "");
  for (const LightShare& light : point.lights) {
    Lines lines(indent + 4, true);
    lines("name", lightwalk::quoted(path_of(tree, light.light.node)));
    lines("L", light.factors.to_light)("R", light.mirror)("H", light.half);
    lines("distance",
          light.light.source.is_directional ? "null" : shortest(light.factors.distance));
    lines("reach", light.factors.reach)("spot", light.factors.spot)("shadow", light.shadow);
    lines("lambert", light.factors.lambert)("highlight", light.factors.highlight);
    lines("ambient", light.ambient)("diffuse", light.diffuse)("specular", light.specular);
  }
}

void print_explanation(const Tree& tree, const Explanation& explanation, vec3 drawn) {
  const Material& material = explanation.surface.material;
  const DrawnPoint& point = explanation.result.point;
  Lines lines(0);
  lines("node", lightwalk::quoted(path_of(tree, explanation.surface.node)));
  lines("position", point.position)("normal", point.normal)("color", explanation.color)("drawn",
                                                                                        drawn);
  lines("shading", std::string(choice_names(Shading{})[size_t(material.shading)]));
  lines("half_vector", explanation.reflectance.half_vector ? "true" : "false")("shininess",
                                                                               material.shininess);
  lines("texture", explanation.surface.texture * point.tint)("clarity", explanation.clarity)(
      "emissive", material.emissive);
  if (explanation.surface.opacity < 1) {
    lines("opacity", explanation.surface.opacity)("behind", explanation.surface.behind);
  }
  if (explanation.exposure) {
    lines("linear", explanation.result.color)("exposure", *explanation.exposure)("tone_mapped",
                                                                                 explanation.shown);
  }
  print_terms(tree, explanation.result, 0);
  if (!explanation.corners.empty()) lines("vertices", "");
  for (const Evaluation& corner : explanation.corners) {
    Lines{4, true}("weight", corner.weight)("color", corner.color)(
        "position", corner.point.position)("normal", corner.point.normal);
    print_terms(tree, corner, 4);
  }
}

}  // namespace

void probe(const Options& options) {
  if (any(greaterThanEqual(options.pixel, options.size))) {
    throw Error(
        fmt::format("pixel {} {} is outside a picture of {}x{}; count from 0 at the top left",
                    options.pixel.x, options.pixel.y, options.size.x, options.size.y));
  }
  const ScriptedStart start(options);
  Playthrough game(open_world(options), world_format());
  start.run(game, "# ");
  World world = game.world();
  Simulation simulation;
  if (!options.bookmark.empty())
    world.camera = camera_at(world, simulation, bookmark_named(world.bookmarks, options.bookmark));
  const OffscreenContext context;
  const Probe result =
      Studio(world_format(), render_settings(options)).probe(world, options.size, options.pixel);
  if (result.explanation) return print_explanation(world.nodes, *result.explanation, result.drawn);
  Lines{0}("node", "null")("position", "null")("normal", "null")("color", result.drawn)(
      "drawn", result.drawn)("lights", "[]");
}

}  // namespace lightwalk
