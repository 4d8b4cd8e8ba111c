#include "formats/pack/replay.h"

namespace orrery::pack {

Fault open(ByteView file, ReplayView& replay) {
    const Reader pack(file, replay_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    const ReplayHeader* header = pack.single(replay_section::header);
    if (header == nullptr || !header->start.weather.sky.is_valid()) {
        return Fault::Damaged;
    }
    replay = {*header, pack.text(header->level_id), pack[replay_section::inputs], pack[replay_section::checks]};
    return replay.inputs.size() == replay.checks.size() ? Fault::None : Fault::Damaged;
}

} // namespace orrery::pack
