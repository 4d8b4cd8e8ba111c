/* level_probe FILE: prints the status, the chests, and for each "x y" on standard input the table's pull and the
 * first planet's. */
#include "orrery_level.h"

#include <stdio.h>

static OrreryU32 file[1 << 20];

int main(int count, char** arguments) {
    FILE* stream = count == 2 ? fopen(arguments[1], "rb") : NULL;
    OrreryLevel level;
    OrreryStatus status;
    OrreryU32 index;
    int x, y;

    if (stream == NULL) {
        return 2;
    }
    status = orrery_level_open(&level, file, (OrreryU32)fread(file, 1, sizeof file, stream));
    printf("status %d\n", (int)status);
    if (status != ORRERY_OK) {
        return 1;
    }
    for (index = 0; index < level.object_count; ++index) {
        const OrreryObject* object = &level.objects[index];
        if (orrery_level_text_is(&level, object->type, "chest")) {
            printf("%.*s at %d with %d\n", (int)object->id.bytes, orrery_level_text(&level, object->id), object->y,
                   orrery_object_value(&level, object, "gold")->x);
        }
    }
    while (scanf("%d %d", &x, &y) == 2) {
        const OrreryVector all = orrery_gravity_at(&level, x, y);
        const OrreryVector one = orrery_planet_pull(level.planets, x, y);
        printf("%d %d %d %d\n", all.x, all.y, one.x, one.y);
    }
    return 0;
}
