/* Draws a sprite, a model and a terrain with no library, from what "orrery bake" exported. It talks to the GPU
 * directly and projects in plain C, so that each step can be read. A real engine would use the GTE and DMA. */
#include "orrery.h"

typedef unsigned long Word;

#define GP0 (*(volatile Word*)0x1F801810)
#define GP1 (*(volatile Word*)0x1F801814)
#define INTERRUPTS (*(volatile Word*)0x1F801070)

#define ONE 4096 /* Of a sine, or of a normal. */
#define DEPTHS 256
#define MOST_FACES 1024
#define SKY 0x804020 /* Blue, green, red. */

void put_char(int letter);

/* ---- The GPU ---- */

static Word pair(long x, long y) {
    return ((Word)x & 0xFFFF) | (Word)y << 16;
}

static void begin_command(Word first) {
    while ((GP1 & 1UL << 26) == 0) {
    }
    GP0 = first;
}

/* A TIM's block is its length, its place, its size and its halfwords: just what the GPU takes. Returns the next. */
static const Word* upload_block(const Word* block) {
    Word index;
    begin_command(0xA0000000);
    for (index = 1; index < block[0] / 4; ++index) {
        GP0 = block[index];
    }
    return block + block[0] / 4;
}

static void upload_group(const OrreryGroup* group) {
    const OrreryMember* member = &orrery_members[group->first_member];
    for (; member < &orrery_members[group->first_member + group->member_count]; ++member) {
        if (member->kind == ORRERY_IS_TIM) {
            const Word* tim = (const Word*)orrery_tims[member->id].file.address;
            upload_block(tim[1] & 8 ? upload_block(tim + 2) : tim + 2); /* A CLUT comes first. */
        }
    }
    begin_command(0x01000000); /* Forget the cached texels. */
}

static void start_video(void) {
    const int is_pal = ORRERY_SCREEN_HEIGHT == 256;
    const Word first_line = is_pal ? 35 : 16;
    GP1 = 0;
    GP1 = is_pal ? 0x08000009 : 0x08000001; /* 320 px wide. */
    GP1 = 0x06000000 | 0x260 | (0x260 + 8 * ORRERY_SCREEN_WIDTH) << 12;
    GP1 = 0x07000000 | first_line | (first_line + ORRERY_SCREEN_HEIGHT) << 10;
}

static void begin_frame(Word top) {
    begin_command(0xE3000000 | top << 10);
    begin_command(0xE4000000 | (ORRERY_SCREEN_WIDTH - 1) | (top + ORRERY_SCREEN_HEIGHT - 1) << 10);
    begin_command(0xE5000000 | top << 11);
    begin_command(0x02000000 | SKY);
    GP0 = top << 16;
    GP0 = pair(ORRERY_SCREEN_WIDTH, ORRERY_SCREEN_HEIGHT);
}

static void show_frame(Word top) {
    begin_command(0);
    INTERRUPTS = ~1UL;
    while ((INTERRUPTS & 1) == 0) { /* The vertical blank. */
    }
    GP1 = 0x05000000 | top << 10;
    GP1 = 0x03000000;
}

static void draw_sprite(const OrreryTim* tim, long x, long y) {
    begin_command(0xE1000000 | tim->tsb);
    begin_command(0x65000000);
    GP0 = pair(x + tim->trim_x, y + tim->trim_y);
    GP0 = pair(tim->u | tim->v << 8, tim->cba);
    GP0 = pair(tim->width, tim->height);
}

/* ---- TMDs ---- */

typedef struct {
    long x, y, z;
} Vector;

typedef struct {
    long sine, cosine; /* Of its turn about y. */
    long size;         /* What 32,768 of the TMD's units become. */
    long height;
} Pose;

/* A triangle as the GPU takes it: a colour, a place and a texel for each corner. */
typedef struct Face {
    struct Face* next;
    Word corners[3][3];
} Face;

static Face faces[MOST_FACES];
static int face_count;
static Face* by_depth[DEPTHS];

/* To the screen. The camera is 1,500 from the middle of the scene, and looks 30 degrees down at it. */
static Vector project(const short* vertex, const Pose* pose) {
    const long x = (vertex[0] * pose->cosine + vertex[2] * pose->sine) / ONE * pose->size >> 15;
    const long z = (vertex[2] * pose->cosine - vertex[0] * pose->sine) / ONE * pose->size >> 15;
    const long y = (vertex[1] * pose->size >> 15) - pose->height;
    Vector seen;
    seen.z = 1500 + (z * 3547 + y * 2048) / ONE;
    seen.x = ORRERY_SCREEN_WIDTH / 2 + x * 300 / seen.z;
    seen.y = ORRERY_SCREEN_HEIGHT / 2 + (y * 3547 - z * 2048) / ONE * 300 / seen.z;
    return seen;
}

