format: 1
kind: orbit
name: The Stinging Garden
size: [2700, 1900]
pull: [0, 24]
par_time: 135
backdrop: water/dark
objectives:
  - {text: Find the brass key, done: count(brass) == 0}
  - {text: Find the jade key, done: count(jade) == 0}
  - {text: Tow the bell to the hoist}
objects:
  - id: cave
    type: wall
    at: [0, 0]
    hollow: true
    texture: coralstone
    points: [[1232, -490], [1330, -497], [1470, -493], [1488, -490], [1518, -470], [1533, -450], [1536, -420],
             [1515, -360], [1500, -210], [1482, -130], [1488, -100], [1526, -50], [1534, -20], [1530, 5], [1509, 50],
             [1488, 230], [1500, 258], [1540, 276], [1552, 300], [1541, 400], [1522, 460], [1524, 480], [1570, 505],
             [1600, 569], [1610, 576], [1670, 551], [1740, 552], [1930, 472], [2000, 462], [2130, 394], [2200, 381],
             [2303, 280], [2370, 233], [2400, 234], [2470, 278], [2491, 300], [2504, 330], [2509, 470], [2480, 520],
             [2474, 590], [2450, 680], [2380, 792], [2295, 850], [2230, 859], [2180, 897], [2160, 899], [2127, 880],
             [2110, 879], [2071, 910], [2010, 924], [1970, 951], [1880, 962], [1830, 958], [1750, 1006],
             [1653, 1040], [1590, 1076], [1540, 1130], [1524, 1160], [1518, 1200], [1530, 1315], [1550, 1334],
             [1590, 1350], [1670, 1334], [1720, 1333], [1760, 1319], [1780, 1322], [1820, 1347], [1840, 1351],
             [1890, 1336], [1930, 1340], [2020, 1329], [2110, 1295], [2160, 1263], [2180, 1263], [2240, 1285],
             [2330, 1277], [2380, 1260], [2400, 1263], [2412, 1280], [2430, 1334], [2470, 1378], [2481, 1410],
             [2479, 1440], [2460, 1500], [2463, 1570], [2441, 1640], [2420, 1663], [2400, 1669], [2050, 1670],
             [2030, 1679], [1970, 1744], [1900, 1761], [1878, 1760], [1830, 1737], [1810, 1742], [1770, 1765],
             [1680, 1785], [1650, 1780], [1610, 1755], [1590, 1752], [1550, 1758], [1490, 1789], [1470, 1789],
             [1450, 1776], [1431, 1750], [1408, 1680], [1372, 1610], [1350, 1480], [1308, 1390], [1318, 1250],
             [1310, 1210], [1290, 1191], [1230, 1179], [1190, 1129], [1130, 1085], [1072, 1010], [1010, 970],
             [790, 952], [680, 984], [668, 1000], [666, 1040], [653, 1080], [630, 1126], [593, 1170], [581, 1240],
             [550, 1300], [530, 1323], [470, 1356], [450, 1360], [410, 1326], [350, 1310], [333, 1280], [328, 1210],
             [306, 1150], [304, 1120], [332, 1050], [348, 980], [342, 960], [304, 910], [295, 880], [297, 840],
             [314, 780], [299, 690], [299, 640], [283, 600], [239, 530], [193, 480], [189, 460], [198, 430],
             [240, 361], [290, 334], [330, 297], [390, 288], [440, 269], [470, 281], [510, 315], [538, 350],
             [560, 413], [642, 580], [714, 640], [789, 720], [830, 745], [880, 752], [1050, 753], [1078, 740],
             [1100, 708], [1240, 705], [1271, 690], [1288, 670], [1293, 660], [1288, 620], [1270, 575], [1250, 561],
             [1140, 560], [1110, 551], [1087, 520], [1078, 460], [1090, 424], [1116, 390], [1162, 220], [1192, 160],
             [1190, 50], [1157, -70], [1172, -190], [1202, -260], [1198, -350], [1207, -420]]

  - {id: start, type: start, at: [1190, 526]}
  - {id: quay, type: pad, at: [1190, 554], size: [150, 20], texture: planks, refuel: true}
  - {id: air, type: pad, at: [2310, 1664], size: [150, 20], texture: planks, refuel: true, checkpoint: true}
  - {id: brass, type: key, at: [2390, 430]}
  - {id: jade, type: key, at: [400, 440], sprite: key/jade}
  - {id: brass-door, type: door, at: [910, 860], key: brass}
  - {id: jade-door, type: door, at: [1420, 1300], heading: 90, key: jade, sprite: door/jade}
  - {id: bell, type: bell, at: [2130, 1649], mass: 0.8}
  - {id: jelly-1, type: jelly, at: [1750, 640], path: [[1750, 900]], speed: 40}
  - {id: jelly-2, type: jelly, at: [2020, 830], path: [[2020, 540]], speed: 44}
  - {id: jelly-3, type: jelly, at: [2240, 470], path: [[2240, 760]], speed: 35}
  - {id: jelly-4, type: jelly, at: [360, 640], path: [[620, 660]], speed: 45}
  - {id: jelly-5, type: jelly, at: [1780, 1440], path: [[1780, 1660]], speed: 30}
  - {id: jelly-6, type: jelly, at: [1180, 760], path: [[1400, 720]], speed: 20}
  - {id: pearl-1, type: pearl, at: [2250, 760]}
  - {id: pearl-2, type: pearl, at: [440, 1220]}
  - {id: pearl-3, type: pearl, at: [2340, 1400]}
  - {id: urchin-1, type: urchin, at: [1900, 944]}
  - {id: urchin-2, type: urchin, at: [620, 1124]}
  - {id: urchin-3, type: urchin, at: [1600, 1744]}
  - {id: urchin-4, type: urchin, at: [1980, 1346]}
  - {id: hoist, type: hoist, at: [1350, 260]}

  - {id: raised, type: trigger, at: [1350, 260], radius: 90, target: bell,
     do: [{sound: bell}, {win: Four bells are home}]}
  - {id: sting, type: trigger, at: [1360, 800], radius: 200, style: wave,
     message: "Jellyfish sting. Wait for a gap."}

  - {id: fan-1, type: prop, at: [400, 1292], radius: 38, sprite: sea/fan, layer: scenery}
  - {id: kelp-1, type: prop, at: [520, 1239], radius: 99, sprite: sea/kelp, layer: scenery}
  - {id: fan-2, type: prop, at: [700, 949], radius: 38, sprite: sea/fan, layer: scenery}
  - {id: fan-3, type: prop, at: [780, 917], radius: 46, sprite: sea/fan, layer: scenery}
  - {id: coral-1, type: prop, at: [880, 940], radius: 32, sprite: sea/coral, layer: scenery}
  - {id: fan-4, type: prop, at: [1020, 930], radius: 52, sprite: sea/fan, layer: scenery}
  - {id: fan-5, type: prop, at: [1120, 524], radius: 41, sprite: sea/fan, layer: scenery}
  - {id: kelp-2, type: prop, at: [1140, 1015], radius: 88, sprite: sea/kelp, layer: scenery}
  - {id: fan-6, type: prop, at: [1260, 1150], radius: 46, sprite: sea/fan, layer: scenery}
  - {id: coral-2, type: prop, at: [1480, 1763], radius: 36, sprite: sea/coral, layer: scenery}
  - {id: coral-3, type: prop, at: [1600, 1042], radius: 35, sprite: sea/coral, layer: scenery}
  - {id: sponge-1, type: prop, at: [1680, 1010], radius: 27, sprite: sea/sponge, layer: scenery}
  - {id: coral-4, type: prop, at: [1720, 1752], radius: 32, sprite: sea/coral, layer: scenery}
  - {id: sponge-2, type: prop, at: [1760, 971], radius: 38, sprite: sea/sponge, layer: scenery}
  - {id: coral-5, type: prop, at: [1800, 1723], radius: 34, sprite: sea/coral, layer: scenery}
  - {id: fan-7, type: prop, at: [1840, 921], radius: 43, sprite: sea/fan, layer: scenery}
  - {id: coral-6, type: prop, at: [1900, 1729], radius: 41, sprite: sea/coral, layer: scenery}
  - {id: kelp-3, type: prop, at: [1980, 1663], radius: 82, sprite: sea/kelp, layer: scenery}
  - {id: sponge-3, type: prop, at: [2000, 905], radius: 33, sprite: sea/sponge, layer: scenery}
  - {id: coral-7, type: prop, at: [2040, 1644], radius: 37, sprite: sea/coral, layer: scenery}
  - {id: coral-8, type: prop, at: [2080, 876], radius: 37, sprite: sea/coral, layer: scenery}
  - {id: sponge-4, type: prop, at: [2200, 864], radius: 29, sprite: sea/sponge, layer: scenery}
  - {id: kelp-4, type: prop, at: [2280, 801], radius: 64, sprite: sea/kelp, layer: scenery}
  - {id: kelp-5, type: prop, at: [2380, 706], radius: 94, sprite: sea/kelp, layer: scenery}
  - {id: fan-8, type: prop, at: [2420, 1637], radius: 34, sprite: sea/fan, layer: scenery}
