format: 1
kind: orbit
name: Rescue
size: [1800, 1000]
pull: [0, 24]
nebula: [170, 230]
variables: {aboard: 0, saved: 0}
hud:
  - {show: counter, label: Aboard, value: aboard, of: 2}
  - {show: counter, label: Saved, value: saved, of: 5}
objectives: [{text: Bring five survivors to the base, done: saved >= 5}]
objects:
  - {id: ground, type: wall, at: [0, 1000],
     points: [[-900, -420], [-100, -480], [70, -380], [250, -380], [300, -200], [380, -110], [560, -110], [640, -260],
              [780, -330], [1020, -330], [1090, -190], [1170, -90], [1340, -90], [1400, -250], [1570, -250],
              [1600, -470], [1780, -470], [1900, -560], [2700, -440], [2700, 380], [-900, 380]]}
  - {id: base, type: pad, at: [900, 664], size: [200, 12], refuel: true}
  - {id: start, type: start, at: [900, 644]}

  - {id: ledge-1, type: pad, at: [160, 614], size: [130, 12]}
  - {id: ledge-2, type: pad, at: [470, 884], size: [130, 12]}
  - {id: ledge-3, type: pad, at: [1255, 904], size: [130, 12]}
  - {id: ledge-4, type: pad, at: [1485, 744], size: [130, 12]}
  - {id: ledge-5, type: pad, at: [1690, 524], size: [130, 12]}
  - {id: survivor-1, type: prop, at: [115, 594], radius: 14, sprite: builtin/cargo}
  - {id: survivor-2, type: prop, at: [425, 864], radius: 14, sprite: builtin/cargo}
  - {id: survivor-3, type: prop, at: [1300, 884], radius: 14, sprite: builtin/cargo}
  - {id: survivor-4, type: prop, at: [1530, 724], radius: 14, sprite: builtin/cargo}
  - {id: survivor-5, type: prop, at: [1735, 504], radius: 14, sprite: builtin/cargo}

  # A full ship leaves a trigger unfired, so its survivor is still there next time.
  - {id: board-1, type: trigger, at: [160, 540], when: land, target: ledge-1, if: aboard < 2,
     do: [{add: aboard}, {deactivate: survivor-1}, {sound: builtin/upgrade}]}
  - {id: board-2, type: trigger, at: [470, 810], when: land, target: ledge-2, if: aboard < 2,
     do: [{add: aboard}, {deactivate: survivor-2}, {sound: builtin/upgrade}]}
  - {id: board-3, type: trigger, at: [1255, 830], when: land, target: ledge-3, if: aboard < 2,
     do: [{add: aboard}, {deactivate: survivor-3}, {sound: builtin/upgrade}]}
  - {id: board-4, type: trigger, at: [1485, 670], when: land, target: ledge-4, if: aboard < 2,
     do: [{add: aboard}, {deactivate: survivor-4}, {sound: builtin/upgrade}]}
  - {id: board-5, type: trigger, at: [1690, 450], when: land, target: ledge-5, if: aboard < 2,
     do: [{add: aboard}, {deactivate: survivor-5}, {sound: builtin/upgrade}]}
  - {id: unload, type: trigger, at: [860, 540], when: land, target: base, if: aboard > 0, repeat: true,
     do: [{add: saved, by: aboard}, {set: aboard, to: 0}, {message: "{saved} of 5 are safe."}]}
  - {id: all-safe, type: trigger, at: [940, 540], when: condition, if: saved >= 5, do: [{win: Everyone is home}]}
