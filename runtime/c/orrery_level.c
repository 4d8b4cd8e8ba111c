#include "orrery_level.h"

/* It also takes >> of a negative number to keep the sign, as every compiler for the console does. */
typedef char orrery_sizes_are_right[sizeof(OrreryI32) == 4 && sizeof(OrreryCell) == 32 ? 1 : -1];

#define HEADER_WORDS 4
#define MOST_COLUMNS 512
#define NO_PLANET 0xFFFF
#define CELL_BITS 18          /* Of a length: 64 px, */
#define SMALLEST_CELL_BITS 15 /* and 8 px. */
#define LARGEST 0x7FFFFFFF
#define QUARTER_TURN 0x40000000U
#define MOST_SAMPLES_A_SIDE 32768

/* floor(2^30 * m^-1.5), for m from 1 to 4 in steps of 1/256. */
static const OrreryI32 falloff[769] = {
    1073741824, 1067480948, 1061280681, 1055140205, 1049058714, 1043035420, 1037069545, 1031160326, 1025307012,
    1019508866, 1013765162, 1008075188, 1002438243, 996853637, 991320692, 985838742, 980407131, 975025215,
    969692359, 964407939, 959171342, 953981964, 948839211, 943742499, 938691252, 933684905, 928722902,
    923804693, 918929741, 914097514, 909307489, 904559153, 899851999, 895185530, 890559254, 885972688,
    881425358, 876916793, 872446535, 868014128, 863619125, 859261085, 854939576, 850654170, 846404445,
    842189988, 838010390, 833865248, 829754167, 825676756, 821632629, 817621408, 813642720, 809696195,
    805781472, 801898192, 798046003, 794224557, 790433513, 786672533, 782941284, 779239438, 775566671,
    771922665, 768307106, 764719684, 761160092, 757628030, 754123201, 750645311, 747194072, 743769198,
    740370408, 736997425, 733649976, 730327791, 727030603, 723758150, 720510173, 717286417, 714086630,
    710910561, 707757968, 704628606, 701522237, 698438626, 695377539, 692338747, 689322023, 686327143,
    683353887, 680402037, 677471378, 674561697, 671672784, 668804433, 665956439, 663128601, 660320719,
    657532597, 654764041, 652014859, 649284862, 646573863, 643881677, 641208122, 638553018, 635916187,
    633297454, 630696645, 628113589, 625548117, 623000061, 620469257, 617955542, 615458754, 612978734,
    610515325, 608068371, 605637720, 603223219, 600824719, 598442072, 596075131, 593723751, 591387790,
    589067107, 586761563, 584471018, 582195338, 579934387, 577688032, 575456141, 573238585, 571035235,
    568845964, 566670647, 564509158, 562361376, 560227178, 558106446, 555999060, 553904903, 551823859,
    549755813, 547700653, 545658265, 543628539, 541611366, 539606637, 537614244, 535634083, 533666047,
    531710033, 529765939, 527833664, 525913106, 524004166, 522106747, 520220752, 518346084, 516482648,
    514630350, 512789098, 510958798, 509139362, 507330697, 505532716, 503745329, 501968451, 500201994,
    498445873, 496700005, 494964304, 493238688, 491523076, 489817387, 488121540, 486435456, 484759057,
    483092265, 481435002, 479787194, 478148764, 476519637, 474899742, 473289003, 471687349, 470094708,
    468511010, 466936184, 465370160, 463812871, 462264248, 460724223, 459192731, 457669704, 456155079,
    454648788, 453150770, 451660960, 450179296, 448705714, 447240155, 445782556, 444332857, 442890999,
    441456922, 440030567, 438611877, 437200794, 435797261, 434401221, 433012619, 431631400, 430257507,
    428890888, 427531488, 426179254, 424834133, 423496074, 422165023, 420840931, 419523745, 418213417,
    416909895, 415613131, 414323075, 413039679, 411762896, 410492677, 409228975, 407971743, 406720936,
    405476508, 404238412, 403006604, 401781040, 400561675, 399348465, 398141366, 396940337, 395745334,
    394556315, 393373238, 392196062, 391024745, 389859247, 388699527, 387545546, 386397264, 385254640,
    384117637, 382986216, 381860338, 380739966, 379625062, 378515588, 377411508, 376312785, 375219383,
    374131265, 373048397, 371970742, 370898265, 369830932, 368768709, 367711561, 366659454, 365612354,
    364570229, 363533045, 362500770, 361473371, 360450816, 359433073, 358420110, 357411896, 356408400,
    355409592, 354415439, 353425913, 352440983, 351460619, 350484792, 349513471, 348546630, 347584237,
    346626265, 345672686, 344723470, 343778591, 342838021, 341901732, 340969696, 340041888, 339118280,
    338198845, 337283558, 336372391, 335465320, 334562318, 333663360, 332768421, 331877475, 330990497,
    330107464, 329228350, 328353131, 327481782, 326614281, 325750603, 324890725, 324034624, 323182275,
    322333657, 321488746, 320647519, 319809955, 318976031, 318145725, 317319015, 316495879, 315676296,
    314860243, 314047701, 313238648, 312433062, 311630923, 310832211, 310036905, 309244985, 308456430,
    307671221, 306889338, 306110760, 305335469, 304563446, 303794670, 303029123, 302266786, 301507639,
    300751666, 299998846, 299249161, 298502594, 297759125, 297018738, 296281414, 295547136, 294815886,
    294087646, 293362399, 292640128, 291920816, 291204446, 290491002, 289780465, 289072821, 288368052,
    287666142, 286967075, 286270835, 285577405, 284886771, 284198916, 283513824, 282831481, 282151870,
    281474976, 280800785, 280129281, 279460448, 278794273, 278130741, 277469836, 276811545, 276155853,
    275502745, 274852207, 274204226, 273558787, 272915875, 272275478, 271637582, 271002173, 270369237,
    269738761, 269110731, 268485135, 267861959, 267241189, 266622814, 266006820, 265393195, 264781924,
    264172997, 263566400, 262962121, 262360148, 261760468, 261163069, 260567938, 259975065, 259384436,
    258796041, 258209866, 257625901, 257044134, 256464554, 255887148, 255311905, 254738814, 254167865,
    253599045, 253032343, 252467749, 251905251, 251344839, 250786502, 250230229, 249676009, 249123832,
    248573688, 248025565, 247479454, 246935344, 246393225, 245853086, 245314918, 244778711, 244244454,
    243712138, 243181753, 242653288, 242126735, 241602084, 241079324, 240558447, 240039443, 239522302,
    239007016, 238493575, 237981969, 237472190, 236964228, 236458075, 235953720, 235451157, 234950374,
    234451365, 233954119, 233458629, 232964885, 232472879, 231982602, 231494047, 231007203, 230522064,
    230038620, 229556864, 229076787, 228598381, 228121638, 227646550, 227173108, 226701305, 226231133,
    225762584, 225295650, 224830324, 224366597, 223904462, 223443911, 222984937, 222527532, 222071689,
    221617400, 221164657, 220713455, 220263784, 219815638, 219369009, 218923891, 218480277, 218038158,
    217597529, 217158382, 216720709, 216284505, 215849763, 215416475, 214984634, 214554235, 214125269,
    213697731, 213271614, 212846911, 212423616, 212001722, 211581223, 211162112, 210744383, 210328029,
    209913045, 209499423, 209087158, 208676243, 208266673, 207858440, 207451540, 207045965, 206641710,
    206238769, 205837135, 205436804, 205037768, 204640023, 204243562, 203848379, 203454470, 203061827,
    202670445, 202280319, 201891443, 201503812, 201117419, 200732260, 200348328, 199965619, 199584127,
    199203846, 198824771, 198446897, 198070218, 197694730, 197320426, 196947302, 196575353, 196204572,
    195834956, 195466499, 195099196, 194733042, 194368031, 194004160, 193641423, 193279814, 192919329,
    192559964, 192201713, 191844571, 191488535, 191133598, 190779756, 190427004, 190075339, 189724754,
    189375246, 189026809, 188679440, 188333133, 187987885, 187643690, 187300544, 186958442, 186617381,
    186277356, 185938361, 185600394, 185263449, 184927523, 184592610, 184258708, 183925810, 183593914,
    183263015, 182933109, 182604191, 182276258, 181949305, 181623328, 181298324, 180974287, 180651215,
    180329103, 180007947, 179687743, 179368488, 179050176, 178732805, 178416371, 178100869, 177786296,
    177472648, 177159920, 176848111, 176537215, 176227228, 175918148, 175609970, 175302691, 174996307,
    174690815, 174386210, 174082490, 173779650, 173477687, 173176598, 172876378, 172577025, 172278535,
    171980905, 171684130, 171388208, 171093135, 170798908, 170505523, 170212977, 169921267, 169630389,
    169340340, 169051116, 168762715, 168475133, 168188367, 167902413, 167617269, 167332931, 167049396,
    166766661, 166484723, 166203578, 165923223, 165643656, 165364873, 165086871, 164809647, 164533198,
    164257521, 163982613, 163708471, 163435092, 163162473, 162890611, 162619503, 162349147, 162079538,
    161810675, 161542555, 161275174, 161008530, 160742620, 160477441, 160212991, 159949266, 159686264,
    159423981, 159162416, 158901565, 158641426, 158381996, 158123273, 157865253, 157607934, 157351313,
    157095388, 156840156, 156585614, 156331760, 156078591, 155826105, 155574299, 155323170, 155072716,
    154822935, 154573823, 154325379, 154077599, 153830482, 153584024, 153338224, 153093079, 152848587,
    152604744, 152361550, 152119000, 151877093, 151635827, 151395199, 151155207, 150915848, 150677120,
    150439021, 150201548, 149964699, 149728472, 149492865, 149257875, 149023500, 148789738, 148556586,
    148324042, 148092105, 147860771, 147630039, 147399907, 147170371, 146941431, 146713084, 146485328,
    146258160, 146031579, 145805582, 145580168, 145355333, 145131077, 144907397, 144684291, 144461757,
    144239793, 144018396, 143797566, 143577299, 143357594, 143138448, 142919861, 142701829, 142484351,
    142267425, 142051049, 141835220, 141619938, 141405200, 141191003, 140977347, 140764230, 140551648,
    140339602, 140128088, 139917104, 139706650, 139496723, 139287321, 139078442, 138870085, 138662247,
    138454928, 138248124, 138041835, 137836058, 137630792, 137426036, 137221786, 137018042, 136814801,
    136612062, 136409824, 136208084, 136006841, 135806093, 135605838, 135406075, 135206802, 135008017,
    134809719, 134611906, 134414576, 134217728};

