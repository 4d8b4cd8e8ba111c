#pragma once

#include "runtime/hosts/psx/program/eye.h"

namespace orrery::console {

/// Draws each terrain from its mesh. Near the eye the faces are split and textured, and take their heights from the
/// simulation's grid. How far that reaches follows the time that it takes, so that a low pass does not slow a
/// frame.
class GroundPainter {
public:
    /// `scanlines` is the time that the frame can spare. A frame that takes more lowers the detail of the next.
    void paint(const Eye& eye, const pack::LevelView& level, const pack::Reader& meshes, std::int32_t scanlines);

private:
    static constexpr std::int32_t least_detail_m = 100;
    static constexpr std::int32_t most_detail_m = 900;

    std::int32_t detail_m_ = 300; ///< Low at first, since it rises more safely than it falls.
};

} // namespace orrery::console
