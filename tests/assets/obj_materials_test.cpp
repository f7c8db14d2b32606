// The materials and textures that OBJ and MTL files give.
#include "engine/assets/images.hpp"
#include "engine/assets/obj_model.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

class ObjMaterials : public testing::Test {
 protected:
  /// A model in which `F` stands for a face.
  ModelData model_of(std::string_view statements) {
    std::string text;
    for (const char letter : statements) {
      text += letter == 'F' ? "f 1/1 2/1 3/1" : std::string(1, letter);
    }
    text += "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.25\n";
    return load_model(scratch.write("m.obj", text), warnings);
  }

  ModelData::Piece piece_with(const std::string& properties) {
    scratch.write("m.mtl", "newmtl a\n" + properties);
    return model_of("mtllib m.mtl\nusemtl a\nF").pieces.at(0);
  }
  Material material_with(const std::string& properties) { return piece_with(properties).material; }

  Path write_texture(const Path& name) {
    write_png(scratch / name, {1, 1, {10, 20, 30, 255}});
    return scratch / name;
  }

  Scratch scratch;
  Warnings warnings;
};

TEST_F(ObjMaterials, EachUsedMaterialIsOnePiece) {
  scratch.write("m.mtl", "newmtl red\nKd 1 0 0\nnewmtl spare\nnewmtl blue\nKd 0 0 1\n");
  const ModelData model =
      model_of("mtllib m.mtl\nF\nusemtl red\nF\nusemtl spare\nusemtl blue\nF\nusemtl red\nF");
  ASSERT_EQ(model.pieces.size(), 3);
  EXPECT_EQ(model.pieces[0].material.name, "");
  EXPECT_EQ(model.pieces[0].material.diffuse, Material{}.diffuse);
  EXPECT_EQ(model.pieces[1].material.name, "red");
  EXPECT_EQ(model.pieces[1].material.diffuse, x_axis);
  EXPECT_EQ(model.pieces[1].mesh.indices, (std::vector<uint32_t>{0, 1, 2, 0, 1, 2}));
  EXPECT_EQ(model.pieces[2].material.diffuse, z_axis);
  EXPECT_EQ(model.pieces[2].mesh.vertices.size(), 3);
  EXPECT_EQ(warnings, Warnings{});
}

TEST_F(ObjMaterials, EveryTermIsRead) {
  const Material material =
      material_with("Ka .1 .2 .3\r\n\tkd .5 # grey\nKs 0 1 0\nKe 0 0 20\nNs 32\nd 0.5\nillum 2");
  EXPECT_EQ(material.ambient, vec3(0.1f, 0.2f, 0.3f));
  EXPECT_EQ(material.diffuse, vec3(0.5f));
  EXPECT_EQ(material.specular, y_axis);
  EXPECT_EQ(material.emissive, z_axis);
  EXPECT_EQ(material.shininess, 32);
}

TEST_F(ObjMaterials, AKeywordWithoutItsSpaceIsRefused) {
  for (const char* line : {"Kd0.5 0 0", "Kd: 1 0 0", "Kd\u00a01 0 0", "newmtl\u00a0b", "d.5"}) {
    EXPECT_TRUE(mentions(error_from([&] { material_with(line); }), {"m.mtl:2:", "no plain space"}));
  }
  EXPECT_EQ(material_with("Kd 1 0 0\nmap_Kd2 detail.png").diffuse, x_axis);
}

TEST_F(ObjMaterials, ANameThatIsDefinedTwiceIsOneWarning) {
  EXPECT_EQ(material_with("Kd 1 0 0\nnewmtl a #b\nKd 0 1 0\nnewmtl a").diffuse, x_axis);
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_TRUE(mentions(warnings[0], {"m.mtl:3:", "'a' is defined on line 1"}));
}

TEST_F(ObjMaterials, AnExportersPlaceholderAmbientFollowsTheDiffuseColour) {
  for (const std::string ambient : {"", "Ka 0 0 0", "Ka 1 1 1"}) {
    EXPECT_EQ(material_with("Kd 1 0 0\n" + ambient).ambient, x_axis) << ambient;
  }
}

TEST_F(ObjMaterials, AMatteMaterialHasNoHighlight) {
  EXPECT_EQ(material_with("Ks .5 .5 .5\nNs 0").specular, vec3(0));
  EXPECT_EQ(material_with("Ks .5 .5 .5\nNs 9\nillum 1").specular, vec3(0));
}