/* 2^30 * sin, rounded, for a quarter turn in 256 steps and one more. */
static const OrreryI32 quarter_sine[258] = {
    0, 6588356, 13176464, 19764076, 26350943, 32936819, 39521455, 46104602, 52686014, 59265442, 65842639,
    72417357, 78989349, 85558366, 92124163, 98686491, 105245103, 111799753, 118350194, 124896179, 131437462,
    137973796, 144504935, 151030634, 157550647, 164064728, 170572633, 177074115, 183568930, 190056834,
    196537583, 203010932, 209476638, 215934457, 222384147, 228825464, 235258165, 241682010, 248096755,
    254502159, 260897982, 267283981, 273659918, 280025552, 286380643, 292724951, 299058239, 305380268,
    311690799, 317989595, 324276419, 330551034, 336813204, 343062693, 349299266, 355522689, 361732726,
    367929144, 374111709, 380280190, 386434353, 392573967, 398698801, 404808624, 410903207, 416982319,
    423045732, 429093217, 435124548, 441139496, 447137835, 453119340, 459083786, 465030947, 470960600,
    476872522, 482766489, 488642281, 494499676, 500338453, 506158392, 511959275, 517740883, 523502998,
    529245404, 534967884, 540670223, 546352205, 552013618, 557654248, 563273883, 568872310, 574449320,
    580004702, 585538248, 591049748, 596538995, 602005783, 607449906, 612871159, 618269338, 623644239,
    628995660, 634323400, 639627258, 644907034, 650162530, 655393548, 660599890, 665781362, 670937767,
    676068911, 681174602, 686254647, 691308855, 696337036, 701339000, 706314559, 711263525, 716185713,
    721080937, 725949013, 730789757, 735602987, 740388522, 745146182, 749875788, 754577161, 759250125,
    763894504, 768510122, 773096806, 777654384, 782182683, 786681534, 791150767, 795590213, 799999706,
    804379079, 808728167, 813046808, 817334838, 821592095, 825818421, 830013654, 834177638, 838310216,
    842411232, 846480531, 850517961, 854523370, 858496606, 862437520, 866345964, 870221790, 874064853,
    877875009, 881652112, 885396022, 889106597, 892783698, 896427186, 900036924, 903612776, 907154608,
    910662286, 914135678, 917574653, 920979082, 924348837, 927683790, 930983817, 934248793, 937478595,
    940673101, 943832191, 946955747, 950043650, 953095785, 956112036, 959092290, 962036435, 964944360,
    967815955, 970651112, 973449725, 976211688, 978936898, 981625251, 984276646, 986890984, 989468165,
    992008094, 994510675, 996975812, 999403415, 1001793390, 1004145648, 1006460100, 1008736660, 1010975242,
    1013175761, 1015338134, 1017462281, 1019548121, 1021595575, 1023604567, 1025575020, 1027506862, 1029400018,
    1031254418, 1033069992, 1034846671, 1036584389, 1038283080, 1039942680, 1041563127, 1043144360, 1044686319,
    1046188946, 1047652185, 1049075980, 1050460278, 1051805027, 1053110176, 1054375676, 1055601479, 1056787540,
    1057933813, 1059040255, 1060106826, 1061133483, 1062120190, 1063066909, 1063973603, 1064840240, 1065666786,
    1066453210, 1067199483, 1067905576, 1068571464, 1069197120, 1069782521, 1070327646, 1070832474, 1071296985,
    1071721163, 1072104991, 1072448455, 1072751542, 1073014240, 1073236540, 1073418433, 1073559913, 1073660973,
    1073721611, 1073741824, 1073721611};

