# Which surface does a pixel show? Shapes that overlap and pass through each other put the z-buffer,
# the painter's algorithm and culling to the test.
#
# `&name` marks something for reuse, and `*name` repeats it.
format: 1
name: depth
about:
  title: Depth and culling
  description: The z-buffer, the painter's algorithm and culling decide which surface you see.

ambient: [0.34, 0.34, 0.46]
background: [0.12, 0.12, 0.22]
view: {culling: "off"}

camera: {position: &eye [1.4, 8.6, 15.8], look_at: &middle [1.4, 0.9, 0], fov: 32, pivot: [0, 1, 0]}
selection: [right normals, wrong normals]
bookmarks:
  - {name: start, position: *eye, look_at: *middle}
  - {name: crossing, position: [1, 5.8, 9], look_at: [0.8, 1.9, -1.5]}
  - {name: normals, position: [0.7, 4.2, 11], look_at: [0.7, 0.9, 2.7]}

materials:
  coral: {ambient: &coral [0.92, 0.36, 0.28], diffuse: *coral}
  teal: {ambient: &teal [0.16, 0.62, 0.62], diffuse: *teal}
  cream: {ambient: &cream [0.96, 0.86, 0.66], diffuse: *cream}
  violet: {ambient: &violet [0.56, 0.44, 0.9], diffuse: *violet}
  gold: {ambient: &gold [0.9, 0.62, 0.2], diffuse: *gold, specular: [0.5, 0.5, 0.4], shininess: 30}
  glaze: {ambient: [0.1, 0.3, 0.6], diffuse: [0.2, 0.5, 0.9], specular: [0.8, 0.8, 0.8], shininess: 21}

# With no depth method the last shape in the file wins, so the stage comes first.
nodes:
  - {name: sun, light: {type: directional, key: 1, from: [-0.25, 0.8, 0.75], color: [0.85, 0.76, 0.62]}}
  - {name: stage, model: {file: ../models/stage.obj}}

  # Two equal spheres, stretched alike. A node's `mistakes` are its own and its children's.
  - {name: right normals, position: [-1.6, 0.75, 2.7], scale: &stretched [3, 1, 3], material: glaze, sphere: &pebble {radius: 0.42, detail: 3}}
  - {name: wrong normals, position: [1.6, 0.75, 2.7], scale: *stretched, material: glaze, sphere: *pebble, mistakes: {model_matrix_normals: true}}
  - {name: right label, position: [-1.6, 0, 4], label: {text: "Correct: inverse transpose"}}
  - {name: wrong label, position: [1.6, 0, 4], label: {text: "Wrong: model matrix"}}

  # It has no thickness, so its inside is all back faces.
  - {name: goblet, position: [3.3, 0, -0.7], material: violet, model: {file: ../models/goblet.obj, height: 1.9}}

  # Three boards through one another: no order of whole triangles draws them rightly.
  - name: boards
    position: [0, 2.2, -1.3]
    rotation: [0, 40, 0]
    children:
      - {name: coral, scale: [3.2, 2, 0.08], material: coral, cube: {}}
      - {name: teal, scale: [0.08, 3.2, 2], material: teal, cube: {}}
      - {name: cream, scale: [2, 0.08, 3.2], material: cream, cube: {}}
  - {name: plinth, position: [0, 0.6, -1.3], scale: [1.4, 0.6, 1.4], model: {file: ../models/plinth.obj}}

  - {name: knot, position: [-3, 1.3, -1.4], centered: true, material: gold, model: {file: ../models/knot.obj, height: 2.5}}

lesson:
  caption: >-
    Which surface does a pixel show? Press `z` to trade the z-buffer for the painter's algorithm, and
    then for nothing, and watch the crossed boards. `x` shows the depth buffer, `q` culls back faces,
    and then `u` swaps front and back. Drag to look around.
  panels: [shader]
  switches:
    - key: z
      label: Depth
      options:
        - {label: z-buffer, set: {view.depth: z-buffer}}
        - {label: painter, set: {view.depth: painter}}
        - {label: neither, set: {view.depth: none}}
    - key: x
      label: Picture
      options:
        - {label: colour, set: {view.depth_picture: false}}
        - {label: depth, set: {view.depth_picture: true}}
    - key: q
      label: Culling
      options:
        - {label: "off", set: {view.culling: "off"}}
        - {label: "on", set: {view.culling: "on"}}
    - key: u
      label: Front faces
      options:
        - {label: counter-clockwise, set: {view.front_face: counter-clockwise}}
        - {label: clockwise, set: {view.front_face: clockwise}}
  baseline:
    camera.position: *eye   # after the last step, the caption shows from here again
    camera.look_at: *middle
    split: false
    view.depth: z-buffer
    view.depth_picture: false
    view.culling: "off"
    view.front_face: counter-clockwise
  steps:
    - text: >-
        With no depth test, whatever is drawn last wins. The boards lie over one another in the
        order of the file, and the back of the knot shows through its front.
      bookmark: start
      set: {view.depth: none}
    - text: >-
        The painter's algorithm draws whole triangles from far to near. That suits the knot, but
        each board is partly in front of the others, so no order is right. Press `z` twice to compare.
      bookmark: crossing
      set: {view.depth: painter}
    - text: >-
        The z-buffer keeps the nearest depth for every pixel, so order no longer matters. On the
        right is the buffer itself: near is white and far is dark.
      bookmark: start
      set: {split: {left_label: colour, right_label: depth, divider: 0.41, right: {view.depth_picture: true}}}
    - text: >-
        Culling skips triangles that face away. Closed shapes look the same for half the work, but
        the goblet is an open shell and loses its inside. Press `q` to compare.
      bookmark: start
      set: {view.culling: "on"}
    - text: >-
        A face's front is told by the order of its corners on screen. With clockwise as the front,
        culling removes the near sides, and you look at the insides of the far ones. Press `u`.
      bookmark: start
      set: {view.culling: "on", view.front_face: clockwise}
    - text: >-
        Both spheres are stretched 3 × 1 × 3. The left one's flat top is lit as flat. The right one's
        normals were stretched too, and lean outwards. Press r to undo the scale, and they agree.
      bookmark: normals
      set: {nodes.right normals.scale: *stretched, nodes.wrong normals.scale: *stretched}
