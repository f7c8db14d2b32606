# The buildings, and the things that are placed one by one, in the valley's own frame.
format: 1
materials:
  # Each of these lights up with the beacon of its number.
  windows 1: &dark_glass {ambient: [0.2, 0.24, 0.36], diffuse: [0.1, 0.12, 0.18]}
  windows 2: *dark_glass
  windows 3: *dark_glass
  windows 4: *dark_glass
nodes:
  # ---- Buildings ----
  - {name: hut, position: [28, 5.3, 32], rotation: [0, -50, 0], model: {file: "lightwalk:models/hut.obj"}}
  - name: inn
    position: [46, 7, 26]
    rotation: [0, -70, 0]
    model: {file: "lightwalk:models/chalet.obj"}
    children:
      - {material: windows 1, model: {file: "lightwalk:models/chalet-panes.obj"}, collider: none}
  - name: cottage
    position: [27, 6, 12]
    rotation: [0, -20, 0]
    model: {file: "lightwalk:models/cabin.obj"}
    children:
      - {material: windows 1, model: {file: "lightwalk:models/cottage-panes.obj"}, collider: none}
  - name: chapel
    position: [38, 10.5, -8]
    rotation: [0, -50, 0]
    model: {file: "lightwalk:models/chapel.obj"}
    children:
      - {material: windows 1, model: {file: "lightwalk:models/chapel-panes.obj"}, collider: none}
  - name: fisher's cabin
    position: [-80, 6, 18]
    rotation: [0, 110, 0]
    model: {file: "lightwalk:models/cabin.obj"}
    children:
      - {material: windows 2, model: {file: "lightwalk:models/cottage-panes.obj"}, collider: none}
  - name: farm
    position: [26, 14, -80]
    rotation: [0, -10, 0]
    model: {file: "lightwalk:models/chalet.obj"}
    children:
      - {material: windows 3, model: {file: "lightwalk:models/chalet-panes.obj"}, collider: none}
  - name: mill
    position: [26, 15, -44]
    rotation: [0, -75, 0]
    model: {file: "lightwalk:models/windmill.obj"}
    children:
      - {material: windows 3, model: {file: "lightwalk:models/windmill-panes.obj"}, collider: none}
      - {name: sails, position: [0, 9.6, 2.9], model: {file: "lightwalk:models/sails.obj"},
         collider: none, spin: {axis: [0, 0, 1], period: -24}}
  - name: station house
    position: [100, 20, -60]
    rotation: [0, 10, 0]
    model: {file: "lightwalk:models/cottage.obj"}
    children:
      - {material: windows 4, model: {file: "lightwalk:models/cottage-panes.obj"}, collider: none}
  - {name: tower, position: [-48, 24.8, -104], scale: 1.3, model: {file: "lightwalk:models/tower.obj"}}
  - {name: well, position: [30, -0.5, 22], rotation: [0, 30, 0], on_ground: true, model: {file: "lightwalk:models/well.obj"}}

  # ---- The lake ----
  - {name: bridge, position: [-62, 4.3, -34], rotation: [0, 124, 0], model: {file: "lightwalk:models/bridge.obj"}}
  - name: pavilion
    position: [-24, 4, -6]
    model: {file: "lightwalk:models/pavilion.obj"}
    children:
      - name: bulb
        position: [0, 2.7, 0]
        light:
          enabled: false
          color: [1, 0.68, 0.34]
          intensity: 2
          attenuation: {quadratic: 0.05}
          range: 9
          glow: 2
          marker: true
          switchable: false
  - {name: jetty, position: [1.5, 2.2, 32], rotation: [0, 60, 0], scale: [1.1, 1, 1.4], model: {file: "lightwalk:models/jetty.obj"}}
  - {name: boat, position: [-6, 2.88, 30.8], rotation: [0, 70, 0], model: {file: "lightwalk:models/boat.obj"}}
  - &lilies {position: [-38, 3.02, 17], collider: none, model: {file: "lightwalk:models/lilies.obj"}}
  - {<<: *lilies, position: [-46, 3.02, 10], rotation: [0, 90, 0]}
  - {<<: *lilies, position: [-18, 3.02, 26], rotation: [0, 200, 0]}
  - {<<: *lilies, position: [-58, 3.02, -27], rotation: [0, 40, 0]}
  - {<<: *lilies, position: [-67, 3.02, -42], rotation: [0, 140, 0]}

  # ---- Single trees ----
  - &maple {position: [9, -0.2, 14], on_ground: true, scale: 1.2, model: {file: "lightwalk:models/maple.obj"}}
  - {<<: *maple, position: [39, -0.2, 44], rotation: [0, 100, 0], scale: 1.3}
  - {<<: *maple, position: [-19.5, -0.3, -8.5], rotation: [0, 40, 0], scale: 1}
  - {<<: *maple, position: [-72, -0.2, 32], rotation: [0, 200, 0], scale: 1.5}
  - {<<: *maple, position: [4, -0.2, -80], rotation: [0, 300, 0]}
  - {<<: *maple, position: [96, -0.2, -36], rotation: [0, 10, 0], scale: 1.2}
  - &birch {<<: *maple, position: [-15, -0.2, 43], scale: 1.2, model: {file: "lightwalk:models/birch.obj"}}
  - {<<: *birch, position: [-19, -0.2, 41.5], rotation: [0, 120, 0], scale: 0.95}
  - {<<: *birch, position: [13, -0.2, 4], rotation: [0, 220, 0], scale: 1.2}
  - {<<: *birch, position: [14, -0.2, -3], rotation: [0, 60, 0], scale: 1}
  - {<<: *birch, position: [48, -0.2, 12], rotation: [0, 10, 0], scale: 1.4}
  - {<<: *birch, position: [-30, -0.2, -42], rotation: [0, 280, 0], scale: 1.3}
  - {<<: *birch, position: [-25, -0.2, -39], rotation: [0, 170, 0], scale: 1}

  # ---- Beside the paths ----
  - &boulder {position: [-1.5, -0.45, 57], on_ground: true, scale: 0.7, model: {file: "lightwalk:models/boulder.obj"}}
  - {<<: *boulder, position: [-80, -1, -38], rotation: [0, 70, 0], scale: 2.2}
  - {<<: *boulder, position: [-28, -0.8, -3], rotation: [0, 160, 0], scale: 1.2}
  - &bench {position: [-21.5, -0.3, 38.5], rotation: [0, 170, 0], on_ground: true, model: {file: "lightwalk:models/bench.obj"}}
  - {<<: *bench, position: [2, -0.3, -62], rotation: [0, -20, 0]}
  - &haystack {position: [37, -0.5, -51], on_ground: true, model: {file: "lightwalk:models/haystack.obj"}}
  - {<<: *haystack, position: [35, -0.5, -55], rotation: [0, 50, 0], scale: 0.8}
  - {<<: *haystack, position: [36, -0.5, -76]}
  - &fence {position: [23, -0.1, 26], rotation: [0, -20, 0], on_ground: true, model: {file: "lightwalk:models/fence.obj"}}
  - {<<: *fence, position: [18, -0.1, -72], rotation: [0, 15, 0]}
  - {<<: *fence, position: [33, -0.1, -63.5], rotation: [0, -25, 0]}
  - &parapet {position: [44, 47, 132], model: {file: "lightwalk:models/parapet.obj"}}
  - {<<: *parapet, rotation: [0, 90, 0]}
