format: 1
tick: 7
gravity: 9
camera: {position: [0, 1.7, 1], mode: walk, radius: 0.4, eye_height: 1.7, velocity: [1, 0, 0]}
nodes:
  - {plane: {size: 9, level: 1}}
  - {position: [0, 1.4, 0], scale: [1, 2, 1], sphere: {radius: 0.3}, carryable: true,
     body: {velocity: [1, -2, 0], angular_velocity: [9, 0, 0], mass: 2, friction: 0.5}}
  - {position: [0.2, 0.5, 0], cube: {size: 1}, body: {restitution: 0.5, response: reverse}}
  - {position: [1, 0, 0], model: {file: wedge.obj, height: 1}, centered: true, collider: mesh}
  - {cube: {size: 2}, orbit: {center: [0, 1, 0], radius: 2, period: 4, phase: 10},
     spin: {axis: [0, 1, 1], period: 3}, children: [{sphere: {}, position: [1, 0, 0], body: {}}]}
