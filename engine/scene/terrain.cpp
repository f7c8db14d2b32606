// The terrain's field tables, its tints and its height in the world.
#include "engine/scene/terrain.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/scene/terrain_crossing.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// 1 between the bounds, falling smoothly to 0 over `blend` times their distance outside them.
float share_within(const std::optional<vec2>& bounds, float value, float blend) {
  if (!bounds) return 1;
  const float outside = std::max(bounds->x - value, value - bounds->y);
  const float fade = blend * (bounds->y - bounds->x);
  if (outside <= 0) return 1;
  return outside < fade ? glm::smoothstep(0.0f, 1.0f, 1 - outside / fade) : 0;
}

using SharedNumbers = decltype(RaisedTile::rise);

/// Files see shared numbers as an optional list. Whatever writes to an optional resizes it first,
/// and that is when they are copied.
const Type& shared_numbers() {
  static const Type type{
      .kind = Kind::optional,
      .element = &type_of<std::vector<float>>(),
      .size = [](const void* it) -> size_t {
        return *static_cast<const SharedNumbers*>(it) ? 1 : 0;
      },
      .resize =
          [](void* it, size_t size) {
            SharedNumbers& numbers = *static_cast<SharedNumbers*>(it);
            auto own = std::make_shared<std::vector<float>>();
            if (numbers) *own = *numbers;
            numbers = size > 0 ? own : nullptr;
          },
      .locate = [](void* it, size_t) -> void* {
        return const_cast<std::vector<float>*>(static_cast<SharedNumbers*>(it)->get());
      }};
  return type;
}

}  // namespace

std::vector<std::string_view> choice_names(HeightEncoding) {
  return {"grey", "terrain-rgb", "terrarium", "uint8", "uint16", "uint16-be", "int16", "float32"};
}

const Type& Tint::fields() {
  static const Type type = record<Tint>(
      field<&Tint::color>("color", "Multiplies ambient and diffuse, as a texture does", as_color),
      field<&Tint::height>("height", "The lowest and highest ground that it covers", {.unit = "m"}),
      field<&Tint::slope>("slope", "The gentlest and steepest slope that it covers",
                          {.range = {0, 90}, .unit = "°"}),
      field<&Tint::blend>("blend", "How far it fades beyond each range, as a share of that range",
                          {.range = not_negative}));
  return type;
}

void TerrainEdit::check() const {
  constexpr int side = RaisedTile::side;
  if (rise && rise->size() == RaisedTile::samples) return;
  throw Error(fmt::format("this edit's 'rise' has {} numbers; give {}, for {} rows of {}",
                          rise ? rise->size() : 0, RaisedTile::samples, side, side));
}

const Type& TerrainEdit::fields() {
  static const Type type = record<TerrainEdit>(
      field<&TerrainEdit::column>("column", "Its place along x, in tiles of 64 samples",
                                  {.range = not_negative}),
      field<&TerrainEdit::row>("row", "Its place along z, likewise", {.range = not_negative}),
      Field{"rise",
            "What is added to each of its 64 × 64 heights, row by row",
            {.unit = "m"},
            &shared_numbers(),
            [](void* it) -> void* { return &static_cast<TerrainEdit*>(it)->rise; }});
  return type;
}

void Terrain::check() const {
  if (bool(heightmap) + !heights.empty() + bool(generate) != 1) {
    throw Error("a terrain needs exactly one source; give 'heightmap', 'heights' or 'generate'");
  }
  if (!heightmap && (height_range || encoding)) {
    throw Error("'height_range' and 'encoding' describe a 'heightmap'; remove them");
  }
  if (!heightmap && (columns || aspect || smooth_steps == true)) {
    throw Error("'columns', 'aspect' and 'smooth_steps' describe a 'heightmap'; remove them");
  }
  if (height_range &&
      (encoding == HeightEncoding::terrain_rgb || encoding == HeightEncoding::terrarium)) {
    throw Error("this encoding already gives metres; remove 'height_range'");
  }
  if (heights.empty()) return;
  if (heights.size() < 2 || heights[0].size() < 2) {
    throw Error("'heights' has no area; give at least two rows of two numbers");
  }
  for (size_t row = 1; row < heights.size(); ++row) {
    if (heights[row].size() == heights[0].size()) continue;
    throw Error(
        fmt::format("row {} of 'heights' has {} numbers and the first has {}; make them "
                    "the same length",
                    row + 1, heights[row].size(), heights[0].size()));
  }
}

