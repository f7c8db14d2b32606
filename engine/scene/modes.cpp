// The field tables of the view modes, the mistakes and the guides.
#include "engine/scene/modes.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

std::vector<std::string_view> choice_names(DepthMethod) {
  return {"z-buffer", "painter", "none"};
}

std::vector<std::string_view> choice_names(Culling) {
  return {"auto", "on", "off"};
}

std::vector<std::string_view> choice_names(Winding) {
  return {"counter-clockwise", "clockwise"};
}

const Type& Modes::fields() {
  static const Type type = record<Modes>(
      field<&Modes::shading>("shading", "In place of every material's own"),
      field<&Modes::wireframe>("wireframe", "Draws the edges of triangles, lit at their ends"),
      field<&Modes::remove_hidden_lines>("remove_hidden_lines",
                                         "A wireframe's faces hide what is behind them"),
      field<&Modes::depth>("depth",
                           "The nearest surface wins, or the nearest triangle, or the last one"),
      field<&Modes::depth_picture>("depth_picture",
                                   "Shows depth in place of colour: near is white"),
      field<&Modes::culling>("culling",
                             "Leaves out back faces; `auto` only where they cannot show"),
      field<&Modes::front_face>("front_face", "The order of a front face's corners on screen"));
  return type;
}

const Type& Mistakes::fields() {
  static const Type type = record<Mistakes>(
      field<&Mistakes::model_matrix_normals>(
          "model_matrix_normals",
          "Normals go through the model matrix: all is well until a shape is stretched, and then "
          "its shading leans the wrong way"),
      field<&Mistakes::unnormalized_normals>(
          "unnormalized_normals",
          "Normals are not normalised again: enlarged shapes darken, shrunken ones glare, and "
          "highlights fade between vertices"),
      field<&Mistakes::unlit_highlight>(
          "unlit_highlight",
          "The highlight ignores N·L: with the light behind a shape, it spills onto the dark side"),
      field<&Mistakes::mixed_spaces>("mixed_spaces",
                                     "Normals are in the camera's space and lights in the world's: "
                                     "the shading turns when you do"),
      field<&Mistakes::no_depth_test>(
          "no_depth_test",
          "There is no depth test: what is drawn later shows through what is nearer"),
      field<&Mistakes::wrong_winding>("wrong_winding",
                                      "Triangles are wound the wrong way: culling removes the near "
                                      "side, and you see the inside of the far one"));
  return type;
}

const Type& Guides::fields() {
  static const Type type = record<Guides>(
      field<&Guides::normals>("normals",
                              "The normals of the selection, or of every shape if there is none"),
      field<&Guides::lights>("lights", "Each light's position, cone and range"),
      field<&Guides::bounding_spheres>("bounding_spheres",
                                       "A ball around each solid; it lights up on contact"),
      field<&Guides::bounding_boxes>("bounding_boxes",
                                     "A box around each solid; it lights up on contact"),
      field<&Guides::bounding_trees>("bounding_trees",
                                     "The boxes within boxes around a model's triangles"),
      field<&Guides::tree_depth>("tree_depth", "The level of those boxes that shows",
                                 {.range = {0, 16}}),
      field<&Guides::camera>("camera", "The camera's own volume"));
  return type;
}

}  // namespace lightwalk
