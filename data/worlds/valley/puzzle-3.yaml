# The stone circle: a spot's cone has an edge, a lantern fades with distance, and their lights add.
format: 1
materials:
  asleep: {ambient: [0.25, 0.2, 0.15], diffuse: [0.3, 0.22, 0.12], emissive: [0.24, 0.16, 0.08]}
  moon: {diffuse: [0, 0, 0], emissive: [0.55, 0.75, 1]}
  star: {diffuse: [0, 0, 0], emissive: [1, 1, 1]}
  sun: {diffuse: [0, 0, 0], emissive: [1, 0.55, 0.1]}

nodes:
  - {name: visitor, sensor: {player_within: 11}}
  - {name: beacon, position: [8.6, 0, -1], include: beacon.yaml}
  - {name: chime, position: [0, 2, 0], sound: {voice: chime, pitch: 4, range: 80, enabled: false}}
  - {name: floor, position: [0, 0.06, 0], scale: [1.08, 1, 1.08], model: {file: "lightwalk:models/stage.obj"}}
  - {name: post, scale: [1.3, 0.85, 1.3], model: {file: "lightwalk:models/spot-stand.obj"}}
  - name: lamp
    position: [0, 2.6, 0]
    rotation: [-14, 108, 0]
    shadow: cast
    light: {type: spot, color: [0.03, 0.2, 1], intensity: 1.6, cone: 30, range: 11, marker: true, glow: 0.9, switchable: false}
    children: [{model: {file: "lightwalk:models/spot-case.obj"}, collider: none}]
  - &plain
    rotation: [0, -60, 0]
    children: [{position: [0, 0, -6.05], scale: 0.7, model: {file: "lightwalk:models/standing-stone.obj"}}]
  - {<<: *plain, rotation: [0, -108, 0]}
  - {<<: *plain, rotation: [0, -144, 0]}
  - name: first moon
    rotation: [0, 0, 0]
    include: puzzle-stone.yaml
    children:
      - &sign
        name: sign
        position: [0, 2.15, -5.45]
        material: asleep
        model: {file: "lightwalk:models/moon-sign.obj"}
        collider: none
        sound: &bell {voice: chime, volume: 0.4, pitch: 12, enabled: false}
      - {position: [0, 3.1, -5.5], label: {text: Blue only, range: 11}}
  - name: second moon
    rotation: [0, 36, 0]
    include: puzzle-stone.yaml
    children:
      - {<<: *sign, model: {file: "lightwalk:models/moon-sign.obj"}, sound: {<<: *bell, pitch: 14}}
      - {position: [0, 3.1, -5.5], label: {text: Blue only, range: 11}}
  - name: star
    rotation: [0, 72, 0]
    include: puzzle-stone.yaml
    children:
      - {<<: *sign, model: {file: "lightwalk:models/star-sign.obj"}, sound: {<<: *bell, pitch: 16}}
      - {position: [0, 3.1, -5.5], label: {text: Blue and amber, range: 11}}
  - name: first sun
    rotation: [0, 108, 0]
    include: puzzle-stone.yaml
    children:
      - {<<: *sign, model: {file: "lightwalk:models/sun-sign.obj"}, sound: {<<: *bell, pitch: 19}}
      - {position: [0, 3.1, -5.5], label: {text: Amber only, range: 11}}
  - name: second sun
    rotation: [0, 144, 0]
    include: puzzle-stone.yaml
    children:
      - {<<: *sign, model: {file: "lightwalk:models/sun-sign.obj"}, sound: {<<: *bell, pitch: 21}}
      - {position: [0, 3.1, -5.5], label: {text: Amber only, range: 11}}
  # It comes up out of the floor as a hint.
  - {name: lantern place, position: [-3.3, -0.2, 1], model: {file: "lightwalk:models/roundel.obj"}}

  - name: turning lever
    position: [2.4, 0, 0.9]
    rotation: [0, 72, 0]
    include: puzzle-lever.yaml
    label: {text: Turn, range: 8}
    usable:
      label: Turn the blue lamp
      options:
        - {label: to the first sun, set: &first_sun {nodes.turning lever/arm.rotation: [0, 0, 45], nodes.turning lever/arm.sound.pitch: 0}}
        - {label: to the second sun, set: &second_sun {nodes.turning lever/arm.rotation: [0, 0, 22], nodes.turning lever/arm.sound.pitch: 2}}
        - {label: to the first moon, set: &first_moon {nodes.turning lever/arm.rotation: [0, 0, 0], nodes.turning lever/arm.sound.pitch: 4}}
        - {label: to the second moon, set: &second_moon {nodes.turning lever/arm.rotation: [0, 0, -22], nodes.turning lever/arm.sound.pitch: 7}}
        - {label: to the star, set: &star {nodes.turning lever/arm.rotation: [0, 0, -45], nodes.turning lever/arm.sound.pitch: 9}}
      then: {nodes.turning lever/arm.sound.enabled: true}
  - name: shutter lever
    position: [1.6, 0, -2]
    rotation: [0, 72, 0]
    include: puzzle-lever.yaml
    label: {text: Widen, range: 8}
    usable:
      label: Widen the blue beam
      options:
        - {label: narrow, set: &narrow {nodes.shutter lever/arm.rotation: [0, 0, 45], nodes.shutter lever/arm.sound.pitch: 0}}
        - {label: wide, set: &wide {nodes.shutter lever/arm.rotation: [0, 0, 0], nodes.shutter lever/arm.sound.pitch: 4}}
        - {label: widest, set: &widest {nodes.shutter lever/arm.rotation: [0, 0, -45], nodes.shutter lever/arm.sound.pitch: 7}}
      then: {nodes.shutter lever/arm.sound.enabled: true}

