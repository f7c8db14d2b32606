# A floor of the shading report, seen against a low sun.
format: 1
background: [0.05, 0.06, 0.09]
camera: {position: [0, 1, 0], look_at: [0, 0, -2.6], fov: 64}
materials:
  paint:
    ambient: [0.3, 0.45, 0.7]
    diffuse: [0.2, 0.3, 0.5]
    specular: [0.85, 0.7, 0.45]
    shininess: 20
nodes:
  - {name: floor, plane: {size: 400}, material: paint}
  - {name: sun, light: {type: directional, from: [0, 1, -4]}}
