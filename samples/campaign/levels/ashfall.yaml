format: 1
kind: surface
name: Ashfall
size: [20000, 20000]
par_time: 100
weather: BIRK 141840Z 16010KT 9000 HZ FEW070 31/09 Q1004
time_of_day: 18.1
snow_line: 3000
sand: ash
grass: ash
rock: basalt
objects:
  # orrery generate terrain/ash.png --landform island --seed 7
  - {id: land, type: terrain, at: [10000, 10000], heightmap: ash, size: [16000, 16000], heights: [-100, 1100]}
  - {id: start, type: start, at: [7800, 17300], altitude: 400, heading: 63}
  - {id: lantern-1, type: beacon, at: [10400, 16000], altitude: 820, reach: 150, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [12800, 14400], altitude: 900, reach: 150, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [14000, 11800], altitude: 900, reach: 150, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [13800, 9100], altitude: 780, reach: 150, sprite: lantern}
  - {id: exit, type: gate, at: [12200, 6100], altitude: 780, radius: 180}

  - {id: hint, type: trigger, at: [7800, 17300], when: time, time: 1, style: shake, message: "They have hung mines on the wind. Clear the way before you fly it."}
  - {id: mine-1, type: enemy, at: [11800, 15200], altitude: 900, kind: mine}
  - {id: mine-2, type: enemy, at: [13350, 12950], altitude: 900, kind: mine}
  - {id: mine-3, type: enemy, at: [13050, 7550], altitude: 780, kind: mine}
  - {id: sweeper, type: enemy, at: [13950, 10850], altitude: 900, kind: drone, path: [[13800, 9350]], drop: shields}
  - {id: arch, type: prop, at: [9500, 16850], radius: 160, heading: 60, model: arch}
