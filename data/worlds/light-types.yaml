# Five small exhibits on three steps. Each has lights of its own, which `affects` keeps to it.
#
# `&name` marks something for reuse, `*name` repeats it, and `<<: *name` repeats it with changes.
format: 1
name: light-types
about:
  title: Light and materials
  description: The four terms, two kinds of light, attenuation, coloured light, and metal against carpet.

ambient: [0.5, 0.5, 0.5]
background: [0.12, 0.12, 0.22]

camera: {position: &eye [2.4, 14, 27], look_at: &middle [2.4, 2.8, -3], fov: 22, pivot: &pivot [0, 2.5, -3]}
selection: [attenuation/fading lamp, terms/specular, terms/sum, materials/metal, materials/carpet]
bookmarks:
  - {name: start, position: *eye, look_at: *middle}
  - {name: terms, position: [-0.3, 7.6, 13], look_at: [-0.3, 4.7, -6]}
  - {name: directions, position: [-2, 8.5, 10], look_at: [-2, 2.5, -3]}
  - {name: colours, position: [4.9, 6.4, 9.5], look_at: [4.9, 2.8, -3]}
  - {name: materials, position: [5.5, 6.4, 4], look_at: [5.5, 4.8, -6]}

materials:
  # Each of the first four has one term of the fifth, and black for the others.
  ambient: {ambient: &ambient [0.2, 0.36, 0.6], diffuse: &black [0, 0, 0]}
  diffuse: {ambient: *black, diffuse: &diffuse [0.5, 0.56, 0.2]}
  specular: {ambient: *black, diffuse: *black, specular: &specular [0.8, 0.8, 0.8], shininess: 20}
  emissive: {ambient: *black, diffuse: *black, emissive: &emissive [0.4, 0.06, 0.02]}
  sum: {ambient: *ambient, diffuse: *diffuse, specular: *specular, emissive: *emissive, shininess: 20}

  metal: {ambient: [0.4, 0.25, 0.07], diffuse: [0.2, 0.13, 0.03], specular: [1, 0.8, 0.42], shininess: 6}
  carpet: {ambient: [0.7, 0.7, 0.7], diffuse: [0.9, 0.9, 0.9], texture: ../textures/carpet.png}
  chalk: {ambient: [0.12, 0.12, 0.16], diffuse: [0.9, 0.9, 0.9]}
  slate: {ambient: [0.16, 0.16, 0.24], diffuse: [0.6, 0.6, 0.6]}
  # No ambient colour, or the world's white ambient light would show its blue under any lamp.
  blue: {ambient: *black, diffuse: [0, 0, 1]}
  plaster: {ambient: [0.9, 0.82, 0.8], diffuse: [0.56, 0.52, 0.46]}
  panel: {ambient: [0.28, 0.46, 0.56], diffuse: [0.16, 0.26, 0.3]}
  timber: {ambient: [0.5, 0.33, 0.3], diffuse: [0.34, 0.22, 0.13]}
  floor: {ambient: [0.2, 0.22, 0.4], diffuse: [0.03, 0.04, 0.06], texture: ../textures/tiles.png}

