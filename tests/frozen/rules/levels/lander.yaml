format: 1
kind: orbit
name: Lander
size: [1600, 900]
pull: [0, 30]
nebula: [215, 250]
variables: {worth: 0, score: 0}
hud: [{show: counter, label: Fuel left, value: ship.fuel}]
objectives: [{text: Land with fuel to spare, done: worth > 0}]
objects:
  - {id: ground, type: wall, at: [0, 900],
     points: [[-900, -260], [-300, -330], [60, -250], [190, -130], [470, -130], [560, -250], [690, -330], [770, -260],
              [850, -70], [990, -70], [1050, -230], [1170, -400], [1260, -350], [1330, -200], [1400, -200],
              [1460, -380], [1640, -450], [2500, -300], [2500, 380], [-900, 380]]}
  - {id: start, type: start, at: [200, 160], velocity: [40, 0]}
  - {id: plain, type: pad, at: [330, 764], size: [220, 12]}
  - {id: valley, type: pad, at: [920, 824], size: [110, 12]}
  - {id: cleft, type: pad, at: [1365, 694], size: [60, 12]}

  # Each pad says what a second of fuel is worth, and one rule does the scoring.
  - {id: on-plain, type: trigger, at: [330, 700], when: land, target: plain, do: [{set: worth, to: 5}]}
  - {id: on-valley, type: trigger, at: [920, 760], when: land, target: valley, do: [{set: worth, to: 10}]}
  - {id: on-cleft, type: trigger, at: [1365, 630], when: land, target: cleft, do: [{set: worth, to: 25}]}
  - id: scoring
    type: trigger
    at: [800, 120]
    when: condition
    if: worth > 0
    do:
      - {set: score, to: ship.fuel * worth}
      - {give: credits, amount: score}
      - {win: "Down, with {score} points"}
