format: 1
kind: surface
size: [9000, 9000]
sea_level: 20
weather: EICK 180730Z 23015G28KT 8000 -RA BKN030 11/09 Q1007
objects:
  - {id: land, type: terrain, heightmap: hills, at: [4500, 4500], size: [8000, 8000], heights: [0, 700], grid: 49}
  - {id: start, type: start, at: [1500, 4500], altitude: 650, heading: 90}
  - {id: lamp, type: beacon, at: [3500, 4300], altitude: 850}
  - {id: gun, type: enemy, at: [4500, 4700]}
  - {id: tank, type: enemy, kind: patrol, at: [3000, 5200], path: [[3600, 5200]], speed: 15}
  - {id: tower, type: prop, at: [2600, 4000], solid: true}
  - {id: exit, type: gate, at: [7500, 4500], altitude: 800}
  - {id: unlock, type: trigger, at: [3500, 4300], when: beacon, opens_goal: true}
