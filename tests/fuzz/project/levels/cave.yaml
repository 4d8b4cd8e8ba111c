format: 1
kind: orbit
size: [320, 192]
pull: [0, 60]
loadout: {predictor: 1}
objects:
  - {id: cave, type: wall, at: [0, 0], hollow: true, points: [[10, 10], [300, 20], [310, 180], [160, 150], [10, 180]]}
  - {id: door, type: wall, at: [200, 80], size: [8, 60], spin: 90, path: [[220, 80]], hull: 5, texture: metal}
  - {id: start, type: start, at: [60, 120], velocity: [0, 30], heading: 90}
  - {id: home, type: pad, at: [60, 138], size: [40, 8], refuel: true, checkpoint: true}
  - {id: end, type: pad, at: [270, 150], radius: 10, goal: true}
  - {id: wind, type: zone, at: [60, 100], radius: 40, force: [5, 0], drag: 1, damage: 1}
  - {id: key, type: pickup, at: [64, 110], gives: engine, tags: [red]}
  - {id: pod, type: cargo, at: [100, 100], hull: 5}
  - {id: lever, type: switch, at: [130, 120]}
  - {id: nest, type: spawner, at: [260, 60], every: 0.1, most: 1}
  - {id: chute, type: spawner, at: [140, 50], kind: cargo, every: 0.1, most: 1}
  - {id: light, type: beacon, at: [100, 50], path: [[120, 50]]}
  - {id: near, type: trigger, at: [60, 120], points: [[-9, -9], [9, -9], [0, 9]]}
  - {id: took, type: trigger, at: [0, 0], when: collect}
