# A toy engine on a table. Only its turntable and its wheels are told to move.
format: 1
about: {title: "Exhibit: Scene graph"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/toy/turntable/train/headlamp, stand/toy/turntable/train]
materials:
  turf: {ambient: &turf [0.3, 0.46, 0.26], diffuse: *turf}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 2.8, 0], label: {text: Scene graph, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.9, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - {name: lawn, position: [0, 0.97, 0], scale: [3.3, 0.1, 3.3], material: turf, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: table, position: [0, 0.95, 0], scale: [3.5, 0.69, 3.5], model: {file: "lightwalk:models/plinth.obj"}}
      - name: toy
        position: [0, 1.03, 0]
        scale: 0.27
        children:
          - {name: track, model: {file: "lightwalk:models/track.obj"}, collider: none}
          - {name: tower, position: [-0.8, -0.25, -0.8], model: {file: "lightwalk:models/tower.obj", height: 5}, collider: none}
          - &tree {name: spruce, position: [1.5, -0.25, 0.3], model: {file: "lightwalk:models/spruce.obj", height: 3.2}, collider: none}
          - {<<: *tree, name: sapling, position: [0.2, -0.25, 1.7], scale: 0.65}
          - name: turntable
            spin: &lap {period: 10}
            shadow: none   # it would be a few texels, drawn anew in every frame
            children:
              - name: train
                position: &on_the_rails [4.5, 0, 0]
                sound: {voice: train, pitch: 17, volume: 0.4, range: 10}
                children:
                  - {name: body, model: {file: "lightwalk:models/locomotive.obj"}, collider: none}
                  - name: headlamp
                    position: [0, 1.08, -1.26]
                    rotation: [-12, 14, 0]
                    light: {type: spot, color: [1, 0.86, 0.5], intensity: 2.5, cone: 60, exponent: 12, range: 2, marker: true, marker_radius: 0.05, affects: stand, switchable: false}
                  # A wheel of radius r on a rail of radius R, which is 4 or 5, turns R / r times in a lap.
                  - &wheel
                    name: left driver
                    position: [-0.5, 0.5, 0.55]
                    scale: 0.5
                    spin: {axis: &axle [-1, 0, 0], period: 1.25}
                    model: {file: "lightwalk:models/wheel.obj"}
                    collider: none
                  - {<<: *wheel, name: right driver, position: [0.5, 0.5, 0.55], spin: {axis: *axle, period: 1}}
                  - {<<: *wheel, name: left wheel, position: [-0.5, 0.3, -0.55], scale: 0.3, spin: {axis: *axle, period: 0.75}}
                  - {<<: *wheel, name: right wheel, position: [0.5, 0.3, -0.55], scale: 0.3, spin: {axis: *axle, period: 0.6}}

lesson:
  radius: 5.5
  caption: >-
    Only an empty node in the middle and the wheels are told to turn; the rest travels because
    its parent does. Press `z` to stop that node, and `x` to lift the train. For the whole lesson,
    press `escape` and choose Lessons, then Scene graph.
  panels: [tree]
  switches:
    - key: z
      label: Turntable
      options:
        - {label: turning, set: {nodes.stand/toy/turntable.spin: *lap}}
        - {label: still, set: {nodes.stand/toy/turntable.spin: false}}
    - key: x
      label: Train
      options:
        - {label: on the rails, set: {nodes.stand/toy/turntable/train.position: *on_the_rails}}
        - {label: lifted, set: {nodes.stand/toy/turntable/train.position: [4.5, 1.5, 0]}}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        nodes.stand/toy/turntable.spin: *lap
        nodes.stand/toy/turntable/train.position: *on_the_rails
        nodes.stand/toy/turntable/train.scale: 1
        nodes.stand/toy/turntable/train/headlamp.light.cone: 60
        nodes.stand/toy/turntable/train/headlamp.light.exponent: 12
