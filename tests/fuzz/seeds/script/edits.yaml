- tick: 0
  edit:
    - {verb: add, node: box, to: top, set: {nodes.box/top.sphere.radius: 0.5}}
    - {verb: duplicate, node: box, to: twin}
    - {verb: reparent, node: ball, to: twin}
    - {verb: rename, node: twin, to: other}
    - {verb: rename_material, node: red, to: blue}
- tick: 1
  edit:
    - {verb: raise, node: ground, at: [4, 0, 4], radius: 5, amount: 0.5}
    - {verb: smooth, node: ground, at: [2, 0, 2], radius: 6, amount: 1}
    - {verb: flatten, node: ground, at: [8, 1, 0], radius: 3, amount: 0.5}
    - {verb: drop, node: box}
    - {verb: remove, node: other}
