# A small world with one of every part that the valley lacks. The saves beside it were made by
#   lightwalk simulate playground.yaml -o format-1.yaml --input start.yaml
#   lightwalk simulate valley -o format-1-valley.yaml --input data/walkthroughs/valley.yaml --ticks 8200
# in the first release, and are never made again.
format: 1
about: {title: Playground, author: Lightwalk, description: "Some of everything, for the tests."}
sky: {}
fog: {distance: 200}
camera: {position: [16, 1.7, 22], look_at: [16, 1, 10], mode: walk, on_ground: true}
bookmarks: [{name: above, position: [16, 30, 16], look_at: [16, 0, 16], fov: 40}]
selection: [cube, spot]
view: {culling: off}
mistakes: {unlit_highlight: true}
guides: {lights: true}
split: {left: {view.shading: flat}, right: {nodes.rock.model.file: wedge.obj}, divider: 0.25}
materials:
  ground: {texture: "lightwalk:textures/ground.png"}
  red: {diffuse: [0.8, 0.1, 0.1], specular: [1, 1, 1], shininess: 20, shading: gouraud}
nodes:
  - name: ground
    material: ground
    terrain:
      heights: [[4, 2, 1, 2, 4], [2, 0.5, 0, 0.5, 2], [1, 0, 0, 0, 1], [2, 0.5, 0, 0.5, 2], [4, 2, 1, 2, 4]]
      cell: 8
      tints: [{color: [0.3, 0.6, 0.2]}, {color: [0.5, 0.5, 0.5], slope: [15, 90], height: [1, 9]}]
  - {name: hills, position: [40, 0, 0], terrain: {generate: {seed: 3, size: 17}, cell: 2}}
  - {name: sun, light: {type: directional, from: [1, 2, 1], marker: true}}
  - {name: wisp, light: {range: 9, marker: true}, orbit: {center: [16, 3, 16], radius: 6, period: -7}}
  - {name: spot, position: [12, 4, 14], light: {type: spot, aim: cube, affects: cube, cone: 20}}
  - name: lantern
    position: [16.5, 0, 21]
    on_ground: true
    model: {file: wedge.obj, height: 0.3}
    carryable: true
    children: [{position: [0, 0.2, 0], light: {attenuation: {quadratic: 0.2}}}]
  - {name: cube, position: [13, 1, 19], material: red, cube: {level: 2, normals: vertex}, spin: {period: 5}}
  - {name: ramp, position: [19, 0.5, 18], rotation: [20, 30, 0], plane: {size: 4}}
  - {name: rock, position: [14, 0, 14], model: {file: wedge.obj, height: 1.5}, collider: mesh}
  - {position: [19, 3, 18], sphere: {radius: 0.4}, body: {}}
  - {position: [5, 5, 6], sphere: {radius: 0.5, detail: 2}, body: {restitution: 0.8, mass: 3}}
  - {position: [16, 0.3, 19], cube: {size: 0.6}, body: {}}
  - {position: [16.1, 1.2, 19], cube: {size: 0.6}, body: {friction: 0.9}}
  - {position: [16, 0.6, 12], sphere: {radius: 0.3}, body: {velocity: [9, 0, 0], response: reverse}}
  - {position: [18, 3, 14], cube: {size: 0.3}, body: {velocity: [0, -3, 0], response: stop}}