/* ---- 64-bit integers, in two's complement ---- */

typedef struct {
    OrreryU32 low, high;
} Wide;

static Wide widen(OrreryI32 value) {
    Wide wide;
    wide.low = (OrreryU32)value;
    wide.high = (OrreryU32)(value >> 31);
    return wide;
}

static Wide add(Wide left, Wide right) {
    left.low += right.low;
    left.high += right.high + (left.low < right.low);
    return left;
}

static Wide multiply(OrreryI32 left, OrreryI32 right) {
    const OrreryU32 a = (OrreryU32)left, b = (OrreryU32)right;
    const OrreryU32 lows = (a & 0xFFFF) * (b & 0xFFFF);
    const OrreryU32 first = (a >> 16) * (b & 0xFFFF) + (lows >> 16);
    const OrreryU32 second = (a & 0xFFFF) * (b >> 16) + (first & 0xFFFF);
    Wide product;
    product.low = a * b;
    product.high = (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16) - (left < 0 ? b : 0) - (right < 0 ? a : 0);
    return product;
}

/* `bits` is from 0 to 63. */
static Wide shift_down(Wide value, int bits) {
    if (bits >= 32) {
        return widen((OrreryI32)value.high >> (bits - 32));
    }
    if (bits > 0) {
        value.low = value.low >> bits | value.high << (32 - bits);
        value.high = (OrreryU32)((OrreryI32)value.high >> bits);
    }
    return value;
}

