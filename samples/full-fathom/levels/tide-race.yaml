format: 1
kind: orbit
name: The Tide Race
size: [2800, 1600]
pull: [0, 24]
par_time: 80
backdrop: water/green
variables: {found: 0}
objectives:
  - {text: Ride the current to the bell, done: found}
  - {text: Tow the bell to the hoist}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    texture: slate
    points: [[385, -490], [530, -497], [695, -490], [681, -430], [677, -360], [704, -260], [706, -230], [700, -209],
             [672, -170], [668, -150], [677, -20], [694, 70], [696, 200], [675, 270], [680, 290], [690, 296],
             [810, 299], [880, 332], [940, 330], [1000, 338], [1050, 324], [1130, 331], [1190, 300], [1290, 272],
             [1370, 296], [1420, 286], [1450, 288], [1530, 321], [1640, 334], [1690, 333], [1760, 370], [1859, 360],
             [1920, 345], [2000, 362], [2070, 345], [2094, 350], [2140, 376], [2190, 379], [2250, 401], [2310, 393],
             [2330, 401], [2411, 500], [2485, 620], [2501, 660], [2503, 700], [2496, 730], [2470, 749], [2399, 770],
             [2392, 790], [2400, 810], [2420, 832], [2450, 847], [2560, 860], [2590, 870], [2601, 880], [2610, 910],
             [2604, 980], [2561, 1050], [2554, 1140], [2520, 1178], [2466, 1260], [2498, 1300], [2511, 1330],
             [2490, 1404], [2480, 1419], [2460, 1430], [2120, 1430], [2040, 1436], [1980, 1461], [1910, 1462],
             [1870, 1483], [1850, 1486], [1790, 1450], [1720, 1435], [1620, 1397], [1509, 1410], [1350, 1365],
             [1280, 1376], [1210, 1357], [1166, 1370], [1130, 1412], [1110, 1425], [1040, 1425], [980, 1448],
             [920, 1422], [830, 1419], [770, 1390], [720, 1354], [662, 1330], [620, 1243], [510, 1185], [490, 1150],
             [462, 1010], [471, 950], [509, 870], [514, 790], [508, 760], [430, 721], [250, 719], [220, 687],
             [200, 620], [214, 560], [196, 470], [202, 420], [231, 370], [349, 230], [361, 200], [355, 150],
             [316, 90], [309, 60], [335, 0], [365, -140], [391, -210], [388, -240], [350, -312], [341, -360],
             [350, -410]]
  - id: rock-1
    type: wall
    at: [1420, 888]
    texture: slate
    points: [[-110, -320], [-200, -286], [-280, -296], [-340, -276], [-400, -272], [-460, -254], [-520, -271],
             [-617, -228], [-615, -128], [-583, -18], [-588, 12], [-620, 54], [-629, 82], [-627, 122], [-610, 149],
             [-580, 170], [-480, 215], [-440, 210], [-380, 190], [-280, 177], [-231, 212], [-200, 217], [-188, 212],
             [-181, 192], [-197, 122], [-196, 92], [-180, 62], [-150, 38], [-131, 12], [-120, -75], [-105, -98],
             [-30, -138], [10, -141], [97, -118], [116, -98], [128, -68], [130, -28], [95, 82], [94, 112],
             [138, 202], [170, 221], [200, 227], [300, 212], [420, 228], [490, 205], [560, 202], [600, 184],
             [640, 197], [660, 192], [700, 125], [740, 83], [744, 62], [730, 43], [686, 22], [650, -52], [510, -167],
             [480, -183], [416, -198], [350, -244], [270, -233], [170, -266], [100, -300], [-70, -322]]

  - {id: start, type: start, at: [340, 686]}
  - {id: quay, type: pad, at: [340, 714], size: [150, 20], texture: planks, refuel: true}
  - {id: air, type: pad, at: [2380, 1424], size: [150, 20], texture: planks, refuel: true, checkpoint: true}
  - {id: bell, type: bell, at: [2200, 1409], mass: 0.7}
  - {id: flood, type: current, at: [1380, 440], force: [210, -24],
     points: [[-360, -200], [300, -200], [380, 0], [300, 210], [-360, 210], [-290, 0]]}
  - {id: ebb, type: current, at: [1400, 1270], force: [-210, -24],
     points: [[340, -170], [-280, -200], [-350, 0], [-280, 170], [340, 200], [270, 0]]}
  - {id: pearl-1, type: pearl, at: [1500, 430]}
  - {id: pearl-2, type: pearl, at: [2480, 1000]}
  - {id: pearl-3, type: pearl, at: [1420, 890]}
  - {id: urchin-1, type: urchin, at: [2150, 924]}
  - {id: urchin-2, type: urchin, at: [2300, 406]}
  - {id: urchin-3, type: urchin, at: [780, 1384]}
  - {id: urchin-4, type: urchin, at: [1150, 1374]}
  - {id: hoist, type: hoist, at: [520, 280]}

  - {id: raised, type: trigger, at: [520, 280], radius: 90, target: bell,
     do: [{sound: bell}, {win: Three bells are home}]}
  - {id: current, type: trigger, at: [800, 480], radius: 160, style: wave,
     message: "The tide runs one way only."}
  - {id: rest, type: trigger, at: [2280, 1250], radius: 240, do: [{set: found, to: 1}], style: wave,
     message: "Rest on a jetty to fill up with air."}

  - {id: sponge-1, type: prop, at: [480, 721], radius: 32, sprite: sea/sponge, layer: scenery}
  - {id: kelp-1, type: prop, at: [700, 1291], radius: 64, sprite: sea/kelp, layer: scenery}
  - {id: kelp-2, type: prop, at: [820, 588], radius: 70, sprite: sea/kelp, layer: scenery}
  - {id: kelp-3, type: prop, at: [840, 1345], radius: 85, sprite: sea/kelp, layer: scenery}
  - {id: fan-1, type: prop, at: [960, 1401], radius: 48, sprite: sea/fan, layer: scenery}
  - {id: sponge-2, type: prop, at: [1060, 587], radius: 35, sprite: sea/sponge, layer: scenery}
  - {id: fan-2, type: prop, at: [1100, 1400], radius: 35, sprite: sea/fan, layer: scenery}
  - {id: kelp-4, type: prop, at: [1160, 504], radius: 96, sprite: sea/kelp, layer: scenery}
  - {id: kelp-5, type: prop, at: [1240, 1303], radius: 70, sprite: sea/kelp, layer: scenery}
  - {id: kelp-6, type: prop, at: [1300, 497], radius: 82, sprite: sea/kelp, layer: scenery}
  - {id: kelp-7, type: prop, at: [1380, 482], radius: 96, sprite: sea/kelp, layer: scenery}
  - {id: kelp-8, type: prop, at: [1420, 1333], radius: 62, sprite: sea/kelp, layer: scenery}
  - {id: kelp-9, type: prop, at: [1540, 531], radius: 71, sprite: sea/kelp, layer: scenery}
  - {id: kelp-10, type: prop, at: [1540, 1326], radius: 92, sprite: sea/kelp, layer: scenery}
  - {id: kelp-11, type: prop, at: [1620, 1339], radius: 66, sprite: sea/kelp, layer: scenery}
  - {id: kelp-12, type: prop, at: [1680, 583], radius: 78, sprite: sea/kelp, layer: scenery}
  - {id: kelp-13, type: prop, at: [1720, 1378], radius: 65, sprite: sea/kelp, layer: scenery}
  - {id: kelp-14, type: prop, at: [1760, 575], radius: 77, sprite: sea/kelp, layer: scenery}
  - {id: sponge-3, type: prop, at: [1800, 1425], radius: 38, sprite: sea/sponge, layer: scenery}
  - {id: fan-3, type: prop, at: [1840, 660], radius: 40, sprite: sea/fan, layer: scenery}
  - {id: sponge-4, type: prop, at: [1920, 691], radius: 32, sprite: sea/sponge, layer: scenery}
  - {id: sponge-5, type: prop, at: [1920, 1444], radius: 26, sprite: sea/sponge, layer: scenery}
  - {id: sponge-6, type: prop, at: [2000, 1434], radius: 26, sprite: sea/sponge, layer: scenery}
  - {id: kelp-15, type: prop, at: [2040, 752], radius: 70, sprite: sea/kelp, layer: scenery}
  - {id: sponge-7, type: prop, at: [2100, 873], radius: 38, sprite: sea/sponge, layer: scenery}
  - {id: kelp-16, type: prop, at: [2420, 673], radius: 96, sprite: sea/kelp, layer: scenery}
