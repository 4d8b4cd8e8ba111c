format: 1
kind: orbit
size: [1800, 1300]
par_time: 90
objects:
  - {id: start, type: start, at: [200, 650], heading: 90, velocity: [20, -10]}
  - {id: giant, type: planet, at: [800, 650], radius: 90, gravity: 55}
  - {id: moon, type: planet, at: [1050, 650], radius: 28, gravity: 20, orbits: giant, period: 30}
  - {id: pulsar, type: planet, at: [400, 1100], radius: 30, gravity: -60}
  - {id: home, type: planet, at: [1600, 300], radius: 50, goal: true}
  - {id: boulder, type: prop, at: [450, 500], radius: 36, solid: true}
  - {id: east, type: prefab, prefab: outpost, at: [1400, 1050], heading: 30}
  - {id: lamp, type: beacon, at: [500, 300]}
  - {id: ring, type: enemy, kind: orbiter, at: [800, 490], planet: giant}
  - {id: guard, type: enemy, kind: patrol, at: [300, 900], path: [[600, 950], [300, 1000]]}
  - {id: trap, type: enemy, kind: mine, at: [330, 400]}
  - {id: lurker, type: enemy, kind: moth, at: [600, 150]}
  - {id: hunter, type: enemy, kind: chaser, at: [100, 1200]}
  - {id: chief, type: enemy, kind: boss, at: [1300, 350], path: [[1300, 500]]}
  - {id: woken, type: trigger, at: [500, 260], when: beacon, target: lamp, release: [lurker], message: It wakes.}
  - {id: late, type: trigger, at: [100, 100], when: time, time: 8, release: [hunter]}
  - {id: lair, type: trigger, at: [1250, 400], radius: 300, release: [chief]}
  - {id: unlock, type: trigger, at: [1500, 200], when: kill, target: east/gun, opens_goal: true}
