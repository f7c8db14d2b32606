# The lantern, and the cube: under Gouraud shading a narrow spot shows only where it meets a vertex.
format: 1
materials:
  chalk: {ambient: [0.4, 0.36, 0.3], diffuse: [0.42, 0.4, 0.45], specular: [0.2, 0.2, 0.2], shininess: 24, shading: gouraud}
  ink: {ambient: [0.24, 0.2, 0.16], diffuse: [0.24, 0.22, 0.3], shading: gouraud}
  gold: {diffuse: [0.1, 0.05, 0], emissive: [1, 0.6, 0.15]}

nodes:
  - {name: visitor, sensor: {player_within: 9}}
  - {name: hand, sensor: {held: lantern}}
  - {name: dais, model: {file: "lightwalk:models/dais.obj"}}
  - {name: beacon, position: [5.5, 0, -6], include: beacon.yaml}
  - {name: chime, position: [0, 2, 0], sound: {voice: chime, range: 80, enabled: false}}
  - name: cube
    position: [0, 2.35, 0]
    material: chalk
    cube: {size: 2, level: 1}
    children:
      - name: mesh
        material: ink
        cube: {size: 2.02, level: 1}
        view: {wireframe: true}
        collider: none
      # The first vertex falls inside it at level 3, and at level 4 its rim has one too.
      - name: ring
        position: [0.25, 0.25, 1]
        scale: 0.28
        material: gold
        model: {file: "lightwalk:models/ring.obj"}
        collider: none
        sensor: &blue {on: cube, lights: blue spot, at_least: [0, 0, 0.3]}
      - {name: rim, position: [0.375, 0.375, 1], sensor: {<<: *blue, at_least: [0, 0, 2.2]}}
      - {name: middle, position: [0, 0, 1], sensor: *blue}
      - {name: aim, position: [0, 0, 1]}
  - {position: [3.4, 0, 4.9], model: &stand {file: "lightwalk:models/spot-stand.obj"}}
  - name: white spot
    position: [3.4, 3, 4.6]
    rotation: [-6, 36, 0]
    light: {type: spot, key: 4, aim: cube, cone: 60, exponent: 8, intensity: 0.7, range: 10, marker: true, glow: 0.6}
    returns: {range: 25}
  # A housing stays on its stand when its light is grabbed.
  - &case {name: white housing, position: [3.4, 3, 4.6], rotation: [-6, 36, 0], model: {file: "lightwalk:models/spot-case.obj"}, collider: none}
  - {position: [-2.3, 0, 5.85], model: *stand}
  - name: blue spot
    position: [-2.2, 3, 5.6]
    rotation: [-6, -27, 0]
    light: {type: spot, key: 5, aim: cube/aim, cone: 4.5, exponent: 10, color: [0, 0.1, 1],
            intensity: 4, range: 10, marker: true, glow: 0.6}
    returns: {range: 25}
  - {<<: *case, name: blue housing, position: [-2.2, 3, 5.6], rotation: [-6, -27, 0]}

  - name: aiming lever
    position: [-1.4, 0, 4.9]
    include: puzzle-lever.yaml
    label: {text: Aim, range: 8}
    usable:
      label: Aim the blue spot
      options:
        - {label: at the middle, set: &at_middle {nodes.aiming lever/arm.rotation: [0, 0, 45], nodes.aiming lever/arm.sound.pitch: 0}}
        - {label: at an edge, set: &at_edge {nodes.aiming lever/arm.rotation: [0, 0, 0], nodes.aiming lever/arm.sound.pitch: 2}}
        - {label: at the ring, set: &at_ring {nodes.aiming lever/arm.rotation: [0, 0, -45], nodes.aiming lever/arm.sound.pitch: 4}}
      # Whatever the lab's keys have done, this undoes it.
      then:
        nodes.aiming lever/arm.sound.enabled: true
        nodes.cube.scale: 1
        nodes.blue spot.held: false
        nodes.blue spot.position: [-2.2, 3, 5.6]
        nodes.blue spot.light: {enabled: true, aim: cube/aim, cone: 4.5, exponent: 10}
  - name: dividing lever
    position: [1.6, 0, 4.9]
    include: puzzle-lever.yaml
    label: {text: Divide, range: 8}
    usable:
      label: Divide the cube
      options:
        - {label: 4 squares a face, set: &level_1 {nodes.cube.cube.level: 1}}
        - {label: 16 squares a face, set: &level_2 {nodes.cube.cube.level: 2}}
        - {label: 64 squares a face, set: &level_3 {nodes.cube.cube.level: 3}}
        - {label: 256 squares a face, set: &level_4 {nodes.cube.cube.level: 4}}
      then: {nodes.dividing lever/arm.sound.enabled: true}

