// Sets Dear ImGui up on its OpenGL 3 back end, and feeds it the window's input.
#include "engine/platform/overlay.hpp"

#include <GL/glew.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <algorithm>
#include <span>

#include "engine/core/files.hpp"

namespace lightwalk {
namespace {

/// Latin, Greek and Cyrillic letters, punctuation, arrows and mathematical signs.
constexpr ImWchar glyphs[] = {0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2027, 0x2070, 0x207F,
                              0x2190, 0x2193, 0x2212, 0x221E, 0x2248, 0x2265, 0};

/// The keys that a text field needs.
constexpr std::pair<ImGuiKey, std::string_view> editing_keys[] = {{ImGuiKey_LeftArrow, "left"},
                                                                  {ImGuiKey_RightArrow, "right"},
                                                                  {ImGuiKey_Home, "home"},
                                                                  {ImGuiKey_End, "end"},
                                                                  {ImGuiKey_Delete, "delete"},
                                                                  {ImGuiKey_Backspace, "backspace"},
                                                                  {ImGuiKey_Enter, "enter"},
                                                                  {ImGuiKey_Escape, "escape"},
                                                                  {ImGuiKey_A, "a"},
                                                                  {ImGuiKey_C, "c"},
                                                                  {ImGuiKey_V, "v"},
                                                                  {ImGuiKey_X, "x"}};

void add_font(const char* file, float height, const ImWchar* ranges) {
  std::string bytes = read_file(file);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;  // Then the atlas makes its own copy.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), int(bytes.size()), height, &config,
                                             ranges);
}

/// In the order of `Typeface`.
void load_fonts(const TextHeights& heights) {
  static constexpr ImWchar ascii[] = {0x20, 0x7E, 0};
  ImGui::GetIO().Fonts->Clear();
  add_font(LIGHTWALK_FONT, heights.body, glyphs);
  add_font(LIGHTWALK_FONT, heights.menu, glyphs);
  add_font(LIGHTWALK_FONT, std::round(0.75f * heights.menu), glyphs);
  add_font(LIGHTWALK_HEADING_FONT, std::round(2.6f * heights.menu), ascii);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

/// ImGui sees only what is down in each frame, so a press shorter than a frame counts as down.
void feed(ImGuiIO& io, const WindowInput& input) {
  const auto is_down = [&](std::string_view key) {
    return std::ranges::count(input.down, key) > 0 ||
           std::ranges::any_of(input.events, [&](const InputEvent& it) { return it.down == key; });
  };
  io.MousePos =
      input.cursor ? ImVec2(input.cursor->x, input.cursor->y) : ImVec2(-FLT_MAX, -FLT_MAX);
  io.MouseDown[ImGuiMouseButton_Left] = is_down("mouse_left");
  io.MouseDown[ImGuiMouseButton_Right] = is_down("mouse_right");
  io.KeyShift = is_down("shift");
  io.KeyCtrl = is_down("control");
  for (const auto& [key, name] : editing_keys) io.KeysDown[key] = is_down(name);
  io.KeysDown[ImGuiKey_Tab] = io.WantTextInput && is_down("tab");  // Otherwise it is the game's.
  // Saving takes what is being typed along. This key ends typing like Enter, but confirms nothing.
  io.KeysDown[ImGuiKey_KeyPadEnter] = (io.KeyCtrl && is_down("s")) || input.ends_typing;
  for (const InputEvent& event : input.events) io.MouseWheel += event.wheel.value_or(0);
  for (const char32_t letter : input.typed) io.AddInputCharacter(letter);
}

template <class T>
void append_bytes(std::string& bytes, const ImVector<T>& items) {
  bytes.append(reinterpret_cast<const char*>(items.Data), items.size_in_bytes());
}

void render(ImDrawData data, std::vector<ImDrawList*>& lists) {
  data.CmdLists = lists.data();
  data.CmdListsCount = int(lists.size());
  ImGui_ImplOpenGL3_RenderDrawData(&data);
}

}  // namespace

/// The dock's last picture, and what it was drawn from.
class Overlay::Dock {
 public:
  Dock() {
    glGenFramebuffers(1, &framebuffer_);
    glGenRenderbuffers(1, &pixels_);
  }
  Dock(const Dock&) = delete;
  Dock& operator=(const Dock&) = delete;
  ~Dock() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteRenderbuffers(1, &pixels_);
  }

  /// It reaches from `left` to the window's right edge.
  void draw(const ImDrawData& data, std::vector<ImDrawList*>& lists, int left) {
    const ivec2 size(data.DisplaySize.x, data.DisplaySize.y);
    drawing_.clear();
    for (const ImDrawList* list : lists) {
      append_bytes(drawing_, list->VtxBuffer);
      append_bytes(drawing_, list->IdxBuffer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (size != size_) {
      glBindRenderbuffer(GL_RENDERBUFFER, pixels_);
      glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_);
    }
    if (size != size_ || drawing_ != drawn_) render(data, lists);
    size_ = size;
    std::swap(drawing_, drawn_);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(left, 0, size.x, size.y, left, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }

 private:
  GLuint framebuffer_ = 0;
  GLuint pixels_ = 0;
  ivec2 size_{0};
  std::string drawing_, drawn_;
};

ImFont& font_of(Typeface typeface) {
  return *ImGui::GetIO().Fonts->Fonts[int(typeface)];
}

Overlay::Overlay() : dock_(std::make_unique<Dock>()) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  for (const auto& [key, name] : editing_keys) io.KeyMap[key] = key;
  io.KeyMap[ImGuiKey_Space] = ImGuiKey_Space;
  io.KeyMap[ImGuiKey_Tab] = ImGuiKey_Tab;
  io.KeyMap[ImGuiKey_KeyPadEnter] = ImGuiKey_KeyPadEnter;
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Overlay::~Overlay() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Overlay::begin(ivec2 size, const TextHeights& heights, float seconds, WindowInput& input) {
  ImGui_ImplOpenGL3_NewFrame();
  if (heights != heights_) load_fonts(heights);
  heights_ = heights;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = ImVec2(float(size.x), float(size.y));
  io.DeltaTime = std::max(seconds, 1e-4f);
  feed(io, input);
  ImGui::NewFrame();
  std::erase_if(input.events, [&](const InputEvent& event) {
    const bool is_mouse = event.wheel || (event.down && event.down->starts_with("mouse_"));
    const bool is_function_key =
        event.down && event.down->size() > 1 && event.down->starts_with('f');
    const bool is_typing =
        io.WantTextInput && !is_function_key && !(io.KeyCtrl && event.down == "s");
    return is_mouse ? io.WantCaptureMouse : event.down && is_typing;
  });
}

void Overlay::end() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  static std::vector<ImDrawList*> docked, others;  // Kept for their memory.
  docked.clear();
  others.clear();
  for (ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    // A child window's name starts with its parent's.
    const bool is_docked =
        list->_OwnerName && std::string_view(list->_OwnerName).starts_with(dock_name);
    (is_docked ? docked : others).push_back(list);
  }
  if (!docked.empty() && !docked.front()->VtxBuffer.empty()) {
    // The first list is the dock's own, which starts with its background.
    const float left = docked.front()->VtxBuffer.front().pos.x;
    dock_->draw(data, docked, int(left));
    // Marks in the picture are drawn after the dock, and belong behind it.
    for (ImDrawCmd& marks : ImGui::GetBackgroundDrawList()->CmdBuffer) marks.ClipRect.z = left;
  }
  render(data, others);
}

}  // namespace lightwalk
