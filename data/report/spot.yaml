# A floor of the shading report, with a spot that reaches none of its four corners.
format: 1
background: [0.05, 0.06, 0.09]
camera: {position: [0, 4.6, 3], look_at: [0, 0, 0.1], fov: 26}
materials:
  paint: {ambient: [0.8, 0.9, 1], diffuse: [0.85, 0.8, 0.65]}
nodes:
  - {name: floor, plane: {size: 2}, material: paint}
  - {name: spot, position: [0, 2, 0], look_at: [0, 0, 0], light: {type: spot, cone: 36, exponent: 8}}