/* Divides by 2^bits and rounds to nearest. Negative `bits`, down to -31, multiply. */
static Wide shift_rounded(Wide value, int bits) {
    if (bits > 0) {
        return bits > 63 ? widen(0) : shift_down(add(shift_down(value, bits - 1), widen(1)), 1);
    }
    if (bits < 0) {
        value.high = value.high << -bits | value.low >> (32 + bits);
        value.low <<= -bits;
    }
    return value;
}

static OrreryI32 saturate(Wide value) {
    const OrreryI32 low = (OrreryI32)value.low;
    if ((OrreryI32)value.high != low >> 31 || low < -LARGEST) {
        return (OrreryI32)value.high < 0 ? -LARGEST : LARGEST;
    }
    return low;
}

static OrreryI32 difference(OrreryI32 left, OrreryI32 right) {
    return saturate(add(add(widen(left), widen(~right)), widen(1)));
}

static OrreryI32 sum_of(OrreryI32 left, OrreryI32 right) {
    return saturate(add(widen(left), widen(right)));
}

/* `factor` has that many fraction bits. */
static OrreryI32 times(OrreryI32 value, OrreryI32 factor, int bits) {
    return saturate(shift_rounded(multiply(value, factor), bits));
}

/* Neither is negative, and the quotient fits 31 bits. */
static OrreryI32 divide(Wide dividend, OrreryI32 divisor) {
    OrreryU32 rest = dividend.high, quotient = 0;
    int bit;
    for (bit = 31; bit >= 0; --bit) {
        rest = rest << 1 | (dividend.low >> bit & 1);
        if (rest >= (OrreryU32)divisor) {
            rest -= (OrreryU32)divisor;
            quotient |= 1U << bit;
        }
    }
    return (OrreryI32)quotient;
}

/* The place of the highest bit that is set. */
static int top_bit(Wide value) {
    OrreryU32 word = value.high != 0 ? value.high : value.low;
    int place = value.high != 0 ? 32 : 0;
    int step;
    for (step = 16; step > 0; step >>= 1) {
        if (word >> step != 0) {
            word >>= step;
            place += step;
        }
    }
    return place;
}

/* ---- Gravity ---- */

/* With 24 fraction bits, so that it is rounded once. */
typedef struct {
    Wide x, y;
} Sum;

static void add_planet(const OrreryPlanet* planet, OrreryI32 x, OrreryI32 y, Sum* sum) {
    const OrreryI32 dx = difference(planet->x, x), dy = difference(planet->y, y);
    const OrreryI32 radius = planet->radius > 4096 ? planet->radius : 4096;
    const Wide least = multiply(radius, radius);
    Wide squared = add(multiply(dx, dx), multiply(dy, dy));
    const OrreryI32* entry;
    OrreryI32 m, inverse_cube, strength;
    int exponent, shift;

    if (squared.high < least.high || (squared.high == least.high && squared.low < least.low)) {
        squared = least;
    }
    /* The squared distance is m * 2^exponent, with an even exponent and m from 1 to 4, in 24 fraction bits. */
    exponent = top_bit(squared) & ~1;
    m = (OrreryI32)shift_down(squared, exponent - 24).low;
    entry = &falloff[(m >> 16) - 256];
    inverse_cube = entry[0] + (OrreryI32)shift_down(multiply(entry[1] - entry[0], m & 0xFFFF), 16).low;
    strength = (OrreryI32)shift_down(multiply(planet->mass, inverse_cube), 30).low;

    shift = 3 * (exponent >> 1) - 48 - planet->mass_exponent;
    shift = shift > 4 ? shift : 4;
    sum->x = add(sum->x, shift_rounded(multiply(strength, dx), shift));
    sum->y = add(sum->y, shift_rounded(multiply(strength, dy), shift));
}

/* One component. `c` is the cell's coefficients for x, and one further on for y. */
static Wide far_field(const short* c, OrreryI32 u, OrreryI32 v, int exponent) {
    Wide total = add(widen(c[0] * 32768), widen(c[2] * u));
    total = add(total, widen(c[3] * v));
    total = add(total, widen(c[5] * (u * u >> 15)));
    total = add(total, multiply(c[6], u * v >> 14));
    total = add(total, widen(c[7] * (v * v >> 15)));
    return shift_rounded(total, -9 - (exponent < 16 ? exponent : 16));
}

static OrreryVector rounded(const Sum* sum) {
    OrreryVector pull;
    pull.x = saturate(shift_rounded(sum->x, 4));
    pull.y = saturate(shift_rounded(sum->y, 4));
    return pull;
}

