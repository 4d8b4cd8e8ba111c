format: 1
name: Rules
types:
  - id: live_wire
    like: wall
    help: A cable that burns what touches it.
    size: [200, 8]
    defaults: {damage: 25, bounce: 0.9, texture: metal}
