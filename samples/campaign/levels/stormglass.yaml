format: 1
kind: surface
name: Stormglass
size: [20000, 20000]
par_time: 100
weather: EINN 031420Z 22024G38KT 6000 RA BKN035 09/08 Q0987
time_of_day: 16.5
snow_line: 3000
grass: moss
rock: basalt
objects:
  # orrery generate terrain/storm.png --landform coast --seed 21
  - {id: land, type: terrain, at: [10000, 10000], heightmap: storm, size: [16000, 16000], heights: [-100, 1100]}
  - {id: start, type: start, at: [6500, 16200], altitude: 340, heading: 45}
  - {id: lantern-1, type: beacon, at: [8800, 13900], altitude: 300, reach: 150, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [10900, 12000], altitude: 360, reach: 150, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [13000, 10200], altitude: 700, reach: 150, sprite: lantern}
  - {id: lantern-4, type: beacon, at: [15300, 9500], altitude: 740, reach: 150, sprite: lantern}
  - {id: exit, type: gate, at: [17600, 9300], altitude: 740, radius: 180}

  - {id: hint, type: trigger, at: [6500, 16200], when: time, time: 1, style: slide, message: "The gate is dark. Light every lantern, and mind the gusts."}
  - {id: unlock, type: trigger, at: [17600, 9300], when: beacon, opens_goal: true, style: rainbow, message: The gate is awake.}
  - {id: ambush, type: trigger, at: [10900, 12000], when: beacon, target: lantern-2, release: [hawk], style: shake, message: Dead ahead!}
  - {id: hawk, type: enemy, at: [12800, 10400], altitude: 740, kind: drone, path: [[11550, 11450]], drop: engine}
  - {id: picket, type: enemy, at: [10000, 12900], kind: pylon}
  - {id: light, type: prop, at: [8350, 14800], radius: 90, model: lighthouse, solid: true}
