# A beacon, 3.4 m wide and 8 m tall, standing on the origin. A site includes it in a child of its
# own named `beacon`, and lights it with:   set: {nodes.beacon/fire.light.enabled: true}
format: 1
nodes:
  - {name: pillar, model: {file: "lightwalk:models/beacon.obj"}}
  - name: fire
    position: [0, 6.6, 0]
    sound: {voice: fire, range: 25, enabled: false}
    light:
      enabled: false
      color: [1, 0.6, 0.25]
      intensity: 2
      ambient: [0.22, 0.11, 0.03]
      attenuation: {quadratic: 0.015}
      range: 16
      glow: 6
      flame: 3.6
      switchable: false
