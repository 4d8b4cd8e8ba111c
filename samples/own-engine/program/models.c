/* It projects in plain C, so that each step can be read. A real engine would use the GTE and DMA. */
#include "assets.h"

#define PX_PER_METRE 18
#define DEPTHS 64
#define MOST_FACES 512

/* A primitive's mode and flags, where they lie in its first word. */
#define IS_POLYGON(head) (((head) & 0xE0000000) == 0x20000000)
#define GOURAUD 0x10000000
#define QUAD 0x08000000
#define TEXTURED 0x04000000
#define BLENDED 0x02000000
#define UNLIT 0x00010000
#define TWO_SIDED 0x00020000
#define GRADED 0x00040000

typedef struct {
    long x, y, z;
} Vector;

typedef struct {
    long x, y;                  /* On the screen. */
    long sine, cosine;          /* Of its turn about the upright, with 12 fraction bits. */
    const OrreryMatrix* matrix; /* The object's key frame, or null. */
    const short *vertices, *normals;
} Pose;

/* A triangle as the GPU takes it: a colour, a place and a texel for each corner. */
typedef struct Face {
    struct Face* next;
    Word command;
    Word corners[3][3];
} Face;

static Face faces[MOST_FACES];
static int face_count;
static Face* by_depth[DEPTHS];

static long row_times(const short* row, const short* vector) {
    return (row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]) >> 12;
}

/* The eye looks 30 degrees down. A normal is turned and not moved. */
static void to_view(const short* vector, const Pose* pose, int is_place, Vector* seen) {
    const OrreryMatrix* matrix = pose->matrix;
    const long x = matrix != 0 ? row_times(matrix->turn[0], vector) + is_place * matrix->shift[0] : vector[0];
    const long y = matrix != 0 ? row_times(matrix->turn[1], vector) + is_place * matrix->shift[1] : vector[1];
    const long z = matrix != 0 ? row_times(matrix->turn[2], vector) + is_place * matrix->shift[2] : vector[2];
    const long away = (z * pose->cosine - x * pose->sine) >> 12;
    seen->x = (x * pose->cosine + z * pose->sine) >> 12;
    seen->y = (y * 3547 - away * 2048) >> 12;
    seen->z = (away * 3547 + y * 2048) >> 12;
}

static long to_px(long units) {
    return units * PX_PER_METRE / ORRERY_UNITS_PER_METRE;
}

static Word lit(Word colour, const short* normal, const Pose* pose) {
    Vector facing;
    Word light;
    to_view(normal, pose, 0, &facing);
    light = (Word)(176 - (facing.x + facing.y) / 76); /* Out of 256, from the top left. */
    return ((colour & 0xFF00FF) * light >> 8 & 0xFF00FF) | ((colour & 0xFF00) * light >> 8 & 0xFF00);
}

/* After its first word a polygon has its texels, its colours, and then its normals' and vertices' indices. `corners`
 * picks three of its corners. */
static void add_triangle(const Word* packet, const int* corners, const Pose* pose) {
    const Word head = packet[0];
    const int sides = head & QUAD ? 4 : 3, is_lit = !(head & UNLIT), is_smooth = (head & GOURAUD) != 0;
    const int colour_count = is_lit && head & TEXTURED ? 0 : (is_lit ? head & GRADED : head & GOURAUD) ? sides : 1;
    const Word* colours = packet + 1 + (head & TEXTURED ? sides : 0);
    const unsigned short* indices = (const unsigned short*)(colours + colour_count);
    Face* face = &faces[face_count];
    Vector at[3];
    long depth;
    int index;

    for (index = 0; index < 3; ++index) {
        const int corner = corners[index];
        const Word colour = colour_count == 0 ? 0xA0A0A0 : colours[corner % colour_count] & 0xFFFFFF;
        to_view(pose->vertices + 4 * indices[!is_lit ? corner : is_smooth ? 2 * corner + 1 : corner + 1], pose, 1, &at[index]);
        at[index].x = to_px(at[index].x);
        at[index].y = to_px(at[index].y);
        face->corners[index][0] = is_lit ? lit(colour, pose->normals + 4 * indices[is_smooth * 2 * corner], pose) : colour;
        face->corners[index][1] = gpu_pair(pose->x + at[index].x, pose->y + at[index].y);
        /* The bake has put the CBA and the TSB beside the first two texels. */
        face->corners[index][2] = (packet[1 + corner] & 0xFFFF) | (packet[1 + index] & 0xFFFF0000);
    }
    /* Front faces are clockwise. */
    if ((at[1].x - at[0].x) * (at[2].y - at[0].y) <= (at[1].y - at[0].y) * (at[2].x - at[0].x) && !(head & TWO_SIDED)) {
        return;
    }
    depth = DEPTHS / 2 + to_px(at[0].z + at[1].z + at[2].z) / 6;
    depth = depth < 0 ? 0 : depth < DEPTHS ? depth : DEPTHS - 1;
    face->command = 0x30000000 | (head & (TEXTURED | BLENDED));
    face->next = by_depth[depth];
    by_depth[depth] = face;
    ++face_count;
}

static void add_polygon(const Word* packet, const Pose* pose) {
    static const int halves[2][3] = {{0, 1, 2}, {1, 3, 2}};
    add_triangle(packet, halves[0], pose);
    if (packet[0] & QUAD) {
        add_triangle(packet, halves[1], pose);
    }
}

/* The farthest first. */
static void draw_faces(void) {
    int depth, word;
    for (depth = DEPTHS - 1; depth >= 0; --depth) {
        for (; by_depth[depth] != 0; by_depth[depth] = by_depth[depth]->next) {
            const Face* face = by_depth[depth];
            gpu_command(face->command | face->corners[0][0]);
            for (word = 1; word < 9; ++word) {
                if (word % 3 < 2 || face->command & TEXTURED) {
                    gpu_word(face->corners[word / 3][word % 3]);
                }
            }
        }
    }
    face_count = 0;
}

void draw_model(long id, long x, long y, Word angle, long tick) {
    const OrreryTmd* tmd = &orrery_tmds[id];
    const Word* table = loaded_file(ORRERY_IS_TMD, id) + 3; /* Offsets count from here. */
    long index, left;
    Pose pose;

    pose.x = x;
    pose.y = y;
    pose.sine = orrery_sine(angle) >> 18;
    pose.cosine = orrery_cosine(angle) >> 18;
    pose.matrix = 0;
    for (index = 0; index < tmd->chunk_count; ++index) {
        const Word* object = table + 7 * index;
        const Word* packet = table + object[4] / 4;
        pose.vertices = (const short*)(table + object[0] / 4);
        pose.normals = (const short*)(table + object[2] / 4);
        if (tmd->tod >= 0) {
            const OrreryTod* clip = &orrery_tods[tmd->tod];
            const long frame = tick / clip->ticks_per_frame % clip->frame_count;
            pose.matrix = orrery_tod_matrix(clip, loaded_file(ORRERY_IS_TOD, tmd->tod), frame, index);
        }
        for (left = (long)object[5]; left > 0 && face_count + 2 <= MOST_FACES; --left) {
            if (IS_POLYGON(packet[0])) {
                add_polygon(packet, &pose);
            }
            packet += 1 + (packet[0] >> 8 & 0xFF);
        }
    }
    draw_faces();
}
