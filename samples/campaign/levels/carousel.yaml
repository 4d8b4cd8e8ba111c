format: 1
kind: orbit
name: Carousel
size: [2816, 2304]
par_time: 59
nebula: [185, 220]
backdrop: far/drift
objects:
  - {id: start, type: start, at: [260, 2000], heading: 45}
  - {id: hub, type: planet, at: [1500, 1100], radius: 76, gravity: 35, surface: glass-fjord, sprite: builtin/planet_ice, seed: 2}

  # Two rings turn against each other, and the way in opens and closes.
  - {id: inner-1, type: planet, at: [1500, 740], radius: 40, gravity: 22, orbits: hub, period: 40}
  - {id: inner-2, type: planet, at: [1812, 1280], radius: 40, gravity: 22, orbits: hub, period: 40}
  - {id: inner-3, type: planet, at: [1188, 1280], radius: 40, gravity: 22, orbits: hub, period: 40}
  - {id: outer-1, type: planet, at: [2280, 1100], radius: 56, gravity: 28, orbits: hub, period: -85, sprite: builtin/planet_ice, seed: 1}
  - {id: outer-2, type: planet, at: [1500, 1880], radius: 56, gravity: 28, orbits: hub, period: -85, sprite: builtin/planet_gas, seed: 1}
  - {id: outer-3, type: planet, at: [720, 1100], radius: 56, gravity: 28, orbits: hub, period: -85, sprite: builtin/planet_ice, seed: 1}
  - {id: outer-4, type: planet, at: [1500, 320], radius: 56, gravity: 28, orbits: hub, period: -85, sprite: builtin/planet_gas, seed: 1}
  - {id: pebble, type: planet, at: [2400, 1100], radius: 14, gravity: 15, orbits: outer-1, period: 9, seed: 2}

  - {id: lantern-1, type: beacon, at: [800, 1760], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1110, 1490], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1110, 710], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [1890, 710], sprite: lantern}
  - {id: lantern-5, type: beacon, at: [1890, 1490], sprite: lantern}
  - {id: gunner-1, type: enemy, at: [660, 1100], kind: turret, planet: outer-3}
  - {id: gunner-2, type: enemy, at: [1500, 260], kind: turret, planet: outer-4}
  - {id: satellite, type: enemy, at: [1500, 1300], kind: orbiter, planet: hub, drop: scanner}
  - {id: hint, type: trigger, at: [260, 1880], when: time, time: 1, style: wave, message: The hub opens once all five lanterns burn.}
  - {id: unlock, type: trigger, at: [1640, 1100], when: beacon, opens_goal: true, style: rainbow, message: The hub is open.}
