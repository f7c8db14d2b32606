// Gouraud shading with the half vector, against the driver's own fixed-function lighting.
#include <GL/glew.h>

#include <algorithm>
#include <random>

#include "engine/geometry/primitives.hpp"
#include "engine/render/canvas.hpp"
#include "tests/render/stage.hpp"

namespace lightwalk {
namespace {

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

void set_fixed_material(const Material& material) {
  const auto set = [](GLenum field, vec4 value) { glMaterialfv(GL_FRONT, field, &value.x); };
  set(GL_AMBIENT, vec4(material.ambient, 1));
  set(GL_DIFFUSE, vec4(material.diffuse, 1));
  set(GL_SPECULAR, vec4(material.specular, 1));
  set(GL_EMISSION, vec4(material.emissive, 1));
  glMaterialf(GL_FRONT, GL_SHININESS, material.shininess);
}

void draw_fixed(const World& world, NodeId id, const Mesh& mesh) {
  set_fixed_material(*named_material(world, id));
  const mat4 matrix = parent_from_local(world.nodes.transform(id));
  // The canvas's first row is its top, which reverses the winding; so does a mirror.
  glFrontFace(determinant(matrix) > 0 ? GL_CW : GL_CCW);
  glPushMatrix();
  glMultMatrixf(&matrix[0].x);
  glBegin(GL_TRIANGLES);
  for (const uint32_t index : mesh.indices) {
    glNormal3fv(&mesh.vertices[index].normal.x);
    glVertex3fv(&mesh.vertices[index].position.x);
  }
  glEnd();
  glPopMatrix();
}

/// A world's unit spheres and cubes, drawn with none of our shaders in a new context.
Image fixed_function_picture(const World& world, ivec2 size) {
  const OffscreenContext context(OffscreenContext::Profile::compatibility);
  const Canvas canvas(size, 0);
  canvas.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const double top = std::tan(glm::radians(world.camera.fov / 2));
  glMatrixMode(GL_PROJECTION);
  glFrustum(-top * size.x / size.y, top * size.x / size.y, top, -top, 1, 100);
  glMatrixMode(GL_MODELVIEW);
  const mat4 eye_from_world =
      inverse(parent_from_local({world.camera.position, world.camera.rotation}));
  glLoadMatrixf(&eye_from_world[0].x);

  for (const GLenum feature : {GL_LIGHTING, GL_CULL_FACE, GL_DEPTH_TEST, GL_NORMALIZE}) {
    glEnable(feature);
  }
  const vec4 ambient(world.ambient, 1);
  glLightModelfv(GL_LIGHT_MODEL_AMBIENT, &ambient.r);
  glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
  GLenum name = GL_LIGHT0;
  world.nodes.column<Light>().for_each([&](NodeId id, const Light& light) {
    set_fixed_light(name++, light, world.nodes.transform(id));
  });
  world.nodes.column<Sphere>().for_each([&](NodeId id, const Sphere& sphere) {
    draw_fixed(world, id, make_sphere(sphere.detail.value_or(0)));
  });
  world.nodes.column<Cube>().for_each([&](NodeId id, const Cube& cube) {
    draw_fixed(world, id, make_cube(cube.level, cube.normals));
  });
  return canvas.read();
}

/// Whether a pixel differs sharply from one beside it.
bool is_on_edge(const Image& image, ivec2 pixel) {
  return std::ranges::any_of(
      std::array{ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}, [&](ivec2 step) {
        const ivec2 beside = clamp(pixel + step, ivec2(0), ivec2(image.width, image.height) - 1);
        return distance(color_at(image, beside), color_at(image, pixel)) > 0.03f;
      });
}

class FixedFunction : public Stage {
 protected:
  float between(float low, float high) { return std::uniform_real_distribution(low, high)(random); }
  vec3 in_box(float low, float high) {
    return {between(low, high), between(low, high), between(low, high)};
  }
  vec3 around(float radius) { return normalize(in_box(-1, 1)) * radius; }

  void add_light(LightType type) {
    const vec3 place = around(between(4, 8));
    add(world,
        Light{.type = type,
              .color = in_box(0.2f, 1),
              .intensity = between(0.3f, 0.9f),
              .specular = in_box(0, 1),
              .ambient = in_box(0, 0.2f),
              .attenuation = {between(0.5f, 1), between(0, 0.1f), between(0, 0.02f)},
              .cone = between(20, 120),
              .exponent = between(0, 20),
              .from = type == LightType::directional ? std::optional(place) : std::nullopt},
        {.position = place, .rotation = turn_towards(around(1) - place)});
  }

  void add_shape(int index) {
    const Transform place{around(1.5f), turn_by_angles(in_box(-180, 180)),
                          in_box(0.5f, 2) * vec3(index == 0 ? -1 : 1, 1, 1)};
    const int steps = int(random() % 4);
    const NodeId id =
        index % 2 == 0
            ? add(world, Sphere{.detail = steps}, place)
            : add(world, Cube{.size = 1, .level = steps, .normals = CubeNormals(random() % 2)},
                  place);
    paint(world, id,
          {.ambient = in_box(0.1f, 0.5f),
           .diffuse = in_box(0.2f, 1),
           .specular = in_box(0, 1),
           .emissive = in_box(0, 0.1f),
           .shininess = between(0.5f, 100),
           .shading = Shading::gouraud});
  }

  std::mt19937 random{1};
};

TEST_F(FixedFunction, AgreesOnRandomScenesAwayFromEdges) {
  size = {320, 240};
  for (int scene = 0; scene < 24; ++scene) {
    world = {.ambient = in_box(0, 0.4f), .lighting = {.half_vector = true}};
    look(around(7), vec3(0));
    world.camera.fov = between(30, 60);
    for (int i = 0; i <= scene % 8; ++i) add_light(LightType((scene + i) % 3));
    for (int i = 0; i < 4; ++i) add_shape(i);

    const Image theirs = fixed_function_picture(world, size);
    context.make_current();
    const Image ours = draw();
    EXPECT_TRUE(shows(
        ours,
        [&](int x, int y) -> std::optional<dvec3> {
          const vec3 color = color_at(theirs, {x, y});
          if (color == vec3(0) || is_on_edge(theirs, {x, y})) return std::nullopt;
          return color;
        },
        2.01))
        << "scene " << scene;
    // Rounding may move a few pixels across an edge, but no more.
    EXPECT_LE(differing_pixels(ours, theirs, 2), 10) << "scene " << scene;
  }
}

}  // namespace
}  // namespace lightwalk
