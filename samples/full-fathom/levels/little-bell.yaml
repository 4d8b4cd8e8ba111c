format: 1
kind: orbit
name: The Little Bell
size: [2100, 1400]
pull: [0, 24]
par_time: 65
backdrop: water/bright
variables: {found: 0}
objectives:
  - {text: Find the bell, done: found}
  - {text: Tow the bell to the hoist}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    texture: sandstone
    points: [[465, -490], [640, -497], [795, -490], [800, -440], [834, -400], [848, -310], [817, -230], [813, -80],
             [796, 10], [811, 100], [817, 210], [810, 242], [778, 300], [787, 320], [800, 327], [880, 365],
             [910, 367], [1000, 348], [1060, 314], [1190, 271], [1270, 305], [1290, 306], [1326, 270], [1410, 215],
             [1460, 196], [1570, 171], [1620, 170], [1720, 191], [1800, 164], [1814, 170], [1828, 190], [1858, 270],
             [1851, 350], [1750, 395], [1686, 410], [1664, 430], [1668, 450], [1700, 500], [1770, 548], [1810, 601],
             [1821, 630], [1826, 690], [1850, 746], [1847, 810], [1811, 910], [1784, 960], [1766, 1030],
             [1721, 1120], [1662, 1200], [1640, 1216], [1470, 1220], [1410, 1234], [1360, 1215], [1340, 1214],
             [1210, 1225], [1130, 1214], [1110, 1220], [1080, 1246], [1060, 1254], [960, 1250], [848, 1230],
             [784, 1170], [768, 1140], [765, 1100], [772, 1070], [834, 1010], [860, 994], [990, 935], [1060, 944],
             [1130, 920], [1200, 939], [1230, 927], [1265, 900], [1321, 810], [1335, 770], [1326, 760], [1280, 746],
             [1230, 705], [1200, 701], [1150, 732], [1110, 742], [1020, 731], [890, 751], [820, 729], [790, 728],
             [763, 740], [730, 770], [710, 776], [650, 745], [630, 742], [560, 754], [490, 721], [270, 719],
             [250, 705], [234, 680], [210, 620], [193, 550], [206, 480], [209, 410], [220, 368], [240, 319],
             [295, 280], [370, 201], [430, 120], [436, 100], [439, 50], [457, -20], [445, -140], [449, -210],
             [453, -240], [470, -280], [456, -320], [446, -390]]

  - {id: start, type: start, at: [380, 686]}
  - {id: quay, type: pad, at: [380, 714], size: [150, 20], texture: planks, refuel: true}
  - {id: bell, type: bell, at: [1540, 1199]}
  - {id: pearl-1, type: pearl, at: [950, 560]}
  - {id: pearl-2, type: pearl, at: [1760, 300]}
  - {id: pearl-3, type: pearl, at: [920, 1090]}
  - {id: hoist, type: hoist, at: [620, 300]}

  - {id: raised, type: trigger, at: [620, 300], radius: 90, target: bell,
     do: [{sound: bell}, {win: One bell is home}]}
  - {id: hook, type: trigger, at: [1540, 1100], radius: 260, do: [{set: found, to: 1}], style: wave,
     message: "Come close, and press {tow} to hook the bell."}

  - {id: coral-1, type: prop, at: [260, 680], radius: 42, sprite: sea/coral, layer: scenery}
  - {id: coral-2, type: prop, at: [540, 718], radius: 36, sprite: sea/coral, layer: scenery}
  - {id: sponge-1, type: prop, at: [660, 730], radius: 28, sprite: sea/sponge, layer: scenery}
  - {id: coral-3, type: prop, at: [740, 735], radius: 35, sprite: sea/coral, layer: scenery}
  - {id: coral-4, type: prop, at: [820, 693], radius: 45, sprite: sea/coral, layer: scenery}
  - {id: fan-1, type: prop, at: [820, 1175], radius: 38, sprite: sea/fan, layer: scenery}
  - {id: kelp-1, type: prop, at: [900, 671], radius: 88, sprite: sea/kelp, layer: scenery}
  - {id: fan-2, type: prop, at: [900, 1209], radius: 38, sprite: sea/fan, layer: scenery}
  - {id: coral-5, type: prop, at: [980, 1222], radius: 37, sprite: sea/coral, layer: scenery}
  - {id: sponge-2, type: prop, at: [1020, 707], radius: 33, sprite: sea/sponge, layer: scenery}
  - {id: coral-6, type: prop, at: [1060, 1220], radius: 42, sprite: sea/coral, layer: scenery}
  - {id: coral-7, type: prop, at: [1100, 711], radius: 40, sprite: sea/coral, layer: scenery}
  - {id: fan-3, type: prop, at: [1160, 1178], radius: 49, sprite: sea/fan, layer: scenery}
  - {id: coral-8, type: prop, at: [1180, 685], radius: 36, sprite: sea/coral, layer: scenery}
  - {id: kelp-2, type: prop, at: [1280, 669], radius: 86, sprite: sea/kelp, layer: scenery}
  - {id: sponge-3, type: prop, at: [1280, 1198], radius: 28, sprite: sea/sponge, layer: scenery}
  - {id: coral-9, type: prop, at: [1420, 1199], radius: 42, sprite: sea/coral, layer: scenery}
  - {id: coral-10, type: prop, at: [1620, 1194], radius: 34, sprite: sea/coral, layer: scenery}
  - {id: coral-11, type: prop, at: [1740, 367], radius: 40, sprite: sea/coral, layer: scenery}
  - {id: sponge-4, type: prop, at: [1820, 336], radius: 38, sprite: sea/sponge, layer: scenery}
