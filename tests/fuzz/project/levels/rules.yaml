format: 1
kind: orbit
size: [320, 192]
pull: [0, 60]
variables: {n: 0, m: 3}
objects:
  - {id: start, type: start, at: [60, 120], velocity: [0, 30]}
  - {id: home, type: pad, at: [60, 138], size: [40, 8]}
  - {id: door, type: wall, at: [200, 80], size: [8, 60], hull: 5, tags: [all]}
  - {id: key, type: pickup, at: [64, 110], tags: [all]}
  - {id: pod, type: cargo, at: [100, 100], tags: [all]}
  - {id: lever, type: switch, at: [60, 100]}
  - {id: foe, type: enemy, at: [260, 60], active: false, tags: [all]}
  - {id: took, type: trigger, at: [0, 0], when: collect, repeat: true,
     do: [{add: n, by: m * 2 / (n - 1)}, {wait: 0.05}, {activate: all}, {give: fuel, amount: -n}]}
  - {id: beat, type: trigger, at: [1, 0], when: time, time: 0.1, repeat: true,
     do: [{move: all, to: [150, 50], speed: 90}, {message: "{n}"}, {deactivate: took}]}
  - {id: high, type: trigger, at: [2, 0], when: condition, if: ship.speed > 5 and count(all) + on(lever) > 1,
     do: [{set: m, to: time}]}
  - {id: sunk, type: trigger, at: [100, 100], radius: 4, when: leave, target: pod, do: [{lose: Gone}]}
  - {id: down, type: trigger, at: [3, 0], when: land, if: n > 9, do: [{win: Yes}]}