static OrreryI32 inside(OrreryI32 place, OrreryI32 cells) {
    const OrreryI32 last = (cells << CELL_BITS) - 1;
    return place < 0 ? 0 : place > last ? last : place;
}

/* From -1 to 1, with 15 fraction bits. */
static OrreryI32 across_cell(OrreryI32 place, int cell_bits) {
    return ((place & ((1 << cell_bits) - 1)) * 2 >> (cell_bits - 15)) - 32768;
}

static OrreryU32 first_quarter(const OrreryCell* cell) {
    return cell->near_planets[0] | (OrreryU32)cell->near_planets[1] << 16;
}

OrreryVector orrery_gravity_at(const OrreryLevel* level, OrreryI32 x, OrreryI32 y) {
    const OrreryI32 columns = level->rules->gravity_columns, rows = level->rules->gravity_rows;
    const OrreryCell* cell;
    OrreryI32 cell_x, cell_y, u, v;
    int bits = CELL_BITS, index;
    Sum sum;

    sum.x = sum.y = widen(0);
    if (columns == 0 || rows == 0) {
        return rounded(&sum);
    }
    cell_x = inside(x, columns);
    cell_y = inside(y, rows);
    cell = &level->cells[(cell_y >> bits) * columns + (cell_x >> bits)];
    while (cell->is_split) {
        if (--bits < SMALLEST_CELL_BITS) {
            return rounded(&sum);
        }
        cell = &level->cells[first_quarter(cell) + (OrreryU32)((cell_y >> bits & 1) * 2 + (cell_x >> bits & 1))];
    }
    u = across_cell(cell_x, bits);
    v = across_cell(cell_y, bits);
    sum.x = far_field(cell->far_field, u, v, cell->far_exponent);
    sum.y = far_field(cell->far_field + 1, u, v, cell->far_exponent);
    for (index = 0; index < 6; ++index) {
        if (cell->near_planets[index] != NO_PLANET) {
            add_planet(&level->planets[cell->near_planets[index]], x, y, &sum);
        }
    }
    return rounded(&sum);
}

OrreryVector orrery_planet_pull(const OrreryPlanet* planet, OrreryI32 x, OrreryI32 y) {
    Sum sum;
    sum.x = sum.y = widen(0);
    add_planet(planet, x, y, &sum);
    return rounded(&sum);
}

/* ---- Orbits ---- */

OrreryI32 orrery_sine(OrreryU32 angle) {
    const OrreryU32 in_quarter = angle & QUARTER_TURN ? QUARTER_TURN - angle % QUARTER_TURN : angle % QUARTER_TURN;
    const OrreryI32* entry = &quarter_sine[in_quarter >> 22];
    const OrreryI32 value = entry[0] + times(entry[1] - entry[0], (OrreryI32)(in_quarter & 0x3FFFFF), 22);
    return angle >> 31 ? -value : value;
}

OrreryI32 orrery_cosine(OrreryU32 angle) {
    return orrery_sine(angle + QUARTER_TURN);
}

OrreryVector orrery_planet_at(const OrreryLevel* level, OrreryU32 planet, OrreryU32 tick) {
    const OrreryU32 fixed_count = level->planet_count - level->orbit_count;
    OrreryU32 index = planet < fixed_count ? ORRERY_NONE : planet - fixed_count;
    OrreryVector at;
    at.x = planet < fixed_count ? level->planets[planet].x : 0;
    at.y = planet < fixed_count ? level->planets[planet].y : 0;
    while (index != ORRERY_NONE) {
        const OrreryOrbit* orbit = &level->orbits[index];
        const OrreryU32 phase = (OrreryU32)orbit->phase + (OrreryU32)orbit->turn_per_tick * tick;
        index = orbit->parent;
        at.x = sum_of(sum_of(at.x, times(orbit->radius, orrery_sine(phase), 30)), index == ORRERY_NONE ? orbit->x : 0);
        at.y = sum_of(sum_of(at.y, times(orbit->radius, -orrery_cosine(phase), 30)), index == ORRERY_NONE ? orbit->y : 0);
    }
    return at;
}

static OrreryVector vector_sum(OrreryVector left, OrreryVector right) {
    left.x = sum_of(left.x, right.x);
    left.y = sum_of(left.y, right.y);
    return left;
}

OrreryVector orrery_total_gravity_at(const OrreryLevel* level, OrreryI32 x, OrreryI32 y, OrreryU32 tick) {
    OrreryVector pull = vector_sum(orrery_gravity_at(level, x, y), level->pull);
    OrreryU32 index;
    for (index = level->planet_count - level->orbit_count; index < level->planet_count; ++index) {
        const OrreryVector at = orrery_planet_at(level, index, tick);
        OrreryPlanet moved = level->planets[index];
        moved.x = at.x;
        moved.y = at.y;
        pull = vector_sum(pull, orrery_planet_pull(&moved, x, y));
    }
    return pull;
}

/* ---- The ground ---- */

/* From a length along a terrain's side to cells, with 16 fraction bits. */
static OrreryI32 in_cells(OrreryI32 offset, OrreryI32 extent, OrreryI32 samples) {
    return divide(shift_rounded(multiply(offset, samples - 1), -16), extent);
}

