format: 1
kind: surface
name: Glass Fjord
size: [20000, 20000]
par_time: 106
weather: BGSF 020910Z 25014KT 9999 -SN FEW060 M08/M12 Q1021
time_of_day: 7.2
snow_line: 160
sand: ice
grass: ice
objects:
  # orrery generate terrain/fjord.png --landform coast --seed 4
  - {id: land, type: terrain, at: [10000, 10000], heightmap: fjord, size: [16000, 16000], heights: [-100, 1100]}
  - {id: start, type: start, at: [3600, 10900], altitude: 560, heading: 55}
  - {id: lantern-1, type: beacon, at: [6300, 9000], altitude: 600, reach: 150, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [9000, 7600], altitude: 600, reach: 150, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [11400, 6000], altitude: 640, reach: 150, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [13000, 5800], altitude: 740, reach: 150, sprite: lantern}
  - {id: exit, type: gate, at: [15600, 4900], altitude: 740, radius: 180}

  - {id: hint, type: trigger, at: [3600, 10900], when: time, time: 1, style: fade, message: "The watchers circle here too. Lead them, and fire early."}
  - {id: light, type: prop, at: [5300, 9300], radius: 90, model: lighthouse, solid: true}
  - {id: watcher-1, type: enemy, at: [7750, 8500], altitude: 600, kind: kite, centre: [7650, 8300]}
  - {id: watcher-2, type: enemy, at: [10550, 6800], altitude: 640, kind: kite, centre: [10450, 6650], anticlockwise: true, drop: shields}
