format: 1
kind: orbit
name: The Smugglers' Door
size: [2500, 1500]
pull: [0, 24]
par_time: 90
backdrop: water/green
objectives:
  - {text: Find the brass key, done: count(brass) == 0}
  - {text: Open the door, done: count(door) == 0}
  - {text: Tow the bell to the hoist}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    texture: coralstone
    points: [[1065, -490], [1230, -497], [1398, -490], [1397, -430], [1414, -380], [1381, -300], [1396, -230],
             [1382, -150], [1400, -80], [1377, 10], [1380, 24], [1415, 60], [1439, 130], [1430, 160], [1390, 230],
             [1388, 260], [1402, 300], [1408, 370], [1439, 420], [1457, 480], [1500, 519], [1540, 531], [1720, 540],
             [1800, 533], [1860, 517], [1918, 490], [1960, 440], [2110, 320], [2150, 256], [2240, 262], [2269, 270],
             [2333, 340], [2342, 370], [2334, 410], [2260, 510], [2268, 560], [2236, 630], [2251, 680], [2252, 710],
             [2230, 792], [2216, 810], [2190, 822], [2120, 823], [2100, 836], [2088, 860], [2100, 889], [2160, 932],
             [2260, 928], [2309, 940], [2320, 950], [2317, 1090], [2278, 1150], [2285, 1210], [2264, 1270],
             [2240, 1303], [2220, 1310], [1730, 1311], [1710, 1320], [1670, 1359], [1650, 1367], [1625, 1360],
             [1592, 1320], [1550, 1300], [1485, 1210], [1482, 1190], [1493, 1160], [1550, 1090], [1640, 1052],
             [1739, 960], [1748, 940], [1730, 837], [1661, 760], [1630, 747], [1510, 747], [1440, 740], [1350, 749],
             [1280, 775], [1020, 769], [990, 753], [920, 682], [852, 650], [820, 604], [720, 585], [700, 592],
             [656, 640], [630, 680], [619, 750], [587, 820], [590, 858], [620, 884], [700, 917], [770, 965],
             [808, 1000], [890, 1019], [970, 1070], [988, 1100], [1000, 1160], [1023, 1190], [1014, 1230],
             [974, 1270], [930, 1295], [830, 1329], [780, 1316], [700, 1327], [590, 1325], [540, 1297], [480, 1285],
             [466, 1270], [453, 1230], [420, 1202], [390, 1151], [347, 1110], [348, 1050], [340, 1030], [300, 1010],
             [260, 954], [210, 942], [200, 931], [202, 910], [229, 850], [279, 690], [254, 600], [280, 480],
             [309, 430], [380, 360], [410, 340], [440, 331], [510, 349], [600, 355], [710, 294], [770, 275],
             [800, 277], [860, 301], [980, 297], [1010, 273], [1063, 200], [1080, 160], [1094, 60], [1077, -20],
             [1092, -100], [1066, -160], [1093, -310], [1088, -340], [1058, -400]]

  - {id: start, type: start, at: [1130, 736]}
  - {id: quay, type: pad, at: [1130, 764], size: [150, 20], texture: planks, refuel: true}
  - {id: brass, type: key, at: [700, 1170]}
  - {id: door, type: door, at: [1580, 640], key: brass}
  - {id: bell, type: bell, at: [1830, 1289]}
  - {id: pearl-1, type: pearl, at: [400, 560]}
  - {id: pearl-2, type: pearl, at: [2190, 400]}
  - {id: pearl-3, type: pearl, at: [1650, 1180]}
  - {id: urchin-1, type: urchin, at: [520, 1284]}
  - {id: urchin-2, type: urchin, at: [760, 286]}
  - {id: wreck, type: prop, at: [2070, 1180], radius: 150, sprite: sea/wreck, layer: scenery}
  - {id: hoist, type: hoist, at: [1250, 280]}

  - {id: raised, type: trigger, at: [1250, 280], radius: 90, target: bell,
     do: [{sound: bell}, {win: Two bells are home}]}
  - {id: locked, type: trigger, at: [1480, 640], radius: 130, if: count(brass) > 0, style: wave,
     message: "Locked. Smugglers never carry a key far."}

  - {id: kelp-1, type: prop, at: [260, 897], radius: 65, sprite: sea/kelp, layer: scenery}
  - {id: sponge-1, type: prop, at: [320, 1004], radius: 26, sprite: sea/sponge, layer: scenery}
  - {id: sponge-2, type: prop, at: [420, 1182], radius: 28, sprite: sea/sponge, layer: scenery}
  - {id: kelp-2, type: prop, at: [580, 1247], radius: 83, sprite: sea/kelp, layer: scenery}
  - {id: coral-1, type: prop, at: [660, 1287], radius: 46, sprite: sea/coral, layer: scenery}
  - {id: kelp-3, type: prop, at: [720, 527], radius: 67, sprite: sea/kelp, layer: scenery}
  - {id: kelp-4, type: prop, at: [780, 1225], radius: 100, sprite: sea/kelp, layer: scenery}
  - {id: kelp-5, type: prop, at: [800, 515], radius: 93, sprite: sea/kelp, layer: scenery}
  - {id: coral-2, type: prop, at: [880, 637], radius: 36, sprite: sea/coral, layer: scenery}
  - {id: coral-3, type: prop, at: [900, 1279], radius: 35, sprite: sea/coral, layer: scenery}
  - {id: kelp-6, type: prop, at: [1000, 671], radius: 99, sprite: sea/kelp, layer: scenery}
  - {id: coral-4, type: prop, at: [1240, 743], radius: 36, sprite: sea/coral, layer: scenery}
  - {id: coral-5, type: prop, at: [1320, 722], radius: 48, sprite: sea/coral, layer: scenery}
  - {id: kelp-7, type: prop, at: [1440, 656], radius: 92, sprite: sea/kelp, layer: scenery}
  - {id: sponge-3, type: prop, at: [1560, 1283], radius: 32, sprite: sea/sponge, layer: scenery}
  - {id: fan-1, type: prop, at: [1580, 707], radius: 48, sprite: sea/fan, layer: scenery}
  - {id: kelp-8, type: prop, at: [1660, 702], radius: 65, sprite: sea/kelp, layer: scenery}
  - {id: kelp-9, type: prop, at: [1660, 1308], radius: 65, sprite: sea/kelp, layer: scenery}
  - {id: coral-6, type: prop, at: [1720, 1288], radius: 35, sprite: sea/coral, layer: scenery}
  - {id: kelp-10, type: prop, at: [2180, 757], radius: 75, sprite: sea/kelp, layer: scenery}
  - {id: kelp-11, type: prop, at: [2240, 1211], radius: 100, sprite: sea/kelp, layer: scenery}