game:
  goals:
    - {text: "Follow the path over the bridge, up to the stone circle", target: lamp, until: at the circle}
    - {text: Each stone wants its own light. Wake both moons with the blue lamp's levers, target: turning lever/arm, until: moons hint}
    - {text: "Turn the lamp to a moon and widen its beam. Then carry your lantern away from both moons", target: shutter lever/arm, until: two moons}
    - {text: Wake all five stones at once. Your lantern is the amber, target: star/sign, until: circle hint}
    - {text: "Turn the wide beam to the second moon, so that it just reaches the star", target: turning lever/arm, until: beam set}
    - {text: "Now put the lantern on the round stone, near the star but far from the moons", target: lantern place, until: beacon 3}
  rules:
    - {name: at the circle, when: [visitor]}
    - &move {when: [visitor], given: *first_sun, repeats: true, glide: {nodes.lamp.rotation: [-14, 108, 0]}, seconds: 0.6}
    - {<<: *move, given: *second_sun, glide: {nodes.lamp.rotation: [-14, 144, 0]}}
    - {<<: *move, given: *first_moon, glide: {nodes.lamp.rotation: [-14, 0, 0]}}
    - {<<: *move, given: *second_moon, glide: {nodes.lamp.rotation: [-14, 36, 0]}}
    - {<<: *move, given: *star, glide: {nodes.lamp.rotation: [-14, 72, 0]}}
    - {<<: *move, given: *narrow, glide: {nodes.lamp.light.cone: 30}}
    - {<<: *move, given: *wide, glide: {nodes.lamp.light.cone: 90}}
    - {<<: *move, given: *widest, glide: {nodes.lamp.light.cone: 170}}

    - {name: first moon awake, when: [first moon/blue], unless: [first moon/amber], repeats: true,
       set: {nodes.first moon/sign.material: moon, nodes.first moon/sign.sound.enabled: true}}
    - {before: [first moon awake, beacon 3], repeats: true,
       set: {nodes.first moon/sign.material: asleep, nodes.first moon/sign.sound.enabled: false}}
    - {name: second moon awake, when: [second moon/blue], unless: [second moon/amber], repeats: true,
       set: {nodes.second moon/sign.material: moon, nodes.second moon/sign.sound.enabled: true}}
    - {before: [second moon awake, beacon 3], repeats: true,
       set: {nodes.second moon/sign.material: asleep, nodes.second moon/sign.sound.enabled: false}}
    - {name: star awake, when: [star/blue, star/amber], repeats: true,
       set: {nodes.star/sign.material: star, nodes.star/sign.sound.enabled: true}}
    - {before: [star awake, beacon 3], repeats: true,
       set: {nodes.star/sign.material: asleep, nodes.star/sign.sound.enabled: false}}
    - {name: first sun awake, when: [first sun/amber], unless: [first sun/blue], repeats: true,
       set: {nodes.first sun/sign.material: sun, nodes.first sun/sign.sound.enabled: true}}
    - {before: [first sun awake, beacon 3], repeats: true,
       set: {nodes.first sun/sign.material: asleep, nodes.first sun/sign.sound.enabled: false}}
    - {name: second sun awake, when: [second sun/amber], unless: [second sun/blue], repeats: true,
       set: {nodes.second sun/sign.material: sun, nodes.second sun/sign.sound.enabled: true}}
    - {before: [second sun awake, beacon 3], repeats: true,
       set: {nodes.second sun/sign.material: asleep, nodes.second sun/sign.sound.enabled: false}}

    - {name: two moons, after: [first moon awake, second moon awake], wait: 0.7}
    - {name: moons hint, after: [at the circle], wait: 60}
    - {name: moons hint, after: [two moons]}
    - {when: [first moon/blue, second moon/blue, first moon/amber], before: [two moons], wait: 1.5,
       say: Your lantern's amber keeps that moon asleep. Step back from it.}
    - {name: circle hint, after: [two moons], before: [beacon 3], wait: 60, glide: {nodes.lantern place.position: [-3.3, 0.06, 1]}}
    - {name: beam set, when: [first moon/blue, second moon/blue, star/blue], unless: [first sun/blue], repeats: true}
    - name: beacon 3
      after: [first moon awake, second moon awake, star awake, first sun awake, second sun awake]
      wait: 1
      say: Blue and amber make white. The third beacon burns.
      set:
        nodes.beacon/fire.light.enabled: true
        nodes.beacon/fire.sound.enabled: true
        nodes.chime.sound.enabled: true
    - {name: at the circle, after: [beacon 3]}
    - {name: circle hint, after: [beacon 3]}
    - {name: beam set, after: [beacon 3]}