static OrreryI32 sample_altitude(const OrreryLevel* level, const OrreryTerrain* terrain, OrreryI32 column, OrreryI32 row) {
    const short sample = level->heights[terrain->first_sample + (OrreryU32)(row * terrain->columns + column)];
    return sum_of(terrain->middle, times(sample * 4096, terrain->metres_per_step, 24));
}

/* A cell is split from its north-west corner to its south-east. */
static OrreryI32 altitude_in_grid(const OrreryLevel* level, const OrreryTerrain* terrain, OrreryI32 east, OrreryI32 south) {
    const OrreryI32 column = east >> 16 < terrain->columns - 1 ? east >> 16 : terrain->columns - 2;
    const OrreryI32 row = south >> 16 < terrain->rows - 1 ? south >> 16 : terrain->rows - 2;
    const OrreryI32 across = east - (column << 16), down = south - (row << 16);
    const int is_upper = across > down;
    const OrreryI32 first = sample_altitude(level, terrain, column, row);
    const OrreryI32 corner = sample_altitude(level, terrain, column + is_upper, row + !is_upper);
    const OrreryI32 last = sample_altitude(level, terrain, column + 1, row + 1);
    return sum_of(sum_of(first, times(difference(corner, first), is_upper ? across : down, 16)),
                  times(difference(last, corner), is_upper ? down : across, 16));
}

OrreryI32 orrery_ground_altitude(const OrreryLevel* level, OrreryI32 x, OrreryI32 y) {
    OrreryI32 highest = level->rules->sea_level;
    OrreryU32 index;
    for (index = 0; index < level->terrain_count; ++index) {
        const OrreryTerrain* terrain = &level->terrains[index];
        const OrreryI32 dx = difference(x, terrain->x), dy = difference(y, terrain->y);
        const OrreryI32 along = sum_of(times(dx, terrain->row.x, 30), times(dy, terrain->row.y, 30));
        const OrreryI32 down = sum_of(times(dx, difference(0, terrain->row.y), 30), times(dy, terrain->row.x, 30));
        const OrreryI32 east = sum_of(along, terrain->width - terrain->width / 2);
        const OrreryI32 south = sum_of(down, terrain->height - terrain->height / 2);
        if (east >= 0 && east <= terrain->width && south >= 0 && south <= terrain->height) {
            const OrreryI32 altitude = altitude_in_grid(level, terrain, in_cells(east, terrain->width, terrain->columns),
                                                        in_cells(south, terrain->height, terrain->rows));
            highest = altitude > highest ? altitude : highest;
        }
    }
    return highest;
}

/* ---- Bodies ---- */

OrreryVector orrery_body_at(const OrreryLevel* level, const OrreryBody* body, OrreryU32 tick, OrreryI32* turn) {
    OrreryVector at;
    at.x = body->x;
    at.y = body->y;
    *turn = 0;
    if (body->motion != ORRERY_NONE) {
        const OrreryMotion* motion = &level->motions[body->motion];
        const OrreryU32 in_lap = tick % motion->lap_ticks;
        const OrreryLeg* first = &level->legs[motion->first_leg];
        const OrreryLeg* leg = first + motion->leg_count - 1;
        while (leg > first && leg->first_tick > in_lap) {
            --leg;
        }
        at.x = sum_of(leg->from.x, times(leg->step.x, (OrreryI32)(in_lap - leg->first_tick), 8));
        at.y = sum_of(leg->from.y, times(leg->step.y, (OrreryI32)(in_lap - leg->first_tick), 8));
        *turn = (OrreryI32)((OrreryU32)motion->turn_per_tick * tick);
    }
    return at;
}

static int is_less(Wide left, Wide right) {
    return left.high != right.high ? (OrreryI32)left.high < (OrreryI32)right.high : left.low < right.low;
}

int orrery_body_contains(const OrreryLevel* level, const OrreryBody* body, OrreryI32 x, OrreryI32 y) {
    const OrreryI32 dx = difference(x, body->x), dy = difference(y, body->y);
    const OrreryEdge* edge;
    OrreryU32 left;
    int is_inside = 0;

    if (body->flags & ORRERY_BODY_ROUND || body->outline == ORRERY_NONE) {
        return !is_less(multiply(body->radius, body->radius), add(multiply(dx, dx), multiply(dy, dy)));
    }
    /* Each edge that a line to the right crosses leads in or out. */
    edge = level->edges + level->outlines[body->outline].first_edge;
    for (left = level->outlines[body->outline].edge_count; left > 0; --left, ++edge) {
        if ((edge->from.y > dy) != (edge->to.y > dy)) {
            is_inside ^= (edge->to.y > dy) ==
                         is_less(multiply(difference(dx, edge->from.x), difference(edge->to.y, edge->from.y)),
                                 multiply(difference(dy, edge->from.y), difference(edge->to.x, edge->from.x)));
        }
    }
    return is_inside;
}

/* ---- The pack ---- */

static OrreryU32 tag_of(const char* letters) {
    return (OrreryU32)(letters[0] | letters[1] << 8 | letters[2] << 16 | letters[3] << 24);
}

