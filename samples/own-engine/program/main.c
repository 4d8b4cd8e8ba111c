/* Salvage: fly the tug to every crate, and keep off the planets. Left and right turn, and cross thrusts. Left alone at
 * its title, it shows each level. */
#include "assets.h"
#include "orrery_objects.h"

#ifndef DEMO_TICKS
#define DEMO_TICKS (8 * TICKS_A_SECOND)
#endif

#define PX ORRERY_LENGTH_ONE
#define TUG_RADIUS_PX 8
#define THRUST (70 * PX)                           /* In px a second squared. */
#define TURN (0xFFFFFFFFU / TICKS_A_SECOND * 2 / 3) /* In each tick. */
#define MOST_CRATES 32

#define WHITE 0x808080
#define AMBER 0x306880 /* Blue, green, red. */
#define LITERAL(text) text, sizeof text - 1

enum { ENGINE_VOICE, EFFECT_VOICE };

typedef struct {
    OrreryLevel level;
    int is_demo;
    long ticks;
    OrreryVector at, speed;
    Word heading;
    int is_thrusting;
    const OrreryCrateObject* crates;
    OrreryU32 crate_count, crates_left;
    char is_taken[MOST_CRATES];
} Game;

static Game game;

/* A line for whoever watches the emulator's output. */
static void say(const char* text, long bytes) {
    while (bytes-- > 0) {
        put_char(*text++);
    }
    put_char('\n');
}

/* Returns the buttons that are held. */
static Word next_frame(void) {
    gpu_show_frame();
    disc_tick();
    gpu_begin_frame();
    return pad_read();
}

/* ---- Flying ---- */

/* The levels' ticks are 1/60 s on any television. */
static OrreryU32 level_tick(void) {
    return (OrreryU32)(game.ticks * 60 / TICKS_A_SECOND);
}

static void launch(void) {
    game.at.x = game.level.rules->start_x;
    game.at.y = game.level.rules->start_y;
    game.heading = (Word)game.level.rules->start_heading;
    game.speed.x = game.speed.y = 0;
}

static int touches(OrreryI32 x, OrreryI32 y, OrreryI32 radius) {
    const long dx = (x - game.at.x) / PX, dy = (y - game.at.y) / PX, reach = radius / PX + TUG_RADIUS_PX;
    return dx * dx + dy * dy < reach * reach;
}

static void fly(Word buttons) {
    const OrreryVector pull = orrery_total_gravity_at(&game.level, game.at.x, game.at.y, level_tick());
    const int thrusts = (buttons & PAD_CROSS) != 0;
    const long push = thrusts * THRUST / PX;
    if (thrusts && !game.is_thrusting) {
        sound_play(ENGINE_VOICE, &orrery_vags[ORRERY_VAG_ENGINE]);
    } else if (!thrusts) {
        sound_stop(ENGINE_VOICE);
    }
    game.is_thrusting = thrusts;
    game.heading += (buttons & PAD_RIGHT ? TURN : 0) - (buttons & PAD_LEFT ? TURN : 0);
    game.speed.x += (pull.x / (ORRERY_ACCELERATION_ONE / PX) + push * (orrery_sine(game.heading) >> 18)) / TICKS_A_SECOND;
    game.speed.y += (pull.y / (ORRERY_ACCELERATION_ONE / PX) - push * (orrery_cosine(game.heading) >> 18)) / TICKS_A_SECOND;
    game.at.x += game.speed.x / TICKS_A_SECOND;
    game.at.y += game.speed.y / TICKS_A_SECOND;
}

static int is_lost(void) {
    const OrreryRules* rules = game.level.rules;
    int has_hit = game.at.x < 0 || game.at.y < 0 || game.at.x > rules->width || game.at.y > rules->height;
    OrreryU32 index;
    for (index = 0; index < game.level.planet_count; ++index) {
        const OrreryVector at = orrery_planet_at(&game.level, index, level_tick());
        has_hit |= touches(at.x, at.y, game.level.planets[index].radius);
    }
    return has_hit;
}

