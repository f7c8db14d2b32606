format: 1
camera: {position: [4, 2, 7], mode: walk}
materials: {red: {diffuse: [1, 0, 0]}}
selection: [ball]
nodes:
  - {name: ground, terrain: {heights: [[0, 1, 0], [0, 0, 0], [1, 0, 0]], cell: 4}}
  - {name: ball, position: [4, 1.5, 5.5], sphere: {radius: 0.3}, material: red, body: {}, carryable: true}
  - {name: box, position: [2, 1, 2], cube: {}, children: [{name: lamp, light: {type: spot, aim: ball}}]}
