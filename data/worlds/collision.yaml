# Six lanes, each with one kind of pair. In each, a `mover` sets off to the right and meets its
# `other`. Bumpers at the ends send back what reverses.
#
# `&name` marks something for reuse, `*name` repeats it, and `<<: *name` repeats it with changes.
format: 1
name: collision
about:
  title: Collision
  description: Spheres, boxes, a plane, a hill and a model meet, and then stop, reverse or bounce.

ambient: [0.36, 0.37, 0.5]
background: [0.12, 0.12, 0.22]
guides: &no_guides {bounding_spheres: false, bounding_boxes: false, bounding_trees: false, tree_depth: 5, camera: false}

camera: {position: &eye [0.9, 18, 15], look_at: &middle [0.9, 0.2, 0.2], fov: 28, pivot: [0, 0.5, 0]}
selection: [sphere-sphere/mover, sphere-box/mover, object-terrain/mover, sphere-model/mover]
bookmarks:
  - {name: start, position: *eye, look_at: *middle, fov: 28}
  - {name: model, position: [2.6, 3.8, 10], look_at: [1.7, 0.9, 4.5], fov: 28}
  - {name: among them, position: [-7.5, 1.7, 1.8], look_at: [0, 0, 0.5], fov: 60}

materials:
  floor: {ambient: [0.2, 0.21, 0.32], diffuse: [0.07, 0.09, 0.12], texture: ../textures/tiles.png}
  lane: {ambient: [0.42, 0.34, 0.36], diffuse: [0.22, 0.18, 0.17]}
  bumper: {ambient: &stone [0.7, 0.66, 0.63], diffuse: *stone}
  glaze: {ambient: [0.7, 0.3, 0.4], diffuse: [0.7, 0.28, 0.36], specular: [0.5, 0.5, 0.5], shininess: 30}
  turf: {ambient: &turf [0.42, 0.6, 0.32], diffuse: *turf, shading: flat}
  pane: {ambient: &lilac [0.72, 0.58, 0.95], diffuse: *lilac}
  crate: {ambient: &white [1, 1, 1], diffuse: *white, texture: ../textures/crate.png}
  ball: {ambient: *white, diffuse: *white, specular: [0.4, 0.4, 0.4], shininess: 30, texture: ../textures/ball.png}

nodes:
  - {name: sun, light: {type: directional, key: 1, from: [-0.55, 0.8, 0.5], color: [0.85, 0.74, 0.58]}}
  - name: floor
    position: [-100, 0, -100]
    material: floor
    terrain: {heights: [[0, 0], [0, 0]], cell: 200, texture_size: 3.6}

  # Bodies that stop or reverse ignore gravity. They start just above the floor.
  - name: sphere-sphere
    position: [0, 0, -4.5]
    children:
      - &ball
        name: mover
        position: &left [-3, 0.6, 0]
        material: ball
        sphere: {radius: 0.5}
        body: &rightwards {response: reverse, velocity: &east [3, 0, 0], restitution: 0.7, friction: 0.05}
      - {<<: *ball, name: other, position: &right [3, 0.6, 0], body: &leftwards {<<: *rightwards, velocity: &west [-2, 0, 0]}}
      - &left_bumper {name: left bumper, position: [-4.3, 0.4, 0], scale: [0.2, 0.8, 1], material: bumper, cube: {}}
      - &right_bumper {<<: *left_bumper, name: right bumper, position: [4.3, 0.4, 0]}
      - &strip {name: strip, position: [0, 0.01, 0], scale: [8.8, 1, 1.4], material: lane, plane: {}, collider: none}
      - {name: name, position: &beside [-6.1, 0.3, 0], label: {text: sphere – sphere}}

  - name: sphere-box
    position: [0, 0, -2.7]
    children:
      - *ball
      - &other_box {name: other, position: *right, material: crate, cube: {}, body: *leftwards}
      - *left_bumper
      - *right_bumper
      - *strip
      - {name: name, position: *beside, label: {text: sphere – box}}

  - name: box-box
    position: [0, 0, -0.9]
    children:
      - &box {<<: *other_box, name: mover, position: *left, body: *rightwards}
      - *other_box
      - *left_bumper
      - *right_bumper
      - *strip
      - {name: name, position: *beside, label: {text: box – box}}

  - name: box-plane
    position: [0, 0, 0.9]
    children:
      - *box
      - {name: other, position: [3, 0.64, 0], rotation: [0, 0, 65], material: pane, plane: {size: 1.4}}
      - *left_bumper
      - *strip
      - {name: name, position: *beside, label: {text: box – plane}}

  - name: object-terrain
    position: [0, 0, 2.7]
    children:
      - *ball
      - name: other
        position: [0.4, -0.02, -0.8]
        material: turf
        terrain:
          cell: 0.4
          heights:
            - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
            - [0, 0.08, 0.2, 0.42, 0.62, 0.86, 0.98, 0.8, 0.55, 0.25, 0]
            - [0, 0.08, 0.2, 0.42, 0.62, 0.86, 1.1, 1.2, 0.8, 0.35, 0]
            - [0, 0.08, 0.2, 0.42, 0.62, 0.86, 0.9, 0.7, 0.6, 0.2, 0]
            - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - *left_bumper
      - *strip
      - {name: name, position: *beside, label: {text: object – terrain}}

  # A model is solid by its own triangles, which a tree of boxes helps to find.
  - name: sphere-model
    position: [0, 0, 4.5]
    children:
      - *ball
      - {name: other, position: [2, 0.85, 0], centered: true, material: glaze, model: {file: ../models/knot.obj, height: 1.7}}
      - *left_bumper
      - *strip
      - {name: name, position: *beside, label: {text: sphere – model}}

