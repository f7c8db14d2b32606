# The mountain railway, in the valley's own frame. The wagon leads and the engine keeps ahead of it.
#
#   to the summit   set: {nodes.train/wagon.route.destination: 252.7}
#   to the halt     set: {nodes.train/wagon.route.destination: 12}
#
# The wagon's floor is 0.9 m above its origin, level with the platforms, and its way in is on its +X.
format: 1
nodes:
  - name: track
    collider: none
    rails:
      gauge: 1.5
      points: &line
        [[112, 20, -56], [112, 20, -34], [112, 20, -28], [112, 20.28, -22], [112, 20.6, -18],
         [112, 26.36, 54], [112, 26.6, 57], [112, 27.2, 62], [115, 30.4, 82], [111, 34.5, 107],
         [97, 38.9, 130], [77, 43.2, 147], [62, 45.8, 151], [54, 46.92, 151], [50, 47, 151],
         [46, 47, 151], [30, 47, 151]]
  - {name: viaduct, position: [112, 20.6, -18], model: {file: "lightwalk:models/viaduct.obj"}}
  - &platform
    name: halt
    position: [112, 20, -44]
    rotation: [0, 180, 0]
    model: {file: "lightwalk:models/platform.obj"}
    children:
      - name: lamp
        position: [3.2, 3.4, 5.5]
        model: &cage {file: "lightwalk:models/cage.obj"}
        collider: none
        light: &lantern
          color: [1, 0.72, 0.4]
          intensity: 1.6
          attenuation: {quadratic: 0.04}
          range: 9
          glow: 0.9
          marker: true
          marker_radius: 0.11
          switchable: false
  - {<<: *platform, name: summit, position: [44, 47, 151], rotation: [0, 90, 0]}
  - &buffers {position: [112, 20, -55], rotation: [0, 180, 0], model: {file: "lightwalk:models/buffer-stop.obj"}}
  - {<<: *buffers, position: [31, 47, 151], rotation: [0, -90, 0]}
  - {position: [116.5, 20, -49], rotation: [0, -90, 0], model: {file: "lightwalk:models/water-tower.obj"}}

  - name: wagon
    sensor: {player_within: 6}
    route: {points: *line, distance: 12, destination: 12, top_speed: 5.6, acceleration: 0.9}
    model: {file: "lightwalk:models/open-wagon.obj"}
    children:
      - {name: lamp, position: [0, 3.3, 3.05], model: *cage, collider: none, light: *lantern}
      - &small_wheel
        position: [0.75, 0.5, -2]
        wheel: {radius: 0.3}
        model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
        collider: none
      - {<<: *small_wheel, position: [-0.75, 0.5, -2]}
      - {<<: *small_wheel, position: [0.75, 0.5, 2]}
      - {<<: *small_wheel, position: [-0.75, 0.5, 2]}

  - name: engine
    route: {follows: wagon, offset: 7.2}
    model: {file: "lightwalk:models/steam-engine.obj"}
    sound: {voice: train, range: 90}
    children:
      - name: headlamp
        position: [0, 3.15, -2.95]
        rotation: [-12, 0, 0]
        model: {file: "lightwalk:models/headlamp.obj", height: 0.6}
        collider: none
        light:
          type: spot
          color: [1, 0.86, 0.6]
          intensity: 2
          cone: 50
          exponent: 6
          range: 26
          glow: 1.4
          marker: true
          marker_radius: 0.2
          switchable: false
      - name: steam
        position: [0, 4.3, -2.2]
        rotation: [28, 0, 0]
        model: {file: "lightwalk:models/steam.obj"}
        collider: none
        shadow: none
        spin: {period: 4}
      - &driving_wheel
        position: [0.75, 0.82, -0.9]
        wheel: {radius: 0.62}
        model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
        collider: none
      - {<<: *driving_wheel, position: [-0.75, 0.82, -0.9]}
      - {<<: *driving_wheel, position: [0.75, 0.82, 1.9]}
      - {<<: *driving_wheel, position: [-0.75, 0.82, 1.9]}
      - <<: *driving_wheel
        name: right wheel
        position: [0.75, 0.82, 0.5]
        children:
          - &rod
            name: rod
            position: [0.2, -0.3, 0]
            rod: true
            model: {file: "lightwalk:models/coupling-rod.obj"}
            collider: none
      - <<: *driving_wheel
        name: left wheel
        position: [-0.75, 0.82, 0.5]
        children: [{<<: *rod, position: [-0.2, 0, 0.3]}]   # a quarter turn on, as on a real engine
      - {<<: *small_wheel, position: [0.75, 0.5, -2.4]}
      - {<<: *small_wheel, position: [-0.75, 0.5, -2.4]}
