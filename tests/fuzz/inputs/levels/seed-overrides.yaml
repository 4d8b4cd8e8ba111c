format: 1
kind: orbit
size: [900, 900]
parameters:
  - {name: reach, sets: [{object: gun, field: range}, {object: a/home, field: radius}], help: How far}
  - {name: test, sets: [{object: rule, field: if}]}
objects:
  - {id: gun, type: enemy, at: [9, 9]}
  - {id: rule, type: trigger, at: [9, 9]}
  - id: a
    type: prefab
    prefab: other
    at: [400, 400]
    overrides:
      - {id: home, type: planet, at: [1, 2], orbits: a/home, unset: [goal]}
  - {id: b, type: prefab, prefab: self, at: [1, 1], with: {reach: 50, test: count(gun) > 1},
     overrides: [{id: a/start, type: start, heading: 3}, {id: rule, type: trigger, do: [{move: gun, to: [0, 0]}]}]}
