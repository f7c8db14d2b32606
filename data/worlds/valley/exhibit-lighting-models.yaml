# Three spheres with one mesh and one material, lit in three ways.
format: 1
about: {title: "Exhibit: Lighting models"}
camera: {position: [0, 1.9, 4.2], look_at: [0, 1.4, 0]}
selection: [stand/balls/gouraud, stand/balls/phong, stand/balls/blinn]
materials:
  gouraud: &red {ambient: [0.5, 0.04, 0.04], diffuse: [0.75, 0.05, 0.04], specular: [0.8, 0.8, 0.8], shininess: 15, shading: gouraud}
  phong: {<<: *red, shading: phong}
  blinn: {<<: *red, shading: phong, half_vector: true}
  paving: {ambient: &paving [0.27, 0.3, 0.42], diffuse: *paving}

nodes:
  - {name: visitor, sensor: {player_within: 14}}
  - name: stand
    children:
      - {name: title, position: [0, 2.5, 0], label: {text: Lighting models, range: 16}}
      - {name: floor, position: [0, 0.26, 0], scale: 0.52, model: {file: "lightwalk:models/stage.obj"}}
      - {name: inlay, position: [0, 0.275, 0], scale: [4.6, 0.1, 4.6], material: paving, model: {file: "lightwalk:models/plinth.obj"}}
      - {name: post, position: [-2.3, 0, 2.1], model: {file: "lightwalk:models/spot-stand.obj"}}
      - name: lamp
        position: [-2.3, 2.95, 2.1]
        light: {color: [1, 0.9, 0.75], intensity: 1.9, range: 9, marker: true, glow: 0.7, affects: stand, switchable: false}
      - name: balls
        position: [0, 1.6, 0]
        children:
          - {name: gouraud, position: [-1.25, 0, 0], material: gouraud, sphere: &ball {radius: 0.48, detail: 2}}
          - {name: phong, material: phong, sphere: *ball}
          - {name: blinn, position: [1.25, 0, 0], material: blinn, sphere: *ball}
      - &plinth {position: [-1.25, 1.12, 0], scale: [0.8, 0.86, 0.8], model: {file: "lightwalk:models/plinth.obj"}, label: {text: Gouraud, range: 6}}
      - {<<: *plinth, position: [0, 1.12, 0], label: {text: Phong, range: 6}}
      - {<<: *plinth, position: [1.25, 1.12, 0], label: {text: Blinn, range: 6}}

lesson:
  radius: 5.5
  caption: >-
    One mesh and one material, lit at each vertex, at each pixel, and with the half vector.
    Press `z` to polish them, and Gouraud's highlight breaks up. For the whole lesson, press
    `escape` and choose Lessons, then Lighting models.
  switches:
    - key: z
      label: Shininess
      options:
        - {label: "15", set: &dull {materials.gouraud.shininess: 15, materials.phong.shininess: 15, materials.blinn.shininess: 15}}
        - {label: "81", set: {materials.gouraud.shininess: 81, materials.phong.shininess: 81, materials.blinn.shininess: 81}}
    - key: x
      label: Mesh
      options:
        - {label: hidden, set: {nodes.stand/balls.view: false}}
        - {label: shown, set: {nodes.stand/balls.view: {wireframe: true, remove_hidden_lines: true}}}

game:
  rules:
    # Once you have gone, it is put back as it was.
    - unless: [visitor]
      repeats: true
      set:
        <<: *dull
        nodes.stand/balls.view: false
        nodes.stand/balls/gouraud.sphere: *ball
        nodes.stand/balls/gouraud.scale: 1
        nodes.stand/balls/phong.sphere: *ball
        nodes.stand/balls/phong.scale: 1
        nodes.stand/balls/blinn.sphere: *ball
        nodes.stand/balls/blinn.scale: 1
