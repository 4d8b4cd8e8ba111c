format: 1
name: Flights
enemy_kinds:
  - {id: moth, behaviour: chaser, speed: 110, blast: 15, weapon: {range: 0}, drop: shields}
