# A lever. The node that includes it is `usable`, and its options turn `arm` about Z.
format: 1
nodes:
  - {name: stand, model: {file: "lightwalk:models/lever-stand.obj"}}
  - name: arm
    position: [0, 0.8, 0]
    rotation: [0, 0, 45]
    model: {file: "lightwalk:models/lever.obj"}
    collider: none
    sound: {voice: click, range: 15, enabled: false}
