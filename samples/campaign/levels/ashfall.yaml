format: 1
kind: surface
name: Ashfall
size: [20000, 20000]
par_time: 130
weather: BIRK 141840Z 09016G24KT 9000 HZ FEW070 31/09 Q1004
time_of_day: 17.6
snow_line: 3000
sand: ash
grass: ash
rock: basalt
hud: [{show: timer, label: Ash, value: 160 - time, place: top_right}]
objects:
  # orrery generate terrain/ash.png --landform island --seed 7
  - {id: land, type: terrain, at: [10000, 10000], heightmap: ash, size: [16000, 16000], heights: [-100, 1100], grid: 449}
  - {id: cinders, type: scatter, at: [11300, 10500], radius: 5200, kind: rock, spacing: 55, sizes: [8, 34], slopes: [0, 32], cover: 55, seed: 3}

  - {id: start, type: start, at: [13900, 5900], altitude: 120, heading: 228}
  - {id: late, type: trigger, at: [14500, 5900], when: time, time: 160, do: [{lose: "The ash has come down."}]}
  - {id: hint, type: trigger, at: [13900, 5400], when: time, time: 1,
     do: [{message: "The road runs up the valley.", style: shake}, {message: "They have hung mines along it.", style: shake}]}

  # Narrow gates follow the valley's floor to its head.
  - {id: gate-1, type: gate, at: [12950, 6750], altitude: 200, radius: 34, heading: 220, order: 1}
  - {id: gate-2, type: gate, at: [12250, 7800], altitude: 330, radius: 31, heading: 200, order: 2}
  - {id: gate-3, type: gate, at: [12050, 8900], altitude: 165, radius: 29, heading: 195, order: 3}
  - {id: gate-4, type: gate, at: [11600, 10000], altitude: 265, radius: 29, heading: 225, order: 4}
  - {id: gate-5, type: gate, at: [10200, 10650], altitude: 330, radius: 28, heading: 225, order: 5}
  - {id: gate-6, type: gate, at: [9600, 12350], altitude: 790, radius: 31, heading: 185, order: 6}
  - {id: gate-7, type: gate, at: [10000, 14450], altitude: 260, radius: 28, heading: 165, order: 7}
  - {id: gate-8, type: gate, at: [10300, 15500], altitude: 60, radius: 28, heading: 165, order: 8}

  # The vent's hot air carries an aircraft up the wall at the valley's head, and scorches it.
  - {id: vent, type: zone, at: [9850, 11650], radius: 380, depth: 600, updraught: 18, damage: 4}
  - {id: warn, type: trigger, at: [10200, 10150], when: gate, target: gate-5, style: zoom, message: "Full throttle, and ride the vent."}

  - {id: mine-1, type: enemy, at: [12550, 7330], altitude: 275, kind: mine}
  - {id: mine-2, type: enemy, at: [10900, 10330], altitude: 300, kind: mine}
  - {id: sweeper, type: enemy, at: [10250, 15300], altitude: 110, kind: drone, path: [[10050, 14650]], drop: shields}
  - {id: lantern-1, type: beacon, at: [11900, 9480], altitude: 270, reach: 55, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [9860, 13300], altitude: 590, reach: 55, sprite: lantern}
  - {id: arch, type: prop, at: [13650, 6650], radius: 60, heading: 45, model: arch}
