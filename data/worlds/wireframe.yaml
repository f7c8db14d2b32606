# Meshes drawn as lines. Each vertex is its material's colour times the cosine of the angle between
# its normal and the light, so there is no ambient light and no highlight.
#
# Any model can take the knot's place:
#   lightwalk wireframe --set nodes.model.model.file=/usr/share/glmark2/models/bunny.obj
format: 1
name: wireframe
about:
  title: Wireframe
  description: Five spheres and a knot are drawn as lines, and shaded by one cosine at each vertex.

ambient: [0, 0, 0]
background: [0.03, 0.035, 0.08]
view: {wireframe: true}

camera: {position: &eye [1.1, 0.3, 24], look_at: &middle [1.1, 0.3, 0], fov: 22, pivot: [0, 0, 0]}
selection: [sun, model, sphere 0, sphere 1, sphere 2, sphere 3, sphere 4]
bookmarks:
  - {name: start, position: *eye, look_at: *middle}
  - {name: model, position: [0, 1.3, 15], look_at: [0, 1.3, 0]}
  - {name: side, position: [22, 2, 14], look_at: [0.6, -0.1, -0.7]}

materials:
  gold: {diffuse: [1, 0.8, 0.4]}
  coral: {diffuse: [1, 0.52, 0.42]}
  rose: {diffuse: [1, 0.56, 0.8]}
  violet: {diffuse: [0.74, 0.62, 1]}
  blue: {diffuse: [0.46, 0.74, 1]}
  mint: {diffuse: [0.44, 0.95, 0.8]}

nodes:
  - {name: sun, light: {type: directional, key: 1, from: [0, 0, 1]}}
  - {name: back light, light: {type: directional, key: 2, from: [0, 0, -1], enabled: false}}

  # `height` and `centered` fit a model of any size and origin into this place.
  - name: model
    position: [0, 1.15, 0]
    centered: true
    material: gold
    model: {file: ../models/knot.obj, height: 3.9}

  # Each step of detail splits every triangle into four.
  - {name: sphere 0, position: [-4.6, -2.3, 0], material: coral, sphere: {radius: 1.05, detail: 0}}
  - {name: sphere 1, position: [-2.3, -2.3, 0], material: rose, sphere: {radius: 1.05, detail: 1}}
  - {name: sphere 2, position: [0, -2.3, 0], material: violet, sphere: {radius: 1.05, detail: 2}}
  - {name: sphere 3, position: [2.3, -2.3, 0], material: blue, sphere: {radius: 1.05, detail: 3}}
  - {name: sphere 4, position: [4.6, -2.3, 0], material: mint, sphere: {radius: 1.05, detail: 4}}

lesson:
  caption: >-
    Each vertex has its material's colour times the cosine of the angle between its normal and the
    light. Those that face away take the background's colour. Type any direction for the light,
    drag to look from the side, and press `z` to remove hidden lines.
  panels: [direction]
  switches:
    - key: z
      label: Hidden lines
      options:
        - {label: drawn, set: {view.remove_hidden_lines: false}}
        - {label: removed, set: {view.remove_hidden_lines: true}}
    - key: x
      label: Light from
      options:
        - {label: the front, set: {nodes.sun.light.from: [0, 0, 1]}}
        - {label: the right, set: {nodes.sun.light.from: [1, 0, 0]}}
        - {label: above, set: {nodes.sun.light.from: [0, 1, 0]}}
        - {label: behind, set: {nodes.sun.light.from: [0, 0, -1]}}
    - key: q
      label: Draw
      options:
        - {label: lines, set: {view.wireframe: true}}
        - {label: faces, set: {view.wireframe: false}}
  baseline:
    camera.position: *eye   # after the last step, the caption shows from here again
    camera.look_at: *middle
    split: false
    view.wireframe: true
    view.remove_hidden_lines: false
    nodes.sun.light.from: [0, 0, 1]
    nodes.back light.light.enabled: false
  steps:
    - text: >-
        The spheres start with 20, 80, 320, 1,280 and 5,120 triangles. Filled in on the right, the
        finer ones show the cosine as a smooth fall from the middle to the rim. Drag the divider.
      bookmark: start
      set: {split: {left_label: lines, right_label: faces, divider: 0.434, right: {view.wireframe: false, view.shading: gouraud}}}
    - text: >-
        From the side, the far half of every shape is missing. The light still comes from (0, 0, 1), and
        a vertex whose cosine is negative is drawn in the background's colour.
      bookmark: side
    - text: >-
        The light now comes from (3, 4, 0). Only its direction counts, so (30, 40, 0) looks the
        same. Divided by its length, 5, it gives the cosines of its angles to the axes: 0.6, 0.8, 0.
      bookmark: start
      set: {nodes.sun.light.from: [3, 4, 0]}
    - text: >-
        A second light shows the far sides too. On the left every edge is drawn, and you cannot tell
        which strand is in front. On the right the faces, though unseen, hide the lines behind them.
      bookmark: model
      set:
        nodes.back light.light.enabled: true
        split: {left_label: all lines, right_label: hidden lines removed, left: {view.remove_hidden_lines: false}, right: {view.remove_hidden_lines: true}}
