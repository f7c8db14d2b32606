# Lantern Valley: the world that Lightwalk starts in. North is -Z, and the lake's surface is at y = 3.
#
# The way round, as (x, z).
#   start (6.5, 66), by the lantern at (5.1, 62)                                  to site 1 (10, 45)
#   (-1, 47) (-12, 50) (-24, 45) (-36, 41) (-47, 31)                              to site 2 (-56, 24)
#   (-64, 16) (-74, 2) (-76, -14) (-71, -28), the bridge, (-53, -40) (-46, -47)
#   (-39, -59) (-24, -67)                                                         to site 3 (-14, -72)
#   (-3, -73) (12, -66) (26, -70) (42, -62) (56, -51) (71, -51)                   to site 4 (82, -52)
#   (92, -48) (104, -44), and east onto the wagon, which waits at (112, -44)
#   the wagon stops at (44, 151); step off to the north, (44, 143)                to site 5 (44, 132)
#
# valley/train.yaml says how to send the train. The rules at the end wait for the puzzles' rules
# `beacon 1` to `beacon 5`. After changing the ground or anything solid, record the walkthrough again.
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

day: {hour: 17.9, sun: sun, sunset: [-0.18, 0, -1], stars: 0.3, clouds: 0.34}
fog: {distance: 850}
tone_mapping: {exposure: 1.45}
shadows: {center: [15, 0, 25], radius: 150, height: 65}
soundscape: {footsteps: 1, impacts: 1, wind: 0.6}

camera: {mode: walk, position: [6.5, 7.89, 66], look_at: [5, 8.2, 44]}
selection: [site 1/cube, site 1/white spot, site 1/blue spot]
bookmarks:
  - {name: start, position: [6.5, 7.89, 66], look_at: [5, 8.2, 44]}
  - {name: jetty, position: [-2.5, 1.9, 39], on_ground: true, look_at: [-22, 8.3, -6], fov: 56}
  - {name: lake, position: [-47, 7.2, 16], look_at: [8, 10, -12], fov: 46}
  - {name: bridge, position: [-76, 1.9, -50], on_ground: true, look_at: [-50, 7, -22], fov: 52}
  - {name: stones, position: [-27, 2, -64], on_ground: true, look_at: [-6, 18.5, -70], fov: 52}
  - {name: mill, position: [4, 1.9, -53], on_ground: true, look_at: [30, 21, -34], fov: 54}
  - {name: halt, position: [105, 21.6, -30], look_at: [111.5, 22.9, -39], fov: 54}
  - {name: viaduct, position: [86, 1.7, 38], on_ground: true, look_at: [112, 20, 12], fov: 54}
  - {name: summit, position: [40, 49.2, 117.5], look_at: [6, 29, 0], fov: 60}

materials:
  ground: {ambient: [1, 1, 1], diffuse: [1, 1, 1], texture: ../textures/ground.png}

