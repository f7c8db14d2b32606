// Steps of undo, time that stands still, recordings of edits, and the files that edits go to.
#include "engine/scene/body.hpp"
#include "engine/serial/script_file.hpp"
#include "game/rules/edit_session.hpp"
#include "game/rules/edited_files.hpp"
#include "game/rules/saved_games.hpp"
#include "tests/editor/editing.hpp"

namespace lightwalk {
namespace {

const std::string by_hand = R"(# My comment
format: 1
camera: {mode: walk, position: [10, 1.7, 10]}
nodes:
  - {name: land, terrain: {generate: {size: 40, height: 0}}}
  - {name: ball, position: [20, 9, 20], sphere: {}, body: {}}
)";

Edit moving_ball(int x) {
  return {"move ball", {{.set = {{"nodes.ball.position", fmt::format("[{}, 9, 20]", x)}}}}};
}

/// Plays the window's part.
class Session : public testing::Test {
 protected:
  void tick(const Script& events = {}) {
    const World before = game.world();
    const Outcome outcome = game.tick(events);
    const Script next = session.after_tick(before, game.world(), events, outcome);
    if (!next.empty()) tick(next);
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) tick();
  }

  void click(const Edit& edit) {
    tick({session.submit(edit)});
    session.end_gesture();
  }

  /// Returns the step's label.
  std::string cross(bool forward) {
    const auto step = session.cross(game.world(), forward);
    if (step) game.load(step->world);
    return step ? step->label : "nothing";
  }

  vec3 ball() const { return place_of(game.world(), "ball"); }

  Scratch scratch;
  World start = world_from_file(by_hand, {}, test_format());
  Playthrough game{start, test_format()};
  History history;
  EditSession session{history, test_format()};
};

TEST_F(Session, EditingStopsTimeAndLetsTheCameraFlyButSavesNeither) {
  tick({session.open(game.world())});
  wait(30);
  EXPECT_EQ(ball().y, 9);
  EXPECT_EQ(game.world().camera.mode, CameraMode::fly);
  EXPECT_FALSE(player_of(session.as_played(game.world())).paused);
  EXPECT_EQ(session.as_played(game.world()).camera.mode, CameraMode::walk);
  tick({session.close(game.world())});
  wait(30);
  EXPECT_LT(ball().y, 8);
  EXPECT_EQ(game.world().camera.mode, CameraMode::walk);
  EXPECT_FALSE(session.is_unsaved);
}

TEST_F(Session, ADragIsOneStepAndARefusedEditIsNone) {
  tick({session.open(game.world())});
  for (const int x : {21, 22, 23}) tick({session.submit(moving_ball(x))});
  session.end_gesture();
  click({"delete nothing", {{Verb::remove, "nothing"}}});
  click({"delete ball", {{Verb::remove, "ball"}}});
  tick({{.set = {{"camera.position", "[1, 50, 1]"}}}});
  EXPECT_EQ(cross(false), "delete ball");
  EXPECT_EQ(ball().x, 23);
  EXPECT_EQ(cross(false), "move ball");
  EXPECT_EQ(ball().x, 20);
  EXPECT_EQ(cross(false), "nothing");
  EXPECT_EQ(game.world().camera.position, vec3(1, 50, 1));
  EXPECT_TRUE(player_of(game.world()).paused);
  EXPECT_EQ(cross(true), "move ball");
  EXPECT_EQ(ball().x, 23);
  click(moving_ball(5));
  EXPECT_EQ(cross(true), "nothing");
}

TEST_F(Session, ChangesToTheCameraAreUndoneToo) {
  tick({session.open(game.world())});
  click({"change mode", {{.set = {{"camera.mode", "lab"}, {"camera.fov", "30"}}}}});
  EXPECT_EQ(game.world().camera.mode, CameraMode::fly);
  EXPECT_EQ(session.as_played(game.world()).camera.mode, CameraMode::lab);
  cross(false);
  EXPECT_EQ(game.world().camera.fov, 60);
  EXPECT_EQ(session.as_played(game.world()).camera.mode, CameraMode::walk);
}

TEST_F(Session, WhatPlayingChangedCanBeTakenBack) {
  tick({session.open(game.world())});
  click(moving_ball(25));
  tick({session.close(game.world())});
  wait(30);
  tick({session.open(game.world())});
  EXPECT_EQ(cross(false), "playing");
  EXPECT_EQ(ball(), vec3(25, 9, 20));
}

TEST_F(Session, OutsideTheEditorAWayOfLookingIsNoUnsavedWork) {
  click({"change wireframe", {{.set = {{"view.wireframe", "true"}}}}});
  EXPECT_FALSE(session.is_unkept);
  click(moving_ball(25));
  EXPECT_TRUE(session.is_unkept);
  EXPECT_EQ(cross(false), "move ball");
  EXPECT_EQ(cross(false), "change wireframe");
  EXPECT_FALSE(player_of(game.world()).paused);
}

