format: 1
kind: orbit
name: The Drowned Belfry
size: [2700, 2100]
pull: [0, 24]
par_time: 110
backdrop: water/dark
variables: {seconds: 0}
hud: [{show: timer, label: Sluice, value: seconds, if: seconds > 0, place: top_right}]
objectives:
  - {text: Find the jade key, done: count(jade) == 0}
  - {text: Turn the sluice wheel, done: seconds > 0}
  - {text: Tow the great bell to the hoist}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    texture: slate
    points: [[447, -490], [610, -497], [743, -490], [749, -370], [761, -310], [742, -200], [784, -110], [772, -30],
             [782, 30], [776, 100], [787, 150], [779, 230], [783, 250], [792, 260], [900, 289], [970, 278],
             [1010, 289], [1120, 253], [1270, 250], [1360, 234], [1430, 243], [1500, 233], [1520, 238], [1560, 262],
             [1640, 249], [1762, 270], [1786, 290], [1779, 330], [1784, 340], [1910, 370], [2010, 349], [2110, 298],
             [2180, 307], [2250, 290], [2270, 297], [2300, 334], [2350, 352], [2390, 408], [2441, 440], [2451, 470],
             [2448, 530], [2470, 566], [2470, 630], [2491, 680], [2482, 750], [2490, 767], [2520, 792], [2527, 810],
             [2474, 910], [2482, 980], [2442, 1130], [2460, 1200], [2451, 1260], [2457, 1280], [2500, 1325],
             [2515, 1350], [2516, 1450], [2547, 1530], [2550, 1580], [2536, 1610], [2492, 1670], [2481, 1750],
             [2434, 1860], [2406, 1890], [2340, 1917], [2240, 1910], [2229, 1900], [2213, 1850], [2190, 1819],
             [2171, 1780], [2172, 1740], [2239, 1660], [2273, 1570], [2251, 1440], [2238, 1420], [2210, 1408],
             [2180, 1417], [2100, 1473], [2040, 1505], [1850, 1535], [1810, 1553], [1708, 1670], [1627, 1830],
             [1600, 1854], [920, 1850], [840, 1825], [750, 1760], [727, 1680], [577, 1500], [575, 1430], [539, 1370],
             [546, 1300], [526, 1220], [533, 1070], [531, 950], [542, 840], [531, 730], [514, 710], [470, 691],
             [340, 690], [320, 684], [296, 650], [277, 590], [295, 510], [283, 440], [287, 420], [334, 350],
             [353, 280], [442, 210], [471, 170], [464, 80], [452, 30], [484, -50], [452, -140], [453, -240],
             [465, -320], [442, -450]]
  - id: rock-1
    type: wall
    at: [1453, 966]
    texture: slate
    points: [[-513, -367], [-593, -334], [-623, -308], [-658, -216], [-651, -156], [-686, -106], [-698, -76],
             [-704, 154], [-669, 284], [-653, 313], [-633, 330], [-553, 358], [-463, 367], [-343, 333], [-263, 334],
             [-143, 322], [47, 286], [57, 287], [81, 314], [107, 328], [167, 339], [227, 361], [327, 373],
             [494, 334], [525, 304], [548, 254], [579, 214], [665, 144], [673, 124], [690, 4], [753, -86],
             [746, -116], [703, -166], [689, -226], [647, -272], [587, -291], [537, -321], [427, -351], [397, -354],
             [227, -266], [137, -237], [37, -184], [-113, -143], [-133, -149], [-193, -191], [-244, -246],
             [-303, -277], [-343, -317], [-408, -336], [-453, -367]]

  - {id: start, type: start, at: [400, 656]}
  - {id: quay, type: pad, at: [400, 684], size: [150, 20], texture: planks, refuel: true}
  - {id: air, type: pad, at: [1500, 1844], size: [150, 20], texture: planks, refuel: true, checkpoint: true}
  - {id: mill, type: wall, at: [1400, 520], size: [400, 26], spin: 20, texture: planks}
  - {id: jade, type: key, at: [2320, 1790], sprite: key/jade}
  - {id: door, type: door, at: [1900, 1420], heading: -11, key: jade, sprite: door/jade}
  - {id: sluice, type: wall, at: [640, 1030], size: [300, 36], texture: planks}
  - {id: wheel, type: switch, at: [1330, 1640], radius: 30, sprite: wheel}
  - {id: bell, type: bell, at: [1010, 1823], radius: 26, mass: 1.3, tether: 110}
  - {id: undertow, type: zone, at: [2380, 860], size: [400, 300], force: [0, 60]}
  - {id: jelly-1, type: jelly, at: [2270, 1500], path: [[2520, 1480]], speed: 40}
  - {id: jelly-2, type: jelly, at: [2080, 420], path: [[2080, 620]], speed: 40}
  - {id: jelly-3, type: jelly, at: [860, 1420], path: [[860, 1700]], speed: 30}
  - {id: tower, type: prop, at: [1290, 1668], radius: 190, sprite: sea/tower, layer: scenery}
  - {id: pearl-1, type: pearl, at: [1400, 310]}
  - {id: pearl-2, type: pearl, at: [2340, 440]}
  - {id: pearl-3, type: pearl, at: [1480, 1360]}
  - {id: urchin-1, type: urchin, at: [1820, 614]}
  - {id: urchin-2, type: urchin, at: [2200, 1394]}
  - {id: urchin-3, type: urchin, at: [2400, 1884]}
  - {id: urchin-4, type: urchin, at: [1000, 296]}
  - {id: hoist, type: hoist, at: [620, 260]}

  - {id: raised, type: trigger, at: [620, 260], radius: 90, target: bell,
     do: [{sound: bell}, {win: All five bells are home}]}
  - {id: open, type: trigger, at: [1330, 1560], when: switch, repeat: true,
     do: [{set: seconds, to: 45}, {deactivate: sluice}, {sound: door}, {message: The sluice is open. Hurry!}]}
  - {id: count, type: trigger, at: [1400, 1560], when: time, time: 1, repeat: true, if: seconds > 0,
     do: [{add: seconds, by: -1}]}
  - {id: shut, type: trigger, at: [1470, 1560], when: condition, repeat: true, if: seconds == 0, do: [{activate: sluice}]}
  - {id: heavy, type: trigger, at: [1650, 1480], radius: 200, style: wave,
     message: "The great bell is heavy. Take it up through the sluice."}

  - {id: kelp-1, type: prop, at: [320, 609], radius: 83, sprite: sea/kelp, layer: scenery}
  - {id: fan-1, type: prop, at: [500, 667], radius: 43, sprite: sea/fan, layer: scenery}
  - {id: fan-2, type: prop, at: [640, 1549], radius: 35, sprite: sea/fan, layer: scenery}
  - {id: fan-3, type: prop, at: [760, 1735], radius: 43, sprite: sea/fan, layer: scenery}
  - {id: sponge-1, type: prop, at: [840, 1802], radius: 32, sprite: sea/sponge, layer: scenery}
  - {id: kelp-2, type: prop, at: [900, 559], radius: 64, sprite: sea/kelp, layer: scenery}
  - {id: kelp-3, type: prop, at: [920, 1793], radius: 66, sprite: sea/kelp, layer: scenery}
  - {id: kelp-4, type: prop, at: [1000, 509], radius: 98, sprite: sea/kelp, layer: scenery}
  - {id: kelp-5, type: prop, at: [1100, 584], radius: 68, sprite: sea/kelp, layer: scenery}
  - {id: fan-4, type: prop, at: [1180, 665], radius: 47, sprite: sea/fan, layer: scenery}
  - {id: kelp-6, type: prop, at: [1280, 723], radius: 72, sprite: sea/kelp, layer: scenery}
  - {id: kelp-7, type: prop, at: [1400, 730], radius: 87, sprite: sea/kelp, layer: scenery}
  - {id: kelp-8, type: prop, at: [1480, 703], radius: 91, sprite: sea/kelp, layer: scenery}
  - {id: fan-5, type: prop, at: [1580, 1823], radius: 39, sprite: sea/fan, layer: scenery}
  - {id: kelp-9, type: prop, at: [1620, 651], radius: 77, sprite: sea/kelp, layer: scenery}
  - {id: kelp-10, type: prop, at: [1700, 615], radius: 84, sprite: sea/kelp, layer: scenery}
  - {id: sponge-2, type: prop, at: [1840, 1515], radius: 31, sprite: sea/sponge, layer: scenery}
  - {id: kelp-11, type: prop, at: [1880, 532], radius: 91, sprite: sea/kelp, layer: scenery}
  - {id: kelp-12, type: prop, at: [1960, 573], radius: 73, sprite: sea/kelp, layer: scenery}
  - {id: sponge-3, type: prop, at: [1980, 1485], radius: 37, sprite: sea/sponge, layer: scenery}
  - {id: sponge-4, type: prop, at: [2040, 657], radius: 27, sprite: sea/sponge, layer: scenery}
  - {id: sponge-5, type: prop, at: [2120, 1442], radius: 26, sprite: sea/sponge, layer: scenery}
  - {id: kelp-13, type: prop, at: [2240, 1841], radius: 78, sprite: sea/kelp, layer: scenery}
  - {id: fan-6, type: prop, at: [2320, 1886], radius: 41, sprite: sea/fan, layer: scenery}
