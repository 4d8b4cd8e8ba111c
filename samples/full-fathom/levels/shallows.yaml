format: 1
kind: orbit
name: The Shallows
size: [2300, 1100]
pull: [0, 24]
backdrop: water/bright
hud: [{show: speed, place: bottom_left}]
objectives:
  - {text: Settle on the far jetty}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    texture: sandstone
    points: [[197, -490], [430, -498], [647, -490], [648, -390], [616, -270], [629, -200], [612, -140], [584, -90],
             [587, -70], [610, -20], [618, 30], [656, 80], [663, 100], [617, 160], [623, 210], [640, 226],
             [720, 216], [750, 231], [800, 281], [860, 285], [890, 294], [908, 310], [938, 370], [970, 398],
             [995, 390], [1010, 344], [1020, 336], [1080, 348], [1210, 360], [1250, 356], [1300, 341], [1480, 262],
             [1519, 230], [1530, 188], [1542, 170], [1600, 138], [1630, 131], [1661, 140], [1690, 170], [1719, 230],
             [1722, 250], [1714, 290], [1730, 309], [1940, 364], [2010, 390], [2070, 400], [2120, 425], [2156, 460],
             [2168, 490], [2154, 550], [2161, 600], [2145, 650], [2142, 730], [2080, 828], [2060, 845], [2040, 850],
             [1760, 850], [1680, 795], [1590, 765], [1573, 740], [1540, 660], [1529, 650], [1510, 646], [1440, 700],
             [1370, 775], [1322, 810], [1250, 848], [1239, 870], [1241, 920], [1230, 935], [1140, 974], [1110, 978],
             [1060, 956], [1020, 897], [1003, 850], [1023, 790], [1010, 770], [990, 760], [820, 728], [740, 688],
             [590, 700], [510, 661], [260, 662], [230, 650], [191, 610], [159, 560], [148, 460], [169, 400],
             [158, 340], [172, 280], [159, 200], [157, 70], [161, 50], [197, 0], [204, -80], [181, -170],
             [184, -260], [194, -310], [178, -400]]

  - {id: start, type: start, at: [400, 626]}
  - {id: quay, type: pad, at: [400, 654], size: [150, 20], texture: planks, refuel: true}
  - {id: jetty, type: pad, at: [1930, 844], size: [150, 20], texture: planks, goal: true}
  - {id: pearl-1, type: pearl, at: [760, 470]}
  - {id: pearl-2, type: pearl, at: [1140, 800]}
  - {id: pearl-3, type: pearl, at: [1610, 290]}

  - {id: steer, type: trigger, at: [400, 560], radius: 200, style: wave,
     message: "Turn with {left} and {right}, and hold {thrust} to go."}
  - {id: settle, type: trigger, at: [1750, 560], radius: 200, style: wave,
     message: "Come down gently, while your speed shows green."}

  - {id: fan-1, type: prop, at: [220, 603], radius: 47, sprite: sea/fan, layer: scenery}
  - {id: fan-2, type: prop, at: [540, 634], radius: 50, sprite: sea/fan, layer: scenery}
  - {id: fan-3, type: prop, at: [640, 657], radius: 51, sprite: sea/fan, layer: scenery}
  - {id: fan-4, type: prop, at: [720, 662], radius: 34, sprite: sea/fan, layer: scenery}
  - {id: coral-1, type: prop, at: [840, 690], radius: 50, sprite: sea/coral, layer: scenery}
  - {id: fan-5, type: prop, at: [960, 726], radius: 34, sprite: sea/fan, layer: scenery}
  - {id: coral-2, type: prop, at: [1060, 914], radius: 50, sprite: sea/coral, layer: scenery}
  - {id: coral-3, type: prop, at: [1160, 939], radius: 33, sprite: sea/coral, layer: scenery}
  - {id: fan-6, type: prop, at: [1240, 884], radius: 48, sprite: sea/fan, layer: scenery}
  - {id: fan-7, type: prop, at: [1280, 792], radius: 45, sprite: sea/fan, layer: scenery}
  - {id: sponge-1, type: prop, at: [1400, 719], radius: 37, sprite: sea/sponge, layer: scenery}
  - {id: fan-8, type: prop, at: [1520, 606], radius: 49, sprite: sea/fan, layer: scenery}
  - {id: kelp-1, type: prop, at: [1580, 663], radius: 99, sprite: sea/kelp, layer: scenery}
  - {id: kelp-2, type: prop, at: [1680, 740], radius: 63, sprite: sea/kelp, layer: scenery}
  - {id: fan-9, type: prop, at: [1760, 817], radius: 42, sprite: sea/fan, layer: scenery}
  - {id: coral-4, type: prop, at: [2060, 812], radius: 41, sprite: sea/coral, layer: scenery}
