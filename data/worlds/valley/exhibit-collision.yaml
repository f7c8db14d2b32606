# A table with two lanes: a ball meets a ball, and a ball meets a crate.
format: 1
about: {title: "Exhibit: Collision"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/lamp]
materials:
  timber: {ambient: &timber [0.42, 0.26, 0.19], diffuse: *timber}
  cloth: {ambient: &cloth [0.14, 0.36, 0.44], diffuse: *cloth}
  crate: {ambient: &white [1, 1, 1], diffuse: *white, texture: "lightwalk:textures/crate.png"}
  ball: {ambient: *white, diffuse: *white, specular: [0.4, 0.4, 0.4], shininess: 30, texture: "lightwalk:textures/ball.png"}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 2.2, 0], label: {text: Collision, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.9, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - &leg {position: [-1.1, 0.66, 0], scale: [1.1, 0.4, 1.1], model: {file: "lightwalk:models/plinth.obj"}}
      - {<<: *leg, position: [1.1, 0.66, 0]}
      - name: table
        position: [0, 0.78, 0]
        children:
          - {position: [0, -0.06, 0], scale: [3.6, 0.12, 1.6], material: cloth, cube: {}}
          - &end {position: [-1.86, 0.07, 0], scale: [0.12, 0.42, 1.84], material: timber, cube: {}}
          - {<<: *end, position: [1.86, 0.07, 0]}
          - &side {position: [0, -0.03, 0.86], scale: [3.6, 0.22, 0.12], material: timber, cube: {}}
          - {<<: *side, position: [0, -0.03, -0.86]}
          # Bodies that stop or reverse ignore gravity, so they start just above the cloth. If you climb
          # up and kick one off, it returns.
          - &ball
            name: ball
            position: &a [-1.3, 0.21, 0.4]
            material: ball
            sphere: {radius: 0.2}
            body: &rightwards {response: reverse, velocity: &east [0.9, 0, 0], restitution: 0.8, friction: 0.03}
            returns: {range: 3.6}
            shadow: none
          - {<<: *ball, name: other ball, position: &b [1.3, 0.21, 0.4]}
          - {<<: *ball, name: third ball, position: &c [-0.6, 0.21, -0.4]}
          - {name: crate, position: &d [1.3, 0.21, -0.4], material: crate, cube: {size: 0.4}, body: *rightwards, returns: {range: 3.6}, shadow: none}

lesson:
  radius: 5.5
  caption: >-
    Balls and a crate meet on this table. Press `z` to choose whether they reverse, stop, or
    bounce and roll, and `x` to set them off again. For the whole lesson, press `escape` and choose
    Lessons, then Collision.
  switches:
    - key: z
      label: Response
      options:
        - label: reverse
          set: &reverse
            nodes.stand/table/ball.body.response: reverse
            nodes.stand/table/other ball.body.response: reverse
            nodes.stand/table/third ball.body.response: reverse
            nodes.stand/table/crate.body.response: reverse
        - label: stop
          set:
            nodes.stand/table/ball.body.response: stop
            nodes.stand/table/other ball.body.response: stop
            nodes.stand/table/third ball.body.response: stop
            nodes.stand/table/crate.body.response: stop
        - label: physics
          set:
            nodes.stand/table/ball.body.response: physics
            nodes.stand/table/other ball.body.response: physics
            nodes.stand/table/third ball.body.response: physics
            nodes.stand/table/crate.body.response: physics
      then: &restart
        nodes.stand/table/ball.position: *a
        nodes.stand/table/ball.body.velocity: *east
        nodes.stand/table/other ball.position: *b
        nodes.stand/table/other ball.body.velocity: *east
        nodes.stand/table/third ball.position: *c
        nodes.stand/table/third ball.body.velocity: *east
        nodes.stand/table/crate.position: *d
        nodes.stand/table/crate.body.velocity: *east
    - {key: x, label: Start again, options: [{label: "off they go", set: *restart}]}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        <<: [*reverse, *restart]
