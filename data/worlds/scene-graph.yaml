# A train made of nodes within nodes. Only the turntable and the wheels are told to move; the rest
# is carried along by its parents.
#
# `&name` marks something for reuse, `*name` repeats it, and `<<: *name` repeats it with changes.
format: 1
name: scene-graph
about:
  title: Scene graph
  description: A toy train carries its wheels, lamp and wagon along as its children.

ambient: [0.26, 0.33, 0.5]
sky: {zenith: [0.15, 0.2, 0.44], horizon: &sunset [0.92, 0.56, 0.52]}
fog: {distance: 380}

camera: {position: &eye [1.5, 4.6, 13.8], look_at: &middle [1.5, 1, 0], fov: 40, pivot: [0, 0.5, 0]}
selection: [turntable/train, turntable/train/headlamp]
bookmarks:
  - {name: start, position: *eye, look_at: *middle}
  - {name: wheels, position: [1.4, 1.9, 12], look_at: [0, 1.1, 4.5]}
  - {name: above, position: [5, 9, 13], look_at: [1.8, 0, -0.4]}

materials:
  ground: {ambient: [1, 1, 1], diffuse: [1, 1, 1], shading: flat, texture: ../textures/ground.png}
  crate: {ambient: [1, 1, 1], diffuse: [0.9, 0.9, 0.9], texture: ../textures/crate.png}

nodes:
  # An empty node in the middle of the track. Turning it swings the train around the circle.
  - name: turntable
    rotation: &platform [0, -90, 0]
    spin: &lap {period: 20}
    children:
      - name: train
        position: [4.5, 0, 0]
        children:
          - {name: body, model: {file: ../models/locomotive.obj}}
          - name: headlamp
            position: [0, 1.08, -1.26]
            rotation: [-12, 14, 0]
            model: {file: ../models/headlamp.obj}
            light:
              type: spot
              key: 1
              color: [1, 0.86, 0.5]
              intensity: 2.6
              cone: 60
              exponent: 12
              range: 7
              marker: true
              marker_radius: 0.14

          # A wheel of radius r on a rail of radius R turns R / r times in a lap, so its period is
          # 20 s × r / R. The left rail has R = 4 and the right one R = 5. The model's radius is 1.
          - &wheel
            name: left driver
            position: [-0.5, 0.5, 0.55]
            scale: 0.5
            spin: {axis: &axle [-1, 0, 0], period: 2.5}
            model: {file: ../models/wheel.obj}
          - {<<: *wheel, name: right driver, position: [0.5, 0.5, 0.55], spin: {axis: *axle, period: 2}}
          - &left {<<: *wheel, name: left wheel, position: [-0.5, 0.3, -0.55], scale: 0.3, spin: {axis: *axle, period: 1.5}}
          - &right {<<: *wheel, name: right wheel, position: [0.5, 0.3, -0.55], scale: 0.3, spin: {axis: *axle, period: 1.2}}

          # 36° behind on the same circle: x = 4.5 (cos 36° − 1) and z = 4.5 sin 36°.
          - name: wagon
            position: [-0.8594235, 0, 2.6450336]
            rotation: [0, -36, 0]
            model: {file: ../models/wagon.obj}
            children:
              - {name: cargo, position: [0, 1.12, 0.1], rotation: [0, 10, 0], material: crate, cube: {size: 0.8}}
              - {<<: *left, name: left front}
              - {<<: *right, name: right front}
              - {<<: *left, name: left rear, position: [-0.5, 0.3, 0.55]}
              - {<<: *right, name: right rear, position: [0.5, 0.3, 0.55]}

  - name: sun
    light: {type: directional, key: 2, from: [-0.7, 0.5, 0.6], color: &evening [1, 0.72, 0.44], ambient: [0.16, 0.12, 0.06]}

  - name: scenery
    position: [0, -0.25, 0]
    children:
      - {name: track, position: [0, 0.25, 0], model: {file: ../models/track.obj}}
      - name: land
        position: [-192, -2, -192]
        material: ground
        terrain:
          cell: 4
          generate:
            seed: 5
            size: 97
            height: 4
            spacing: 30
            mountains: {radius: 30, width: 130, height: 30, spacing: 55}
            clearings: [{radius: 16, height: 2, blend: 14}]
          tints:
            - {color: [0.42, 0.56, 0.3]}
            - {color: [0.26, 0.44, 0.36], height: [5, 12]}
            - {color: [0.5, 0.46, 0.62], height: [13, 40], blend: 0.1}
      - name: village
        children:
          - {position: [-0.7, 0, 0.3], rotation: [0, 35, 0], scale: 0.3, model: {file: ../models/hut.obj}}
          - {position: [1.3, 0, -1.2], scale: 0.2, model: {file: ../models/tower.obj}}
          - &spruce {position: [1.8, 0, 1], scale: 0.2, model: {file: ../models/spruce.obj}}
          - {<<: *spruce, position: [-1.6, 0, -1.8], scale: 0.26}
          - {<<: *spruce, position: [-7.5, 0, -4], scale: 0.45}
          - {<<: *spruce, position: [-9.5, 0, -7], scale: 0.55}
          - {<<: *spruce, position: [-4.5, 0, -11], scale: 0.45}
          - {<<: *spruce, position: [6, 0, -10], scale: 0.5}
          - {<<: *spruce, position: [11, 0, -5], scale: 0.55}
          - {<<: *spruce, position: [9, 0, -1], scale: 0.35}
          - {<<: *spruce, position: [-13, 0, -12], scale: 0.6}
          - {<<: *spruce, position: [-11, 0, -15], scale: 0.45}
          - {<<: *spruce, position: [-1.5, 0, -16], scale: 0.55}
          - {<<: *spruce, position: [3.5, 0, -15], scale: 0.4}
          - {<<: *spruce, position: [13, 0, -12], scale: 0.6}
          - {position: [-6.4, 0, -7.5], scale: 0.5, model: {file: ../models/maple.obj}}
          - {position: [8, 0, -6], scale: 0.5, model: {file: ../models/birch.obj}}
          - {position: [7.4, 0, 2.6], scale: 0.5, model: {file: ../models/boulder.obj}}
          - {position: [6.6, 0, 3.8], scale: 0.6, model: {file: ../models/lupins.obj}}
          - {position: [-6.4, 0, 0.5], scale: 0.6, model: {file: ../models/bush.obj}}

