// The shapes and normals that OBJ files give, and the files that are refused.
#include <rapidcheck.h>

#include <algorithm>
#include <numbers>

#include "engine/assets/long_outlines.hpp"
#include "engine/assets/obj_model.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

const std::string triangle_vertices = "v 0 0 0\nv 4 0 0\nv 0 3 0\n";
const std::string cube_vertices =
    "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n";
const std::string cube_sides = "f 4 3 2 1\nf 5 6 7 8\nf 1 5 8 4\nf 2 3 7 6\n";
const std::string cube_lids = "f 1 2 6\nf 1 6 5\nf 4 8 7 3\n";

class ObjGeometry : public testing::Test {
 protected:
  Mesh mesh_of(const std::string& text) {
    return load_model(scratch.write("m.obj", text), warnings).pieces.at(0).mesh;
  }
  std::string refusal(const std::string& text) {
    return error_from([&] { mesh_of(text); });
  }

  Scratch scratch;
  Warnings warnings;
};

/// One face in the plane z = 0.
std::string polygon_text(const std::vector<vec2>& outline) {
  std::string vertices;
  std::string face = "f";
  for (size_t i = 0; i < outline.size(); ++i) {
    vertices += fmt::format("v {} {} 0\n", outline[i].x, outline[i].y);
    face += fmt::format(" {}", i + 1);
  }
  return vertices + face;
}

/// The area that faces +Z, less the area that faces away.
double signed_area(const Mesh& mesh) {
  double area = 0;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) area += area_normal(mesh.triangle(i)).z / 2;
  return area;
}

vec2 on_circle(size_t step, size_t steps) {
  const double angle = 360.0 * double(step) / double(steps);
  return {cos_degrees(angle), sin_degrees(angle)};
}

/// The wall of an upright prism, in which each side has its own copies of its corners.
std::string prism_text(int sides) {
  std::string text;
  for (int side = 0; side < sides; ++side) {
    const vec2 a = on_circle(side, sides);
    const vec2 b = on_circle(side + 1, sides);
    text += fmt::format("v {0} {1} 0\nv {2} {3} 0\nv {2} {3} 1\nv {0} {1} 1\nf -4 -3 -2 -1\n", a.x,
                        a.y, b.x, b.y);
  }
  return text;
}

bool is_faceted(const Mesh& mesh) {
  for (size_t i = 0; i < mesh.indices.size(); ++i) {
    const vec3 normal = mesh.vertices[mesh.indices[i]].normal;
    if (!near(normal, normalize(area_normal(mesh.triangle(i / 3))))) return false;
  }
  return true;
}

TEST_F(ObjGeometry, EverySpellingOfATriangleGivesThatTriangle) {
  for (const std::string& text : std::vector<std::string>{
           triangle_vertices + "f 1 2 3", "\xef\xbb\xbf" + triangle_vertices + "f 1 2 3\n",
           std::string("o box\0\n", 7) + triangle_vertices + "f 1 2 3" + '\0',
           "v 0 0 0\r\nv 4 0 0\r\nv 0 3 0\r\nf 1 2 3\r\n", "v 0 0 0\rv 4 0 0\rv 0 3 0\rf 1 2 3\r",
           " \tv\t0  0\t0 \n\nV 4 0 0\nv 0 3 0\n  F 1\t2 3 \n\x1a",
           "v 0 0 0 # one\nv 4. 0 0#2\nv 0 3 0\nf 1 2 3 #4\n",
           "# from C:\\models\\\n" + triangle_vertices + "f 1 2 3\n",
           "v 0 0 0\nv 4 \\\r\n0 0\nv 0 3 0\nf 1 \\\n 2\\ \n3\n",
           "v -0 .0 0e9999\nv +4 0 0\nv 0 .3E+01 0\nf +1 02 3\n",
           "v 0 0 0 1\nv 4 0 0 0.5 0.5 0.5\nv 0 3 0 255 0 0 255\nf 1 2 3\n",
           triangle_vertices + "f 1/0/0 2/0/0 3/0/0\n", triangle_vertices + "f 1// 2/ 3//\n",
           "v 9 9 9\n" + triangle_vertices + "f -3 -2 -1\nv 8 8 8\n",
           "f 1 2 3\n" + triangle_vertices,
           triangle_vertices + "o a\ng\np 1\nl 1 2 3\nf 1 2\nf 1 2 3\n"}) {
    const Mesh mesh = mesh_of(text);
    ASSERT_EQ(mesh.triangle_count(), 1) << text;
    EXPECT_EQ(mesh.triangle(0), (Triangle{vec3(0), vec3(4, 0, 0), vec3(0, 3, 0)})) << text;
    EXPECT_EQ(warnings, Warnings{}) << text;
  }
}

