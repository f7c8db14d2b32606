# A cube whose faces are split into four, again and again, under a broad spot and a narrow one.
#
# `&name` marks something for reuse, and `*name` repeats it.
format: 1
name: subdivision
about:
  title: Subdivision
  description: A narrow blue spot appears on a cube as its faces are split into ever smaller quads.

ambient: [1, 1, 1]
sky: {zenith: [0.03, 0.04, 0.1], horizon: &dusk [0.12, 0.12, 0.22]}

camera: {position: &eye [2.9, 2.5, 6.6], look_at: &face [0, 0, 1], fov: 38, pivot: [0, 0, 0]}
selection: [cube, blue spot, white spot]
bookmarks:
  - {name: start, position: *eye, look_at: *face}
  - {name: front, position: [0, 1.2, 7], look_at: [0, 0.1, 1]}
  - {name: spots, position: [9, 4.5, 12], look_at: [1, 1.2, 1.6]}

materials:
  chalk: {ambient: [0.17, 0.15, 0.2], diffuse: [0.86, 0.74, 0.6], shading: gouraud}
  jade:
    ambient: [0.04, 0.14, 0.13]
    diffuse: [0.2, 0.6, 0.5]
    specular: [0.7, 0.7, 0.7]
    shininess: 24
    shading: gouraud
  plinth: {ambient: [0.1, 0.08, 0.11], diffuse: [0.8, 0.52, 0.26]}
  # It glows in the horizon's colour, so where no light falls it melts into the sky.
  floor: {emissive: *dusk, ambient: [0, 0, 0], diffuse: [0.5, 0.32, 0.2], texture: ../textures/tiles.png}

nodes:
  - {name: cube, material: chalk, cube: {size: 2, level: 0, normals: surface}}

  # A spot has a position, a direction (here by `look_at`), a cone and an exponent.
  - name: white spot
    position: [2.4, 4.4, 3.6]
    look_at: [0, 0, 0]
    light: {type: spot, key: 1, cone: 80, exponent: 5}
  # Its cone covers the middle of the front face, and none of the corners.
  - name: blue spot
    position: [-1.6, 0.9, 5]
    look_at: *face
    light:
      type: spot
      key: 2
      color: [0, 0.2, 1]
      intensity: 1.6
      cone: 16
      exponent: 30
      affects: cube

  - {name: plinth, position: [0, -1, 0], scale: [2, 0.9, 2], material: plinth, model: {file: ../models/plinth.obj}}
  - name: floor
    position: [-50, -1.9, -50]
    material: floor
    terrain: {heights: [[0, 0], [0, 0]], cell: 100, texture_size: 2}

lesson:
  caption: >-
    A blue spot shines on the front of this cube, but Gouraud shading lights only vertices, and none
    lies in its cone. Press the full stop (.) to split every quad into four, and the comma to go back.
    Watch the spot appear. A right click offers two materials.
  panels: [statistics]
  switches:
    - key: z
      label: Material
      options:
        - {label: chalk, set: {nodes.cube.material: chalk}}
        - {label: jade, set: {nodes.cube.material: jade}}
    - key: x
      label: Normals
      options:
        - {label: surface, set: {nodes.cube.cube.normals: surface}}
        - {label: vertex, set: {nodes.cube.cube.normals: vertex}}
    - key: q
      label: World ambient
      options:
        - {label: white, set: {ambient: [1, 1, 1]}}
        - {label: "off", set: {ambient: [0, 0, 0]}}
    - key: u
      label: Shading
      options:
        - {label: Gouraud, set: {materials.chalk.shading: gouraud, materials.jade.shading: gouraud}}
        - {label: Phong, set: {materials.chalk.shading: phong, materials.jade.shading: phong}}
  baseline:
    split: false
    guides: false
    ambient: [1, 1, 1]
    materials.chalk.shading: gouraud
    materials.jade.shading: gouraud
    nodes.cube.material: chalk
    nodes.cube.cube.level: 0
    nodes.cube.cube.normals: surface
  steps:
    - text: >-
        Level 0 has vertices only at the corners. The blue cone hits the face and misses all four,
        so Gouraud shading never learns that it is there.
      bookmark: spots
      set: {guides.lights: true}
    - text: >-
        Level 1 joins the midpoints of the edges, as the left side shows. The one new vertex inside
        the cone turns blue, and its colour is smeared over every triangle that touches it.
      bookmark: front
      set:
        nodes.cube.cube.level: 1
        split: {left_label: edges, right_label: faces, left: {nodes.cube.view: {wireframe: true, remove_hidden_lines: true}}}
    - text: >-
        Level 2 on the left, level 5 on the right. Each level halves the blur and takes four times
        the triangles: 192 against 12,288.
      bookmark: front
      set: {split: {left: {nodes.cube.cube.level: 2}, right: {nodes.cube.cube.level: 5}}}
    - text: >-
        Gouraud with 3,072 triangles on the left, Phong with 12 on the right. Lighting each pixel
        finds the spot's edge without any subdivision.
      bookmark: front
      set: {split: {left_label: Gouraud at level 4, right_label: Phong, left: {nodes.cube.cube.level: 4}, right: {materials.chalk.shading: phong}}}
    - text: >-
        Each normal is now the vertex's own position, so the cube is lit like a ball and its edges
        melt away. Press `x` for surface normals: the cross product of two edges of each quad.
      bookmark: start
      set: {nodes.cube.cube.level: 5, nodes.cube.cube.normals: vertex, nodes.cube.material: jade}
