format: 1
nodes:
  - {terrain: {heightmap: heights.asc, cell: 4}}
  - {rails: {points: [[0, 0, 0], [4, 0, 1], [2, 0, 4]], closed: true, over_ground: true, gauge: 1}}
  - name: engine
    route: {points: [[0, 1, 0], [5, 1, 0], [5, 2, 5]], distance: 1, destination: 6, speed: 1,
            top_speed: 3, acceleration: 2}
    children: [{wheel: {radius: 0.4}, children: [{rod: true, position: [0, 0.2, 0]}]}]
  - {route: {follows: engine, offset: 2}, sound: {voice: train, pitch: 2, range: 9}}
