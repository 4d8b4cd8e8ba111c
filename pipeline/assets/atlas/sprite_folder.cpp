#include "pipeline/assets/atlas/sprite_folder.h"

#include "formats/media/aseprite_file.h"
#include "formats/media/format_rank.h"
#include "formats/platform/system_text.h"

#include <tbb/parallel_for.h>

#include <set>

namespace orrery {
namespace {

/// Leaves out a source file that has an export: an image of the same name, or numbered ones.
std::vector<std::string> images_to_pack(const fs::path& folder, std::span<const std::string> paths) {
    const auto stem_of = [](const std::string& path) { return to_text(fs::path(path).replace_extension()); };
    std::vector<std::string> images;
    std::vector<std::string> usual_stems;
    for (const std::string& path : paths) {
        Diagnostics ignored;
        const Bytes ase = extension_of(path) == ".ase"
                              ? read_file(folder / path, Reporter(ignored, "")).value_or(Bytes())
                              : Bytes();
        if (is_image_extension(extension_of(path)) && !is_other_ase_file(path, ase)) {
            images.push_back(path);
            if (rank_of(path) == FormatRank::Usual) {
                usual_stems.push_back(stem_of(path));
            }
        }
    }
    const auto sequences = numbered_sequences(usual_stems);
    std::erase_if(images, [&](const std::string& path) { return sequences.contains(stem_of(path)); });
    return without_spare_files(std::move(images));
}

/// Returns the sheets, keyed by the path of the image that each describes.
std::map<std::string, AsepriteSheet> find_aseprite_sheets(const fs::path& folder,
                                                          std::span<const std::string> paths,
                                                          const std::vector<std::string>& images,
                                                          Diagnostics& problems) {
    constexpr std::size_t largest_sheet_bytes = 32 * limits::mebibyte;
    std::map<std::string, AsepriteSheet> sheets;
    for (const std::string& path : paths) {
        std::error_code ignored;
        if (extension_of(path) != ".json" || fs::file_size(folder / path, ignored) > largest_sheet_bytes) {
            continue;
        }
        const Reporter report(problems, to_text(folder / path));
        const std::optional<Bytes> file = read_file(folder / path, report);
        std::optional<AsepriteSheet> sheet = file ? read_aseprite_sheet(*file, report) : std::nullopt;
        if (!sheet) {
            continue;
        }
        const std::optional<std::string> image = image_of_sheet(*sheet, path, images);
        if (!image) {
            report.error("this sheet's image, '{}', is not in the folder; export both files there", sheet->image);
        } else if (!sheets.try_emplace(*image, std::move(*sheet)).second) {
            report.error("another JSON file also describes '{}'; remove one of them", *image);
        }
    }
    return sheets;
}

SheetSettings settings_for_path(const std::string& path, const FolderSettings& settings) {
    SheetSettings sheet{
        .frames_per_second = settings.frames_per_second, .pivot = settings.pivot, .trim = settings.trim};
    for (const GridRule& rule : settings.grids) {
        if (matches_wildcards(rule.pattern, path)) {
            sheet.grid = rule.grid;
        }
    }
    return sheet;
}

/// `stills` are the paths of the files that have one frame.
void add_numbered_animations(const std::vector<std::string>& stills, double frames_per_second,
                             std::vector<Animation>& animations, const Reporter& report) {
    std::map<std::string, std::string> path_of;
    std::vector<std::string> ids;
    ids.reserve(stills.size());
    for (const std::string& path : stills) {
        ids.push_back(to_text(fs::path(path).replace_extension()));
        path_of.try_emplace(ids.back(), path);
    }
    std::set<std::string> taken;
    for (const Animation& animation : animations) {
        taken.insert(animation.name);
    }
    for (const auto& [name, members] : numbered_sequences(ids)) {
        if (!taken.contains(name) && check_sequence_length(name, members.size(), report)) {
            Animation& animation = animations.emplace_back(Animation{.name = name});
            for (const std::string& id : members) {
                animation.steps.push_back({path_of[id], frame_duration_ms(frames_per_second)});
            }
        }
    }
}

} // namespace

std::optional<SpriteSet> read_sprite_folder(const fs::path& folder, std::span<const std::string> paths,
                                            const FolderSettings& settings, Diagnostics& problems) {
    const std::vector<std::string> images = images_to_pack(folder, paths);
    const Reporter folder_report(problems, to_text(folder));
    if (images.empty()) {
        folder_report.error("{}; give a folder of {} files",
                            fs::exists(folder) ? "there are no images here" : "there is no such folder",
                            fmt::join(image_extensions, ", "));
        return std::nullopt;
    }
    for (const GridRule& rule : settings.grids) {
        if (std::ranges::none_of(images,
                                 [&](const std::string& path) { return matches_wildcards(rule.pattern, path); })) {
            folder_report.error("no image matches '{}'; give its path under this folder, with the extension",
                                rule.pattern);
        }
    }
    const std::map<std::string, AsepriteSheet> sheets = find_aseprite_sheets(folder, paths, images, problems);

    std::vector<std::optional<SpriteSet>> sets(images.size());
    std::vector<Diagnostics> problems_of(images.size());
    tbb::parallel_for(std::size_t{0}, images.size(), [&](std::size_t index) {
        const std::string& path = images[index];
        const std::string source = to_text(folder / path);
        if (const std::optional<Bytes> file = read_file(source, Reporter(problems_of[index], source))) {
            const auto sheet = sheets.find(path);
            sets[index] = read_sprite_file(path, source, *file, sheet != sheets.end() ? &sheet->second : nullptr,
                                           settings_for_path(path, settings), problems_of[index]);
        }
    });
    for (const Diagnostics& found : problems_of) {
        problems.insert(problems.end(), found.begin(), found.end());
    }
    if (has_errors(problems)) {
        return std::nullopt;
    }
    SpriteSet all;
    std::vector<std::string> stills;
    for (std::optional<SpriteSet>& set : sets) {
        if (set->sprites.size() == 1) {
            stills.push_back(set->sprites[0].name);
        }
        std::ranges::move(set->sprites, std::back_inserter(all.sprites));
        std::ranges::move(set->animations, std::back_inserter(all.animations));
    }
    add_numbered_animations(stills, settings.frames_per_second.value_or(default_frames_per_second), all.animations,
                            folder_report);
    return has_errors(problems) ? std::nullopt : std::optional(std::move(all));
}

} // namespace orrery
