format: 1
kind: orbit
name: Dead Reckoning
size: [3072, 2048]
par_time: 43
nebula: [52, 85]
backdrop: far/hollow
loadout: {engine: 0, scanner: 0, predictor: 3}    # the Hollow drains all but the predictor
objectives: [{text: Fly the figure of eight, done: ship.beacons == 7}]
objects:
  # Two dead stars hand the ship from one to the other, in a figure of eight that every error widens.
  - {id: start, type: start, at: [1422, 958], heading: 130, velocity: [140, 112], fuel: 4}
  - {id: hint, type: trigger, at: [1422, 840], when: time, time: 0.5, style: spiral, duration: 6,
     message: "The Hollow has drained your tank. Trust the line, and let the dead stars hand you on."}

  - {id: cinder-1, type: planet, at: [1200, 1150], radius: 63, gravity: 1880, sprite: dead-star}
  - {id: cinder-2, type: planet, at: [2000, 1150], radius: 63, gravity: 1880, sprite: dead-star}
  - {id: landfall, type: planet, at: [2160, 400], radius: 70, gravity: 40, surface: bone-dunes, sprite: builtin/planet_rock, seed: 2}

  # Each lantern wakes the next.
  - {id: lantern-1, type: beacon, at: [2000, 1405], reach: 45, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [2130, 940], reach: 45, sprite: lantern, active: false}
  - {id: lantern-3, type: beacon, at: [1600, 1150], reach: 45, sprite: lantern, active: false}
  - {id: lantern-4, type: beacon, at: [1070, 1360], reach: 45, sprite: lantern, active: false}
  - {id: lantern-5, type: beacon, at: [1200, 895], reach: 45, sprite: lantern, active: false}
  - {id: lantern-6, type: beacon, at: [1800, 1350], reach: 45, sprite: lantern, active: false}
  - {id: lantern-7, type: beacon, at: [2240, 1200], reach: 45, sprite: lantern, active: false}
  - {id: wake-2, type: trigger, at: [2000, 1520], when: beacon, target: lantern-1, do: [{activate: lantern-2}]}
  - {id: wake-3, type: trigger, at: [2230, 860], when: beacon, target: lantern-2, do: [{activate: lantern-3}]}
  - {id: wake-4, type: trigger, at: [1600, 1040], when: beacon, target: lantern-3, do: [{activate: lantern-4}]}
  - {id: wake-5, type: trigger, at: [990, 1450], when: beacon, target: lantern-4, do: [{activate: lantern-5}]}
  - {id: wake-6, type: trigger, at: [1200, 780], when: beacon, target: lantern-5, do: [{activate: lantern-6}]}
  - {id: wake-7, type: trigger, at: [1740, 1450], when: beacon, target: lantern-6, do: [{activate: lantern-7}]}
  - {id: unlock, type: trigger, at: [2360, 1200], when: beacon, opens_goal: true, style: zoom, message: Now let go of them.}
  - {id: watcher, type: enemy, at: [1200, 1010], kind: orbiter, planet: cinder-1, drop: shields}
