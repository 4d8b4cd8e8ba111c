#include "formats/io/text.h"
#include "pipeline/package/game_icon.h"

#include <QRegularExpression>

namespace orrery {
namespace {

/// The sizes of the blank icons that runtime/hosts/sdl/WindowsPlayer.cmake puts in the player.
constexpr std::array icon_sides_px{16, 32, 48, 128};

constexpr std::string_view windows_readme =
    "{}\r\n\r\n"
    "Unpack the whole folder, and open \"{}\". It needs 64-bit Windows, and a graphics driver with OpenGL 3.3.\r\n"
    "Saved games are in %APPDATA%\\Orrery.\r\n\r\n"
    "The player is part of Orrery. LICENSES.txt covers it, its libraries and the built-in art and sounds, and "
    "not\r\n"
    "the game's own content.\r\n";

const QRegularExpression forbidden_letters(R"([<>:"/\\|?*\x00-\x1F])");

/// Windows keeps these names for devices, with any extension.
bool is_device_name(const QString& name) {
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(device);
}

bool suits_windows(const fs::path& path) {
    return std::ranges::none_of(path, [](const fs::path& part) {
        const QString name = QString::fromStdString(to_text(part));
        return name.contains(forbidden_letters) || is_device_name(name) || name.endsWith('.') || name.endsWith(' ');
    });
}

/// The title, as far as it can be a file's name.
std::string windows_name_of(const std::string& title) {
    constexpr qsizetype most_letters = 50;
    static const QRegularExpression loose_ends(R"(^[. ]+|[. ]+$)");
    const QList<uint> letters = QString::fromStdString(title).replace(forbidden_letters, " ").simplified().toUcs4();
    const std::u32string kept(letters.begin(), letters.begin() + std::min(letters.size(), most_letters));
    const QString name = QString::fromStdU32String(kept).remove(loose_ends);
    return (name.isEmpty() || is_device_name(name) ? ("Play " + name).trimmed() : name).toStdString();
}

/// As an icon resource has it: a BITMAPINFOHEADER, the rows from the bottom up, and a mask that hides nothing.
Bytes icon_bitmap(const Image& icon) {
    constexpr std::uint32_t header_bytes = 40;
    constexpr std::uint32_t one_plane_of_32_bits = 1 | 32 << 16;
    const auto side = static_cast<std::uint32_t>(icon.width);
    const std::array<std::uint32_t, header_bytes / 4> header{header_bytes, side, 2 * side, one_plane_of_32_bits};
    Bytes bitmap;
    append(bitmap, bytes_of<std::uint32_t>(header));
    for (int y = icon.height - 1; y >= 0; --y) {
        for (int x = 0; x < icon.width; ++x) {
            const Rgba colour = icon.at(x, y);
            bitmap.insert(bitmap.end(), {colour.b, colour.g, colour.r, colour.a});
        }
    }
    bitmap.resize(bitmap.size() + (side + 31) / 32 * 4 * side);
    return bitmap;
}

bool set_icon(Bytes& program, const Image& icon) {
    return std::ranges::all_of(icon_sides_px, [&](int side_px) {
        const Bytes bitmap = icon_bitmap(icon_at_size(icon, side_px));
        const std::size_t at = as_text(program).find(fmt::format("[blank icon {}]", side_px));
        if (at == std::string_view::npos || !fits(program, at, bitmap.size())) {
            return false;
        }
        std::ranges::copy(bitmap, &program[at]);
        return true;
    });
}

} // namespace

GamePackage add_windows_package(const PackageParts& parts, OutputFolder& output, Diagnostics& problems) {
    constexpr std::string_view player_name = "orrery-play.exe";
    for (const std::string& path : parts.baked.paths) {
        if (!suits_windows(path)) {
            project_reporter(problems).error("Windows cannot have a file named '{}'; rename its source", path);
        }
    }
    Bytes program = parts.player.read(player_name);
    if (!set_icon(program, game_icon(parts, problems))) {
        Reporter(problems, to_text(parts.player.folder / player_name))
            .error("the player is damaged; install or build it again");
    }
    const std::string name = windows_name_of(parts.title);
    const std::string launcher = name + ".exe";
    add_desktop_bake(parts, output);
    output.add(launcher, program, "");
    output.add("LICENSES.txt", parts.player.read("LICENSES.txt"), "");
    output.add("README.txt", to_bytes(fmt::format(windows_readme, escape_controls(parts.title), launcher)), "");
    return {.launcher = launcher, .folder_in_archive = name + "/"};
}

} // namespace orrery
