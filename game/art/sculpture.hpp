// Painted forms, and the OBJ and MTL text that holds them.
#pragma once

#include <map>
#include <string>

#include "game/art/forms.hpp"

namespace lightwalk::art {

/// One of the colours that all models share.
enum class Paint {
  bark,
  birch_bark,
  needles,
  young_needles,
  gold_leaves,
  red_leaves,
  green_leaves,
  grass,
  straw,
  petals,
  stone,
  pale_stone,
  moss,
  timber,
  planks,
  shingles,
  plaster,
  iron,
  brass,
  lit_glass,
  water,
  cloud,
  slate,
  sandstone,
  enamel,
  larch_needles,
  white_petals,
  orange_petals,
  lit_paper,
};

/// The name of the file that every model takes its materials from, and its content.
constexpr const char* palette_file = "palette.mtl";
std::string palette_text();

/// A model in the making.
class Sculpture {
 public:
  void add(Paint paint, const Form& form);

  /// Adds the whole of another, moved by `offset`.
  void add(const Sculpture& part, vec3 offset);

  /// Makes faces that share a corner share its normal. Edges are sharp otherwise.
  void smooth() { is_smooth_ = true; }

  /// The model as an OBJ file, to a millimetre.
  std::string obj_text() const;

 private:
  std::map<Paint, Form> forms_;
  bool is_smooth_ = false;
};

/// Models by file name, without the ending. Most stand on y = 0.
using Collection = std::map<std::string, Sculpture>;

}  // namespace lightwalk::art
