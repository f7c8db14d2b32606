# The train, and the mirror: a highlight is not on a surface, but between a light and an eye.
format: 1
materials:
  glass: {ambient: [0.05, 0.06, 0.1], diffuse: [0.02, 0.02, 0.04], specular: [1, 1, 1], shininess: 80, emissive: [0.02, 0.035, 0.1]}
  moon: &dim {ambient: [0.3, 0.3, 0.3], diffuse: [0.2, 0.2, 0.2], emissive: &dim_blue [0.1, 0.16, 0.34]}
  hint: {emissive: [0.7, 0.4, 0.08]}
  sun: {<<: *dim, emissive: &dim_amber [0.3, 0.18, 0.04]}

nodes:
  - {name: visitor, position: [0, 0, 4], sensor: {player_within: 22}}
  - {name: beacon, position: [7.5, 0, -5], include: beacon.yaml}
  - {name: chime, position: [0, 2, 0], sound: {voice: chime, pitch: 9, range: 80, enabled: false}}
  - {name: fanfare, position: [7.5, 6, -5], sound: {voice: fanfare, range: 900, enabled: false}}
  - {name: lookout, position: [-3, 1, -11.5]}
  - name: mirror
    position: [0, 0, -3]
    model: {file: "lightwalk:models/mirror-frame.obj"}
    children:
      - {name: glass, position: [0, 1.9, -0.05], scale: [5.6, 3.4, 0.1], material: glass, cube: {}}
      - name: moon ring
        position: [-1.6, 2.35, 0]
        scale: 0.5
        material: moon
        model: &ring {file: "lightwalk:models/ring.obj"}
        collider: none
        sensor: {shininess: 80, at_least: [0, 0, 0.6], lights: moon lamp, player_within: 25}
        sound: {voice: chime, volume: 0.4, pitch: 12, enabled: false}
        children: [{position: [0, 1.7, 0.05], scale: 0.9, material: moon, model: {file: "lightwalk:models/moon-sign.obj"}}]
      - name: sun ring
        position: [0.6, 0.85, 0]
        scale: 0.5
        material: sun
        model: *ring
        collider: none
        sensor: {shininess: 80, at_least: [0.2, 0, 0], lights: lantern, player_within: 25}
        sound: {voice: chime, volume: 0.4, pitch: 19, enabled: false}
        children: [{position: [0, 1.7, 0.05], scale: 0.9, material: sun, model: {file: "lightwalk:models/sun-sign.obj"}}]
  - {position: [-5.3, 0, 1], model: {file: "lightwalk:models/spot-stand.obj"}}
  - name: moon lamp
    position: [-5.3, 3, 1]
    light: {color: [0.2, 0.45, 1], intensity: 2, attenuation: {linear: 0.1}, range: 10, marker: true, glow: 1, switchable: false}
  # It comes up out of the ground once it has been found.
  - {name: viewpoint, position: [2.56, -0.2, 1.5], scale: 1.3, material: moon, model: &roundel {file: "lightwalk:models/roundel.obj"}}
  - {name: first stone, position: [-2.05, 0, -1], model: *roundel}
  - {name: lantern place, position: [-0.72, 0, 0.04], model: *roundel}
  - {name: third stone, position: [0.9, 0, 0.3], model: *roundel}
  - {name: fourth stone, position: [2.4, 0, -0.25], model: *roundel}

  # The two platforms of train.yaml. The wagon stops at the origin of each, and its way in is on +X.
  - name: halt
    position: [68, -27, -176]
    rotation: [0, 180, 0]
    children:
      - &stop {name: stop, position: [0, 1.5, 0], sensor: {near: train/wagon, within: 1.6}}
      # A ball this large is as good as a wall along the platform's edge.
      - &aboard {name: aboard, position: [-20, 2.6, 0], sensor: {player_within: 21.25}}
      - &deck {name: deck, position: [0, 2.6, 0], sensor: {player_within: 3.3}}
      - &lever
        name: lever
        position: [1.9, 0.9, -1.7]
        rotation: [0, 90, 0]
        include: puzzle-lever.yaml
        usable:
          label: Signal the train
          options: [{label: signalled, set: &halt_pulled {nodes.halt/lever/arm.rotation: [0, 0, -45], nodes.halt/lever/arm.sound.enabled: true}}]
  - name: top
    position: [0, 0, 19]
    rotation: [0, 90, 0]
    children:
      - *stop
      - *aboard
      - <<: *lever
        usable:
          label: Signal the train
          options: [{label: signalled, set: &top_pulled {nodes.top/lever/arm.rotation: [0, 0, -45], nodes.top/lever/arm.sound.enabled: true}}]
  - {name: whistle, position: [68, -24, -170], sound: {voice: whistle, range: 500, enabled: false}}

