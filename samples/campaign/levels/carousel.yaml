format: 1
kind: orbit
name: Carousel
size: [3072, 2816]
par_time: 39
nebula: [185, 220]
backdrop: far/drift
loadout: {predictor: 3}
objectives: [{text: Dive to the lanterns, done: ship.beacons == 5}]
objects:
  # Braking makes an orbit fall. The way in and the way out both cross a ring that turns against the ship.
  - {id: start, type: start, at: [450, 1400], heading: 180, velocity: [0, -100], fuel: 5.5}
  - {id: hint, type: trigger, at: [330, 1400], when: time, time: 0.5, style: fade, duration: 7,
     message: "To go down, slow down. Brake a little, and fall between the horses."}

  - {id: hub, type: planet, at: [1500, 1400], radius: 130, gravity: 620, sprite: builtin/planet_gas, seed: 3}
  - {id: horse-1, type: planet, at: [1500, 760], radius: 48, gravity: 40, orbits: hub, period: -31, sprite: builtin/planet_ice, seed: 1}
  - {id: horse-2, type: planet, at: [2109, 1202], radius: 48, gravity: 40, orbits: hub, period: -31, sprite: builtin/planet_rock}
  - {id: horse-3, type: planet, at: [1876, 1918], radius: 48, gravity: 40, orbits: hub, period: -31, sprite: builtin/planet_ice, seed: 1}
  - {id: horse-4, type: planet, at: [1124, 1918], radius: 48, gravity: 40, orbits: hub, period: -31, sprite: builtin/planet_rock}
  - {id: horse-5, type: planet, at: [891, 1202], radius: 48, gravity: 40, orbits: hub, period: -31, sprite: builtin/planet_ice, seed: 1}
  - {id: fjord, type: planet, at: [1500, 2450], radius: 76, gravity: 35, orbits: hub, period: 200, surface: glass-fjord,
     sprite: builtin/planet_ice, seed: 2}

  - {id: lantern-1, type: beacon, at: [850, 745], reach: 60, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1700, 990], reach: 60, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1835, 1400], reach: 60, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [1650, 1745], reach: 60, sprite: lantern}
  - {id: lantern-5, type: beacon, at: [1040, 1880], reach: 60, sprite: lantern}
  - {id: satellite, type: enemy, at: [1500, 1170], kind: orbiter, planet: hub, drop: weapon}
  - {id: unlock, type: trigger, at: [1040, 2020], when: beacon, opens_goal: true, style: rainbow, message: The ice is open.}
