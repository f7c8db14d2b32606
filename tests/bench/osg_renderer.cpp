// Converts the draw scene to an OpenSceneGraph graph, and draws it with an embedded viewer.
#include "tests/bench/osg_renderer.hpp"

#include <fmt/core.h>

#include <osg/FrontFace>
#include <osg/Geometry>
#include <osg/LOD>
#include <osg/MatrixTransform>
#include <osg/Texture2D>
#include <osgViewer/Viewer>

#include "engine/scene/lighting.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {
namespace {

constexpr int tile_cells = 32;
// The distances at which each level gives way to the next. Those of the tiles give about the
// triangle sizes of our `low` preset, and those of the spheres are the same as its.
constexpr std::array<float, 5> tile_ranges{0, 55, 110, 220, 1e9f};
constexpr std::array<float, 5> sphere_ranges{0, 35, 104, 312, 1e9f};

constexpr const char* vertex_shader = R"(#version 130
out vec3 position, normal;
out vec2 uv;
void main() {
  position = (gl_ModelViewMatrix * gl_Vertex).xyz;
  normal = gl_NormalMatrix * gl_Normal;
  uv = gl_MultiTexCoord0.xy;
  gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
})";

// Only what this scene needs: no spots, no attenuation, no mirror vector. Lights are in eye space.
constexpr const char* fragment_shader = R"(
uniform vec3 light_places[LIGHTS], light_colors[LIGHTS];
uniform float inverse_ranges[LIGHTS];
uniform vec3 ambient, diffuse, specular;
uniform float shininess;
uniform sampler2D image;
in vec3 position, normal;
in vec2 uv;
void main() {
  vec3 n = normalize(normal), v = normalize(-position), matte = vec3(0), gloss = vec3(0);
  for (int i = 0; i < LIGHTS; ++i) {
    vec3 l = light_places[i], color = light_colors[i];
    if (i > 0) {
      l -= position;
      float share = dot(l, l) * inverse_ranges[i] * inverse_ranges[i];
      float fade = max(1.0 - share * share, 0.0);
      color *= fade * fade;
      l = normalize(l);
    }
    float lambert = dot(n, l);
    matte += color * max(lambert, 0.0);
    gloss += color * (lambert > 0.0 ? pow(max(dot(n, normalize(l + v)), 0.0), shininess) : 0.0);
  }
  matte = ambient + matte * diffuse;
#if TEXTURED
  matte *= texture(image, uv).rgb;
#endif
  gl_FragColor = vec4(matte + gloss * specular, 1);
})";

osg::Vec3 to_osg(vec3 v) {
  return {v.x, v.y, v.z};
}

osg::ref_ptr<osg::Geometry> geometry_of(const Mesh& mesh, float scale) {
  osg::ref_ptr positions = new osg::Vec3Array;
  osg::ref_ptr normals = new osg::Vec3Array;
  osg::ref_ptr uvs = new osg::Vec2Array;
  for (const Vertex& vertex : mesh.vertices) {
    positions->push_back(to_osg(vertex.position * scale));
    normals->push_back(to_osg(vertex.normal));
    uvs->push_back({vertex.uv.x, vertex.uv.y});
  }
  osg::ref_ptr geometry = new osg::Geometry;
  geometry->setUseDisplayList(false);
  geometry->setUseVertexBufferObjects(true);
  geometry->setVertexArray(positions);
  geometry->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
  geometry->setTexCoordArray(0, uvs);
  geometry->addPrimitiveSet(
      new osg::DrawElementsUShort(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end()));
  return geometry;
}

