saved_by: "Lightwalk 0.1.0"
format: 1
name: "valley"
about:
  title: "Lantern Valley"
  description: "Dusk is falling on a mountain valley, and its five beacons are out. Take the lantern from the stump ahead of you, follow the path, and light them all to bring the dawn."
tick: 8200
ambient: [0.1850981, 0.24313729, 0.43137258]
background: [0, 0, 0]
gravity: 9.81
lighting:
  ambient: true
  diffuse: true
  specular: true
  half_vector: false
sky: {zenith: [0.04392159, 0.08156866, 0.21647066], horizon: [0.16627458, 0.26039222, 0.48156866]}
fog: {distance: 850}
camera:
  position: [111.261925, 22.67204, -25.936314]
  rotation: [-1.7641112e-05, -0.92751205, 4.39547e-05, -0.37379324]
  fov: 60
  mode: walk
  radius: 0.4
  eye_height: 1.7
  fly_speed: 42.763813
  velocity: [0, 0, 0]
  grounded: true
bookmarks: [
  {name: "start", position: [6.5, 7.89, 66], rotation: [0.0070245415, 0.034030817, -0.00023919533, 0.9993961]},
  {name: "jetty", position: [-2.5, 6.785438, 39], rotation: [0.015114045, 0.2030083, -0.0031339151, 0.97905535], fov: 56},
  {name: "lake", position: [-47, 7.2, 16], rotation: [0.019324468, -0.52251136, 0.0118466355, 0.85233104], fov: 46},
  {name: "bridge", position: [-76, 6.5810294, -50], rotation: [0.002003854, -0.93079036, 0.005102887, 0.3655123], fov: 52},
  {name: "stones", position: [-27, 16.570833, -64], rotation: [0.035156615, -0.6016113, 0.026518684, 0.7975742], fov: 52},
  {name: "mill", position: [4, 15.170738, -53], rotation: [0.04048594, -0.88806045, 0.079730034, 0.45094633], fov: 54},
  {name: "halt", position: [105, 21.6, -30], rotation: [0.055425063, -0.30714685, 0.01792192, 0.94987774], fov: 54},
  {name: "viaduct", position: [86, 14.006331, 38], rotation: [0.074561425, -0.38143516, 0.030884353, 0.9208659], fov: 54},
  {name: "summit", position: [40, 49.2, 117.5], rotation: [-0.080930986, 0.13989946, 0.011473815, 0.98678607], fov: 60}]
selection: ["site 1/cube", "site 1/white spot", "site 1/blue spot"]
soundscape: {footsteps: 1, impacts: 1, wind: 0.6}
day: {hour: 27.2, length: 0, sun: "sun", sunset: [-0.63, 0, 0.78], clouds: 0.34, stars: 1}
tone_mapping: {exposure: 1.45}
shadows: {center: [15, 0, 25], radius: 150, height: 65}
game: {won: false, rules: [
  {unless: ["bounds"], given: {"camera.mode": walk}, say: "The mountains are no place to wander. You find your way back to the clearing.", set: {"camera.position": [6.5, 7.9, 66], "camera.velocity": [0, 0, 0]}, repeats: true},
  {after: ["beacon 1"], glide: {"day.hour": 18.9, "materials.village/windows 1.emissive": [1, 0.74, 0.34], "nodes.fireflies/clearing.fireflies.brightness": 1}, seconds: 10, fired: true},
  {after: ["beacon 1", "beacon 2"], set: {"nodes.village/pavilion/bulb.light.enabled": true, "nodes.crickets.sound.enabled": true}, glide: {"day.hour": 20.2, "nodes.sun.light.intensity": 1.05, "nodes.skylight.light.intensity": 0.65, "materials.village/windows 2.emissive": [1, 0.74, 0.34], "nodes.land/water lanterns.position": [0, 1.08, 0], "nodes.fireflies/shore.fireflies.brightness": 1, "nodes.fireflies/bridge.fireflies.brightness": 1}, seconds: 10, fired: true},
  {after: ["beacon 1", "beacon 2", "beacon 3"], glide: {"day.hour": 22, "day.stars": 1, "materials.village/windows 3.emissive": [1, 0.74, 0.34], "nodes.fireflies/stones.fireflies.brightness": 1, "nodes.fireflies/mill.fireflies.brightness": 1}, seconds: 10, fired: true},
  {after: ["beacon 1", "beacon 2", "beacon 3", "beacon 4"], glide: {"day.hour": 27.2, "day.sunset": [-0.63, 0, 0.78], "materials.village/windows 4.emissive": [1, 0.74, 0.34]}, seconds: 14, fired: true},
  {after: ["beacon 5"], set: {"nodes.crickets.sound.enabled": false}, glide: {"day.hour": 29.8, "nodes.sun.light.intensity": 1.6, "nodes.skylight.light.intensity": 1, "nodes.fireflies/clearing.fireflies.brightness": 0, "nodes.fireflies/shore.fireflies.brightness": 0, "nodes.fireflies/bridge.fireflies.brightness": 0, "nodes.fireflies/stones.fireflies.brightness": 0, "nodes.fireflies/mill.fireflies.brightness": 0}, seconds: 20}]}