static void collect(void) {
    OrreryU32 index;
    for (index = 0; index < game.crate_count; ++index) {
        const OrreryCrateObject* crate = &game.crates[index];
        if (!game.is_taken[index] && touches(crate->placed.x, crate->placed.y, crate->radius)) {
            const long sound = orrery_find(ORRERY_IS_VAG, crate->sound.hash);
            game.is_taken[index] = 1;
            --game.crates_left;
            if (sound >= 0) {
                sound_play(EFFECT_VOICE, &orrery_vags[sound]);
            }
        }
    }
}

/* ---- Drawing ---- */

/* The tug stays in the middle of the screen. */
static long screen_x(OrreryI32 x) {
    return ORRERY_SCREEN_WIDTH / 2 + x / PX - game.at.x / PX;
}

static long screen_y(OrreryI32 y) {
    return ORRERY_SCREEN_HEIGHT / 2 + y / PX - game.at.y / PX;
}

/* The GPU's coordinates wrap round, so what is far off the screen would come back. */
static int is_in_sight(OrreryI32 x, OrreryI32 y) {
    return touches(x, y, ORRERY_SCREEN_WIDTH * PX);
}

/* It moves at half the tug's speed. Each place has its own tile. */
static void draw_sky(void) {
    const long side = orrery_tims[ORRERY_TILES_SKY].width;
    const long left = game.at.x / PX / 2, top = game.at.y / PX / 2;
    long column, row;
    for (row = top / side; row * side < top + ORRERY_SCREEN_HEIGHT; ++row) {
        for (column = left / side; column * side < left + ORRERY_SCREEN_WIDTH; ++column) {
            const Word choice = (Word)(column * 7 + row * row * 3 + column * row * 5) % ORRERY_NUM_TILES_SKY;
            draw_picture(ORRERY_TILES_SKY + choice, column * side - left, row * side - top);
        }
    }
}

static void draw_planets(void) {
    OrreryU32 index, count;
    const OrreryPlanetObject* planets = orrery_planet_objects(&game.level, &count);
    for (index = 0; index < count; ++index) {
        const OrreryVector at = orrery_planet_at(&game.level, planets[index].placed.planet, level_tick());
        const long tim = orrery_find(ORRERY_IS_TIM, planets[index].placed.sprite);
        if (tim >= 0 && is_in_sight(at.x, at.y)) {
            draw_sprite(tim, screen_x(at.x), screen_y(at.y), 2 * planets[index].radius / PX, 0);
        }
    }
}

static void draw_placed_model(const OrreryPlaced* placed, Word turn) {
    const long tmd = orrery_find(ORRERY_IS_TMD, placed->model);
    if (tmd >= 0 && is_in_sight(placed->x, placed->y)) {
        draw_model(tmd, screen_x(placed->x), screen_y(placed->y), (Word)placed->heading + turn, (long)level_tick());
    }
}

static void draw_level(const OrreryText* name) {
    static char left[] = "00 left";
    const long tug = game.is_thrusting ? frame_of(ORRERY_ANIMATION_BURN, game.ticks * 1000 / TICKS_A_SECOND) : ORRERY_TIM_TUG;
    OrreryU32 index, count;
    const OrreryPropObject* props = orrery_prop_objects(&game.level, &count);

    draw_sky();
    draw_planets();
    for (index = 0; index < count; ++index) {
        draw_placed_model(&props[index].placed, 0);
    }
    for (index = 0; index < game.crate_count; ++index) {
        if (!game.is_taken[index]) {
            draw_placed_model(&game.crates[index].placed, (Word)game.ticks * TURN / 4);
        }
    }
    draw_sprite(tug, ORRERY_SCREEN_WIDTH / 2, ORRERY_SCREEN_HEIGHT / 2, orrery_tims[tug].whole_height, game.heading);

    left[0] = (char)(game.crates_left < 10 ? ' ' : '0' + game.crates_left / 10);
    left[1] = (char)('0' + game.crates_left % 10);
    draw_text(&orrery_fonts[ORRERY_FONT_MEDIUM], orrery_level_text(&game.level, *name), (long)name->bytes,
              ORRERY_SCREEN_WIDTH / 2, 12, WHITE);
    draw_text(&orrery_fonts[ORRERY_FONT_MEDIUM], LITERAL(left), ORRERY_SCREEN_WIDTH / 2, ORRERY_SCREEN_HEIGHT - 24, AMBER);
}

