// Sets Dear ImGui up on its OpenGL 3 back end.
#include "engine/platform/overlay.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include "engine/core/files.hpp"

namespace lightwalk {
namespace {

/// Latin, Greek and Cyrillic letters, punctuation, arrows and mathematical signs.
constexpr ImWchar glyphs[] = {0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2027,
                              0x2190, 0x2193, 0x2212, 0x2212, 0};

void load_font(float height) {
  std::string bytes = read_file(LIGHTWALK_FONT);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;  // Then the atlas makes its own copy.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.AddFontFromMemoryTTF(bytes.data(), int(bytes.size()), height, &config, glyphs);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

}  // namespace

Overlay::Overlay() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Overlay::~Overlay() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Overlay::begin(ivec2 size, float text_height) {
  ImGui_ImplOpenGL3_NewFrame();
  if (text_height != text_height_) load_font(text_height);
  text_height_ = text_height;
  ImGui::GetIO().DisplaySize = ImVec2(float(size.x), float(size.y));
  ImGui::NewFrame();
}

void Overlay::end() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace lightwalk
