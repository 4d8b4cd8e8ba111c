#include "pipeline/console/frame_estimate.h"

namespace orrery {

std::size_t frame_limit_cycles(const pack::LevelView& level) {
    constexpr std::size_t ntsc_frame = 566'120;
    return level.is_orbit() ? ntsc_frame : 2 * ntsc_frame;
}

std::vector<Budget::User> estimate_frame(const pack::LevelView& level, std::size_t ground_faces) {
    return {
        {"planets", level.planets.size()}, {"moving", level.orbits.size()}, {"beacons", level.beacons.size()},
        {"enemies", level.enemies.size()}, {"guns", level.guns.size()},     {"shots", level.rules->shot_capacity},
        {"props", level.props.size()},     {"faces", ground_faces},         {"stages", level.stages.size()}};
}

std::size_t model_cycles(std::size_t faces_of_largest) {
    return faces_of_largest;
}

} // namespace orrery
