# The sunflowers: a surface takes light only from in front, however near the lamp is.
format: 1
materials:
  moon: {ambient: [0.4, 0.4, 0.5], diffuse: [0.4, 0.4, 0.45]}

nodes:
  - {name: visitor, sensor: {player_within: 11}}
  - {name: beacon, position: [7, 0, -4], include: beacon.yaml}
  - {name: chime, position: [0, 2, 0], sound: {voice: chime, pitch: 2, range: 80, enabled: false}}
  # It comes up out of the ground as a hint.
  - {name: meeting place, position: [-3.8, -0.2, -0.9], model: &roundel {file: "lightwalk:models/roundel.obj"}}
  - {name: near flower, position: [-1.8, 0, 3.6], rotation: [0, 215, 0], include: puzzle-sunflower.yaml}
  - {name: far flower, position: [-8.2, 0, -3.2], rotation: [0, 40, 0], include: puzzle-sunflower.yaml}
  - name: loose flower
    position: [-1.8, 0, -5.3]
    rotation: [0, 150, 0]
    include: puzzle-sunflower.yaml
    sound: &click {voice: click, range: 15, enabled: false}
    children:
      - &turntable {model: *roundel, scale: 1.3}
      - {name: sign, position: [0, 2.7, 0], label: &turns {text: This one turns, range: 6}}
    usable:
      label: Turn the sunflower
      options:
        - {label: as it was, set: {nodes.loose flower.rotation: [0, 150, 0], nodes.loose flower.sound.pitch: 0}}
        - {label: a quarter turn, set: {nodes.loose flower.rotation: [0, 240, 0], nodes.loose flower.sound.pitch: 2}}
        - {label: half a turn, set: {nodes.loose flower.rotation: [0, 330, 0], nodes.loose flower.sound.pitch: 4}}
        - {label: three quarters, set: {nodes.loose flower.rotation: [0, 60, 0], nodes.loose flower.sound.pitch: 7}}
      then: {nodes.loose flower.sound.enabled: true}
  - name: moonflower
    position: [-5.8, 0, 1.2]
    rotation: [0, 110, 0]
    model: {file: "lightwalk:models/flower-stem.obj"}
    sound: *click
    children:
      - *turntable
      - {name: sign, position: [0, 2.7, 0], label: *turns}
      - name: face
        position: [0, 1.7, 0.12]
        material: moon
        model: {file: "lightwalk:models/moon-sign.obj"}
        collider: none
        sensor: {at_most: [0.03, 1, 1], lights: lantern, player_within: 25}
    usable:
      label: Turn the moonflower
      options:
        - {label: as it was, set: {nodes.moonflower.rotation: [0, 110, 0], nodes.moonflower.sound.pitch: 0}}
        - {label: a quarter turn, set: {nodes.moonflower.rotation: [0, 200, 0], nodes.moonflower.sound.pitch: 2}}
        - {label: half a turn, set: {nodes.moonflower.rotation: [0, 290, 0], nodes.moonflower.sound.pitch: 4}}
        - {label: three quarters, set: {nodes.moonflower.rotation: [0, 20, 0], nodes.moonflower.sound.pitch: 7}}
      then: {nodes.moonflower.sound.enabled: true}

game:
  goals:
    - {text: Follow the path along the lake to the second beacon, target: beacon/fire, until: at the shore}
    - {text: Shine the lantern on a sunflower's face, target: near flower/face, until: one flower}
    - {text: "Open all three sunflowers at once. Where are they looking?", target: loose flower/face, until: flower hint}
    - {text: "Put the lantern on the new round stone, and turn the loose sunflower to face it", target: meeting place, until: three flowers}
    - {text: "The moonflower opens only in the dark. Open it and the three sunflowers at once", target: moonflower/face, until: moon hint}
    - {text: "Put the lantern on the new round stone, and turn the moonflower's back to it", target: meeting place, until: beacon 2}
  rules:
    - name: at the shore
      when: [visitor]
      set: {nodes.far flower/face.sound.pitch: 16, nodes.loose flower/face.sound.pitch: 19}
    - {name: one flower, when: [near flower/face], wait: 0.5}
    - {name: one flower, when: [far flower/face], wait: 0.5}
    - {name: one flower, when: [loose flower/face], wait: 0.5}
    - {name: flower hint, after: [one flower], before: [three flowers], wait: 50, glide: &rise {nodes.meeting place.position: [-3.8, 0, -0.9]}}
    - {name: three flowers, when: [near flower/face, far flower/face, loose flower/face], wait: 0.4}
    - {name: flower hint, after: [three flowers]}
    - {after: [three flowers], before: [beacon 2], unless: [moonflower/face], say: "All three are open, but now the moonflower is dazzled."}
    - {name: moon hint, after: [three flowers], before: [beacon 2], wait: 40, glide: *rise}
    - &moon {when: [moonflower/face], repeats: true, seconds: 0.3,
             glide: {nodes.moonflower/face.scale: 1.5, materials.moon.emissive: [0.5, 0.7, 1]}}
    - {<<: *moon, when: [], unless: [moonflower/face],
       glide: {nodes.moonflower/face.scale: 0.8, materials.moon.emissive: [0, 0, 0]}}
    - name: beacon 2
      when: [near flower/face, far flower/face, loose flower/face, moonflower/face]
      wait: 1
      say: Light falls only on what faces it. The second beacon burns.
      set:
        nodes.beacon/fire.light.enabled: true
        nodes.beacon/fire.sound.enabled: true
        nodes.chime.sound.enabled: true
    - {name: at the shore, after: [beacon 2]}
    - {name: moon hint, after: [beacon 2]}
