// Runs `diff` and `compare` as a teacher would.
#include <yaml-cpp/yaml.h>

#include "engine/assets/images.hpp"
#include "tests/end_to_end/process.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

class Diff : public testing::Test {
 protected:
  Path picture(const Path& name, const Image& image) const {
    write_png(scratch / name, image);
    return scratch / name;
  }

  Scratch scratch;
  Path a = picture("a.png", {2, 1, {0, 0, 0, 255, 100, 100, 100, 255}});
  Path b = picture("b.png", {2, 1, {0, 0, 0, 255, 100, 94, 100, 255}});
};

TEST_F(Diff, PrintsTheErrorsAndFailsOnlyOverTheTolerance) {
  const Exit strict = run({"diff", a, b});
  EXPECT_EQ(strict.status, 1);
  const YAML::Node results = YAML::Load(strict.out);
  EXPECT_EQ(results["max_error"].as<int>(), 6);
  EXPECT_EQ(results["mean_error"].as<double>(), 1);
  EXPECT_EQ(results["pixels"].as<int>(), 2);
  EXPECT_EQ(results["pixels_over_tolerance"].as<int>(), 1);
  EXPECT_EQ(results["worst_pixel"].as<std::vector<int>>(), (std::vector{1, 0}));
  EXPECT_NEAR(results["psnr"].as<double>(), 10 * std::log10(255 * 255 / 6.0), 0.005);
  EXPECT_EQ(run({"diff", a, b, "--tolerance", "5"}).status, 1);
  EXPECT_EQ(run({"diff", a, b, "--tolerance", "6"}).status, 0);
}

TEST_F(Diff, EqualPicturesHaveNoWorstPixel) {
  const Exit exit = run({"diff", a, a});
  EXPECT_EQ(exit.status, 0);
  EXPECT_TRUE(YAML::Load(exit.out)["worst_pixel"].IsNull());
  EXPECT_TRUE(std::isinf(YAML::Load(exit.out)["psnr"].as<double>()));
}

TEST_F(Diff, ForgivesAShiftedEdgeOnRequest) {
  const Path shifted = picture("c.png", {2, 1, {100, 100, 100, 255, 0, 0, 0, 255}});
  EXPECT_EQ(run({"diff", a, shifted}).status, 1);
  EXPECT_EQ(run({"diff", a, shifted, "--ignore-edges"}).status, 0);
}

TEST_F(Diff, WritesAHeatMapButNeverOverEitherPicture) {
  EXPECT_EQ(run({"diff", a, b, "-o", scratch / "map.png"}).status, 1);
  const Image map = load_image(scratch / "map.png");
  EXPECT_EQ(map.pixel(0, 0)[0], 0);
  EXPECT_GT(map.pixel(1, 0)[0], 128);

  create_symlink(b, scratch / "link.png");
  const std::string before = read_file(a) + read_file(b);
  for (const Path& output : {a, b, scratch / "link.png", scratch / "new/../a.png"}) {
    const Exit exit = run({"diff", a, b, "-o", output});
    EXPECT_EQ(exit.status, 2) << output;
    EXPECT_TRUE(mentions(exit.err, {"would be lost"}));
  }
  EXPECT_EQ(read_file(a) + read_file(b), before);
}

TEST_F(Diff, WhatCannotBeComparedIsStatusTwo) {
  const std::pair<Words, std::string> cases[] = {
      {{"diff", a, picture("tall.png", {1, 2, std::vector<uint8_t>(8)})}, "2x1 and 1x2"},
      {{"diff", a, scratch / "absent.png"}, "absent.png"},
      {{"diff", scratch.write("cut.png", read_file(a).substr(0, 40)), b}, "cut.png"},
      {{"diff", a, b, "--tolerance", "256"}, "0 to 255"},
      {{"diff", a}, "B is required"}};
  for (const auto& [words, message] : cases) {
    const Exit exit = run(words);
    EXPECT_EQ(exit.status, 2) << message;
    EXPECT_TRUE(mentions(exit.err, {message}));
    EXPECT_EQ(exit.out, "");
  }
}