TEST_F(ObjGeometry, AFileThatEndsWithinAFaceIsRefused) {
  const std::string whole = triangle_vertices + "f 1 2 3\n";
  EXPECT_TRUE(mentions(refusal(whole + "f 2 3"), {"m.obj:5:", "middle of a face"}));
  EXPECT_EQ(mesh_of(whole + "f 2 3\n").triangle_count(), 1);
}

TEST_F(ObjGeometry, BoundsHoldOnlyWhatFacesUse) {
  const Path file = scratch.write("m.obj", triangle_vertices + "v 50 50 50\nl 1 4\nf 1 2 3\n");
  const Bounds bounds = load_model(file, warnings).bounds;
  EXPECT_EQ(bounds.min, vec3(0));
  EXPECT_EQ(bounds.max, vec3(4, 3, 0));
}

TEST_F(ObjGeometry, AConcaveQuadKeepsItsAreaWhereverItStarts) {
  std::vector<vec2> outline{{0, 0}, {5, 1}, {0, 2}, {1, 1}};
  for (int start = 0; start < 4; ++start) {
    const Mesh mesh = mesh_of(polygon_text(outline));
    EXPECT_DOUBLE_EQ(area_of(mesh), 4);
    EXPECT_DOUBLE_EQ(signed_area(mesh), 4);
    std::rotate(outline.begin(), outline.begin() + 1, outline.end());
  }
}

TEST_F(ObjGeometry, AnyStarShapedFaceHasTheShoelaceAreaAndItsWinding) {
  EXPECT_TRUE(rc::check([&](bool is_clockwise) {
    std::vector<vec2> outline(*rc::gen::inRange(3, 40));
    for (size_t i = 0; i < outline.size(); ++i) {
      outline[i] = on_circle(i, outline.size()) * float(*rc::gen::inRange(1, 10));
    }
    if (is_clockwise) std::reverse(outline.begin(), outline.end());
    double area = 0;
    for (size_t i = 0; i < outline.size(); ++i) {
      area += determinant(glm::mat2(outline[i], outline[(i + 1) % outline.size()])) / 2;
    }
    const Mesh mesh = mesh_of(polygon_text(outline));
    RC_ASSERT(std::abs(signed_area(mesh) - area) < 1e-3);
    RC_ASSERT(std::abs(area_of(mesh) - std::abs(area)) < 1e-3);
  }));
}

TEST_F(ObjGeometry, AFaceMayHaveAThousandCorners) {
  constexpr size_t corners = 1000;
  for (const float inner_radius : {1.0f, 0.5f}) {
    std::vector<vec2> outline(corners);
    for (size_t i = 0; i < corners; ++i) {
      outline[i] = on_circle(i, corners) * (i % 2 == 0 ? 1 : inner_radius);
    }
    const Mesh mesh = mesh_of(polygon_text(outline));
    EXPECT_EQ(mesh.triangle_count(), corners - 2);
    EXPECT_NEAR(area_of(mesh), std::numbers::pi * inner_radius, 1e-4);
  }
}

TEST_F(ObjGeometry, ALongCombIsFilledWhicheverWayItFaces) {
  constexpr int teeth = 400;
  std::vector<vec2> comb{{0, 0}, {0, 2 * teeth}};
  for (int y = 2 * teeth; y > 0; y -= 2) {
    comb.insert(comb.end(), {{9, y}, {9, y - 1}, {1, y - 1}, {1, y - 2}});
  }
  comb.emplace_back(0, 0);
  for (const int facing : {-1, 1}) {
    const Mesh mesh = mesh_of(polygon_text(comb));
    EXPECT_EQ(area_of(mesh), teeth * (2 + 8));
    EXPECT_EQ(signed_area(mesh), facing * teeth * (2 + 8));
    std::ranges::reverse(comb);
  }
}

