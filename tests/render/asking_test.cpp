// What the lab asks of a renderer: picks, lines, two frames in one, and its shaders.
#include <algorithm>

#include "engine/scene/modes.hpp"
#include "tests/render/colors.hpp"
#include "tests/render/equation.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

class Picking : public Equation {
 protected:
  std::optional<Picked> pick(ivec2 pixel) {
    return renderer.pick(world, {world.camera, size}, pixel);
  }

  /// The colour that the equation gives for what was picked.
  std::optional<dvec3> color_of(const Picked& picked) {
    const auto at = [&](const DrawnPoint& point) {
      return expected(point.position, point.normal, picked.texture * point.tint);
    };
    if (picked.material.shading != Shading::gouraud) return at(picked.point);
    dvec3 sum(0);
    for (int i = 0; i < 3; ++i) {
      const std::optional<dvec3> corner = at(picked.corners[i]);
      if (!corner) return corner;
      sum += *corner * double(picked.weights[i]);
    }
    return sum;
  }

  /// Whether every third pixel in each direction is the background, or what was picked there.
  testing::AssertionResult picks_explain_the_picture() {
    return shows(
        draw(),
        [&](int x, int y) -> std::optional<dvec3> {
          if (x % 3 != 0 || y % 3 != 0) return std::nullopt;
          const std::optional<Picked> picked = pick({x, y});
          return picked ? color_of(*picked) : world.background;
        },
        2);
  }
};

TEST_F(Picking, ExplainsShapesAndSlidingGroundNearTheOriginAndFarFromIt) {
  size = {96, 72};
  for (const vec3 origin : {vec3(0), vec3(30000, 0, -30000)}) {
    world = {.background = blue};
    look(origin + vec3(0, 30, 0), origin + vec3(40, 10, 60));
    add(world, Light{.type = LightType::directional, .intensity = 0.4f, .from = vec3(1, 2, 3)});
    add(world, Light{.intensity = 0.3f}, {.position = origin + vec3(4, 40, 2)});
    Terrain terrain = terrain_of({257, 257}, 1, rolling_hills);
    terrain.tints = {{.color = {0.5f, 1, 0.7f}}};
    paint(world, add(world, terrain, {.position = origin}), shiny);
    material().image = std::make_shared<Image>(
        Image{2, 2, {255, 0, 0, 0, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255}});
    const quat turn = turn_by_angles({20, 30, 10});
    for (const NodeId id : {add(world, Sphere{}, {origin + vec3(6, 27, 5), turn, {-2, 1, 1.5f}}),
                            add(world, Cube{.size = 2}, {origin + vec3(1, 28, 7), turn})}) {
      world.nodes.set(id, MaterialId{0});
    }
    for (const Modes& modes : std::vector<Modes>{
             {},
             {.shading = Shading::flat},
             {.shading = Shading::gouraud},
             {.depth = DepthMethod::painter},
             {.shading = Shading::gouraud, .depth = DepthMethod::none, .culling = Culling::off},
             {.culling = Culling::on, .front_face = Winding::clockwise}}) {
      world.nodes.set(Tree::root, modes);
      EXPECT_TRUE(picks_explain_the_picture()) << origin.x << ' ' << int(modes.depth);
    }
  }
}

TEST_F(Picking, GivesTheNodeThePointAndTheFaceOfAWireframe) {
  const NodeId floor = add_floor();
  const NodeId lamp = add(world, Light{.color = green, .marker = true, .marker_radius = 0.3f},
                          {.position = {1, 1, 0}});
  world.nodes.set(Tree::root, Modes{.wireframe = true});
  const Image before = draw();
  const Picked ground = pick({30, 90}).value_or(Picked{});
  EXPECT_EQ(ground.node, floor);
  EXPECT_EQ(ground.material.shading, Shading::gouraud);
  EXPECT_TRUE(near(ground.point.position, floor_at(30, 90), 1e-4f));
  const Picked bulb = pick(pixel_of({1, 1, 0})).value_or(Picked{});
  EXPECT_EQ(bulb.node, lamp);
  EXPECT_EQ(bulb.material.emissive, green);
  EXPECT_EQ(differing_pixels(renderer.picture(), before), 0);
  EXPECT_TRUE(mentions(error_from([&] { pick({160, 0}); }), {"160,0", "159,119"}));
  EXPECT_TRUE(mentions(error_from([&] { renderer.color_at({0, -1}); }), {"outside"}));
}