static OrreryU32 mix(OrreryU32 hash, OrreryU32 word) {
    const OrreryU32 product = (hash ^ word) * 0x9E3779B1U;
    return (product ^ product >> 15) + 1;
}

static OrreryU32 checksum(const OrreryU32* words, OrreryU32 bytes) {
    OrreryU32 hash = 0, offset;
    for (offset = 0; bytes - offset >= 4; offset += 4) {
        hash = mix(hash, words[offset / 4]);
    }
    for (; offset < bytes; ++offset) {
        hash = mix(hash, ((const unsigned char*)words)[offset]);
    }
    return mix(hash, bytes);
}

static int fits(OrreryU32 first, OrreryU32 count, OrreryU32 total) {
    return first <= total && count <= total - first;
}

static int has_sound_indices(const OrreryLevel* level) {
    const OrreryU32 columns = (OrreryU32)level->rules->gravity_columns, rows = (OrreryU32)level->rules->gravity_rows;
    int is_sound = columns <= MOST_COLUMNS && rows <= MOST_COLUMNS && columns * rows <= level->cell_count;
    OrreryU32 index, place;
    for (index = 0; index < level->cell_count; ++index) {
        const OrreryCell* cell = &level->cells[index];
        is_sound &= !cell->is_split || fits(first_quarter(cell), 4, level->cell_count);
        for (place = 0; place < 6 && !cell->is_split; ++place) {
            is_sound &= cell->near_planets[place] == NO_PLANET || cell->near_planets[place] < level->planet_count;
        }
    }
    for (index = 0; index < level->object_count; ++index) {
        is_sound &= fits(level->objects[index].first_value, level->objects[index].value_count, level->value_count);
    }
    return is_sound;
}

/* Returns whether every index in those sections is in bounds. */
static int open_bodies(OrreryLevel* level) {
    OrreryU32 index, name_count, pull_count;
    const OrreryVector* pull = (const OrreryVector*)orrery_level_section(level, "PULL", 12, &pull_count);
    int is_sound;

    level->pull.x = pull_count > 0 ? pull->x : 0;
    level->pull.y = pull_count > 0 ? pull->y : 0;
    level->bodies = (const OrreryBody*)orrery_level_section(level, "BODY", sizeof(OrreryBody), &level->body_count);
    level->body_names = (const OrreryBodyName*)orrery_level_section(level, "BDNM", sizeof(OrreryBodyName), &name_count);
    level->outlines =
        (const OrreryOutline*)orrery_level_section(level, "OUTL", sizeof(OrreryOutline), &level->outline_count);
    level->edges = (const OrreryEdge*)orrery_level_section(level, "EDGE", sizeof(OrreryEdge), &level->edge_count);
    level->triangles =
        (const OrreryTriangle*)orrery_level_section(level, "TRIS", sizeof(OrreryTriangle), &level->triangle_count);

    is_sound = name_count == level->body_count;
    for (index = 0; index < level->body_count; ++index) {
        is_sound &= level->bodies[index].outline == ORRERY_NONE || level->bodies[index].outline < level->outline_count;
    }
    for (index = 0; index < level->outline_count; ++index) {
        const OrreryOutline* outline = &level->outlines[index];
        is_sound &= fits(outline->first_edge, outline->edge_count, level->edge_count) &&
                    fits(outline->first_triangle, outline->triangle_count, level->triangle_count);
    }
    for (index = 0; index < 3 * level->triangle_count; ++index) {
        is_sound &= level->triangles[index / 3].corners[index % 3] < level->edge_count;
    }
    return is_sound;
}

static int open_motions(OrreryLevel* level) {
    OrreryU32 index;
    int is_sound;

    level->motions = (const OrreryMotion*)orrery_level_section(level, "MOTN", sizeof(OrreryMotion), &level->motion_count);
    level->legs = (const OrreryLeg*)orrery_level_section(level, "LEGS", sizeof(OrreryLeg), &level->leg_count);
    level->orbits = (const OrreryOrbit*)orrery_level_section(level, "ORBT", sizeof(OrreryOrbit), &level->orbit_count);

    is_sound = level->orbit_count <= level->planet_count;
    for (index = 0; index < level->orbit_count; ++index) {
        is_sound &= level->orbits[index].parent == ORRERY_NONE || level->orbits[index].parent < index;
    }
    for (index = 0; index < level->body_count; ++index) {
        is_sound &= level->bodies[index].motion == ORRERY_NONE || level->bodies[index].motion < level->motion_count;
    }
    for (index = 0; index < level->motion_count; ++index) {
        const OrreryMotion* motion = &level->motions[index];
        is_sound &= motion->lap_ticks > 0 && motion->leg_count > 0 && fits(motion->first_leg, motion->leg_count, level->leg_count);
    }
    return is_sound;
}

static int is_side_sound(OrreryI32 extent, OrreryI32 samples) {
    return extent > 0 && samples >= 2 && samples <= MOST_SAMPLES_A_SIDE;
}

