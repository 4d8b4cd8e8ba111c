/* Reads a baked Orrery level in place, and finds its objects, its gravity and its ground.
 * docs/look-up/level-pack.md describes the bytes.
 * C89 for a little-endian machine, with no floating point, no 64-bit type, no heap and no C library. */
#ifndef ORRERY_LEVEL_H
#define ORRERY_LEVEL_H

#ifdef __cplusplus
extern "C" {
#endif

typedef int OrreryI32;
typedef unsigned int OrreryU32;

/* A length has 12 fraction bits, and an acceleration 20. An angle is 2^32 to the turn, clockwise from up. */
#define ORRERY_LENGTH_ONE 4096L
#define ORRERY_ACCELERATION_ONE 1048576L

typedef struct {
    OrreryI32 x, y;
} OrreryVector;

/* A run of UTF-8 with no terminator, for orrery_level_text. */
typedef struct {
    OrreryU32 offset, bytes;
} OrreryText;

typedef struct {
    OrreryI32 x, y, radius;
    OrreryI32 mass; /* gravity * radius^2 is mass * 2^mass_exponent. */
    short mass_exponent;
    unsigned short flags; /* 1 for a goal. */
} OrreryPlanet;

typedef struct {
    short far_field[9];
    signed char far_exponent;
    unsigned char is_split;
    unsigned short near_planets[6];
} OrreryCell;

/* The start of the section RULE. */
typedef struct {
    OrreryU32 kind; /* 0 for an orbit level, 1 for a surface level. */
    OrreryI32 width, height, sea_level;
    OrreryI32 par_ticks;
    OrreryU32 shot_capacity;
    OrreryI32 gravity_columns, gravity_rows;
    OrreryI32 start_x, start_y, start_z, start_heading;
} OrreryRules;

/* An item of OWNO. Its values are in OWNV. */
typedef struct {
    OrreryText type, id;
    OrreryI32 x, y, z, heading, radius;
    OrreryU32 first_value, value_count;
} OrreryObject;

enum { ORRERY_FLAG, ORRERY_INTEGER, ORRERY_NUMBER, ORRERY_PAIR, ORRERY_TEXT };

typedef struct {
    OrreryText field;
    OrreryU32 kind;
    OrreryI32 x, y; /* A number, and each half of a pair, has 12 fraction bits. */
    OrreryText text;
} OrreryValue;

enum {
    ORRERY_BODY_ROUND = 1, /* It collides as a circle of its radius. */
    ORRERY_BODY_INACTIVE = 2,
    ORRERY_BODY_SOLID = 4,
    ORRERY_BODY_TARGET = 8,
    ORRERY_BODY_PAD = 16
};

#define ORRERY_NONE 0xFFFFFFFFU

/* An item of BODY: a wall, a pad, a zone, or any other object with an area. */
typedef struct {
    OrreryI32 x, y, z, heading, radius;
    OrreryU32 flags;
    OrreryU32 outline, motion, hull;    /* Indices of OUTL, MOTN and HULL, or ORRERY_NONE. */
    OrreryI32 bounce, damage, friction; /* With 16 fraction bits. -1.0 is the usual. */
} OrreryBody;

/* For each body. Its tags are texts in TAGS. */
typedef struct {
    OrreryText type, id;
    OrreryU32 first_tag, tag_count;
} OrreryBodyName;

/* A polygon. It may have holes and several parts. */
typedef struct {
    OrreryU32 first_edge, edge_count, first_triangle, triangle_count;
    OrreryI32 grid[6]; /* The game's own index. */
} OrreryOutline;

/* Relative to the body's x and y, and already turned by its heading. */
typedef struct {
    OrreryVector from, to;
    OrreryVector normal; /* Out of the polygon, with 30 fraction bits. */
    OrreryI32 length;
} OrreryEdge;

/* Clockwise. Each corner is the `from` of the level's edge with that index. */
typedef struct {
    OrreryU32 corners[3];
} OrreryTriangle;

/* How a body moves by itself. */
typedef struct {
    OrreryU32 body;
    OrreryI32 turn_per_tick;
    OrreryU32 lap_ticks, first_leg, leg_count;
} OrreryMotion;

typedef struct {
    OrreryVector from;
    OrreryVector step; /* In each tick, with 20 fraction bits. */
    OrreryU32 first_tick;
} OrreryLeg;

/* A moving planet's circle. */
typedef struct {
    OrreryU32 parent;  /* An earlier orbit, whose planet is the centre, or ORRERY_NONE. */
    OrreryI32 x, y, z; /* The centre, if there is no parent. */
    OrreryI32 radius, phase, turn_per_tick;
} OrreryOrbit;

/* A grid of heights. Before it is turned, its first sample is at its north-west corner and its rows run east. */
typedef struct {
    OrreryI32 x, y;
    OrreryVector row; /* The way that its rows run, with 30 fraction bits. */
    OrreryI32 width, height, columns, rows;
    OrreryU32 first_sample;
    OrreryI32 middle;          /* The altitude of a sample of 0. */
    OrreryI32 metres_per_step; /* With 24 fraction bits. */
} OrreryTerrain;

/* The structs in orrery_objects.h, which the bake writes, are made of the next four types. */

/* With 12 fraction bits, as each half of a pair has. */
typedef OrreryI32 OrreryNumber;

/* In place of a number or a choice that is not set, and whose default depends on something else. */
#define ORRERY_UNSET (-0x7FFFFFFF - 1)

/* The id of an asset or an object. The hash is for orrery_find, and is 0 if there is no id. */
typedef struct {
    OrreryText text;
    OrreryU32 hash;
} OrreryName;

/* For orrery_level_items. */
typedef struct {
    OrreryU32 first_word, count;
} OrreryList;

/* What every object has. */
typedef struct {
    OrreryText id;
    OrreryI32 x, y, z, heading;
    OrreryU32 body, planet;  /* Its index among the level's, or ORRERY_NONE. */
    OrreryU32 sprite, model; /* The hashes of what shows it, or 0. */
} OrreryPlaced;

typedef struct {
    const unsigned char* file;
    const OrreryRules* rules;
    const OrreryPlanet* planets; /* The fixed ones, and then one for each item of ORBT. */
    OrreryU32 planet_count;
    const OrreryCell* cells;
    OrreryU32 cell_count;
    const OrreryObject* objects; /* Of the project's own types. */
    OrreryU32 object_count;
    const OrreryValue* values;
    OrreryU32 value_count;
    OrreryVector pull; /* The level's own, which acts everywhere. */
    const OrreryBody* bodies;
    const OrreryBodyName* body_names;
    OrreryU32 body_count;
    const OrreryOutline* outlines;
    OrreryU32 outline_count;
    const OrreryEdge* edges;
    OrreryU32 edge_count;
    const OrreryTriangle* triangles;
    OrreryU32 triangle_count;
    const OrreryMotion* motions;
    OrreryU32 motion_count;
    const OrreryLeg* legs;
    OrreryU32 leg_count;
    const OrreryOrbit* orbits;
    OrreryU32 orbit_count;
    const OrreryTerrain* terrains;
    OrreryU32 terrain_count;
    const short* heights;
    OrreryU32 height_count;
} OrreryLevel;

typedef enum { ORRERY_OK, ORRERY_NOT_A_LEVEL, ORRERY_OTHER_VERSION, ORRERY_DAMAGED } OrreryStatus;

/* `file` is aligned to 4 bytes, and outlives the level. It checks the checksum, and every index that the level's
 * members hold. Use the level only after ORRERY_OK. */
OrreryStatus orrery_level_open(OrreryLevel* level, const void* file, OrreryU32 bytes);

/* The items of the section with those four letters, and their count. Null and 0 if there is none. */
const void* orrery_level_section(const OrreryLevel* level, const char* tag, OrreryU32 item_bytes, OrreryU32* count);

/* Its first byte, or null if it is out of bounds. */
const char* orrery_level_text(const OrreryLevel* level, OrreryText text);
int orrery_level_text_is(const OrreryLevel* level, OrreryText text, const char* string);

/* The first value of that field, or null. The rest of a list follow it. */
const OrreryValue* orrery_object_value(const OrreryLevel* level, const OrreryObject* object, const char* field);

/* The objects of one type, and their count. Call it through the macros in orrery_objects.h. Null and 0 if there are
 * none, or if that header is of another bake. */
const void* orrery_level_objects(const OrreryLevel* level, OrreryU32 layout, OrreryU32 item_bytes,
                                 OrreryU32* count);

/* The items of a list in such an object, or null if they are out of bounds. */
const void* orrery_level_items(const OrreryLevel* level, OrreryList list, OrreryU32 item_bytes);

/* The pull of the fixed planets at a place, in constant time, and the same bits as the game's. Add the
 * level's `pull` to it. */
OrreryVector orrery_gravity_at(const OrreryLevel* level, OrreryI32 x, OrreryI32 y);

/* The pull of one planet. For a moving one, give a copy with its present x and y, and add the result. */
OrreryVector orrery_planet_pull(const OrreryPlanet* planet, OrreryI32 x, OrreryI32 y);

/* The functions below give the same bits as the game too. A tick is 1/60 s, and a level starts at tick 0. */

/* With 30 fraction bits. An angle wraps round, so it is unsigned here. */
OrreryI32 orrery_sine(OrreryU32 angle);
OrreryI32 orrery_cosine(OrreryU32 angle);

/* Where one of the level's planets is, be it fixed or moving. */
OrreryVector orrery_planet_at(const OrreryLevel* level, OrreryU32 planet, OrreryU32 tick);

/* The pull of all the planets, fixed and moving, and the level's own. */
OrreryVector orrery_total_gravity_at(const OrreryLevel* level, OrreryI32 x, OrreryI32 y, OrreryU32 tick);

/* Where a body's path has taken it. `turn` gets the angle that it has spun from its heading. */
OrreryVector orrery_body_at(const OrreryLevel* level, const OrreryBody* body, OrreryU32 tick, OrreryI32* turn);

/* The altitude of the highest terrain at a place, or of the sea if that is higher. */
OrreryI32 orrery_ground_altitude(const OrreryLevel* level, OrreryI32 x, OrreryI32 y);

/* Whether a place is in the area of a body that has not moved. */
int orrery_body_contains(const OrreryLevel* level, const OrreryBody* body, OrreryI32 x, OrreryI32 y);

#ifdef __cplusplus
}
#endif

#endif