using Frames = Stage;

TEST_F(Frames, ALineShowsOnASurfaceButNotBehindOne) {
  size = {640, 720};
  look({0, 1, 8}, vec3(0));
  paint(world, add(world, Plane{.size = 50}), glowing(blue));
  paint(world, add(world, Cube{.size = 1}, {.position = {0, 0.5f, 2}}), glowing(green));
  const std::array lines{Line{{-2, 0, 0}, {2, 0, -1}, red}};
  renderer.draw(world, {world.camera, size}, lines);
  const Image image = renderer.picture();
  for (int x = pixel_of({-1.9f, 0, 0}).x; x < pixel_of({1.9f, 0, -1}).x; ++x) {
    int reds = 0;
    for (int y = 0; y < size.y; ++y) reds += color_at(image, {x, y}) == red;
    const bool is_hidden = color_at(image, {x, size.y / 2}) == green;
    EXPECT_EQ(reds > 0, !is_hidden) << x;
    EXPECT_LE(reds, 2);
  }
}

TEST_F(Frames, TwoAreJoinedOrSubtractedWithOrWithoutMsaa) {
  for (const int msaa : {0, 4}) {
    Renderer left = renderer_with({.msaa = msaa});
    Renderer right = left.twin();
    world.background = {0.2f, 0.8f, 0};
    draw(right);
    world.background = {0.4f, 0.6f, 1};
    draw(left);
    left.take_right_of(right, 50);
    EXPECT_TRUE(near(left.color_at({49, 3}), {0.4f, 0.6f, 1}));
    EXPECT_TRUE(near(left.color_at({50, 3}), {0.2f, 0.8f, 0}));
    left.show_difference(right, 3);
    EXPECT_TRUE(
        shows(left.picture(), [](int x, int) { return x < 50 ? dvec3(0.6, 0.6, 1) : dvec3(0); }));
    right.draw(world, {world.camera, size / 2});
    EXPECT_TRUE(mentions(error_from([&] { left.take_right_of(right, 0); }), {"differ in size"}));
  }
}

/// A green ball, drawn with a copy of the shaders.
class Shaders : public Stage {
 protected:
  Shaders() {
    std::filesystem::copy(data_folder / "shaders", scratch.folder());
    renderer = Renderer(scratch.folder(), {});
    look({0, 0, 4}, vec3(0));
    ball = paint(world, add(world, Sphere{}), glowing(green));
    draw();
  }

  /// Saves the shipped file with one piece replaced, and returns "FILE:LINE:" for that place.
  std::string edit(const std::string& name, std::string_view old, std::string_view fresh) {
    std::string text = read_file(data_folder / "shaders" / name);
    const size_t at = text.find(old);
    const auto line = std::ranges::count(text.substr(0, at), '\n') + 1;
    return fmt::format("{}:{}:", scratch.write(name, text.replace(at, old.size(), fresh)).string(),
                       line);
  }

  vec3 middle() { return color_at(draw(), size / 2); }
  std::string reload_error() {
    return error_from([&] { renderer.reload_shaders(); });
  }

  Scratch scratch;
  NodeId ball;
};

TEST_F(Shaders, ReloadAlsoAfterALongRest) {
  const auto long_ago = last_write_time(scratch.folder()) - std::chrono::hours(1);
  for (const Path& file : std::filesystem::directory_iterator(scratch.folder()))
    last_write_time(file, long_ago);
  last_write_time(scratch.folder(), long_ago);
  for (int look = 0; look < 2; ++look) EXPECT_FALSE(renderer.reload_shaders());
  edit("surface_pixel.glsl", "vec4(color,", "vec4(color.grb,");
  EXPECT_TRUE(renderer.reload_shaders());
}

