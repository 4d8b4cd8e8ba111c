#include "pipeline/playtest/emulator/emulator.h"

#include "formats/platform/process.h"

#include <QProcess>
#include <QStandardPaths>

namespace orrery {
namespace {

/// Debian puts emulators in a folder that is not on every PATH. Empty if there is no such program.
fs::path find_emulator(const std::string& name) {
    const bool is_path = name.find('/') != std::string::npos;
    const QString wanted = QString::fromStdString(is_path ? to_text(fs::absolute(name)) : name);
    const QString found = QStandardPaths::findExecutable(wanted);
    return (found.isEmpty() ? QStandardPaths::findExecutable(wanted, {"/usr/games", "/usr/local/games"}) : found)
        .toStdString();
}

/// mednafen's default keys are on the number pad, which a laptop lacks. The user can change these later.
void add_first_keys(std::vector<std::string>& arguments) {
    constexpr std::array<std::pair<const char*, int>, 10> usb_scancodes{{{"right", 79},
                                                                         {"left", 80},
                                                                         {"down", 81},
                                                                         {"up", 82},
                                                                         {"cross", 27},
                                                                         {"square", 29},
                                                                         {"circle", 6},
                                                                         {"triangle", 22},
                                                                         {"l1", 20},
                                                                         {"r1", 26}}};
    for (const auto& [button, scancode] : usb_scancodes) {
        arguments.push_back(fmt::format("-psx.input.port1.gamepad.{}", button));
        arguments.push_back(fmt::format("keyboard 0x0 {}", scancode));
    }
}

} // namespace

std::optional<EmulatorCommand> mednafen_command(const MednafenSetup& setup, const Reporter& report) {
    std::string name = setup.program.empty() ? qgetenv("ORRERY_MEDNAFEN").toStdString() : setup.program;
    name = name.empty() ? "mednafen" : name;
    EmulatorCommand command{.program = find_emulator(name)};
    if (command.program.empty()) {
        report.error("the emulator '{}' is not installed; install the package mednafen, as with 'sudo apt install "
                     "mednafen', or set ORRERY_MEDNAFEN to its path",
                     name);
        return std::nullopt;
    }
    std::error_code error;
    const fs::path rom = sibling_program("orrery-psx-rom.bin");
    if (!fs::exists(rom, error)) {
        report.error("{} is missing; install g++-mipsel-linux-gnu, and build Orrery again", to_text(rom));
        return std::nullopt;
    }
    if (fs::create_directories(setup.home, error); error) {
        report.error("cannot make {} for the emulator: {}", to_text(setup.home), error.message());
        return std::nullopt;
    }
    command.environment["MEDNAFEN_HOME"] = to_text(fs::absolute(setup.home));
    // By default a memory card's name has a hash of the disc's layout in it, which most bakes change.
    command.arguments = {"-force_module",      "psx",   "-psx.region_default", "na",
                         "-filesys.fname_sav", "%f.%x", "-sound.driver",       "sdl"};
    for (const char* region : {"-psx.bios_na", "-psx.bios_eu", "-psx.bios_jp"}) {
        command.arguments.insert(command.arguments.end(), {region, to_text(rom)});
    }
    if (!fs::exists(setup.home / "mednafen.cfg", error)) {
        add_first_keys(command.arguments);
    }
    std::ranges::copy(setup.options, std::back_inserter(command.arguments));
    command.arguments.push_back(to_text(fs::absolute(setup.game)));
    return command;
}

std::optional<EmulatorCommand> emulator_command(std::string choice, const fs::path& cue_sheet, const fs::path& home,
                                                const Reporter& report) {
    choice = choice.empty() ? qgetenv("ORRERY_EMULATOR").toStdString() : choice;
    QStringList words = QProcess::splitCommand(QString::fromStdString(choice));
    const std::string name = words.isEmpty() ? "" : words.takeFirst().toStdString();
    const bool is_mednafen = name.empty() || fs::path(name).filename() == "mednafen";
    if (is_mednafen) {
        words.removeAll("{}");
    } else if (words.filter("{}").isEmpty()) {
        words << "{}";
    }
    std::vector<std::string> arguments;
    for (QString& word : words) {
        arguments.push_back(word.replace("{}", QString::fromStdString(to_text(cue_sheet))).toStdString());
    }
    if (is_mednafen) {
        return mednafen_command({.game = cue_sheet, .home = home, .options = arguments, .program = name}, report);
    }
    const fs::path program = find_emulator(name);
    if (program.empty()) {
        report.error("the emulator '{}' is not installed; install it or give its whole path, or choose none and "
                     "install the package mednafen",
                     name);
        return std::nullopt;
    }
    return EmulatorCommand{program, arguments};
}

} // namespace orrery
