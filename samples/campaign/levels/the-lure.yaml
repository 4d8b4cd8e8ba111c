format: 1
kind: orbit
name: The Lure
size: [2816, 2304]
par_time: 50
nebula: [268, 305]
backdrop: far/shroud
loadout: {predictor: 3}
objectives: [{text: Circle the heart, done: ship.beacons == 6}]
objects:
  # A cave with a planet in it. There is just room to orbit, and the way out is uphill.
  - {id: start, type: start, at: [420, 1880], heading: 55, fuel: 11}
  - {id: call, type: trigger, at: [420, 1760], when: time, time: 0.5, style: type, duration: 3.5,
     message: "A distress call, from inside a hollow moon."}
  - {id: hint, type: trigger, at: [750, 1500], when: beacon, target: lantern-1, style: fade, duration: 3,
     message: "Its heart is heavy. Do not hover: circle it."}
  - {id: heart, type: planet, at: [1400, 1200], radius: 260, gravity: 135, sprite: ember}
  - {id: south-shell, type: wall, at: [1400, 1200], texture: basalt,
     points: [[690, -380], [810, -120], [810, 160], [690, 430], [490, 610], [250, 730], [-30, 830],
              [-300, 730], [-560, 600], [-370, 460], [-220, 510], [-80, 550], [70, 540], [230, 480],
              [320, 450], [430, 340], [520, 200], [600, 50], [540, -90], [520, -230]]}
  - {id: north-shell, type: wall, at: [1400, 1200], texture: basalt,
     points: [[-720, 330], [-780, 60], [-800, -200], [-630, -440], [-480, -650], [-220, -750], [40, -800],
              [290, -750], [560, -620], [370, -470], [210, -490], [90, -580], [-60, -600], [-200, -550],
              [-320, -430], [-430, -330], [-500, -240], [-540, -80], [-520, 60], [-550, 200]]}
  - {id: stormglass, type: planet, at: [2400, 440], radius: 76, gravity: 40, surface: stormglass, seed: 2}
  - {id: station, type: prop, at: [1640, 1660], radius: 60, heading: 150, solid: true, sprite: station}
  - {id: wreck, type: prop, at: [560, 1500], radius: 60, heading: 70, solid: true, sprite: wreck-a}
  - {id: lantern-1, type: beacon, at: [850, 1600], reach: 50, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [1300, 1580], reach: 50, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1790, 1200], reach: 50, sprite: lantern, active: false}
  - {id: lantern-4, type: beacon, at: [1400, 810], reach: 50, sprite: lantern, active: false}
  - {id: lantern-5, type: beacon, at: [1010, 1200], reach: 50, sprite: lantern, active: false}
  - {id: lantern-6, type: beacon, at: [1560, 1540], reach: 50, sprite: lantern, active: false}
  - {id: wake-3, type: trigger, at: [1260, 1640], when: beacon, target: lantern-2, do: [{activate: lantern-3}]}
  - {id: wake-4, type: trigger, at: [1880, 1240], when: beacon, target: lantern-3, do: [{activate: lantern-4}]}
  - {id: wake-5, type: trigger, at: [1400, 720], when: beacon, target: lantern-4, do: [{activate: lantern-5}]}
  - {id: wake-6, type: trigger, at: [920, 1200], when: beacon, target: lantern-5, do: [{activate: lantern-6}]}

  - {id: trap, type: trigger, at: [1380, 1690], when: beacon, target: lantern-2, release: [lurker-1, lurker-2, jailer],
     style: zoom, message: It is a trap!}
  - {id: lit, type: trigger, at: [1880, 1120], when: beacon, opens_goal: true}
  - {id: unlock, type: trigger, at: [2400, 600], when: kill, target: jailer, opens_goal: true, style: scatter,
     message: The jamming has stopped.}
  - {id: lurker-1, type: enemy, at: [1140, 900], kind: chaser}
  - {id: lurker-2, type: enemy, at: [1800, 1340], kind: chaser, drop: shields}
  - {id: jailer, type: enemy, at: [1400, 890], kind: jailer, planet: heart, drop: weapon}
