# Spheres of 20 to 1,280 triangles, drawn as lines in front of a slate.
format: 1
about: {title: "Exhibit: Wireframe"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/lines/light]
materials:
  timber: {ambient: &timber [0.42, 0.26, 0.19], diffuse: *timber}
  slate: {ambient: &slate [0.13, 0.15, 0.24], diffuse: *slate}
  coral: {ambient: &black [0, 0, 0], diffuse: [1, 0.52, 0.42]}
  gold: {ambient: *black, diffuse: [1, 0.8, 0.4]}
  mint: {ambient: *black, diffuse: [0.44, 0.95, 0.8]}
  blue: {ambient: *black, diffuse: [0.5, 0.76, 1]}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 3.0, 0], label: {text: Wireframe, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.3, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - name: board
        position: [0, 0, -0.6]
        children:
          - {position: [0, 1.7, 0], scale: [4.7, 1.7, 0.06], material: slate, cube: {}}
          - &upright {position: [-2.35, 1.275, 0], scale: [0.16, 2.55, 0.16], material: timber, cube: {}}
          - {<<: *upright, position: [2.35, 1.275, 0]}
          - &rail {position: [0, 2.6, 0], scale: [5.3, 0.12, 0.3], material: timber, cube: {}}
          - {<<: *rail, position: [0, 0.85, 0], scale: [4.7, 0.1, 0.12]}
      - name: lines
        position: [0, 1.7, 0]
        view: &lines {wireframe: true, remove_hidden_lines: false}
        children:
          - {name: light, light: {type: directional, from: [0, 0, 1], affects: stand/lines, switchable: false}}
          - &ball {position: [-1.44, 0, 0], material: coral, sphere: {radius: 0.45, detail: 0}, spin: {period: 40}}
          - {<<: *ball, position: [-0.48, 0, 0], material: gold, sphere: {radius: 0.45, detail: 1}}
          - {<<: *ball, position: [0.48, 0, 0], material: mint, sphere: {radius: 0.45, detail: 2}}
          - {<<: *ball, position: [1.44, 0, 0], material: blue, sphere: {radius: 0.45, detail: 3}}
      - &plinth {position: [-1.44, 1.22, 0], scale: [0.55, 0.96, 0.55], model: {file: "lightwalk:models/plinth.obj"}, label: {text: "20", range: 6}}
      - {<<: *plinth, position: [-0.48, 1.22, 0], label: {text: "80", range: 6}}
      - {<<: *plinth, position: [0.48, 1.22, 0], label: {text: "320", range: 6}}
      - {<<: *plinth, position: [1.44, 1.22, 0], label: {text: "1,280", range: 6}}

lesson:
  radius: 5.5
  caption: >-
    Each step splits every triangle into four. A vertex is as bright as the cosine between its
    normal and the light. Press `x` to move the light, and `z` to draw them otherwise. For the whole
    lesson, press `escape` and choose Lessons, then Wireframe.
  switches:
    - key: z
      label: Draw
      options:
        - {label: all lines, set: {nodes.stand/lines.view: *lines}}
        - {label: no hidden lines, set: {nodes.stand/lines.view: {wireframe: true, remove_hidden_lines: true}}}
        - {label: faces, set: {nodes.stand/lines.view: {wireframe: false, remove_hidden_lines: false}}}
    - key: x
      label: Light from
      options:
        - {label: the front, set: {nodes.stand/lines/light.light.from: [0, 0, 1]}}
        - {label: the right, set: {nodes.stand/lines/light.light.from: [1, 0, 0]}}
        - {label: above, set: {nodes.stand/lines/light.light.from: [0, 1, 0]}}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        nodes.stand/lines.view: *lines
        nodes.stand/lines/light.light.from: [0, 0, 1]
