// Converts the draw scene to Irrlicht's scene nodes. Irrlicht gets OpenGL only through an X window,
// but it draws into a canvas like the others, so that showing the picture costs it nothing.

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/render/canvas.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "tests/bench/irrlicht.hpp"
#include "tests/bench/peer_shading.hpp"

// X11's macros would break the headers above.
#include <EGL/egl.h>
#include <GL/glx.h>

namespace lightwalk {
namespace {

namespace core = irr::core;
namespace scene = irr::scene;
namespace video = irr::video;

/// Irrlicht counts references by hand.
struct Drop {
  void operator()(irr::IReferenceCounted* object) const { object->drop(); }
};
template <class T>
using Owned = std::unique_ptr<T, Drop>;

core::vector3df to_irrlicht(vec3 v) {
  return {v.x, v.y, v.z};
}

/// A thread cannot have contexts of EGL and of GLX at once.
void leave_egl() {
  eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

Owned<irr::IrrlichtDevice> open_device() {
  leave_egl();
  irr::SIrrlichtCreationParameters wishes;
  wishes.DriverType = video::EDT_OPENGL;
  wishes.WindowSize = core::dimension2du(picture_size.x, picture_size.y);
  wishes.LoggingLevel = irr::ELL_ERROR;
  Owned<irr::IrrlichtDevice> device(irr::createDeviceEx(wishes));
  if (!device) throw Error("Irrlicht cannot open its window; run this under xvfb-run");
  return device;
}

Owned<scene::SMesh> mesh_of(const Mesh& mesh, float scale) {
  const Owned<scene::SMeshBuffer> buffer(new scene::SMeshBuffer);
  for (const Vertex& vertex : mesh.vertices) {
    buffer->Vertices.push_back(
        {to_irrlicht(vertex.position * scale), to_irrlicht(vertex.normal), ~0U, {}});
  }
  for (const uint32_t index : mesh.indices) buffer->Indices.push_back(index);
  buffer->recalculateBoundingBox();
  buffer->setHardwareMappingHint(scene::EHM_STATIC);
  Owned<scene::SMesh> made(new scene::SMesh);
  made->addMeshBuffer(buffer.get());
  made->recalculateBoundingBox();
  return made;
}

/// One material under one list of lights.
struct Paint {
  const Material* material;
  std::vector<int> lights;
  bool operator==(const Paint&) const = default;
};

/// Gives a program its uniforms. A material's `MaterialTypeParam` is its index among the paints.
class Painter final : public video::IShaderConstantSetCallBack {
 public:
  explicit Painter(const World& world)
      : lights(gather_lights(world.nodes)), ambient_(world.ambient) {}

  void OnSetMaterial(const video::SMaterial& material) override {
    paint_ = &paints[size_t(material.MaterialTypeParam)];
  }

  void OnSetConstants(video::IMaterialRendererServices* program, irr::s32 /*user*/) override {
    // Irrlicht asks for every node, but uniforms keep their values.
    if (std::exchange(last_paint, paint_) == paint_) return;
    const auto set = [&](const char* name, const auto& values) {
      program->setPixelShaderConstant(name, reinterpret_cast<const float*>(values.data()),
                                      int(std::span(values).size_bytes() / sizeof(float)));
    };
    std::vector<vec3> places, colors;
    std::vector<float> inverse_ranges;
    for (const int index : paint_->lights) {
      places.push_back(place_in_eye_space(lights[index].source, eye_from_world));
      colors.push_back(lights[index].source.diffuse);
      inverse_ranges.push_back(lights[index].source.inverse_range);
    }
    set("light_places[0]", places);
    set("light_colors[0]", colors);
    set("inverse_ranges[0]", inverse_ranges);
    set("ambient", std::array{paint_->material->ambient * ambient_});
    set("diffuse", std::array{paint_->material->diffuse});
    set("specular", std::array{paint_->material->specular});
    set("shininess", std::array{paint_->material->shininess});
  }

  std::vector<PlacedLight> lights;
  std::deque<Paint> paints;
  mat4 eye_from_world{1};
  const Paint* last_paint = nullptr;

 private:
  vec3 ambient_;
  const Paint* paint_ = nullptr;
};

class IrrlichtContestant final : public Contestant {
 public:
  IrrlichtContestant(const World& world, Tuning tuning)
      : world_(world), tuning_(tuning), painter_(new Painter(world)) {
    world.nodes.column<Terrain>().for_each(
        [&](NodeId id, const Terrain& terrain) { add_terrain(id, terrain); });
    world.nodes.column<Sphere>().for_each([&](NodeId id, const Sphere& sphere) {
      for (int level = int(sphere_levels_.size()); level < 4; ++level) {
        sphere_levels_.push_back(mesh_of(make_sphere(3 - level), sphere.radius));
      }
      add_sphere(id);
    });
    Owned<scene::SMesh> box;
    world.nodes.column<Cube>().for_each([&](NodeId id, const Cube& cube) {
      if (!box) box = mesh_of(make_cube(cube.level, cube.normals), cube.size);
      add_shape(id, *box);
    });
    add_camera();
    canvas_.bind();
    leave_glx();
  }
  ~IrrlichtContestant() override { enter_glx(); }

  void begin_turn() override { enter_glx(); }
  void end_turn() override { leave_glx(); }
  Image picture() override { return canvas_.read(); }

  void draw(const View& view) override {
    const vec3 eye = view.camera.position;
    camera_->setPosition(to_irrlicht(eye));
    camera_->setTarget(to_irrlicht(eye + 100.0f * forward_of(view.camera.rotation)));
    // Irrlicht's eye space is ours, turned half about y.
    painter_->eye_from_world = inverse(parent_from_local(
        {.position = eye, .rotation = view.camera.rotation * turn_about(y_axis, 180)}));
    painter_->last_paint = nullptr;
    for (const std::array<scene::ISceneNode*, 4>& levels : spheres_) {
      const float away = levels[0]->getPosition().getDistanceFrom(to_irrlicht(eye));
      for (int i = 0; i < 4; ++i) {
        levels[i]->setVisible(away >= sphere_ranges[i] && away < sphere_ranges[i + 1]);
      }
    }
    light_terrain(frustum_of(view));
    const vec3 sky = world_.background;
    driver_.beginScene(true, true, video::SColorf(sky.r, sky.g, sky.b).toSColor());
    nodes_.drawAll();
  }

 private:
  void enter_glx() {
    leave_egl();
    const auto& x11 = driver_.getExposedVideoData().OpenGLLinux;
    glXMakeCurrent(static_cast<Display*>(x11.X11Display), x11.X11Window,
                   static_cast<GLXContext>(x11.X11Context));
  }
  static void leave_glx() { glXMakeCurrent(glXGetCurrentDisplay(), None, nullptr); }

  void paint(scene::ISceneNode& node, const Paint& wanted) {
    const bool is_textured = wanted.material->image != nullptr;
    const size_t lights = wanted.lights.size();
    const auto [program, is_new] = programs_.try_emplace({lights, is_textured});
    if (is_new) {
      program->second = driver_.getGPUProgrammingServices()->addHighLevelShaderMaterial(
          peer_vertex_shader().c_str(), peer_fragment_shader(lights, is_textured).c_str(),
          painter_.get());
    }
    std::deque<Paint>& paints = painter_->paints;
    const size_t index = std::ranges::find(paints, wanted) - paints.begin();
    if (index == paints.size()) paints.push_back(wanted);
    video::SMaterial& material = node.getMaterial(0);
    material.MaterialType = video::E_MATERIAL_TYPE(program->second);
    material.MaterialTypeParam = float(index);
    material.Lighting = false;
    material.AntiAliasing = video::EAAM_OFF;
  }

  scene::ISceneNode* add_shape(NodeId id, scene::IMesh& mesh) {
    const vec3 position = world_.nodes.transform(id).position;
    scene::ISceneNode* node = nodes_.addMeshSceneNode(&mesh, nullptr, -1, to_irrlicht(position));
    node->setAutomaticCulling(scene::EAC_BOX | scene::EAC_FRUSTUM_BOX);
    paint(*node, {named_material(world_, id),
                  light_list(painter_->lights, bounds_around(position, vec3(1)), tuning_)});
    return node;
  }

  void add_sphere(NodeId id) {
    std::array<scene::ISceneNode*, 4>& levels = spheres_.emplace_back();
    for (int i = 0; i < 4; ++i) levels[i] = add_shape(id, *sphere_levels_[i]);
  }

  void add_terrain(NodeId id, const Terrain& terrain) {
    const Heightfield& surface = *terrain.surface;
    const int side = surface.columns();
    std::vector<float> heights(size_t(side) * side);
    for (int i = 0; i < side * side; ++i) heights[i] = surface.height(i / side, i % side);
    const Owned<irr::io::IReadFile> file(device_->getFileSystem()->createMemoryReadFile(
        heights.data(), int(heights.size() * sizeof(float)), "heights"));
    terrain_ = nodes_.addTerrainSceneNode(static_cast<irr::io::IReadFile*>(nullptr), nullptr, -1,
                                          {}, {}, {1, 1, 1}, ~0U, 4, scene::ETPS_33, 0, true);
    terrain_->loadHeightMapRAW(file.get(), 32, true, true, side);
    for (int level = 0; level < 4; ++level)
      terrain_->overrideLODDistance(level, tile_ranges[level]);
    auto* vertices =
        static_cast<video::S3DVertex2TCoords*>(terrain_->getRenderBuffer()->getVertices());
    for (int i = 0; i < side * side; ++i) {
      vertices[i].Normal = to_irrlicht(surface.normal(i / side, i % side));
      vertices[i].TCoords =
          core::vector2df(vertices[i].Pos.X, vertices[i].Pos.Z) / terrain.texture_size;
    }
    ground_ = named_material(world_, id);
    Image image = *ground_->image;
    for (size_t i = 0; i < image.rgba.size(); i += 4) std::swap(image.rgba[i], image.rgba[i + 2]);
    const Owned<video::IImage> pixels(driver_.createImageFromData(
        video::ECF_A8R8G8B8, core::dimension2du(image.width, image.height), image.rgba.data()));
    terrain_->setMaterialTexture(0, driver_.addTexture("ground", pixels.get()));
  }

  /// The terrain is one draw, so the best list for it is that of the lights in view.
  void light_terrain(const Frustum& frustum) {
    Paint wanted{ground_};
    for (int i = 0; i < int(painter_->lights.size()); ++i) {
      const LightSource& light = painter_->lights[i].source;
      if (tuning_ == Tuning::all_lights || light.is_directional ||
          may_see(frustum, bounds_around(light.position, vec3(1 / light.inverse_range)))) {
        wanted.lights.push_back(i);
      }
    }
    paint(*terrain_, wanted);
  }

  void add_camera() {
    camera_ = nodes_.addCameraSceneNode();
    // It culls by the box around its frustum, which should therefore end with the terrain.
    core::matrix4 projection;
    projection.buildProjectionMatrixPerspectiveFovLH(
        glm::radians(world_.camera.fov), float(picture_size.x) / float(picture_size.y), 0.25f,
        terrain_->getBoundingBox().getExtent().getLength());
    // Its axes are left-handed, and our canvas's first row is its top.
    projection[0] *= -1;
    projection[5] *= -1;
    camera_->setProjectionMatrix(projection);
  }

  const World& world_;
  Tuning tuning_;
  Owned<Painter> painter_;
  Owned<irr::IrrlichtDevice> device_ = open_device();
  video::IVideoDriver& driver_ = *device_->getVideoDriver();
  scene::ISceneManager& nodes_ = *device_->getSceneManager();
  Canvas canvas_{picture_size, 0};
  std::map<std::pair<size_t, bool>, irr::s32> programs_;
  std::vector<Owned<scene::SMesh>> sphere_levels_;
  std::vector<std::array<scene::ISceneNode*, 4>> spheres_;  ///< A node for each level.
  const Material* ground_ = nullptr;
  scene::ITerrainSceneNode* terrain_ = nullptr;
  scene::ICameraSceneNode* camera_ = nullptr;
};

}  // namespace

std::unique_ptr<Contestant> irrlicht_contestant(const World& world, Tuning tuning) {
  return std::make_unique<IrrlichtContestant>(world, tuning);
}

}  // namespace lightwalk
