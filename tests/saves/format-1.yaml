saved_by: "Lightwalk 0.1.0"
format: 1
name: "playground"
about:
  title: "Playground"
  author: "Lightwalk"
  description: "Some of everything, for the tests."
tick: 90
ambient: [0.2, 0.2, 0.2]
background: [0, 0, 0]
gravity: 9.81
lighting:
  ambient: true
  diffuse: true
  specular: true
  half_vector: false
sky: {zenith: [0.2, 0.4, 0.8], horizon: [0.75, 0.85, 0.95]}
fog: {distance: 200}
camera:
  position: [16.156956, 1.7736375, 19.75547]
  rotation: [-0.0378282, -0.034874488, -0.0013209897, 0.9986747]
  fov: 60
  mode: walk
  radius: 0.4
  eye_height: 1.7
  fly_speed: 5
  velocity: [0.31391144, 4.3365, -4.4890594]
  grounded: false
bookmarks: [
  {name: "above", position: [16, 30, 16], rotation: [-0.70710677, 0, 0, 0.70710677], fov: 40}]
selection: ["cube", "spot"]
view: {wireframe: false, remove_hidden_lines: false, depth: z-buffer, depth_picture: false, culling: "off", front_face: counter-clockwise}
mistakes: {model_matrix_normals: false, unnormalized_normals: false, unlit_highlight: true, mixed_spaces: false, no_depth_test: false, wrong_winding: false}
guides: {normals: false, lights: true, bounding_spheres: false, bounding_boxes: false, bounding_trees: false, tree_depth: 6, camera: false}
split: {left: {"view.shading": flat}, right: {"nodes.rock.model.file": "wedge.obj"}, divider: 0.25, difference: false, gain: 4}
player: {chosen_light: "wisp", narrowed_to: "cube", paused: false, slowdown: 1}
keyboard: {down: [
  {key: "w", ticks: 30}]}
materials:
  "ground": {ambient: [0.2, 0.2, 0.2], diffuse: [0.8, 0.8, 0.8], specular: [0, 0, 0], emissive: [0, 0, 0], shininess: 0, shading: phong, half_vector: false, texture: "lightwalk:textures/ground.png"}
  "red": {ambient: [0.2, 0.2, 0.2], diffuse: [0.8, 0.1, 0.1], specular: [1, 1, 1], emissive: [0, 0, 0], shininess: 20, shading: gouraud, half_vector: false}
nodes:
  - name: "ground"
    position: [0, 0, 0]
    material: "ground"
    terrain: {heights: [
      [4, 2, 1, 2, 4],
      [2, 0.5, 0, 0.5, 2],
      [1, 0, 0, 0, 1],
      [2, 0.5, 0, 0.5, 2],
      [4, 2, 1, 2, 4]], cell: 8, texture_size: 8, tints: [
      {color: [0.3, 0.6, 0.2], blend: 0.2},
      {color: [0.5, 0.5, 0.5], height: [1, 9], slope: [15, 90], blend: 0.2}]}
  - name: "hills"
    position: [40, 0, 0]
    terrain: {generate: {seed: 3, size: 17, height: 30, spacing: 100, roughness: 0.45, ridges: 0}, cell: 2, texture_size: 8}
  - name: "sun"
    position: [0, 0, 0]
    light: {type: directional, enabled: false, color: [1, 1, 1], intensity: 1, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, cone: 35, exponent: 0, from: [1, 2, 1], switchable: true, marker: true, marker_radius: 0.15}
  - name: "wisp"
    position: [17.335125, 3, 21.849567]
    light: {type: point, enabled: true, color: [1, 1, 1], intensity: 1, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, range: 9, cone: 35, exponent: 0, switchable: true, marker: true, marker_radius: 0.15}
    orbit: {center: [16, 3, 16], radius: 6, period: -7, phase: 0}
  - name: "spot"
    position: [12, 4, 14]
    light: {type: spot, enabled: true, color: [1, 1, 1], intensity: 1, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0}, cone: 20, exponent: 0, aim: "cube", affects: "cube", switchable: true, marker: false, marker_radius: 0.15}
  - name: "lantern"
    position: [16.890076, 1.159195, 18.778156]
    rotation: [0, -0.034899496, 0, 0.99939084]
    model: {file: "wedge.obj", height: 0.3}
    carryable: true
    held: {grip: carried, offset: [0.6631609, -0.53506124, -1.0696144], rotation: [0, 0, 0, 1]}
    children:
      - position: [0, 0.2, 0]
        light: {type: point, enabled: true, color: [1, 1, 1], intensity: 1, ambient: [0, 0, 0], attenuation: {constant: 1, linear: 0, quadratic: 0.2}, cone: 35, exponent: 0, switchable: true, marker: false, marker_radius: 0.15}
  - name: "cube"
    position: [13, 1, 19]
    rotation: [0, 0.8090172, 0, 0.587785]
    material: "red"
    cube: {size: 1, level: 2, normals: vertex}
    spin: {axis: [0, 1, 0], period: 5}
  - name: "ramp"
    position: [19, 0.5, 18]
    rotation: [0.16773126, 0.25488698, -0.044943456, 0.9512512]
    plane: {size: 4, level: 0}
  - name: "rock"
    position: [14, 0, 14]
    model: {file: "wedge.obj", height: 1.5}
    collider: mesh
  - position: [20.070324, 0.4, 19.853836]
    rotation: [0.7703286, -9.313224e-08, -0.44474924, -0.45693752]
    sphere: {radius: 0.4}
    body: {velocity: [1.4414068, 0, 2.4965901], angular_velocity: [357.10318, 0, -206.17358], mass: 1, restitution: 0.4, friction: 0.5, response: physics}
  - position: [6.4556856, 3.334037, 7.4556856]
    rotation: [0.50333685, 0, -0.50333685, 0.70235604]
    sphere: {radius: 0.5, detail: 2}
    body: {velocity: [2.065299, -1.4577837, 2.065299], angular_velocity: [88.945816, 0, -88.945816], mass: 3, restitution: 0.8, friction: 0.5, response: physics}
  - position: [16.001165, 0.31864485, 19]
    cube: {size: 0.6, level: 0, normals: surface}
    body: {velocity: [0, 0, 0], mass: 1, restitution: 0.4, friction: 0.5, response: physics, still_ticks: 30}
  - position: [16.1, 0.9186449, 19]
    cube: {size: 0.6, level: 0, normals: surface}
    body: {velocity: [0, 0, 0], mass: 1, restitution: 0.4, friction: 0.9, response: physics, still_ticks: 30}
  - position: [18.98573, 0.6, 12]
    sphere: {radius: 0.3}
    body: {velocity: [-9, 0, 0], mass: 1, restitution: 0.4, friction: 0.5, response: reverse}
  - position: [18, 0.284375, 14]
    cube: {size: 0.3, level: 0, normals: surface}
    body: {velocity: [0, 0, 0], mass: 1, restitution: 0.4, friction: 0.5, response: stop, still_ticks: 30}
end: true