/* ---- The scenes ---- */

/* A level's group has its name, and so its hash. */
static void load_level(OrreryU32 hash) {
    const long id = orrery_find(ORRERY_IS_LEVEL, hash);
    OrreryU32 index;
    load_group(orrery_find(ORRERY_IS_GROUP, hash), 0);
    orrery_level_open(&game.level, loaded_file(ORRERY_IS_LEVEL, id), orrery_levels[id].file.bytes);
    game.crates = orrery_crate_objects(&game.level, &game.crate_count);
    game.crates_left = game.crate_count = game.crate_count < MOST_CRATES ? game.crate_count : MOST_CRATES;
    for (index = 0; index < game.crate_count; ++index) {
        game.is_taken[index] = 0;
    }
    game.is_thrusting = 0;
    launch();
    disc_play(&orrery_tracks[ORRERY_TRACK_DRIFT]);
}

/* Returns the hash of the next level, or 0 for the title. */
static OrreryU32 play_level(OrreryU32 hash) {
    const OrrerySettingsObject* settings;
    OrreryU32 count;
    Word buttons = 0;

    load_level(hash);
    settings = orrery_settings_objects(&game.level, &count);
    for (game.ticks = 0; game.crates_left > 0 && !(game.is_demo && (buttons != 0 || game.ticks == DEMO_TICKS)); ++game.ticks) {
        fly(game.is_demo ? PAD_CROSS | PAD_RIGHT : buttons);
        collect();
        if (is_lost()) {
            sound_play(EFFECT_VOICE, &orrery_vags[ORRERY_VAG_CRASH]);
            launch();
        }
        draw_level(&settings->name);
        buttons = next_frame();
    }
    sound_stop(ENGINE_VOICE);
    say(orrery_level_text(&game.level, settings->name), (long)settings->name.bytes);
    return game.is_demo && buttons != 0 ? 0 : settings->next.hash;
}

/* Returns whether nobody pressed start. */
static int show_title(void) {
    const long x = (ORRERY_SCREEN_WIDTH - orrery_tims[ORRERY_TIM_TITLE].whole_width) / 2;
    const long y = (ORRERY_SCREEN_HEIGHT - orrery_tims[ORRERY_TIM_TITLE].whole_height) / 2;
    long ticks;
    load_group(ORRERY_GROUP_TITLE, 0);
    for (ticks = 0; ticks < DEMO_TICKS; ++ticks) {
        draw_picture(ORRERY_TIM_TITLE, x, y);
        draw_text(&orrery_fonts[ORRERY_FONT_LARGE], LITERAL("SALVAGE"), ORRERY_SCREEN_WIDTH / 2, y + 36, WHITE);
        draw_text(&orrery_fonts[ORRERY_FONT_MEDIUM], LITERAL("Press start"), ORRERY_SCREEN_WIDTH / 2, y + 68, AMBER);
        if (next_frame() & PAD_START) {
            return 0;
        }
    }
    return 1;
}

int main(void) {
    OrreryU32 level;
    gpu_start();
    sound_start();
    disc_start();
    load_group(ORRERY_GROUP_COMMON, 1);
    load_group(ORRERY_GROUP_PLAYER, 1);
    gpu_begin_frame();
    for (;;) {
        game.is_demo = show_title();
        for (level = orrery_name_hash(LITERAL("first")); level != 0;) {
            level = play_level(level);
        }
    }
}