/// Reverses the stretch between any two edges that cross, until none do.
std::vector<glm::dvec2> untangled(std::vector<glm::dvec2> points) {
  const auto parts = [&](size_t line, size_t ends) {
    const auto at = [&](size_t i) { return points[i % points.size()] - points[line]; };
    return determinant(glm::dmat2(at(line + 1), at(ends))) *
               determinant(glm::dmat2(at(line + 1), at(ends + 1))) <
           0;
  };
  for (size_t pair = 0; pair < points.size() * points.size(); ++pair) {
    const auto a = ptrdiff_t(pair / points.size()), b = ptrdiff_t(pair % points.size());
    if (a >= b || !parts(a, b) || !parts(b, a)) continue;
    std::reverse(points.begin() + a + 1, points.begin() + b + 1);
    pair = 0;
  }
  return points;
}

TEST(LongOutlines, AreFilledExactlyUnlessTheyTouchThemselves) {
  EXPECT_TRUE(rc::check([] {
    const int side = *rc::gen::element(6, 1 << 20);
    std::vector<glm::dvec2> outline(*rc::gen::inRange(3, 30));
    const auto any = rc::gen::resize(100, rc::gen::inRange(0, side));
    for (glm::dvec2& point : outline) point = {*any, *any};
    outline = untangled(outline);
    double shoelace = 0, filled = 0;
    for (size_t i = 0; i < outline.size(); ++i)
      shoelace += determinant(glm::dmat2(outline[i], outline[(i + 1) % outline.size()]));
    if (shoelace < 0) std::ranges::reverse(outline);
    const std::vector<uint32_t> corners = sweep_outline(outline);
    for (size_t i = 0; i < corners.size(); i += 3) {
      const glm::dvec2 first = outline[corners[i]];
      filled += std::abs(determinant(
          glm::dmat2(outline[corners[i + 1]] - first, outline[corners[i + 2]] - first)));
    }
    RC_ASSERT((filled == std::abs(shoelace) || (side == 6 && corners.empty())));
  }));
}

TEST_F(ObjGeometry, AFaceWhoseEdgesCrossIsFilledOnBothSidesOfTheCrossing) {
  // The edges cross at (2, 2), between triangles of 6·2/2 and 3·1/2.
  EXPECT_NEAR(area_of(mesh_of(polygon_text({{0, 0}, {6, 0}, {0, 3}, {3, 3}}))), 7.5, 1e-6);
}

TEST_F(ObjGeometry, ATangleIsRefusedWithItsLine) {
  // The star {201/100} crosses itself 201·99 times.
  std::vector<vec2> star(201);
  for (size_t i = 0; i < star.size(); ++i) star[i] = on_circle(100 * i % 201, 201);
  EXPECT_TRUE(mentions(refusal(polygon_text(star)), {"m.obj:202: ", "crosses itself"}));
}

TEST_F(ObjGeometry, AVertexWithoutItsSpaceIsNotSkipped) {
  for (const std::string vertex : {"v-1 0 0\n", "v\u00a01 0 0\n", "vn.5 0 0\n"}) {
    EXPECT_TRUE(mentions(refusal(vertex + triangle_vertices + "f 1 2 3"), {"m.obj:1: ", "space"}));
  }
}

TEST_F(ObjGeometry, TextureCoordinatesStartAtTheTopLeft) {
  const Mesh mesh = mesh_of(triangle_vertices + "vt 0 0\nvt 1 0.25 0\nvt 0.5\nf 1/1 2/2 3/-1\n");
  EXPECT_EQ(mesh.vertices.at(0).uv, vec2(0, 1));
  EXPECT_EQ(mesh.vertices.at(1).uv, vec2(1, 0.75));
  EXPECT_EQ(mesh.vertices.at(2).uv, vec2(0.5, 1));
}

TEST_F(ObjGeometry, GivenNormalsAreKeptAtUnitLengthAndEmptyOnesAreComputed) {
  const Mesh mesh = mesh_of(triangle_vertices + "vn 0 3 4\nvn 0 0 0\nf 1//1 2//2 3\n");
  EXPECT_TRUE(near(mesh.vertices.at(0).normal, {0, 0.6, 0.8}));
  EXPECT_TRUE(near(mesh.vertices.at(1).normal, z_axis));
  EXPECT_TRUE(near(mesh.vertices.at(2).normal, z_axis));
}

TEST_F(ObjGeometry, WithoutGroupsACubeIsSharpAndItsFacesShareCorners) {
  const Mesh mesh = mesh_of(cube_vertices + cube_sides + cube_lids);
  EXPECT_TRUE(is_faceted(mesh));
  EXPECT_EQ(mesh.vertices.size(), 24);
}

