# The level of lamps.cpp. `target` is that program's own part.
format: 1
ambient: [0.5, 0.5, 0.8]
sky: {zenith: [0.02, 0.03, 0.12], horizon: [0.25, 0.18, 0.3]}
camera: {position: [0, 1.7, 7], mode: walk}
materials:
  tiles: {texture: "lightwalk:textures/tiles.png"}
  glass: {ambient: [0.5, 0.4, 0.2], diffuse: [0.1, 0.1, 0.1], specular: [1, 1, 1], shininess: 60}
nodes:
  - name: floor
    position: [-12, 0, -12]
    material: tiles
    terrain: {heights: [[0, 0], [0, 0]], cell: 24, texture_size: 3}
  - {name: moon, light: {type: directional, from: [-1, 2, 2], color: [0.2, 0.2, 0.3]}}
  - &lamp
    name: near
    position: [0, 1.4, 0]
    sphere: {radius: 0.5}
    material: glass
    light: {enabled: false, color: [1, 0.7, 0.3], intensity: 1.5, range: 9, glow: 3}
    target: {hits_left: 1}
  - {<<: *lamp, name: far, position: [-5, 2, -5], target: {hits_left: 2}}
  - {<<: *lamp, name: moving, orbit: {center: [5, 2, -4], radius: 2, period: 6}}
