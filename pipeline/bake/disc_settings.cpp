#include "pipeline/bake/disc_settings.h"

#include "formats/psx/disc.h"

namespace orrery {
namespace {

bool is_pal_project(const Record& project) {
    return project.record(key::psx).text(key::video) == "pal";
}

/// Emulators take a disc's region from a serial such as SLUS, SCES or SLPS, or else from its licence.
bool names_a_region(std::string_view boot_file) {
    return (boot_file.starts_with("SL") || boot_file.starts_with("SC")) &&
           std::string_view("UEP").find(boot_file[2]) != std::string_view::npos;
}

std::string read_boot_file(const Record& project, const Reporter& report) {
    const Record& console = project.record(key::psx);
    std::string usual = is_pal_project(project) ? "SLES_000.00" : "SLUS_000.00";
    if (!console.is_set(key::serial)) {
        return usual;
    }
    const std::optional<std::string> name = psx::boot_file_name(console.text(key::serial));
    if (!name) {
        report.error("'{}' is not a serial; write four letters and five digits, such as SLUS-01234",
                     console.text(key::serial));
    } else if (!names_a_region(*name) && console.text(key::licence).empty()) {
        report.warning("this serial names no region, so mednafen will not read the disc; start it with SLUS, SLES "
                       "or SLPS");
    }
    return name.value_or(usual);
}

std::string read_disc_label(const Record& project, const Reporter& report) {
    const std::string& written = project.record(key::psx).text(key::label);
    const std::string label = psx::to_disc_label(written.empty() ? project.text(key::name) : written);
    if (!written.empty() && label.size() != written.size()) {
        report.warning("a label holds up to {} letters from A to Z, digits and underscores, so this one becomes "
                       "'{}'; write that, or another",
                       psx::most_label_letters, label.empty() ? "GAME" : label);
    }
    return label.empty() ? "GAME" : label;
}

Bytes read_system_area(const std::string& written, StepInputs& inputs, const Reporter& report) {
    const std::optional<Bytes> file =
        written.empty() ? std::nullopt : read_file_in_project(written, "the licence file", inputs, report);
    return file ? psx::read_licence(*file, report).value_or(Bytes()) : Bytes();
}

/// B, the region's letter, and the serial: SLES_012.34 gives BESLES-01234.
std::array<char, 12> product_code_of(std::string_view boot_file) {
    const char region = boot_file[2] == 'E' ? 'E' : boot_file[2] == 'P' ? 'I' : 'A';
    std::array<char, 12> code{};
    fmt::format_to_n(code.data(), code.size(), "B{}{}-{}{}", region, boot_file.substr(0, 4), boot_file.substr(5, 3),
                     boot_file.substr(9));
    return code;
}

/// From psx-spx, "System Area". A North American console checks no licence data, so the default is for that.
void check_boots(const Record& console, const DiscSettings& settings, const Reporter& report) {
    if (!console.text(key::licence).empty()) {
        return;
    }
    const char region = names_a_region(settings.boot_file) ? settings.boot_file[2] : 'U';
    const Reporter at_choice =
        report.at(console.is_set(key::serial) ? console.position_of(key::serial) : console.position_of(key::video));
    if (region == 'P') {
        at_choice.warning("no Japanese console boots a disc without licence data; give a 'licence' file");
    } else if (region == 'E' || settings.is_pal) {
        at_choice.warning("later PAL consoles do not boot a disc without licence data; give a 'licence' file");
    }
}

} // namespace

std::optional<Bytes> read_file_in_project(const std::string& written, std::string_view what, StepInputs& inputs,
                                          const Reporter& report) {
    std::string slashed = written;
    std::ranges::replace(slashed, '\\', '/');
    const fs::path path = fs::path(slashed).lexically_normal();
    if (path.is_absolute() || *path.begin() == "..") {
        report.error("'{}' is outside the project; copy the file in, and give its path from there", written);
        return std::nullopt;
    }
    Diagnostics failures;
    std::optional<Bytes> file = inputs.read(to_text(path), failures);
    for (const Diagnostic& failure : failures) {
        report.error("{} '{}': {}", what, written, failure.message);
    }
    return file;
}

DiscSettings read_disc_settings(StepInputs& inputs, Diagnostics& problems) {
    const Record project = inputs.settings({key::name, key::psx});
    const Record& console = project.record(key::psx);
    const Reporter report = project_reporter(problems);
    DiscSettings settings{.boot_file = read_boot_file(project, report.at(console.position_of(key::serial))),
                          .label = read_disc_label(project, report.at(console.position_of(key::label))),
                          .system_area = read_system_area(console.text(key::licence), inputs,
                                                          report.at(console.position_of(key::licence))),
                          .is_pal = is_pal_project(project)};
    if (console.is_set(key::serial)) {
        settings.product_code = product_code_of(settings.boot_file);
    }
    check_boots(console, settings, report);
    return settings;
}

} // namespace orrery
