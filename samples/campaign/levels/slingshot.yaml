format: 1
kind: orbit
name: Slingshot
size: [3072, 2048]
par_time: 40
nebula: [28, 335]
backdrop: far/hearth
objects:
  - {id: start, type: start, at: [300, 1560], heading: 80}
  - {id: hint, type: trigger, at: [300, 1440], when: time, time: 1, style: fade,
     message: "Let the giant bend your path. Each lantern and each kill takes seconds off the clock."}

  - {id: giant, type: planet, at: [1300, 1040], radius: 150, gravity: 60}
  - {id: cinder, type: planet, at: [640, 620], radius: 56, gravity: 40, sprite: builtin/planet_rock, seed: 1}

  # A broken moon guards the short way.
  - {id: shard-1, type: planet, at: [1620, 520], radius: 24, gravity: 25}
  - {id: shard-2, type: planet, at: [1770, 640], radius: 16, gravity: 25}
  - {id: shard-3, type: planet, at: [1860, 790], radius: 22, gravity: 25}
  - {id: shard-4, type: planet, at: [1470, 440], radius: 14, gravity: 25}

  - {id: lantern-1, type: beacon, at: [820, 1480], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1380, 1470], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1840, 1200], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [2280, 860], sprite: lantern}

  - {id: post, type: planet, at: [1160, 1860], radius: 44, gravity: 25, sprite: builtin/planet_rock}
  - {id: picket, type: enemy, at: [1160, 1800], kind: turret, planet: post, drop: predictor}
  - {id: sentry, type: enemy, at: [2380, 1220], kind: turret, heading: 270}
  - {id: skerry, type: planet, at: [2660, 480], radius: 72, gravity: 40, surface: skerry-sound, seed: 3}
