%YAML 1.2
---
format: 1
name: "a: b"
about: {title: '%s <b>', description: "灯\t\u00e9"}
ambient: "#ff8800"
gravity: 1e1
lighting: {diffuse: yes, half_vector: True}
camera: {position: [0, +1, .5], look_at: [0, 0, 010], mode: FLY, pivot: [0, 0, 0], fov: 50}
bookmarks:
  - {name: true, position: [1, 2, 3], rotation: [0, 0.6, 0, 0.8]}
materials:
  plain: &plain {shininess: 20, opacity: 0.5, texture: spots.png}
  "1.0": {<<: *plain, shading: flat}
nodes:
  - &ball
    name: ball
    sphere: {radius: 0.5, detail: auto}
    material: "1.0"
    label:
      text: |
        two
        lines
  - {<<: [*ball], name: other, scale: -2, rotation: [10, 20, 30]}
  - {name: inner, position: [9, 0, 0], include: stage.yaml}
