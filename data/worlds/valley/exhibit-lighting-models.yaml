format: 1
nodes:
  - {name: plinth, model: {file: "lightwalk:models/plinth.obj"}}
