#include "pipeline/console/console_settings.h"

#include "formats/io/text.h"
#include "formats/source/project_keys.h"
#include "formats/source/record_reader.h"
#include "formats/source/yaml_format.h"

#include <charconv>
#include <cmath>

namespace orrery {
namespace {

std::optional<VramPoint> whole_pair(const Record& record, Key<Pair> field, const Reporter& report) {
    const Pair pair = record.pair(field);
    if (!record.is_set(field)) {
        return std::nullopt;
    }
    if (pair.x != std::floor(pair.x) || pair.y != std::floor(pair.y)) {
        report.at(record.position_of(field)).error("'{}' is in whole halfwords; round it", field.name);
        return std::nullopt;
    }
    return VramPoint{static_cast<int>(pair.x), static_cast<int>(pair.y)};
}

std::vector<const Record*> records_in(const Record& holder, Key<List> list) {
    std::vector<const Record*> records;
    for (const Value& item : holder.list(list)) {
        records.push_back(&item.as<Record>());
    }
    return records;
}

void read_reserved(const Record& console, ConsoleSettings& settings, const Reporter& report) {
    for (const Record* area : records_in(console, key::reserved)) {
        const std::optional<VramPoint> at = whole_pair(*area, key::at, report);
        const std::optional<VramPoint> size = whole_pair(*area, key::size, report);
        if (!at || !size) {
            continue;
        }
        const psx::VramRect rect{at->x, at->y, size->x, size->y};
        if (!rect.is_inside_vram()) {
            report.at(area->position()).error("this area leaves VRAM, which is 1024 x 512; move it or shrink it");
        } else if (!settings.is_external_engine &&
                   (rect.overlaps(surfaces_pixels) || rect.overlaps(surfaces_clut))) {
            report.at(area->position())
                .error("this area overlaps the ground's surfaces, which the game keeps at {},{} with their CLUT "
                       "at {},{}; move it",
                       surfaces_pixels.x, surfaces_pixels.y, surfaces_clut.x, surfaces_clut.y);
        } else {
            settings.reserved.push_back({fmt::format("the reserved area '{}'", area->text(key::id)), rect});
        }
    }
}

void read_pins(const Record& console, ConsoleSettings& settings, const Reporter& report) {
    for (const Record* pin : records_in(console, key::pins)) {
        std::string picture = pin->text(key::picture);
        std::ranges::replace(picture, '\\', '/');
        if (const auto earlier = std::ranges::find(settings.pins, picture, &VramPin::picture);
            earlier != settings.pins.end()) {
            report.at(pin->position())
                .error("'{}' is pinned already, on line {}; keep one", picture, earlier->position.line);
        } else if (pin->is_set(key::picture)) {
            settings.pins.push_back(
                {picture, whole_pair(*pin, key::at, report), whole_pair(*pin, key::clut, report), pin->position()});
            settings.fingerprint += fmt::format(" {}:{}", pin->position().line, pin->position().column);
        }
    }
}

/// Searches from the end of VRAM, as other pictures fill it from the top.
std::optional<psx::VramRect> last_free_place(psx::VramRect rect, std::optional<int> bits_per_pixel,
                                             std::span<const VramArea> taken) {
    for (rect.y = psx::vram_height - rect.height; rect.y >= 0; --rect.y) {
        for (rect.x = psx::vram_width - rect.width; rect.x >= 0; rect.x -= psx::page_step_x) {
            if (fault_of_place(rect, bits_per_pixel, taken).empty()) {
                return rect;
            }
        }
    }
    return std::nullopt;
}

/// The place goes by the settings alone, so that a terrain is not made again when a sprite changes.
void place_surfaces(ConsoleSettings& settings, const Reporter& report) {
    const auto found = std::ranges::find(settings.pins, surfaces_pin, &VramPin::picture);
    const VramPin pin = found != settings.pins.end() ? *found : VramPin{.position = settings.position};
    settings.surfaces = {surfaces_pixels, surfaces_clut};
    if (found != settings.pins.end()) {
        settings.pins.erase(found);
    }
    if (!settings.is_external_engine) {
        if (!pin.picture.empty()) {
            report.at(pin.position).error("the game's surfaces have a fixed place; remove this pin");
        }
        return;
    }
    std::vector<VramArea> areas = settings.areas(false);
    const auto place = [&](psx::VramRect& rect, std::optional<int> bits, std::optional<VramPoint> pinned) {
        if (pinned) {
            rect = {pinned->x, pinned->y, rect.width, rect.height};
        }
        const std::string fault = fault_of_place(rect, bits, areas);
        if (pinned && !fault.empty()) {
            report.at(pin.position).error("at {},{} it {}; move the pin", rect.x, rect.y, fault);
        }
        if (!fault.empty()) { // With no room the place stays, and the layout refuses any terrain that needs it.
            rect = last_free_place(rect, bits, areas).value_or(rect);
        }
        areas.push_back({"its own pixels", rect});
    };
    place(settings.surfaces.pixels, surface_bits, pin.pixels);
    place(settings.surfaces.clut, std::nullopt, pin.clut);
}

std::optional<std::uint32_t> read_address(const Record& yaroze, Key<std::string> field, const Reporter& report) {
    constexpr std::uint32_t first_free = 0x8009'0000;
    constexpr std::uint32_t system_stack = 0x801F'FF00;
    const std::string text = lower_case(yaroze.text(field));
    const char* const end = text.data() + text.size();
    std::uint32_t address = 0;
    if (std::from_chars(text.data() + (text.starts_with("0x") ? 2 : 0), end, address, 16).ptr != end ||
        address < first_free || address > system_stack || address % 4 != 0) {
        report.at(yaroze.position_of(field))
            .error("'{}' must be a multiple of 4 from 0x{:08X} to 0x{:08X}", field.name, first_free, system_stack);
        return std::nullopt;
    }
    return address;
}

std::optional<YarozeSettings> read_yaroze(const Record& yaroze, const Reporter& report) {
    const std::optional<std::uint32_t> data = read_address(yaroze, key::data_address, report);
    const std::optional<std::uint32_t> program = read_address(yaroze, key::program_address, report);
    if (!is_short_name(yaroze.text(key::program))) {
        report.at(yaroze.position_of(key::program))
            .error("siocons needs a DOS name here: up to 8 letters, digits or _, and up to 3 after a dot");
    } else if (data && program && *data >= *program) {
        report.at(yaroze.position()).error("the data goes below the program; lower 'data_address'");
    } else if (data && program) {
        return YarozeSettings{*data, *program, yaroze.text(key::program), yaroze.position()};
    }
    return std::nullopt;
}

} // namespace

std::vector<VramArea> ConsoleSettings::areas(bool has_surfaces) const {
    std::vector<VramArea> all = screen.areas();
    all.insert(all.end(), reserved.begin(), reserved.end());
    if (has_surfaces) {
        all.push_back({"the ground's surfaces", surfaces.pixels});
        all.push_back({"the CLUT of the ground's surfaces", surfaces.clut});
    }
    return all;
}

bool has_external_engine(const Record& project) {
    return project.record(key::psx).text(key::engine) == "own";
}

ConsoleSettings read_console_settings(const Record& project, const Reporter& report) {
    const Record& console = project.record(key::psx);
    const Record& yaroze = console.record(key::yaroze);
    ConsoleSettings settings{.is_external_engine = has_external_engine(project),
                             .screen = {.is_pal = console.text(key::video) == "pal"},
                             .position = project.is_set(key::psx) ? console.position() : Position{1, 1}};
    settings.fingerprint = fmt::format("{} {}:{} {}:{}", format_record(console), settings.position.line,
                                       settings.position.column, yaroze.position().line, yaroze.position().column);
    if (settings.is_external_engine) {
        settings.screen = read_console_screen(console, report);
    }
    if (console.is_set(key::units_per_metre)) {
        settings.model_units_per_metre = console.number(key::units_per_metre);
    }
    report_repeated_ids(records_in(console, key::groups), report);
    read_reserved(console, settings, report);
    read_pins(console, settings, report);
    place_surfaces(settings, report);
    if (settings.is_external_engine) {
        settings.yaroze = yaroze.flag(key::enabled) ? read_yaroze(yaroze, report) : std::nullopt;
        return settings;
    }
    for (const auto& [field, is_used] : {std::pair<FieldKey, bool>(key::groups, !console.list(key::groups).empty()),
                                         {key::yaroze, yaroze.flag(key::enabled)},
                                         {key::screen, console.is_set(key::screen)},
                                         {key::screen_bits, console.text(key::screen_bits) != "16"},
                                         {key::frame_buffers, !console.list(key::frame_buffers).empty()},
                                         {key::units_per_metre, console.is_set(key::units_per_metre)},
                                         {key::exe, !console.text(key::exe).empty()}}) {
        if (is_used) {
            report.at(console.position_of(field))
                .warning("'{}' does nothing for Orrery's own game; set 'engine: own', or remove it", field.name);
        }
    }
    return settings;
}

bool is_short_name(std::string_view name) {
    const std::string text = lower_case(name);
    const std::string stem = text.substr(0, text.find('.'));
    const std::string extension = text.substr(std::min(text.size(), stem.size() + 1));
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9';
    const bool is_device = is_port || stem == "con" || stem == "aux" || stem == "prn" || stem == "nul";
    return !stem.empty() && stem.size() <= 8 && extension.size() <= 3 && !is_device &&
           (stem + extension).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

} // namespace orrery