nodes:
  - name: land
    position: [-448, 0, -448]   # half its width, which puts its middle at the origin
    material: ground
    ground_cover: {path_color: [0.72, 0.62, 0.46]}
    terrain:
      cell: 2
      generate:
        seed: 2
        size: 449
        height: 24
        spacing: 64
        roughness: 0.4
        ridges: 0.45
        mountains: {radius: 90, width: 260, height: 230, spacing: 256}
        clearings:
          - {center: [44, 140], radius: 4, height: 39, blend: 78}     # the summit's foot
          - {center: [-38, 0], radius: 17, height: 4.2, blend: 80}    # the lake's basin
          - {center: [-38, 0], radius: 17, height: 4.2, blend: 72}
          - {center: [-66, -40], radius: 2, height: 4.2, blend: 52}
          - {center: [32, 24], radius: 3, height: 6, blend: 44}       # the village
          - {center: [10, 45], radius: 11, height: 5, blend: 60}      # the clearing
          - {center: [-20, 16], radius: 11, height: 1.9, blend: 16}   # the lake's bed
          - {center: [-11, 26], radius: 5, height: 1.9, blend: 22}
          - {center: [-40, -4], radius: 17, height: 1.9, blend: 20}
          - {center: [-12, -12], radius: 10, height: 1.9, blend: 26}
          - {center: [-57, -26], radius: 4, height: 2.1, blend: 8}    # its inlet
          - {center: [-62, -34], radius: 3, height: 2.1, blend: 6}
          - {center: [-68, -44], radius: 5, height: 2.1, blend: 9}
          - {center: [-24, -6], radius: 3, height: 4, blend: 9}       # its island
          - {center: [-71.5, -27.6], radius: 2.5, height: 4.3, blend: 5}   # the bridge's ends
          - {center: [-52.5, -40.4], radius: 2.5, height: 4.3, blend: 5}
          - {center: [6, 67], radius: 0.5, height: 6.4, blend: 15}    # the start
          - {center: [10, 45], radius: 11.5, height: 5, blend: 9}     # site 1
          - {center: [-56, 24], radius: 12, height: 3.8, blend: 12}   # site 2
          - {center: [-14, -72], radius: 11.5, height: 15, blend: 38} # site 3
          - {center: [82, -52], radius: 11.5, height: 20, blend: 42}  # site 4
          - {center: [108, -44], radius: 11, height: 20, blend: 28}   # the halt
          - {center: [42, 148], radius: 12, height: 47, blend: 26}    # the summit's halt
          - {center: [44, 132], radius: 13, height: 47, blend: 22}    # site 5
          - {center: [-10, 57], radius: 5, height: 5.4, blend: 12}    # the exhibits
          - {center: [-29, 35.4], radius: 5.4, height: 4.6, blend: 7}
          - {center: [-82, -3], radius: 5, height: 5.4, blend: 16}
          - {center: [-42, -39], radius: 5, height: 4.8, blend: 7}
          - {center: [13, -58.5], radius: 5, height: 13.9, blend: 10}
          - {center: [45, -69], radius: 5, height: 15, blend: 10}
          - {center: [60, -43], radius: 5, height: 18.4, blend: 12}
          - {center: [28, 32], radius: 4.5, height: 5.3, blend: 8}    # the buildings
          - {center: [46, 26], radius: 6, height: 7, blend: 10}
          - {center: [27, 12], radius: 4.5, height: 6, blend: 8}
          - {center: [38, -8], radius: 7.5, height: 10.5, blend: 16}
          - {center: [26, -44], radius: 4.5, height: 15, blend: 20}
          - {center: [26, -80], radius: 6, height: 14, blend: 9}
          - {center: [-80, 18], radius: 4.5, height: 6, blend: 10}
          - {center: [100, -60], radius: 4.5, height: 20, blend: 8}
          - {center: [-48, -104], radius: 4, height: 25, blend: 30}
        paths:
          - {width: 2.4, blend: 2.5, points: [[2, 78], [6.5, 68], [7.8, 61], [9, 52]]}
          - {width: 2.4, blend: 2.5, points: [[2, 46], [-12, 50], [-24, 45], [-36, 41], [-49, 29.5]]}
          - {width: 2.4, blend: 2.5, points: [[-62, 18], [-74, 2], [-76, -14], [-75, -23], [-71, -28]]}
          - {width: 2.4, blend: 2.5, points: [[-53, -40], [-46, -47], [-39, -59], [-22, -68]]}
          - {width: 2.4, blend: 2.5, points: [[-5, -73], [12, -66], [26, -70], [42, -62], [56, -51], [73, -51]]}
          - {width: 2.4, blend: 2.5, points: [[90, -49], [97, -46], [105, -44]]}
          - {width: 2, points: [[78, -44], [72, -30], [54, -16], [48, 2], [37, 18], [33, 38], [18, 42]]}
          - {name: railway halt, width: 5, blend: 6, points: [[112, -56], [112, -28], [112, -21]],
             heights: [20, 20, 20.3]}
          - name: railway climb
            width: 5
            blend: 12
            points: [[112, 57], [112, 62], [115, 82], [111, 107], [97, 130], [77, 147], [62, 151],
                     [54, 151], [30, 151]]
            heights: [26.3, 27.2, 30.4, 34.5, 38.9, 43.2, 45.8, 47, 47]
      tints:
        - {color: [0.42, 0.56, 0.3]}                                         # meadow
        - {color: [0.56, 0.62, 0.3], height: [12, 16], blend: 0.8}             # dry grass
        - {color: [0.26, 0.46, 0.32], height: [22, 70], blend: 0.1}          # forest floor
        - {color: [0.74, 0.66, 0.48], height: [2, 3.7], blend: 0.5}          # shore
        - {color: [0.48, 0.47, 0.56], slope: [40, 90], blend: 0.15}          # cliffs
        - {color: [0.48, 0.47, 0.56], height: [76, 400], blend: 0.08}        # scree
        - {color: [1, 1, 1], height: [104, 400], slope: [0, 72], blend: 0.07} # snow

    children:
      - name: firs
        scatter:
          model: {file: ../models/fir.obj}
          far_model: {file: ../models/fir-far.obj}
          far_distance: 48
          seed: 3
          spacing: 6.5
          scale: [0.65, 1.3]
          within: [{center: [0, 0], radius: 215}]
          avoid: &open_ground
            - {center: [-32, -2], radius: 50}
            - {center: [14, 42], radius: 34}
            - {center: [30, 2], radius: 28}
            - {center: [-14, -58], radius: 30}
            - {center: [26, -50], radius: 30}
            - {center: [74, -44], radius: 26}
            - {center: [42, 130], radius: 38}
            - {center: [100, -24], radius: 20}
            - {center: [96, 8], radius: 28}
            - {center: [104, 40], radius: 18}
          clearance: 3.5
          height: [4.5, 62]
          slope: [0, 42]
          clumping: 0.93
          clump_size: 55
          solid: trunk
          draw_distance: 700
      - name: larches
        scatter:
          model: {file: ../models/larch.obj}
          far_model: {file: ../models/larch-far.obj}
          far_distance: 48
          seed: 8
          spacing: 11
          within: [{center: [0, 0], radius: 170}]
          avoid: *open_ground
          clearance: 3.5
          height: [6, 48]
          slope: [0, 40]
          clumping: 0.92
          solid: trunk
          draw_distance: 600
      - name: birches
        position: [0, -0.2, 0]
        scatter:
          model: {file: ../models/birch.obj}
          seed: 5
          spacing: 12
          scale: [0.9, 1.35]
          within: [{center: [-76, -14], radius: 44}, {center: [-30, 62], radius: 20}]
          clearance: 2.5
          height: [3.6, 14]
          clumping: 0.5
          solid: trunk
          trunk_radius: 0.16
          draw_distance: 300
      - name: rocks
        scatter:
          model: {file: ../models/rock.obj}
          seed: 11
          spacing: 7
          scale: [0.3, 1.3]
          avoid: [{center: [3, 54], radius: 18}]
          within: &valley_floor [{center: [10, 10], radius: 160}]
          clearance: 2.2
          height: [2.5, 60]
          clumping: 0.85
          clump_size: 22
          solid: mesh
          draw_distance: 140
      - name: crags
        scatter:
          model: {file: ../models/crag.obj}
          seed: 12
          spacing: 7
          scale: [1, 2.4]
          within: [{center: [42, 138], radius: 46}]
          clearance: 6
          slope: [42, 90]
          solid: mesh
          draw_distance: 600
      - name: bushes
        position: [0, -0.25, 0]
        scatter:
          model: {file: ../models/bush.obj}
          seed: 13
          spacing: 8
          scale: [0.6, 1.2]
          avoid: [{center: [3, 54], radius: 18}]
          within: *valley_floor
          clearance: 2
          height: [4, 46]
          slope: [0, 25]
          clumping: 0.85
          clump_size: 25
          draw_distance: 90
      - name: grass
        shadow: none
        scatter: &meadow
          model: {file: ../models/tussock.obj}
          seed: 14
          spacing: 1.1
          scale: [0.7, 1.4]
          within: *valley_floor
          clearance: 0.1
          height: [3.6, 48]
          slope: [0, 32]
          clumping: 0.7
          clump_size: 7
          draw_distance: 26
      - name: daisies
        shadow: none
        scatter: &flowers
          <<: *meadow
          model: {file: ../models/daisies.obj}
          seed: 15
          spacing: 2.2
          clumping: 0.96
          clump_size: 12
          draw_distance: 30
      - {name: poppies, shadow: none, scatter: {<<: *flowers, model: {file: ../models/poppies.obj}, seed: 16, spacing: 2.8}}
      - {name: lupins, shadow: none, scatter: {<<: *flowers, model: {file: ../models/lupins.obj}, seed: 17, spacing: 3.6}}
      - name: reeds
        shadow: none
        scatter:
          model: {file: ../models/reeds.obj}
          seed: 18
          spacing: 1.6
          within: [{center: [-34, -8], radius: 60}]
          clearance: 0.5
          height: [2.6, 3.1]
          clumping: 1
          clump_size: 16
          draw_distance: 80
      - name: water lanterns
        shadow: none
        position: [0, -0.5, 0]   # under the level bed, until beacon 2 floats them
        scatter:
          model: {file: ../models/water-lantern.obj}
          seed: 19
          spacing: 6
          within: [{center: [-28, 2], radius: 36}]
          clearance: none
          height: [1.85, 1.95]
          clumping: 0.7
          clump_size: 14

  - name: fireflies
    children:
      - {name: clearing, position: [-8, 5, 48], fireflies: &swarm {count: 50, lights: 1, radius: 14, brightness: 0}}
      - {name: shore, position: [-72, 5, -8], fireflies: {<<: *swarm, seed: 2}}
      - {name: bridge, position: [-54, 5, -42], fireflies: {<<: *swarm, seed: 3}}
      - {name: stones, position: [-6, 15, -68], fireflies: {<<: *swarm, seed: 4, count: 90, radius: 20}}
      - {name: mill, position: [38, 14, -58], fireflies: {<<: *swarm, seed: 5, count: 90, radius: 18}}
  - {name: crickets, position: [-20, 5, -10], sound: {voice: crickets, range: 160, enabled: false}}
  - {name: bounds, position: [10, 20, 10], sensor: {player_within: 210}}
  - name: lake
    position: [-34, 3, -8]
    water: {radius: 60, color: [0.08, 0.44, 0.72], shallow_color: [0.3, 0.72, 0.76], clarity: 1.1}
    sound: {voice: water, range: 60}
  - {name: village, include: valley/scenery-village.yaml}
  - {name: lamps, include: valley/scenery-lamps.yaml}
  - {name: train, include: valley/train.yaml}

  # ---- The lights on keys 1 to 3; those on 4 and 5 are at site 1 ----
  - name: sun
    light: {type: directional, key: 1, intensity: 1.45}
  - name: wisp
    orbit: {center: [-16, 8.6, 12], radius: 30, period: 60, phase: 290}
    light:
      key: 2
      color: [1, 0.68, 0.95]
      attenuation: {quadratic: 0.02}
      range: 10
      marker: true
      marker_radius: 0.16
      glow: 1.4
  - name: lantern
    position: [5.1, 6.6, 62]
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
      glow: 0.35
    children:
      - {name: cage, position: [0, -0.14, 0], model: {file: ../models/lantern.obj}, collider: none}
  - {name: stump, position: [5.1, 5.71, 62], model: {file: ../models/stump.obj}}

  # The blue of the sky, which gives form to whatever the sun does not reach.
  - name: skylight
    light:
      type: directional
      from: [0.5, 0.75, 0.6]
      color: [0.27, 0.3, 0.4]
      specular: [0, 0, 0]
      switchable: false

  # ---- The puzzles and the exhibits. The +Z of each points to where the path arrives. ----
  - {name: site 1, position: [10, 5, 45], include: valley/puzzle-1.yaml}
  - {name: site 2, position: [-56, 3.8, 24], rotation: [0, 52, 0], include: valley/puzzle-2.yaml}
  - {name: site 3, position: [-14, 15, -72], rotation: [0, -63, 0], include: valley/puzzle-3.yaml}
  - {name: site 4, position: [82, 20, -52], rotation: [0, -85, 0], include: valley/puzzle-4.yaml}
  - {name: site 5, position: [44, 47, 132], include: valley/puzzle-5.yaml}
  - {name: exhibit subdivision, position: [-10, 5.4, 57], rotation: [0, 180, 0],
     include: valley/exhibit-subdivision.yaml}
  - {name: exhibit lighting-models, position: [-29, 4.6, 35.4], rotation: [0, -20, 0],
     include: valley/exhibit-lighting-models.yaml}
  - {name: exhibit light-types, position: [-82, 5.4, -3], rotation: [0, 95, 0],
     include: valley/exhibit-light-types.yaml}
  - {name: exhibit wireframe, position: [-42, 4.8, -39], rotation: [0, 215, 0],
     include: valley/exhibit-wireframe.yaml}
  - {name: exhibit depth, position: [13, 13.9, -58.5], rotation: [0, 180, 0],
     include: valley/exhibit-depth.yaml}
  - {name: exhibit scene-graph, position: [45, 15, -69], rotation: [0, -30, 0],
     include: valley/exhibit-scene-graph.yaml}
  - {name: exhibit collision, position: [60, 18.4, -43], rotation: [0, 190, 0],
     include: valley/exhibit-collision.yaml}

