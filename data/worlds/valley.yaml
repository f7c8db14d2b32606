# Lantern Valley: the world that Lightwalk starts in. North is -Z, and the lake's surface is at y = 3.
#
# The way round, as (x, z). Nothing solid stands within 2 m of it, or on a pad.
#   start (7, 61), by the lantern at (5.9, 57)                                    to site 1 (10, 45)
#   (-1, 47) (-12, 50) (-24, 45) (-36, 41) (-47, 31)                              to site 2 (-56, 24)
#   (-64, 16) (-74, 2) (-76, -14) (-71, -28), the bridge, (-53, -40) (-46, -47)
#   (-39, -59) (-24, -67)                                                         to site 3 (-14, -72)
#   (-3, -73) (12, -66) (26, -70) (42, -62) (56, -51) (71, -51)                   to site 4 (82, -52)
#   (92, -48) (104, -44), and east onto the wagon, which waits at (112, -44)
#   the wagon stops at (44, 151); step off to the north, (44, 143)                to site 5 (44, 132)
#
# The node `train` runs between the halt and the summit. The rules here follow the rules `beacon 1`
# to `beacon 5` of the puzzles, and light the lamps and windows themselves.
#
# `&name` marks something for reuse, `*name` repeats it, and `<<: *name` repeats it with changes.
# With `on_ground`, y is measured from the terrain, so a negative y roots a thing in a slope.
format: 1
name: valley
about:
  title: Lantern Valley
  description: >-
    Dusk is falling on a mountain valley, and its five beacons are out. Take the lantern from the
    stump ahead of you, follow the path, and light them all to bring the dawn.

ambient: [0.12, 0.14, 0.25]
sky: {zenith: [0.15, 0.2, 0.44], horizon: [0.92, 0.56, 0.52]}
fog: {distance: 1300}

