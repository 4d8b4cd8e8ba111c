format: 1
kind: orbit
name: First Light
size: [2048, 1280]
par_time: 40
objects:
  - {id: start, type: start, at: [260, 420], heading: 90}

  # The lanterns mark the safe way round the dune world.
  - {id: dune, type: planet, at: [860, 700], radius: 84, gravity: 50, sprite: planets/dune}
  - {id: dune-moon, type: planet, at: [560, 930], radius: 26, gravity: 30, sprite: planets/moon}
  - {id: lantern-1, type: beacon, at: [600, 400], sprite: lantern}
  - {id: lantern-2, type: beacon, at: [980, 440], sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1330, 640], sprite: lantern}

  - {id: frost, type: planet, at: [1460, 250], radius: 40, gravity: 35}
  - {id: guard, type: enemy, at: [1240, 1010], kind: turret, heading: 315}
  - {id: home, type: planet, at: [1720, 920], radius: 60, gravity: 40, goal: true}