TEST_F(ObjGeometry, WithoutGroupsGentleEdgesAreSmoothEvenBetweenCopiesOfAVertex) {
  for (const Vertex& vertex : mesh_of(prism_text(8)).vertices) {
    EXPECT_TRUE(near(vertex.normal, vertex.position * vec3(1, 1, 0)));
  }
  EXPECT_TRUE(is_faceted(mesh_of(prism_text(6))));
}

TEST_F(ObjGeometry, OneGroupRoundsACubeHoweverItsFacesAreCut) {
  for (const char* group : {"s 1\n", "s on\n", "s 2147483648\n"}) {
    const Mesh mesh = mesh_of(fmt::format("{}{}{}{}", cube_vertices, group, cube_sides, cube_lids));
    EXPECT_EQ(mesh.vertices.size(), 8);
    for (const Vertex& vertex : mesh.vertices) {
      EXPECT_TRUE(near(vertex.normal, normalize(vertex.position)));
    }
  }
}

TEST_F(ObjGeometry, GroupsDoNotBlendWithEachOther) {
  const Mesh mesh = mesh_of(cube_vertices + "s 1\n" + cube_sides + "s 2\n" + cube_lids);
  EXPECT_EQ(mesh.vertices.size(), 16);
  for (const Vertex& vertex : mesh.vertices) {
    EXPECT_TRUE(near(vertex.normal, normalize(vertex.position * vec3(1, 0, 1))) ||
                near(vertex.normal, vertex.position * y_axis));
  }
}

TEST_F(ObjGeometry, SmoothingCanBeOff) {
  const std::string roof = "v 0 0 0\nv 0 1 0\nv 9 0 1\nv -9 0 1\nf 1 3 2\nf 1 2 4\n";
  EXPECT_FALSE(is_faceted(mesh_of(roof)));
  EXPECT_TRUE(is_faceted(mesh_of("s off\n" + roof)));
  EXPECT_TRUE(is_faceted(mesh_of("s 0\n" + roof)));
}

TEST_F(ObjGeometry, TinyAndFlattenedFacesStillHaveUnitNormals) {
  EXPECT_EQ(mesh_of("v 0 0 0\nv 1e-12 0 0\nv 0 1e-12 0\nf 1 2 3").vertices.at(0).normal, z_axis);
  for (const Vertex& vertex : mesh_of(triangle_vertices + "f 1 1 2\nf 1 2 3 3\n").vertices) {
    EXPECT_FLOAT_EQ(length(vertex.normal), 1);
  }
}

TEST_F(ObjGeometry, VertexColoursRunToOneOrTo255) {
  for (const char* text : {"v 0 0 0 1 0 0.2\nv 4 0 0 0 1 0\nv 0 3 0\nf 1 2 3",
                           "v 0 0 0 255 0 51 255\nv 4 0 0 0 255 0 255\nv 0 3 0\nf 1 2 3"}) {
    const auto [mesh, material] = load_model(scratch.write("m.obj", text), warnings).pieces.at(0);
    EXPECT_TRUE(material.has_vertex_colors);
    EXPECT_EQ(material.diffuse, vec3(1));
    EXPECT_EQ(vec3(mesh.vertices[0].color), vec3(255, 0, 51));
    EXPECT_EQ(vec3(mesh.vertices[1].color), vec3(0, 255, 0));
    EXPECT_EQ(vec3(mesh.vertices[2].color), vec3(255));
  }
  const Path black = scratch.write("m.obj", "v 0 0 0 0 0 0\nv 4 0 0 0 0 0\nv 0 3 0 0 0 0\nf 1 2 3");
  EXPECT_FALSE(load_model(black, warnings).pieces.at(0).material.has_vertex_colors);
}

TEST_F(ObjGeometry, ASurveyModelKeepsItsDetailWhenCentred) {
  const Path file = scratch.write(
      "m.obj",
      "v 500000.01 4500000.01 0\nv 500000.05 4500000.01 0\nv 500000.01 4500000.04 0\nf 1 2 3");
  const ModelData model = load_centered_model(file, warnings);
  EXPECT_TRUE(near(model.bounds.max, {0.02f, 0.015f, 0}, 1e-7f));
  EXPECT_NEAR(area_of(model.pieces.at(0).mesh), 0.04 * 0.03 / 2, 1e-9);
  EXPECT_EQ(warnings, Warnings{});
  EXPECT_EQ(load_model(file, warnings).bounds.min, vec3(500000.01, 4500000.01, 0));
  EXPECT_TRUE(mentions(warnings.at(0), {"far from its origin", "centered"}));
}

