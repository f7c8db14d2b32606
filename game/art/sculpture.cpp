// The palette, and the writing of OBJ and MTL text.
#include "game/art/sculpture.hpp"

#include <fmt/core.h>

namespace lightwalk::art {
namespace {

constexpr const char* heading = "# Written by lightwalk_art; its source is in game/art.\n";

struct Swatch {
  const char* name;
  const char* diffuse;
  const char* extra = "";
};

/// In the order of Paint.
constexpr Swatch swatches[] = {
    {"bark", "0.50 0.34 0.25"},
    {"birch_bark", "0.86 0.82 0.76"},
    {"needles", "0.16 0.40 0.33"},
    {"young_needles", "0.27 0.52 0.32"},
    {"gold_leaves", "0.92 0.68 0.22", "Ke 0.1 0.06 0\n"},
    {"red_leaves", "0.82 0.36 0.20", "Ke 0.08 0.02 0\n"},
    {"green_leaves", "0.36 0.56 0.26"},
    {"grass", "0.44 0.58 0.30"},
    {"straw", "0.80 0.70 0.36"},
    {"petals", "0.74 0.58 0.98", "Ke 0.1 0.06 0.16\n"},
    {"stone", "0.54 0.53 0.58"},
    {"pale_stone", "0.70 0.66 0.63"},
    {"moss", "0.40 0.54 0.28"},
    {"timber", "0.38 0.24 0.18"},
    {"planks", "0.72 0.52 0.34"},
    {"shingles", "0.66 0.26 0.20"},
    {"plaster", "0.92 0.84 0.70"},
    {"iron", "0.20 0.19 0.23"},
    {"brass", "0.85 0.60 0.24", "Ks 0.6 0.5 0.3\nNs 24\nKe 0.12 0.07 0.01\n"},
    {"lit_glass", "0.1 0.05 0", "Ke 1 0.78 0.38\n"},
    {"water", "0.45 0.5 0.6", "Ka 0.3 0.5 0.6\nKs 0.6 0.5 0.35\nNs 40\nKe 0.04 0.08 0.16\n"},
    {"cloud", "0.6 0.42 0.3", "Ka 0.99 0.8 0.4\nKe 0.3 0.22 0.36\n"},
    {"slate", "0.27 0.35 0.46"},
    {"sandstone", "0.78 0.66 0.54"},
    {"enamel", "0.12 0.46 0.44", "Ks 0.3 0.3 0.3\nNs 30\n"},
    {"larch_needles", "0.78 0.60 0.22", "Ke 0.06 0.035 0\n"},
    {"white_petals", "0.96 0.94 0.86", "Ke 0.16 0.16 0.16\n"},
    {"orange_petals", "0.98 0.52 0.20", "Ke 0.16 0.07 0.01\n"},
    {"lit_paper", "0.1 0.05 0", "Ke 1 0.48 0.16\n"},
};
static_assert(std::size(swatches) == size_t(Paint::lit_paper) + 1);

}  // namespace

std::string palette_text() {
  std::string text = heading;
  for (const Swatch& swatch : swatches) {
    text += fmt::format("\nnewmtl {}\nKd {}\n{}", swatch.name, swatch.diffuse, swatch.extra);
  }
  return text;
}

void Sculpture::add(Paint paint, const Form& form) {
  forms_[paint].insert(forms_[paint].end(), form.begin(), form.end());
}

void Sculpture::add(const Sculpture& part, vec3 offset) {
  for (const auto& [paint, form] : part.forms_) add(paint, placed(form, offset));
}

std::string Sculpture::obj_text() const {
  std::string vertices;
  std::map<std::string, size_t> numbers;
  const auto number_of = [&](vec3 corner) {
    const vec3 rounded = vec3(glm::ivec3(round(corner * 1000.0f))) / 1000.0f;
    const std::string line = fmt::format("v {} {} {}\n", rounded.x, rounded.y, rounded.z);
    if (numbers.try_emplace(line, numbers.size() + 1).second) vertices += line;
    return numbers[line];
  };
  std::string faces;
  for (const auto& [paint, form] : forms_) {
    faces += fmt::format("usemtl {}\n", swatches[size_t(paint)].name);
    for (const Triangle& triangle : form) {
      faces += 'f';
      for (const vec3 corner : triangle) faces += fmt::format(" {}", number_of(corner));
      faces += '\n';
    }
  }
  return fmt::format("{}mtllib {}\n{}s {}\n{}", heading, palette_file, vertices,
                     is_smooth_ ? "1" : "off", faces);
}

}  // namespace lightwalk::art
