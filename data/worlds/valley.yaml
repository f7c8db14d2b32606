# Lantern Valley: the world that Lightwalk starts in.
#
# The clearing is at x = 0, z = 0, and the walk starts south of it, looking north along -Z.
# `&name` marks something for reuse, `*name` repeats it, and `<<: *name` repeats it with changes.
# With `on_ground`, y is measured from the terrain, so a negative y roots a thing in a slope.
format: 1
name: valley
about:
  title: Lantern Valley
  description: >-
    The sun is setting on a mountain valley, and a lantern waits on the stump ahead of you.
    Pick it up, switch the five lights with the number keys, and see what each one does.

ambient: [0.12, 0.14, 0.25]
sky: {zenith: [0.15, 0.2, 0.44], horizon: [0.92, 0.56, 0.52]}
fog: {distance: 1000}

camera: {mode: walk, position: [0, 1.7, 17], on_ground: true, look_at: [-1, 7.6, 0]}
selection: [cube, white spot, blue spot]
bookmarks:
  - {name: start, position: [0, 1.7, 17], on_ground: true, look_at: [-1, 7.6, 0]}
  - {name: cube, position: [4.5, 1.7, 8], on_ground: true, look_at: [3, 7.3, 1]}
  - {name: pond, position: [-37, 1.7, -1], on_ground: true, look_at: [0, 7, -14]}
  - {name: hut, position: [4, 1.7, -7], on_ground: true, look_at: [18, 8, -12]}
  - {name: stones, position: [12, 1.7, 38], on_ground: true, look_at: [24, 9.5, 27]}
  - {name: woods, position: [-24, 1.7, 32], on_ground: true, look_at: [-60, 16, 52]}
  - {name: overlook, position: [-40, 8, -44], on_ground: true, look_at: [4, 8, 0]}

materials:
  ground: {ambient: [1, 1, 1], diffuse: [1, 1, 1], shading: flat, texture: ../textures/ground.png}
  chalk:
    ambient: [0.5, 0.5, 0.5]
    diffuse: [0.6, 0.6, 0.62]
    specular: [0.2, 0.2, 0.2]
    shininess: 24
    shading: gouraud
  crate: {ambient: [1, 1, 1], diffuse: [0.9, 0.9, 0.9], texture: ../textures/crate.png}
  ball:
    ambient: [1, 1, 1]
    diffuse: [0.9, 0.9, 0.9]
    specular: [0.4, 0.4, 0.4]
    shininess: 30
    texture: ../textures/ball.png

