// Converts the draw scene to an OpenSceneGraph graph, and draws it with an embedded viewer.
// GLEW must come before any other OpenGL header.
#include "engine/render/canvas.hpp"
// The rest.
#include <map>
#include <osg/FrontFace>
#include <osg/Geometry>
#include <osg/LOD>
#include <osg/MatrixTransform>
#include <osg/Texture2D>
#include <osgViewer/Viewer>

#include "engine/platform/offscreen_context.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "tests/bench/peer_shading.hpp"

namespace lightwalk {
namespace {

constexpr int tile_cells = 32;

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

osg::ref_ptr<osg::Group> group_with(const Material& material, vec3 ambient) {
  osg::ref_ptr group = new osg::Group;
  osg::StateSet& state = *group->getOrCreateStateSet();
  state.addUniform(new osg::Uniform("ambient", to_osg(material.ambient * ambient)));
  state.addUniform(new osg::Uniform("diffuse", to_osg(material.diffuse)));
  state.addUniform(new osg::Uniform("specular", to_osg(material.specular)));
  state.addUniform(new osg::Uniform("shininess", material.shininess));
  if (material.image) state.setTextureAttribute(0, texture_of(*material.image));
  return group;
}

/// The root has a group for each material, and that has one for each list of lights.
class Graph {
 public:
  Graph(const World& world, Tuning tuning)
      : world_(world), tuning_(tuning), lights_(gather_lights(world.nodes)) {
    for (const Material& material : world.materials) {
      root->addChild(group_with(material, world.ambient));
    }
    world.nodes.column<Terrain>().for_each(
        [&](NodeId id, const Terrain& terrain) { add_tiles(id, terrain); });
    add_instances<Sphere>(sphere_levels);
    add_instances<Cube>([](const Cube& cube) {
      return geometry_of(make_cube(cube.level, cube.normals), cube.size);
    });

    osgUtil::RenderBin::addRenderBinPrototype(
        "FrontToBack", new osgUtil::RenderBin(osgUtil::RenderBin::SORT_FRONT_TO_BACK));
    osg::StateSet& state = *root->getOrCreateStateSet();
    state.setRenderBinDetails(1, "FrontToBack");
    state.setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    state.setMode(GL_DEPTH_TEST, osg::StateAttribute::ON);
  }

  void place_lights(const mat4& eye_from_world) {
    for (const auto& [key, group] : groups_) {
      osg::Uniform& places = *group->getStateSet()->getUniform("light_places");
      for (size_t i = 0; i < key.second.size(); ++i) {
        const LightSource& light = lights_[key.second[i]].source;
        places.setElement(i, to_osg(place_in_eye_space(light, eye_from_world)));
      }
    }
  }

  osg::ref_ptr<osg::Group> root = new osg::Group;

 private:
  osg::Program* program_for(size_t lights, bool is_textured) {
    osg::ref_ptr<osg::Program>& program = programs_[{lights, is_textured}];
    if (program) return program;
    program = new osg::Program;
    program->addShader(new osg::Shader(osg::Shader::VERTEX, peer_vertex_shader()));
    program->addShader(
        new osg::Shader(osg::Shader::FRAGMENT, peer_fragment_shader(lights, is_textured)));
    return program;
  }

  /// The group for what has a node's material and lies within a box.
  osg::Group& group_for(NodeId id, const Bounds& box) {
    const uint32_t material = world_.nodes.find<MaterialId>(id)->slot;
    const std::vector<int> list = light_list(lights_, box, tuning_);
    osg::ref_ptr<osg::Group>& group = groups_[{material, list}];
    if (group) return *group;
    group = new osg::Group;
    root->getChild(material)->asGroup()->addChild(group);
    osg::StateSet& state = *group->getOrCreateStateSet();
    state.setAttribute(program_for(list.size(), world_.materials[material].image != nullptr));
    state.getOrCreateUniform("light_places", osg::Uniform::FLOAT_VEC3, list.size());
    auto& colors = *state.getOrCreateUniform("light_colors", osg::Uniform::FLOAT_VEC3, list.size());
    auto& ranges = *state.getOrCreateUniform("inverse_ranges", osg::Uniform::FLOAT, list.size());
    for (size_t i = 0; i < list.size(); ++i) {
      colors.setElement(i, to_osg(lights_[list[i]].source.diffuse));
      ranges.setElement(i, lights_[list[i]].source.inverse_range);
    }
    return *group;
  }

