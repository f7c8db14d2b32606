# A Gouraud cube that finds a narrow spot only when it has vertices in the cone.
format: 1
about: {title: "Exhibit: Subdivision"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/block, stand/narrow spot]
materials:
  chalk: {ambient: [0.45, 0.42, 0.42], diffuse: [0.4, 0.38, 0.4], shading: gouraud}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 2.7, 0], label: {text: Subdivision, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.5, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - {name: block, position: [0, 1.65, -0.2], rotation: [0, 22, 0], material: chalk, cube: &coarse {size: 1.3, level: 1, normals: surface}}
      - {name: plinth, position: [0, 1, -0.2], scale: [1.6, 0.74, 1.6], model: {file: "lightwalk:models/plinth.obj"}}
      - {name: spot post, position: [1.7, 0, 2.3], scale: [0.7, 0.55, 0.7], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: narrow spot
        position: [1.7, 1.65, 2.3]
        light:
          type: spot
          aim: stand/block
          color: [0.1, 0.45, 1]
          intensity: 10
          cone: 24
          exponent: 12
          range: 6
          marker: true
          marker_radius: 0.1
          affects: stand/block
          switchable: false

lesson:
  radius: 5.5
  caption: >-
    Gouraud shading lights only vertices, so the round blue spot is a smear. Press the full stop
    (.) to split every quad into four, and the comma to go back. For the whole lesson, press
    `escape` and choose Lessons, then Subdivision.
  panels: [statistics]
  switches:
    - key: z
      label: Shading
      options:
        - {label: Gouraud, set: {materials.chalk.shading: gouraud}}
        - {label: Phong, set: {materials.chalk.shading: phong}}
    - key: x
      label: Normals
      options:
        - {label: surface, set: {nodes.stand/block.cube.normals: surface}}
        - {label: vertex, set: {nodes.stand/block.cube.normals: vertex}}
    - key: q
      label: Mesh
      options:
        - {label: hidden, set: {nodes.stand/block.view: false}}
        - {label: shown, set: {nodes.stand/block.view: {wireframe: true, remove_hidden_lines: true}}}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        materials.chalk.shading: gouraud
        nodes.stand/block.cube: *coarse
        nodes.stand/block.scale: 1
        nodes.stand/narrow spot.light.cone: 24
        nodes.stand/narrow spot.light.exponent: 12
        nodes.stand/block.view: false
