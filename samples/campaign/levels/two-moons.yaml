format: 1
kind: orbit
name: Two Moons
size: [2560, 1792]
par_time: 48
nebula: [185, 220]
backdrop: far/drift
objects:
  - {id: start, type: start, at: [240, 900], heading: 90}
  - {id: hint, type: trigger, at: [240, 780], when: time, time: 1, style: wave,
     message: "In the Drift nothing stays where you left it. Light the four lanterns, then match the moon's speed to land."}

  - {id: glacier, type: planet, at: [1400, 900], radius: 120, gravity: 45, sprite: builtin/planet_gas, seed: 1}
  - {id: rime, type: planet, at: [1060, 900], radius: 36, gravity: 30, orbits: glacier, period: 34}
  - {id: haven, type: planet, at: [1400, 260], radius: 52, gravity: 35, orbits: glacier, period: 110, goal: true, seed: 1}
  - {id: rider, type: enemy, at: [1020, 900], kind: turret, planet: rime}
  - {id: watcher, type: enemy, at: [1880, 900], kind: orbiter, planet: glacier, anticlockwise: true, drop: tank}
  - {id: lantern-1, type: beacon, at: [700, 1060], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1160, 1330], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1720, 1260], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [1900, 720], sprite: lantern}
  - {id: unlock, type: trigger, at: [1400, 120], when: beacon, opens_goal: true, style: rainbow, message: Haven has seen you.}
