// Holds the valley's exhibits to their pads, through their real files and keys.
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/serial/edit.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/open_world.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

/// An exhibit at the origin of a level field, with the player in front of it.
World field_with(const std::string& lesson) {
  return world_from(fmt::format(R"(
camera: {{mode: walk, position: [0, 1.7, 4]}}
nodes:
  - {{position: [-50, 0, -50], terrain: {{heights: [[0, 0], [0, 0]], cell: 100}}}}
  - {{name: exhibit, include: "lightwalk:worlds/valley/exhibit-{}.yaml"}})",
                                lesson),
                    {}, test_format());
}

/// Expects every shape of the exhibit to be above the ground and within 3.5 m along x and z.
void expect_on_the_pad(const World& world) {
  for_each_below(world.nodes, find_path(world.nodes, "exhibit"), [&](NodeId id) {
    const Bounds box = shape_bounds(world.nodes, id, world_from_local(world.nodes, id));
    if (box.empty()) return;
    const vec3 reach = max(abs(box.min), abs(box.max));
    EXPECT_LE(std::max(reach.x, reach.z), 3.5f) << path_of(world.nodes, id);
    EXPECT_GE(box.min.y, -0.01f) << path_of(world.nodes, id);
  });
}

class EveryExhibit : public testing::TestWithParam<const char*> {
 protected:
  EveryExhibit() { wait(1); }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) ASSERT_EQ(game.tick({}).failures, Warnings{});
  }
  void tap(const std::string& key) {
    EXPECT_EQ(game.tick(script_of_taps(key)).failures, Warnings{}) << key;
  }
  const SwitchOption* position_of(const LessonSwitch& it) const {
    return current_option(game.world(), it, test_format());
  }

  Playthrough game{field_with(GetParam()), test_format()};
  const NodeId top = find_path(game.world().nodes, "exhibit");
  const Lesson lesson = part<Lesson>(game.world(), "exhibit");
};

INSTANTIATE_TEST_SUITE_P(Valley, EveryExhibit,
                         testing::Values("lighting-models", "subdivision", "wireframe", "depth",
                                         "scene-graph", "collision", "light-types"));

TEST_P(EveryExhibit, IsSelectedFromTheEdgeOfItsPadAndNamesItsLesson) {
  ASSERT_TRUE(lesson_of(game.world()));
  EXPECT_EQ(lesson_of(game.world())->caption, lesson.caption);
  EXPECT_LE(lesson.caption.size(), 260);
  Warnings warnings;
  const World whole = open_world({.name = GetParam()}, test_format(), warnings);
  EXPECT_TRUE(mentions(lesson.caption, {whole.about.title}));
  ASSERT_FALSE(game.world().selection.empty());
  for (const NodeId id : game.world().selection)
    EXPECT_TRUE(is_within(game.world().nodes, id, top));
}

TEST_P(EveryExhibit, KeepsItsLightsAndSwitchesToItself) {
  const Tree& tree = game.world().nodes;
  for (const NodeId id : nodes_with<Light>(tree)) {
    const Light& light = *tree.find<Light>(id);
    EXPECT_FALSE(light.switchable);
    EXPECT_TRUE(light.affects && is_within(tree, light.affects, top));
    EXPECT_TRUE(light.type == LightType::directional || light.range.value_or(1000) < 10);
  }
  for (const LessonSwitch& it : lesson.switches) {
    EXPECT_FALSE(binding_of(*it.key, every_mode)) << *it.key;
    for (const SwitchOption& option : it.options) {
      for (const Setting& setting : it.settings_of(option)) {
        EXPECT_TRUE(setting.path.starts_with("nodes.exhibit/") ||
                    setting.path.starts_with("materials.exhibit/"))
            << setting.path;
      }
    }
  }
}

TEST_P(EveryExhibit, TakesEachSwitchRoundItsOptionsAndStaysOnItsPad) {
  for (const LessonSwitch& it : lesson.switches) {
    for (size_t press = 1; press <= it.options.size(); ++press) {
      tap(*it.key);
      wait(600);
      expect_on_the_pad(game.world());
      if (it.options.size() == 1) continue;
      EXPECT_EQ(position_of(it), &it.options[press % it.options.size()]) << it.label;
    }
  }
}

TEST_P(EveryExhibit, IsPutBackOnceYouLeave) {
  const World start = game.world();
  for (const char* key : {".", ".", "i", "k"}) tap(key);
  for (const LessonSwitch& it : lesson.switches) tap(*it.key);
  game.tick(Script{{.set = {parse_setting("camera.position=[0, 1.7, 20]")}}});
  wait(2);
  for (const LessonSwitch& it : lesson.switches) {
    if (it.options.size() == 1) continue;
    EXPECT_EQ(position_of(it), it.options.data()) << it.label;
  }
  const Tree& tree = game.world().nodes;
  for_each_below(tree, top, [&](NodeId id) {
    EXPECT_EQ(tree.transform(id).scale, start.nodes.transform(id).scale) << path_of(tree, id);
    if (const auto* cube = tree.find<Cube>(id)) {
      EXPECT_EQ(cube->level, start.nodes.find<Cube>(id)->level);
    }
    if (const auto* sphere = tree.find<Sphere>(id)) {
      EXPECT_EQ(sphere->detail, start.nodes.find<Sphere>(id)->detail);
    }
  });
}

TEST(CollisionExhibit, KeepsItsBodiesOnTheTableUnderEveryResponse) {
  for (const char* keys : {"x", "x z", "x z z"}) {
    const World world = after(field_with("collision"), script_of_taps(keys), 3600);
    const std::vector<NodeId> bodies = nodes_with<Body>(world.nodes);
    ASSERT_EQ(bodies.size(), 4);
    for (const NodeId id : bodies) {
      const vec3 place = world.nodes.transform(id).position;
      EXPECT_TRUE(std::abs(place.x) < 1.8f && std::abs(place.z) < 0.8f) << keys;
      EXPECT_NEAR(place.y, 0.2f, 0.02f) << keys;
    }
  }
}

}  // namespace
}  // namespace lightwalk
