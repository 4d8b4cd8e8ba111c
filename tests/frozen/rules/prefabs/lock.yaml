format: 1
kind: orbit
size: [400, 400]
parameters:
  - {name: reach, sets: [{object: key, field: radius}], help: How near the ship must come.}
objects:
  - {id: key, type: pickup, at: [100, 100]}
  - {id: bar, type: wall, at: [300, 200], size: [20, 200], bounce: 0.9}
  - {id: open, type: trigger, at: [100, 150], when: collect, target: key, opens_goal: true, do: [{deactivate: bar}]}