# ---- What each beacon does to the valley. The lamps along the paths have rules of their own. ----
# Each waits for the earlier beacons too, so that the hour never runs backwards.
game:
  # The compass leads along this, round the lake and over the bridge.
  trail: [[6.5, 68], [7.8, 61], [8, 54], [3, 52], [-1, 47.5], [-12, 50], [-24, 45], [-36, 41], [-49, 29.5],
          [-56, 22], [-62, 18], [-74, 2], [-76, -14], [-75, -23], [-71, -28], [-53, -40], [-46, -47],
          [-39, -59], [-22, -68], [-14, -74], [-5, -73], [12, -66], [26, -70], [42, -62], [56, -51],
          [73, -51], [82, -49], [90, -49], [97, -46], [105, -44]]
  rules:
    - unless: [bounds]   # nobody walks off into the mountains
      given: {camera.mode: walk}
      say: The mountains are no place to wander. You find your way back to the clearing.
      set: {camera.position: [6.5, 7.9, 66], camera.velocity: [0, 0, 0]}
      repeats: true
    - after: [beacon 1]   # the sun sets, and the village lights its windows
      glide:
        day.hour: 18.9
        materials.village/windows 1.emissive: &lamplight [1, 0.74, 0.34]
        nodes.fireflies/clearing.fireflies.brightness: 1
      seconds: 10
    - after: [beacon 1, beacon 2]   # the blue hour: lanterns rise from the lake
      set:
        nodes.village/pavilion/bulb.light.enabled: true
        nodes.crickets.sound.enabled: true
      glide:
        day.hour: 20.2
        nodes.sun.light.intensity: 1.05
        nodes.skylight.light.intensity: 0.65
        materials.village/windows 2.emissive: *lamplight
        nodes.land/water lanterns.position: [0, 1.08, 0]
        nodes.fireflies/shore.fireflies.brightness: 1
        nodes.fireflies/bridge.fireflies.brightness: 1
      seconds: 10
    - after: [beacon 1, beacon 2, beacon 3]   # all the stars come out, and the farm wakes
      glide:
        day.hour: 22
        day.stars: 1
        materials.village/windows 3.emissive: *lamplight
        nodes.fireflies/stones.fireflies.brightness: 1
        nodes.fireflies/mill.fireflies.brightness: 1
      seconds: 10
    - after: [beacon 1, beacon 2, beacon 3, beacon 4]   # the dead of night
      glide:
        day.hour: 27.2
        day.sunset: [-0.63, 0, 0.78]   # so that the sun rises where the summit looks
        materials.village/windows 4.emissive: *lamplight
      seconds: 14
    - after: [beacon 5]   # dawn
      set: {nodes.crickets.sound.enabled: false}
      glide:
        day.hour: 29.8
        nodes.sun.light.intensity: 1.6
        nodes.skylight.light.intensity: 1
        nodes.fireflies/clearing.fireflies.brightness: 0
        nodes.fireflies/shore.fireflies.brightness: 0
        nodes.fireflies/bridge.fireflies.brightness: 0
        nodes.fireflies/stones.fireflies.brightness: 0
        nodes.fireflies/mill.fireflies.brightness: 0
      seconds: 20
