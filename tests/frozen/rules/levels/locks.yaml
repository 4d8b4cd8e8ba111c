format: 1
kind: orbit
size: [1600, 1000]
objects:
  - {id: start, type: start, at: [150, 500], heading: 90}
  - {id: home, type: planet, at: [1400, 500], goal: true}
  - {id: west, type: prefab, prefab: lock, at: [450, 500], with: {reach: 40}}
  - id: east
    type: prefab
    prefab: lock
    at: [950, 500]
    overrides:
      - {id: key, type: pickup, at: [100, 320]}
      - {id: bar, type: wall, size: [20, 400], unset: [bounce]}