static int open_terrains(OrreryLevel* level) {
    OrreryU32 index;
    int is_sound = 1;

    level->terrains = (const OrreryTerrain*)orrery_level_section(level, "TERR", sizeof(OrreryTerrain), &level->terrain_count);
    level->heights = (const short*)orrery_level_section(level, "HGHT", sizeof(short), &level->height_count);
    for (index = 0; index < level->terrain_count; ++index) {
        const OrreryTerrain* terrain = &level->terrains[index];
        is_sound &= is_side_sound(terrain->width, terrain->columns) && is_side_sound(terrain->height, terrain->rows) &&
                    fits(terrain->first_sample, (OrreryU32)(terrain->columns * terrain->rows), level->height_count);
    }
    return is_sound;
}

OrreryStatus orrery_level_open(OrreryLevel* level, const void* file, OrreryU32 bytes) {
    const OrreryU32* header = (const OrreryU32*)file;
    OrreryU32 index, count;

    if (bytes < 4 * HEADER_WORDS || header[0] != tag_of("OLVL")) {
        return ORRERY_NOT_A_LEVEL;
    }
    if (header[1] != 1) {
        return ORRERY_OTHER_VERSION;
    }
    if (header[3] > (bytes - 4 * HEADER_WORDS) / 12 ||
        header[2] != checksum(header + HEADER_WORDS, bytes - 4 * HEADER_WORDS)) {
        return ORRERY_DAMAGED;
    }
    for (index = 0; index < header[3]; ++index) {
        const OrreryU32* entry = header + HEADER_WORDS + 3 * index;
        if (entry[1] % 4 != 0 || !fits(entry[1], entry[2], bytes)) {
            return ORRERY_DAMAGED;
        }
    }
    level->file = (const unsigned char*)file;
    level->rules = (const OrreryRules*)orrery_level_section(level, "RULE", sizeof(OrreryRules), &count);
    level->planets = (const OrreryPlanet*)orrery_level_section(level, "PLAN", sizeof(OrreryPlanet), &level->planet_count);
    level->cells = (const OrreryCell*)orrery_level_section(level, "GRAV", sizeof(OrreryCell), &level->cell_count);
    level->objects = (const OrreryObject*)orrery_level_section(level, "OWNO", sizeof(OrreryObject), &level->object_count);
    level->values = (const OrreryValue*)orrery_level_section(level, "OWNV", sizeof(OrreryValue), &level->value_count);
    return count > 0 && has_sound_indices(level) && open_bodies(level) && open_motions(level) && open_terrains(level)
               ? ORRERY_OK
               : ORRERY_DAMAGED;
}

const void* orrery_level_section(const OrreryLevel* level, const char* tag, OrreryU32 item_bytes, OrreryU32* count) {
    const OrreryU32* header = (const OrreryU32*)level->file;
    OrreryU32 index;
    for (index = 0; index < header[3]; ++index) {
        const OrreryU32* entry = header + HEADER_WORDS + 3 * index;
        if (entry[0] == tag_of(tag)) {
            *count = entry[2] / item_bytes;
            return level->file + entry[1];
        }
    }
    *count = 0;
    return 0;
}

const void* orrery_level_items(const OrreryLevel* level, OrreryList list, OrreryU32 item_bytes) {
    OrreryU32 word_count;
    const OrreryU32* words = (const OrreryU32*)orrery_level_section(level, "TYWD", 4, &word_count);
    const int is_inside = words != 0 && list.first_word <= word_count && list.count <= (word_count - list.first_word) * 4 / item_bytes;
    return is_inside ? words + list.first_word : 0;
}

const void* orrery_level_objects(const OrreryLevel* level, OrreryU32 layout, OrreryU32 item_bytes, OrreryU32* count) {
    typedef struct {
        OrreryU32 layout;
        OrreryList objects;
    } Run;
    OrreryU32 index, run_count;
    const Run* runs = (const Run*)orrery_level_section(level, "TYPE", sizeof(Run), &run_count);
    for (index = 0; index < run_count; ++index) {
        if (runs[index].layout == layout) {
            const void* objects = orrery_level_items(level, runs[index].objects, item_bytes);
            *count = objects != 0 ? runs[index].objects.count : 0;
            return objects;
        }
    }
    *count = 0;
    return 0;
}

const char* orrery_level_text(const OrreryLevel* level, OrreryText text) {
    OrreryU32 bytes;
    const char* letters = (const char*)orrery_level_section(level, "TEXT", 1, &bytes);
    if (text.bytes == 0) {
        return "";
    }
    return fits(text.offset, text.bytes, bytes) ? letters + text.offset : 0;
}

int orrery_level_text_is(const OrreryLevel* level, OrreryText text, const char* string) {
    const char* letters = orrery_level_text(level, text);
    OrreryU32 index = 0;
    while (letters != 0 && index < text.bytes && string[index] != 0 && string[index] == letters[index]) {
        ++index;
    }
    return index == text.bytes && string[index] == 0;
}

const OrreryValue* orrery_object_value(const OrreryLevel* level, const OrreryObject* object, const char* field) {
    OrreryU32 index;
    for (index = 0; index < object->value_count; ++index) {
        if (orrery_level_text_is(level, level->values[object->first_value + index].field, field)) {
            return &level->values[object->first_value + index];
        }
    }
    return 0;
}
