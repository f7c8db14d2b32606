format: 1
camera: {position: [0, 0, 2]}
split: {left: {view.shading: flat}, divider: 0.25}
player: {slowdown: 1}
keyboard: {down: [{key: a, ticks: 30}]}
lesson:
  switches: [{key: w, label: Fog, options: [{label: thin, set: {fog: false}}, {label: thick, set: {fog.distance: 5}}]}]
  steps: [{text: First, set: {ambient: [1, 1, 1]}}]
game:
  goals: [{text: Light it, target: stone, until: lit}]
  rules: [{name: lit, when: [stone], wait: 0, say: Done, glide: {nodes.lamp.light.intensity: 3}, seconds: 0.03}]
nodes:
  - {name: lamp, position: [0, 1, 0], light: {range: 5, key: 1, affects: stone}, returns: {range: 4, wait: 1}}
  - {name: stone, sphere: {radius: 0.5}, sensor: {player_within: 9}}
  - {position: [1, 0, 0], sensor: {at_least: [0.1, 0, 0], facing: [0, 1, 0], shininess: 4}}
