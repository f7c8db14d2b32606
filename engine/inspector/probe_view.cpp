// Lays a probe out from the whole to the parts: the colour, each light's share, one light's terms.
#include "engine/inspector/probe_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/inspector/panel.hpp"
#include "engine/inspector/plots.hpp"
#include "engine/inspector/scene_marks.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr size_t most_lights_in_view = 3;

std::string levels(vec3 color) {
  const glm::ivec3 bytes(round(clamp(color, 0.0f, 1.0f) * 255.0f));
  return fmt::format("{} {} {}", bytes.r, bytes.g, bytes.b);
}

void color_line(std::string_view name, vec3 color) {
  swatch(color);
  ImGui::SameLine();
  paragraph(fmt::format("{} {}", name, triple(color)));
}

/// A term's formula, then the product of its numbers, then its value.
void term(std::string_view formula, std::initializer_list<std::string> factors, vec3 value) {
  paragraph(formula, ink::key);
  // ImGui would break a line at a decimal point.
  for (const std::string& factor : factors) {
    const bool is_first = &factor == factors.begin();
    const std::string words = (is_first ? "= " : " · ") + factor;
    if (!is_first) ImGui::SameLine(0, 0);
    if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetContentRegionAvail().x) ImGui::NewLine();
    text(words);
  }
  color_line("=", value);
}

std::string number(float value) {
  return fmt::format("{:.3g}", value);
}

float strength_of(const LightShare& light) {
  return dot(light.ambient + light.diffuse + light.specular, vec3(1));
}

}  // namespace

void ProbeView::show(Probe probe, const World& world) {
  const bool is_new = !probe_ || probe_->pixel != probe.pixel;
  probe_ = std::move(probe);
  if (!probe_->explanation) return;
  const Evaluation& result = probe_->explanation->result;
  node_name_ = path_of(world.nodes, probe_->explanation->surface.node);
  world_ambient_ = as_light(world, world.ambient);
  light_names_.clear();
  for (const LightShare& it : result.lights)
    light_names_.push_back(path_of(world.nodes, it.light.node));
  arrow_length_ = distance(world.camera.position, result.point.position) *
                  float(tan_degrees(std::min(world.camera.fov, 90.0f) / 2)) / 2.5f;
  if (is_new || light_ >= result.lights.size()) {
    light_ = std::ranges::max_element(result.lights, {}, strength_of) - result.lights.begin();
  }
}

const Evaluation& ProbeView::shown() const {
  const Explanation& explanation = *probe_->explanation;
  return explanation.corners.empty() ? explanation.result : explanation.corners[corner_];
}

void ProbeView::draw() {
  if (!probe_)
    return paragraph("Click any pixel of the picture to see why it has its colour.", ink::dim);
  swatch(probe_->drawn);
  ImGui::SameLine();
  text(fmt::format("Pixel {}, {} is drawn as {}", probe_->pixel.x, probe_->pixel.y,
                   levels(probe_->drawn)));
  if (!probe_->explanation) return paragraph("No surface is there.", ink::dim);

  const Explanation& explanation = *probe_->explanation;
  const Material& material = explanation.surface.material;
  swatch(explanation.color);
  ImGui::SameLine();
  text("The equation gives " + levels(explanation.color));
  if (any(greaterThan(abs(explanation.color - probe_->drawn), vec3(2.5f / 255)))) {
    paragraph(
        "They differ: a mistake or a view mode is on, a shader was changed, or the pixel is a "
        "smoothed edge or lies behind water or a glow.",
        ink::failure);
  }
  paragraph(fmt::format("Node {}, with {} shading", node_name_,
                        choice_names(Shading{})[size_t(material.shading)]),
            ink::dim);
  text("at " + triple(explanation.result.point.position), ink::dim);
  if (explanation.exposure) {
    paragraph(fmt::format("Colours below are in linear light. With an exposure of {:g}, the tone "
                          "curve turns their sum into {}.",
                          *explanation.exposure, triple(explanation.shown)),
              ink::dim);
  }
  if (explanation.clarity < 1)
    paragraph(fmt::format("Fog leaves {:.3f} of the sum.", explanation.clarity), ink::dim);
  if (explanation.surface.opacity < 1) {
    paragraph(fmt::format("It gives {:.3f} of the pixel, and the rest is {} from behind.",
                          explanation.surface.opacity, triple(explanation.surface.behind)),
              ink::dim);
  }
  draw_corners(explanation);
  draw_lights();
  ImGui::Separator();
  if (light_ < shown().lights.size()) {
    plot_lobes(shown(), shown().lights[light_], material.shininess);
    draw_equation(explanation, shown().lights[light_]);
  }
  ImGui::Separator();
  const vec3 paint = explanation.surface.texture * shown().point.tint;
  term("world ambient · Ma",
       {triple(world_ambient_), triple(explanation.reflectance.ambient * paint)},
       shown().world_ambient);
  color_line("emissive", material.emissive);
  if (paint != vec3(1)) color_line("Ma and Md include the texture", paint);
  color_line("the sum of all terms", shown().color);
}

