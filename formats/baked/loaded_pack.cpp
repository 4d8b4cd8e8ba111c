#include "formats/baked/loaded_pack.h"

namespace orrery::pack {

bool accept(Fault fault, std::string_view noun, const Reporter& report) {
    switch (fault) {
    case Fault::None:
        return true;
    case Fault::WrongType:
        report.error("this is not an Orrery {}", noun);
        break;
    case Fault::OtherVersion:
        report.error("this {} is in a format that Orrery {} does not read; use the version that wrote it", noun,
                     ORRERY_VERSION);
        break;
    case Fault::Damaged:
        report.error("this {} is damaged or cut short; get a whole copy", noun);
        break;
    }
    return false;
}

void report_replay_trust(bool is_stale, std::optional<std::uint32_t> desync_tick, const Reporter& report) {
    if (is_stale) {
        report.warning("the replay is stale: the level or the rules have changed since it was recorded, so it may "
                       "end differently");
    }
    if (desync_tick) {
        report.error("the replay desynced at tick {}, though neither the level nor the rules have changed; this is "
                     "a bug in Orrery",
                     *desync_tick);
    }
}

} // namespace orrery::pack
