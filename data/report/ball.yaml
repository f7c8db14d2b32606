# The ball of the shading report, under three point lights.
format: 1
background: [0.05, 0.06, 0.09]
camera: {position: [0, 0, 4.4], look_at: [0, 0, 0], fov: 30}
materials:
  paint:
    ambient: [0.7, 0.2, 0.15]
    diffuse: [0.62, 0.13, 0.08]
    specular: [0.6, 0.6, 0.6]
    shininess: 20
nodes:
  - {name: ball, sphere: {detail: 4}, rotation: [12, 20, 0], material: paint}
  - {name: key, position: [-4, 5, 7], light: {type: point}}
  - {name: fill, position: [8, -1, 4], light: {type: point, color: [0.3, 0.5, 1], intensity: 0.45}}
  - {name: glow, position: [-3, -8, 3], light: {type: point, color: [1, 0.7, 0.3], intensity: 0.25}}
