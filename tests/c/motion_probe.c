/* motion_probe FILE: for each "x y tick" on standard input, prints the ground's altitude, the whole pull, and the place
 * of each planet and of each wall. Then it prints the fields of each chest and wall. */
#include "orrery_objects.h"

#include <stdio.h>

static OrreryU32 file[1 << 20];

static void print_moment(const OrreryLevel* level, int x, int y, OrreryU32 tick) {
    const OrreryVector pull = orrery_total_gravity_at(level, x, y, tick);
    OrreryU32 index;
    OrreryI32 turn;
    printf("%d %d %d", orrery_ground_altitude(level, x, y), pull.x, pull.y);
    for (index = 0; index < level->planet_count; ++index) {
        const OrreryVector at = orrery_planet_at(level, index, tick);
        printf(" %d %d", at.x, at.y);
    }
    for (index = 0; index < level->body_count; ++index) {
        const OrreryVector at = orrery_body_at(level, &level->bodies[index], tick, &turn);
        printf(" %d %d", at.x, at.y);
    }
    printf("\n");
}

static void print_objects(const OrreryLevel* level) {
    OrreryU32 index, count;
    const OrreryChestObject* chest = orrery_chest_objects(level, &count);
    const OrreryWallObject* walls;
    for (; count > 0; --count, ++chest) {
        printf("%.*s at %ld with %d, %s\n", (int)chest->placed.id.bytes, orrery_level_text(level, chest->placed.id),
               chest->placed.y / ORRERY_LENGTH_ONE, chest->gold, chest->lock == ORRERY_CHEST_LOCK_IS_IRON ? "iron" : "none");
    }
    walls = orrery_wall_objects(level, &count);
    for (index = 0; index < count; ++index) {
        const OrreryVector* path = (const OrreryVector*)orrery_level_items(level, walls[index].path, sizeof *path);
        printf("a wall turns at %ld, by way of %ld\n", walls[index].spin / ORRERY_LENGTH_ONE, path[1].y / ORRERY_LENGTH_ONE);
    }
}

int main(int count, char** arguments) {
    FILE* stream = count == 2 ? fopen(arguments[1], "rb") : NULL;
    OrreryLevel level;
    OrreryU32 tick;
    int x, y;

    if (stream == NULL || orrery_level_open(&level, file, (OrreryU32)fread(file, 1, sizeof file, stream)) != ORRERY_OK) {
        return 1;
    }
    while (scanf("%d %d %u", &x, &y, &tick) == 3) {
        print_moment(&level, x, y, tick);
    }
    print_objects(&level);
    return 0;
}
