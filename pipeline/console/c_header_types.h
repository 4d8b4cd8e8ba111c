#pragma once

#include <string_view>

namespace orrery {

/// Programs rely on these members, so new ones go at the end of their struct.
inline constexpr std::string_view console_header_types = R"(
/* Each table below is indexed by its ids. An id that is no longer in use has a row of zeros. */

typedef struct {
    short x, y; /* In VRAM, in halfwords. */
} OrreryFrameBuffer;

typedef struct {
    const char *path;       /* From this header's folder. Equal pictures name the same file. */
    const char *short_name; /* In yaroze/, or empty. */
    unsigned long bytes;
    unsigned long address;  /* Where the batch files load it, or 0. */
} OrreryFile;

typedef struct {
    OrreryFile file;
    short bpp;
    short x, y, w, h;                /* In VRAM, in halfwords. */
    short clut_x, clut_y;
    unsigned short tsb, cba;
    short u, v, width, height;       /* In texels. */
    short trim_x, trim_y;            /* Where it lay in its frame before trimming. */
    short whole_width, whole_height; /* That frame's size. */
    short pivot_x, pivot_y;          /* In that frame, in half texels. */
    short is_blended;
    long first_piece, piece_count;   /* A picture within a page has one piece, and one of 24 bits has none. */
} OrreryTim;

/* The part of a picture that lies in one texture page. */
typedef struct {
    unsigned short tsb;
    short u, v, width, height;
    short x, y; /* In the picture. */
} OrreryPiece;

/* A sphere round one object of a TMD, in the TMD's units. All its objects' vertices share the TMD's origin. */
typedef struct {
    short x, y, z;
    unsigned short radius;
} OrreryChunk;

typedef struct {
    OrreryFile file;
    long scale;              /* A metre is scale / 2^scale_shift units. */
    short scale_shift;
    long origin_x, origin_y; /* A terrain's centre in its level, in 1/4096 m. */
    short heading;           /* Clockwise, 4096 to the turn. */
    long first_chunk, chunk_count;
    long tod;                /* The id of its first clip, or -1. */
} OrreryTmd;

/* A vertex of an object goes to turn * vertex / 4096 + shift. This is the GTE's MATRIX. */
typedef struct {
    short turn[3][3];
    int shift[3];
} OrreryMatrix;

/* A clip of a model: key frames for each object of its TMD. */
typedef struct {
    OrreryFile file;
    long tmd;
    long frame_count, ticks_per_frame; /* A tick is 1/60 s. */
    long first_matrix, frame_bytes;    /* For orrery_tod_matrix. */
} OrreryTod;

/* `file` is where the TOD has been loaded. */
ORRERY_FUNCTION const OrreryMatrix *orrery_tod_matrix(const OrreryTod *tod, const void *file, long frame, long object) {
    return (const OrreryMatrix *)((const int *)file + (tod->first_matrix + frame * tod->frame_bytes) / 4 + 9 * object);
}

#define ORRERY_VAG_HEADER_BYTES 48

typedef struct {
    OrreryFile file;
    long rate_hz;
    unsigned long sound_ram_bytes;
    unsigned long sound_ram_address; /* For all that follows the file's header. It is clear of all that loads with it. */
    unsigned short pitch;            /* For a voice's register. */
    long sample_count;
    long loop_start;                 /* The sample that it goes back to from its end, or -1. */
    unsigned long loop_address;      /* That sample's, or 0. */
    long bank, program;              /* In the first bank that has it. */
} OrreryVag;

/* A VAB in its two parts. Each program has one tone, which middle C plays at the sound's own pitch. */
typedef struct {
    OrreryFile vh, vb;
    long first_program, program_count;
    unsigned long vh_sector, vb_sector; /* In ORRERY_GROUPS_FILE. */
} OrreryBank;

typedef struct {
    long vag;
} OrreryProgram;

/* Stereo XA-ADPCM at 37,800 Hz. Read it at double speed, with the drive's filter on file 1 and its channel. */
typedef struct {
    const char *path;      /* The track by itself. */
    const char *disc_name; /* The file on the disc that has it as a channel. */
    short channel;
    unsigned long sectors; /* From that file's start to the track's end. */
    unsigned long milliseconds;
} OrreryTrack;

typedef struct {
    OrreryFile file;
} OrreryLevelFile;

typedef struct {
    long tim;
    long milliseconds;
} OrreryStep;

/* A group's members are of the first five kinds. The id of a heightmap is that of its TMD. */
enum {
    ORRERY_IS_TIM,
    ORRERY_IS_TMD,
    ORRERY_IS_VAG,
    ORRERY_IS_LEVEL,
    ORRERY_IS_TOD,
    ORRERY_IS_ANIMATION,
    ORRERY_IS_GROUP,
    ORRERY_IS_TRACK,
    ORRERY_IS_HEIGHTMAP
};

typedef struct {
    long kind; /* ORRERY_IS_... */
    long id;
    unsigned long offset; /* Of its file, in the group's bytes on the disc. It is a multiple of 4. */
} OrreryMember;

typedef struct {
    const char *name;
    const char *batch_name; /* In yaroze/, or empty. */
    long first_member, member_count;
    long first_bank, bank_count;
    unsigned long sector, bytes; /* Its members' files, one after another, in ORRERY_GROUPS_FILE. */
    unsigned long kept_bytes;    /* What follows these is TIMs and VAGs, which are not needed once uploaded. */
} OrreryGroup;
)";

} // namespace orrery
