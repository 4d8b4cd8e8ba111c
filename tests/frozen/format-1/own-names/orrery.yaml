format: 1
name: Own names
enemy_kinds:
  - {id: spawner, behaviour: chaser, hull: 50}
types:
  - id: wall
    sprite: builtin/boulder
    fields:
      - {name: points, type: place, list: true}
      - {name: size, type: text}
      - {name: hollow, type: integer, default: 2}
      - {name: texture, type: choice, choices: [rough, smooth]}
  - {id: pad, fields: [{name: goal, type: flag}, {name: like, type: text}]}
  - {id: zone, fields: [{name: force, type: number, unit: N}]}
  - {id: wormhole, fields: [{name: to, type: object}]}
  - {id: pickup, fields: [{name: gives, type: sprite}]}
  - {id: cargo, fields: [{name: mass, type: text}]}
  - {id: switch}
  - {id: spawner, fields: [{name: kind, type: enemy_kind}, {name: every, type: flag}]}
  - {id: runway}
  - id: planet
    fields:
      - {name: tags, type: integer}
      - {name: active, type: text}
      - {name: path, type: text, list: true}
      - {name: spin, type: flag}
      - {name: hull, type: pair}
  - {id: beacon, fields: [{name: speed, type: text}, {name: radius, type: text}]}
  - id: trigger
    fields: [{name: if, type: number}, {name: do, type: text}, {name: repeat, type: integer}, {name: size, type: flag}]
  - id: level
    fields: [{name: pull, type: text}, {name: variables, type: integer, list: true}, {name: origin, type: text}]
