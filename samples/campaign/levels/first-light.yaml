format: 1
kind: orbit
name: First Light
size: [2304, 2304]
par_time: 34
nebula: [28, 335]
backdrop: far/hearth
loadout: {predictor: 2}                 # on loan, to show what gravity does
objectives: [{text: "Light the lanterns, then land"}]
objects:
  # A planet pulls. The ship climbs off one, and crosses to its moon.
  - {id: start, type: start, at: [800, 1527]}
  - {id: dune, type: planet, at: [800, 1880], radius: 340, gravity: 105, sprite: dune}
  - {id: pebble, type: planet, at: [280, 1600], radius: 26, gravity: 15, orbits: dune, period: -30}
  - {id: home, type: planet, at: [1700, 420], radius: 140, gravity: 50, goal: true, sprite: builtin/planet_ocean}
  - {id: lantern-1, type: beacon, at: [800, 1260], reach: 60, sprite: lantern}
  - {id: lantern-2, type: beacon, at: [900, 960], reach: 60, sprite: lantern}
  - {id: lantern-3, type: beacon, at: [1120, 700], reach: 60, sprite: lantern}
  - {id: drone, type: enemy, at: [1400, 420], kind: dummy, heading: 230}

  # Each lesson waits for the one before it.
  - {id: teach-fly, type: trigger, at: [660, 1420], when: time, style: type, duration: 7,
     message: "Dune does not like to let go. Hold {thrust}, and climb to the lantern."}
  - {id: teach-gravity, type: trigger, at: [660, 1260], when: beacon, target: lantern-1, style: fade, duration: 7,
     message: "Turn with {left} and {right}. The dotted line shows where you will fall."}
  - {id: teach-drift, type: trigger, at: [760, 960], when: beacon, target: lantern-2, style: fade,
     message: "Nothing slows you out here. To brake, turn round and thrust."}
  - {id: teach-fire, type: trigger, at: [980, 700], when: beacon, target: lantern-3, style: drop,
     message: "A dead drone blocks the road. Shoot it with {fire}, and catch what it leaves."}
  - {id: unlock, type: trigger, at: [1700, 640], when: beacon, opens_goal: true}
  - {id: teach-land, type: trigger, at: [1700, 420], radius: 340, style: slide, duration: 7,
     message: "Land on the ringed planet. Come in slowly, with your speed in the green."}