void ProbeView::draw_corners(const Explanation& explanation) {
  if (explanation.corners.empty()) return;
  paragraph("It blends three vertex colours. Choose one to see its terms:");
  for (int i = 0; i < 3; ++i) {
    const Evaluation& corner = explanation.corners[i];
    ImGui::RadioButton(fmt::format("{}:  {:.3f} ×###corner{}", i + 1, corner.weight, i).c_str(),
                       &corner_, i);
    ImGui::SameLine();
    color_line("", corner.color);
  }
}

void ProbeView::draw_lights() {
  const std::vector<LightShare>& lights = shown().lights;
  if (lights.empty()) return paragraph("No light is on for this node.", ink::dim);
  const float row_height = 2 * (em() + 2 * ImGui::GetStyle().CellPadding.y);
  const float height = float(std::min(lights.size(), most_lights_in_view) + 1) * row_height;
  if (!ImGui::BeginTable("lights", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingFixedFit,
                         {0, height}))
    return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupScrollFreeze(0, 2);
  const auto cells = [](std::initializer_list<std::string> words, vec3 color) {
    for (const std::string& word : words) {
      ImGui::TableNextColumn();
      text(word, color);
    }
  };
  cells({"light", "distance", "reach", "spot", "of 255", "ambient", "diffuse", "specular"},
        ink::dim);
  for (size_t i = 0; i < lights.size(); ++i) {
    const LightShare& light = lights[i];
    ImGui::TableNextColumn();
    if (ImGui::Selectable(fmt::format("##{}", i).c_str(), i == light_,
                          ImGuiSelectableFlags_SpanAllColumns))
      light_ = i;
    ImGui::SameLine(0, 0);
    text(light_names_[i]);
    cells({light.light.source.is_directional ? "∞" : number(light.factors.distance),
           number(light.factors.reach), number(light.factors.spot)},
          ink::plain);
    cells({"", levels(light.ambient), levels(light.diffuse), levels(light.specular)}, ink::value);
  }
  ImGui::EndTable();
}

void ProbeView::draw_equation(const Explanation& explanation, const LightShare& light) const {
  const Reflectance& material = explanation.reflectance;
  const LightSource& source = light.light.source;
  const LightTerms& factors = light.factors;
  const vec3 paint = explanation.surface.texture * shown().point.tint;
  const vec3 normal = shown().point.normal;
  const std::string arriving = number(factors.reach) + " · " + number(factors.spot);
  const bool is_shaded = light.shadow < 1;
  const std::string factor = is_shaded ? "shadow · " : "";
  const std::string shaded = (is_shaded ? number(light.shadow) + " · " : "") + arriving;
  const float cosine =
      material.half_vector ? dot(normal, light.half) : dot(light.mirror, shown().to_eye);
  const std::string highlight = factors.lambert > 0
                                    ? fmt::format("{:.3f}^{:g}", std::max(cosine, 0.0f),
                                                  explanation.surface.material.shininess)
                                    : "0, as N·L ≤ 0";

  term("diffuse = " + factor + "reach · spot · Ld · Md · max(N·L, 0)",
       {shaded, triple(source.diffuse), triple(material.diffuse * paint), number(factors.lambert)},
       light.diffuse);
  term(fmt::format("specular = {}reach · spot · Ls · Ms · max({}, 0)^n", factor,
                   material.half_vector ? "N·H" : "R·V"),
       {shaded, triple(source.specular), triple(material.specular), highlight}, light.specular);
  term("ambient = reach · spot · La · Ma",
       {arriving, triple(source.ambient), triple(material.ambient * paint)}, light.ambient);
  for (const auto& [name, vector] : {std::pair{"N ", normal},
                                     {"L ", factors.to_light},
                                     {"V ", shown().to_eye},
                                     {"R ", light.mirror},
                                     {"H ", light.half}}) {
    text(name + triple(vector), ink::dim);
  }
}

void ProbeView::mark(const View& view) const {
  if (!probe_ || !probe_->explanation) return;
  const std::vector<Evaluation>& corners = probe_->explanation->corners;
  for (size_t i = 0; i < corners.size(); ++i) {
    const auto from = pixel_of(view, corners[i].point.position);
    const auto to = pixel_of(view, corners[(i + 1) % 3].point.position);
    if (from && to)
      ImGui::GetBackgroundDrawList()->AddLine(to_imgui(*from), to_imgui(*to), packed(ink::plain),
                                              em() / 10);
  }
  if (const auto pixel = pixel_of(view, probe_->explanation->result.point.position)) {
    ImGui::GetBackgroundDrawList()->AddCircle(to_imgui(*pixel), em() / 3, packed(ink::plain), 0,
                                              em() / 10);
  }

  const Evaluation& at = shown();
  std::vector<Arrow> arrows{{"N", at.point.normal, ink::plain}, {"V", at.to_eye, {0.85f, 0.6f, 1}}};
  if (light_ < at.lights.size()) {
    const LightShare& light = at.lights[light_];
    arrows.insert(arrows.end(), {{"L", light.factors.to_light, {1, 1, 0.45f}},
                                 {"R", light.mirror, {1, 0.65f, 0.3f}},
                                 {"H", light.half, ink::value}});
  }
  mark_arrows(view, at.point.position, arrow_length_, arrows);
}

}  // namespace lightwalk
