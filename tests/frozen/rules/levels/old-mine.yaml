format: 1
kind: orbit
name: The Old Mine
size: [3000, 2000]
pull: [0, 30]
par_time: 90
nebula: [24, 262]
loadout: {predictor: 1}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    points: [[120, 330], [190, 190], [340, 130], [560, 150], [720, 110], [900, 190], [1010, 330], [1130, 300],
             [1240, 180], [1480, 140], [1700, 210], [1860, 150], [2160, 130], [2420, 200], [2700, 170], [2860, 330],
             [2830, 600], [2890, 900], [2820, 1250], [2880, 1560], [2780, 1800], [2500, 1860], [2100, 1860],
             [1850, 1790], [1620, 1850], [1300, 1800], [1080, 1660], [900, 1740], [620, 1850], [300, 1850],
             [150, 1700], [190, 1400], [330, 1250], [600, 1210], [820, 1300], [1000, 1380], [1250, 1330],
             [1500, 1420], [1800, 1380], [2100, 1440], [2380, 1340], [2470, 1100], [2440, 820], [2260, 690],
             [1950, 740], [1700, 660], [1480, 760], [1260, 700], [1090, 560], [930, 600], [760, 700], [220, 700],
             [130, 560]]
  - {id: stalactite, type: wall, at: [1700, 200], points: [[-90, -30], [100, -40], [40, 110], [12, 230], [-30, 90]]}
  - {id: floe, type: wall, at: [2250, 1850], texture: ice, friction: 0.02,
     points: [[-330, -20], [-240, -70], [180, -60], [330, -10], [260, 60], [-260, 50]]}
  - {id: fan, type: wall, at: [2650, 1000], size: [250, 18], spin: 24, texture: metal}
  - {id: rubble, type: wall, at: [1040, 1520], hull: 40,
     points: [[-50, -170], [30, -160], [55, -40], [40, 60], [70, 170], [-20, 190], [-45, 40]]}
  - {id: wire, type: live_wire, at: [1380, 330], heading: 80, size: [330, 8]}

  - {id: start, type: start, at: [400, 672]}
  - {id: base, type: pad, at: [400, 692], refuel: true}
  - {id: ferry, type: pad, at: [1900, 620], checkpoint: true, refuel: true, path: [[2200, 600]], speed: 30}
  - {id: home, type: pad, at: [460, 1842], size: [160, 16], goal: true}

  - {id: draught, type: zone, at: [1600, 1620], size: [260, 440], force: [-40, -60]}
  - {id: sump, type: zone, at: [2660, 1730], radius: 130, drag: 2}
  - {id: pod, type: cargo, at: [600, 680], tags: [ore]}
  - {id: gem, type: pickup, at: [860, 280], gives: credits}
  - {id: key, type: pickup, at: [2680, 330], spin: 60}
  - {id: lever, type: switch, at: [2845, 1560]}
  - {id: nest, type: spawner, at: [2300, 1500], most: 1, every: 12, hull: 60}
  - {id: light, type: beacon, at: [1500, 560], path: [[1500, 420]], speed: 25}
  - {id: gun, type: enemy, at: [1950, 726]}
  - {id: shortcut, type: wormhole, at: [700, 1400], radius: 30, to: back}
  - {id: back, type: wormhole, at: [420, 300], radius: 30}

  - {id: hello, type: trigger, at: [400, 600], size: [400, 200], message: Find the key and the switch.}
  - {id: found, type: trigger, at: [2600, 330], when: collect, target: key, opens_goal: true, message: The key.}
  - {id: thrown, type: trigger, at: [2760, 1560], when: switch, opens_goal: true, message: The power is on.}
