format: 1
kind: orbit
name: Slingshot
size: [3072, 2048]
par_time: 60
objects:
  - {id: start, type: start, at: [300, 1560], heading: 60}

  # The giant bends the path, and the pulsar pushes it back out.
  - {id: giant, type: planet, at: [1300, 1080], radius: 150, gravity: 70, sprite: planets/giant}
  - {id: pulsar, type: planet, at: [2060, 1420], radius: 44, gravity: -240}
  - {id: cinder, type: planet, at: [640, 620], radius: 56, gravity: 50}

  # A broken moon guards the short way.
  - {id: shard-1, type: planet, at: [1620, 520], radius: 24, gravity: 25, sprite: planets/moon}
  - {id: shard-2, type: planet, at: [1770, 640], radius: 16, gravity: 25}
  - {id: shard-3, type: planet, at: [1860, 790], radius: 22, gravity: 25}
  - {id: shard-4, type: planet, at: [1470, 440], radius: 14, gravity: 25}

  - {id: lantern-1, type: beacon, at: [820, 1480], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1380, 1470], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1800, 1160], sprite: lantern}
  - {id: lantern-4, type: beacon, at: [2280, 800], sprite: lantern}

  - {id: picket, type: enemy, at: [1120, 1820], kind: turret}
  - {id: warden, type: enemy, at: [2500, 1080], kind: warden, heading: 270}
  - {id: skerry, type: planet, at: [2660, 480], radius: 72, gravity: 45, surface: skerry-sound, sprite: planets/verdant}