TEST_F(Shaders, ReloadWhenSavedAndSurviveAnError) {
  EXPECT_FALSE(renderer.reload_shaders());
  edit("surface_pixel.glsl", "vec4(color,", "vec4(color.grb,");
  EXPECT_TRUE(renderer.reload_shaders());
  EXPECT_FALSE(renderer.reload_shaders());
  EXPECT_EQ(middle(), red);

  const std::string place = edit("lighting.glsl", "fade * fade", "fade * nonsense");
  EXPECT_TRUE(mentions(reload_error(), {place, "nonsense"}));
  EXPECT_FALSE(renderer.reload_shaders());
  world.materials[0].shading = Shading::gouraud;
  EXPECT_EQ(middle(), red);
  edit("lighting.glsl", "fade", "fade");
  EXPECT_TRUE(renderer.reload_shaders());
}

TEST_F(Shaders, AnErrorInAVariantThatIsNeededLaterIsReportedThen) {
  const std::string place = edit("surface.frag", "vec3 color = matte;", "vec3 color = nonsense;");
  EXPECT_TRUE(renderer.reload_shaders());
  world.materials[0].shading = Shading::gouraud;
  EXPECT_EQ(middle(), green);
  EXPECT_TRUE(mentions(reload_error(), {place, "nonsense"}));
  EXPECT_FALSE(renderer.reload_shaders());
}

TEST_F(Shaders, ALinkErrorAndALoopOfIncludesHaveALine) {
  std::string place = edit("surface.frag", "void main() {",
                           "uniform int normal_sign; void main() { if (normal_sign > 0) discard;");
  EXPECT_TRUE(mentions(reload_error(), {place, "does not link", "normal_sign"}));
  place = edit("lighting.glsl", "/// 1 / |v|", "#include \"surface_lights.glsl\"\n//");
  EXPECT_TRUE(mentions(reload_error(), {place, "includes itself"}));
  EXPECT_EQ(middle(), green);
}

TEST_F(Shaders, AFileThatIsBeingSavedIsWaitedForButNotForEver) {
  scratch.write("surface.frag", "");
  scratch.write("surface.frag~", "backup");
  EXPECT_FALSE(renderer.reload_shaders());
  std::filesystem::remove(scratch / "surface.frag");
  EXPECT_FALSE(renderer.reload_shaders());
  EXPECT_EQ(middle(), green);
  std::string errors;
  for (int i = 0; i < 10; ++i) errors += reload_error();
  EXPECT_TRUE(mentions(errors, {"surface.frag is missing"}));
  EXPECT_EQ(errors.find("missing"), errors.rfind("missing"));
}

TEST_F(Shaders, ListTheVariablesOfTheProgramThatDrewANode) {
  const std::string name(300, 'n');
  edit("surface.frag", "void main() {",
       fmt::format("uniform ivec3 {0}[2]; void main() {{ if ({0}[1].x > 0) discard;", name));
  renderer.reload_shaders();
  const NodeId ground =
      add(world, terrain_of({9, 9}, 1, rolling_hills), {.position = {-4, -4, -12}});
  draw();
  const auto listing = [&](NodeId id) {
    std::string text;
    for (const ShaderVariable& it : renderer.shader_variables(id)) {
      text += it.is_attribute ? fmt::format("{}: {} {}\n", it.location, it.type, it.name)
                              : fmt::format("uniform {} {} x{}\n", it.type, it.name, it.size);
    }
    return text;
  };
  EXPECT_TRUE(listing(ball).starts_with("0: vec3 local_position\n"));
  EXPECT_TRUE(mentions(listing(ball), {"3: mat4x3 relative_from_local\nuniform",
                                       "mat4 clip_from_relative x1", "ivec3 " + name + "[0] x2"}));
  EXPECT_TRUE(listing(ground).starts_with("0: vec3 fine_position\n"));
  EXPECT_EQ(listing(Tree::root), listing(ball));
  world = {};
  draw();
  EXPECT_EQ(listing(ball), "");
}

}  // namespace
}  // namespace lightwalk
