- tick: 0
  edit:
    - {do: add, node: box, to: top, set: {nodes.box/top.sphere.radius: 0.5}}
    - {do: duplicate, node: box, to: twin}
    - {do: reparent, node: ball, to: twin}
    - {do: rename, node: twin, to: other}
    - {do: rename_material, node: red, to: blue}
- tick: 1
  edit:
    - {do: raise, node: ground, at: [4, 0, 4], radius: 5, amount: 0.5}
    - {do: smooth, node: ground, at: [2, 0, 2], radius: 6, amount: 1}
    - {do: flatten, node: ground, at: [8, 1, 0], radius: 3, amount: 0.5}
    - {do: drop, node: box}
    - {do: remove, node: other}
