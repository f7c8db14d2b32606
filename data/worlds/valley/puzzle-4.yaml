# The ember run: a real ball, and bridges that the lantern raises. The last must be left down.
format: 1
materials:
  ember: {diffuse: [0.3, 0.1, 0], emissive: [1, 0.5, 0.12], shading: flat}
  upper bridge: &brass {ambient: [0.6, 0.45, 0.2], diffuse: [0.7, 0.5, 0.2], emissive: [0.1, 0.06, 0]}
  lower bridges: *brass
  silent: {ambient: [0.5, 0.5, 0.55], diffuse: [0.5, 0.5, 0.55], emissive: [0.16, 0.16, 0.2]}
  rung: {diffuse: [0, 0, 0], emissive: [1, 0.85, 0.4]}
  coals: {ambient: [0.1, 0.1, 0.1], diffuse: [0.1, 0.1, 0.1], emissive: [0.3, 0.06, 0.02]}

nodes:
  - {name: visitor, sensor: {player_within: 12}}
  - {name: beacon, position: [7.5, 0, -1], include: beacon.yaml}
  - {name: chime, position: [0, 2, 0], sound: {voice: chime, pitch: 7, range: 80, enabled: false}}
  - name: run
    position: [-4, 0, -3.5]
    rotation: [0, 18, 0]   # towards the end of the path
    model: {file: "lightwalk:models/ball-run.obj"}
    children:
      # It has a body only while it rolls.
      - name: ember
        position: &top [-4.1, 4.45, -0.03]
        material: ember
        sphere: {radius: 0.25, detail: 1}
        light: {color: [1, 0.6, 0.25], intensity: 1.5, range: 3.5, glow: 0.8, switchable: false}
      - {name: top, position: *top, sensor: {near: run/ember, within: 0.2}}
      - {name: spill, position: [4, 0.3, 0], sensor: {near: run/ember, within: 0.9}}
      # A ball this large is as good as the level ground.
      - {name: grass, position: [0, -1000, 0], sensor: {near: run/ember, within: 1000.3}}
      - name: trough
        position: [0.05, 0.05, 0]
        scale: [1.8, 0.1, 0.8]
        material: coals
        cube: {}
        sensor: {touches: run/ember, player_within: 25}
      # Each hinge lies in its gutter's floor.
      - name: upper hinge
        position: [2, 3.76, -0.38]
        rotation: [0, 0, -4]
        children:
          - name: bridge
            children: [&leaf {position: [0, -0.04, 0.36], scale: [1.19, 0.08, 0.72], material: upper bridge, cube: {}}]
      - name: middle hinge
        position: [-2, 2.41, -0.38]
        rotation: [0, 0, 4]
        children: &lower [{name: bridge, children: [{<<: *leaf, material: lower bridges}]}]
      - {name: lower hinge, position: [-0.2, 1.214, -0.38], rotation: [0, 0, -4], children: *lower}
      - &bell
        name: right bell
        position: [4.15, 4.25, 0.1]
        material: silent
        model: {file: "lightwalk:models/bell.obj"}
        collider: none
        sensor: {near: run/ember, within: 0.75}
        sound: {voice: chime, pitch: 16, volume: 0.6, enabled: false}
      - {<<: *bell, name: left bell, position: [-4.15, 2.9, 0.1], sound: {voice: chime, pitch: 19, volume: 0.6, enabled: false}}
      - {name: right flower, position: [5.2, 0, 1.6], include: puzzle-sunflower.yaml}
      - {name: left flower, position: [-5.2, 0, 1.6], include: puzzle-sunflower.yaml}
      - {position: [5.2, 2.8, 1.6], label: {text: Upper bridge, range: 11}}
      - {position: [-5.2, 2.8, 1.6], label: {text: Both lower bridges, range: 11}}
      - name: lever
        position: [0, 0, 8]   # far enough back that the whole run is in view
        include: puzzle-lever.yaml
        usable:
          label: Roll the ember
          options:
            - label: off it goes
              set:
                nodes.run/lever/arm.rotation: [0, 0, -45]
                nodes.run/lever/arm.sound.enabled: true
                nodes.run/ember.position: *top
                nodes.run/ember.body: {velocity: [0, 0, 0], angular_velocity: [0, 0, 0], restitution: 0.1, friction: 0.8, still_ticks: 0}

