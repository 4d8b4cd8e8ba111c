format: 1
kind: surface
name: The Bone Dunes
size: [20000, 20000]
par_time: 131
weather: GQNN 210600Z 06008KT 9999 FEW120 02/M20 Q0960
time_of_day: 5.9
snow_line: 3000
sand: bone
grass: bone
rock: basalt
loadout: {engine: 0}                    # thin air, and no help from the engine
objects:
  # orrery generate terrain/bone.png --landform mountains --seed 3
  - {id: land, type: terrain, at: [10000, 10000], heightmap: bone, size: [16000, 16000], heights: [-100, 1100]}
  - {id: start, type: start, at: [2300, 9100], altitude: 760, heading: 84}
  - {id: lantern-1, type: beacon, at: [5200, 8800], altitude: 740, reach: 150, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [6300, 11400], altitude: 920, reach: 150, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [6700, 14600], altitude: 920, reach: 150, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [9600, 15900], altitude: 880, reach: 150, sprite: lantern}
  - {id: lantern-5, type: beacon, at: [12300, 14600], altitude: 880, reach: 150, sprite: lantern}
  - {id: exit, type: gate, at: [12500, 11700], altitude: 780, radius: 180}

  - {id: hint, type: trigger, at: [2300, 9100], when: time, time: 1, style: spiral, message: "Every lighthouse that it ever put out, it brought here and set upright."}
  - {id: light-1, type: prop, at: [3900, 9200], radius: 110, model: lighthouse, solid: true}
  - {id: light-2, type: prop, at: [6000, 10000], radius: 110, model: lighthouse, solid: true}
  - {id: light-3, type: prop, at: [6200, 13050], radius: 110, model: lighthouse, solid: true}
  - {id: light-4, type: prop, at: [8250, 15000], radius: 110, model: lighthouse, solid: true}
  - {id: light-5, type: prop, at: [11050, 15500], radius: 110, model: lighthouse, solid: true}
  - {id: light-6, type: prop, at: [12150, 13150], radius: 110, model: lighthouse, solid: true}
  - {id: watcher, type: enemy, at: [6350, 13350], altitude: 920, kind: kite, centre: [6550, 13300]}
  - {id: sweeper, type: enemy, at: [12400, 13300], altitude: 880, kind: drone, path: [[12450, 12150]], drop: weapon}
