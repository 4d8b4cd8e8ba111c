#include "pipeline/cli/depfile.h"

#include "formats/io/hash/content_hash.h"

#include <map>

namespace orrery::cli {
namespace {

bool is_plain_in_depfile(const fs::path& path) {
    const auto is_plain = [](unsigned char letter) {
        return letter >= 0x80 || std::isalnum(letter) != 0 ||
               std::string_view("/._-+ ").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    const std::string text = to_text(path);
    return std::ranges::all_of(text, is_plain) && !text.ends_with(' ');
}

/// Escapes a path for Make. A target cannot be named through a link, since Make goes by its name.
std::string make_word(const fs::path& path) {
    static const std::map<char, std::string> escapes{{' ', "\\ "}, {'#', "\\#"}, {':', "\\:"},
                                                     {'%', "\\%"}, {'$', "$$"},  {'=', "$(strip =)"}};
    std::string word;
    for (const char letter : to_text(path)) {
        word += escapes.contains(letter) ? escapes.at(letter) : std::string(1, letter);
    }
    return word;
}

/// Leaves `links` in the folder, by name, and no other link. They are relative, so a checkout can be moved.
void set_links(const fs::path& folder, const std::map<fs::path, fs::path>& links) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_symlink() && !links.contains(entry.path().filename())) {
            fs::remove(entry);
        }
    }
    if (links.empty()) {
        fs::remove(folder, ignored);
        return;
    }
    fs::create_directories(folder);
    const fs::path real_folder = fs::canonical(folder);
    for (const auto& [name, path] : links) {
        const fs::path whole = fs::absolute(path);
        const fs::path way =
            (fs::weakly_canonical(whole.parent_path()) / whole.filename()).lexically_relative(real_folder);
        if (fs::read_symlink(folder / name, ignored) != way) {
            fs::remove(folder / name);
            fs::create_symlink(way, folder / name);
        }
    }
}

} // namespace

void write_depfile(const fs::path& depfile, std::span<const fs::path> targets,
                   std::span<const fs::path> prerequisites, Diagnostics& problems) {
    const Reporter report(problems, to_text(fs::absolute(depfile)));
    fs::path link_folder = fs::path(depfile) += ".links";
    if (std::error_code ignored; !is_plain_in_depfile(link_folder)) {
        link_folder = fs::proximate(link_folder, ignored);
    }

    std::string rule;
    for (const fs::path& target : targets) {
        if (to_text(target).find_first_of("\n\r\t\v\f;|\\") != std::string::npos) {
            report.error("a depfile cannot name the target '{}'; give --stamp a path with no ; | \\, tab or line "
                         "break",
                         to_text(target));
            return;
        }
        rule += (rule.empty() ? "" : " ") + make_word(target);
    }
    rule += ':';

    std::string empty_rules; // Without them, Make stops at a file that has been deleted.
    std::map<fs::path, fs::path> links;
    for (fs::path name : prerequisites) {
        if (!is_plain_in_depfile(name)) {
            const fs::path link = content_hash(to_bytes(to_text(name)));
            links[link] = std::exchange(name, link_folder / link);
        }
        rule += " \\\n  " + make_word(name);
        empty_rules += make_word(name) + ":\n";
    }
    try {
        set_links(link_folder, links);
        const Bytes text = to_bytes(rule + "\n\n" + empty_rules);
        if (Diagnostics ignored; read_file(depfile, Reporter(ignored, "")) == text) {
            fs::last_write_time(depfile, fs::file_time_type::clock::now()); // Far quicker than replacing it.
        } else {
            write_file(depfile, text, report, Durability::Cached);
        }
    } catch (const fs::filesystem_error& error) {
        report.error("cannot make its links in {}: {}", to_text(link_folder), error.code().message());
    }
}

} // namespace orrery::cli