nodes:
  - name: land
    position: [-360, 0, -360]   # half its width, which puts its middle at the origin
    material: ground
    terrain:
      cell: 5
      generate:
        seed: 2
        size: 145
        height: 12
        spacing: 55
        roughness: 0.42
        mountains: {radius: 60, width: 200, height: 200, spacing: 190}
        clearings:
          - {center: [-22, -12], radius: 24, height: 5, blend: 20}   # the pond's banks
          - {center: [6, 0], radius: 26, height: 5, blend: 22}       # the clearing
          - {center: [-22, -12], radius: 8, height: 3, blend: 11}    # the pond's bed
          - {center: [22, 30], radius: 8, height: 7, blend: 12}      # the stone circle
          - {center: [34, -84], radius: 6, height: 17, blend: 34}    # the tower's hill
      tints:
        - {color: [0.42, 0.56, 0.3]}                                         # meadow
        - {color: [0.56, 0.62, 0.3], height: [7, 9], blend: 0.8}             # dry grass
        - {color: [0.26, 0.46, 0.32], height: [14, 60], blend: 0.1}          # forest floor
        - {color: [0.74, 0.66, 0.48], height: [2, 3.7], blend: 0.5}          # shore
        - {color: [0.48, 0.47, 0.56], slope: [40, 90], blend: 0.15}          # cliffs
        - {color: [0.48, 0.47, 0.56], height: [64, 300], blend: 0.08}        # scree
        - {color: [1, 1, 1], height: [90, 300], slope: [0, 72], blend: 0.07} # snow

  # ---- The five lights, on keys 1 to 5 ----
  - name: sun
    light:
      type: directional
      key: 1
      from: [-0.44, 0.275, -0.9]
      color: [1, 0.66, 0.36]
      intensity: 1.3
      ambient: [0.2, 0.15, 0.1]
      marker: true
  - name: wisp
    orbit: {center: [-2, 8.6, -23], radius: 32, period: 60, phase: 258}
    light:
      key: 2
      color: [1, 0.68, 0.95]
      intensity: 1
      attenuation: {quadratic: 0.02}
      range: 10
      marker: true
      marker_radius: 0.16
  - name: lantern
    position: [-1.1, 0.77, 13]
    on_ground: true
    carryable: {}
    light:
      key: 3
      color: [1, 0.66, 0.34]
      intensity: 1.4
      ambient: [0.22, 0.12, 0.04]
      attenuation: {quadratic: 0.08}
      range: 8
      marker: true
      marker_radius: 0.058
    children:
      - {name: cage, position: [0, -0.14, 0], model: {file: ../models/lantern.obj}, collider: none}
  - name: white spot
    position: [6.4, 3, 5.6]
    on_ground: true
    light:
      type: spot
      key: 4
      aim: cube
      cone: 60
      exponent: 8
      range: 10
      marker: true
  - name: blue spot
    position: [-0.6, 3, 5.4]
    on_ground: true
    light:
      type: spot
      key: 5
      aim: cube
      cone: 10
      exponent: 60
      color: [0.1, 0.3, 1]
      intensity: 2.5
      range: 10
      marker: true

  # The blue of the sky, which gives form to whatever the sun does not reach.
  - name: skylight
    light:
      type: directional
      from: [0.5, 0.75, 0.6]
      color: [0.2, 0.24, 0.36]
      specular: [0, 0, 0]
      switchable: false

  # ---- The clearing ----
  - name: cube
    position: [3, 1.37, 1]
    on_ground: true
    rotation: [-35.264, 0, 45]   # on one corner
    material: chalk
    cube: {size: 1.5, level: 4}
    spin: {axis: [1, 1, 1], period: 30}
  - name: clearing
    position: [0, 5, 0]
    children:
      - {name: dais, position: [3, 0, 1], model: {file: ../models/dais.obj}}
      - {name: stump, position: [-1.1, -0.12, 13], model: {file: ../models/stump.obj}}
      - &stand {position: [6.4, 0, 5.6], model: {file: ../models/spot-stand.obj}}
      - {<<: *stand, position: [-0.6, 0, 5.4]}
      - &path
        position: [0.4, 0, 15]
        rotation: [0, -4, 0]
        model: {file: ../models/path.obj}
        collider: none
      - {<<: *path, position: [1, 0, 11.1], rotation: [0, 167, 0]}
      - {<<: *path, position: [2.1, 0, 7.3], rotation: [0, -19, 0]}
      - {<<: *path, position: [7.8, 0, -3], rotation: [0, -38, 0]}
      - {<<: *path, position: [10.4, 0, -6.1], rotation: [0, 138, 0]}
      - {<<: *path, position: [12.8, 0, -8.4], rotation: [0, -55, 0], scale: [1, 1, 0.7]}
      - name: hut
        position: [17.5, 0, -11]
        rotation: [0, -55, 0]
        model: {file: ../models/hut.obj}
      - &fence {position: [9.5, 0, -16], rotation: [0, -8, 0], model: {file: ../models/fence.obj}}
      - {<<: *fence, position: [22, 0, -5.5], rotation: [0, -70, 0]}
      - &lamp
        position: [10.5, 0, -11.5]
        rotation: [0, -35, 0]
        model: {file: ../models/lamp-post.obj}
        children:
          - position: [0.75, 2.45, 0]
            light:
              color: [1, 0.66, 0.3]
              intensity: 1.6
              attenuation: {quadratic: 0.06}
              range: 7
              switchable: false
      - {<<: *lamp, position: [-7.5, -0.2, -5], rotation: [0, 200, 0]}

  # ---- Things to push. A `body` makes a node move. ----
  - &ball
    name: ball
    position: [4.9, 0, 9.6]
    on_ground: true
    rotation: [30, 0, 40]
    material: ball
    sphere: {radius: 0.4}
    body: {mass: 2, restitution: 0.6}
  - {<<: *ball, name: small ball, position: [5.4, 0, 10.8], sphere: {radius: 0.25}}
  - {<<: *ball, name: big ball, position: [10.4, 0, 9], sphere: {radius: 0.6}}
  - &crate
    name: crate 1
    position: [7.4, 0, 7.6]
    on_ground: true
    material: crate
    cube: {size: 0.8}
    body: {mass: 6, restitution: 0.1}
  - {<<: *crate, name: crate 2, position: [8.3, 0, 7.8]}
  - {<<: *crate, name: crate 3, position: [7.85, 0.8, 7.7]}

  # ---- Landmarks ----
  - name: pond
    position: [-22, 4.3, -12]
    model: {file: ../models/water.obj}
    collider: none
    children:
      - name: jetty
        position: [12.5, -0.72, 5.5]
        rotation: [0, 65, 0]
        model: {file: ../models/jetty.obj}
      - name: boat
        position: [6.5, -0.1, 5.2]
        rotation: [0, 80, 0]
        model: {file: ../models/boat.obj}
      - &lilies {position: [-7, 0.02, 5], collider: none, model: {file: ../models/lilies.obj}}
      - {<<: *lilies, position: [-2, 0.02, 8], rotation: [0, 90, 0]}
      - {<<: *lilies, position: [5, 0.02, -3], rotation: [0, 200, 0]}
      - &reeds {position: [-9.5, -0.3, 5], collider: none, model: {file: ../models/reeds.obj}}
      - {<<: *reeds, position: [-10.3, -0.3, 4], rotation: [0, 100, 0], scale: 1.2}
      - {<<: *reeds, position: [4, -0.3, 10.5], rotation: [0, 50, 0], scale: 1.3}
      - {<<: *reeds, position: [10.5, -0.3, -1], rotation: [0, 170, 0], scale: 1.3}
  - {name: tower, position: [34, -0.3, -84], on_ground: true, model: {file: ../models/tower.obj}}
  - name: stone circle
    position: [22, 6.8, 30]
    children:
      - &stone
        position: [5, 0, 0]
        rotation: [0, 90, 0]
        model: {file: ../models/standing-stone.obj}
      - {<<: *stone, position: [3.1, 0, -3.9], rotation: [0, 141, 0], scale: 1.2}
      - {<<: *stone, position: [-1.1, 0, -4.9], rotation: [0, 13, 0], scale: 0.85}
      - {<<: *stone, position: [-4.5, 0, -2.2], rotation: [0, 244, 0], scale: 1.3}
      - {<<: *stone, position: [-4.5, 0, 2.2], rotation: [8, 116, 0]}
      - {<<: *stone, position: [-1.1, 0, 4.9], rotation: [0, 347, 0], scale: 1.1}
      - {<<: *stone, position: [3.1, 0, 3.9], rotation: [0, 39, 0], scale: 0.7}

  # ---- Trees: a grove is six of them, and a wood is four groves ----
  - name: woods
    children:
      - &wood
        position: [-2, 0, -68]
        children:
          - &grove
            children:
              - &pine
                position: [0, -0.3, 0]
                on_ground: true
                scale: 1.2
                model: {file: ../models/pine.obj}
              - {<<: *pine, position: [4.5, -0.3, 2.5], rotation: [0, 70, 0], scale: 0.9}
              - {<<: *pine, position: [-3.5, -0.3, 4.5], rotation: [0, 150, 0], scale: 1}
              - &spruce
                <<: *pine
                position: [-5, -0.3, -2.5]
                scale: 1
                model: {file: ../models/spruce.obj}
              - {<<: *spruce, position: [2.5, -0.3, -5], rotation: [0, 200, 0], scale: 1.15}
              - {<<: *spruce, position: [1.5, -0.3, 7.5], rotation: [0, 40, 0], scale: 0.7}
          - {<<: *grove, position: [15, 0, -5], rotation: [0, 110, 0], scale: 1.1}
          - {<<: *grove, position: [-14, 0, -8], rotation: [0, 230, 0], scale: 0.9}
          - {<<: *grove, position: [2, 0, -19], rotation: [0, 300, 0], scale: 1.2}
      - {<<: *wood, position: [52, 0, -34], rotation: [0, -60, 0]}
      - {<<: *wood, position: [62, 0, 22], rotation: [0, -100, 0]}
      - {<<: *wood, position: [14, 0, 62], rotation: [0, 170, 0]}
      - {<<: *wood, position: [-44, 0, 46], rotation: [0, 130, 0]}
      - {<<: *wood, position: [-70, 0, -8], rotation: [0, 80, 0]}
      - {<<: *wood, position: [-50, 0, -100], rotation: [0, 20, 0]}
      - {<<: *wood, position: [4, 0, -112], rotation: [0, 190, 0]}
      - {<<: *wood, position: [76, 0, -84], rotation: [0, -30, 0]}
      - {<<: *wood, position: [-92, 0, -66], rotation: [0, 250, 0]}
      - {<<: *wood, position: [108, 0, -22], rotation: [0, 40, 0], scale: 1.2}
      - {<<: *wood, position: [84, 0, 78], rotation: [0, 280, 0], scale: 1.2}
      - {<<: *wood, position: [-20, 0, 108], rotation: [0, 100, 0], scale: 1.2}
      - {<<: *wood, position: [-98, 0, 52], rotation: [0, 330, 0], scale: 1.2}
      - {<<: *grove, position: [19, 0, -29], rotation: [0, 20, 0], scale: 1.1}
      - {<<: *grove, position: [-34, 0, 14], rotation: [0, 200, 0]}
      - &birch
        <<: *pine
        position: [-9, -0.2, -27]
        scale: 1.2
        model: {file: ../models/birch.obj}
      - {<<: *birch, position: [-13, -0.2, -31], rotation: [0, 120, 0], scale: 0.95}
      - {<<: *birch, position: [-38, -0.2, -20], rotation: [0, 220, 0]}
      - {<<: *birch, position: [-14, -0.2, 2.5], rotation: [0, 60, 0], scale: 1.1}
      - {<<: *birch, position: [-36, -0.2, 32], rotation: [0, 10, 0], scale: 1.1}
      - {<<: *birch, position: [33, -0.2, 25], rotation: [0, 280, 0]}
      - &maple
        <<: *pine
        position: [-1, -0.2, -24]
        scale: 1.1
        model: {file: ../models/maple.obj}
      - {<<: *maple, position: [19, -0.2, 9], rotation: [0, 100, 0]}

  # ---- Undergrowth ----
  - name: undergrowth
    children:
      - &thicket
        position: [-5, 0, 9]
        children:
          - &boulder
            position: [0, -0.45, 0]
            on_ground: true
            scale: 0.8
            model: {file: ../models/boulder.obj}
          - &grass
            position: [1.4, -0.03, 1.6]
            on_ground: true
            collider: none
            model: {file: ../models/grass.obj}
          - &bush
            <<: *grass
            position: [-1.8, -0.3, -0.6]
            scale: 0.8
            model: {file: ../models/bush.obj}
          - &lupins {<<: *grass, position: [-0.6, -0.03, 1.6], model: {file: ../models/lupins.obj}}
      - {<<: *thicket, position: [11, 0, 5], rotation: [0, -60, 0]}
      - {<<: *thicket, position: [-2, 0, -12], rotation: [0, 40, 0], scale: 1.5}
      - {<<: *thicket, position: [20, 0, -4], rotation: [0, -120, 0]}
      - {<<: *thicket, position: [18, 0, 37], rotation: [0, -70, 0], scale: 0.8}
      - {<<: *thicket, position: [-32, 0, 38], rotation: [0, 100, 0], scale: 1.3}
      - {<<: *thicket, position: [-24, 0, -32], rotation: [0, 10, 0], scale: 1.7}
      - {<<: *boulder, position: [-44, -1, -38], rotation: [0, 70, 0], scale: 2.6}
      - {<<: *boulder, position: [42, -1, 8], rotation: [0, 160, 0], scale: 2.2}
      - {<<: *boulder, position: [-6, -1, 42], rotation: [0, 250, 0], scale: 2}
      - {<<: *grass, position: [3.4, -0.03, 12], rotation: [0, 140, 0]}
      - {<<: *grass, position: [-1.6, -0.03, 7], rotation: [0, 60, 0]}
      - {<<: *grass, position: [-2, -0.03, 12.4]}
      - {<<: *lupins, position: [2.6, -0.03, 12.8]}

  - name: clouds
    spin: {period: 1800}
    children:
      - &cloud
        position: [-190, 160, -300]
        rotation: [0, 25, 0]
        scale: 1.3
        collider: none
        model: {file: ../models/cloud.obj}
      - {<<: *cloud, position: [150, 160, -290], rotation: [0, 150, 0], scale: 1}
      - {<<: *cloud, position: [300, 190, 80], rotation: [0, 80, 0]}
      - {<<: *cloud, position: [-40, 180, 320], rotation: [0, 0, 0]}
      - {<<: *cloud, position: [-320, 150, 20], rotation: [0, 270, 0]}
