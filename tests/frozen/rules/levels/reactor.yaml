format: 1
kind: orbit
name: Reactor Raid
size: [1600, 1500]
pull: [0, 26]
nebula: [10, 280]
loadout: {tank: 2}
variables: {seconds: 60, melting: 0}
hud: [{show: timer, label: Meltdown, value: seconds, if: melting}]
objectives:
  - {text: Destroy the reactor, done: melting}
  - {text: Tow the pod up into the sky, done: count(pod) == 0}
objects:
  - {id: crust, type: wall, at: [0, 0],
     points: [[-900, 470], [120, 430], [330, 500], [560, 470], [590, 700], [520, 900], [300, 960], [220, 1130],
              [300, 1330], [760, 1330], [980, 1380], [1400, 1380], [1460, 1180], [1380, 1000], [1120, 960], [900, 900],
              [860, 700], [900, 480], [1150, 420], [1400, 490], [2500, 450], [2500, 1880], [-900, 1880]]}
  - {id: start, type: start, at: [400, 260]}
  - {id: reactor, type: prop, at: [380, 1284], radius: 44, sprite: builtin/boss, solid: true, hull: 60}
  - {id: cage, type: wall, at: [1110, 1170], size: [20, 440], texture: metal}
  - {id: pod, type: cargo, at: [1280, 1366]}
  - {id: guard, type: enemy, at: [640, 1316]}

  - {id: breach, type: trigger, at: [380, 1180], when: kill, target: reactor,
     do: [{deactivate: cage}, {set: melting, to: 1}, {activate: countdown}, {sound: builtin/alarm},
          {message: "The cage is open. Press {tow} to tow the pod."}]}
  - {id: countdown, type: trigger, at: [460, 1100], when: time, time: 1, repeat: true, active: false,
     do: [{add: seconds, by: -1}]}
  - {id: meltdown, type: trigger, at: [540, 1100], when: condition, if: seconds <= 0, do: [{lose: The reactor blew}]}
  - {id: escape, type: trigger, at: [800, 150], size: [1600, 300], target: pod,
     do: [{deactivate: pod}, {win: "Out, with {seconds} s to spare"}]}
