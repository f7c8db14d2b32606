# A brass flower that faces +Z. It opens while the lantern shines on its `face`.
format: 1
materials:
  petals: {ambient: [0.6, 0.45, 0.2], diffuse: [0.5, 0.36, 0.16], emissive: &shut [0.36, 0.22, 0.08]}
nodes:
  - {name: stem, model: {file: "lightwalk:models/flower-stem.obj"}}
  - name: face
    position: [0, 1.7, 0.12]
    scale: 1.3
    material: petals
    model: {file: "lightwalk:models/sun-sign.obj"}
    collider: none
    sensor: {at_least: [0.15, 0, 0], lights: lantern, player_within: 25}
    sound: {voice: chime, volume: 0.4, pitch: 12, enabled: false}
game:
  rules:
    - when: [face]
      repeats: true
      set: {nodes.face.sound.enabled: true}
      glide: {nodes.face.scale: 1.8, materials.petals.emissive: [1, 0.55, 0.1]}
      seconds: 0.3
    - unless: [face]
      repeats: true
      set: {nodes.face.sound.enabled: false}
      glide: {nodes.face.scale: 1.3, materials.petals.emissive: *shut}
      seconds: 0.3
