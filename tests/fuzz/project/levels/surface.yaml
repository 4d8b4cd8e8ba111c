format: 1
kind: surface
name: Surface
size: [2000, 2000]
sea_level: 0
weather: EICK 180730Z 23020G32KT 3500 -RADZ OVC004 11/11 Q1007
objects:
  - {id: land, type: terrain, heightmap: hill, at: [1000, 1000], size: [1600, 1600], heading: 20, grid: 5}
  - {id: start, type: start, at: [600, 1000], altitude: 200, heading: 90}
  - {id: exit, type: gate, at: [1700, 1000], altitude: 200}
  - {id: light, type: beacon, at: [640, 1000], altitude: 200}
  - {id: tower, type: prop, at: [900, 1000], radius: 20, solid: true, model: wedge}
  - {id: wood, type: scatter, at: [700, 1000], radius: 150, surfaces: [sand, grass, rock], painted: [{at: [0, 0], cells: 40r5p979x}]}
  - {id: gun, type: enemy, at: [800, 900], kind: turret}
  - {id: guard, type: enemy, at: [800, 1000], altitude: 200, kind: fan, path: [[900, 900]]}
  - {id: go, type: trigger, at: [600, 1000], when: time, message: Go.}
  - {id: strip, type: runway, at: [800, 1000], size: [60, 500], altitude: 196, heading: 90, goal: true}
  - {id: ring, type: gate, at: [660, 1000], altitude: 200, heading: 90, order: 1}
  - {id: plume, type: zone, at: [620, 1000], radius: 80, updraught: -3, damage: 1}
  - {id: prize, type: pickup, at: [680, 1000], altitude: 200}