TEST_F(Session, ARecordingReplaysEditsAndUndoFromAnotherFolder) {
  game.start_recording(scratch / "here");
  tick({session.open(game.world())});
  const Path model = scratch.write("here/wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
  click({"brush",
         {{.verb = Verb::raise, .node = "land", .at = {19, 0, 20}, .radius = 7, .amount = 2.1f},
          {Verb::settle, "land"}}});
  click(adding_model(game.world(), model, {{18, 2, 20}, 1, true}));
  click(deleting(game.world(), nodes_at(game.world(), {"ball"})));
  cross(false);
  click(duplicating(game.world(), nodes_at(game.world(), {"ball"})));
  click(reparenting(game.world(), nodes_at(game.world(), {"ball 2"}),
                    find_path(game.world().nodes, "wedge")));
  tick({session.close(game.world())});
  wait(120);
  save_script(game.recording(), scratch / "here/run.yaml", data_folder);
  const std::string played = save_text(game.world(), scratch / "here", test_format());

  rename(scratch / "here", scratch / "there");
  const Script script = load_script(scratch / "there/run.yaml", data_folder);
  Playthrough replay(start, test_format());
  EXPECT_TRUE(replay.run(script, length_of(script), scratch / "there/run.yaml").failures.empty());
  EXPECT_EQ(save_text(replay.world(), scratch / "there", test_format()), played);
  EXPECT_TRUE(find_path(replay.world().nodes, "wedge/ball 2"));
}

class Files : public testing::Test {
 protected:
  EditedFiles fresh() const { return {scratch / "saves", test_format()}; }
  static float ball_in(const Path& file) {
    return place_of(load_world(file, test_format()), "ball").x;
  }
  World with_ball_at(int x) const { return after_edit(world, moving_ball(x).operations); }

  Scratch scratch;
  Path original = scratch.write("lesson.yaml", by_hand);
  World world = load_world(original, test_format());
  EditedFiles files = fresh();
};

TEST_F(Files, AHandWrittenWorldIsSavedBesideItselfAndThatFileIsThenReused) {
  const Path edited = scratch / "lesson-edited.yaml";
  EXPECT_EQ(files.save(with_ball_at(1), original), edited);
  EXPECT_EQ(files.save(with_ball_at(2), original), edited);
  EXPECT_EQ(fresh().save(with_ball_at(3), original), scratch / "lesson-edited-2.yaml");
  EXPECT_EQ(ball_in(edited), 2);
  EXPECT_EQ(fresh().save(with_ball_at(4), edited), edited);
  EXPECT_EQ(ball_in(edited), 4);
  EXPECT_EQ(read_file(original), by_hand);
}

TEST_F(Files, ASaveThatSomeoneHasCommentedCountsAsWrittenByHand) {
  const Path edited = files.save(world, original);
  const std::string commented = read_file(edited) + "# Remember the ball\n";
  write_file(edited, commented);
  EXPECT_EQ(files.save(world, original), scratch / "lesson-edited-2.yaml");
  for (const Path& file : {original, edited})
    EXPECT_TRUE(mentions(error_from([&] { files.save_as(world, file); }), {"by hand"}));
  EXPECT_EQ(read_file(edited), commented);
  EXPECT_EQ(read_file(original), by_hand);
}

TEST_F(Files, ShippedWorldsAutosavesAndFoldersThatTakeNoFileLeadToTheSavesFolder) {
  EXPECT_EQ(fresh().save(world, data_folder / "worlds/depth.yaml"),
            scratch / "saves/lesson edited.save.yaml");
  save_world(world, scratch / "saves/lesson-1a.auto.yaml", test_format());
  EXPECT_EQ(fresh().save(world, scratch / "saves/lesson-1a.auto.yaml"),
            scratch / "saves/lesson edited 2.save.yaml");
  EXPECT_EQ(fresh().save(world, original / "in-a-file.yaml"),
            scratch / "saves/lesson edited 3.save.yaml");
}

TEST_F(Files, AfterALoadTheFileThatMayBeNewerIsKept) {
  const Path edited = files.save(with_ball_at(1), original);
  files.note_load(original);
  const Path next = files.save(with_ball_at(2), original);
  EXPECT_EQ(next, scratch / "lesson-edited-2.yaml");
  EXPECT_EQ(ball_in(edited), 1);
  EXPECT_EQ(files.save(with_ball_at(3), original), next);
}

TEST_F(Files, KeptEditsThatAreLoadedGoToANewFileAndTheirCopyGoes) {
  const Path edited = files.save(with_ball_at(1), original);
  const Path kept = fresh().keep(with_ball_at(2), edited);
  files.note_load(edited, kept);
  EXPECT_EQ(files.save(with_ball_at(2), edited), scratch / "lesson-edited-2.yaml");
  EXPECT_FALSE(exists(kept));
}

TEST_F(Files, ASaveStaysTheEditorsOwnWhenItsModelChanges) {
  const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  scratch.write("m.obj", triangle);
  const Path source = scratch.write("m.yaml", "format: 1\nnodes: [{model: {file: m.obj}}]");
  const Path edited = files.save(load_world(source), source);
  scratch.write("m.obj", triangle + "f 3 2 1\n");
  EXPECT_EQ(fresh().save(load_world(edited), edited), edited);
  std::string text = read_file(edited);
  write_file(edited, text.insert(text.find("\nnodes:"), " # from the library"));
  EXPECT_NE(fresh().save(load_world(edited), edited), edited);
}

TEST_F(Files, KeptEditsReplaceOnlyTheirOwnFileAndGoOnceSaved) {
  const Path first = files.keep(with_ball_at(1), original);
  EXPECT_EQ(files.keep(with_ball_at(2), original), first);
  files.forget_kept();
  const Path second = files.keep(with_ball_at(3), original);
  EXPECT_EQ(saved_games(scratch / "saves").size(), 2);
  EXPECT_EQ(ball_in(second), 3);
  files.save(with_ball_at(3), original);
  EXPECT_FALSE(exists(second));
  EXPECT_EQ(ball_in(first), 2);
}

}  // namespace
}  // namespace lightwalk