TEST_F(ObjMaterials, ATextureWithoutADiffuseColourShowsItsOwn) {
  write_texture("t.png");
  EXPECT_EQ(material_with("map_Kd t.png").diffuse, vec3(1));
  EXPECT_EQ(material_with("Kd 0 0 0\nmap_Kd t.png").diffuse, vec3(1));
  EXPECT_EQ(material_with("Kd 0 1 0\nmap_Kd t.png").diffuse, y_axis);
  EXPECT_EQ(material_with("Kd 0 0 0").diffuse, vec3(0));
  EXPECT_EQ(material_with("").diffuse, vec3(0.8f));
}

TEST_F(ObjMaterials, NamesMayHoldSpacesAndNumberSignsOrBeEmpty) {
  scratch.write("m.mtl",
                "\xef\xbb\xbfnewmtl  Material #25 \nKd .25\nnewmtl Material #26\nKd .5\n"
                "newmtl #00ff00 #green\nKd .75\nnewmtl\nKd 1\n");
  const ModelData model = model_of(
      "mtllib m.mtl\nusemtl Material #25 # note\nF\nusemtl material #26\nF\nusemtl #00ff00\nF\n"
      "usemtl\nF");
  ASSERT_EQ(model.pieces.size(), 4);
  EXPECT_EQ(model.pieces[0].material.name, "Material #25");
  for (int i = 0; i < 4; ++i) EXPECT_EQ(model.pieces[i].material.diffuse, vec3(float(i + 1) / 4));
}

TEST_F(ObjMaterials, EveryLibraryIsReadHoweverItIsNamed) {
  scratch.write("my mat.mtl", "newmtl a\nKd 1 0 0");
  scratch.write("Sub/Second.MTL", "newmtl b\nKd 0 1 0\nnewmtl a\nKd 0 0 0");
  for (const std::string libraries :
       {"mtllib my mat.mtl\nmtllib Sub/Second.MTL", "mtllib my mat.mtl sub\\second.mtl",
        "mtllib my\\ mat.mtl ./Sub/Second.MTL", R"(mtllib "my mat.mtl" "C:\x\Sub\Second.MTL")"}) {
    const ModelData model = model_of("usemtl a\nF\nusemtl b\nF\n" + libraries);
    EXPECT_EQ(model.pieces.at(0).material.diffuse, x_axis) << libraries;
    EXPECT_EQ(model.pieces.at(1).material.diffuse, y_axis) << libraries;
  }
  EXPECT_EQ(warnings, Warnings{});
}

TEST_F(ObjMaterials, ATextureIsFoundHoweverItIsNamed) {
  const Path texture = write_texture("Maps/old  wood.png");
  for (const std::string& statement : std::vector<std::string>{
           "map_Kd Maps/old  wood.png", "map_kd maps\\OLD  WOOD.PNG # oak",
           R"(map_Kd C:\Users\me\Maps\old  wood.png)", "map_Kd /elsewhere/Maps/old  wood.png",
           "map_Kd " + texture.string(), "map_Kd -clamp on -mm 0 1 Maps/old  wood.png -bm 2"}) {
    const Material material = material_with(statement);
    EXPECT_EQ(material.texture, texture) << statement;
    ASSERT_TRUE(material.image) << statement;
    EXPECT_EQ(material.image->rgba, (std::vector<uint8_t>{10, 20, 30, 255}));
  }
}

TEST_F(ObjMaterials, TextureOptionsScaleAndShiftTheCoordinates) {
  write_texture("f.png");
  const auto uv_with = [&](const char* line) { return piece_with(line).mesh.vertices.at(0).uv; };
  EXPECT_EQ(uv_with("map_Kd -s 2 3 f.png"), vec2(0.5 * 2, 1 - 0.25 * 3));
  EXPECT_EQ(uv_with("map_Kd -o 1 -s 4 2 1 f.png"), vec2(1 + 0.5 * 4, 1 - 0.25 * 2));
  EXPECT_EQ(warnings, Warnings{});
}

TEST_F(ObjMaterials, OpacityIsReadAsExportersMeanIt) {
  const std::pair<const char*, float> cases[] = {{"", 1},
                                                 {"d 0.25", 0.25f},
                                                 {"Tr 0.25", 0.75f},
                                                 {"d 0.5\nTr 0.1", 0.5f},
                                                 {"Tr 0.1\nd 0.5", 0.5f},
                                                 {"d -halo 0.5", 0.5f},
                                                 {"Tr 1", 1},
                                                 {"d 7", 1}};
  for (const auto& [text, opacity] : cases) EXPECT_EQ(material_with(text).opacity, opacity) << text;
  EXPECT_EQ(warnings, Warnings{});
  EXPECT_EQ(material_with("d 0").opacity, 0);
  EXPECT_TRUE(mentions(warnings.at(0), {"m.mtl:1: ", "invisible"}));
}

