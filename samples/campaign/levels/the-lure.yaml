format: 1
kind: orbit
name: The Lure
size: [2560, 2048]
par_time: 33
nebula: [268, 305]
backdrop: far/shroud
objects:
  - {id: start, type: start, at: [1280, 1880], heading: 0}
  - {id: veil-1, type: planet, at: [640, 640], radius: 70, gravity: 35, sprite: builtin/planet_gas, seed: 3}
  - {id: veil-2, type: planet, at: [1960, 1300], radius: 54, gravity: 35, sprite: builtin/planet_ice, seed: 1}
  - {id: stormglass, type: planet, at: [2140, 360], radius: 68, gravity: 40, surface: stormglass, seed: 2}
  - {id: station, type: prop, at: [1280, 760], radius: 90, solid: true, sprite: station}
  - {id: wreck-1, type: prop, at: [700, 1420], radius: 60, heading: 70, solid: true, sprite: wreck-a}
  - {id: lantern-1, type: beacon, at: [1280, 1440], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1280, 1060], sprite: lantern}

  - {id: call, type: trigger, at: [1280, 1760], when: time, time: 1, style: type,
     message: "A distress call, from the station. It says the same six words again and again."}
  - {id: trap, type: trigger, at: [1280, 1060], radius: 120, release: [lurker-1, lurker-2, lurker-3], style: zoom, message: It is a trap!}
  - {id: second-wave, type: trigger, at: [1280, 560], when: kill, target: lurker-1, release: [moth-1, moth-2, jailer]}
  - {id: unlock, type: trigger, at: [2140, 520], when: kill, target: jailer, opens_goal: true, style: scatter, message: The jamming has stopped.}
  - {id: lurker-1, type: enemy, at: [940, 900], kind: chaser}
  - {id: lurker-2, type: enemy, at: [1620, 900], kind: chaser}
  - {id: lurker-3, type: enemy, at: [1560, 1400], kind: chaser, drop: shields}
  - {id: moth-1, type: enemy, at: [900, 1200], kind: moth}
  - {id: moth-2, type: enemy, at: [1680, 700], kind: moth}
  - {id: jailer, type: enemy, at: [1280, 520], kind: jailer, centre: [1280, 760], drop: weapon}