lesson:
  caption: >-
    Each lane has one kind of pair. Press `z` to choose what happens when they meet; `x`
    sets them off again. `q` and `u` show the bounding spheres and boxes, which light up on contact.
    p pauses, and o goes on by one tick.
  switches:
    - key: z
      label: Response
      options:
        - label: reverse
          set: &reverse
            nodes.sphere-sphere/mover.body.response: reverse
            nodes.sphere-sphere/other.body.response: reverse
            nodes.sphere-box/mover.body.response: reverse
            nodes.sphere-box/other.body.response: reverse
            nodes.box-box/mover.body.response: reverse
            nodes.box-box/other.body.response: reverse
            nodes.box-plane/mover.body.response: reverse
            nodes.object-terrain/mover.body.response: reverse
            nodes.sphere-model/mover.body.response: reverse
        - label: stop
          set: &stop
            nodes.sphere-sphere/mover.body.response: stop
            nodes.sphere-sphere/other.body.response: stop
            nodes.sphere-box/mover.body.response: stop
            nodes.sphere-box/other.body.response: stop
            nodes.box-box/mover.body.response: stop
            nodes.box-box/other.body.response: stop
            nodes.box-plane/mover.body.response: stop
            nodes.object-terrain/mover.body.response: stop
            nodes.sphere-model/mover.body.response: stop
        - label: physics
          set: &physics
            nodes.sphere-sphere/mover.body.response: physics
            nodes.sphere-sphere/other.body.response: physics
            nodes.sphere-box/mover.body.response: physics
            nodes.sphere-box/other.body.response: physics
            nodes.box-box/mover.body.response: physics
            nodes.box-box/other.body.response: physics
            nodes.box-plane/mover.body.response: physics
            nodes.object-terrain/mover.body.response: physics
            nodes.sphere-model/mover.body.response: physics
      then: &restart
        nodes.sphere-sphere/mover.position: *left
        nodes.sphere-sphere/mover.body.velocity: *east
        nodes.sphere-sphere/mover.body.angular_velocity: [0, 0, 0]
        nodes.sphere-sphere/other.position: *right
        nodes.sphere-sphere/other.body.velocity: *west
        nodes.sphere-sphere/other.body.angular_velocity: [0, 0, 0]
        nodes.sphere-box/mover.position: *left
        nodes.sphere-box/mover.body.velocity: *east
        nodes.sphere-box/mover.body.angular_velocity: [0, 0, 0]
        nodes.sphere-box/other.position: *right
        nodes.sphere-box/other.body.velocity: *west
        nodes.box-box/mover.position: *left
        nodes.box-box/mover.body.velocity: *east
        nodes.box-box/other.position: *right
        nodes.box-box/other.body.velocity: *west
        nodes.box-plane/mover.position: *left
        nodes.box-plane/mover.body.velocity: *east
        nodes.object-terrain/mover.position: *left
        nodes.object-terrain/mover.body.velocity: *east
        nodes.object-terrain/mover.body.angular_velocity: [0, 0, 0]
        nodes.sphere-model/mover.position: *left
        nodes.sphere-model/mover.body.velocity: *east
        nodes.sphere-model/mover.body.angular_velocity: [0, 0, 0]
    - key: x
      label: Start again
      options:
        - label: "off they go"
          set: *restart
    - key: q
      label: Bounding spheres
      options:
        - {label: hidden, set: {guides.bounding_spheres: false}}
        - {label: shown, set: {guides.bounding_spheres: true}}
    - key: u
      label: Bounding boxes
      options:
        - {label: hidden, set: {guides.bounding_boxes: false}}
        - {label: shown, set: {guides.bounding_boxes: true}}
    - key: Q
      label: The model's tree
      options:
        - {label: hidden, set: {guides.bounding_trees: false}}
        - {label: shown, set: {guides.bounding_trees: true}}
    - key: U
      label: The camera's volume
      options:
        - {label: hidden, set: {guides.camera: false}}
        - {label: shown, set: {guides.camera: true}}
  baseline:
    camera.position: *eye   # after the last step, the caption shows from here again
    camera.look_at: *middle
    camera.fov: 28
    <<: *restart
    guides: *no_guides
    camera.mode: fly
    camera.pivot: [0, 0.5, 0]
  steps:
    - text: >-
        Stop: each body halts at the moment of contact. A bounding sphere is the cheapest test, and
        fits a ball exactly, but see how much empty space it claims around a box.
      bookmark: start
      set: {<<: *stop, guides.bounding_spheres: true}
    - text: >-
        Reverse: each body goes back the way it came, at the same speed, whatever the slope that it
        hit. A bounding box fits a crate exactly, and leaves empty corners around a ball.
      bookmark: start
      set: {<<: *reverse, guides.bounding_boxes: true}
    - text: >-
        Physics: now there is gravity, and a contact pushes along its normal. Equal masses trade
        momentum and lose some speed, and the ball climbs the hill and rolls back. `x` repeats it.
      bookmark: start
      set: *physics
    - text: >-
        The knot has 2,304 triangles, sorted into boxes within boxes. Only the triangles in boxes
        that the ball touches need a test, and those boxes light up.
      bookmark: model
      set: {<<: *stop, guides.bounding_trees: true, camera.pivot: [2, 0.85, 4.5]}
    - text: >-
        The camera has a volume too, which is why you cannot pass through things. Walk with w, a, s
        and d into a bumper or a body, and see it light up.
      bookmark: among them
      set: {<<: *reverse, guides.camera: true, camera.mode: walk}