materials:
  "ground": {ambient: [1, 1, 1], diffuse: [1, 1, 1], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false, texture: "lightwalk:textures/ground.png"}
  "village/windows 1": {ambient: [0.2, 0.24, 0.36], diffuse: [0.1, 0.12, 0.18], specular: [0, 0, 0], emissive: [1, 0.74, 0.34], shininess: 0, shading: phong, half_vector: false}
  "village/windows 2": {ambient: [0.2, 0.24, 0.36], diffuse: [0.1, 0.12, 0.18], specular: [0, 0, 0], emissive: [1, 0.74, 0.34], shininess: 0, shading: phong, half_vector: false}
  "village/windows 3": {ambient: [0.2, 0.24, 0.36], diffuse: [0.1, 0.12, 0.18], specular: [0, 0, 0], emissive: [1, 0.74, 0.34], shininess: 0, shading: phong, half_vector: false}
  "village/windows 4": {ambient: [0.2, 0.24, 0.36], diffuse: [0.1, 0.12, 0.18], specular: [0, 0, 0], emissive: [1, 0.74, 0.34], shininess: 0, shading: phong, half_vector: false}
  "site 1/chalk": {ambient: [0.4, 0.36, 0.3], diffuse: [0.42, 0.4, 0.45], specular: [0.2, 0.2, 0.2], emissive: [0, 0, 0], shininess: 24, shading: gouraud, half_vector: false}
  "site 1/ink": {ambient: [0.24, 0.2, 0.16], diffuse: [0.24, 0.22, 0.3], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: gouraud, half_vector: false}
  "site 1/gold": {ambient: [0.2, 0.2, 0.2], diffuse: [0.1, 0.05, 0], specular: [0, 0, 0], emissive: [1, 0.6, 0.15], shininess: 0, shading: phong, half_vector: false}
  "site 2/moon": {ambient: [0.4, 0.4, 0.5], diffuse: [0.4, 0.4, 0.45], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "site 2/near flower/petals": {ambient: [0.6, 0.45, 0.2], diffuse: [0.5, 0.36, 0.16], specular: [0, 0, 0], emissive: [0.36, 0.22, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 2/far flower/petals": {ambient: [0.6, 0.45, 0.2], diffuse: [0.5, 0.36, 0.16], specular: [0, 0, 0], emissive: [0.36, 0.22, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 2/loose flower/petals": {ambient: [0.6, 0.45, 0.2], diffuse: [0.5, 0.36, 0.16], specular: [0, 0, 0], emissive: [0.36, 0.22, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 3/asleep": {ambient: [0.25, 0.2, 0.15], diffuse: [0.3, 0.22, 0.12], specular: [0, 0, 0], emissive: [0.24, 0.16, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 3/moon": {ambient: [0.2, 0.2, 0.2], diffuse: [0, 0, 0], specular: [0, 0, 0], emissive: [0.55, 0.75, 1], shininess: 0, shading: phong, half_vector: false}
  "site 3/star": {ambient: [0.2, 0.2, 0.2], diffuse: [0, 0, 0], specular: [0, 0, 0], emissive: [1, 1, 1], shininess: 0, shading: phong, half_vector: false}
  "site 3/sun": {ambient: [0.2, 0.2, 0.2], diffuse: [0, 0, 0], specular: [0, 0, 0], emissive: [1, 0.55, 0.1], shininess: 0, shading: phong, half_vector: false}
  "site 3/first moon/blue": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/first moon/amber": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/second moon/blue": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/second moon/amber": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/star/blue": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/star/amber": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/first sun/blue": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/first sun/amber": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/second sun/blue": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 3/second sun/amber": {ambient: [0.1, 0.1, 0.1], diffuse: [0.08, 0.08, 0.08], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: flat, half_vector: false}
  "site 4/ember": {ambient: [0.2, 0.2, 0.2], diffuse: [0.3, 0.1, 0], specular: [0, 0, 0], emissive: [1, 0.5, 0.12], shininess: 0, shading: flat, half_vector: false}
  "site 4/upper bridge": {ambient: [0.6, 0.45, 0.2], diffuse: [0.7, 0.5, 0.2], specular: [0, 0, 0], emissive: [0.1, 0.06, 0], shininess: 0, shading: phong, half_vector: false}
  "site 4/lower bridges": {ambient: [0.6, 0.45, 0.2], diffuse: [0.7, 0.5, 0.2], specular: [0, 0, 0], emissive: [0.1, 0.06, 0], shininess: 0, shading: phong, half_vector: false}
  "site 4/silent": {ambient: [0.5, 0.5, 0.55], diffuse: [0.5, 0.5, 0.55], specular: [0, 0, 0], emissive: [0.16, 0.16, 0.2], shininess: 0, shading: phong, half_vector: false}
  "site 4/rung": {ambient: [0.2, 0.2, 0.2], diffuse: [0, 0, 0], specular: [0, 0, 0], emissive: [1, 0.85, 0.4], shininess: 0, shading: phong, half_vector: false}
  "site 4/coals": {ambient: [0.1, 0.1, 0.1], diffuse: [0.1, 0.1, 0.1], specular: [0, 0, 0], emissive: [1, 0.5, 0.12], shininess: 0, shading: phong, half_vector: false}
  "site 4/run/right flower/petals": {ambient: [0.6, 0.45, 0.2], diffuse: [0.5, 0.36, 0.16], specular: [0, 0, 0], emissive: [0.36, 0.22, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 4/run/left flower/petals": {ambient: [0.6, 0.45, 0.2], diffuse: [0.5, 0.36, 0.16], specular: [0, 0, 0], emissive: [0.36, 0.22, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 5/glass": {ambient: [0.05, 0.06, 0.1], diffuse: [0.02, 0.02, 0.04], specular: [1, 1, 1], emissive: [0.02, 0.035, 0.1], shininess: 80, shading: phong, half_vector: false}
  "site 5/moon": {ambient: [0.3, 0.3, 0.3], diffuse: [0.2, 0.2, 0.2], specular: [0, 0, 0], emissive: [0.1, 0.16, 0.34], shininess: 0, shading: phong, half_vector: false}
  "site 5/hint": {ambient: [0.2, 0.2, 0.2], diffuse: [0.8, 0.8, 0.8], specular: [0, 0, 0], emissive: [0.7, 0.4, 0.08], shininess: 0, shading: phong, half_vector: false}
  "site 5/sun": {ambient: [0.3, 0.3, 0.3], diffuse: [0.2, 0.2, 0.2], specular: [0, 0, 0], emissive: [0.3, 0.18, 0.04], shininess: 0, shading: phong, half_vector: false}
  "exhibit subdivision/chalk": {ambient: [0.45, 0.42, 0.42], diffuse: [0.4, 0.38, 0.4], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: gouraud, half_vector: false}
  "exhibit subdivision/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit lighting-models/gouraud": {ambient: [0.5, 0.04, 0.04], diffuse: [0.75, 0.05, 0.04], specular: [0.8, 0.8, 0.8], emissive: [0, 0, 0], shininess: 15, shading: gouraud, half_vector: false}
  "exhibit lighting-models/phong": {ambient: [0.5, 0.04, 0.04], diffuse: [0.75, 0.05, 0.04], specular: [0.8, 0.8, 0.8], emissive: [0, 0, 0], shininess: 15, shading: phong, half_vector: false}
  "exhibit lighting-models/blinn": {ambient: [0.5, 0.04, 0.04], diffuse: [0.75, 0.05, 0.04], specular: [0.8, 0.8, 0.8], emissive: [0, 0, 0], shininess: 15, shading: phong, half_vector: true}
  "exhibit lighting-models/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/timber": {ambient: [0.42, 0.26, 0.19], diffuse: [0.42, 0.26, 0.19], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/plaster": {ambient: [0.3, 0.32, 0.42], diffuse: [0.3, 0.32, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/ambient": {ambient: [0.4, 0.7, 1], diffuse: [0, 0, 0], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/diffuse": {ambient: [0, 0, 0], diffuse: [0.6, 0.66, 0.24], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/specular": {ambient: [0, 0, 0], diffuse: [0, 0, 0], specular: [0.9, 0.9, 0.9], emissive: [0, 0, 0], shininess: 14, shading: phong, half_vector: false}
  "exhibit light-types/emissive": {ambient: [0, 0, 0], diffuse: [0, 0, 0], specular: [0, 0, 0], emissive: [0.5, 0.12, 0.04], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/sum": {ambient: [0.4, 0.7, 1], diffuse: [0.6, 0.66, 0.24], specular: [0.9, 0.9, 0.9], emissive: [0.5, 0.12, 0.04], shininess: 14, shading: phong, half_vector: false}
  "exhibit light-types/chalk": {ambient: [0.2, 0.2, 0.2], diffuse: [0.2, 0.2, 0.2], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit light-types/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/timber": {ambient: [0.42, 0.26, 0.19], diffuse: [0.42, 0.26, 0.19], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/slate": {ambient: [0.13, 0.15, 0.24], diffuse: [0.13, 0.15, 0.24], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/coral": {ambient: [0, 0, 0], diffuse: [1, 0.52, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/gold": {ambient: [0, 0, 0], diffuse: [1, 0.8, 0.4], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/mint": {ambient: [0, 0, 0], diffuse: [0.44, 0.95, 0.8], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/blue": {ambient: [0, 0, 0], diffuse: [0.5, 0.76, 1], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit wireframe/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit depth/coral": {ambient: [0.92, 0.36, 0.28], diffuse: [0.92, 0.36, 0.28], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit depth/teal": {ambient: [0.16, 0.62, 0.62], diffuse: [0.16, 0.62, 0.62], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit depth/cream": {ambient: [0.96, 0.86, 0.66], diffuse: [0.96, 0.86, 0.66], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit depth/violet": {ambient: [0.56, 0.44, 0.9], diffuse: [0.56, 0.44, 0.9], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit depth/glaze": {ambient: [0.1, 0.3, 0.6], diffuse: [0.2, 0.5, 0.9], specular: [0.8, 0.8, 0.8], emissive: [0, 0, 0], shininess: 21, shading: phong, half_vector: false}
  "exhibit depth/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit scene-graph/turf": {ambient: [0.3, 0.46, 0.26], diffuse: [0.3, 0.46, 0.26], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit scene-graph/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit collision/timber": {ambient: [0.42, 0.26, 0.19], diffuse: [0.42, 0.26, 0.19], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit collision/cloth": {ambient: [0.14, 0.36, 0.44], diffuse: [0.14, 0.36, 0.44], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
  "exhibit collision/crate": {ambient: [1, 1, 1], diffuse: [1, 1, 1], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false, texture: "lightwalk:textures/crate.png"}
  "exhibit collision/ball": {ambient: [1, 1, 1], diffuse: [1, 1, 1], specular: [0.4, 0.4, 0.4], emissive: [0, 0, 0], shininess: 30, shading: phong, half_vector: false, texture: "lightwalk:textures/ball.png"}
  "exhibit collision/paving": {ambient: [0.27, 0.3, 0.42], diffuse: [0.27, 0.3, 0.42], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false}
nodes:
  - name: "land"
    position: [-448, 0, -448]
    material: "ground"
    terrain: {generate: {seed: 2, size: 449, height: 24, spacing: 64, roughness: 0.4, ridges: 0.45, mountains: {radius: 90, width: 260, height: 230, spacing: 256}, clearings: [
      {center: [44, 140], radius: 4, height: 39, blend: 78},
      {center: [-38, 0], radius: 17, height: 4.2, blend: 80},
      {center: [-38, 0], radius: 17, height: 4.2, blend: 72},
      {center: [-66, -40], radius: 2, height: 4.2, blend: 52},
      {center: [32, 24], radius: 3, height: 6, blend: 44},
      {center: [10, 45], radius: 11, height: 5, blend: 60},
      {center: [-20, 16], radius: 11, height: 1.9, blend: 16},
      {center: [-11, 26], radius: 5, height: 1.9, blend: 22},
      {center: [-40, -4], radius: 17, height: 1.9, blend: 20},
      {center: [-12, -12], radius: 10, height: 1.9, blend: 26},
      {center: [-57, -26], radius: 4, height: 2.1, blend: 8},
      {center: [-62, -34], radius: 3, height: 2.1, blend: 6},
      {center: [-68, -44], radius: 5, height: 2.1, blend: 9},
      {center: [-24, -6], radius: 3, height: 4, blend: 9},
      {center: [-71.5, -27.6], radius: 2.5, height: 4.3, blend: 5},
      {center: [-52.5, -40.4], radius: 2.5, height: 4.3, blend: 5},
      {center: [6, 67], radius: 0.5, height: 6.4, blend: 15},
      {center: [10, 45], radius: 11.5, height: 5, blend: 9},
      {center: [-56, 24], radius: 12, height: 3.8, blend: 12},
      {center: [-14, -72], radius: 11.5, height: 15, blend: 38},
      {center: [82, -52], radius: 11.5, height: 20, blend: 42},
      {center: [108, -44], radius: 11, height: 20, blend: 28},
      {center: [42, 148], radius: 12, height: 47, blend: 26},
      {center: [44, 132], radius: 13, height: 47, blend: 22},
      {center: [-10, 57], radius: 5, height: 5.4, blend: 12},
      {center: [-29, 35.4], radius: 5.4, height: 4.6, blend: 7},
      {center: [-82, -3], radius: 5, height: 5.4, blend: 16},
      {center: [-42, -39], radius: 5, height: 4.8, blend: 7},
      {center: [13, -58.5], radius: 5, height: 13.9, blend: 10},
      {center: [45, -69], radius: 5, height: 15, blend: 10},
      {center: [60, -43], radius: 5, height: 18.4, blend: 12},
      {center: [28, 32], radius: 4.5, height: 5.3, blend: 8},
      {center: [46, 26], radius: 6, height: 7, blend: 10},
      {center: [27, 12], radius: 4.5, height: 6, blend: 8},
      {center: [38, -8], radius: 7.5, height: 10.5, blend: 16},
      {center: [26, -44], radius: 4.5, height: 15, blend: 20},
      {center: [26, -80], radius: 6, height: 14, blend: 9},
      {center: [-80, 18], radius: 4.5, height: 6, blend: 10},
      {center: [100, -60], radius: 4.5, height: 20, blend: 8},
      {center: [-48, -104], radius: 4, height: 25, blend: 30}], paths: [
      {name: "", points: [[2, 78], [6.5, 68], [7.8, 61], [9, 52]], closed: false, width: 2.4, blend: 2.5},
      {name: "", points: [[2, 46], [-12, 50], [-24, 45], [-36, 41], [-49, 29.5]], closed: false, width: 2.4, blend: 2.5},
      {name: "", points: [[-62, 18], [-74, 2], [-76, -14], [-75, -23], [-71, -28]], closed: false, width: 2.4, blend: 2.5},
      {name: "", points: [[-53, -40], [-46, -47], [-39, -59], [-22, -68]], closed: false, width: 2.4, blend: 2.5},
      {name: "", points: [[-5, -73], [12, -66], [26, -70], [42, -62], [56, -51], [73, -51]], closed: false, width: 2.4, blend: 2.5},
      {name: "", points: [[90, -49], [97, -46], [105, -44]], closed: false, width: 2.4, blend: 2.5},
      {name: "", points: [[78, -44], [72, -30], [54, -16], [48, 2], [37, 18], [33, 38], [18, 42]], closed: false, width: 2, blend: 4},
      {name: "railway halt", points: [[112, -56], [112, -28], [112, -21]], heights: [20, 20, 20.3], closed: false, width: 5, blend: 6},
      {name: "railway climb", points: [[112, 57], [112, 62], [115, 82], [111, 107], [97, 130], [77, 147], [62, 151], [54, 151], [30, 151]], heights: [26.3, 27.2, 30.4, 34.5, 38.9, 43.2, 45.8, 47, 47], closed: false, width: 5, blend: 12}]}, cell: 2, texture_size: 8, tints: [
      {color: [0.42, 0.56, 0.3], blend: 0.2},
      {color: [0.56, 0.62, 0.3], height: [12, 16], blend: 0.8},
      {color: [0.26, 0.46, 0.32], height: [22, 70], blend: 0.1},
      {color: [0.74, 0.66, 0.48], height: [2, 3.7], blend: 0.5},
      {color: [0.48, 0.47, 0.56], slope: [40, 90], blend: 0.15},
      {color: [0.48, 0.47, 0.56], height: [76, 400], blend: 0.08},
      {color: [1, 1, 1], height: [104, 400], slope: [0, 72], blend: 0.07}]}
    ground_cover: {path_color: [0.72, 0.62, 0.46], rock_slope: 40, patches: 0.5, grain: 0.5, occlusion: 0.5}
    children:
      - name: "firs"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/fir.obj"}, seed: 3, spacing: 6.5, scale: [0.65, 1.3], within: [
          {center: [0, 0], radius: 215}], avoid: [
          {center: [-32, -2], radius: 50},
          {center: [14, 42], radius: 34},
          {center: [30, 2], radius: 28},
          {center: [-14, -58], radius: 30},
          {center: [26, -50], radius: 30},
          {center: [74, -44], radius: 26},
          {center: [42, 130], radius: 38},
          {center: [100, -24], radius: 20},
          {center: [96, 8], radius: 28},
          {center: [104, 40], radius: 18}], clearance: 3.5, height: [4.5, 62], slope: [0, 42], clumping: 0.93, clump_size: 55, solid: trunk, trunk_radius: 0.25, draw_distance: 700, far_model: {file: "lightwalk:models/fir-far.obj"}, far_distance: 48}
      - name: "larches"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/larch.obj"}, seed: 8, spacing: 11, scale: [0.8, 1.2], within: [
          {center: [0, 0], radius: 170}], avoid: [
          {center: [-32, -2], radius: 50},
          {center: [14, 42], radius: 34},
          {center: [30, 2], radius: 28},
          {center: [-14, -58], radius: 30},
          {center: [26, -50], radius: 30},
          {center: [74, -44], radius: 26},
          {center: [42, 130], radius: 38},
          {center: [100, -24], radius: 20},
          {center: [96, 8], radius: 28},
          {center: [104, 40], radius: 18}], clearance: 3.5, height: [6, 48], slope: [0, 40], clumping: 0.92, clump_size: 40, solid: trunk, trunk_radius: 0.25, draw_distance: 600, far_model: {file: "lightwalk:models/larch-far.obj"}, far_distance: 48}
      - name: "birches"
        position: [0, -0.2, 0]
        scatter: {model: {file: "lightwalk:models/birch.obj"}, seed: 5, spacing: 12, scale: [0.9, 1.35], within: [
          {center: [-76, -14], radius: 44},
          {center: [-30, 62], radius: 20}], clearance: 2.5, height: [3.6, 14], clumping: 0.5, clump_size: 40, solid: trunk, trunk_radius: 0.16, draw_distance: 300, far_distance: 40}
      - name: "rocks"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/rock.obj"}, seed: 11, spacing: 7, scale: [0.3, 1.3], within: [
          {center: [10, 10], radius: 160}], avoid: [
          {center: [3, 54], radius: 18}], clearance: 2.2, height: [2.5, 60], clumping: 0.85, clump_size: 22, solid: mesh, trunk_radius: 0.25, draw_distance: 140, far_distance: 40}
      - name: "crags"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/crag.obj"}, seed: 12, spacing: 7, scale: [1, 2.4], within: [
          {center: [42, 138], radius: 46}], clearance: 6, slope: [42, 90], clumping: 0, clump_size: 40, solid: mesh, trunk_radius: 0.25, draw_distance: 600, far_distance: 40}
      - name: "bushes"
        position: [0, -0.25, 0]
        scatter: {model: {file: "lightwalk:models/bush.obj"}, seed: 13, spacing: 8, scale: [0.6, 1.2], within: [
          {center: [10, 10], radius: 160}], avoid: [
          {center: [3, 54], radius: 18}], clearance: 2, height: [4, 46], slope: [0, 25], clumping: 0.85, clump_size: 25, solid: none, trunk_radius: 0.25, draw_distance: 90, far_distance: 40}
      - name: "grass"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/tussock.obj"}, seed: 14, spacing: 1.1, scale: [0.7, 1.4], within: [
          {center: [10, 10], radius: 160}], clearance: 0.1, height: [3.6, 48], slope: [0, 32], clumping: 0.7, clump_size: 7, solid: none, trunk_radius: 0.25, draw_distance: 26, far_distance: 40}
        shadow: none
      - name: "daisies"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/daisies.obj"}, seed: 15, spacing: 2.2, scale: [0.7, 1.4], within: [
          {center: [10, 10], radius: 160}], clearance: 0.1, height: [3.6, 48], slope: [0, 32], clumping: 0.96, clump_size: 12, solid: none, trunk_radius: 0.25, draw_distance: 30, far_distance: 40}
        shadow: none
      - name: "poppies"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/poppies.obj"}, seed: 16, spacing: 2.8, scale: [0.7, 1.4], within: [
          {center: [10, 10], radius: 160}], clearance: 0.1, height: [3.6, 48], slope: [0, 32], clumping: 0.96, clump_size: 12, solid: none, trunk_radius: 0.25, draw_distance: 30, far_distance: 40}
        shadow: none
      - name: "lupins"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/lupins.obj"}, seed: 17, spacing: 3.6, scale: [0.7, 1.4], within: [
          {center: [10, 10], radius: 160}], clearance: 0.1, height: [3.6, 48], slope: [0, 32], clumping: 0.96, clump_size: 12, solid: none, trunk_radius: 0.25, draw_distance: 30, far_distance: 40}
        shadow: none
      - name: "reeds"
        position: [0, 0, 0]
        scatter: {model: {file: "lightwalk:models/reeds.obj"}, seed: 18, spacing: 1.6, scale: [0.8, 1.2], within: [
          {center: [-34, -8], radius: 60}], clearance: 0.5, height: [2.6, 3.1], clumping: 1, clump_size: 16, solid: none, trunk_radius: 0.25, draw_distance: 80, far_distance: 40}
        shadow: none
      - name: "water lanterns"
        position: [0, 1.08, 0]
        scatter: {model: {file: "lightwalk:models/water-lantern.obj"}, seed: 19, spacing: 6, scale: [0.8, 1.2], within: [
          {center: [-28, 2], radius: 36}], clearance: none, height: [1.85, 1.95], clumping: 0.7, clump_size: 14, solid: none, trunk_radius: 0.25, draw_distance: 150, far_distance: 40}
        shadow: none
  - name: "fireflies"
    position: [0, 0, 0]
    children:
      - name: "clearing"
        position: [-8, 5, 48]
        fireflies: {count: 50, lights: 1, radius: 14, height: 2.5, color: [0.8, 1, 0.35], brightness: 1, seed: 0}
      - name: "shore"
        position: [-72, 5, -8]
        fireflies: {count: 50, lights: 1, radius: 14, height: 2.5, color: [0.8, 1, 0.35], brightness: 1, seed: 2}
      - name: "bridge"
        position: [-54, 5, -42]
        fireflies: {count: 50, lights: 1, radius: 14, height: 2.5, color: [0.8, 1, 0.35], brightness: 1, seed: 3}
      - name: "stones"
        position: [-6, 15, -68]
        fireflies: {count: 90, lights: 1, radius: 20, height: 2.5, color: [0.8, 1, 0.35], brightness: 1, seed: 4}
      - name: "mill"
        position: [38, 14, -58]
        fireflies: {count: 90, lights: 1, radius: 18, height: 2.5, color: [0.8, 1, 0.35], brightness: 1, seed: 5}
  - name: "crickets"
    position: [-20, 5, -10]
    sound: {voice: crickets, enabled: true, volume: 1, pitch: 0, range: 160}
  - name: "bounds"
    position: [10, 20, 10]
    sensor: {facing: [0, 0, 1], within: 1, player_within: 210}
  - name: "lake"
    position: [-34, 3, -8]
    water: {radius: 60, color: [0.08, 0.44, 0.72], shallow_color: [0.3, 0.72, 0.76], clarity: 1.1, ripples: 0.5}
    sound: {voice: water, enabled: true, volume: 1, pitch: 0, range: 60}
  - name: "village"
    position: [0, 0, 0]
    children:
      - name: "hut"
        position: [28, 5.3, 32]
        rotation: [0, -0.42261827, 0, 0.9063078]
        model: {file: "lightwalk:models/hut.obj"}
      - name: "inn"
        position: [46, 7, 26]
        rotation: [0, -0.57357645, 0, 0.81915206]
        model: {file: "lightwalk:models/chalet.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 1"
            model: {file: "lightwalk:models/chalet-panes.obj"}
            collider: none
      - name: "cottage"
        position: [27, 6, 12]
        rotation: [0, -0.17364818, 0, 0.9848077]
        model: {file: "lightwalk:models/cabin.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 1"
            model: {file: "lightwalk:models/cottage-panes.obj"}
            collider: none
      - name: "chapel"
        position: [38, 10.5, -8]
        rotation: [0, -0.42261827, 0, 0.9063078]
        model: {file: "lightwalk:models/chapel.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 1"
            model: {file: "lightwalk:models/chapel-panes.obj"}
            collider: none
      - name: "fisher's cabin"
        position: [-80, 6, 18]
        rotation: [0, 0.81915206, 0, 0.57357645]
        model: {file: "lightwalk:models/cabin.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 2"
            model: {file: "lightwalk:models/cottage-panes.obj"}
            collider: none
      - name: "farm"
        position: [26, 14, -80]
        rotation: [0, -0.087155744, 0, 0.9961947]
        model: {file: "lightwalk:models/chalet.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 3"
            model: {file: "lightwalk:models/chalet-panes.obj"}
            collider: none
      - name: "mill"
        position: [26, 15, -44]
        rotation: [0, -0.6087614, 0, 0.7933533]
        model: {file: "lightwalk:models/windmill.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 3"
            model: {file: "lightwalk:models/windmill-panes.obj"}
            collider: none
          - name: "sails"
            position: [0, 9.6, 2.9]
            rotation: [0, 0, 0.8191529, 0.5735752]
            model: {file: "lightwalk:models/sails.obj"}
            collider: none
            spin: {axis: [0, 0, 1], period: -24}
      - name: "station house"
        position: [100, 20, -60]
        rotation: [0, 0.087155744, 0, 0.9961947]
        model: {file: "lightwalk:models/cottage.obj"}
        children:
          - position: [0, 0, 0]
            material: "village/windows 4"
            model: {file: "lightwalk:models/cottage-panes.obj"}
            collider: none
      - name: "tower"
        position: [-48, 24.8, -104]
        scale: [1.3, 1.3, 1.3]
        model: {file: "lightwalk:models/tower.obj"}
      - name: "well"
        position: [30, 5.417146, 22]
        rotation: [0, 0.25881904, 0, 0.9659258]
        model: {file: "lightwalk:models/well.obj"}
      - name: "bridge"
        position: [-62, 4.3, -34]
        rotation: [0, 0.88294756, 0, 0.46947157]
        model: {file: "lightwalk:models/bridge.obj"}
      - name: "pavilion"
        position: [-24, 4, -6]
        model: {file: "lightwalk:models/pavilion.obj"}
        children:
          - name: "bulb"
            position: [0, 2.7, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.05}, range: 9, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.15, glow: 2}
      - name: "jetty"
        position: [1.5, 2.2, 32]
        rotation: [0, 0.5, 0, 0.8660254]
        scale: [1.1, 1, 1.4]
        model: {file: "lightwalk:models/jetty.obj"}
      - name: "boat"
        position: [-6, 2.88, 30.8]
        rotation: [0, 0.57357645, 0, 0.81915206]
        model: {file: "lightwalk:models/boat.obj"}
      - position: [-38, 3.02, 17]
        model: {file: "lightwalk:models/lilies.obj"}
        collider: none
      - position: [-46, 3.02, 10]
        rotation: [0, 0.70710677, 0, 0.70710677]
        model: {file: "lightwalk:models/lilies.obj"}
        collider: none
      - position: [-18, 3.02, 26]
        rotation: [0, 0.9848077, 0, -0.17364818]
        model: {file: "lightwalk:models/lilies.obj"}
        collider: none
      - position: [-58, 3.02, -27]
        rotation: [0, 0.34202015, 0, 0.9396926]
        model: {file: "lightwalk:models/lilies.obj"}
        collider: none
      - position: [-67, 3.02, -42]
        rotation: [0, 0.9396926, 0, 0.34202015]
        model: {file: "lightwalk:models/lilies.obj"}
        collider: none
      - position: [9, 7.264578, 14]
        scale: [1.2, 1.2, 1.2]
        model: {file: "lightwalk:models/maple.obj"}
      - position: [39, 7.368453, 44]
        rotation: [0, 0.76604444, 0, 0.64278764]
        scale: [1.3, 1.3, 1.3]
        model: {file: "lightwalk:models/maple.obj"}
      - position: [-19.5, 3.101306, -8.5]
        rotation: [0, 0.34202015, 0, 0.9396926]
        model: {file: "lightwalk:models/maple.obj"}
      - position: [-72, 5.623211, 32]
        rotation: [0, 0.9848077, 0, -0.17364818]
        scale: [1.5, 1.5, 1.5]
        model: {file: "lightwalk:models/maple.obj"}
      - position: [4, 14.376783, -80]
        rotation: [0, 0.5, 0, -0.8660254]
        scale: [1.2, 1.2, 1.2]
        model: {file: "lightwalk:models/maple.obj"}
      - position: [96, 19.766695, -36]
        rotation: [0, 0.087155744, 0, 0.9961947]
        scale: [1.2, 1.2, 1.2]
        model: {file: "lightwalk:models/maple.obj"}
      - position: [-15, 4.7389894, 43]
        scale: [1.2, 1.2, 1.2]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [-19, 4.973003, 41.5]
        rotation: [0, 0.8660254, 0, 0.5]
        scale: [0.95, 0.95, 0.95]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [13, 8.308167, 4]
        rotation: [0, 0.9396926, 0, -0.34202015]
        scale: [1.2, 1.2, 1.2]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [14, 9.825835, -3]
        rotation: [0, 0.5, 0, 0.8660254]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [48, 6.796747, 12]
        rotation: [0, 0.087155744, 0, 0.9961947]
        scale: [1.4, 1.4, 1.4]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [-30, 6.2346487, -42]
        rotation: [0, 0.64278764, 0, -0.76604444]
        scale: [1.3, 1.3, 1.3]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [-25, 5.8575926, -39]
        rotation: [0, 0.9961947, 0, 0.087155744]
        model: {file: "lightwalk:models/birch.obj"}
      - position: [-1.5, 4.9399505, 57]
        scale: [0.7, 0.7, 0.7]
        model: {file: "lightwalk:models/boulder.obj"}
      - position: [-80, 4.420786, -38]
        rotation: [0, 0.57357645, 0, 0.81915206]
        scale: [2.2, 2.2, 2.2]
        model: {file: "lightwalk:models/boulder.obj"}
      - position: [-28, 2.9038737, -3]
        rotation: [0, 0.9848077, 0, 0.17364818]
        scale: [1.2, 1.2, 1.2]
        model: {file: "lightwalk:models/boulder.obj"}
      - position: [-21.5, 5.0089893, 38.5]
        rotation: [0, 0.9961947, 0, 0.087155744]
        model: {file: "lightwalk:models/bench.obj"}
      - position: [2, 14.967043, -62]
        rotation: [0, -0.17364818, 0, 0.9848077]
        model: {file: "lightwalk:models/bench.obj"}
      - position: [37, 12.961392, -51]
        model: {file: "lightwalk:models/haystack.obj"}
      - position: [35, 13.62011, -55]
        rotation: [0, 0.42261827, 0, 0.9063078]
        scale: [0.8, 0.8, 0.8]
        model: {file: "lightwalk:models/haystack.obj"}
      - position: [36, 15.401275, -76]
        model: {file: "lightwalk:models/haystack.obj"}
      - position: [23, 5.148943, 26]
        rotation: [0, -0.17364818, 0, 0.9848077]
        model: {file: "lightwalk:models/fence.obj"}
      - position: [18, 13.94463, -72]
        rotation: [0, 0.13052619, 0, 0.9914449]
        model: {file: "lightwalk:models/fence.obj"}
      - position: [33, 14.943528, -63.5]
        rotation: [0, -0.21643962, 0, 0.976296]
        model: {file: "lightwalk:models/fence.obj"}
      - position: [44, 47, 132]
        model: {file: "lightwalk:models/parapet.obj"}
      - position: [44, 47, 132]
        rotation: [0, 0.70710677, 0, 0.70710677]
        model: {file: "lightwalk:models/parapet.obj"}
  - name: "lamps"
    position: [0, 0, 0]
    game: {won: false, rules: [
      {after: ["beacon 1"], wait: 1.5, set: {"nodes.lamps/1a/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 1"], wait: 2, set: {"nodes.lamps/1b/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 1"], wait: 2.5, set: {"nodes.lamps/1c/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 1"], wait: 3, set: {"nodes.lamps/1d/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 1"], wait: 3.5, set: {"nodes.lamps/1e/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 1"], wait: 4, set: {"nodes.lamps/1f/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 1.5, set: {"nodes.lamps/2a/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 2, set: {"nodes.lamps/2b/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 2.5, set: {"nodes.lamps/2c/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 3, set: {"nodes.lamps/2d/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 3.5, set: {"nodes.lamps/2e/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 4, set: {"nodes.lamps/2f/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 2"], wait: 4.5, set: {"nodes.lamps/2g/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 3"], wait: 1.5, set: {"nodes.lamps/3a/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 3"], wait: 2, set: {"nodes.lamps/3b/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 3"], wait: 2.5, set: {"nodes.lamps/3c/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 3"], wait: 3, set: {"nodes.lamps/3d/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 3"], wait: 3.5, set: {"nodes.lamps/3e/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 4"], wait: 1.5, set: {"nodes.lamps/4a/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 4"], wait: 2, set: {"nodes.lamps/4b/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 4"], wait: 2.5, set: {"nodes.lamps/4c/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 4"], wait: 3, set: {"nodes.lamps/4d/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 4"], wait: 3.5, set: {"nodes.lamps/4e/bulb.light.enabled": true}, fired: true},
      {after: ["beacon 4"], wait: 4, set: {"nodes.lamps/4f/bulb.light.enabled": true}, fired: true}]}
    children:
      - name: "1a"
        position: [-5, 5.091128, 46.2]
        rotation: [0, -0.56640625, 0, 0.8241262]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "1b"
        position: [-17.5, 5.3899274, 45.7]
        rotation: [0, -0.8616292, 0, 0.5075384]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "1c"
        position: [-32.5, 5.689438, 44.9]
        rotation: [0, 0.58778524, 0, 0.809017]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "1d"
        position: [-44.7, 4.6591268, 36.9]
        rotation: [0, 0.38268343, 0, 0.9238795]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2a"
        position: [-64.5, 4.088973, 11.5]
        rotation: [0, -0.9335804, 0, 0.35836795]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2b"
        position: [-72.3, 5.131468, -0.1]
        rotation: [0, -0.9890159, 0, 0.14780942]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2c"
        position: [-78.3, 5.337296, -13.5]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2d"
        position: [-75.7, 4.7113957, -26.3]
        rotation: [0, -0.34202015, 0, 0.9396926]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2e"
        position: [-52.7, 4.4501066, -43.5]
        rotation: [0, -0.39874908, 0, 0.9170601]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2f"
        position: [-40.3, 9.778517, -52.9]
        rotation: [0, 0.97437006, 0, 0.22495106]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "2g"
        position: [-34.2, 13.908474, -65]
        rotation: [0, -0.52991927, 0, 0.8480481]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "3a"
        position: [2.1, 15.052007, -72]
        rotation: [0, -0.8571673, 0, 0.5150381]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "3b"
        position: [14.3, 14.810093, -68.6]
        rotation: [0, -0.59482276, 0, 0.80385685]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "3c"
        position: [30.4, 14.53433, -66.4]
        rotation: [0, 0.54463905, 0, 0.83867055]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "3d"
        position: [41.1, 14.342705, -59.8]
        rotation: [0, 0.4617486, 0, 0.8870108]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "3e"
        position: [55.6, 17.52024, -53.7]
        rotation: [0, -0.8433914, 0, 0.53729963]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "4a"
        position: [95.1, 19.997074, -49.2]
        rotation: [0, -0.83388585, 0, 0.551937]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "4b"
        position: [99.4, 20, -42.9]
        rotation: [0, 0.62251467, 0, 0.78260815]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "1e"
        position: [38, 5.8819995, 28]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "1f"
        position: [-4.8, 3.7, 27.6]
        rotation: [0, 0.8660254, 0, -0.5]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "4c"
        position: [109.9, 21, -18]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "4d"
        position: [109.9, 22.9, 6]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "4e"
        position: [109.9, 24.8, 30]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
      - name: "4f"
        position: [109.9, 26.8, 54]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/way-lamp.obj"}
        children:
          - name: "bulb"
            position: [0.8, 2.6, 0]
            light: {type: point, enabled: true, color: [1, 0.68, 0.34], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.06}, range: 8, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 1.1}
  - name: "train"
    position: [0, 0, 0]
    children:
      - name: "track"
        position: [0, 0, 0]
        rails: {points: [[112, 20, -56], [112, 20, -34], [112, 20, -28], [112, 20.28, -22], [112, 20.6, -18], [112, 26.36, 54], [112, 26.6, 57], [112, 27.2, 62], [115, 30.4, 82], [111, 34.5, 107], [97, 38.9, 130], [77, 43.2, 147], [62, 45.8, 151], [54, 46.92, 151], [50, 47, 151], [46, 47, 151], [30, 47, 151]], over_ground: false, closed: false, path: "", gauge: 1.5, color: [0.45, 0.43, 0.42], sleeper_color: [0.33, 0.23, 0.16]}
        collider: none
      - name: "viaduct"
        position: [112, 20.6, -18]
        model: {file: "lightwalk:models/viaduct.obj"}
      - name: "halt"
        position: [112, 20, -44]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/platform.obj"}
        children:
          - name: "lamp"
            position: [3.2, 3.4, 5.5]
            model: {file: "lightwalk:models/cage.obj"}
            light: {type: point, enabled: true, color: [1, 0.72, 0.4], intensity: 1.6, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.04}, range: 9, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 0.9}
            collider: none
      - name: "summit"
        position: [44, 47, 151]
        rotation: [0, 0.70710677, 0, 0.70710677]
        model: {file: "lightwalk:models/platform.obj"}
        children:
          - name: "lamp"
            position: [3.2, 3.4, 5.5]
            model: {file: "lightwalk:models/cage.obj"}
            light: {type: point, enabled: true, color: [1, 0.72, 0.4], intensity: 1.6, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.04}, range: 9, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 0.9}
            collider: none
      - position: [112, 20, -55]
        rotation: [0, 1, 0, -0.0]
        model: {file: "lightwalk:models/buffer-stop.obj"}
      - position: [31, 47, 151]
        rotation: [0, -0.70710677, 0, 0.70710677]
        model: {file: "lightwalk:models/buffer-stop.obj"}
      - position: [116.5, 20, -49]
        rotation: [0, -0.70710677, 0, 0.70710677]
        model: {file: "lightwalk:models/water-tower.obj"}
      - name: "wagon"
        position: [112, 20.054094, -26.283314]
        rotation: [0, -0.9998135, 0.019310975, 0]
        model: {file: "lightwalk:models/open-wagon.obj"}
        route: {points: [[112, 20, -56], [112, 20, -34], [112, 20, -28], [112, 20.28, -22], [112, 20.6, -18], [112, 26.36, 54], [112, 26.6, 57], [112, 27.2, 62], [115, 30.4, 82], [111, 34.5, 107], [97, 38.9, 130], [77, 43.2, 147], [62, 45.8, 151], [54, 46.92, 151], [50, 47, 151], [46, 47, 151], [30, 47, 151]], over_ground: false, closed: false, path: "", distance: 29.71777, destination: 252.7, speed: 5.6, top_speed: 5.6, acceleration: 0.9, offset: 0}
        sensor: {facing: [0, 0, 1], within: 1, player_within: 6}
        children:
          - name: "lamp"
            position: [0, 3.3, 3.05]
            model: {file: "lightwalk:models/cage.obj"}
            light: {type: point, enabled: true, color: [1, 0.72, 0.4], intensity: 1.6, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.04}, range: 9, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.11, glow: 0.9}
            collider: none
          - position: [0.75, 0.5, -2]
            rotation: [0.9506362, 0, 0, -0.3103079]
            model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
            collider: none
            wheel: {radius: 0.3}
          - position: [-0.75, 0.5, -2]
            rotation: [0.9506362, 0, 0, -0.3103079]
            model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
            collider: none
            wheel: {radius: 0.3}
          - position: [0.75, 0.5, 2]
            rotation: [0.9506362, 0, 0, -0.3103079]
            model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
            collider: none
            wheel: {radius: 0.3}
          - position: [-0.75, 0.5, 2]
            rotation: [0.9506362, 0, 0, -0.3103079]
            model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
            collider: none
            wheel: {radius: 0.3}
      - name: "engine"
        position: [112, 20.508453, -19.098417]
        rotation: [0, -0.9991174, 0.04200596, 0]
        model: {file: "lightwalk:models/steam-engine.obj"}
        route: {over_ground: false, closed: false, path: "", distance: 0, speed: 0, top_speed: 4, acceleration: 0.8, follows: "train/wagon", offset: 7.2}
        sound: {voice: train, enabled: true, volume: 1, pitch: 0, range: 90}
        children:
          - name: "headlamp"
            position: [0, 3.15, -2.95]
            rotation: [-0.104528464, 0, 0, 0.9945219]
            model: {file: "lightwalk:models/headlamp.obj", height: 0.6}
            light: {type: spot, enabled: true, color: [1, 0.86, 0.6], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 26, cone: 50, exponent: 6, switchable: false, marker: true, marker_radius: 0.2, glow: 1.4}
            collider: none
          - name: "steam"
            position: [0, 4.3, -2.2]
            rotation: [0.2095107, 0.48514715, 0.12096041, 0.84030116]
            model: {file: "lightwalk:models/steam.obj"}
            collider: none
            spin: {axis: [0, 1, 0], period: 4}
          - position: [0.75, 0.82, -0.9]
            rotation: [-0.9885676, 0, 0, -0.15077879]
            model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
            collider: none
            wheel: {radius: 0.62}
          - position: [-0.75, 0.82, -0.9]
            rotation: [-0.9885676, 0, 0, -0.15077879]
            model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
            collider: none
            wheel: {radius: 0.62}
          - position: [0.75, 0.82, 1.9]
            rotation: [-0.9885676, 0, 0, -0.15077879]
            model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
            collider: none
            wheel: {radius: 0.62}
          - position: [-0.75, 0.82, 1.9]
            rotation: [-0.9885676, 0, 0, -0.15077879]
            model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
            collider: none
            wheel: {radius: 0.62}
          - name: "right wheel"
            position: [0.75, 0.82, 0.5]
            rotation: [-0.9885676, 0, 0, -0.15077879]
            model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
            collider: none
            wheel: {radius: 0.62}
            children:
              - name: "rod"
                position: [0.2, -0.3, 0]
                rotation: [0.9885676, 0, 0, -0.15077884]
                model: {file: "lightwalk:models/coupling-rod.obj"}
                collider: none
                rod: true
          - name: "left wheel"
            position: [-0.75, 0.82, 0.5]
            rotation: [-0.9885676, 0, 0, -0.15077879]
            model: {file: "lightwalk:models/train-wheel.obj", height: 1.24}
            collider: none
            wheel: {radius: 0.62}
            children:
              - name: "rod"
                position: [-0.2, 0, 0.3]
                rotation: [0.9885676, 0, 0, -0.15077884]
                model: {file: "lightwalk:models/coupling-rod.obj"}
                collider: none
                rod: true
          - position: [0.75, 0.5, -2.4]
            rotation: [0.9506362, 0, 0, -0.3103079]
            model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
            collider: none
            wheel: {radius: 0.3}
          - position: [-0.75, 0.5, -2.4]
            rotation: [0.9506362, 0, 0, -0.3103079]
            model: {file: "lightwalk:models/train-wheel.obj", height: 0.6}
            collider: none
            wheel: {radius: 0.3}
  - name: "sun"
    position: [0, 0, 0]
    light: {type: directional, enabled: true, color: [0.30431366, 0.40784305, 0.677647], intensity: 1.05, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, cone: 35, exponent: 0, from: [0.28100902, 0.4236209, 0.86114997], key: 1, switchable: true, marker: false, marker_radius: 0.15}
  - name: "wisp"
    position: [9.9807625, 8.6, -3]
    light: {type: point, enabled: true, color: [1, 0.68, 0.95], intensity: 1, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.02}, range: 10, cone: 35, exponent: 0, key: 2, switchable: true, marker: true, marker_radius: 0.16, glow: 1.4}
    orbit: {center: [-16, 8.6, 12], radius: 30, period: 60, phase: 290}
  - name: "lantern"
    position: [110.10567, 22.272055, -25.641533]
    rotation: [0, 0.8489717, 0, 0.52843827]
    light: {type: point, enabled: true, color: [1, 0.66, 0.34], intensity: 1.4, ambient: [0.22, 0.12, 0.04], attenuation: {constant: 1, linear: 0, quadratic: 0.08}, range: 8, cone: 35, exponent: 0, key: 3, switchable: true, marker: true, marker_radius: 0.058, glow: 0.35}
    carryable: true
    held: {grip: carried, offset: [0.6287506, -0.40008134, -1.0141139], rotation: [0, -0.17279297, 0, 0.9849582]}
    returns: {to: player, range: 18, wait: 1, home: [6.119873, 6.8570185, 62.787437]}
    children:
      - name: "cage"
        position: [0, -0.14, 0]
        model: {file: "lightwalk:models/lantern.obj"}
        collider: none
  - name: "stump"
    position: [5.1, 5.71, 62]
    model: {file: "lightwalk:models/stump.obj"}
  - name: "skylight"
    position: [0, 0, 0]
    light: {type: directional, enabled: true, color: [0.27, 0.3, 0.4], intensity: 0.65, specular: [0, 0, 0], ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, cone: 35, exponent: 0, from: [0.5, 0.75, 0.6], switchable: false, marker: false, marker_radius: 0.15}
  - name: "site 1"
    position: [10, 5, 45]
    game: {won: false, goals: [
      {text: "Walk to the stump, and take the lantern with `e`", target: "lantern", until: "has lantern"},
      {text: "Your lantern is out. Switch it on again with `3`", until: "lantern burns"},
      {text: "The blue spot is off. Switch it on again with `5`", until: "spot burns"},
      {text: "Pull the Aim lever with `e` until the blue spot points at the ring on the cube", target: "site 1/aiming lever/arm", until: "aimed"},
      {text: "The cube is lit only where its lines cross. Divide it until blue fills the ring", target: "site 1/dividing lever/arm", until: "cube hint"},
      {text: "Divide the cube into 256 squares a face. If the blue is astray, aim it again", target: "site 1/dividing lever/arm", until: "beacon 1"}], rules: [
      {name: "has lantern", when: ["site 1/hand"], say: "Five beacons are out, and night is coming. Light them all to bring the dawn.", set: {"nodes.lantern.returns": {to: player, range: 18, wait: 1}}, fired: true},
      {name: "lantern burns", given: {"nodes.lantern.light.enabled": true}, repeats: true, fired: true},
      {name: "lantern burns", after: ["beacon 5"]},
      {name: "spot burns", given: {"nodes.site 1/blue spot.light.enabled": true}, repeats: true, fired: true},
      {name: "spot burns", after: ["beacon 1"], fired: true},
      {when: ["site 1/visitor"], set: {"selection": ["site 1/cube", "site 1/white spot", "site 1/blue spot"]}, repeats: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/aiming lever/arm.rotation": [0, 0, 45], "nodes.site 1/aiming lever/arm.sound.pitch": 0}, glide: {"nodes.site 1/cube/aim.position": [0, 0, 1]}, seconds: 0.4, repeats: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/aiming lever/arm.rotation": [0, 0, 0], "nodes.site 1/aiming lever/arm.sound.pitch": 2}, glide: {"nodes.site 1/cube/aim.position": [-1, 0, 1]}, seconds: 0.4, repeats: true},
      {name: "aimed", when: ["site 1/visitor"], given: {"nodes.site 1/aiming lever/arm.rotation": [0, 0, -45], "nodes.site 1/aiming lever/arm.sound.pitch": 4}, glide: {"nodes.site 1/cube/aim.position": [0.25, 0.25, 1]}, seconds: 0.4, repeats: true},
      {unless: ["site 1/cube/ring"], after: ["aimed"], before: ["beacon 1"], wait: 0.6, say: "The blue has vanished, and yet the spot is still on…", fired: true},
      {when: ["site 1/cube/ring"], unless: ["site 1/cube/rim"], after: ["aimed"], before: ["beacon 1"], wait: 0.6, say: "One crossing has caught the light. Finer still!", fired: true},
      {name: "cube hint", after: ["aimed"], wait: 40, fired: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/cube.cube.level": 1}, set: {"nodes.site 1/cube/mesh.cube.level": 1, "nodes.site 1/dividing lever/arm.rotation": [0, 0, 45], "nodes.site 1/dividing lever/arm.sound.pitch": 0}, repeats: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/cube.cube.level": 2}, set: {"nodes.site 1/cube/mesh.cube.level": 2, "nodes.site 1/dividing lever/arm.rotation": [0, 0, 15], "nodes.site 1/dividing lever/arm.sound.pitch": 2}, repeats: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/cube.cube.level": 3}, set: {"nodes.site 1/cube/mesh.cube.level": 3, "nodes.site 1/dividing lever/arm.rotation": [0, 0, -15], "nodes.site 1/dividing lever/arm.sound.pitch": 4}, repeats: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/cube.cube.level": 4}, set: {"nodes.site 1/cube/mesh.cube.level": 4, "nodes.site 1/dividing lever/arm.rotation": [0, 0, -45], "nodes.site 1/dividing lever/arm.sound.pitch": 7}, repeats: true},
      {when: ["site 1/visitor"], given: {"nodes.site 1/cube.cube.level": 0}, set: {"nodes.site 1/cube/mesh.cube.level": 0}, repeats: true},
      {name: "beacon 1", when: ["site 1/visitor", "site 1/cube/ring", "site 1/cube/rim"], unless: ["site 1/cube/middle"], wait: 1, say: "The ring is full. The first beacon burns.", set: {"nodes.site 1/beacon/fire.light.enabled": true, "nodes.site 1/beacon/fire.sound.enabled": true, "nodes.site 1/chime.sound.enabled": true}, fired: true},
      {name: "aimed", after: ["beacon 1"], fired: true},
      {name: "cube hint", after: ["beacon 1"], fired: true},
      {name: "cube rises", after: ["beacon 1"], wait: 1, set: {"nodes.site 1/cube/mesh.scale": 0.5, "nodes.site 1/blue spot.light": {aim: "site 1/cube", cone: 24, exponent: 300}}, glide: {"nodes.site 1/cube.position": [0, 3.1, 0], "nodes.site 1/cube.rotation": [-35.264, 0, 45]}, seconds: 3, fired: true},
      {after: ["cube rises"], wait: 3, set: {"nodes.site 1/cube.spin": {axis: [1, 1, 1], period: 20}}, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 9}
      - name: "hand"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, held: "lantern"}
      - name: "dais"
        position: [0, 0, 0]
        model: {file: "lightwalk:models/dais.obj"}
      - name: "beacon"
        position: [5.5, 0, -6]
        children:
          - name: "pillar"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/beacon.obj"}
          - name: "fire"
            position: [0, 6.6, 0]
            light: {type: point, enabled: true, color: [1, 0.6, 0.25], intensity: 2, ambient: [0.22, 0.11, 0.03], attenuation: {constant: 1, linear: 0, quadratic: 0.015}, range: 16, cone: 35, exponent: 0, switchable: false, marker: false, marker_radius: 0.15, glow: 6, flame: 3.6}
            sound: {voice: fire, enabled: true, volume: 1, pitch: 0, range: 25}
      - name: "chime"
        position: [0, 2, 0]
        sound: {voice: chime, enabled: true, volume: 1, pitch: 0, range: 80}
      - name: "cube"
        position: [0, 3.1, 0]
        rotation: [0.019251533, 0.65371007, 0.45929524, 0.60111606]
        material: "site 1/chalk"
        cube: {size: 2, level: 4, normals: surface}
        spin: {axis: [1, 1, 1], period: 20}
        children:
          - name: "mesh"
            position: [0, 0, 0]
            scale: [0.5, 0.5, 0.5]
            material: "site 1/ink"
            cube: {size: 2.02, level: 4, normals: surface}
            collider: none
            view: {wireframe: true, remove_hidden_lines: false, depth: z-buffer, depth_picture: false, culling: auto, front_face: counter-clockwise}
          - name: "ring"
            position: [0.25, 0.25, 1]
            scale: [0.28, 0.28, 0.28]
            material: "site 1/gold"
            model: {file: "lightwalk:models/ring.obj"}
            collider: none
            sensor: {at_least: [0, 0, 0.3], facing: [0, 0, 1], lights: "site 1/blue spot", on: "site 1/cube", within: 1}
          - name: "rim"
            position: [0.375, 0.375, 1]
            sensor: {at_least: [0, 0, 2.2], facing: [0, 0, 1], lights: "site 1/blue spot", on: "site 1/cube", within: 1}
          - name: "middle"
            position: [0, 0, 1]
            sensor: {at_least: [0, 0, 0.3], facing: [0, 0, 1], lights: "site 1/blue spot", on: "site 1/cube", within: 1}
          - name: "aim"
            position: [0.25, 0.25, 1]
      - position: [3.4, 0, 4.9]
        model: {file: "lightwalk:models/spot-stand.obj"}
      - name: "white spot"
        position: [3.4, 3, 4.6]
        rotation: [-0.049774453, 0.3085935, 0.0161727, 0.9497531]
        light: {type: spot, enabled: true, color: [1, 1, 1], intensity: 0.7, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 10, cone: 60, exponent: 8, aim: "site 1/cube", key: 4, switchable: true, marker: true, marker_radius: 0.15, glow: 0.6}
        returns: {to: home, range: 25, wait: 2, home: [3.4, 3, 4.6]}
        children:
          - position: [0, 0, 0]
            model: {file: "lightwalk:models/spot-case.obj"}
            collider: none
      - position: [-2.3, 0, 5.85]
        model: {file: "lightwalk:models/spot-stand.obj"}
      - name: "blue spot"
        position: [-2.2, 3, 5.6]
        rotation: [-0.05088991, -0.23312543, -0.012217586, 0.97103727]
        light: {type: spot, enabled: true, color: [0, 0.1, 1], intensity: 4, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 10, cone: 24, exponent: 300, aim: "site 1/cube", key: 5, switchable: true, marker: true, marker_radius: 0.15, glow: 0.6}
        returns: {to: home, range: 25, wait: 2, home: [-2.2, 3, 5.6]}
        children:
          - position: [0, 0, 0]
            model: {file: "lightwalk:models/spot-case.obj"}
            collider: none
      - name: "aiming lever"
        position: [-1.4, 0, 4.9]
        label: {text: "Aim", range: 8}
        usable: {label: "Aim the blue spot", options: [
          {label: "at the middle", set: {"nodes.site 1/aiming lever/arm.rotation": [0, 0, 45], "nodes.site 1/aiming lever/arm.sound.pitch": 0}},
          {label: "at an edge", set: {"nodes.site 1/aiming lever/arm.rotation": [0, 0, 0], "nodes.site 1/aiming lever/arm.sound.pitch": 2}},
          {label: "at the ring", set: {"nodes.site 1/aiming lever/arm.rotation": [0, 0, -45], "nodes.site 1/aiming lever/arm.sound.pitch": 4}}], then: {"nodes.site 1/aiming lever/arm.sound.enabled": true, "nodes.site 1/cube.scale": 1, "nodes.site 1/blue spot.held": false, "nodes.site 1/blue spot.position": [-2.2, 3, 5.6], "nodes.site 1/blue spot.light": {enabled: true, aim: "site 1/cube/aim", cone: 4.5, exponent: 10}}}
        children:
          - name: "stand"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/lever-stand.obj"}
          - name: "arm"
            position: [0, 0.8, 0]
            rotation: [0, 0, -0.38268343, 0.9238795]
            model: {file: "lightwalk:models/lever.obj"}
            collider: none
            sound: {voice: click, enabled: true, volume: 1, pitch: 4, range: 15}
      - name: "dividing lever"
        position: [1.6, 0, 4.9]
        label: {text: "Divide", range: 8}
        usable: {label: "Divide the cube", options: [
          {label: "4 squares a face", set: {"nodes.site 1/cube.cube.level": 1}},
          {label: "16 squares a face", set: {"nodes.site 1/cube.cube.level": 2}},
          {label: "64 squares a face", set: {"nodes.site 1/cube.cube.level": 3}},
          {label: "256 squares a face", set: {"nodes.site 1/cube.cube.level": 4}}], then: {"nodes.site 1/dividing lever/arm.sound.enabled": true}}
        children:
          - name: "stand"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/lever-stand.obj"}
          - name: "arm"
            position: [0, 0.8, 0]
            rotation: [0, 0, -0.38268343, 0.9238795]
            model: {file: "lightwalk:models/lever.obj"}
            collider: none
            sound: {voice: click, enabled: true, volume: 1, pitch: 7, range: 15}
  - name: "site 2"
    position: [-56, 3.8, 24]
    rotation: [0, 0.43837115, 0, 0.89879405]
    game: {won: false, goals: [
      {text: "Follow the path along the lake to the second beacon", target: "site 2/beacon/fire", until: "at the shore"},
      {text: "Shine the lantern on a sunflower's face", target: "site 2/near flower/face", until: "one flower"},
      {text: "Open all three sunflowers at once. Where are they looking?", target: "site 2/loose flower/face", until: "flower hint"},
      {text: "Put the lantern on the new round stone, and turn the loose sunflower to face it", target: "site 2/meeting place", until: "three flowers"},
      {text: "The moonflower opens only in the dark. Open it and the three sunflowers at once", target: "site 2/moonflower/face", until: "moon hint"},
      {text: "Put the lantern on the new round stone, and turn the moonflower's back to it", target: "site 2/meeting place", until: "beacon 2"}], rules: [
      {name: "at the shore", when: ["site 2/visitor"], set: {"nodes.site 2/far flower/face.sound.pitch": 16, "nodes.site 2/loose flower/face.sound.pitch": 19}, fired: true},
      {name: "one flower", when: ["site 2/near flower/face"], wait: 0.5, fired: true},
      {name: "one flower", when: ["site 2/far flower/face"], wait: 0.5, fired: true},
      {name: "one flower", when: ["site 2/loose flower/face"], wait: 0.5, fired: true},
      {name: "flower hint", after: ["one flower"], before: ["three flowers"], wait: 50, glide: {"nodes.site 2/meeting place.position": [-3.8, 0, -0.9]}},
      {name: "three flowers", when: ["site 2/near flower/face", "site 2/far flower/face", "site 2/loose flower/face"], wait: 0.4, fired: true},
      {name: "flower hint", after: ["three flowers"], fired: true},
      {unless: ["site 2/moonflower/face"], after: ["three flowers"], before: ["beacon 2"], say: "All three are open, but now the moonflower is dazzled."},
      {name: "moon hint", after: ["three flowers"], before: ["beacon 2"], wait: 40, glide: {"nodes.site 2/meeting place.position": [-3.8, 0, -0.9]}},
      {when: ["site 2/moonflower/face"], glide: {"nodes.site 2/moonflower/face.scale": 1.5, "materials.site 2/moon.emissive": [0.5, 0.7, 1]}, seconds: 0.3, repeats: true},
      {unless: ["site 2/moonflower/face"], glide: {"nodes.site 2/moonflower/face.scale": 0.8, "materials.site 2/moon.emissive": [0, 0, 0]}, seconds: 0.3, repeats: true, fired: true},
      {name: "beacon 2", when: ["site 2/near flower/face", "site 2/far flower/face", "site 2/loose flower/face", "site 2/moonflower/face"], wait: 1, say: "Light falls only on what faces it. The second beacon burns.", set: {"nodes.site 2/beacon/fire.light.enabled": true, "nodes.site 2/beacon/fire.sound.enabled": true, "nodes.site 2/chime.sound.enabled": true}, fired: true},
      {name: "at the shore", after: ["beacon 2"], fired: true},
      {name: "moon hint", after: ["beacon 2"], fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 11}
      - name: "beacon"
        position: [7, 0, -4]
        children:
          - name: "pillar"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/beacon.obj"}
          - name: "fire"
            position: [0, 6.6, 0]
            light: {type: point, enabled: true, color: [1, 0.6, 0.25], intensity: 2, ambient: [0.22, 0.11, 0.03], attenuation: {constant: 1, linear: 0, quadratic: 0.015}, range: 16, cone: 35, exponent: 0, switchable: false, marker: false, marker_radius: 0.15, glow: 6, flame: 3.6}
            sound: {voice: fire, enabled: true, volume: 1, pitch: 0, range: 25}
      - name: "chime"
        position: [0, 2, 0]
        sound: {voice: chime, enabled: true, volume: 1, pitch: 2, range: 80}
      - name: "meeting place"
        position: [-3.8, -0.2, -0.9]
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "near flower"
        position: [-1.8, 0, 3.6]
        rotation: [0, 0.95371693, 0, -0.3007058]
        game: {won: false, rules: [
          {when: ["site 2/near flower/face"], set: {"nodes.site 2/near flower/face.sound.enabled": true}, glide: {"nodes.site 2/near flower/face.scale": 1.8, "materials.site 2/near flower/petals.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
          {unless: ["site 2/near flower/face"], set: {"nodes.site 2/near flower/face.sound.enabled": false}, glide: {"nodes.site 2/near flower/face.scale": 1.3, "materials.site 2/near flower/petals.emissive": [0.36, 0.22, 0.08]}, seconds: 0.3, repeats: true, fired: true}]}
        children:
          - name: "stem"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/flower-stem.obj"}
          - name: "face"
            position: [0, 1.7, 0.12]
            scale: [1.3, 1.3, 1.3]
            material: "site 2/near flower/petals"
            model: {file: "lightwalk:models/sun-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: false, volume: 0.4, pitch: 12, range: 30}
            sensor: {at_least: [0.15, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
      - name: "far flower"
        position: [-8.2, 0, -3.2]
        rotation: [0, 0.34202015, 0, 0.9396926]
        game: {won: false, rules: [
          {when: ["site 2/far flower/face"], set: {"nodes.site 2/far flower/face.sound.enabled": true}, glide: {"nodes.site 2/far flower/face.scale": 1.8, "materials.site 2/far flower/petals.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
          {unless: ["site 2/far flower/face"], set: {"nodes.site 2/far flower/face.sound.enabled": false}, glide: {"nodes.site 2/far flower/face.scale": 1.3, "materials.site 2/far flower/petals.emissive": [0.36, 0.22, 0.08]}, seconds: 0.3, repeats: true, fired: true}]}
        children:
          - name: "stem"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/flower-stem.obj"}
          - name: "face"
            position: [0, 1.7, 0.12]
            scale: [1.3, 1.3, 1.3]
            material: "site 2/far flower/petals"
            model: {file: "lightwalk:models/sun-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: false, volume: 0.4, pitch: 16, range: 30}
            sensor: {at_least: [0.15, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
      - name: "loose flower"
        position: [-1.8, 0, -5.3]
        rotation: [0, 0.25881904, 0, -0.9659258]
        sound: {voice: click, enabled: true, volume: 1, pitch: 4, range: 15}
        usable: {label: "Turn the sunflower", options: [
          {label: "as it was", set: {"nodes.site 2/loose flower.rotation": [0, 150, 0], "nodes.site 2/loose flower.sound.pitch": 0}},
          {label: "a quarter turn", set: {"nodes.site 2/loose flower.rotation": [0, 240, 0], "nodes.site 2/loose flower.sound.pitch": 2}},
          {label: "half a turn", set: {"nodes.site 2/loose flower.rotation": [0, 330, 0], "nodes.site 2/loose flower.sound.pitch": 4}},
          {label: "three quarters", set: {"nodes.site 2/loose flower.rotation": [0, 60, 0], "nodes.site 2/loose flower.sound.pitch": 7}}], then: {"nodes.site 2/loose flower.sound.enabled": true}}
        game: {won: false, rules: [
          {when: ["site 2/loose flower/face"], set: {"nodes.site 2/loose flower/face.sound.enabled": true}, glide: {"nodes.site 2/loose flower/face.scale": 1.8, "materials.site 2/loose flower/petals.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
          {unless: ["site 2/loose flower/face"], set: {"nodes.site 2/loose flower/face.sound.enabled": false}, glide: {"nodes.site 2/loose flower/face.scale": 1.3, "materials.site 2/loose flower/petals.emissive": [0.36, 0.22, 0.08]}, seconds: 0.3, repeats: true, fired: true}]}
        children:
          - name: "stem"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/flower-stem.obj"}
          - name: "face"
            position: [0, 1.7, 0.12]
            scale: [1.3, 1.3, 1.3]
            material: "site 2/loose flower/petals"
            model: {file: "lightwalk:models/sun-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: false, volume: 0.4, pitch: 19, range: 30}
            sensor: {at_least: [0.15, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - position: [0, 0, 0]
            scale: [1.3, 1.3, 1.3]
            model: {file: "lightwalk:models/roundel.obj"}
          - name: "sign"
            position: [0, 2.7, 0]
            label: {text: "This one turns", range: 6}
      - name: "moonflower"
        position: [-5.8, 0, 1.2]
        rotation: [0, 0.57357645, 0, -0.81915206]
        model: {file: "lightwalk:models/flower-stem.obj"}
        sound: {voice: click, enabled: true, volume: 1, pitch: 4, range: 15}
        usable: {label: "Turn the moonflower", options: [
          {label: "as it was", set: {"nodes.site 2/moonflower.rotation": [0, 110, 0], "nodes.site 2/moonflower.sound.pitch": 0}},
          {label: "a quarter turn", set: {"nodes.site 2/moonflower.rotation": [0, 200, 0], "nodes.site 2/moonflower.sound.pitch": 2}},
          {label: "half a turn", set: {"nodes.site 2/moonflower.rotation": [0, 290, 0], "nodes.site 2/moonflower.sound.pitch": 4}},
          {label: "three quarters", set: {"nodes.site 2/moonflower.rotation": [0, 20, 0], "nodes.site 2/moonflower.sound.pitch": 7}}], then: {"nodes.site 2/moonflower.sound.enabled": true}}
        children:
          - position: [0, 0, 0]
            scale: [1.3, 1.3, 1.3]
            model: {file: "lightwalk:models/roundel.obj"}
          - name: "sign"
            position: [0, 2.7, 0]
            label: {text: "This one turns", range: 6}
          - name: "face"
            position: [0, 1.7, 0.12]
            scale: [0.8, 0.8, 0.8]
            material: "site 2/moon"
            model: {file: "lightwalk:models/moon-sign.obj"}
            collider: none
            sensor: {at_most: [0.03, 1, 1], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
  - name: "site 3"
    position: [-14, 15, -72]
    rotation: [0, -0.52249855, 0, 0.85264015]
    game: {won: false, goals: [
      {text: "Follow the path over the bridge, up to the stone circle", target: "site 3/lamp", until: "at the circle"},
      {text: "Each stone wants its own light. Wake both moons with the blue lamp's levers", target: "site 3/turning lever/arm", until: "two moons"},
      {text: "Wake all five stones at once. Your lantern is the amber", target: "site 3/star/sign", until: "circle hint"},
      {text: "Turn the wide beam to the second moon, so that it just reaches the star", target: "site 3/turning lever/arm", until: "beam set"},
      {text: "Now put the lantern on the round stone, near the star but far from the moons", target: "site 3/lantern place", until: "beacon 3"}], rules: [
      {name: "at the circle", when: ["site 3/visitor"], fired: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/turning lever/arm.rotation": [0, 0, 45], "nodes.site 3/turning lever/arm.sound.pitch": 0}, glide: {"nodes.site 3/lamp.rotation": [-14, 108, 0]}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/turning lever/arm.rotation": [0, 0, 22], "nodes.site 3/turning lever/arm.sound.pitch": 2}, glide: {"nodes.site 3/lamp.rotation": [-14, 144, 0]}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/turning lever/arm.rotation": [0, 0, 0], "nodes.site 3/turning lever/arm.sound.pitch": 4}, glide: {"nodes.site 3/lamp.rotation": [-14, 0, 0]}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/turning lever/arm.rotation": [0, 0, -22], "nodes.site 3/turning lever/arm.sound.pitch": 7}, glide: {"nodes.site 3/lamp.rotation": [-14, 36, 0]}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/turning lever/arm.rotation": [0, 0, -45], "nodes.site 3/turning lever/arm.sound.pitch": 9}, glide: {"nodes.site 3/lamp.rotation": [-14, 72, 0]}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/shutter lever/arm.rotation": [0, 0, 45], "nodes.site 3/shutter lever/arm.sound.pitch": 0}, glide: {"nodes.site 3/lamp.light.cone": 30}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/shutter lever/arm.rotation": [0, 0, 0], "nodes.site 3/shutter lever/arm.sound.pitch": 4}, glide: {"nodes.site 3/lamp.light.cone": 90}, seconds: 0.6, repeats: true},
      {when: ["site 3/visitor"], given: {"nodes.site 3/shutter lever/arm.rotation": [0, 0, -45], "nodes.site 3/shutter lever/arm.sound.pitch": 7}, glide: {"nodes.site 3/lamp.light.cone": 170}, seconds: 0.6, repeats: true},
      {name: "first moon awake", when: ["site 3/first moon/blue"], unless: ["site 3/first moon/amber"], set: {"nodes.site 3/first moon/sign.material": "site 3/moon", "nodes.site 3/first moon/sign.sound.enabled": true}, repeats: true},
      {before: ["first moon awake", "beacon 3"], set: {"nodes.site 3/first moon/sign.material": "site 3/asleep", "nodes.site 3/first moon/sign.sound.enabled": false}, repeats: true},
      {name: "second moon awake", when: ["site 3/second moon/blue"], unless: ["site 3/second moon/amber"], set: {"nodes.site 3/second moon/sign.material": "site 3/moon", "nodes.site 3/second moon/sign.sound.enabled": true}, repeats: true},
      {before: ["second moon awake", "beacon 3"], set: {"nodes.site 3/second moon/sign.material": "site 3/asleep", "nodes.site 3/second moon/sign.sound.enabled": false}, repeats: true},
      {name: "star awake", when: ["site 3/star/blue", "site 3/star/amber"], set: {"nodes.site 3/star/sign.material": "site 3/star", "nodes.site 3/star/sign.sound.enabled": true}, repeats: true},
      {before: ["star awake", "beacon 3"], set: {"nodes.site 3/star/sign.material": "site 3/asleep", "nodes.site 3/star/sign.sound.enabled": false}, repeats: true},
      {name: "first sun awake", when: ["site 3/first sun/amber"], unless: ["site 3/first sun/blue"], set: {"nodes.site 3/first sun/sign.material": "site 3/sun", "nodes.site 3/first sun/sign.sound.enabled": true}, repeats: true},
      {before: ["first sun awake", "beacon 3"], set: {"nodes.site 3/first sun/sign.material": "site 3/asleep", "nodes.site 3/first sun/sign.sound.enabled": false}, repeats: true},
      {name: "second sun awake", when: ["site 3/second sun/amber"], unless: ["site 3/second sun/blue"], set: {"nodes.site 3/second sun/sign.material": "site 3/sun", "nodes.site 3/second sun/sign.sound.enabled": true}, repeats: true},
      {before: ["second sun awake", "beacon 3"], set: {"nodes.site 3/second sun/sign.material": "site 3/asleep", "nodes.site 3/second sun/sign.sound.enabled": false}, repeats: true},
      {name: "two moons", after: ["first moon awake", "second moon awake"], wait: 0.7, fired: true},
      {name: "circle hint", after: ["two moons"], before: ["beacon 3"], wait: 60, glide: {"nodes.site 3/lantern place.position": [-3.3, 0.06, 1]}},
      {name: "beam set", when: ["site 3/first moon/blue", "site 3/second moon/blue", "site 3/star/blue"], unless: ["site 3/first sun/blue"], repeats: true},
      {name: "beacon 3", after: ["first moon awake", "second moon awake", "star awake", "first sun awake", "second sun awake"], wait: 1, say: "Blue and amber make white. The third beacon burns.", set: {"nodes.site 3/beacon/fire.light.enabled": true, "nodes.site 3/beacon/fire.sound.enabled": true, "nodes.site 3/chime.sound.enabled": true}, fired: true},
      {name: "at the circle", after: ["beacon 3"], fired: true},
      {name: "circle hint", after: ["beacon 3"], fired: true},
      {name: "beam set", after: ["beacon 3"], fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 11}
      - name: "beacon"
        position: [8.6, 0, -1]
        children:
          - name: "pillar"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/beacon.obj"}
          - name: "fire"
            position: [0, 6.6, 0]
            light: {type: point, enabled: true, color: [1, 0.6, 0.25], intensity: 2, ambient: [0.22, 0.11, 0.03], attenuation: {constant: 1, linear: 0, quadratic: 0.015}, range: 16, cone: 35, exponent: 0, switchable: false, marker: false, marker_radius: 0.15, glow: 6, flame: 3.6}
            sound: {voice: fire, enabled: true, volume: 1, pitch: 0, range: 25}
      - name: "chime"
        position: [0, 2, 0]
        sound: {voice: chime, enabled: true, volume: 1, pitch: 4, range: 80}
      - name: "floor"
        position: [0, 0.06, 0]
        scale: [1.08, 1, 1.08]
        model: {file: "lightwalk:models/stage.obj"}
      - name: "post"
        position: [0, 0, 0]
        scale: [1.3, 0.85, 1.3]
        model: {file: "lightwalk:models/spot-stand.obj"}
      - name: "lamp"
        position: [0, 2.6, 0]
        rotation: [-0.11590464, 0.30671364, 0.037659697, 0.9439675]
        light: {type: spot, enabled: true, color: [0.03, 0.2, 1], intensity: 1.6, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 11, cone: 90, exponent: 0, switchable: false, marker: true, marker_radius: 0.15, glow: 0.9}
        children:
          - position: [0, 0, 0]
            model: {file: "lightwalk:models/spot-case.obj"}
            collider: none
      - position: [0, 0, 0]
        rotation: [0, -0.5, 0, 0.8660254]
        children:
          - position: [0, 0, -6.05]
            scale: [0.7, 0.7, 0.7]
            model: {file: "lightwalk:models/standing-stone.obj"}
      - position: [0, 0, 0]
        rotation: [0, -0.809017, 0, 0.58778524]
        children:
          - position: [0, 0, -6.05]
            scale: [0.7, 0.7, 0.7]
            model: {file: "lightwalk:models/standing-stone.obj"}
      - position: [0, 0, 0]
        rotation: [0, -0.95105654, 0, 0.309017]
        children:
          - position: [0, 0, -6.05]
            scale: [0.7, 0.7, 0.7]
            model: {file: "lightwalk:models/standing-stone.obj"}
      - name: "first moon"
        position: [0, 0, 0]
        game: {won: false, rules: [
          {when: ["site 3/first moon/blue"], set: {"materials.site 3/first moon/blue.emissive": [0.2, 0.45, 1]}, repeats: true},
          {unless: ["site 3/first moon/blue"], set: {"materials.site 3/first moon/blue.emissive": [0, 0, 0]}, repeats: true, fired: true},
          {when: ["site 3/first moon/amber"], set: {"materials.site 3/first moon/amber.emissive": [1, 0.55, 0.1]}, repeats: true},
          {unless: ["site 3/first moon/amber"], set: {"materials.site 3/first moon/amber.emissive": [0, 0, 0]}, repeats: true, fired: true}]}
        children:
          - name: "stone"
            position: [0, 0, -6.05]
            scale: [1.1, 1.1, 1.1]
            model: {file: "lightwalk:models/standing-stone.obj"}
          - name: "blue"
            position: [-0.22, 1.3, -5.5]
            rotation: [0, 0, 0.38268343, 0.9238795]
            material: "site 3/first moon/blue"
            cube: {size: 0.19, level: 0, normals: surface}
            sensor: {at_least: [0, 0, 0.2], facing: [0, 0, 1], lights: "site 3/lamp", within: 1, player_within: 25}
          - name: "amber"
            position: [0.22, 1.3, -5.5]
            material: "site 3/first moon/amber"
            sphere: {radius: 0.13, detail: 1}
            sensor: {at_least: [0.3, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - name: "sign"
            position: [0, 2.15, -5.45]
            material: "site 3/moon"
            model: {file: "lightwalk:models/moon-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.4, pitch: 12, range: 30}
          - position: [0, 3.1, -5.5]
            label: {text: "Blue only", range: 11}
      - name: "second moon"
        position: [0, 0, 0]
        rotation: [0, 0.309017, 0, 0.95105654]
        game: {won: false, rules: [
          {when: ["site 3/second moon/blue"], set: {"materials.site 3/second moon/blue.emissive": [0.2, 0.45, 1]}, repeats: true},
          {unless: ["site 3/second moon/blue"], set: {"materials.site 3/second moon/blue.emissive": [0, 0, 0]}, repeats: true, fired: true},
          {when: ["site 3/second moon/amber"], set: {"materials.site 3/second moon/amber.emissive": [1, 0.55, 0.1]}, repeats: true},
          {unless: ["site 3/second moon/amber"], set: {"materials.site 3/second moon/amber.emissive": [0, 0, 0]}, repeats: true, fired: true}]}
        children:
          - name: "stone"
            position: [0, 0, -6.05]
            scale: [1.1, 1.1, 1.1]
            model: {file: "lightwalk:models/standing-stone.obj"}
          - name: "blue"
            position: [-0.22, 1.3, -5.5]
            rotation: [0, 0, 0.38268343, 0.9238795]
            material: "site 3/second moon/blue"
            cube: {size: 0.19, level: 0, normals: surface}
            sensor: {at_least: [0, 0, 0.2], facing: [0, 0, 1], lights: "site 3/lamp", within: 1, player_within: 25}
          - name: "amber"
            position: [0.22, 1.3, -5.5]
            material: "site 3/second moon/amber"
            sphere: {radius: 0.13, detail: 1}
            sensor: {at_least: [0.3, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - name: "sign"
            position: [0, 2.15, -5.45]
            material: "site 3/moon"
            model: {file: "lightwalk:models/moon-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.4, pitch: 14, range: 30}
          - position: [0, 3.1, -5.5]
            label: {text: "Blue only", range: 11}
      - name: "star"
        position: [0, 0, 0]
        rotation: [0, 0.58778524, 0, 0.809017]
        game: {won: false, rules: [
          {when: ["site 3/star/blue"], set: {"materials.site 3/star/blue.emissive": [0.2, 0.45, 1]}, repeats: true},
          {unless: ["site 3/star/blue"], set: {"materials.site 3/star/blue.emissive": [0, 0, 0]}, repeats: true, fired: true},
          {when: ["site 3/star/amber"], set: {"materials.site 3/star/amber.emissive": [1, 0.55, 0.1]}, repeats: true},
          {unless: ["site 3/star/amber"], set: {"materials.site 3/star/amber.emissive": [0, 0, 0]}, repeats: true, fired: true}]}
        children:
          - name: "stone"
            position: [0, 0, -6.05]
            scale: [1.1, 1.1, 1.1]
            model: {file: "lightwalk:models/standing-stone.obj"}
          - name: "blue"
            position: [-0.22, 1.3, -5.5]
            rotation: [0, 0, 0.38268343, 0.9238795]
            material: "site 3/star/blue"
            cube: {size: 0.19, level: 0, normals: surface}
            sensor: {at_least: [0, 0, 0.2], facing: [0, 0, 1], lights: "site 3/lamp", within: 1, player_within: 25}
          - name: "amber"
            position: [0.22, 1.3, -5.5]
            material: "site 3/star/amber"
            sphere: {radius: 0.13, detail: 1}
            sensor: {at_least: [0.3, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - name: "sign"
            position: [0, 2.15, -5.45]
            material: "site 3/star"
            model: {file: "lightwalk:models/star-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.4, pitch: 16, range: 30}
          - position: [0, 3.1, -5.5]
            label: {text: "Blue and amber", range: 11}
      - name: "first sun"
        position: [0, 0, 0]
        rotation: [0, 0.809017, 0, 0.58778524]
        game: {won: false, rules: [
          {when: ["site 3/first sun/blue"], set: {"materials.site 3/first sun/blue.emissive": [0.2, 0.45, 1]}, repeats: true},
          {unless: ["site 3/first sun/blue"], set: {"materials.site 3/first sun/blue.emissive": [0, 0, 0]}, repeats: true, fired: true},
          {when: ["site 3/first sun/amber"], set: {"materials.site 3/first sun/amber.emissive": [1, 0.55, 0.1]}, repeats: true},
          {unless: ["site 3/first sun/amber"], set: {"materials.site 3/first sun/amber.emissive": [0, 0, 0]}, repeats: true, fired: true}]}
        children:
          - name: "stone"
            position: [0, 0, -6.05]
            scale: [1.1, 1.1, 1.1]
            model: {file: "lightwalk:models/standing-stone.obj"}
          - name: "blue"
            position: [-0.22, 1.3, -5.5]
            rotation: [0, 0, 0.38268343, 0.9238795]
            material: "site 3/first sun/blue"
            cube: {size: 0.19, level: 0, normals: surface}
            sensor: {at_least: [0, 0, 0.2], facing: [0, 0, 1], lights: "site 3/lamp", within: 1, player_within: 25}
          - name: "amber"
            position: [0.22, 1.3, -5.5]
            material: "site 3/first sun/amber"
            sphere: {radius: 0.13, detail: 1}
            sensor: {at_least: [0.3, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - name: "sign"
            position: [0, 2.15, -5.45]
            material: "site 3/sun"
            model: {file: "lightwalk:models/sun-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.4, pitch: 19, range: 30}
          - position: [0, 3.1, -5.5]
            label: {text: "Amber only", range: 11}
      - name: "second sun"
        position: [0, 0, 0]
        rotation: [0, 0.95105654, 0, 0.309017]
        game: {won: false, rules: [
          {when: ["site 3/second sun/blue"], set: {"materials.site 3/second sun/blue.emissive": [0.2, 0.45, 1]}, repeats: true},
          {unless: ["site 3/second sun/blue"], set: {"materials.site 3/second sun/blue.emissive": [0, 0, 0]}, repeats: true, fired: true},
          {when: ["site 3/second sun/amber"], set: {"materials.site 3/second sun/amber.emissive": [1, 0.55, 0.1]}, repeats: true},
          {unless: ["site 3/second sun/amber"], set: {"materials.site 3/second sun/amber.emissive": [0, 0, 0]}, repeats: true, fired: true}]}
        children:
          - name: "stone"
            position: [0, 0, -6.05]
            scale: [1.1, 1.1, 1.1]
            model: {file: "lightwalk:models/standing-stone.obj"}
          - name: "blue"
            position: [-0.22, 1.3, -5.5]
            rotation: [0, 0, 0.38268343, 0.9238795]
            material: "site 3/second sun/blue"
            cube: {size: 0.19, level: 0, normals: surface}
            sensor: {at_least: [0, 0, 0.2], facing: [0, 0, 1], lights: "site 3/lamp", within: 1, player_within: 25}
          - name: "amber"
            position: [0.22, 1.3, -5.5]
            material: "site 3/second sun/amber"
            sphere: {radius: 0.13, detail: 1}
            sensor: {at_least: [0.3, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - name: "sign"
            position: [0, 2.15, -5.45]
            material: "site 3/sun"
            model: {file: "lightwalk:models/sun-sign.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.4, pitch: 21, range: 30}
          - position: [0, 3.1, -5.5]
            label: {text: "Amber only", range: 11}
      - name: "lantern place"
        position: [-3.3, -0.2, 1]
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "turning lever"
        position: [2.4, 0, 0.9]
        rotation: [0, 0.58778524, 0, 0.809017]
        label: {text: "Turn", range: 8}
        usable: {label: "Turn the blue lamp", options: [
          {label: "to the first sun", set: {"nodes.site 3/turning lever/arm.rotation": [0, 0, 45], "nodes.site 3/turning lever/arm.sound.pitch": 0}},
          {label: "to the second sun", set: {"nodes.site 3/turning lever/arm.rotation": [0, 0, 22], "nodes.site 3/turning lever/arm.sound.pitch": 2}},
          {label: "to the first moon", set: {"nodes.site 3/turning lever/arm.rotation": [0, 0, 0], "nodes.site 3/turning lever/arm.sound.pitch": 4}},
          {label: "to the second moon", set: {"nodes.site 3/turning lever/arm.rotation": [0, 0, -22], "nodes.site 3/turning lever/arm.sound.pitch": 7}},
          {label: "to the star", set: {"nodes.site 3/turning lever/arm.rotation": [0, 0, -45], "nodes.site 3/turning lever/arm.sound.pitch": 9}}], then: {"nodes.site 3/turning lever/arm.sound.enabled": true}}
        children:
          - name: "stand"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/lever-stand.obj"}
          - name: "arm"
            position: [0, 0.8, 0]
            rotation: [0, 0, -0.190809, 0.98162717]
            model: {file: "lightwalk:models/lever.obj"}
            collider: none
            sound: {voice: click, enabled: true, volume: 1, pitch: 7, range: 15}
      - name: "shutter lever"
        position: [1.6, 0, -2]
        rotation: [0, 0.58778524, 0, 0.809017]
        label: {text: "Widen", range: 8}
        usable: {label: "Widen the blue beam", options: [
          {label: "narrow", set: {"nodes.site 3/shutter lever/arm.rotation": [0, 0, 45], "nodes.site 3/shutter lever/arm.sound.pitch": 0}},
          {label: "wide", set: {"nodes.site 3/shutter lever/arm.rotation": [0, 0, 0], "nodes.site 3/shutter lever/arm.sound.pitch": 4}},
          {label: "widest", set: {"nodes.site 3/shutter lever/arm.rotation": [0, 0, -45], "nodes.site 3/shutter lever/arm.sound.pitch": 7}}], then: {"nodes.site 3/shutter lever/arm.sound.enabled": true}}
        children:
          - name: "stand"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/lever-stand.obj"}
          - name: "arm"
            position: [0, 0.8, 0]
            model: {file: "lightwalk:models/lever.obj"}
            collider: none
            sound: {voice: click, enabled: true, volume: 1, pitch: 4, range: 15}
  - name: "site 4"
    position: [82, 20, -52]
    rotation: [0, -0.6755902, 0, 0.7372773]
    game: {won: false, goals: [
      {text: "Follow the path to the fourth beacon on the hillside", target: "site 4/run/lever/arm", until: "at the run"},
      {text: "Pull the lever, and watch the ember", target: "site 4/run/lever/arm", until: "first roll"},
      {text: "Light the sunflowers so that the ember rings both bells, then lands in the trough", target: "site 4/run/lever/arm", until: "run hint"},
      {text: "Roll the ember. Light the right flower, then the left, and step away after the second bell", target: "site 4/run/lever/arm", until: "beacon 4"}], rules: [
      {name: "at the run", when: ["site 4/visitor"], fired: true},
      {name: "first roll", unless: ["site 4/run/top"], wait: 5, fired: true},
      {name: "run hint", after: ["first roll"], wait: 75, ticks_held: 1710},
      {when: ["site 4/visitor"], given: {"nodes.site 4/run/lever/arm.sound.enabled": true}, wait: 0.5, set: {"nodes.site 4/run/lever/arm.rotation": [0, 0, 45], "nodes.site 4/run/lever/arm.sound.enabled": false}, repeats: true},
      {when: ["site 4/run/right flower/face"], glide: {"nodes.site 4/run/upper hinge/bridge.rotation": [0, 0, 0], "materials.site 4/upper bridge.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
      {unless: ["site 4/run/right flower/face"], glide: {"nodes.site 4/run/upper hinge/bridge.rotation": [88, 0, 0], "materials.site 4/upper bridge.emissive": [0.1, 0.06, 0]}, seconds: 0.3, repeats: true, fired: true},
      {when: ["site 4/run/left flower/face"], glide: {"nodes.site 4/run/middle hinge/bridge.rotation": [0, 0, 0], "nodes.site 4/run/lower hinge/bridge.rotation": [0, 0, 0], "materials.site 4/lower bridges.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
      {unless: ["site 4/run/left flower/face"], glide: {"nodes.site 4/run/middle hinge/bridge.rotation": [88, 0, 0], "nodes.site 4/run/lower hinge/bridge.rotation": [88, 0, 0], "materials.site 4/lower bridges.emissive": [0.1, 0.06, 0]}, seconds: 0.3, repeats: true, fired: true},
      {when: ["site 4/run/right bell"], set: {"nodes.site 4/run/right bell.material": "site 4/rung", "nodes.site 4/run/right bell.sound.enabled": true}, repeats: true},
      {when: ["site 4/run/left bell"], set: {"nodes.site 4/run/left bell.material": "site 4/rung", "nodes.site 4/run/left bell.sound.enabled": true}, repeats: true},
      {when: ["site 4/run/top"], set: {"nodes.site 4/run/right bell.material": "site 4/silent", "nodes.site 4/run/left bell.material": "site 4/silent", "nodes.site 4/run/right bell.sound.enabled": false, "nodes.site 4/run/left bell.sound.enabled": false}, repeats: true},
      {name: "beacon 4", when: ["site 4/run/trough"], given: {"nodes.site 4/run/right bell.sound.enabled": true, "nodes.site 4/run/left bell.sound.enabled": true}, say: "The ember is home. The fourth beacon burns.", set: {"nodes.site 4/beacon/fire.light.enabled": true, "nodes.site 4/beacon/fire.sound.enabled": true, "nodes.site 4/chime.sound.enabled": true, "nodes.site 4/run/ember.light.flame": 0.9}, glide: {"materials.site 4/coals.emissive": [1, 0.5, 0.12]}, fired: true},
      {name: "at the run", after: ["beacon 4"], fired: true},
      {name: "run hint", after: ["beacon 4"], fired: true},
      {when: ["site 4/run/trough"], before: ["beacon 4"], wait: 1, say: "The ember missed a bell. Roll it again.", set: {"nodes.site 4/run/ember.body": false, "nodes.site 4/run/ember.position": [-4.1, 4.45, -0.03]}, repeats: true},
      {when: ["site 4/run/spill"], before: ["beacon 4"], wait: 1, say: "The ember rolled right over the trough. Roll it again.", set: {"nodes.site 4/run/ember.body": false, "nodes.site 4/run/ember.position": [-4.1, 4.45, -0.03]}, repeats: true},
      {unless: ["site 4/run/top"], before: ["beacon 4"], wait: 35, say: "The ember has come back.", set: {"nodes.site 4/run/ember.body": false, "nodes.site 4/run/ember.position": [-4.1, 4.45, -0.03]}, repeats: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 12}
      - name: "beacon"
        position: [7.5, 0, -1]
        children:
          - name: "pillar"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/beacon.obj"}
          - name: "fire"
            position: [0, 6.6, 0]
            light: {type: point, enabled: true, color: [1, 0.6, 0.25], intensity: 2, ambient: [0.22, 0.11, 0.03], attenuation: {constant: 1, linear: 0, quadratic: 0.015}, range: 16, cone: 35, exponent: 0, switchable: false, marker: false, marker_radius: 0.15, glow: 6, flame: 3.6}
            sound: {voice: fire, enabled: true, volume: 1, pitch: 0, range: 25}
      - name: "chime"
        position: [0, 2, 0]
        sound: {voice: chime, enabled: true, volume: 1, pitch: 7, range: 80}
      - name: "run"
        position: [-4, 0, -3.5]
        rotation: [0, 0.38268343, 0, 0.9238795]
        model: {file: "lightwalk:models/ball-run.obj"}
        children:
          - name: "ember"
            position: [0.6741929, 0.3499991, -0.030005133]
            rotation: [6.9454507e-07, -1.4081839e-07, 0.23754951, -0.97137547]
            material: "site 4/ember"
            sphere: {radius: 0.25, detail: 1}
            light: {type: point, enabled: true, color: [1, 0.6, 0.25], intensity: 1.5, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 3.5, cone: 35, exponent: 0, switchable: false, marker: false, marker_radius: 0.15, glow: 0.8, flame: 0.9}
            body: {velocity: [0, 0, 0], mass: 1, restitution: 0.1, friction: 0.8, response: physics, still_ticks: 30}
          - name: "top"
            position: [-4.1, 4.45, -0.03]
            sensor: {facing: [0, 0, 1], near: "site 4/run/ember", within: 0.2}
          - name: "spill"
            position: [4, 0.3, 0]
            sensor: {facing: [0, 0, 1], near: "site 4/run/ember", within: 0.9}
          - name: "trough"
            position: [0.05, 0.05, 0]
            scale: [1.8, 0.1, 0.8]
            material: "site 4/coals"
            cube: {size: 1, level: 0, normals: surface}
            sensor: {facing: [0, 0, 1], touches: "site 4/run/ember", within: 1, player_within: 25}
          - name: "upper hinge"
            position: [2, 3.76, -0.38]
            rotation: [0, 0, -0.034899496, 0.99939084]
            children:
              - name: "bridge"
                position: [0, 0, 0]
                rotation: [0.6946584, 0, 0, 0.7193398]
                children:
                  - position: [0, -0.04, 0.36]
                    scale: [1.19, 0.08, 0.72]
                    material: "site 4/upper bridge"
                    cube: {size: 1, level: 0, normals: surface}
          - name: "middle hinge"
            position: [-2, 2.41, -0.38]
            rotation: [0, 0, 0.034899496, 0.99939084]
            children:
              - name: "bridge"
                position: [0, 0, 0]
                rotation: [0.6946584, 0, 0, 0.7193398]
                children:
                  - position: [0, -0.04, 0.36]
                    scale: [1.19, 0.08, 0.72]
                    material: "site 4/lower bridges"
                    cube: {size: 1, level: 0, normals: surface}
          - name: "lower hinge"
            position: [-0.2, 1.214, -0.38]
            rotation: [0, 0, -0.034899496, 0.99939084]
            children:
              - name: "bridge"
                position: [0, 0, 0]
                rotation: [0.6946584, 0, 0, 0.7193398]
                children:
                  - position: [0, -0.04, 0.36]
                    scale: [1.19, 0.08, 0.72]
                    material: "site 4/lower bridges"
                    cube: {size: 1, level: 0, normals: surface}
          - name: "right bell"
            position: [4.15, 4.25, 0.1]
            material: "site 4/rung"
            model: {file: "lightwalk:models/bell.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.6, pitch: 16, range: 30}
            sensor: {facing: [0, 0, 1], near: "site 4/run/ember", within: 0.75}
          - name: "left bell"
            position: [-4.15, 2.9, 0.1]
            material: "site 4/rung"
            model: {file: "lightwalk:models/bell.obj"}
            collider: none
            sound: {voice: chime, enabled: true, volume: 0.6, pitch: 19, range: 30}
            sensor: {facing: [0, 0, 1], near: "site 4/run/ember", within: 0.75}
          - name: "right flower"
            position: [5.2, 0, 1.6]
            game: {won: false, rules: [
              {when: ["site 4/run/right flower/face"], set: {"nodes.site 4/run/right flower/face.sound.enabled": true}, glide: {"nodes.site 4/run/right flower/face.scale": 1.8, "materials.site 4/run/right flower/petals.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
              {unless: ["site 4/run/right flower/face"], set: {"nodes.site 4/run/right flower/face.sound.enabled": false}, glide: {"nodes.site 4/run/right flower/face.scale": 1.3, "materials.site 4/run/right flower/petals.emissive": [0.36, 0.22, 0.08]}, seconds: 0.3, repeats: true, fired: true}]}
            children:
              - name: "stem"
                position: [0, 0, 0]
                model: {file: "lightwalk:models/flower-stem.obj"}
              - name: "face"
                position: [0, 1.7, 0.12]
                scale: [1.3, 1.3, 1.3]
                material: "site 4/run/right flower/petals"
                model: {file: "lightwalk:models/sun-sign.obj"}
                collider: none
                sound: {voice: chime, enabled: false, volume: 0.4, pitch: 12, range: 30}
                sensor: {at_least: [0.15, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - name: "left flower"
            position: [-5.2, 0, 1.6]
            game: {won: false, rules: [
              {when: ["site 4/run/left flower/face"], set: {"nodes.site 4/run/left flower/face.sound.enabled": true}, glide: {"nodes.site 4/run/left flower/face.scale": 1.8, "materials.site 4/run/left flower/petals.emissive": [1, 0.55, 0.1]}, seconds: 0.3, repeats: true},
              {unless: ["site 4/run/left flower/face"], set: {"nodes.site 4/run/left flower/face.sound.enabled": false}, glide: {"nodes.site 4/run/left flower/face.scale": 1.3, "materials.site 4/run/left flower/petals.emissive": [0.36, 0.22, 0.08]}, seconds: 0.3, repeats: true, fired: true}]}
            children:
              - name: "stem"
                position: [0, 0, 0]
                model: {file: "lightwalk:models/flower-stem.obj"}
              - name: "face"
                position: [0, 1.7, 0.12]
                scale: [1.3, 1.3, 1.3]
                material: "site 4/run/left flower/petals"
                model: {file: "lightwalk:models/sun-sign.obj"}
                collider: none
                sound: {voice: chime, enabled: false, volume: 0.4, pitch: 12, range: 30}
                sensor: {at_least: [0.15, 0, 0], facing: [0, 0, 1], lights: "lantern", within: 1, player_within: 25}
          - position: [5.2, 2.8, 1.6]
            label: {text: "Upper bridge", range: 11}
          - position: [-5.2, 2.8, 1.6]
            label: {text: "Both lower bridges", range: 11}
          - name: "lever"
            position: [0, 0, 5.2]
            usable: {label: "Roll the ember", options: [
              {label: "off it goes", set: {"nodes.site 4/run/lever/arm.rotation": [0, 0, -45], "nodes.site 4/run/lever/arm.sound.enabled": true, "nodes.site 4/run/ember.position": [-4.1, 4.45, -0.03], "nodes.site 4/run/ember.body": {velocity: [0, 0, 0], angular_velocity: [0, 0, 0], restitution: 0.1, friction: 0.8, still_ticks: 0}}}]}
            children:
              - name: "stand"
                position: [0, 0, 0]
                model: {file: "lightwalk:models/lever-stand.obj"}
              - name: "arm"
                position: [0, 0.8, 0]
                rotation: [0, 0, 0.38268343, 0.9238795]
                model: {file: "lightwalk:models/lever.obj"}
                collider: none
                sound: {voice: click, enabled: false, volume: 1, pitch: 0, range: 15}
  - name: "site 5"
    position: [44, 47, 132]
    game: {won: false, goals: [
      {text: "Follow the path to the halt, and pull the lever there to call the train", target: "site 5/halt/lever/arm", until: "train is in"},
      {text: "Follow the path to the halt and step onto the wagon", target: "site 5/halt/stop", until: "on board"},
      {text: "Pull the lever beside the wagon to set off", target: "site 5/halt/lever/arm", until: "under way"},
      {text: "Ride to the summit", target: "site 5/beacon/fire", until: "at the summit"},
      {text: "Walk about until the blue lamp's glint in the mirror lies in the moon's ring", target: "site 5/mirror/moon ring", until: "glint hint"},
      {text: "A glint moves with you. Stand here, across from the blue lamp", target: "site 5/viewpoint", until: "viewpoint found"},
      {text: "Put the lantern down so that, from the blue stone, both rings hold a glint", target: "site 5/viewpoint", until: "mirror hint"},
      {text: "Put the lantern on the amber stone, then look from the blue one", target: "site 5/lantern place", until: "both glints"},
      {text: "Go to the railing and watch the dawn", target: "site 5/lookout", until: "dawn"}], rules: [
      {when: ["site 5/halt/stop", "site 5/halt/aboard"], given: {"nodes.site 5/halt/lever/arm.rotation": [0, 0, -45], "nodes.site 5/halt/lever/arm.sound.enabled": true}, set: {"nodes.train/wagon.route.destination": 252.7, "nodes.site 5/whistle.sound.enabled": true}, repeats: true},
      {when: ["site 5/top/stop", "site 5/top/aboard"], given: {"nodes.site 5/top/lever/arm.rotation": [0, 0, -45], "nodes.site 5/top/lever/arm.sound.enabled": true}, set: {"nodes.train/wagon.route.destination": 12, "nodes.site 5/whistle.sound.enabled": true}, repeats: true},
      {unless: ["site 5/halt/stop"], given: {"nodes.site 5/halt/lever/arm.rotation": [0, 0, -45], "nodes.site 5/halt/lever/arm.sound.enabled": true}, say: "The train is on its way.", set: {"nodes.train/wagon.route.destination": 12, "nodes.site 5/whistle.sound.enabled": true}, repeats: true},
      {unless: ["site 5/top/stop"], given: {"nodes.site 5/top/lever/arm.rotation": [0, 0, -45], "nodes.site 5/top/lever/arm.sound.enabled": true}, say: "The train is on its way.", set: {"nodes.train/wagon.route.destination": 252.7, "nodes.site 5/whistle.sound.enabled": true}, repeats: true},
      {when: ["site 5/halt/stop"], unless: ["site 5/halt/aboard"], given: {"nodes.site 5/halt/lever/arm.rotation": [0, 0, -45], "nodes.site 5/halt/lever/arm.sound.enabled": true}, say: "Step onto the wagon first.", repeats: true},
      {when: ["site 5/top/stop"], unless: ["site 5/top/aboard"], given: {"nodes.site 5/top/lever/arm.rotation": [0, 0, -45], "nodes.site 5/top/lever/arm.sound.enabled": true}, say: "Step onto the wagon first.", repeats: true},
      {given: {"nodes.site 5/halt/lever/arm.rotation": [0, 0, -45], "nodes.site 5/halt/lever/arm.sound.enabled": true}, wait: 0.3, set: {"nodes.site 5/halt/lever/arm.rotation": [0, 0, 45], "nodes.site 5/halt/lever/arm.sound.enabled": false, "nodes.site 5/whistle.sound.enabled": false}, repeats: true},
      {given: {"nodes.site 5/top/lever/arm.rotation": [0, 0, -45], "nodes.site 5/top/lever/arm.sound.enabled": true}, wait: 0.3, set: {"nodes.site 5/top/lever/arm.rotation": [0, 0, 45], "nodes.site 5/top/lever/arm.sound.enabled": false, "nodes.site 5/whistle.sound.enabled": false}, repeats: true},
      {name: "at the summit", when: ["site 5/visitor"], repeats: true},
      {name: "at the summit", after: ["both glints"]},
      {name: "under way", when: ["train/wagon"], unless: ["site 5/top/stop"], given: {"nodes.train/wagon.route.destination": 252.7}, repeats: true, fired: true},
      {name: "under way", after: ["at the summit"], repeats: true},
      {name: "on board", when: ["site 5/halt/stop", "site 5/halt/aboard", "site 5/halt/deck"], repeats: true},
      {name: "on board", after: ["under way"], repeats: true, fired: true},
      {name: "train is in", given: {"nodes.train/wagon.route.destination": 12}, repeats: true},
      {name: "train is in", after: ["on board"], repeats: true, fired: true},
      {when: ["site 5/mirror/moon ring"], set: {"nodes.site 5/mirror/moon ring.sound.enabled": true}, glide: {"materials.site 5/moon.emissive": [0.55, 0.75, 1]}, seconds: 0.2, repeats: true},
      {unless: ["site 5/mirror/moon ring"], set: {"nodes.site 5/mirror/moon ring.sound.enabled": false}, glide: {"materials.site 5/moon.emissive": [0.1, 0.16, 0.34]}, seconds: 0.2, repeats: true, fired: true},
      {when: ["site 5/mirror/sun ring"], set: {"nodes.site 5/mirror/sun ring.sound.enabled": true}, glide: {"materials.site 5/sun.emissive": [1, 0.55, 0.1]}, seconds: 0.2, repeats: true},
      {unless: ["site 5/mirror/sun ring"], set: {"nodes.site 5/mirror/sun ring.sound.enabled": false}, glide: {"materials.site 5/sun.emissive": [0.3, 0.18, 0.04]}, seconds: 0.2, repeats: true, fired: true},
      {name: "glint hint", after: ["at the summit"], wait: 60},
      {name: "viewpoint found", when: ["site 5/mirror/moon ring"], wait: 0.8, say: "A stone rises to mark the place. The sun's ring wants your lantern's glint too.", glide: {"nodes.site 5/viewpoint.position": [2.56, 0, 1.5]}},
      {name: "glint hint", after: ["viewpoint found"]},
      {name: "mirror hint", after: ["viewpoint found"], before: ["both glints"], wait: 75, set: {"nodes.site 5/lantern place.material": "site 5/hint"}},
      {name: "both glints", when: ["site 5/mirror/moon ring", "site 5/mirror/sun ring"], wait: 1, set: {"nodes.site 5/chime.sound.enabled": true}},
      {name: "mirror hint", after: ["both glints"]},
      {name: "beacon 5", after: ["both glints", "beacon 1", "beacon 2", "beacon 3", "beacon 4"], say: "Light leaves a mirror at the angle at which it came. The last beacon burns.", set: {"nodes.site 5/beacon/fire.light.enabled": true, "nodes.site 5/beacon/fire.sound.enabled": true, "nodes.site 5/fanfare.sound.enabled": true}},
      {after: ["both glints"], before: ["beacon 5"], say: "The mirror is ready, but the last beacon waits for the other four."},
      {name: "dawn", after: ["beacon 5"], wait: 20, say: "Dawn has come to Lantern Valley. Thank you for playing.", set: {"game.won": true}}]}
    children:
      - name: "visitor"
        position: [0, 0, 4]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 22}
      - name: "beacon"
        position: [7.5, 0, -5]
        children:
          - name: "pillar"
            position: [0, 0, 0]
            model: {file: "lightwalk:models/beacon.obj"}
          - name: "fire"
            position: [0, 6.6, 0]
            light: {type: point, enabled: false, color: [1, 0.6, 0.25], intensity: 2, ambient: [0.22, 0.11, 0.03], attenuation: {constant: 1, linear: 0, quadratic: 0.015}, range: 16, cone: 35, exponent: 0, switchable: false, marker: false, marker_radius: 0.15, glow: 6, flame: 3.6}
            sound: {voice: fire, enabled: false, volume: 1, pitch: 0, range: 25}
      - name: "chime"
        position: [0, 2, 0]
        sound: {voice: chime, enabled: false, volume: 1, pitch: 9, range: 80}
      - name: "fanfare"
        position: [7.5, 6, -5]
        sound: {voice: fanfare, enabled: false, volume: 1, pitch: 0, range: 900}
      - name: "lookout"
        position: [-3, 1, -11.5]
      - name: "mirror"
        position: [0, 0, -3]
        model: {file: "lightwalk:models/mirror-frame.obj"}
        children:
          - name: "glass"
            position: [0, 1.9, -0.05]
            scale: [5.6, 3.4, 0.1]
            material: "site 5/glass"
            cube: {size: 1, level: 0, normals: surface}
          - name: "moon ring"
            position: [-1.6, 2.35, 0]
            scale: [0.5, 0.5, 0.5]
            material: "site 5/moon"
            model: {file: "lightwalk:models/ring.obj"}
            collider: none
            sound: {voice: chime, enabled: false, volume: 0.4, pitch: 12, range: 30}
            sensor: {at_least: [0, 0, 0.6], facing: [0, 0, 1], shininess: 80, lights: "site 5/moon lamp", within: 1, player_within: 25}
            children:
              - position: [0, 1.7, 0.05]
                scale: [0.9, 0.9, 0.9]
                material: "site 5/moon"
                model: {file: "lightwalk:models/moon-sign.obj"}
          - name: "sun ring"
            position: [0.6, 0.85, 0]
            scale: [0.5, 0.5, 0.5]
            material: "site 5/sun"
            model: {file: "lightwalk:models/ring.obj"}
            collider: none
            sound: {voice: chime, enabled: false, volume: 0.4, pitch: 19, range: 30}
            sensor: {at_least: [0.2, 0, 0], facing: [0, 0, 1], shininess: 80, lights: "lantern", within: 1, player_within: 25}
            children:
              - position: [0, 1.7, 0.05]
                scale: [0.9, 0.9, 0.9]
                material: "site 5/sun"
                model: {file: "lightwalk:models/sun-sign.obj"}
      - position: [-5.3, 0, 1]
        model: {file: "lightwalk:models/spot-stand.obj"}
      - name: "moon lamp"
        position: [-5.3, 3, 1]
        light: {type: point, enabled: true, color: [0.2, 0.45, 1], intensity: 2, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0.1, quadratic: 0}, range: 10, cone: 35, exponent: 0, switchable: false, marker: true, marker_radius: 0.15, glow: 1}
      - name: "viewpoint"
        position: [2.56, -0.2, 1.5]
        scale: [1.3, 1.3, 1.3]
        material: "site 5/moon"
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "first stone"
        position: [-2.05, 0, -1]
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "lantern place"
        position: [-0.72, 0, 0.04]
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "third stone"
        position: [0.9, 0, 0.3]
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "fourth stone"
        position: [2.4, 0, -0.25]
        model: {file: "lightwalk:models/roundel.obj"}
      - name: "halt"
        position: [68, -27, -176]
        rotation: [0, 1, 0, -0.0]
        children:
          - name: "stop"
            position: [0, 1.5, 0]
            sensor: {facing: [0, 0, 1], near: "train/wagon", within: 1.6}
          - name: "aboard"
            position: [-20, 2.6, 0]
            sensor: {facing: [0, 0, 1], within: 1, player_within: 21.25}
          - name: "deck"
            position: [0, 2.6, 0]
            sensor: {facing: [0, 0, 1], within: 1, player_within: 3.3}
          - name: "lever"
            position: [1.9, 0.9, -1.7]
            rotation: [0, 0.70710677, 0, 0.70710677]
            usable: {label: "Signal the train", options: [
              {label: "signalled", set: {"nodes.site 5/halt/lever/arm.rotation": [0, 0, -45], "nodes.site 5/halt/lever/arm.sound.enabled": true}}]}
            children:
              - name: "stand"
                position: [0, 0, 0]
                model: {file: "lightwalk:models/lever-stand.obj"}
              - name: "arm"
                position: [0, 0.8, 0]
                rotation: [0, 0, 0.38268343, 0.9238795]
                model: {file: "lightwalk:models/lever.obj"}
                collider: none
                sound: {voice: click, enabled: false, volume: 1, pitch: 0, range: 15}
      - name: "top"
        position: [0, 0, 19]
        rotation: [0, 0.70710677, 0, 0.70710677]
        children:
          - name: "stop"
            position: [0, 1.5, 0]
            sensor: {facing: [0, 0, 1], near: "train/wagon", within: 1.6}
          - name: "aboard"
            position: [-20, 2.6, 0]
            sensor: {facing: [0, 0, 1], within: 1, player_within: 21.25}
          - name: "lever"
            position: [1.9, 0.9, -1.7]
            rotation: [0, 0.70710677, 0, 0.70710677]
            usable: {label: "Signal the train", options: [
              {label: "signalled", set: {"nodes.site 5/top/lever/arm.rotation": [0, 0, -45], "nodes.site 5/top/lever/arm.sound.enabled": true}}]}
            children:
              - name: "stand"
                position: [0, 0, 0]
                model: {file: "lightwalk:models/lever-stand.obj"}
              - name: "arm"
                position: [0, 0.8, 0]
                rotation: [0, 0, 0.38268343, 0.9238795]
                model: {file: "lightwalk:models/lever.obj"}
                collider: none
                sound: {voice: click, enabled: false, volume: 1, pitch: 0, range: 15}
      - name: "whistle"
        position: [68, -24, -170]
        sound: {voice: whistle, enabled: false, volume: 1, pitch: 0, range: 500}
  - name: "exhibit subdivision"
    position: [-10, 5.4, 57]
    rotation: [0, 1, 0, -0.0]
    lesson: {caption: "Gouraud shading lights only vertices, so the round blue spot is a smear. Press the full stop (.) to split every quad into four, and the comma to go back. For the whole lesson, press `escape` and choose Lessons, then Subdivision.", panels: [statistics], switches: [
      {key: "z", label: "Shading", options: [
        {label: "Gouraud", set: {"materials.exhibit subdivision/chalk.shading": gouraud}},
        {label: "Phong", set: {"materials.exhibit subdivision/chalk.shading": phong}}]},
      {key: "x", label: "Normals", options: [
        {label: "surface", set: {"nodes.exhibit subdivision/stand/block.cube.normals": surface}},
        {label: "vertex", set: {"nodes.exhibit subdivision/stand/block.cube.normals": vertex}}]},
      {key: "q", label: "Mesh", options: [
        {label: "hidden", set: {"nodes.exhibit subdivision/stand/block.view": false}},
        {label: "shown", set: {"nodes.exhibit subdivision/stand/block.view": {wireframe: true, remove_hidden_lines: true}}}]}], step: 0, radius: 5.5}
    selection: ["exhibit subdivision/stand/block", "exhibit subdivision/stand/narrow spot"]
    game: {won: false, rules: [
      {unless: ["exhibit subdivision/visitor"], set: {"materials.exhibit subdivision/chalk.shading": gouraud, "nodes.exhibit subdivision/stand/block.cube": {size: 1.3, level: 1, normals: surface}, "nodes.exhibit subdivision/stand/block.scale": 1, "nodes.exhibit subdivision/stand/narrow spot.light.cone": 24, "nodes.exhibit subdivision/stand/narrow spot.light.exponent": 12, "nodes.exhibit subdivision/stand/block.view": false}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 2.7, 0]
            label: {text: "Subdivision", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit subdivision/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.5, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit subdivision/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - name: "block"
            position: [0, 1.65, -0.2]
            rotation: [0, 0.190809, 0, 0.98162717]
            material: "exhibit subdivision/chalk"
            cube: {size: 1.3, level: 1, normals: surface}
          - name: "plinth"
            position: [0, 1, -0.2]
            scale: [1.6, 0.74, 1.6]
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "spot post"
            position: [1.7, 0, 2.3]
            scale: [0.7, 0.55, 0.7]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "narrow spot"
            position: [1.7, 1.65, 2.3]
            light: {type: spot, enabled: true, color: [0.1, 0.45, 1], intensity: 10, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 6, cone: 24, exponent: 12, aim: "exhibit subdivision/stand/block", affects: "exhibit subdivision/stand/block", switchable: false, marker: true, marker_radius: 0.1}
  - name: "exhibit lighting-models"
    position: [-29, 4.6, 35.4]
    rotation: [0, -0.17364818, 0, 0.9848077]
    lesson: {caption: "One mesh and one material, lit at each vertex, at each pixel, and with the half vector. Press `z` to polish them, and Gouraud's highlight breaks up. For the whole lesson, press `escape` and choose Lessons, then Lighting models.", switches: [
      {key: "z", label: "Shininess", options: [
        {label: "15", set: {"materials.exhibit lighting-models/gouraud.shininess": 15, "materials.exhibit lighting-models/phong.shininess": 15, "materials.exhibit lighting-models/blinn.shininess": 15}},
        {label: "81", set: {"materials.exhibit lighting-models/gouraud.shininess": 81, "materials.exhibit lighting-models/phong.shininess": 81, "materials.exhibit lighting-models/blinn.shininess": 81}}]},
      {key: "x", label: "Mesh", options: [
        {label: "hidden", set: {"nodes.exhibit lighting-models/stand/balls.view": false}},
        {label: "shown", set: {"nodes.exhibit lighting-models/stand/balls.view": {wireframe: true, remove_hidden_lines: true}}}]}], step: 0, radius: 5.5}
    selection: ["exhibit lighting-models/stand/balls/gouraud", "exhibit lighting-models/stand/balls/phong", "exhibit lighting-models/stand/balls/blinn"]
    game: {won: false, rules: [
      {unless: ["exhibit lighting-models/visitor"], set: {"nodes.exhibit lighting-models/stand/balls.view": false, "nodes.exhibit lighting-models/stand/balls/gouraud.sphere": {radius: 0.48, detail: 2}, "nodes.exhibit lighting-models/stand/balls/gouraud.scale": 1, "nodes.exhibit lighting-models/stand/balls/phong.sphere": {radius: 0.48, detail: 2}, "nodes.exhibit lighting-models/stand/balls/phong.scale": 1, "nodes.exhibit lighting-models/stand/balls/blinn.sphere": {radius: 0.48, detail: 2}, "nodes.exhibit lighting-models/stand/balls/blinn.scale": 1, "materials.exhibit lighting-models/gouraud.shininess": 15, "materials.exhibit lighting-models/phong.shininess": 15, "materials.exhibit lighting-models/blinn.shininess": 15}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 2.5, 0]
            label: {text: "Lighting models", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit lighting-models/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.9, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit lighting-models/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - name: "balls"
            position: [0, 1.6, 0]
            children:
              - name: "gouraud"
                position: [-1.25, 0, 0]
                material: "exhibit lighting-models/gouraud"
                sphere: {radius: 0.48, detail: 2}
              - name: "phong"
                position: [0, 0, 0]
                material: "exhibit lighting-models/phong"
                sphere: {radius: 0.48, detail: 2}
              - name: "blinn"
                position: [1.25, 0, 0]
                material: "exhibit lighting-models/blinn"
                sphere: {radius: 0.48, detail: 2}
          - position: [-1.25, 1.12, 0]
            scale: [0.8, 0.86, 0.8]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "Gouraud", range: 6}
          - position: [0, 1.12, 0]
            scale: [0.8, 0.86, 0.8]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "Phong", range: 6}
          - position: [1.25, 1.12, 0]
            scale: [0.8, 0.86, 0.8]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "Blinn", range: 6}
  - name: "exhibit light-types"
    position: [-82, 5.4, -3]
    rotation: [0, 0.7372773, 0, 0.6755902]
    lesson: {caption: "Above, each term of the lighting alone, and then their sum. Below, a bulb fades along a row of cards: press `z` to change how, and `x` for its colour. For the whole lesson, press `escape` and choose Lessons, then Light and materials.", panels: [attenuation], switches: [
      {key: "z", label: "Attenuation", options: [
        {label: "quadratic", set: {"nodes.exhibit light-types/stand/fading/bulb.light.attenuation": {constant: 1, linear: 0, quadratic: 9}}},
        {label: "linear", set: {"nodes.exhibit light-types/stand/fading/bulb.light.attenuation": {constant: 1, linear: 4, quadratic: 0}}},
        {label: "none", set: {"nodes.exhibit light-types/stand/fading/bulb.light.attenuation": {constant: 1, linear: 0, quadratic: 0}}}]},
      {key: "x", label: "Bulb", options: [
        {label: "amber", set: {"nodes.exhibit light-types/stand/fading/bulb.light.color": [1, 0.8, 0.5]}},
        {label: "blue", set: {"nodes.exhibit light-types/stand/fading/bulb.light.color": [0.2, 0.4, 1]}}]}], step: 0, radius: 5.5}
    selection: ["exhibit light-types/stand/fading/bulb"]
    game: {won: false, rules: [
      {unless: ["exhibit light-types/visitor"], set: {"nodes.exhibit light-types/stand/fading/bulb.light.attenuation": {constant: 1, linear: 0, quadratic: 9}, "nodes.exhibit light-types/stand/fading/bulb.light.color": [1, 0.8, 0.5]}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 3, 0]
            label: {text: "Light and materials", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit light-types/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.9, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit light-types/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - name: "board"
            position: [0, 0, -0.6]
            children:
              - position: [0, 1.7, 0]
                scale: [3.8, 1.7, 0.06]
                material: "exhibit light-types/plaster"
                cube: {size: 1, level: 0, normals: surface}
              - position: [-1.9, 1.275, 0]
                scale: [0.16, 2.55, 0.16]
                material: "exhibit light-types/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [1.9, 1.275, 0]
                scale: [0.16, 2.55, 0.16]
                material: "exhibit light-types/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [0, 2.6, 0]
                scale: [4.4, 0.12, 0.3]
                material: "exhibit light-types/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [0, 0.85, 0]
                scale: [3.8, 0.1, 0.12]
                material: "exhibit light-types/timber"
                cube: {size: 1, level: 0, normals: surface}
          - position: [0, 1.62, -0.25]
            scale: [3.7, 0.07, 0.66]
            material: "exhibit light-types/timber"
            cube: {size: 1, level: 0, normals: surface}
          - position: [0, 0.85, -0.1]
            scale: [3.7, 0.1, 0.96]
            material: "exhibit light-types/timber"
            cube: {size: 1, level: 0, normals: surface}
          - name: "terms"
            position: [0, 1.94, -0.25]
            children:
              - position: [-1.44, 0, 0]
                material: "exhibit light-types/ambient"
                sphere: {radius: 0.28}
              - position: [-0.72, 0, 0]
                material: "exhibit light-types/diffuse"
                sphere: {radius: 0.28}
              - position: [0, 0, 0]
                material: "exhibit light-types/specular"
                sphere: {radius: 0.28}
              - position: [0.72, 0, 0]
                material: "exhibit light-types/emissive"
                sphere: {radius: 0.28}
              - position: [1.44, 0, 0]
                material: "exhibit light-types/sum"
                sphere: {radius: 0.28}
              - position: [-1.44, -0.3, 0.35]
                label: {text: "ambient", range: 6}
              - position: [-0.72, -0.3, 0.35]
                label: {text: "+ diffuse", range: 6}
              - position: [0, -0.3, 0.35]
                label: {text: "+ specular", range: 6}
              - position: [0.72, -0.3, 0.35]
                label: {text: "+ emissive", range: 6}
              - position: [1.44, -0.3, 0.35]
                label: {text: "= sum", range: 6}
          - name: "fading"
            position: [-1.6, 1.12, 0.05]
            children:
              - name: "bulb"
                position: [0, 0, 0]
                light: {type: point, enabled: true, color: [1, 0.8, 0.5], intensity: 110, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 9}, range: 8, cone: 35, exponent: 0, affects: "exhibit light-types/stand/fading", switchable: false, marker: true, marker_radius: 0.08}
              - position: [0.6, 0, 0]
                rotation: [0, -0.38268343, 0, 0.9238795]
                scale: [0.5, 0.44, 0.03]
                material: "exhibit light-types/chalk"
                cube: {size: 1, level: 0, normals: surface}
              - position: [1.2, 0, 0]
                rotation: [0, -0.38268343, 0, 0.9238795]
                scale: [0.5, 0.44, 0.03]
                material: "exhibit light-types/chalk"
                cube: {size: 1, level: 0, normals: surface}
              - position: [1.8, 0, 0]
                rotation: [0, -0.38268343, 0, 0.9238795]
                scale: [0.5, 0.44, 0.03]
                material: "exhibit light-types/chalk"
                cube: {size: 1, level: 0, normals: surface}
              - position: [2.4, 0, 0]
                rotation: [0, -0.38268343, 0, 0.9238795]
                scale: [0.5, 0.44, 0.03]
                material: "exhibit light-types/chalk"
                cube: {size: 1, level: 0, normals: surface}
              - position: [3, 0, 0]
                rotation: [0, -0.38268343, 0, 0.9238795]
                scale: [0.5, 0.44, 0.03]
                material: "exhibit light-types/chalk"
                cube: {size: 1, level: 0, normals: surface}
  - name: "exhibit wireframe"
    position: [-42, 4.8, -39]
    rotation: [0, 0.95371693, 0, -0.3007058]
    lesson: {caption: "Each step splits every triangle into four. A vertex is as bright as the cosine between its normal and the light. Press `x` to move the light, and `z` to draw them otherwise. For the whole lesson, press `escape` and choose Lessons, then Wireframe.", switches: [
      {key: "z", label: "Draw", options: [
        {label: "all lines", set: {"nodes.exhibit wireframe/stand/lines.view": {wireframe: true, remove_hidden_lines: false}}},
        {label: "no hidden lines", set: {"nodes.exhibit wireframe/stand/lines.view": {wireframe: true, remove_hidden_lines: true}}},
        {label: "faces", set: {"nodes.exhibit wireframe/stand/lines.view": {wireframe: false, remove_hidden_lines: false}}}]},
      {key: "x", label: "Light from", options: [
        {label: "the front", set: {"nodes.exhibit wireframe/stand/lines/light.light.from": [0, 0, 1]}},
        {label: "the right", set: {"nodes.exhibit wireframe/stand/lines/light.light.from": [1, 0, 0]}},
        {label: "above", set: {"nodes.exhibit wireframe/stand/lines/light.light.from": [0, 1, 0]}}]}], step: 0, radius: 5.5}
    selection: ["exhibit wireframe/stand/lines/light"]
    game: {won: false, rules: [
      {unless: ["exhibit wireframe/visitor"], set: {"nodes.exhibit wireframe/stand/lines.view": {wireframe: true, remove_hidden_lines: false}, "nodes.exhibit wireframe/stand/lines/light.light.from": [0, 0, 1]}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 3, 0]
            label: {text: "Wireframe", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit wireframe/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.3, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit wireframe/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - name: "board"
            position: [0, 0, -0.6]
            children:
              - position: [0, 1.7, 0]
                scale: [4.7, 1.7, 0.06]
                material: "exhibit wireframe/slate"
                cube: {size: 1, level: 0, normals: surface}
              - position: [-2.35, 1.275, 0]
                scale: [0.16, 2.55, 0.16]
                material: "exhibit wireframe/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [2.35, 1.275, 0]
                scale: [0.16, 2.55, 0.16]
                material: "exhibit wireframe/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [0, 2.6, 0]
                scale: [5.3, 0.12, 0.3]
                material: "exhibit wireframe/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [0, 0.85, 0]
                scale: [4.7, 0.1, 0.12]
                material: "exhibit wireframe/timber"
                cube: {size: 1, level: 0, normals: surface}
          - name: "lines"
            position: [0, 1.7, 0]
            view: {wireframe: true, remove_hidden_lines: false, depth: z-buffer, depth_picture: false, culling: auto, front_face: counter-clockwise}
            children:
              - name: "light"
                position: [0, 0, 0]
                light: {type: directional, enabled: true, color: [1, 1, 1], intensity: 1, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, cone: 35, exponent: 0, from: [0, 0, 1], affects: "exhibit wireframe/stand/lines", switchable: false, marker: false, marker_radius: 0.15}
              - position: [-1.44, 0, 0]
                rotation: [0, -0.96592575, 0, -0.25881952]
                material: "exhibit wireframe/coral"
                sphere: {radius: 0.45, detail: 0}
                spin: {axis: [0, 1, 0], period: 40}
              - position: [-0.48, 0, 0]
                rotation: [0, -0.96592575, 0, -0.25881952]
                material: "exhibit wireframe/gold"
                sphere: {radius: 0.45, detail: 1}
                spin: {axis: [0, 1, 0], period: 40}
              - position: [0.48, 0, 0]
                rotation: [0, -0.96592575, 0, -0.25881952]
                material: "exhibit wireframe/mint"
                sphere: {radius: 0.45, detail: 2}
                spin: {axis: [0, 1, 0], period: 40}
              - position: [1.44, 0, 0]
                rotation: [0, -0.96592575, 0, -0.25881952]
                material: "exhibit wireframe/blue"
                sphere: {radius: 0.45, detail: 3}
                spin: {axis: [0, 1, 0], period: 40}
          - position: [-1.44, 1.22, 0]
            scale: [0.55, 0.96, 0.55]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "20", range: 6}
          - position: [-0.48, 1.22, 0]
            scale: [0.55, 0.96, 0.55]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "80", range: 6}
          - position: [0.48, 1.22, 0]
            scale: [0.55, 0.96, 0.55]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "320", range: 6}
          - position: [1.44, 1.22, 0]
            scale: [0.55, 0.96, 0.55]
            model: {file: "lightwalk:models/plinth.obj"}
            label: {text: "1,280", range: 6}
  - name: "exhibit depth"
    position: [13, 13.9, -58.5]
    rotation: [0, 1, 0, -0.0]
    lesson: {caption: "No order of whole triangles draws these boards rightly: press `z` to try without the z-buffer. `x` culls the goblet's inside, and `q` gives the pebble wrong normals. For the whole lesson, press `escape` and choose Lessons, then Depth and culling.", switches: [
      {key: "z", label: "Depth", options: [
        {label: "z-buffer", set: {"nodes.exhibit depth/stand/things.view.depth": z-buffer}},
        {label: "painter", set: {"nodes.exhibit depth/stand/things.view.depth": painter}},
        {label: "neither", set: {"nodes.exhibit depth/stand/things.view.depth": none}}]},
      {key: "x", label: "Culling", options: [
        {label: "off", set: {"nodes.exhibit depth/stand/things.view.culling": "off"}},
        {label: "on", set: {"nodes.exhibit depth/stand/things.view.culling": "on"}}]},
      {key: "q", label: "Normals by", options: [
        {label: "inverse transpose", set: {"nodes.exhibit depth/stand/things/pebble.mistakes": false}},
        {label: "model matrix", set: {"nodes.exhibit depth/stand/things/pebble.mistakes": {model_matrix_normals: true}}}]}], step: 0, radius: 5.5}
    selection: ["exhibit depth/stand/things/pebble"]
    game: {won: false, rules: [
      {unless: ["exhibit depth/visitor"], set: {"nodes.exhibit depth/stand/things.view": {depth: z-buffer, culling: "off"}, "nodes.exhibit depth/stand/things/pebble.mistakes": false, "nodes.exhibit depth/stand/things/pebble.scale": [3, 1, 3], "nodes.exhibit depth/stand/things/pebble.sphere.detail": auto}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 3, 0]
            label: {text: "Depth and culling", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit depth/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.9, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit depth/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - name: "things"
            position: [0, 0, 0]
            view: {wireframe: false, remove_hidden_lines: false, depth: z-buffer, depth_picture: false, culling: "off", front_face: counter-clockwise}
            children:
              - name: "boards"
                position: [0, 1.85, -0.3]
                rotation: [0, 0.5075392, 0, -0.8616288]
                spin: {axis: [0, 1, 0], period: 50}
                children:
                  - position: [0, 0, 0]
                    scale: [1.5, 0.94, 0.05]
                    material: "exhibit depth/coral"
                    cube: {size: 1, level: 0, normals: surface}
                    collider: none
                  - position: [0, 0, 0]
                    scale: [0.05, 1.5, 0.94]
                    material: "exhibit depth/teal"
                    cube: {size: 1, level: 0, normals: surface}
                    collider: none
                  - position: [0, 0, 0]
                    scale: [0.94, 0.05, 1.5]
                    material: "exhibit depth/cream"
                    cube: {size: 1, level: 0, normals: surface}
                    collider: none
              - name: "goblet"
                position: [1.45, 0.8, 0.5]
                material: "exhibit depth/violet"
                model: {file: "lightwalk:models/goblet.obj", height: 0.62}
              - name: "pebble"
                position: [-1.45, 0.96, 0.5]
                scale: [3, 1, 3]
                material: "exhibit depth/glaze"
                sphere: {radius: 0.15}
          - position: [0, 1.1, -0.3]
            scale: [1.3, 0.84, 1.3]
            model: {file: "lightwalk:models/plinth.obj"}
          - position: [1.45, 0.8, 0.5]
            scale: [0.8, 0.54, 0.8]
            model: {file: "lightwalk:models/plinth.obj"}
          - position: [-1.45, 0.8, 0.5]
            scale: [0.8, 0.54, 0.8]
            model: {file: "lightwalk:models/plinth.obj"}
  - name: "exhibit scene-graph"
    position: [45, 15, -69]
    rotation: [0, -0.25881904, 0, 0.9659258]
    lesson: {caption: "Only an empty node in the middle and the wheels are told to turn; the rest travels because its parent does. Press `z` to stop that node, and `x` to lift the train. For the whole lesson, press `escape` and choose Lessons, then Scene graph.", panels: [tree], switches: [
      {key: "z", label: "Turntable", options: [
        {label: "turning", set: {"nodes.exhibit scene-graph/stand/toy/turntable.spin": {period: 10}}},
        {label: "still", set: {"nodes.exhibit scene-graph/stand/toy/turntable.spin": false}}]},
      {key: "x", label: "Train", options: [
        {label: "on the rails", set: {"nodes.exhibit scene-graph/stand/toy/turntable/train.position": [4.5, 0, 0]}},
        {label: "lifted", set: {"nodes.exhibit scene-graph/stand/toy/turntable/train.position": [4.5, 1.5, 0]}}]}], step: 0, radius: 5.5}
    selection: ["exhibit scene-graph/stand/toy/turntable/train/headlamp", "exhibit scene-graph/stand/toy/turntable/train"]
    game: {won: false, rules: [
      {unless: ["exhibit scene-graph/visitor"], set: {"nodes.exhibit scene-graph/stand/toy/turntable.spin": {period: 10}, "nodes.exhibit scene-graph/stand/toy/turntable/train.position": [4.5, 0, 0], "nodes.exhibit scene-graph/stand/toy/turntable/train.scale": 1, "nodes.exhibit scene-graph/stand/toy/turntable/train/headlamp.light.cone": 60, "nodes.exhibit scene-graph/stand/toy/turntable/train/headlamp.light.exponent": 12}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 2.8, 0]
            label: {text: "Scene graph", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit scene-graph/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.9, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit scene-graph/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - name: "lawn"
            position: [0, 0.97, 0]
            scale: [3.3, 0.1, 3.3]
            material: "exhibit scene-graph/turf"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "table"
            position: [0, 0.95, 0]
            scale: [3.5, 0.69, 3.5]
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "toy"
            position: [0, 1.03, 0]
            scale: [0.27, 0.27, 0.27]
            children:
              - name: "track"
                position: [0, 0, 0]
                model: {file: "lightwalk:models/track.obj"}
                collider: none
              - name: "tower"
                position: [-0.8, -0.25, -0.8]
                model: {file: "lightwalk:models/tower.obj", height: 5}
                collider: none
              - name: "spruce"
                position: [1.5, -0.25, 0.3]
                model: {file: "lightwalk:models/spruce.obj", height: 3.2}
                collider: none
              - name: "sapling"
                position: [0.2, -0.25, 1.7]
                scale: [0.65, 0.65, 0.65]
                model: {file: "lightwalk:models/spruce.obj", height: 3.2}
                collider: none
              - name: "turntable"
                position: [0, 0, 0]
                rotation: [0, -0.86602646, 0, 0.4999984]
                spin: {axis: [0, 1, 0], period: 10}
                children:
                  - name: "train"
                    position: [4.5, 0, 0]
                    sound: {voice: train, enabled: true, volume: 0.4, pitch: 17, range: 10}
                    children:
                      - name: "body"
                        position: [0, 0, 0]
                        model: {file: "lightwalk:models/locomotive.obj"}
                        collider: none
                      - name: "headlamp"
                        position: [0, 1.08, -1.26]
                        rotation: [-0.10374933, 0.12120173, 0.012738815, 0.9871089]
                        light: {type: spot, enabled: true, color: [1, 0.86, 0.5], intensity: 2.5, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 2, cone: 60, exponent: 12, affects: "exhibit scene-graph/stand", switchable: false, marker: true, marker_radius: 0.05}
                      - name: "left driver"
                        position: [-0.5, 0.5, 0.55]
                        rotation: [0.86602485, 0, 0, -0.500001]
                        scale: [0.5, 0.5, 0.5]
                        model: {file: "lightwalk:models/wheel.obj"}
                        collider: none
                        spin: {axis: [-1, 0, 0], period: 1.25}
                      - name: "right driver"
                        position: [0.5, 0.5, 0.55]
                        rotation: [-0.8660254, 0, 0, -0.5000001]
                        scale: [0.5, 0.5, 0.5]
                        model: {file: "lightwalk:models/wheel.obj"}
                        collider: none
                        spin: {axis: [-1, 0, 0], period: 1}
                      - name: "left wheel"
                        position: [-0.5, 0.3, -0.55]
                        rotation: [-0.6427816, 0, 0, 0.76604956]
                        scale: [0.3, 0.3, 0.3]
                        model: {file: "lightwalk:models/wheel.obj"}
                        collider: none
                        spin: {axis: [-1, 0, 0], period: 0.75}
                      - name: "right wheel"
                        position: [0.5, 0.3, -0.55]
                        rotation: [0.6427884, 0, 0, 0.7660437]
                        scale: [0.3, 0.3, 0.3]
                        model: {file: "lightwalk:models/wheel.obj"}
                        collider: none
                        spin: {axis: [-1, 0, 0], period: 0.6}
  - name: "exhibit collision"
    position: [60, 18.4, -43]
    rotation: [0, 0.9961947, 0, -0.087155744]
    lesson: {caption: "Balls and a crate meet on this table. Press `z` to choose whether they reverse, stop, or bounce and roll, and `x` to set them off again. For the whole lesson, press `escape` and choose Lessons, then Collision.", switches: [
      {key: "z", label: "Response", options: [
        {label: "reverse", set: {"nodes.exhibit collision/stand/table/ball.body.response": reverse, "nodes.exhibit collision/stand/table/other ball.body.response": reverse, "nodes.exhibit collision/stand/table/third ball.body.response": reverse, "nodes.exhibit collision/stand/table/crate.body.response": reverse}},
        {label: "stop", set: {"nodes.exhibit collision/stand/table/ball.body.response": stop, "nodes.exhibit collision/stand/table/other ball.body.response": stop, "nodes.exhibit collision/stand/table/third ball.body.response": stop, "nodes.exhibit collision/stand/table/crate.body.response": stop}},
        {label: "physics", set: {"nodes.exhibit collision/stand/table/ball.body.response": physics, "nodes.exhibit collision/stand/table/other ball.body.response": physics, "nodes.exhibit collision/stand/table/third ball.body.response": physics, "nodes.exhibit collision/stand/table/crate.body.response": physics}}], then: {"nodes.exhibit collision/stand/table/ball.position": [-1.3, 0.21, 0.4], "nodes.exhibit collision/stand/table/ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/other ball.position": [1.3, 0.21, 0.4], "nodes.exhibit collision/stand/table/other ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/third ball.position": [-0.6, 0.21, -0.4], "nodes.exhibit collision/stand/table/third ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/crate.position": [1.3, 0.21, -0.4], "nodes.exhibit collision/stand/table/crate.body.velocity": [0.9, 0, 0]}},
      {key: "x", label: "Start again", options: [
        {label: "off they go", set: {"nodes.exhibit collision/stand/table/ball.position": [-1.3, 0.21, 0.4], "nodes.exhibit collision/stand/table/ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/other ball.position": [1.3, 0.21, 0.4], "nodes.exhibit collision/stand/table/other ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/third ball.position": [-0.6, 0.21, -0.4], "nodes.exhibit collision/stand/table/third ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/crate.position": [1.3, 0.21, -0.4], "nodes.exhibit collision/stand/table/crate.body.velocity": [0.9, 0, 0]}}]}], step: 0, radius: 5.5}
    selection: ["exhibit collision/stand/lamp"]
    game: {won: false, rules: [
      {unless: ["exhibit collision/visitor"], set: {"nodes.exhibit collision/stand/table/ball.body.response": reverse, "nodes.exhibit collision/stand/table/other ball.body.response": reverse, "nodes.exhibit collision/stand/table/third ball.body.response": reverse, "nodes.exhibit collision/stand/table/crate.body.response": reverse, "nodes.exhibit collision/stand/table/ball.position": [-1.3, 0.21, 0.4], "nodes.exhibit collision/stand/table/ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/other ball.position": [1.3, 0.21, 0.4], "nodes.exhibit collision/stand/table/other ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/third ball.position": [-0.6, 0.21, -0.4], "nodes.exhibit collision/stand/table/third ball.body.velocity": [0.9, 0, 0], "nodes.exhibit collision/stand/table/crate.position": [1.3, 0.21, -0.4], "nodes.exhibit collision/stand/table/crate.body.velocity": [0.9, 0, 0]}, repeats: true, fired: true}]}
    children:
      - name: "visitor"
        position: [0, 0, 0]
        sensor: {facing: [0, 0, 1], within: 1, player_within: 14}
      - name: "stand"
        position: [0, 0, 0]
        children:
          - name: "title"
            position: [0, 2.2, 0]
            label: {text: "Collision", range: 16}
          - name: "floor"
            position: [0, 0.26, 0]
            scale: [0.52, 0.52, 0.52]
            model: {file: "lightwalk:models/stage.obj"}
          - name: "inlay"
            position: [0, 0.275, 0]
            scale: [4.6, 0.1, 4.6]
            material: "exhibit collision/paving"
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "post"
            position: [-2.3, 0, 2.1]
            model: {file: "lightwalk:models/spot-stand.obj"}
          - name: "lamp"
            position: [-2.3, 2.95, 2.1]
            light: {type: point, enabled: true, color: [1, 0.9, 0.75], intensity: 1.9, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, affects: "exhibit collision/stand", switchable: false, marker: true, marker_radius: 0.15, glow: 0.7}
          - position: [-1.1, 0.66, 0]
            scale: [1.1, 0.4, 1.1]
            model: {file: "lightwalk:models/plinth.obj"}
          - position: [1.1, 0.66, 0]
            scale: [1.1, 0.4, 1.1]
            model: {file: "lightwalk:models/plinth.obj"}
          - name: "table"
            position: [0, 0.78, 0]
            children:
              - position: [0, -0.06, 0]
                scale: [3.6, 0.12, 1.6]
                material: "exhibit collision/cloth"
                cube: {size: 1, level: 0, normals: surface}
              - position: [-1.86, 0.07, 0]
                scale: [0.12, 0.42, 1.84]
                material: "exhibit collision/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [1.86, 0.07, 0]
                scale: [0.12, 0.42, 1.84]
                material: "exhibit collision/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [0, -0.03, 0.86]
                scale: [3.6, 0.22, 0.12]
                material: "exhibit collision/timber"
                cube: {size: 1, level: 0, normals: surface}
              - position: [0, -0.03, -0.86]
                scale: [3.6, 0.22, 0.12]
                material: "exhibit collision/timber"
                cube: {size: 1, level: 0, normals: surface}
              - name: "ball"
                position: [0.0249325, 0.21, 0.6336215]
                material: "exhibit collision/ball"
                sphere: {radius: 0.2}
                body: {velocity: [-0.9, 0, 0], mass: 1, restitution: 0.8, friction: 0.03, response: reverse}
                returns: {to: home, range: 3.6, wait: 2, home: [-1.314772, 0.21, 0.39739528]}
              - name: "other ball"
                position: [0.58072525, 0.21, 0.2731721]
                material: "exhibit collision/ball"
                sphere: {radius: 0.2}
                body: {velocity: [0.9, 0, 0], mass: 1, restitution: 0.8, friction: 0.03, response: reverse}
                returns: {to: home, range: 3.6, wait: 2, home: [1.2852279, 0.21, 0.39739528]}
              - name: "third ball"
                position: [-0.52865034, 0.21, -0.38741928]
                material: "exhibit collision/ball"
                sphere: {radius: 0.2}
                body: {velocity: [0.9, 0, 0], mass: 1, restitution: 0.8, friction: 0.03, response: reverse}
                returns: {to: home, range: 3.6, wait: 2, home: [-0.61477214, 0.21, -0.40260473]}
              - name: "crate"
                position: [1.1988503, 0.21, -0.41783482]
                material: "exhibit collision/crate"
                cube: {size: 0.4, level: 0, normals: surface}
                body: {velocity: [-0.9, 0, 0], mass: 1, restitution: 0.8, friction: 0.03, response: reverse}
                returns: {to: home, range: 3.6, wait: 2, home: [1.2852279, 0.21, -0.40260473]}
end: true
