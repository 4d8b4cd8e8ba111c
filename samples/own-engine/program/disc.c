#include "console.h"

#define INDEX PORT8(0x800)
#define COMMAND PORT8(0x801) /* Reading it gives the reply. */
#define DATA PORT8(0x802)    /* Writing it gives a parameter. */
#define FLAGS PORT8(0x803)

enum { GET_STATUS = 1, SET_PLACE = 2, READ = 6, PAUSE = 9, UNMUTE = 12, SET_FILTER = 13, SET_MODE = 14, STREAM = 27 };
enum { DATA_READY = 1, COMPLETE = 2, ACCEPTED = 3, FAILED = 5 };

#define DOUBLE_SPEED 0x80
#define ONE_XA_CHANNEL 0x48

static const OrreryTrack* playing;
static long ticks_left;

/* Returns whether the reply came, and not an error. */
static int wait_for(int wanted) {
    int kind;
    do {
        INDEX = 1;
        while ((FLAGS & 7) == 0) {
        }
        kind = FLAGS & 7; /* The bits do not all rise at once. */
        while (INDEX & 0x20) {
            (void)COMMAND;
        }
        FLAGS = 0x1F;
    } while (kind != wanted && kind != FAILED);
    return kind == wanted;
}

/* `parameters` has `count` bytes, lowest first. A drive that is not ready refuses, so this tries again. */
static void command(int code, Word parameters, int count) {
    int index;
    do {
        while (INDEX & 0x80) {
        }
        INDEX = 1;
        FLAGS = 0x5F; /* Drops any old reply and parameters. */
        INDEX = 0;
        for (index = 0; index < count; ++index) {
            DATA = (unsigned char)(parameters >> 8 * index);
        }
        COMMAND = (unsigned char)code;
    } while (!wait_for(ACCEPTED));
}

static Word bcd(Word number) {
    return number / 10 * 16 + number % 10;
}

static void start_at(Word sector, Word mode, int code) {
    sector += 150; /* The lead-in. */
    command(SET_MODE, mode, 1);
    command(SET_PLACE, bcd(sector / 4500) | bcd(sector / 75 % 60) << 8 | bcd(sector % 75) << 16, 3);
    command(code, 0, 0);
}

static void pause_drive(void) {
    command(PAUSE, 0, 0);
    wait_for(COMPLETE);
}

void disc_start(void) {
    INDEX = 1;
    DATA = 0x1F; /* Every kind of reply. */
    command(GET_STATUS, 0, 0);
    command(UNMUTE, 0, 0);
}

/* It stops the music, and fills whole sectors. */
void disc_read(Word sector, Word bytes, Word* to) {
    unsigned char* next = (unsigned char*)to;
    const unsigned char* const end = next + bytes;
    int index;
    if (playing != 0) {
        pause_drive();
        playing = 0;
    }
    while (next < end) { /* After an error, it reads on from where it was. */
        start_at(sector, DOUBLE_SPEED, READ);
        for (; next < end && wait_for(DATA_READY); ++sector) {
            INDEX = 0;
            FLAGS = 0;
            FLAGS = 0x80; /* Asks for the data. */
            while ((INDEX & 0x40) == 0) {
            }
            for (index = 0; index < SECTOR_BYTES; ++index) {
                *next++ = DATA;
            }
        }
        pause_drive();
    }
}

static Word unaligned_word(const unsigned char* bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (Word)bytes[3] << 24;
}

/* The first sector of a file in the disc's root, by ISO 9660. */
Word disc_find(const char* name) {
    static Word root[SECTOR_BYTES / 4];
    static int has_root;
    const unsigned char* record = (const unsigned char*)root;
    if (!has_root) {
        disc_read(16, SECTOR_BYTES, root);
        disc_read(unaligned_word(record + 158), SECTOR_BYTES, root);
        has_root = 1;
    }
    for (; record[0] != 0; record += record[0]) {
        int length = 0;
        while (name[length] != 0 && name[length] == record[33 + length]) {
            ++length;
        }
        if (name[length] == 0 && record[33 + length] == ';') {
            return unaligned_word(record + 2);
        }
    }
    return 0;
}

void disc_play(const OrreryTrack* track) {
    const Word sector = disc_find(track->disc_name);
    command(SET_FILTER, 1 | track->channel << 8, 2);
    start_at(sector, DOUBLE_SPEED | ONE_XA_CHANNEL, STREAM);
    playing = track;
    ticks_left = (long)(track->milliseconds * TICKS_A_SECOND / 1000);
}

/* Starts the music again when it has ended. */
void disc_tick(void) {
    if (playing != 0 && --ticks_left < 0) {
        disc_play(playing);
    }
}