const Type& Terrain::fields() {
  static const Terrain unsaid_in_saves{.smooth_steps = false};
  static const Type as_constructed = record<Terrain>(
      field<&Terrain::heightmap>("heightmap", "A PNG, GeoTIFF, RAW, SRTM or ESRI ASCII file"),
      field<&Terrain::heights>("heights", "Rows of heights", {.unit = "m"}),
      field<&Terrain::generate>("generate", "A generated landscape"),
      field<&Terrain::cell>("cell", "Distance between samples; if left out, the file's own or 1",
                            {.range = positive, .unit = "m"}),
      field<&Terrain::height_range>("height_range", "The heights of a heightmap's black and white",
                                    {.unit = "m"}),
      field<&Terrain::encoding>("encoding", "How a heightmap's colours or bytes stand for heights"),
      field<&Terrain::columns>("columns", "Samples in each row of a RAW file that is not square",
                               {.range = {.min = 2}}),
      field<&Terrain::aspect>("aspect", "A heightmap's east-west spacing over its north-south one",
                              {.range = positive}),
      field<&Terrain::smooth_steps>("smooth_steps",
                                    "Evens out an 8-bit heightmap; `auto`, the default outside "
                                    "saves, does so if it has terraces",
                                    {.absent_word = "auto", .saved_at_default = false}),
      field<&Terrain::texture_size>("texture_size", "The texture repeats at this distance",
                                    {.range = positive, .unit = "m"}),
      field<&Terrain::tints>("tints", "Colours by height and slope, each painted over the last"),
      field<&Terrain::edits>("edits", "The tiles that the editor's brush has changed"),
      unsaved<&Terrain::surface>(), unsaved<&Terrain::is_under_brush>());
  static const Type type{.kind = Kind::record,
                         .fields = as_constructed.fields,
                         .defaults = &unsaid_in_saves,
                         .check = as_constructed.check};
  return type;
}

bool same_source(const Terrain& a, const Terrain& b) {
  return std::ranges::all_of(Terrain::fields().fields, [&](const Field& field) {
    return field.name == "tints" || field.name == "texture_size" || field.name == "edits" ||
           same_value(*field.type, field.in(&a), field.in(&b));
  });
}

std::shared_ptr<const Heightfield> with_edits(std::shared_ptr<const Heightfield> surface,
                                              const std::vector<TerrainEdit>& edits) {
  std::vector<RaisedTile> tiles;
  tiles.reserve(edits.size());
  for (const TerrainEdit& edit : edits) tiles.push_back({edit.column, edit.row, edit.rise});
  Heightfield edited = surface->with_tiles(tiles);
  if (edited.differences_from(*surface)->is_empty()) return surface;
  return std::make_shared<Heightfield>(std::move(edited));
}

vec3 tint_at(const std::vector<Tint>& tints, float height, vec3 normal) {
  vec3 color(1);
  const float slope = glm::degrees(std::acos(std::clamp(normal.y, -1.0f, 1.0f)));
  for (const Tint& tint : tints) {
    color = mix(color, tint.color,
                share_within(tint.height, height, tint.blend) *
                    share_within(tint.slope, slope, tint.blend));
  }
  return color;
}

std::optional<float> surface_height(const Heightfield& surface, const mat4& world_from_terrain,
                                    float x, float z) {
  if (determinant(mat3(world_from_terrain)) == 0) return std::nullopt;
  const mat3 terrain_from_world = inverse(mat3(world_from_terrain));
  const vec3 origin(world_from_terrain[3]);
  const vec3 down = terrain_from_world * -y_axis;
  if (down.x == 0 && down.z == 0) {
    const vec3 local = terrain_from_world * (vec3(x, origin.y, z) - origin);
    const std::optional<float> height = surface.height_at(local.x, local.z);
    if (!height) return std::nullopt;
    return transform_point(world_from_terrain, {local.x, *height, local.z}).y;
  }
  const Bounds bounds = transformed(surface.bounds(), world_from_terrain);
  const float top = bounds.max.y + 1;
  const std::optional<float> drop = first_crossing(
      surface, terrain_from_world * (vec3(x, top, z) - origin), down, bounds.size().y + 2);
  return drop ? std::optional(top - *drop) : std::nullopt;
}

std::optional<float> ground_height(const Tree& tree, float x, float z) {
  std::optional<float> highest;
  tree.column<Terrain>().for_each([&](NodeId id, const Terrain& terrain) {
    if (!terrain.surface) return;
    highest = std::max(highest, surface_height(*terrain.surface, world_from_local(tree, id), x, z));
  });
  return highest;
}

}  // namespace lightwalk