nodes:
  # ---- The top step ----
  - name: terms
    position: [-2.2, 4, -6]
    children:
      - name: studio light
        light: {type: directional, from: [-0.5, 0.6, 0.7], affects: terms, switchable: false}
      - {name: ambient, position: [-3.6, 0.75, 0], material: ambient, sphere: &ball {radius: 0.75, detail: 4}}
      - {name: diffuse, position: [-1.8, 0.75, 0], material: diffuse, sphere: *ball}
      - {name: specular, position: [0, 0.75, 0], material: specular, sphere: *ball}
      - {name: emissive, position: [1.8, 0.75, 0], material: emissive, sphere: *ball}
      - {name: sum, position: [3.6, 0.75, 0], material: sum, sphere: *ball}
      - {position: [-3.6, 0, 1], label: {text: ambient}}
      - {position: [-1.8, 0, 1], label: {text: + diffuse}}
      - {position: [0, 0, 1], label: {text: + specular}}
      - {position: [1.8, 0, 1], label: {text: + emissive}}
      - {position: [3.6, 0, 1], label: {text: = sum}}

  - name: materials
    position: [4.8, 4, -6]
    children:
      - name: circling lamp
        orbit: {center: [0, 2.6, 3.6], radius: 2.5, period: 8, phase: 200}
        light: {affects: materials, switchable: false}
      - name: side light
        light: {type: directional, from: [1, 0.5, -0.2], color: [0.15, 0.15, 0.2], specular: [0.7, 0.7, 0.8], affects: materials, switchable: false}
      - {name: metal, position: [-0.9, 0.75, 0], material: metal, sphere: *ball}
      - {name: carpet, position: [0.9, 0.75, 0], material: carpet, sphere: *ball}
      - {position: [-0.9, 0, 1], label: {text: metal}}
      - {position: [0.9, 0, 1], label: {text: carpet}}

  # ---- The middle step ----
  - name: directional
    position: [-4.9, 2, -3]
    children:
      - {name: sun, light: {type: directional, key: 1, from: [0.8, 1, 0.3], color: &warm [1, 0.86, 0.62], affects: directional}}
      - &board {name: board, position: [0, 0.03, 0], scale: [3.2, 0.06, 2], material: slate, cube: {}}
      - &pebbles
        name: pebbles
        children:
          - &pebble {position: [-1.15, 0.4, 0.55], material: chalk, sphere: {radius: 0.34, detail: 3}}
          - {<<: *pebble, position: [-0.6, 0.4, -0.6]}
          - {<<: *pebble, position: [0.6, 0.4, -0.6]}
          - {<<: *pebble, position: [1.15, 0.4, 0.55]}
      - {position: [0, -0.3, 1.2], label: {text: directional}}
  - name: positional
    position: [-1.4, 2, -3]
    children:
      - {name: bulb, position: [0, 0.7, 0.3], light: {key: 2, color: *warm, affects: positional, marker: true, marker_radius: 0.08}}
      - *board
      - *pebbles
      - {position: [0, -0.3, 1.2], label: {text: positional}}

  # The same blue box three times. The pale tile under it shows the colour of its light.
  - name: under white
    position: [1.9, 2, -3]
    children:
      - {name: white light, position: &above [-0.5, 3.6, 3], light: {key: 3, color: [1, 1, 1], affects: under white}}
      - &box {name: box, position: [0, 0.51, 0], rotation: [0, 25, 0], material: blue, cube: {size: 0.9}}
      - &tile {<<: *board, name: tile, scale: [1.7, 0.06, 2], material: chalk}
      - {position: [0, -0.3, 1.2], label: {text: white light}}
  - name: under blue
    position: [3.8, 2, -3]
    children:
      - {name: blue light, position: *above, light: {key: 4, color: [0, 0, 1], affects: under blue}}
      - *box
      - *tile
      - {position: [0, -0.3, 1.2], label: {text: blue light}}
  - name: under red
    position: [5.7, 2, -3]
    children:
      - {name: red light, position: *above, light: {key: 5, color: [1, 0, 0], affects: under red}}
      - *box
      - *tile
      - {position: [0, -0.3, 1.2], label: {text: red light}}

  # ---- The bottom step: cards 2 to 12 m from a lamp, all turned 45° to it ----
  - name: attenuation
    position: [-6.2, 0, 0]
    children:
      - name: fading lamp
        position: [0, 0.6, 0]
        light: {key: 6, color: *warm, intensity: 1.5, attenuation: &quadratic {constant: 1, linear: 0, quadratic: 0.05}, affects: attenuation, marker: true}
      - &card {position: [2, 0.6, 0], rotation: [0, -45, 0], scale: [1.7, 1.2, 0.1], material: chalk, cube: {}}
      - {<<: *card, position: [4, 0.6, 0]}
      - {<<: *card, position: [6, 0.6, 0]}
      - {<<: *card, position: [8, 0.6, 0]}
      - {<<: *card, position: [10, 0.6, 0]}
      - {<<: *card, position: [12, 0.6, 0]}
      - {position: [0, -0.3, 1.2], label: {text: attenuation}}
      - {position: [4, -0.3, 1.2], label: {text: 4 m}}
      - {position: [8, -0.3, 1.2], label: {text: 8 m}}
      - {position: [12, -0.3, 1.2], label: {text: 12 m}}

  - name: steps
    children:
      - {name: skylight, light: {type: directional, from: [-0.3, 1, 0.6], color: [1, 0.9, 0.7], affects: steps, switchable: false}}
      - &shelf {position: [0, -0.2, -0.3], scale: [14, 0.4, 2.8], material: timber, cube: {}}
      - {<<: *shelf, position: [0, 1.8, -3.1]}
      - {<<: *shelf, position: [0, 3.8, -5.9]}
      - &wall {position: [0, 0.6, -3.3], scale: [13.6, 2, 2.8], material: panel, cube: {}}
      - {<<: *wall, position: [0, 1.6, -6], scale: [13.6, 4, 2.6]}
      - {<<: *wall, position: [0, 2.8, -7.5], scale: [13.6, 6.4, 0.4], material: plaster}
      - {<<: *shelf, position: [0, 6.1, -7.5], scale: [14, 0.2, 0.7]}
      - name: floor
        position: [-100, -0.4, -100]
        material: floor
        terrain: {heights: [[0, 0], [0, 0]], cell: 200, texture_size: 4}