/* A bake writes triangles. This takes the textured ones, lit or not. */
static void add_triangle(const Word* packet, const short* vertices, const short* normals, const Pose* pose) {
    const int is_lit = (packet[0] >> 16 & 1) == 0, is_gouraud = packet[0] >> 28 & 1;
    const Word* texels = packet + 1;
    const Word* colours = texels + 3;
    const unsigned short* indices = (const unsigned short*)(colours + (is_lit ? 0 : is_gouraud ? 3 : 1));
    Face* face = &faces[face_count];
    Vector at[3];
    int corner;

    for (corner = 0; corner < 3; ++corner) {
        const int normal = is_gouraud ? 2 * corner : 0;
        const int vertex = !is_lit ? corner : is_gouraud ? 2 * corner + 1 : corner + 1;
        at[corner] = project(vertices + 4 * indices[vertex], pose);
        face->corners[corner][0] = is_lit ? 0x010101UL * (Word)(104 - 24 * normals[4 * indices[normal] + 1] / ONE)
                                          : colours[is_gouraud ? corner : 0] & 0xFFFFFF;
        face->corners[corner][1] = pair(at[corner].x, at[corner].y);
        face->corners[corner][2] = texels[corner]; /* The bake has put the CBA and the TSB in these. */
    }
    /* Front faces are clockwise. */
    if ((at[1].x - at[0].x) * (at[2].y - at[0].y) > (at[1].y - at[0].y) * (at[2].x - at[0].x)) {
        Face** list = &by_depth[(at[0].z + at[1].z + at[2].z) / 48];
        face->next = *list;
        *list = face;
        ++face_count;
    }
}

static void add_tmd(const OrreryTmd* tmd, const Pose* pose) {
    const Word* table = (const Word*)tmd->file.address + 3; /* Offsets count from here. */
    const Word* object;
    for (object = table; object < table + 7 * tmd->chunk_count; object += 7) {
        const Word* packet = table + object[4] / 4;
        Word left;
        for (left = object[5]; left > 0 && face_count < MOST_FACES; --left) {
            if ((packet[0] >> 24 & 0xEC) == 0x24) {
                add_triangle(packet, (const short*)(table + object[0] / 4), (const short*)(table + object[2] / 4), pose);
            }
            packet += 1 + (packet[0] >> 8 & 0xFF);
        }
    }
}

/* The farthest first. */
static void draw_faces(void) {
    int depth, word;
    for (depth = DEPTHS - 1; depth >= 0; --depth) {
        for (; by_depth[depth] != 0; by_depth[depth] = by_depth[depth]->next) {
            const Face* face = by_depth[depth];
            begin_command(0x34000000 | face->corners[0][0]);
            for (word = 1; word < 9; ++word) {
                GP0 = face->corners[word / 3][word % 3];
            }
        }
    }
    face_count = 0;
}

/* The `size` at which `metres` of a TMD span `length` in the scene. */
static long size_for(const OrreryTmd* tmd, long metres, long length) {
    const long units = (tmd->scale >> 14) * metres;
    const int shift = tmd->scale_shift - 14;
    return length * 32768 / (shift >= 0 ? units >> shift : units << -shift);
}

int main(void) {
    static Pose land = {0, ONE, 700, -260};
    static Pose crate = {0, ONE, 0, 330};
    const char* greeting = "drawn\n";
    Word frame;

    start_video();
    upload_group(&orrery_groups[ORRERY_GROUP_COMMON]);
    crate.size = size_for(&orrery_tmds[ORRERY_TMD_CRATE], 1, 220);
    for (frame = 0;; ++frame) {
        const Word top = frame % 2 * ORRERY_SCREEN_HEIGHT;
        crate.sine += crate.cosine >> 5;
        crate.cosine -= crate.sine >> 5;
        begin_frame(top);
        add_tmd(&orrery_tmds[ORRERY_TMD_HEIGHTMAPS_HILLS], &land);
        add_tmd(&orrery_tmds[ORRERY_TMD_CRATE], &crate);
        draw_faces();
        draw_sprite(&orrery_tims[ORRERY_TIM_BADGE], 16, 16);
        show_frame(top);
        while (frame == 15 && *greeting != 0) { /* For a test that waits for the picture. */
            put_char(*greeting++);
        }
    }
}
