// Pictures against the lighting equation, which is written out again here, in doubles.
#include <GL/glew.h>

#include <random>

#include "engine/render/canvas.hpp"
#include "engine/scene/lighting.hpp"
#include "tests/render/stage.hpp"

namespace lightwalk {
namespace {

const Material shiny{.ambient = {0.3f, 0.2f, 0.1f},
                     .diffuse = {0.7f, 0.5f, 0.3f},
                     .specular = {0.4f, 0.5f, 0.6f},
                     .emissive = {0.02f, 0.04f, 0.06f},
                     .shininess = 12};

/// Lights are children of the root, and turned by their rotation or by `from`.
class Equation : public Stage {
 protected:
  Equation() { look({0, 6, 4}, vec3(0)); }

  Material& material() { return world.materials.at(0); }
  NodeId add_floor() { return paint(world, add(world, Plane{.size = 100}), shiny); }

  void add_one_of_each() {
    add(world, Light{.type = LightType::directional,
                     .intensity = 0.3f,
                     .ambient = vec3(0.2f),
                     .from = vec3(1, 2, -3)});
    add(world,
        Light{.color = {1, 0.6f, 0.2f},
              .ambient = {0, 0.3f, 0.1f},
              .attenuation = {0.5f, 0.2f, 0.1f}},
        {.position = {-2, 2, -2}});
    add(world, Light{.color = {0.2f, 0.5f, 1}, .specular = vec3(1, 0, 0), .range = 3},
        {.position = {2, 1, 1}});
    add(world, Light{.type = LightType::spot, .ambient = vec3(0.5f), .cone = 50, .exponent = 4},
        {.position = {1, 4, 0}, .rotation = turn_towards({-1, -4, 1})});
  }

  /// Nothing where the point is on the very edge of a spot or of a light's shadowed side.
  std::optional<dvec3> expected(dvec3 point, dvec3 n, dvec3 texture = dvec3(1)) {
    const Material& m = material();
    const LightingSwitches& on = world.lighting;
    const dvec3 v = normalize(dvec3(world.camera.position) - point);
    dvec3 color =
        dvec3(m.emissive) + dvec3(world.ambient * m.ambient) * texture * double(on.ambient);
    bool on_edge = false;
    world.nodes.column<Light>().for_each([&](NodeId id, const Light& light) {
      if (!light.enabled) return;
      const Transform& place = world.nodes.transform(id);
      const double d = distance(dvec3(place.position), point);
      const dvec3 l = normalize(light.from ? dvec3(*light.from) : dvec3(place.position) - point);
      const Attenuation& a = light.attenuation;
      double factor = light.intensity;
      if (!light.from) factor /= a.constant + a.linear * d + a.quadratic * d * d;
      if (light.range)
        factor *= std::pow(std::clamp(1 - std::pow(d / *light.range, 4), 0.0, 1.0), 2);
      if (light.type == LightType::spot) {
        const double delta = std::acos(dot(-l, dvec3(place.rotation * vec3(0, 0, -1))));
        const double beyond = glm::degrees(delta) - light.cone / 2;
        on_edge |= std::abs(beyond) < 0.02;
        factor *= beyond <= 0 ? std::pow(std::cos(delta), light.exponent) : 0;
      }
      const double cosine =
          on.half_vector || m.half_vector ? dot(n, normalize(l + v)) : dot(reflect(-l, n), v);
      const double highlight = dot(n, l) > 0 ? std::pow(std::max(cosine, 0.0), m.shininess) : 0;
      on_edge |= std::abs(dot(n, l)) < edge_margin;
      const dvec3 matte =
          dvec3(light.ambient * m.ambient) * double(on.ambient) +
          dvec3(light.color * m.diffuse) * std::max(dot(n, l), 0.0) * double(on.diffuse);
      color +=
          factor * (matte * texture + dvec3(light.specular.value_or(light.color) * m.specular) *
                                          highlight * double(on.specular));
    });
    return on_edge ? std::nullopt : std::optional(color);
  }

  testing::AssertionResult floor_is_right(dvec3 normal = y_axis, dvec3 texture = dvec3(1)) {
    return shows(draw(), [&](int x, int y) { return expected(floor_at(x, y), normal, texture); });
  }

  /// For a sphere of radius 1 at the origin, after a matrix.
  testing::AssertionResult ellipsoid_is_right(const glm::dmat3& matrix) {
    edge_margin = 0.02;
    const glm::dmat3 back = inverse(matrix);
    const auto color = [&](int x, int y) -> std::optional<dvec3> {
      const dvec3 origin = back * dvec3(world.camera.position);
      const dvec3 ray = normalize(back * ray_through(x, y));
      const dvec3 nearest = origin - dot(origin, ray) * ray;
      if (length(nearest) > 0.9) return std::nullopt;
      const dvec3 hit = nearest - std::sqrt(1 - dot(nearest, nearest)) * ray;
      return expected(matrix * hit, normalize(transpose(back) * hit));
    };
    return shows(draw(), color, 2);
  }

