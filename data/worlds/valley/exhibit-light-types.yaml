# The four terms and their sum on one shelf, and a fading lamp on the other.
format: 1
about: {title: "Exhibit: Light and materials"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/fading/bulb]
materials:
  timber: {ambient: &timber [0.42, 0.26, 0.19], diffuse: *timber}
  plaster: {ambient: &plaster [0.3, 0.32, 0.42], diffuse: *plaster}
  # Each of the first four has one term of the fifth, and black for the others.
  ambient: {ambient: &ambient [0.4, 0.7, 1], diffuse: &black [0, 0, 0]}
  diffuse: {ambient: *black, diffuse: &diffuse [0.6, 0.66, 0.24]}
  specular: {ambient: *black, diffuse: *black, specular: &specular [0.9, 0.9, 0.9], shininess: 14}
  emissive: {ambient: *black, diffuse: *black, emissive: &emissive [0.5, 0.12, 0.04]}
  sum: {ambient: *ambient, diffuse: *diffuse, specular: *specular, emissive: *emissive, shininess: 14}
  chalk: {ambient: [0.2, 0.2, 0.2], diffuse: [0.2, 0.2, 0.2]}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 3.0, 0], label: {text: Light and materials, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.9, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - name: board
        position: [0, 0, -0.6]
        children:
          - {position: [0, 1.7, 0], scale: [3.8, 1.7, 0.06], material: plaster, cube: {}}
          - &upright {position: [-1.9, 1.275, 0], scale: [0.16, 2.55, 0.16], material: timber, cube: {}}
          - {<<: *upright, position: [1.9, 1.275, 0]}
          - &rail {position: [0, 2.6, 0], scale: [4.4, 0.12, 0.3], material: timber, cube: {}}
          - {<<: *rail, position: [0, 0.85, 0], scale: [3.8, 0.1, 0.12]}
      - &shelf {position: [0, 1.62, -0.25], scale: [3.7, 0.07, 0.66], material: timber, cube: {}}
      - {<<: *shelf, position: [0, 0.85, -0.1], scale: [3.7, 0.1, 0.96]}
      - name: terms
        position: [0, 1.94, -0.25]
        children:
          - {position: [-1.44, 0, 0], material: ambient, sphere: &ball {radius: 0.28}}
          - {position: [-0.72, 0, 0], material: diffuse, sphere: *ball}
          - {position: [0, 0, 0], material: specular, sphere: *ball}
          - {position: [0.72, 0, 0], material: emissive, sphere: *ball}
          - {position: [1.44, 0, 0], material: sum, sphere: *ball}
          - {position: [-1.44, -0.3, 0.35], label: {text: ambient, range: 6}}
          - {position: [-0.72, -0.3, 0.35], label: {text: + diffuse, range: 6}}
          - {position: [0, -0.3, 0.35], label: {text: + specular, range: 6}}
          - {position: [0.72, -0.3, 0.35], label: {text: + emissive, range: 6}}
          - {position: [1.44, -0.3, 0.35], label: {text: = sum, range: 6}}
      - name: fading
        position: [-1.6, 1.12, 0.05]
        children:
          - name: bulb
            light:
              color: &warm [1, 0.8, 0.5]
              intensity: 110
              attenuation: &quadratic {constant: 1, linear: 0, quadratic: 9}
              range: 8
              marker: true
              marker_radius: 0.08
              affects: stand/fading
              switchable: false
          - &card {position: [0.6, 0, 0], rotation: [0, -45, 0], scale: [0.5, 0.44, 0.03], material: chalk, cube: {}}
          - {<<: *card, position: [1.2, 0, 0]}
          - {<<: *card, position: [1.8, 0, 0]}
          - {<<: *card, position: [2.4, 0, 0]}
          - {<<: *card, position: [3, 0, 0]}

lesson:
  radius: 5.5
  caption: >-
    Above, each term of the lighting alone, and then their sum. Below, a bulb fades along a row
    of cards: press `z` to change how, and `x` for its colour. For the whole lesson, press `escape`
    and choose Lessons, then Light and materials.
  panels: [attenuation]
  switches:
    - key: z
      label: Attenuation
      options:
        - {label: quadratic, set: {nodes.stand/fading/bulb.light.attenuation: *quadratic}}
        - {label: linear, set: {nodes.stand/fading/bulb.light.attenuation: {constant: 1, linear: 4, quadratic: 0}}}
        - {label: "none", set: {nodes.stand/fading/bulb.light.attenuation: {constant: 1, linear: 0, quadratic: 0}}}
    - key: x
      label: Bulb
      options:
        - {label: amber, set: {nodes.stand/fading/bulb.light.color: *warm}}
        - {label: blue, set: {nodes.stand/fading/bulb.light.color: [0.2, 0.4, 1]}}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        nodes.stand/fading/bulb.light.attenuation: *quadratic
        nodes.stand/fading/bulb.light.color: *warm
