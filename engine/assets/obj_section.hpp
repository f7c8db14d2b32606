// A stretch of an OBJ file, parsed without knowing what came before, so that several can be at
// once.
#pragma once

#include <exception>
#include <span>
#include <vector>

#include "engine/assets/statements.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// Its statements in order, and in each of the other lists what those of one kind say.
struct ObjSection {
  enum class Kind { position, uv, normal, face, other };
  struct Statement {
    Kind kind;
    int line;
    size_t corner_count = 0;
  };
  struct Position {
    vec3 point;
    glm::dvec3 exact;
    std::optional<vec3> color;
  };
  struct Other {
    std::string keyword, arguments;
  };

  std::vector<Statement> statements;
  std::vector<Position> positions;
  std::vector<vec2> uvs;
  std::vector<vec3> normals;
  std::vector<glm::ivec3> corners;  ///< Indices of position, uv and normal, as written.
  std::vector<Other> others;
  std::exception_ptr failure;  ///< What is wrong with the statement after the last.
};

/// Replaces a section's content, and keeps its memory.
void parse_section(Statements source, ObjSection& section);

}  // namespace lightwalk