game:
  goals:
    - {text: "Walk to the stump, and take the lantern with `e`", target: lantern, until: has lantern}
    - {text: "Your lantern is out. Switch it on again with `3`", until: lantern burns}
    - {text: "The blue spot is off. Switch it on again with `5`", until: spot burns}
    - {text: "Pull the Aim lever with `e` until the blue spot points at the ring on the cube", target: aiming lever/arm, until: aimed}
    - {text: The cube is lit only where its lines cross. Divide it until blue fills the ring, target: dividing lever/arm, until: cube hint}
    - {text: "Divide the cube into 256 squares a face. If the blue is astray, aim it again", target: dividing lever/arm, until: beacon 1}
  rules:
    - name: has lantern
      when: [hand]
      say: Five beacons are out, and night is coming. Light them all to bring the dawn.
      set: {nodes.lantern.returns: {to: player, range: 18, wait: 1}}
    - {name: lantern burns, given: {nodes.lantern.light.enabled: true}, repeats: true}
    - {name: lantern burns, after: [beacon 5]}
    - {name: spot burns, given: {nodes.blue spot.light.enabled: true}, repeats: true}
    - {name: spot burns, after: [beacon 1]}
    - {when: [visitor], repeats: true, set: {selection: [cube, white spot, blue spot]}}

    - &aim {when: [visitor], given: *at_middle, repeats: true, glide: {nodes.cube/aim.position: [0, 0, 1]}, seconds: 0.4}
    - {<<: *aim, given: *at_edge, glide: {nodes.cube/aim.position: [-1, 0, 1]}}
    - {<<: *aim, name: aimed, given: *at_ring, glide: {nodes.cube/aim.position: [0.25, 0.25, 1]}}
    - {after: [aimed], before: [beacon 1], unless: [cube/ring], wait: 0.6, say: "The blue has vanished, and yet the spot is still on…"}
    - {after: [aimed], before: [beacon 1], when: [cube/ring], unless: [cube/rim], wait: 0.6, say: One crossing has caught the light. Finer still!}
    - {name: cube hint, after: [aimed], wait: 40}

    # The lines and the lever follow the cube, which the keys . and , also divide.
    - &divide {when: [visitor], given: *level_1, repeats: true,
               set: {nodes.cube/mesh.cube.level: 1, nodes.dividing lever/arm.rotation: [0, 0, 45], nodes.dividing lever/arm.sound.pitch: 0}}
    - {<<: *divide, given: *level_2,
       set: {nodes.cube/mesh.cube.level: 2, nodes.dividing lever/arm.rotation: [0, 0, 15], nodes.dividing lever/arm.sound.pitch: 2}}
    - {<<: *divide, given: *level_3,
       set: {nodes.cube/mesh.cube.level: 3, nodes.dividing lever/arm.rotation: [0, 0, -15], nodes.dividing lever/arm.sound.pitch: 4}}
    - {<<: *divide, given: *level_4,
       set: {nodes.cube/mesh.cube.level: 4, nodes.dividing lever/arm.rotation: [0, 0, -45], nodes.dividing lever/arm.sound.pitch: 7}}
    - {<<: *divide, given: {nodes.cube.cube.level: 0}, set: {nodes.cube/mesh.cube.level: 0}}

    - name: beacon 1
      when: [visitor, cube/ring, cube/rim]
      unless: [cube/middle]
      wait: 1
      say: The ring is full. The first beacon burns.
      set:
        nodes.beacon/fire.light.enabled: true
        nodes.beacon/fire.sound.enabled: true
        nodes.chime.sound.enabled: true
    - {name: aimed, after: [beacon 1]}
    - {name: cube hint, after: [beacon 1]}
    - name: cube rises
      after: [beacon 1]
      wait: 1
      set: {nodes.cube/mesh.scale: 0.5, nodes.blue spot.light: {aim: cube, cone: 24, exponent: 300}}
      glide: {nodes.cube.position: [0, 3.1, 0], nodes.cube.rotation: [-35.264, 0, 45]}
      seconds: 3
    - {after: [cube rises], wait: 3, set: {nodes.cube.spin: {axis: [1, 1, 1], period: 20}}}
