format: 1
day: {hour: 18, length: 60, sun: sun, sunset: [1, 0, 0]}
shadows: {radius: 20}
nodes:
  - {name: sun, light: {type: directional, from: [1, 2, 1], attenuation: {linear: 0.5}}}
  - name: land
    terrain:
      cell: 2
      tints: [{color: [0.3, 0.6, 0.2], slope: [15, 90], blend: 0.2}]
      generate:
        seed: 3
        size: 9
        height: 4
        spacing: 9
        mountains: {radius: 4, width: 3, height: 5, spacing: 7}
        clearings: [{center: [1, 2], radius: 2, height: 1, blend: 2}]
        paths: [{name: way, points: [[-5, 0], [0, 3], [5, 0]], width: 1, blend: 1}]
    children:
      - scatter: {model: {file: wedge.obj}, spacing: 4, scale: [1, 2], solid: trunk, clumping: 0.5,
                  clump_size: 5, within: [{center: [8, 8], radius: 9}], clearance: 1}
  - {position: [8, 1, 8], on_ground: true, water: {radius: 3}, fireflies: {count: 3, lights: 1, radius: 2}}
