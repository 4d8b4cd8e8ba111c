format: 1
kind: orbit
size: [300, 300]
objects:
  - {id: rock, type: planet, at: [150, 170], radius: 40, gravity: 25}
  - {id: gun, type: enemy, at: [150, 110], planet: rock, drop: engine}
