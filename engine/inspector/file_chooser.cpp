// Lists one folder at a time, and takes a typed name or path as well.
#include "engine/inspector/file_chooser.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "engine/assets/heightmap.hpp"
#include "engine/core/letter_case.hpp"
#include "engine/inspector/widgets.hpp"

namespace lightwalk {
namespace {

bool suits(FileUse use, const Path& file) {
  const std::string ending = lower_case(file.extension().string());
  if (use == FileUse::model) return ending == ".obj";
  if (use == FileUse::save) return ending == ".yaml" || ending == ".yml";
  if (use == FileUse::texture)
    return std::ranges::count(std::array{".png", ".jpg", ".jpeg", ".tga", ".bmp"}, ending) > 0;
  try {
    return is_heightmap_file(file);
  } catch (const Error&) {
    return false;  // It has no telling ending, and cannot be read.
  }
}

}  // namespace

void FileChooser::open(FileUse use, std::string for_field, std::string name) {
  is_open_ = wants_typing_ = true;
  use_ = use;
  field = std::move(for_field);
  enter(folder_.empty() || use == FileUse::save ? places.at(0).folder : folder_);
  typed_ = std::move(name);
}

void FileChooser::enter(const Path& folder) {
  std::error_code failure;
  const Path resolved = weakly_canonical(folder, failure);
  folder_ = failure ? folder : resolved;
  entries_.clear();
  if (folder_.has_relative_path()) entries_.push_back({false, ".."});
  for (std::filesystem::directory_iterator it(folder_, failure), end; !failure && it != end;
       it.increment(failure)) {
    std::error_code broken_link;
    const std::string name = it->path().filename();
    const bool is_file = it->is_regular_file(broken_link);
    if (!name.starts_with('.') && (is_file ? suits(use_, *it) : it->is_directory(broken_link)))
      entries_.push_back({is_file, name});
  }
  std::ranges::sort(entries_, {}, [](const Entry& it) {
    return std::tuple(it.is_file, it.name != "..", lower_case(it.name));
  });
  complaint_ = failure ? "This folder cannot be read: " + failure.message() : "";
}

std::optional<Path> FileChooser::draw(ivec2 picture) {
  if (!is_open_) return std::nullopt;
  const float width = std::min(34.0f, float(picture.x) / em() - 2);
  const Panel panel("files", picture,
                    {.anchor = {0.5f, 0.35f}, .width = width, .opacity = 1, .takes_input = true});
  constexpr const char* titles[] = {"Choose an OBJ model", "Choose a heightmap", "Choose a texture",
                                    "Save the world as"};
  text(titles[int(use_)], ink::key);
  draw_places();
  bool is_chosen = draw_entries(std::clamp(float(picture.y) - 19 * em(), 3 * em(), 16 * em()));
  if (use_ == FileUse::heightmap && field.empty()) draw_encoding();
  if (std::exchange(wants_typing_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-10 * em());
  const bool is_typed = ImGui::InputTextWithHint(
      "##name", "a name or a path", &typed_,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  is_chosen |= is_typed && (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::GetIO().KeyCtrl);
  ImGui::SameLine();
  is_chosen |= ImGui::Button(use_ == FileUse::save ? "Save" : "Open", {4.5f * em(), 0});
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {-1, 0}) || ImGui::IsKeyPressed(ImGuiKey_Escape)) close();
  if (!complaint_.empty()) paragraph(complaint_, ink::failure);
  return is_chosen ? accept() : std::nullopt;
}

void FileChooser::draw_places() {
  for (const Place& place : places) {
    if (ImGui::Button(place.title)) enter(place.folder);
    ImGui::SameLine();
  }
  ImGui::NewLine();
  paragraph(folder_.string(), ink::value);
}

/// True on a double click on a file. A single click enters a folder.
bool FileChooser::draw_entries(float height) {
  ImGui::BeginChild("entries", {0, height}, true);
  std::optional<Entry> clicked;
  ImGuiListClipper rows;
  for (rows.Begin(int(entries_.size())); rows.Step();) {
    for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
      const Entry& entry = entries_[i];
      if (ImGui::Selectable(fmt::format("##{}", i).c_str(), entry.name == typed_,
                            entry.is_file ? ImGuiSelectableFlags_AllowDoubleClick : 0))
        clicked = entry;
      caption_item(entry.is_file ? entry.name : entry.name + '/',
                   entry.is_file ? ink::plain : ink::key);
    }
  }
  if (clicked && !clicked->is_file) ImGui::SetScrollY(0);
  ImGui::EndChild();
  if (!clicked) return false;
  if (!clicked->is_file) enter(folder_ / clicked->name);
  return clicked->is_file && std::exchange(typed_, clicked->name) == typed_ &&
         ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

void FileChooser::draw_encoding() {
  std::vector<std::string_view> names = choice_names(HeightEncoding{});
  names.insert(names.begin(), "as the file says");
  label_row("encoding", "A colour picture needs terrain-rgb or terrarium");
  const auto picked = choose(
      names[encoding ? size_t(*encoding) + 1 : 0], [&] { return names.size(); },
      [&](size_t i) { return std::string(names[i]); });
  if (picked) encoding = *picked > 0 ? std::optional(HeightEncoding(*picked - 1)) : std::nullopt;
}

std::optional<Path> FileChooser::accept() {
  wants_typing_ = true;
  if (typed_.empty()) return std::nullopt;
  std::error_code missing;
  Path file = folder_ / typed_;
  if (is_directory(file, missing)) {
    enter(file);
    typed_.clear();
    return std::nullopt;
  }
  if (use_ == FileUse::save && !suits(use_, file)) file += ".yaml";
  if (use_ != FileUse::save && !exists(file, missing)) {
    complaint_ = "There is no such file: " + file.string();
    return std::nullopt;
  }
  if (use_ == FileUse::save && exists(file, missing) && std::exchange(to_replace_, file) != file) {
    complaint_ = file.filename().string() + " exists. Save again replaces it, unless hand-written.";
    return std::nullopt;
  }
  to_replace_.clear();
  close();
  return file;
}

}  // namespace lightwalk
