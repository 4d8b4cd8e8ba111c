format: 1
kind: orbit
size: [1200, 800]
pull: none
variables: [1, 2]
origin: Earth
objects:
  - {id: start, type: start, at: [100, 400], heading: 90}
  - {id: home, type: planet, at: [1000, 400], goal: true, tags: 4, active: never, path: [a, b], spin: true, hull: [1, 2]}
  - {id: lamp, type: beacon, at: [300, 400], speed: fast, radius: wide}
  - {id: foe, type: enemy, kind: spawner, at: [600, 700]}
  - {id: hello, type: trigger, at: [200, 400], message: Hello, if: 0.5, do: nothing, repeat: 3, size: true}
  - {id: w, type: wall, at: [500, 400], points: [[480, 300], [520, 500]], size: large, texture: smooth}
  - {id: p, type: pad, at: [500, 100], goal: true, like: wall}
  - {id: z, type: zone, at: [500, 200], force: 9.5}
  - {id: in, type: wormhole, at: [600, 100], to: home}
  - {id: gem, type: pickup, at: [700, 100], gives: builtin/credits}
  - {id: box, type: cargo, at: [800, 100], mass: heavy}
  - {id: lever, type: switch, at: [900, 100]}
  - {id: nest, type: spawner, at: [900, 700], kind: spawner, every: true}
  - {id: strip, type: runway, at: [200, 700]}