lesson:
  caption: >-
    Five exhibits, each under its own light. M, N and B switch a term off everywhere, and m, n and b
    bring it back. Press `z` to change how the bottom lamp fades, and watch its curve. Enter visits
    each exhibit in turn.
  panels: [attenuation]
  switches:
    - key: z
      label: Attenuation
      options:
        - {label: quadratic, set: {nodes.attenuation/fading lamp.light.attenuation: *quadratic}}
        - {label: linear, set: {nodes.attenuation/fading lamp.light.attenuation: {constant: 1, linear: 0.2, quadratic: 0}}}
        - {label: "none", set: {nodes.attenuation/fading lamp.light.attenuation: {constant: 1, linear: 0, quadratic: 0}}}
    - key: x
      label: Bulb
      options:
        - {label: near, set: {nodes.positional/bulb.position: &near [0, 0.7, 0.3]}}
        - {label: far, set: {nodes.positional/bulb.position: [80, 100, 30]}}
  baseline:
    camera.position: *eye   # after the last step, the caption shows from here again
    camera.look_at: *middle
    camera.pivot: *pivot
    lighting: {ambient: true, diffuse: true, specular: true}
    nodes.positional/bulb.position: *near
    nodes.attenuation/fading lamp.light.attenuation: *quadratic
  steps:
    - text: >-
        Ambient is the same all over, diffuse follows the light, and specular follows you too: drag
        to see it move. Emissive needs no light: M, N and B leave only it. The fifth ball is their sum.
      bookmark: terms
      set: {camera.pivot: [-2.2, 4.7, -6]}
    - text: >-
        A directional light is infinitely far away: the board is even and every ball is lit alike.
        A positional one lights each from another side. Press `x` to move it far off, and they match.
      bookmark: directions
      set: {camera.pivot: [-3.1, 2.5, -3]}
    - text: >-
        The bottom lamp's light is divided by constant + linear·d + quadratic·d², which the curve plots.
        Press `z` for a linear fall, and again for none: then all cards are equally bright.
      bookmark: start
    - text: >-
        Light and material multiply, channel by channel. A pure blue box looks the same under white
        and blue light. Red light has no blue to reflect, so there the box is black.
      bookmark: colours
      set: {camera.pivot: [3.8, 2.5, -3]}
    - text: >-
        Both are lit alike. Metal scatters little and has a strong highlight in its own
        colour. Carpet has none, and is equally bright from wherever you look. B takes the shine away.
      bookmark: materials
      set: {camera.pivot: [4.8, 4.7, -6]}
