format: 1
kind: orbit
name: Wreckyard
size: [2816, 2304]
par_time: 42
nebula: [268, 305]
backdrop: far/shroud
loadout: {predictor: 3}
objectives: [{text: Follow the lanterns down, done: ship.beacons == 6}]
objects:
  # A decaying orbit. The dust carries the ship down past every lantern for nothing, and the fuel is for getting out.
  - {id: start, type: start, at: [680, 1200], heading: 0, velocity: [0, -131], fuel: 8}
  - {id: hint, type: trigger, at: [560, 1200], when: time, time: 0.5, style: fade,
     message: "The dust drags every orbit down."}
  - {id: advice, type: trigger, at: [560, 1080], when: time, time: 5, style: fade, message: "Ride it. Save your fuel for the climb."}
  - {id: pall, type: planet, at: [1400, 1200], radius: 160, gravity: 480, sprite: builtin/planet_gas, seed: 3}
  - {id: dust, type: zone, at: [1400, 1200], radius: 760, drag: 0.016}
  - {id: port, type: planet, at: [1300, 2080], radius: 70, gravity: 35, goal: true, seed: 2}

  - {id: wreck-1, type: prop, at: [820, 520], radius: 64, heading: 30, solid: true, sprite: wreck-a}
  - {id: wreck-2, type: prop, at: [820, 1720], radius: 58, heading: 200, solid: true, sprite: wreck-b}
  - {id: wreck-3, type: prop, at: [1680, 440], radius: 70, heading: 110, solid: true, sprite: wreck-b}
  - {id: wreck-4, type: prop, at: [1960, 1520], radius: 60, heading: 290, solid: true, sprite: wreck-a}
  - {id: station, type: prop, at: [2140, 900], radius: 96, heading: 15, solid: true, sprite: station}

  - {id: lantern-1, type: beacon, at: [1060, 595], reach: 55, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1760, 775], reach: 55, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1750, 1385], reach: 55, sprite: lantern, tags: [lower], active: false}
  - {id: lantern-4, type: beacon, at: [1075, 1355], reach: 55, sprite: lantern, tags: [lower], active: false}
  - {id: lantern-5, type: beacon, at: [1400, 815], reach: 55, sprite: lantern, active: false}
  - {id: lantern-6, type: beacon, at: [1690, 1180], reach: 55, sprite: lantern, active: false}
  - {id: down, type: trigger, at: [1760, 660], when: condition, if: ship.beacons == 2, do: [{activate: lower}]}
  - {id: deeper, type: trigger, at: [950, 1400], when: condition, if: ship.beacons == 4, do: [{activate: lantern-5}]}
  - {id: deepest, type: trigger, at: [1400, 720], when: beacon, target: lantern-5, do: [{activate: lantern-6}]}

  - {id: ambush, type: trigger, at: [1880, 775], when: beacon, target: lantern-2, release: [lurker], style: shake,
     message: Something saw the light.}
  - {id: lurker, type: enemy, at: [2060, 1100], kind: chaser, drop: shields}
  - {id: unlock, type: trigger, at: [1820, 1180], when: beacon, opens_goal: true, style: zoom,
     message: "Burn now, or stay for ever."}