camera: {mode: walk, position: [7, 6.7, 61], look_at: [6, 7.6, 44]}
selection: [site 1/cube, site 1/white spot, site 1/blue spot]
bookmarks:
  - {name: start, position: [7, 6.7, 61], look_at: [6, 7.6, 44]}
  - {name: lake, position: [-44, 1.7, 26], on_ground: true, look_at: [-10, 10, -40]}
  - {name: stones, position: [-4, 1.7, -88], on_ground: true, look_at: [-14, 17, -72]}
  - {name: summit, position: [40, 1.7, 118], on_ground: true, look_at: [0, 30, 0]}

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
    position: [-448, 0, -448]   # half its width, which puts its middle at the origin
    material: ground
    terrain:
      cell: 2
      generate:
        seed: 2
        size: 449
        height: 24
        spacing: 64
        roughness: 0.4
        ridges: 0.45
        mountains: {radius: 90, width: 260, height: 265, spacing: 256}
        clearings:
          - {center: [44, 140], radius: 4, height: 39, blend: 78}     # the summit's foot
          - {center: [-34, 0], radius: 38, height: 4.3, blend: 42}    # the lake's basin
          - {center: [-66, -38], radius: 10, height: 4.3, blend: 36}
          - {center: [20, 44], radius: 24, height: 5, blend: 34}      # the clearing
          - {center: [-20, 16], radius: 11, height: 1.9, blend: 16}   # the lake's bed
          - {center: [-40, -4], radius: 17, height: 1.9, blend: 20}
          - {center: [-12, -12], radius: 10, height: 1.9, blend: 22}
          - {center: [-57, -26], radius: 4, height: 2.1, blend: 8}    # its inlet
          - {center: [-62, -34], radius: 3, height: 2.1, blend: 6}
          - {center: [-68, -44], radius: 5, height: 2.1, blend: 9}
          - {center: [-24, -6], radius: 2, height: 4.4, blend: 9}     # its island
          - {center: [10, 45], radius: 14, height: 5, blend: 6}       # site 1
          - {center: [-56, 24], radius: 13, height: 3.8, blend: 10}   # site 2
          - {center: [-14, -72], radius: 14, height: 15, blend: 34}   # site 3
          - {center: [82, -52], radius: 14, height: 20, blend: 40}    # site 4
          - {center: [110, -42], radius: 18, height: 20, blend: 22}   # the halt
          - {center: [40, 148], radius: 13, height: 47, blend: 24}    # the summit's halt
          - {center: [44, 132], radius: 13.5, height: 47, blend: 20}  # site 5
          - {center: [-10, 57], radius: 6, height: 5.4, blend: 9}     # the exhibits
          - {center: [-29, 36], radius: 6, height: 4.1, blend: 4}
          - {center: [-82, -3], radius: 6, height: 5.4, blend: 16}
          - {center: [-42, -40], radius: 6, height: 4.6, blend: 5}
          - {center: [13, -59], radius: 6, height: 13.6, blend: 9}
          - {center: [45, -69], radius: 6, height: 15, blend: 9}
          - {center: [60, -43], radius: 6, height: 18.4, blend: 9}
      tints:
        - {color: [0.42, 0.56, 0.3]}                                         # meadow
        - {color: [0.56, 0.62, 0.3], height: [12, 16], blend: 0.8}             # dry grass
        - {color: [0.26, 0.46, 0.32], height: [22, 80], blend: 0.1}          # forest floor
        - {color: [0.74, 0.66, 0.48], height: [2, 3.7], blend: 0.5}          # shore
        - {color: [0.48, 0.47, 0.56], slope: [40, 90], blend: 0.15}          # cliffs
        - {color: [0.48, 0.47, 0.56], height: [86, 400], blend: 0.08}        # scree
        - {color: [1, 1, 1], height: [120, 400], slope: [0, 72], blend: 0.07} # snow

  # ---- The lights on keys 1 to 3; those on 4 and 5 are at site 1 ----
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
    orbit: {center: [-16, 8.6, 12], radius: 30, period: 60, phase: 290}
    light:
      key: 2
      color: [1, 0.68, 0.95]
      attenuation: {quadratic: 0.02}
      range: 10
      marker: true
      marker_radius: 0.16
  - name: lantern
    position: [5.9, 5.77, 57]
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
  - {name: stump, position: [5.9, 4.88, 57], model: {file: ../models/stump.obj}}

  # The blue of the sky, which gives form to whatever the sun does not reach.
  - name: skylight
    light:
      type: directional
      from: [0.5, 0.75, 0.6]
      color: [0.2, 0.24, 0.36]
      specular: [0, 0, 0]
      switchable: false

  # ---- The puzzles and the exhibits. The +Z of each points to where the path arrives. ----
  - name: site 1
    position: [10, 5, 45]
    children:
      - {name: dais, model: {file: ../models/dais.obj}}
      - name: cube
        position: [0, 2.67, 0]
        rotation: [-35.264, 0, 45]   # on one corner
        material: chalk
        cube: {size: 1.5, level: 4}
        spin: {axis: [1, 1, 1], period: 30}
      - name: white spot
        position: [3.4, 3, 4.6]
        light: {type: spot, key: 4, aim: site 1/cube, cone: 60, exponent: 8, range: 10, marker: true}
      - name: blue spot
        position: [-3.6, 3, 4.4]
        light: {type: spot, key: 5, aim: site 1/cube, cone: 10, exponent: 60, color: [0.1, 0.3, 1],
                intensity: 2.5, range: 10, marker: true}
  - {name: site 2, position: [-56, 3.8, 24], rotation: [0, 52, 0]}
  - {name: site 3, position: [-14, 15, -72], rotation: [0, -63, 0]}
  - {name: site 4, position: [82, 20, -52], rotation: [0, -85, 0]}
  - {name: site 5, position: [44, 47, 132]}
  - {name: exhibit subdivision, position: [-10, 5.4, 57], rotation: [0, 180, 0]}
  - {name: exhibit lighting-models, position: [-29, 4.1, 36], rotation: [0, -20, 0]}
  - {name: exhibit light-types, position: [-82, 5.4, -3], rotation: [0, 95, 0]}
  - {name: exhibit wireframe, position: [-42, 4.6, -40], rotation: [0, 215, 0]}
  - {name: exhibit depth, position: [13, 13.6, -59], rotation: [0, 180, 0]}
  - {name: exhibit scene-graph, position: [45, 15, -69], rotation: [0, -30, 0]}
  - {name: exhibit collision, position: [60, 18.4, -43], rotation: [0, 190, 0]}