/// A tile with a vertex every `step` samples. Its outermost ring hangs down to hide cracks.
Mesh tile_mesh(const Terrain& terrain, ivec2 corner, int step) {
  const Heightfield& surface = *terrain.surface;
  const ivec2 last(surface.columns() - 1, surface.rows() - 1);
  const int cells = tile_cells / step;
  const int side = cells + 3;
  Mesh mesh;
  for (int i = 0; i < side * side; ++i) {
    const ivec2 vertex(i % side - 1, i / side - 1);
    const ivec2 inside = clamp(vertex, 0, cells);
    const ivec2 sample = min(corner + inside * step, last);
    const vec3 point = surface.point(sample.x, sample.y);
    mesh.vertices.push_back({point - (vertex == inside ? vec3(0) : y_axis),
                             surface.normal(sample.x, sample.y),
                             vec2(point.x, point.z) / terrain.texture_size});
    if (vertex.x > cells || vertex.y > cells) continue;
    for (const int offset : {0, side, 1, 1, side, side + 1}) mesh.indices.push_back(i + offset);
  }
  return mesh;
}

void add_tiles(osg::Group& group, const Terrain& terrain) {
  for (int row = 0; row < terrain.surface->rows() - 1; row += tile_cells) {
    for (int column = 0; column < terrain.surface->columns() - 1; column += tile_cells) {
      osg::ref_ptr levels = new osg::LOD;
      for (int level = 0; level < 4; ++level) {
        levels->addChild(geometry_of(tile_mesh(terrain, {column, row}, 1 << level), 1),
                         tile_ranges[level], tile_ranges[level + 1]);
      }
      group.addChild(levels);
    }
  }
}

/// All spheres have one size, and so have all cubes, so each kind shares one subgraph.
template <class Part, class Make>
void add_instances(osg::Group& root, const Tree& tree, Make make) {
  osg::ref_ptr<osg::Node> shared;
  tree.column<Part>().for_each([&](NodeId id, const Part& part) {
    if (!shared) shared = make(part);
    osg::ref_ptr placed =
        new osg::MatrixTransform(osg::Matrix::translate(to_osg(tree.transform(id).position)));
    placed->addChild(shared);
    root.getChild(tree.find<MaterialId>(id)->slot)->asGroup()->addChild(placed);
  });
}

osg::ref_ptr<osg::LOD> sphere_levels(const Sphere& sphere) {
  osg::ref_ptr levels = new osg::LOD;
  for (int level = 0; level < 4; ++level) {
    levels->addChild(geometry_of(make_sphere(3 - level), sphere.radius), sphere_ranges[level],
                     sphere_ranges[level + 1]);
  }
  return levels;
}

osg::ref_ptr<osg::Texture2D> texture_of(const Image& image) {
  osg::ref_ptr pixels = new osg::Image;
  pixels->allocateImage(image.width, image.height, 1, GL_RGBA, GL_UNSIGNED_BYTE);
  std::ranges::copy(image.rgba, pixels->data());
  osg::ref_ptr texture = new osg::Texture2D(pixels);
  texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
  texture->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
  // The cheap filter of our `low` preset, in place of the default, which is trilinear.
  texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR_MIPMAP_NEAREST);
  return texture;
}

osg::ref_ptr<osg::Group> group_with(const Material& material, vec3 ambient, size_t lights) {
  osg::ref_ptr program = new osg::Program;
  program->addShader(new osg::Shader(osg::Shader::VERTEX, vertex_shader));
  program->addShader(new osg::Shader(
      osg::Shader::FRAGMENT, fmt::format("#version 130\n#define LIGHTS {}\n#define TEXTURED {}{}",
                                         lights, material.image ? 1 : 0, fragment_shader)));
  osg::ref_ptr group = new osg::Group;
  osg::StateSet& state = *group->getOrCreateStateSet();
  state.setAttribute(program);
  state.addUniform(new osg::Uniform("ambient", to_osg(material.ambient * ambient)));
  state.addUniform(new osg::Uniform("diffuse", to_osg(material.diffuse)));
  state.addUniform(new osg::Uniform("specular", to_osg(material.specular)));
  state.addUniform(new osg::Uniform("shininess", material.shininess));
  if (material.image) state.setTextureAttribute(0, texture_of(*material.image));
  return group;
}