  void add_tiles(NodeId id, const Terrain& terrain) {
    for (int row = 0; row < terrain.surface->rows() - 1; row += tile_cells) {
      for (int column = 0; column < terrain.surface->columns() - 1; column += tile_cells) {
        osg::ref_ptr levels = new osg::LOD;
        for (int level = 0; level < 4; ++level) {
          levels->addChild(geometry_of(tile_mesh(terrain, {column, row}, 1 << level), 1),
                           tile_ranges[level], tile_ranges[level + 1]);
        }
        group_for(id, bounds_of(tile_mesh(terrain, {column, row}, 1))).addChild(levels);
      }
    }
  }

  /// All spheres have one size, and so have all cubes, so each kind shares one subgraph.
  template <class Part, class Make>
  void add_instances(Make make) {
    osg::ref_ptr<osg::Node> shared;
    world_.nodes.column<Part>().for_each([&](NodeId id, const Part& part) {
      if (!shared) shared = make(part);
      const vec3 position = world_.nodes.transform(id).position;
      osg::ref_ptr placed = new osg::MatrixTransform(osg::Matrix::translate(to_osg(position)));
      placed->addChild(shared);
      group_for(id, bounds_around(position, vec3(1))).addChild(placed);
    });
  }

  const World& world_;
  Tuning tuning_;
  std::vector<PlacedLight> lights_;
  std::map<std::pair<size_t, bool>, osg::ref_ptr<osg::Program>> programs_;
  std::map<std::pair<uint32_t, std::vector<int>>, osg::ref_ptr<osg::Group>> groups_;
};

class OsgContestant final : public Contestant {
 public:
  OsgContestant(const World& world, Tuning tuning) : graph_(world, tuning) {
    viewer_.setUpViewerAsEmbeddedInWindow(0, 0, picture_size.x, picture_size.y);
    viewer_.setLightingMode(osg::View::NO_LIGHT);
    viewer_.setSceneData(graph_.root);
    osg::Camera& camera = *viewer_.getCamera();
    camera.setClearColor({to_osg(world.background), 1});
    camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    camera.setProjectionMatrixAsPerspective(world.camera.fov,
                                            double(picture_size.x) / picture_size.y, 0.05, 1e4);
    // Our canvas's first row is its top.
    camera.getProjectionMatrix().postMultScale(osg::Vec3d(1, -1, 1));
    graph_.root->getStateSet()->setAttribute(new osg::FrontFace(osg::FrontFace::CLOCKWISE));
    viewer_.realize();
    canvas_.bind();
  }
  ~OsgContestant() override { context_.make_current(); }

  void begin_turn() override { context_.make_current(); }
  Image picture() override { return canvas_.read(); }

  void draw(const View& view) override {
    const mat4 eye_from_world = inverse(
        parent_from_local({.position = view.camera.position, .rotation = view.camera.rotation}));
    graph_.place_lights(eye_from_world);
    viewer_.getCamera()->setViewMatrix(osg::Matrixf(&eye_from_world[0].x));
    viewer_.frame();
  }

 private:
  OffscreenContext context_{OffscreenContext::Profile::compatibility};
  Canvas canvas_{picture_size, 0};
  Graph graph_;
  osgViewer::Viewer viewer_;
};

}  // namespace

std::unique_ptr<Contestant> osg_contestant(const World& world, Tuning tuning) {
  return std::make_unique<OsgContestant>(world, tuning);
}

}  // namespace lightwalk
