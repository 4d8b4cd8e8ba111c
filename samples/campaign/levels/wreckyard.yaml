format: 1
kind: orbit
name: Wreckyard
size: [2816, 2048]
par_time: 34
nebula: [268, 305]
backdrop: far/shroud
objects:
  - {id: start, type: start, at: [260, 1020], heading: 90}
  - {id: pall, type: planet, at: [1420, 1020], radius: 100, gravity: 35, sprite: builtin/planet_gas, seed: 3}
  - {id: port, type: planet, at: [2480, 1620], radius: 58, gravity: 35, goal: true, seed: 2}
  - {id: wreck-1, type: prop, at: [820, 560], radius: 64, heading: 30, solid: true, sprite: wreck-a}
  - {id: wreck-2, type: prop, at: [900, 1560], radius: 58, heading: 200, solid: true, sprite: wreck-b}
  - {id: wreck-3, type: prop, at: [1700, 380], radius: 70, heading: 110, solid: true, sprite: wreck-b}
  - {id: wreck-4, type: prop, at: [1840, 1600], radius: 60, heading: 290, solid: true, sprite: wreck-a}
  - {id: station, type: prop, at: [2340, 700], radius: 96, heading: 15, solid: true, sprite: station}
  - {id: lantern-1, type: beacon, at: [820, 1020], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1400, 620], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [2020, 1020], sprite: lantern}

  # Each lantern wakes what was hiding in the wrecks.
  - {id: hint, type: trigger, at: [260, 880], when: time, time: 1, style: fade,
     message: "The port is shut until all three lanterns burn. It is very quiet here."}
  - {id: ambush-1, type: trigger, at: [820, 900], when: beacon, target: lantern-1, release: [lurker-1], style: shake, message: Something saw the light.}
  - {id: ambush-2, type: trigger, at: [1400, 500], when: beacon, target: lantern-2, release: [lurker-2, lurker-3]}
  - {id: ambush-3, type: trigger, at: [2020, 900], when: beacon, target: lantern-3, release: [lurker-4, moth]}
  - {id: unlock, type: trigger, at: [2480, 1480], when: beacon, opens_goal: true, style: rainbow, message: The port is open.}
  - {id: lurker-1, type: enemy, at: [900, 660], kind: chaser}
  - {id: lurker-2, type: enemy, at: [1600, 440], kind: chaser, drop: shields}
  - {id: lurker-3, type: enemy, at: [1020, 480], kind: chaser}
  - {id: lurker-4, type: enemy, at: [2260, 840], kind: chaser}
  - {id: moth, type: enemy, at: [1900, 1460], kind: moth}