// The file is parsed in sections, none of which may lose what reaches across its ends.
TEST_F(ObjGeometry, ALongFileKeepsItsIndicesContinuationsAndLineNumbers) {
  constexpr int count = 9000;
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    std::string text = "s off" + end;
    for (int i = 0; i < count; ++i) {
      text += fmt::format("v {0} 0 0{1}v {0} \\{1}4 0{1}{1}v {0} 0 3{1}f -3 \\{1}-2 \\{1}-1{1}", i,
                          end);
    }
    const Mesh mesh = mesh_of(text);
    ASSERT_EQ(mesh.triangle_count(), count);
    for (int i = 0; i < count; ++i) {
      ASSERT_EQ(mesh.triangle(i), (Triangle{vec3(i, 0, 0), vec3(i, 4, 0), vec3(i, 0, 3)}));
    }
    EXPECT_TRUE(mentions(refusal(text + "v 1,5 0 0"), {fmt::format("m.obj:{}: ", 8 * count + 2)}));
  }
}

TEST_F(ObjGeometry, WhatIsLeftOutIsOneWarning) {
  mesh_of(triangle_vertices + "cstype bezier\ncurv 0 1 1 2 3\nf 1 2 3\n");
  EXPECT_TRUE(is_faceted(mesh_of(triangle_vertices + "f 1//1 2//2 3//3\n")));
  ASSERT_EQ(warnings.size(), 2);
  EXPECT_TRUE(mentions(warnings[0], {"m.obj:4:", "'cstype' is skipped"}));
  EXPECT_TRUE(mentions(warnings[1], {"m.obj:4:", "normal indices are ignored"}));
}

TEST_F(ObjGeometry, AMalformedStatementIsRefusedWithItsLineAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"f 1 2 4", "vertex index 4 is out of range"},
      {"f 0 1 2", "vertex index 0 is out of range"},
      {"f 1 2 -4", "vertex index -4 is out of range"},
      {"f 1 \\\n2 -2147483648", "out of range"},
      {"f 1/2 2/1 3/1", "texture coordinate index 2 is out of range"},
      {"f 1//1 2//1 3//7", "normal index 7 is out of range"},
      {"f 1 2 4294967299", "'4294967299' is not a face's corner"},
      {"f 1 2 3.5", "'3.5' is not a face's corner"},
      {"f 1 2 3/1/1/1", "is not a face's corner"},
      {"v 1,5 0 0", "'1,5' has a comma"},
      {"vt 0,5 0,5", "'0,5' has a comma"},
      {"v 0 nan 0", "'nan' is not a finite number"},
      {"vn 0 0 -inf", "'-inf' is not a finite number"},
      {"v 0 0 -1.#IND00", "'-1.#IND00' is not a finite number"},
      {"v 1.2.3 0 0", "'1.2.3' is not a finite number"},
      {"v 1 2", "too few numbers"},
      {"v 1e20 0 0", "over the limit"}};
  for (const auto& [statement, cause] : cases) {
    const std::string text =
        fmt::format("{}vt 0 \\\r\n0\r\nvn 0 0 1\n{}\nf 1 2 3\n", triangle_vertices, statement);
    EXPECT_TRUE(mentions(refusal(text), {"m.obj:7: ", cause}));
  }
}

TEST_F(ObjGeometry, AFileWithNothingToDrawIsRefused) {
  EXPECT_TRUE(mentions(refusal(""), {"m.obj: ", "no faces"}));
  EXPECT_TRUE(mentions(refusal(triangle_vertices + "l 1 2 3\n"), {"no faces"}));
  EXPECT_TRUE(mentions(refusal(triangle_vertices + "f 1 2 2 1\n"), {"no area"}));
  EXPECT_TRUE(mentions(refusal(std::string("\xff\xfev\0 \0", 6)), {"m.obj:1: ", "UTF-16"}));
}

TEST_F(ObjGeometry, TooManyTrianglesAreRefused) {
  std::string text = triangle_vertices + "f";
  for (size_t corner = 0; corner < limits::model_triangles + 3; ++corner) text += " 1";
  EXPECT_TRUE(mentions(refusal(text), {"m.obj:4: ", "limit of 20000000 triangles"}));
}

}  // namespace
}  // namespace lightwalk