game:
  goals:
    - {text: "Follow the path to the halt, and pull the lever there to call the train", target: halt/lever/arm, until: train is in}
    - {text: Follow the path to the halt and step onto the wagon, target: halt/stop, until: on board}
    - {text: Pull the lever beside the wagon to set off, target: halt/lever/arm, until: under way}
    - {text: Ride to the summit, target: beacon/fire, until: at the summit}
    - {text: Walk about until the blue lamp's glint in the mirror lies in the moon's ring, target: mirror/moon ring, until: glint hint}
    - {text: "A glint moves with you. Stand here, across from the blue lamp", target: viewpoint, until: viewpoint found}
    - {text: "Put the lantern down so that, from the blue stone, both rings hold a glint", target: viewpoint, until: mirror hint}
    - {text: "Put the lantern on the amber stone, then look from the blue one", target: lantern place, until: both glints}
    - {text: Go to the railing and watch the dawn, target: lookout, until: dawn}
  rules:
    # A lever sends the train if you are aboard, and otherwise calls it.
    - &up {when: [halt/stop, halt/aboard], given: *halt_pulled, repeats: true,
           set: &to_summit {nodes.train/wagon.route.destination: 252.7, nodes.whistle.sound.enabled: true}}
    - &down {when: [top/stop, top/aboard], given: *top_pulled, repeats: true,
             set: &to_halt {nodes.train/wagon.route.destination: 12, nodes.whistle.sound.enabled: true}}
    - &call {unless: [halt/stop], given: *halt_pulled, repeats: true, say: The train is on its way., set: *to_halt}
    - {<<: *call, unless: [top/stop], given: *top_pulled, set: *to_summit}
    - &early {when: [halt/stop], unless: [halt/aboard], given: *halt_pulled, repeats: true, say: Step onto the wagon first.}
    - {<<: *early, when: [top/stop], unless: [top/aboard], given: *top_pulled}
    - {given: *halt_pulled, wait: 0.3, repeats: true,
       set: {nodes.halt/lever/arm.rotation: [0, 0, 45], nodes.halt/lever/arm.sound.enabled: false, nodes.whistle.sound.enabled: false}}
    - {given: *top_pulled, wait: 0.3, repeats: true,
       set: {nodes.top/lever/arm.rotation: [0, 0, 45], nodes.top/lever/arm.sound.enabled: false, nodes.whistle.sound.enabled: false}}

    - {name: at the summit, when: [visitor], repeats: true}
    - {name: at the summit, after: [both glints]}
    - {name: under way, when: [train/wagon], unless: [top/stop], given: {nodes.train/wagon.route.destination: 252.7}, repeats: true}
    - {name: under way, after: [at the summit], repeats: true}
    - {name: on board, when: [halt/stop, halt/aboard, halt/deck], repeats: true}
    - {name: on board, after: [under way], repeats: true}
    - {name: train is in, given: {nodes.train/wagon.route.destination: 12}, repeats: true}
    - {name: train is in, after: [on board], repeats: true}

    - &glint {when: [mirror/moon ring], repeats: true, seconds: 0.2,
              set: {nodes.mirror/moon ring.sound.enabled: true}, glide: {materials.moon.emissive: [0.55, 0.75, 1]}}
    - {<<: *glint, when: [], unless: [mirror/moon ring],
       set: {nodes.mirror/moon ring.sound.enabled: false}, glide: {materials.moon.emissive: *dim_blue}}
    - {<<: *glint, when: [mirror/sun ring],
       set: {nodes.mirror/sun ring.sound.enabled: true}, glide: {materials.sun.emissive: [1, 0.55, 0.1]}}
    - {<<: *glint, when: [], unless: [mirror/sun ring],
       set: {nodes.mirror/sun ring.sound.enabled: false}, glide: {materials.sun.emissive: *dim_amber}}

    - {name: glint hint, after: [at the summit], wait: 60}
    - name: viewpoint found
      when: [mirror/moon ring]
      wait: 0.8
      say: A stone rises to mark the place. The sun's ring wants your lantern's glint too.
      glide: {nodes.viewpoint.position: [2.56, 0, 1.5]}
    - {name: glint hint, after: [viewpoint found]}
    - {name: mirror hint, after: [viewpoint found], before: [both glints], wait: 75, set: {nodes.lantern place.material: hint}}
    - name: both glints
      when: [mirror/moon ring, mirror/sun ring]
      wait: 1
      set: {nodes.chime.sound.enabled: true}
    - {name: mirror hint, after: [both glints]}
    - name: beacon 5
      after: [both glints, beacon 1, beacon 2, beacon 3, beacon 4]
      say: Light leaves a mirror at the angle at which it came. The last beacon burns.
      set:
        nodes.beacon/fire.light.enabled: true
        nodes.beacon/fire.sound.enabled: true
        nodes.fanfare.sound.enabled: true
    - {after: [both glints], before: [beacon 5], say: "The mirror is ready, but the last beacon waits for the other four."}
    - {name: dawn, after: [beacon 5], wait: 20, say: "Dawn has come to Lantern Valley. Thank you for playing.", set: {game.won: true}}