lesson:
  caption: >-
    Only the turntable, an empty node in the middle, and the wheels are told to turn. Everything
    else travels because its parent does, as the tree shows. Press `z` to stop the turntable, `x` to
    lift the train, and k to stretch it with all its children.
  panels: [tree]
  switches:
    - key: z
      label: Turntable
      options:
        - {label: turning, set: {nodes.turntable.spin: *lap}}
        - {label: still, set: {nodes.turntable.spin: false}}
    - key: x
      label: Train
      options:
        - {label: on the rails, set: {nodes.turntable/train.position: [4.5, 0, 0]}}
        - {label: lifted, set: {nodes.turntable/train.position: [4.5, 1.5, 0]}}
  baseline:
    camera.position: *eye   # after the last step, the caption shows from here again
    camera.look_at: *middle
    sky.horizon: *sunset
    nodes.sun.light.color: *evening
    nodes.turntable.rotation: *platform
    nodes.turntable.spin: *lap
    nodes.turntable/train.position: [4.5, 0, 0]
    nodes.turntable/train.scale: 1
    nodes.turntable/train/wagon.position: [-0.8594235, 0, 2.6450336]
  steps:
    - text: >-
        With the turntable stopped, what is left is each wheel's own motion: a turn about its axle,
        and nothing else. The small wheels turn faster, to cover the same distance.
      bookmark: wheels
      set: {nodes.turntable.spin: false}
    - text: >-
        A wheel's place in the world is turntable × train × wheel. Each turn rolls out exactly its
        circumference, so it never slips; those on the longer outer rail turn a quarter faster.
      bookmark: start
    - text: >-
        One number changed: the train's height. Its body, lamp, wheels and wagon all rose, though
        their own positions are what they were.
      bookmark: start
      set: {nodes.turntable/train.position: [4.5, 1.5, 0]}
    - text: >-
        Now only the wagon is lifted. Its cargo and wheels go with it, and the engine stays on the
        rails: a change passes down the tree, never up.
      bookmark: start
      set: {nodes.turntable/train/wagon.position: [-0.8594235, 1.5, 2.6450336]}
    - text: >-
        A light is a node like any other. The headlamp inherits its place and its direction, so its
        beam sweeps along the track. Press 0 and 9 to change its cone, and 1 to switch it off.
      bookmark: above
      set: {nodes.sun.light.color: [0.1, 0.14, 0.3], sky.horizon: [0.16, 0.18, 0.36]}
