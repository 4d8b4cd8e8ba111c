#include "formats/io/text.h"
#include "formats/platform/program_file.h"
#include "pipeline/package/package_parts.h"

#include <QVersionNumber>

namespace orrery {
namespace {

constexpr std::string_view linux_readme = R"({}

Run ./play to start the game. It needs 64-bit Linux with glibc {} or later, a display, and a graphics driver with
OpenGL 3.3. All else that it needs is in lib.

The player is part of Orrery. LICENSES.txt covers it, its libraries and the built-in art and sounds, and not the game's
own content.
)";

std::string later_version(const std::string& one, const std::string& other) {
    return QVersionNumber::fromString(one) < QVersionNumber::fromString(other) ? other : one;
}

} // namespace

GamePackage add_linux_package(const PackageParts& parts, OutputFolder& output, Diagnostics& /*problems*/) {
    GamePackage package{.launcher = "play"};
    add_desktop_bake(parts, output);
    for (const std::string& path : parts.player.paths) {
        const Bytes file = parts.player.read(path);
        output.add(path, file, "");
        package.glibc = later_version(package.glibc, glibc_needed_by(file));
    }
    output.add("README.txt", to_bytes(fmt::format(linux_readme, escape_controls(parts.title), package.glibc)), "");

    const StagedFiles staged = output.staged_files([](const std::string&) { return false; });
    for (const char* program : {"play", "orrery-play"}) {
        fs::permissions(staged.at(program).place,
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }
    return package;
}

} // namespace orrery
