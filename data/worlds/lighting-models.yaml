# Three spheres with one mesh and one material, lit in three ways.
#
# `&name` marks something for reuse, `*name` repeats it, and `<<: *name` repeats it with changes.
format: 1
name: lighting-models
about:
  title: Lighting models
  description: Gouraud, Phong and Blinn light the same red sphere, side by side.

ambient: [1, 1, 1]   # white, so that a material's ambient colour shows just as it is written
background: [0.08, 0.09, 0.16]
view: {wireframe: false, remove_hidden_lines: true}

camera: {mode: lab, position: [200, 200, 200], look_at: &middle [140, 0, 100], fov: 18, pivot: *middle}
selection: [gouraud, phong, blinn, spot]
bookmarks:
  - {name: start, position: [200, 200, 200], look_at: *middle, fov: 18}
  - {name: middle, position: [190, 105, 150], look_at: *middle, fov: 15}   # in line with the lamp
  - {name: footprint, position: [230, 170, 330], look_at: [136, -18, 88], fov: 34}

materials:
  gouraud: &red
    ambient: [0.2, 0, 0]
    diffuse: [0.75, 0, 0]
    specular: [0.8, 0.8, 0.8]
    shininess: 5
    shading: gouraud
  phong: {<<: *red, shading: phong}
  blinn: {<<: *red, shading: phong, half_vector: true}
  floor: {ambient: [0.06, 0.07, 0.12], diffuse: [0.24, 0.3, 0.38], texture: ../textures/tiles.png}

nodes:
  # One level cell of terrain, because a terrain's texture repeats. It comes first, so that
  # the spheres still show without a depth test.
  - name: floor
    position: [-860, -30, -900]
    material: floor
    terrain: {heights: [[0, 0], [0, 0]], cell: 2000, texture_size: 40}

  # Detail 2 is 320 triangles: few enough for Gouraud's highlight to break up.
  - {name: gouraud, position: [100, 0, 100], material: gouraud, sphere: &ball {radius: 10, detail: 2}}
  - {name: phong, position: [140, 0, 100], material: phong, sphere: *ball}
  - {name: blinn, position: [180, 0, 100], material: blinn, sphere: *ball}

  - {name: lamp, position: [240, 210, 200], light: {key: 1, marker: true, marker_radius: 3}}
  - name: spot
    position: [190, 200, 190]
    light: {type: spot, key: 2, enabled: false, aim: phong, cone: 35, exponent: 3, intensity: 0.3}

  # The names are not the spheres' children, so that scaling a sphere leaves them in place.
  - name: names
    children:
      - {name: left, position: [104, 0, 111.5], label: {text: "Gouraud: at each vertex"}}
      - {name: middle, position: [145.5, 0, 111], label: &phong_label {text: "Phong: at each pixel"}}
      - {name: right, position: [186.5, 0, 110], label: {text: "Blinn: half vector"}}

lesson:
  caption: >-
    One mesh and one material, lit in three ways. Press + to sharpen the highlights and watch
    Gouraud's break up. M, N and B switch the ambient, diffuse and specular terms off; m, n and b
    bring them back. 2 switches on a spot.
  switches:
    - key: z
      label: Spot attenuation
      options:
        - {label: "off", set: {nodes.spot.light.attenuation.quadratic: 0}}
        # r counts distances from the spot to the middle sphere, whose square is
        # 50² + 200² + 90² = 50600. So 4r² is d² times 4 / 50600.
        - label: "1/(4r²+1), r = d/225"
          set: {nodes.spot.light.attenuation.quadratic: &radial 7.905138e-5}
    - key: x
      label: Mesh
      options:
        - {label: hidden, set: {view.wireframe: false}}
        - {label: shown, set: {view.wireframe: true}}
  baseline:
    split: false
    view.wireframe: false
    lighting: {ambient: true, diffuse: true, specular: true, half_vector: false}
    materials.gouraud.shininess: 5
    materials.phong.shininess: 5
    materials.blinn.shininess: 5
    nodes.gouraud.sphere: *ball
    nodes.phong.sphere: *ball
    nodes.blinn.sphere: *ball
    nodes.gouraud.scale: 1
    nodes.phong.scale: 1
    nodes.blinn.scale: 1
    nodes.names/middle.label: *phong_label
    nodes.lamp.light.enabled: true
    nodes.spot.light.enabled: false
    nodes.spot.light.intensity: 0.3
    nodes.spot.light.attenuation.quadratic: 0
  steps:
    - text: >-
        Shininess is now 41. Gouraud lights only the vertices, so a highlight this small falls
        between them and is all but lost. Press the full stop (.) for a finer mesh, and it comes back.
      bookmark: start
      set: {materials.gouraud.shininess: 41, materials.phong.shininess: 41, materials.blinn.shininess: 41}
    - text: >-
        One sphere, with Gouraud left of the divider and Phong right of it. They agree at every
        vertex and differ in between. Drag the divider across the highlight.
      bookmark: middle
      set:
        materials.phong.shininess: 15
        nodes.names/middle.label: false
        split: {left_label: Gouraud, right_label: Phong, left: {materials.phong.shading: gouraud}, right: {materials.phong.shading: phong}}
    - text: >-
        Left, the mirror direction R·V; right, the half vector N·H. Its angle is about half as
        large, so the same shininess gives a highlight twice as wide. Elsewhere, H switches to it.
      bookmark: middle
      set:
        materials.phong.shininess: 15
        nodes.names/middle.label: false
        split: {left_label: mirror, right_label: half vector, left: {lighting.half_vector: false}, right: {lighting.half_vector: true}}
    - text: >-
        The spot alone, turned up from 0.3 to 1. The floor shows its cone: 0 and 9 widen and narrow
        it, and 8 and 7 change the exponent, which dims it towards the edge.
      bookmark: footprint
      set: &spot_alone
        nodes.lamp.light.enabled: false
        nodes.spot.light.enabled: true
        nodes.spot.light.intensity: 1
    - text: >-
        On the right the spot fades by 1/(4r²+1). In world units that would leave nothing, so r is
        measured in distances to the middle sphere (225 units). There r = 1, and a fifth is left.
      bookmark: start
      set:
        <<: *spot_alone
        split: {left_label: no attenuation, right_label: 1/(4r² + 1), right: {nodes.spot.light.attenuation.quadratic: *radial}}
