# Three boards through one another, an open goblet, and a stretched ball.
format: 1
about: {title: "Exhibit: Depth and culling"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/things/pebble]
materials:
  coral: {ambient: &coral [0.92, 0.36, 0.28], diffuse: *coral}
  teal: {ambient: &teal [0.16, 0.62, 0.62], diffuse: *teal}
  cream: {ambient: &cream [0.96, 0.86, 0.66], diffuse: *cream}
  violet: {ambient: &violet [0.56, 0.44, 0.9], diffuse: *violet}
  glaze: {ambient: [0.1, 0.3, 0.6], diffuse: [0.2, 0.5, 0.9], specular: [0.8, 0.8, 0.8], shininess: 21}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 3.0, 0], label: {text: Depth and culling, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.9, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - name: things
        view: &usual {depth: z-buffer, culling: "off"}
        children:
          - name: boards
            position: [0, 1.85, -0.3]
            rotation: [0, 35, 0]
            spin: {period: 50}
            shadow: none
            children:
              - {scale: [1.5, 0.94, 0.05], material: coral, cube: {}, collider: none}
              - {scale: [0.05, 1.5, 0.94], material: teal, cube: {}, collider: none}
              - {scale: [0.94, 0.05, 1.5], material: cream, cube: {}, collider: none}
          - {name: goblet, position: [1.45, 0.8, 0.5], material: violet, model: {file: "lightwalk:models/goblet.obj", height: 0.62}}
          - {name: pebble, position: [-1.45, 0.96, 0.5], scale: &stretched [3, 1, 3], material: glaze, sphere: {radius: 0.15}}
      - {position: [0, 1.1, -0.3], scale: [1.3, 0.84, 1.3], model: {file: "lightwalk:models/plinth.obj"}}
      - &plinth {position: [1.45, 0.8, 0.5], scale: [0.8, 0.54, 0.8], model: {file: "lightwalk:models/plinth.obj"}}
      - {<<: *plinth, position: [-1.45, 0.8, 0.5]}

lesson:
  radius: 5.5
  caption: >-
    No order of whole triangles draws these boards rightly: press `z` to try without the z-buffer.
    `x` culls the goblet's inside, and `q` gives the pebble wrong normals. For the whole lesson,
    press `escape` and choose Lessons, then Depth and culling.
  switches:
    - key: z
      label: Depth
      options:
        - {label: z-buffer, set: {nodes.stand/things.view.depth: z-buffer}}
        - {label: painter, set: {nodes.stand/things.view.depth: painter}}
        - {label: neither, set: {nodes.stand/things.view.depth: none}}
    - key: x
      label: Culling
      options:
        - {label: "off", set: {nodes.stand/things.view.culling: "off"}}
        - {label: "on", set: {nodes.stand/things.view.culling: "on"}}
    - key: q
      label: Normals by
      options:
        - {label: inverse transpose, set: {nodes.stand/things/pebble.mistakes: false}}
        - {label: model matrix, set: {nodes.stand/things/pebble.mistakes: {model_matrix_normals: true}}}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        nodes.stand/things.view: *usual
        nodes.stand/things/pebble.mistakes: false
        nodes.stand/things/pebble.scale: *stretched
        nodes.stand/things/pebble.sphere.detail: auto
