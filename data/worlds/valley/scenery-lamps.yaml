# The lamps along the paths. Each beacon lights those that lead on from it, one after another.
format: 1
nodes:
  - &lamp
    name: 1a
    position: [-5.0, -0.5, 46.2]
    rotation: [0, -69, 0]
    on_ground: true
    model: {file: "lightwalk:models/way-lamp.obj"}
    children:
      - name: bulb
        position: [0.8, 2.6, 0]
        light:
          enabled: false
          color: [1, 0.68, 0.34]
          intensity: 2
          attenuation: {quadratic: 0.06}
          range: 8
          glow: 1.1
          marker: true
          marker_radius: 0.11
          switchable: false
  - {<<: *lamp, name: 1b, position: [-17.5, -0.5, 45.7], rotation: [0, -119, 0]}
  - {<<: *lamp, name: 1c, position: [-32.5, -0.5, 44.9], rotation: [0, 72, 0]}
  - {<<: *lamp, name: 1d, position: [-44.7, -0.5, 36.9], rotation: [0, 45, 0]}
  - {<<: *lamp, name: 2a, position: [-64.5, -0.5, 11.5], rotation: [0, -138, 0]}
  - {<<: *lamp, name: 2b, position: [-72.3, -0.5, -0.1], rotation: [0, -163, 0]}
  - {<<: *lamp, name: 2c, position: [-78.3, -0.5, -13.5], rotation: [0, 0, 0]}
  - {<<: *lamp, name: 2d, position: [-75.7, -0.5, -26.3], rotation: [0, -40, 0]}
  - {<<: *lamp, name: 2e, position: [-52.7, -0.5, -43.5], rotation: [0, -47, 0]}
  - {<<: *lamp, name: 2f, position: [-40.3, -0.5, -52.9], rotation: [0, 154, 0]}
  - {<<: *lamp, name: 2g, position: [-34.2, -0.5, -65.0], rotation: [0, -64, 0]}
  - {<<: *lamp, name: 3a, position: [2.1, -0.5, -72.0], rotation: [0, -118, 0]}
  - {<<: *lamp, name: 3b, position: [14.3, -0.5, -68.6], rotation: [0, -73, 0]}
  - {<<: *lamp, name: 3c, position: [30.4, -0.5, -66.4], rotation: [0, 66, 0]}
  - {<<: *lamp, name: 3d, position: [41.1, -0.5, -59.8], rotation: [0, 55, 0]}
  - {<<: *lamp, name: 3e, position: [55.6, -0.5, -53.7], rotation: [0, -115, 0]}
  - {<<: *lamp, name: 4a, position: [95.1, -0.5, -49.2], rotation: [0, -113, 0]}
  - {<<: *lamp, name: 4b, position: [99.4, -0.5, -42.9], rotation: [0, 77, 0]}
  # In the village, and on the jetty.
  - {<<: *lamp, name: 1e, position: [38, -0.5, 28], rotation: [0, 180, 0]}
  - {<<: *lamp, name: 1f, position: [-4.8, 3.7, 27.6], rotation: [0, 240, 0], on_ground: false}
  # On the viaduct.
  - {<<: *lamp, name: 4c, position: [109.9, 21.0, -18], rotation: [0, 180, 0], on_ground: false}
  - {<<: *lamp, name: 4d, position: [109.9, 22.9, 6], rotation: [0, 180, 0], on_ground: false}
  - {<<: *lamp, name: 4e, position: [109.9, 24.8, 30], rotation: [0, 180, 0], on_ground: false}
  - {<<: *lamp, name: 4f, position: [109.9, 26.8, 54], rotation: [0, 180, 0], on_ground: false}

game:
  rules:
    - {after: [beacon 1], wait: 1.5, set: {nodes.1a/bulb.light.enabled: true}}
    - {after: [beacon 1], wait: 2, set: {nodes.1b/bulb.light.enabled: true}}
    - {after: [beacon 1], wait: 2.5, set: {nodes.1c/bulb.light.enabled: true}}
    - {after: [beacon 1], wait: 3, set: {nodes.1d/bulb.light.enabled: true}}
    - {after: [beacon 1], wait: 3.5, set: {nodes.1e/bulb.light.enabled: true}}
    - {after: [beacon 1], wait: 4, set: {nodes.1f/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 1.5, set: {nodes.2a/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 2, set: {nodes.2b/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 2.5, set: {nodes.2c/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 3, set: {nodes.2d/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 3.5, set: {nodes.2e/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 4, set: {nodes.2f/bulb.light.enabled: true}}
    - {after: [beacon 2], wait: 4.5, set: {nodes.2g/bulb.light.enabled: true}}
    - {after: [beacon 3], wait: 1.5, set: {nodes.3a/bulb.light.enabled: true}}
    - {after: [beacon 3], wait: 2, set: {nodes.3b/bulb.light.enabled: true}}
    - {after: [beacon 3], wait: 2.5, set: {nodes.3c/bulb.light.enabled: true}}
    - {after: [beacon 3], wait: 3, set: {nodes.3d/bulb.light.enabled: true}}
    - {after: [beacon 3], wait: 3.5, set: {nodes.3e/bulb.light.enabled: true}}
    - {after: [beacon 4], wait: 1.5, set: {nodes.4a/bulb.light.enabled: true}}
    - {after: [beacon 4], wait: 2, set: {nodes.4b/bulb.light.enabled: true}}
    - {after: [beacon 4], wait: 2.5, set: {nodes.4c/bulb.light.enabled: true}}
    - {after: [beacon 4], wait: 3, set: {nodes.4d/bulb.light.enabled: true}}
    - {after: [beacon 4], wait: 3.5, set: {nodes.4e/bulb.light.enabled: true}}
    - {after: [beacon 4], wait: 4, set: {nodes.4f/bulb.light.enabled: true}}