game:
  goals:
    - {text: Follow the path to the fourth beacon on the hillside, target: run/lever/arm, until: at the run}
    - {text: "Pull the lever with `e` to roll the ember at the top of the wall", target: run/lever/arm, until: rolling}
    - {text: Watch the ember, target: run/ember, until: first roll}
    - {text: "Light the sunflowers so that the ember rings both bells, then lands in the trough", target: run/lever/arm, until: run hint}
    - {text: "Roll the ember. Light the right flower, then the left, and step away after the second bell", target: run/lever/arm, until: beacon 4}
  rules:
    - {name: at the run, when: [visitor]}
    - {name: rolling, unless: [run/top]}
    - {name: first roll, unless: [run/top], wait: 5}
    - {name: run hint, after: [first roll], wait: 75}
    - {when: [visitor], given: {nodes.run/lever/arm.sound.enabled: true}, wait: 0.5, repeats: true,
       set: {nodes.run/lever/arm.rotation: [0, 0, 45], nodes.run/lever/arm.sound.enabled: false}}

    - &swing {when: [run/right flower/face], repeats: true, seconds: 0.3,
              glide: {nodes.run/upper hinge/bridge.rotation: [0, 0, 0], materials.upper bridge.emissive: [1, 0.55, 0.1]}}
    - {<<: *swing, when: [], unless: [run/right flower/face],
       glide: {nodes.run/upper hinge/bridge.rotation: [88, 0, 0], materials.upper bridge.emissive: [0.1, 0.06, 0]}}
    - <<: *swing
      when: [run/left flower/face]
      glide:
        nodes.run/middle hinge/bridge.rotation: [0, 0, 0]
        nodes.run/lower hinge/bridge.rotation: [0, 0, 0]
        materials.lower bridges.emissive: [1, 0.55, 0.1]
    - <<: *swing
      when: []
      unless: [run/left flower/face]
      glide:
        nodes.run/middle hinge/bridge.rotation: [88, 0, 0]
        nodes.run/lower hinge/bridge.rotation: [88, 0, 0]
        materials.lower bridges.emissive: [0.1, 0.06, 0]

    - {when: [run/right bell], repeats: true, set: {nodes.run/right bell.material: rung, nodes.run/right bell.sound.enabled: true}}
    - {when: [run/left bell], repeats: true, set: {nodes.run/left bell.material: rung, nodes.run/left bell.sound.enabled: true}}
    - when: [run/top]
      repeats: true
      set:
        nodes.run/right bell.material: silent
        nodes.run/left bell.material: silent
        nodes.run/right bell.sound.enabled: false
        nodes.run/left bell.sound.enabled: false

    - name: beacon 4
      when: [run/trough]
      given: {nodes.run/right bell.sound.enabled: true, nodes.run/left bell.sound.enabled: true}
      say: The ember is home. The fourth beacon burns.
      set:
        nodes.beacon/fire.light.enabled: true
        nodes.beacon/fire.sound.enabled: true
        nodes.chime.sound.enabled: true
        nodes.run/ember.light.flame: 0.9
      glide: {materials.coals.emissive: [1, 0.5, 0.12]}
    - {name: at the run, after: [beacon 4]}
    - {name: run hint, after: [beacon 4]}

    # However a roll goes wrong, the ember comes back.
    - &again {when: [run/trough], before: [beacon 4], wait: 1, repeats: true, say: The ember missed a bell. Roll it again.,
              set: {nodes.run/ember.body: false, nodes.run/ember.position: *top}}
    - {<<: *again, when: [run/spill], say: The ember rolled right over the trough. Roll it again.}
    - {<<: *again, when: [run/grass], unless: [run/spill, run/trough], say: The ember has fallen off. Roll it again.}
    - {<<: *again, when: [], unless: [run/top], wait: 35, say: The ember has come back.}