TEST_F(ObjMaterials, AMaskBecomesTheAlphaAndSaysWhetherToCutOrBlend) {
  using Bytes = std::vector<uint8_t>;
  write_texture("t.png");
  write_png(scratch / "leaf.png", {2, 1, {0, 0, 0, 255, 255, 255, 255, 255}});
  const Material leaf = material_with("d 0\nmap_Kd t.png\nmap_d leaf.png");
  EXPECT_EQ(leaf.image->rgba, (Bytes{10, 20, 30, 0, 10, 20, 30, 255}));
  EXPECT_FALSE(leaf.is_see_through());
  const Material veil = material_with("Kd 1 0 0\nmap_d -imfchan b t.png");
  EXPECT_EQ(veil.image->rgba, (Bytes{255, 255, 255, 30}));
  EXPECT_EQ(veil.diffuse, x_axis);
  EXPECT_TRUE(veil.blends_texture);
  EXPECT_EQ(material_with("map_Kd t.png\nmap_d t.png").image->rgba, (Bytes{10, 20, 30, 255}));
}

TEST_F(ObjMaterials, TextureOptionsClampAndBrighten) {
  write_texture("t.png");
  EXPECT_TRUE(material_with("map_Kd -CLAMP On t.png").clamps_texture);
  EXPECT_FALSE(material_with("map_Kd -clamp off t.png").clamps_texture);
  EXPECT_EQ(material_with("map_Kd -mm 0.2 2 t.png").image->rgba,
            (std::vector<uint8_t>{51 + 20, 51 + 40, 51 + 60, 255}));
}

TEST_F(ObjMaterials, MaterialsShareATextureBesideTheirLibrary) {
  write_texture("lib/t.png");
  scratch.write("lib/m.mtl", "newmtl a\nmap_Kd t.png\nnewmtl b\nmap_Kd ../lib/T.png");
  const ModelData model = model_of("mtllib lib/m.mtl\nusemtl a\nF\nusemtl b\nF");
  ASSERT_TRUE(model.pieces.at(0).material.image);
  EXPECT_EQ(model.pieces.at(0).material.image, model.pieces.at(1).material.image);
}

TEST_F(ObjMaterials, WhatIsMissingIsOneWarningAndTheModelStillShows) {
  scratch.write("a.mtl", "newmtl a\n");
  scratch.write("lost.mtl", "newmtl a\nKd 0 0 0\nmap_Kd gone.png\nnewmtl b\nmap_Kd gone.png\n");
  scratch.write("bad.mtl", "newmtl a\nmap_Kd bad.png\nnewmtl b\nmap_Kd bad.png\n");
  scratch.write("bad.png", "not a picture");
  const std::pair<std::string, const char*> cases[] = {
      {"mtllib no such.mtl", "m.obj:1: material file 'no such.mtl' is missing"},
      {"", "m.obj:2: material 'a' is missing"},
      {"mtllib a.mtl", "m.obj:4: material 'b' is missing"},
      {"mtllib lost.mtl", "lost.mtl:3: texture 'gone.png' is missing"},
      {"mtllib bad.mtl", "bad.mtl:2: texture left out"}};
  for (const auto& [library, warning] : cases) {
    warnings.clear();
    const ModelData model = model_of(library + "\nusemtl a\nF\nusemtl b\nF");
    ASSERT_EQ(warnings.size(), 1) << library;
    EXPECT_TRUE(mentions(warnings[0], {warning}));
    ASSERT_EQ(model.pieces.size(), 2);
    EXPECT_EQ(model.pieces[0].material.diffuse, vec3(0.8f));
    EXPECT_FALSE(model.pieces[0].material.texture);
  }
}

TEST_F(ObjMaterials, ColoursThatCannotBeShownAsWrittenAreWarnedOf) {
  EXPECT_EQ(material_with("Kd 255 0 0").diffuse, x_axis);
  EXPECT_EQ(material_with("Kd spectral sun.rfl").diffuse, vec3(0.8f));
  ASSERT_EQ(warnings.size(), 2);
  EXPECT_TRUE(mentions(warnings[0], {"m.mtl:2: ", "clamped"}));
  EXPECT_TRUE(mentions(warnings[1], {"m.mtl:2: ", "RGB"}));
}

TEST_F(ObjMaterials, MalformedNumbersAreRefusedWithTheirLine) {
  const std::pair<const char*, const char*> cases[] = {{"Kd 0,5 0,5 0,5", "comma"},
                                                       {"map_Kd -s 1,5 t.png", "comma"},
                                                       {"Ns nan", "finite"},
                                                       {"Kd 1 0", "too few"}};
  for (const auto& refused : cases) {
    EXPECT_TRUE(
        mentions(error_from([&] { material_with(refused.first); }), {"m.mtl:2: ", refused.second}));
  }
}

}  // namespace
}  // namespace lightwalk
