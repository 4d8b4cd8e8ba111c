#pragma once

#include "pipeline/console/console_screen.h"

namespace orrery {

/// With an external engine, the group that is loaded beside every other.
inline constexpr std::string_view common_group = "common";

/// What a pin calls the picture of a terrain's four surfaces.
inline constexpr std::string_view surfaces_pin = "surfaces";

struct VramPin {
    std::string picture;
    std::optional<VramPoint> pixels;
    std::optional<VramPoint> clut;
    Position position;
};

struct YarozeSettings {
    std::uint32_t data_address = 0;
    std::uint32_t program_address = 0;
    std::string program;
    Position position;
};

/// The project's `psx` record, checked.
struct ConsoleSettings {
    bool is_external_engine = false;
    ConsoleScreen screen;
    std::optional<double> model_units_per_metre;
    std::vector<VramArea> reserved;
    TexturePlace surfaces; ///< The one place of whichever terrain's surfaces are loaded.
    std::vector<VramPin> pins;
    std::optional<YarozeSettings> yaroze;
    Position position;
    std::string fingerprint; ///< Changes with any of the above, for the settings of a step.

    /// Where no picture may lie.
    std::vector<VramArea> areas(bool has_surfaces) const;
};

bool has_external_engine(const Record& project);

/// A setting that has a problem is left out.
ConsoleSettings read_console_settings(const Record& project, const Reporter& report);

/// Whether DOS can have a file of that name.
bool is_short_name(std::string_view name);

} // namespace orrery
