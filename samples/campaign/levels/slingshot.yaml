format: 1
kind: orbit
name: Slingshot
size: [2816, 2304]
par_time: 31
nebula: [28, 335]
backdrop: far/hearth
loadout: {predictor: 3}
objectives: [{text: Swing through the lanterns, done: ship.beacons == 4}]
objects:
  # A slingshot on too little fuel. The ship starts a little wide of the path through the lanterns.
  - {id: start, type: start, at: [620, 1800], heading: 110, velocity: [95, 64], fuel: 6}
  - {id: hint, type: trigger, at: [620, 1680], when: time, time: 0.5, style: fade, duration: 7,
     message: "Too little fuel to fight the giant. Ask it for a lift: lay the line through the lanterns."}

  - {id: giant, type: planet, at: [1900, 1500], radius: 170, gravity: 560, sprite: builtin/planet_gas}
  - {id: lantern-1, type: beacon, at: [1290, 2030], reach: 70, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1980, 1900], reach: 70, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2270, 1500], reach: 70, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [2200, 950], reach: 70, sprite: lantern}
  - {id: unlock, type: trigger, at: [2320, 950], when: beacon, opens_goal: true, style: slide,
     message: "Now turn your back on Skerry, and brake."}

  # A broken moon lies along the outside of the turn.
  - {id: shard-1, type: planet, at: [2330, 2010], radius: 24, gravity: 15}
  - {id: shard-2, type: planet, at: [2480, 1850], radius: 16, gravity: 15}
  - {id: shard-3, type: planet, at: [2570, 1640], radius: 22, gravity: 15}
  - {id: picket, type: enemy, at: [1620, 2130], kind: dummy, heading: 280, drop: predictor}
  - {id: skerry, type: planet, at: [1800, 400], radius: 84, gravity: 40, surface: skerry-sound, seed: 3}
