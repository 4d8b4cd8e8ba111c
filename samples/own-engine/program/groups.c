#include "assets.h"

/* Room for all that is kept, and for one group while its pictures and sounds are uploaded. */
static Word memory[(ORRERY_MOST_KEPT_BYTES + ORRERY_MOST_GROUP_BYTES + SECTOR_BYTES) / 4];
static Word staying_words;

/* C has no empty arrays. */
static const Word* tmds[ORRERY_NUM_TMDS + 1];
static const Word* tods[ORRERY_NUM_TODS + 1];
static const Word* levels[ORRERY_NUM_LEVELS + 1];

static const Word** files_of(long kind) {
    return kind == ORRERY_IS_TMD ? tmds : kind == ORRERY_IS_TOD ? tods : levels;
}

void load_group(long id, int stays) {
    const OrreryGroup* group = &orrery_groups[id];
    Word* const start = memory + staying_words;
    long index;
    disc_read(disc_find(ORRERY_GROUPS_FILE) + group->sector, group->bytes, start);
    for (index = 0; index < group->member_count; ++index) {
        const OrreryMember* member = &orrery_members[group->first_member + index];
        const Word* file = start + member->offset / 4;
        if (member->kind == ORRERY_IS_TIM) {
            gpu_upload(file);
        } else if (member->kind == ORRERY_IS_VAG) {
            sound_upload(&orrery_vags[member->id], file);
        } else {
            files_of(member->kind)[member->id] = file;
        }
    }
    staying_words += stays ? group->kept_bytes / 4 : 0;
}

const Word* loaded_file(int kind, long id) {
    return files_of(kind)[id];
}