  double edge_margin = 1e-4;
};

TEST_F(Equation, HoldsForEachLightAloneAndForAllTogether) {
  add_floor();
  add_one_of_each();
  EXPECT_TRUE(floor_is_right());
  const std::vector<PlacedLight> lights = gather_lights(world.nodes);
  for (const PlacedLight& alone : lights) {
    for (const PlacedLight& light : lights) {
      world.nodes.edit<Light>(light.node).enabled = light.node == alone.node;
    }
    EXPECT_TRUE(floor_is_right());
  }
}

TEST_F(Equation, HoldsUnderEverySwitch) {
  add_floor();
  add_one_of_each();
  for (int bits = 0; bits < 16; ++bits) {
    world.lighting = {bool(bits & 1), bool(bits & 2), bool(bits & 4), bool(bits & 8)};
    EXPECT_TRUE(floor_is_right()) << bits;
  }
  world.lighting = {};
  material().half_vector = true;
  EXPECT_TRUE(floor_is_right());
}

TEST_F(Equation, HoldsFromNoShininessToVeryMuch) {
  add_floor();
  add(world, Light{.intensity = 0.6f}, {.position = {0, 1, -1}});
  for (const float shininess : {0.0f, 0.5f, 1.0f, 500.0f}) {
    material().shininess = shininess;
    EXPECT_TRUE(floor_is_right()) << shininess;
  }
}

TEST_F(Equation, ALightBehindTheSurfaceGivesNoHighlight) {
  add_floor();
  material().shininess = 0;
  add(world, Light{}, {.position = {0, -0.1f, -3}});
  const dvec3 unlit = shiny.emissive + world.ambient * shiny.ambient;
  EXPECT_TRUE(shows(draw(), [&](int, int) { return unlit; }));
}

TEST_F(Equation, HoldsForAnyNumberOfLights) {
  size = {48, 36};
  add_floor();
  std::mt19937 random(1);
  std::uniform_real_distribution<float> unit(0, 1);
  int lights = 0;
  for (const int count : {3, 5, 6, 8, 9, 12, 50, 1000}) {
    for (; lights < count; ++lights) {
      const vec3 place = vec3{unit(random), unit(random), unit(random)} * 6.0f - vec3(3, -1, 3);
      const auto type = LightType(lights % 3);
      add(world,
          Light{.type = type,
                .color = {unit(random), unit(random), unit(random)},
                .cone = 120,
                .from = type == LightType::directional ? std::optional(place) : std::nullopt},
          {.position = place, .rotation = turn_towards(-place)});
    }
    for (const PlacedLight& light : gather_lights(world.nodes)) {
      world.nodes.edit<Light>(light.node).intensity = 2.0f / float(count);
    }
    EXPECT_TRUE(floor_is_right()) << count;
  }
}

TEST_F(Equation, HoldsOnStretchedAndMirroredSpheres) {
  add_one_of_each();
  const NodeId ball = paint(world, add(world, Sphere{.detail = 6}), shiny);
  for (const vec3 scale : {vec3(1.5f), vec3(2, 0.7f, 1), vec3(-2, 0.7f, 1), vec3(-1, -1.5f, 1)}) {
    const Transform transform{.rotation = turn_by_angles({20, 30, 10}), .scale = scale};
    world.nodes.set(ball, transform);
    EXPECT_TRUE(ellipsoid_is_right(mat3(parent_from_local(transform)))) << scale.x;
  }
}

TEST_F(Equation, HoldsOnASphereOfAutomaticDetail) {
  size = {640, 480};
  add(world, Light{}, {.position = {4, 6, 5}});
  paint(world, add(world, Sphere{.radius = 2.5f}), shiny);
  EXPECT_TRUE(ellipsoid_is_right(glm::dmat3(2.5)));
}

TEST_F(Equation, APlaneIsLitOnTheSideThatIsSeen) {
  const NodeId floor = paint(world, add(world, Plane{.size = 24, .level = 8}), shiny);
  add(world, Light{.color = {1, 0, 0}, .intensity = 0.7f}, {.position = {1, 4, 0}});
  add(world, Light{.color = {0, 1, 0}, .intensity = 0.7f}, {.position = {-1, -4, 0}});
  for (const Shading shading : {Shading::phong, Shading::gouraud, Shading::flat}) {
    material().shading = shading;
    for (const vec3 scale : {vec3(1), vec3(-1, 1, 1), vec3(1, -1, 1), vec3(1, 0, 1)}) {
      world.nodes.edit<Transform>(floor).scale = scale;
      for (const float side : {1.0f, -1.0f}) {
        look({0, 6 * side, 1}, vec3(0));
        const auto color = [&](int x, int y) { return expected(floor_at(x, y), {0, side, 0}); };
        EXPECT_TRUE(shows(draw(), color, 2)) << int(shading) << ' ' << scale.x << scale.y << side;
      }
    }
  }
}

TEST_F(Equation, GouraudClampsAtTheCornersAndBlendsBetweenThem) {
  paint(world, add(world, Plane{.size = 4}), shiny);
  material().shading = Shading::gouraud;
  add(world, Light{.intensity = 4}, {.position = {-2, 1, 2}});
  const auto corner = [&](double x, double z) {
    return min(expected({x, 0, z}, y_axis).value_or(dvec3(0)), 1.0);
  };
  ASSERT_EQ(corner(-2, 2).r, 1);
  EXPECT_TRUE(shows(draw(), [&](int x, int y) -> std::optional<dvec3> {
    const dvec3 point = floor_at(x, y);
    if (std::max(std::abs(point.x), std::abs(point.z)) > 1.95) return std::nullopt;
    // The quad is cut from (−2, 2) to (2, −2).
    const double side = point.x + point.z > 0 ? 1 : -1;
    const double off = std::abs(point.x + point.z) / 4;
    const double along = (point.x - point.z) / 8;
    return off * corner(2 * side, 2 * side) + ((1 - off) / 2 + along) * corner(2, -2) +
           ((1 - off) / 2 - along) * corner(-2, 2);
  }));
}

TEST_F(Equation, FlatShadingIgnoresTheNormalsOfVertices) {
  add_one_of_each();
  paint(world,
        add(world, Cube{.size = 40, .level = 1, .normals = CubeNormals::vertex},
            {.position = {0, -20, 0}}),
        shiny);
  EXPECT_FALSE(floor_is_right());
  material().shading = Shading::flat;
  EXPECT_TRUE(floor_is_right());
}

TEST_F(Equation, ATextureMultipliesOnlyAmbientAndDiffuse) {
  paint(world, add(world, Plane{.size = 24, .level = 8}), shiny);
  material().image = std::make_shared<Image>(Image{1, 1, {255, 102, 0, 255}});
  add(world, Light{.intensity = 0.8f, .ambient = vec3(0.4f)}, {.position = {0, 6, -4}});
  for (const Shading shading : {Shading::phong, Shading::gouraud, Shading::flat}) {
    material().shading = shading;
    const auto color = [&](int x, int y) { return expected(floor_at(x, y), y_axis, {1, 0.4, 0}); };
    EXPECT_TRUE(shows(draw(), color, 1.5)) << int(shading);
  }
}

TEST_F(Equation, HoldsOnTintedTexturedTerrainInFog) {
  Terrain terrain = terrain_of({301, 301}, 0.1f, [](int, int) { return 0; });
  terrain.tints = {{.color = {0.5f, 1, 1}}};
  paint(world, add(world, terrain, {.position = {-15, 0, -20}}), shiny);
  material().image = std::make_shared<Image>(Image{1, 1, {255, 102, 204, 255}});
  world.background = {0.2f, 0.4f, 0.9f};
  world.fog = Fog{.distance = 20};
  const auto foggy = [&](int x, int y) -> std::optional<dvec3> {
    const std::optional<dvec3> clear = expected(floor_at(x, y), y_axis, {0.5, 0.4, 0.8});
    const double kept = std::exp2(-distance(floor_at(x, y), dvec3(world.camera.position)) / 20);
    if (!clear) return clear;
    return mix(dvec3(world.background), min(*clear, 1.0), kept);
  };
  add(world, Light{.intensity = 0.5f}, {.position = {0, 5, -3}});
  material().shading = Shading::gouraud;
  EXPECT_TRUE(shows(draw(), foggy, 2));

  // This takes every feature of the shader at once.
  for (int i = 0; i < 4; ++i) add_one_of_each();
  for (const Shading shading : {Shading::phong, Shading::flat}) {
    material().shading = shading;
    EXPECT_TRUE(shows(draw(), foggy, 1.5));
  }
}

TEST_F(Equation, HoldsOnCoarseGroundWhoseBlocksHaveDifferentLights) {
  paint(
      world,
      add(world, terrain_of({20, 20}, 2, [](int, int) { return 0; }), {.position = {-15, 0, -21}}),
      shiny);
  add_one_of_each();
  EXPECT_TRUE(floor_is_right());
  EXPECT_GT(renderer.stats().draws, 2);
}

TEST_F(Equation, TheCpuGivesTheDrawnColour) {
  const NodeId floor = add_floor();
  add_one_of_each();
  const std::vector<PlacedLight> lights = gather_lights(world.nodes);
  EXPECT_TRUE(shows(draw(), [&](int x, int y) -> std::optional<dvec3> {
    if (!expected(floor_at(x, y), y_axis)) return std::nullopt;
    return lit_color(world, lights, material(),
                     {floor, floor_at(x, y), y_axis, world.camera.position});
  }));
}

/// Hands a light to OpenGL's fixed-function pipeline.
void set_fixed_light(GLenum name, const Light& light, const Transform& place) {
  const auto set = [&](GLenum field, vec4 value) { glLightfv(name, field, &value.x); };
  glEnable(name);
  set(GL_POSITION, light.from ? vec4(*light.from, 0) : vec4(place.position, 1));
  set(GL_AMBIENT, vec4(light.ambient * light.intensity, 1));
  set(GL_DIFFUSE, vec4(light.color * light.intensity, 1));
  set(GL_SPECULAR, vec4(light.specular.value_or(light.color) * light.intensity, 1));
  set(GL_SPOT_DIRECTION, vec4(forward_of(place.rotation), 0));
  glLightf(name, GL_SPOT_CUTOFF, light.type == LightType::spot ? light.cone / 2 : 180);
  glLightf(name, GL_SPOT_EXPONENT, light.exponent);
  glLightf(name, GL_CONSTANT_ATTENUATION, light.attenuation.constant);
  glLightf(name, GL_LINEAR_ATTENUATION, light.attenuation.linear);
  glLightf(name, GL_QUADRATIC_ATTENUATION, light.attenuation.quadratic);
}

/// A mesh with the world's first material, drawn with none of our shaders.
Image fixed_function_picture(const World& world, const Mesh& mesh, ivec2 size) {
  const OffscreenContext context(OffscreenContext::Profile::compatibility);
  const Canvas canvas(size, 0);
  canvas.bind();
  glClear(GL_COLOR_BUFFER_BIT);
  const double top = std::tan(glm::radians(world.camera.fov / 2));
  glMatrixMode(GL_PROJECTION);
  glFrustum(-top * size.x / size.y, top * size.x / size.y, top, -top, 1, 100);
  glFrontFace(GL_CW);  // The canvas's first row is its top.
  glMatrixMode(GL_MODELVIEW);
  const mat4 eye_from_world =
      inverse(parent_from_local({world.camera.position, world.camera.rotation}));
  glLoadMatrixf(&eye_from_world[0].x);

  glEnable(GL_LIGHTING);
  glEnable(GL_CULL_FACE);
  glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
  GLenum name = GL_LIGHT0;
  world.nodes.column<Light>().for_each([&](NodeId id, const Light& light) {
    set_fixed_light(name++, light, world.nodes.transform(id));
  });
  const Material& material = world.materials.at(0);
  const auto set = [](GLenum field, vec4 value) { glMaterialfv(GL_FRONT, field, &value.x); };
  set(GL_AMBIENT, vec4(material.ambient, 1));
  set(GL_DIFFUSE, vec4(material.diffuse, 1));
  set(GL_SPECULAR, vec4(material.specular, 1));
  set(GL_EMISSION, vec4(material.emissive, 1));
  glMaterialf(GL_FRONT, GL_SHININESS, material.shininess);
  glBegin(GL_TRIANGLES);
  for (const uint32_t index : mesh.indices) {
    glNormal3fv(&mesh.vertices[index].normal.x);
    glVertex3fv(&mesh.vertices[index].position.x);
  }
  glEnd();
  return canvas.read();
}

TEST_F(Equation, GouraudWithTheHalfVectorIsOpenGLsFixedFunction) {
  look({0, 1.5f, 2}, vec3(0));
  paint(world, add(world, Sphere{.detail = 2}), shiny);
  material().shading = Shading::gouraud;
  world.lighting.half_vector = true;
  add_one_of_each();
  for (const PlacedLight& light : gather_lights(world.nodes)) {
    world.nodes.edit<Light>(light.node).range.reset();
  }
  const Image theirs = fixed_function_picture(world, make_sphere(2), size);
  context.make_current();
  ASSERT_GT(color_at(theirs, size / 2).r, 0.2f);
  // Rounding may move a pixel or two across the outline.
  EXPECT_LE(differing_pixels(draw(), theirs, 1), 2);
}

}  // namespace
}  // namespace lightwalk