/// What lies between each `start` and the `end` after it.
Words pieces_of(const std::string& text, const std::string& start, const std::string& end) {
  Words pieces;
  for (size_t at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
    at += start.size();
    pieces.push_back(text.substr(at, text.find(end, at) - at));
  }
  return pieces;
}

class Compare : public testing::Test {
 protected:
  std::string page(const std::string& size) const {
    const Exit exit = run({"compare", "-o", scratch / "out", "--size", size, "--frames", "1"});
    EXPECT_EQ(exit.status, 0) << exit.err;
    return read_file(YAML::Load(exit.out)["report"].as<std::string>());
  }

  Path ball(const std::string& shading) const {
    Path file = scratch / (shading + ".png");
    run({"render", data_folder / "report/ball.yaml", "-o", file, "--size", "100x100", "--set",
         "nodes.ball.sphere.detail=2", "--set", "materials.paint.shading=" + shading});
    return file;
  }

  Scratch scratch;
};

TEST_F(Compare, WritesOnePageThatNeedsNothingElse) {
  const std::string html = page("1x1");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "out"), {}), 1);
  const Words sources = pieces_of(html, "src=", ">");
  EXPECT_EQ(sources.size(), pieces_of(html, "<img", ">").size());
  EXPECT_GT(sources.size(), 20);
  // The Base64 of a PNG file's signature.
  for (const std::string& source : sources) {
    EXPECT_TRUE(source.starts_with("'data:image/png;base64,iVBORw0KGg"));
  }
  for (const std::string& link : pieces_of(html, "href=\"", "\"")) {
    EXPECT_TRUE(mentions(html, {"id=\"" + link.substr(1) + '"'}));
  }
  for (const char* absent : {"<script", "<link", "url(", "@import", "{{", "nan,", ",nan", "inf "}) {
    EXPECT_EQ(html.find(absent), std::string::npos) << absent;
  }
  EXPECT_EQ(pieces_of(html, "<svg", ">").size(), 5);
  EXPECT_EQ(pieces_of(html, "class='axis", ">").size(), 10);
}

TEST_F(Compare, ItsFiguresAgreeWithTheoryAndWithRenderAndDiff) {
  const std::string html = page("320x200");
  const YAML::Node results = YAML::Load(run({"diff", ball("phong"), ball("gouraud")}).out);
  EXPECT_EQ(pieces_of(html, "<tr><td>320</td><td>", "<").at(0),
            results["max_error"].as<std::string>());
  // cos(θ/2)^4n ≈ cos(θ)^n near the highlight's centre. Away from the plane of L and V it is less.
  const double ratio = std::stod(pieces_of(html, "multiply the shininess by ", " ").at(0));
  EXPECT_GT(ratio, 3);
  EXPECT_LT(ratio, 4.5);
  // Without a stretch, both matrices give the same normals.
  EXPECT_LE(std::stoi(pieces_of(html, "<tr><td>1</td><td>", "<").at(0)), 1);
  EXPECT_GT(std::stoi(pieces_of(html, "<tr><td>2</td><td>", "<").at(0)), 50);
  // One round cannot show that anything is faster.
  EXPECT_EQ(html.find("as fast as"), std::string::npos);
  EXPECT_EQ(html.find("is the faster"), std::string::npos);
}

TEST_F(Compare, AFileInTheFoldersPlaceIsLeftAlone) {
  const Path file = scratch.write("out", "mine");
  const Exit exit = run({"compare", "-o", file, "--size", "1x1", "--frames", "1"});
  EXPECT_EQ(exit.status, 2);
  EXPECT_TRUE(mentions(exit.err, {file.string()}));
  EXPECT_EQ(read_file(file), "mine");
}

}  // namespace
}  // namespace lightwalk
