# A standing stone for the third puzzle, 5.5 m along -Z and facing the origin. Its two gems show
# whether the blue lamp and the lantern reach it.
format: 1
materials:
  blue: &dull {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], shading: flat}
  amber: *dull
nodes:
  - {name: stone, position: [0, 0, -6.05], scale: 1.1, model: {file: "lightwalk:models/standing-stone.obj"}}
  - name: blue
    position: [-0.22, 1.3, -5.5]
    rotation: [0, 0, 45]
    material: blue
    cube: {size: 0.19}
    sensor: {at_least: [0, 0, 0.2], lights: site 3/lamp, player_within: 25}
  - name: amber
    position: [0.22, 1.3, -5.5]
    material: amber
    sphere: {radius: 0.13, detail: 1}
    sensor: {at_least: [0.3, 0, 0], lights: lantern, player_within: 25}
game:
  rules:
    - {when: [blue], repeats: true, set: {materials.blue.emissive: [0.2, 0.45, 1]}}
    - {unless: [blue], repeats: true, set: {materials.blue.emissive: [0, 0, 0]}}
    - {when: [amber], repeats: true, set: {materials.amber.emissive: [1, 0.55, 0.1]}}
    - {unless: [amber], repeats: true, set: {materials.amber.emissive: [0, 0, 0]}}