/// The root's children are one group for each material.
osg::ref_ptr<osg::Group> graph_of(const World& world, size_t lights) {
  osg::ref_ptr root = new osg::Group;
  for (const Material& material : world.materials) {
    root->addChild(group_with(material, world.ambient, lights));
  }
  world.nodes.column<Terrain>().for_each([&](NodeId id, const Terrain& terrain) {
    add_tiles(*root->getChild(world.nodes.find<MaterialId>(id)->slot)->asGroup(), terrain);
  });
  add_instances<Sphere>(*root, world.nodes, sphere_levels);
  add_instances<Cube>(*root, world.nodes, [](const Cube& cube) {
    return geometry_of(make_cube(cube.level, cube.normals), cube.size);
  });

  osgUtil::RenderBin::addRenderBinPrototype(
      "FrontToBack", new osgUtil::RenderBin(osgUtil::RenderBin::SORT_FRONT_TO_BACK));
  root->getOrCreateStateSet()->setRenderBinDetails(1, "FrontToBack");
  root->getStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
  root->getStateSet()->setMode(GL_DEPTH_TEST, osg::StateAttribute::ON);
  return root;
}

}  // namespace

struct OsgRenderer::Parts {
  std::vector<PlacedLight> lights;
  osg::ref_ptr<osg::Uniform> light_places;
  osgViewer::Viewer viewer;
};

OsgRenderer::OsgRenderer(const World& world, ivec2 size) : parts_(std::make_unique<Parts>()) {
  parts_->lights = gather_lights(world.nodes);
  const auto count = int(parts_->lights.size());
  parts_->light_places = new osg::Uniform(osg::Uniform::FLOAT_VEC3, "light_places", count);
  osg::ref_ptr colors = new osg::Uniform(osg::Uniform::FLOAT_VEC3, "light_colors", count);
  osg::ref_ptr inverse_ranges = new osg::Uniform(osg::Uniform::FLOAT, "inverse_ranges", count);
  for (int i = 0; i < count; ++i) {
    colors->setElement(i, to_osg(parts_->lights[i].source.diffuse));
    inverse_ranges->setElement(i, parts_->lights[i].source.inverse_range);
  }
  const osg::ref_ptr root = graph_of(world, count);
  for (const auto& uniform : {parts_->light_places, colors, inverse_ranges}) {
    root->getStateSet()->addUniform(uniform);
  }

  osgViewer::Viewer& viewer = parts_->viewer;
  viewer.setUpViewerAsEmbeddedInWindow(0, 0, size.x, size.y);
  viewer.setLightingMode(osg::View::NO_LIGHT);
  viewer.setSceneData(root);
  osg::Camera& camera = *viewer.getCamera();
  camera.setClearColor({to_osg(world.background), 1});
  camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  camera.setProjectionMatrixAsPerspective(world.camera.fov, double(size.x) / size.y, 0.25, 1e4);
  // Our canvas's first row is its top.
  camera.getProjectionMatrix().postMultScale(osg::Vec3d(1, -1, 1));
  root->getStateSet()->setAttribute(new osg::FrontFace(osg::FrontFace::CLOCKWISE));
  viewer.realize();
}

OsgRenderer::~OsgRenderer() = default;

void OsgRenderer::draw(const View& view) {
  const mat4 eye_from_world = inverse(
      parent_from_local({.position = view.camera.position, .rotation = view.camera.rotation}));
  for (size_t i = 0; i < parts_->lights.size(); ++i) {
    const LightSource& light = parts_->lights[i].source;
    const vec4 place = light.is_directional ? vec4(-light.direction, 0) : vec4(light.position, 1);
    parts_->light_places->setElement(i, to_osg(eye_from_world * place));
  }
  parts_->viewer.getCamera()->setViewMatrix(osg::Matrixf(&eye_from_world[0].x));
  parts_->viewer.frame();
}

}  // namespace lightwalk
