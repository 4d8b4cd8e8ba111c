format: 1
kind: orbit
name: Two Moons
size: [2816, 2560]
par_time: 34
nebula: [185, 220]
backdrop: far/drift
loadout: {predictor: 3}
objectives: [{text: Climb through the lanterns, done: ship.beacons == 4}]
objects:
  # A transfer to a moon. The ship starts in a round orbit, and one short burn at the second lantern lifts the far
  # side of it to Haven. Each moon's period is the one that Glacier's pull would give it.
  - {id: start, type: start, at: [1070, 1300], heading: 0, velocity: [0, -161], fuel: 7}
  - {id: hint, type: trigger, at: [950, 1300], when: time, time: 0.5, style: fade, duration: 6,
     message: "You are in orbit: falling, and always missing. It costs nothing. Wait for the second lantern."}
  - {id: cue, type: trigger, at: [1800, 1560], when: beacon, target: lantern-2, do: [{activate: climb}], style: zoom,
     message: "Now. Burn along your path, and the far side of it will rise."}

  - {id: glacier, type: planet, at: [1400, 1300], radius: 150, gravity: 380, sprite: builtin/planet_gas, seed: 1}
  - {id: rime, type: planet, at: [1400, 1930], radius: 36, gravity: 30, orbits: glacier, period: 34}
  - {id: haven, type: planet, at: [500, 1740], radius: 70, gravity: 35, orbits: glacier, period: 68, goal: true, seed: 1}
  - {id: watcher, type: enemy, at: [1400, 830], kind: hulk, planet: glacier, anticlockwise: true, drop: scanner}
  - {id: lantern-1, type: beacon, at: [1530, 1000], reach: 65, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1660, 1500], reach: 65, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1130, 1560], reach: 65, sprite: lantern, tags: [climb], active: false}
  - {id: lantern-4, type: beacon, at: [830, 1000], reach: 65, sprite: lantern, tags: [climb], active: false}
  - {id: unlock, type: trigger, at: [700, 1000], when: beacon, opens_goal: true, style: rainbow,
     message: "Haven has seen you. Match its speed to land."}
