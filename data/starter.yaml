# yaml-language-server: $schema=world.schema.json
# A world to start from. Walk in it with `lightwalk world.yaml`, and press h for the keys.
# `lightwalk check world.yaml` lists any mistakes. With the line above, an editor that knows YAML
# completes keys and explains them. +Y is up; lengths are metres and angles degrees.
format: 1
name: starter
about: {title: A new world, description: "Press 1 for the sun and 2 for the lamp, and push the ball."}

day: {hour: 17.2, sun: sun, clouds: 0.3}   # Try 12 for noon, or 23 for stars.
fog: {distance: 600}
tone_mapping: {exposure: 1.2}
shadows: {radius: 70, height: 30}

# `on_ground` measures y from the terrain below.
camera: {mode: walk, position: [1.5, 1.7, 9], on_ground: true, look_at: [0, 5.9, 0]}

materials:   # Colours are [red, green, blue] from 0 to 1, or "#rrggbb" in quotes.
  ground: {ambient: [1, 1, 1], diffuse: [1, 1, 1]}
  red: {ambient: "#d0402e", diffuse: "#d0402e", specular: [0.8, 0.8, 0.8], shininess: 60}
  gold: {ambient: "#d9a53a", diffuse: "#d9a53a", specular: [1, 0.9, 0.6], shininess: 25}
  # `lightwalk:` names a shipped file. Your own are relative to this one, as in textures/brick.png.
  wood: {ambient: [1, 1, 1], diffuse: [1, 1, 1], texture: "lightwalk:textures/crate.png"}

nodes:
  - {name: sun, light: {type: directional}}   # `day` aims and colours it.

  - name: land
    position: [-256, 0, -256]   # Half its width, which puts its middle at the origin.
    material: ground
    ground_cover: {}
    terrain:
      cell: 2
      generate:   # Another seed gives other hills. For your own, use `heightmap: FILE` instead.
        seed: 5
        size: 257
        height: 12
        spacing: 60
        mountains: {radius: 70, width: 180, height: 120, spacing: 180}
        clearings: [{center: [0, 0], radius: 13, height: 4, blend: 30}]
      tints:
        - {color: [0.42, 0.56, 0.3]}
        - {color: [0.5, 0.5, 0.55], slope: [38, 90]}
        - {color: [0.95, 0.96, 1], height: [85, 200], blend: 0.1}
    children:
      - name: forest
        scatter:
          model: {file: "lightwalk:models/fir.obj"}
          far_model: {file: "lightwalk:models/fir-far.obj"}
          spacing: 8
          height: [0, 40]
          slope: [0, 32]
          clumping: 0.7
          clearance: 5
          solid: trunk

  # A node has a position, a rotation and a scale, one shape, and any other parts.
  - name: ball
    position: [0.2, 0.6, 3]
    on_ground: true
    material: red
    sphere: {radius: 0.5}
    body: {restitution: 0.7}   # It falls, bounces and can be pushed.

  - {name: crate, position: [2.6, 0, 0], on_ground: true, rotation: [0, 25, 0], material: wood, cube: {size: 1.2}}

  - name: knot
    position: [2.6, 1.4, 0]
    on_ground: true
    material: gold
    model: {file: "lightwalk:models/knot.obj", height: 1}
    spin: {period: 9}

  - name: post
    position: [-2.8, 0, 0]
    on_ground: true
    model: {file: "lightwalk:models/lamp-post.obj"}
    children:   # These move with their parent.
      - {name: lamp, position: [0.75, 2.3, 0], light: {color: [1, 0.75, 0.45], range: 12}}
