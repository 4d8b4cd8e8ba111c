format: 1
kind: orbit
name: Cinder Field
size: [5888, 1920]
par_time: 32
nebula: [0, 22]
backdrop: far/emberfall
loadout: {predictor: 3}
objectives: [{text: Weave through the lanterns, done: ship.beacons == 5}]
objects:
  # A chain of slingshots. Only a ship that falls is fast enough to be gone before each mine goes off.
  - {id: start, type: start, at: [300, 420], heading: 140, velocity: [75, 99], fuel: 4}
  - {id: hint, type: trigger, at: [300, 300], when: time, time: 0.5, style: fade, duration: 6,
     message: "Mines are slow to wake. Let each cinder throw you to the next, and be gone before they flash."}

  - {id: slag, type: planet, at: [1123, 772], radius: 100, gravity: 760, sprite: builtin/planet_lava}
  - {id: clinker, type: planet, at: [1996, 995], radius: 100, gravity: 760, sprite: builtin/planet_lava, seed: 1}
  - {id: coal, type: planet, at: [3015, 872], radius: 100, gravity: 760, sprite: builtin/planet_lava}
  - {id: ember, type: planet, at: [3905, 1265], radius: 100, gravity: 760, sprite: builtin/planet_lava, seed: 1}
  - {id: char, type: planet, at: [4880, 1274], radius: 100, gravity: 760, sprite: builtin/planet_lava}
  - {id: refuge, type: planet, at: [5580, 1460], radius: 70, gravity: 35, goal: true, sprite: builtin/planet_rock, seed: 1}
  - {id: lantern-1, type: beacon, at: [1120, 1020], reach: 45, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [2000, 780], reach: 45, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2980, 1140], reach: 45, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [3950, 1050], reach: 45, sprite: lantern}
  - {id: lantern-5, type: beacon, at: [4780, 1560], reach: 45, sprite: lantern}
  - {id: unlock, type: trigger, at: [4780, 1700], when: beacon, opens_goal: true, style: rainbow, message: The refuge is open.}

  - {id: mine-1, type: enemy, at: [800, 1010], kind: mine}
  - {id: mine-2, type: enemy, at: [1520, 820], kind: mine}
  - {id: mine-3, type: enemy, at: [2640, 940], kind: mine}
  - {id: mine-4, type: enemy, at: [3350, 1200], kind: mine}
  - {id: mine-5, type: enemy, at: [4250, 1300], kind: mine}
  - {id: mine-6, type: enemy, at: [4530, 1320], kind: mine}
