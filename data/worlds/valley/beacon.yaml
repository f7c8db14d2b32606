# A beacon, 3.4 m wide and 8 m tall, standing on the origin. A site includes it in a child of its
# own named `beacon`, and lights it with:   set: {nodes.beacon/fire.light.enabled: true}
format: 1
nodes:
  - {name: pillar, model: {file: "lightwalk:models/tower.obj", height: 8}}
  - name: fire
    position: [0, 6.6, 0]
    light:
      enabled: false
      color: [1, 0.6, 0.25]
      intensity: 2
      attenuation: {quadratic: 0.015}
      range: 16
      switchable: false
