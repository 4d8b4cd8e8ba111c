#include "pipeline/project/stray_files.h"

#include "formats/io/text.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/text_file.h"

#include <QString>

#include <fmt/ranges.h>

#include <set>

namespace orrery {
namespace {

/// One kind of content: where it belongs, and the formats of it that are not read there.
struct ContentKind {
    std::vector<Referent> homes; ///< The first is the usual one.
    std::string_view export_advice;
    std::string_view unread_extensions; ///< With a space after each.

    bool has_unread(const std::string& extension) const {
        return !extension.empty() && unread_extensions.find(extension + ' ') != std::string_view::npos;
    }

    bool is_at_home_in(std::string_view folder) const {
        return std::ranges::any_of(homes, [&](Referent home) { return folder_for(home) == folder; });
    }
};

const std::vector<ContentKind>& content_kinds() {
    using enum Referent;
    static const std::vector<ContentKind> kinds{
        {{Sprite, Texture, Heightmap, Font},
         "export it as PNG",
         ".afdesign .afphoto .ai .apng .avi .avif .blend .clip .dds .eps .exr .hdr .heic .heif .ico .j2k .jfif "
         ".jp2 .jpe .jxl .kra .ktx .ktx2 .mdp .mov .mp4 .ora .pbm .pcx .pdn .pgm .piskel .pnm .ppm .procreate "
         ".psb .psd .pxo .pyxel .qoi .sai .svg .svgz .tif .tiff .tim .webm .xcf .xpm "},
        {{Heightmap},
         "export it as GeoTIFF or 16-bit PNG",
         ".adf .bip .bsq .bt .dem .dt0 .dt1 .dt2 .gpkg .grd .gtiff .hf2 .hfz .img .las .laz .mbtiles .nc .r8 "
         ".sdat .ter .terrain .tmd .tor .vrt .xyz "},
        {{Sound, Track},
         "export it as WAV, FLAC, Ogg or MP3",
         ".aac .ac3 .alac .als .amr .ape .aup .aup3 .bfxrsound .flp .it .m4a .m4b .mid .midi .mka .mmp .mmpz "
         ".mod .mp4 .nsf .pcm .raw .rpp .s3m .sd2 .sfs .sfxr .spx .vab .vag .vb .vgm .vh .webm .wma .wv .xa .xm "},
        {{Model},
         "export it as glTF",
         ".3dm .abc .bbmodel .c4d .dwg .iges .igs .ma .max .mb .skp .step .stp .tod .usd .usda .usdc .usdz "
         ".vox .vrm .wings .wrl .ztl "},
        {{Font}, "convert it to TTF or OTF", ".bdf .dfont .eot .fnt .fon .otc .pcf .pfb .ttc .woff .woff2 "},
        {{Level, Prefab}, "make the level in the editor, or as YAML", ".ldtk .tmj .tmx "}};
    return kinds;
}

bool is_archive(const std::string& extension) {
    static const std::set<std::string> archives{".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zip"};
    return archives.contains(extension);
}

/// What comes with an album or an asset pack.
bool is_cover_art(const fs::path& path) {
    const std::string stem = lower_case(to_text(path.stem()));
    const auto starts_it = [&](std::string_view word) { return stem.starts_with(word); };
    return is_path_of(Referent::Sprite, path) &&
           std::ranges::any_of(std::array{"album", "artwork", "cover", "folder", "front", "preview", "sample",
                                          "screenshot", "thumb"},
                               starts_it);
}

/// Judges the files of one source folder.
class FolderSurvey {
public:
    FolderSurvey(std::string_view folder, const Catalogue& catalogue)
        : folder_(folder), catalogue_(catalogue), asset_(asset_kind_in(folder)->referent) {}

    /// Empty if there is nothing to say.
    std::string advice_on(const std::string& path) const {
        const std::string extension = extension_of(path);
        if (is_path_of(asset_, path) || is_side_file(path) || is_cover_art(path)) {
            return "";
        }
        if (is_archive(extension)) {
            return has_export(path) ? "" : "an archive is not read; unpack it here";
        }
        const ContentKind* const kind = kind_of(path);
        if (kind == nullptr) {
            return "";
        }
        const bool is_picture = kind == &content_kinds().front();
        const bool may_be_source =
            is_picture || kind->is_at_home_in(folder_) || kind->homes.front() == Referent::Model;
        // A model names its own textures, and is warned of those that it cannot use.
        if ((is_picture && asset_ == Referent::Model) || (may_be_source && has_export(path))) {
            return "";
        }
        if (const std::vector<std::string> folders = folders_that_read(path); !folders.empty()) {
            return kind->is_at_home_in(folder_)
                       ? fmt::format("a {} file is not read in {}/; {}, or move it to {}", extension, folder_,
                                     kind->export_advice, fmt::join(folders, " or "))
                       : fmt::format("a {} file is not read in {}/; move it to {}", extension, folder_,
                                     fmt::join(folders, " or "));
        }
        return kind->is_at_home_in(folder_)
                   ? fmt::format("a {} file is not read; {}, and keep this beside that under the same name",
                                 extension, kind->export_advice)
                   : fmt::format("a {} file is not read; {}, into {}/", extension, kind->export_advice,
                                 folder_for(kind->homes.front()));
    }

private:
    /// Here `.mat` is another engine's material and not MATLAB audio, and a heightmap's `.hdr` is not an image.
    bool is_side_file(const std::string& path) const {
        return extension_of(path) == ".mat" || (has_side_files(asset_) && extension_of(path) == ".hdr");
    }

    /// A kind that belongs in this folder comes before any other.
    const ContentKind* kind_of(const std::string& path) const {
        const ContentKind* found = nullptr;
        for (const ContentKind& kind : content_kinds()) {
            const Referent usual = kind.homes.front();
            // YAML elsewhere may be anyone's notes.
            const bool is_of_kind =
                kind.has_unread(extension_of(path)) || (is_asset(usual) && is_path_of(usual, path));
            if (is_of_kind &&
                (found == nullptr || (kind.is_at_home_in(folder_) && !found->is_at_home_in(folder_)))) {
                found = &kind;
            }
        }
        return found;
    }

    static std::vector<std::string> folders_that_read(const std::string& path) {
        std::vector<std::string> folders;
        for (const AssetKind& kind : asset_kinds()) {
            if (kind.is_imported() && is_path_of(kind.referent, path) &&
                (kind.referent != Referent::Font || folders.empty())) {
                folders.push_back(fmt::format("{}/", kind.folder));
            }
        }
        return folders;
    }

    /// Whether the file has an export: an asset of its name, numbered ones, a sheet, or a folder of its name.
    bool has_export(const std::string& path) const {
        const PathsById& assets = paths_of(asset_, catalogue_);
        const std::string id = id_of_file(path, folder_);
        if (assets.contains(to_text(fs::path(id).replace_extension()))) { // As for `N44W072.hgt.zip`.
            return true;
        }
        for (auto asset = assets.lower_bound(id); asset != assets.end() && asset->first.starts_with(id); ++asset) {
            const std::string ending = lower_case(asset->first.substr(id.size()));
            const std::string word = ending.substr(std::min(ending.find_first_not_of("_-. "), ending.size()));
            if (ending.starts_with('/') || word == "sheet" ||
                word.find_first_not_of("0123456789") == std::string::npos) {
                return true;
            }
        }
        return false;
    }

    std::string_view folder_;
    const Catalogue& catalogue_;
    Referent asset_;
};

std::string case_folded(const std::string& name) {
    return QString::fromStdString(composed(name)).toCaseFolded().toStdString();
}

} // namespace

void report_unread_files(std::string_view folder, std::span<const std::string> paths, const Catalogue& catalogue,
                         Diagnostics& problems) {
    const FolderSurvey survey(folder, catalogue);
    for (const std::string& path : paths) {
        if (const std::string advice = survey.advice_on(path); !advice.empty()) {
            Reporter(problems, path).warning("{}", advice);
        }
    }
}

void report_case_clashes(std::span<const std::string> paths, Diagnostics& problems) {
    std::set<fs::path> entries;
    for (const std::string& path : paths) {
        for (fs::path entry = path; entry.has_parent_path() && entries.insert(entry).second;) {
            entry = entry.parent_path();
        }
    }
    std::map<fs::path, fs::path> first_spellings;
    for (const fs::path& entry : entries) {
        const auto [first, is_new] =
            first_spellings.emplace(entry.parent_path() / case_folded(entry.filename()), entry);
        if (!is_new && composed(to_text(entry)) != composed(to_text(first->second))) { // An error covers that.
            Reporter(problems, to_text(entry))
                .warning("this and {} differ only in letter case, so on Windows and macOS they are one; rename one",
                         to_text(first->second));
        }
    }
}

void report_case_clashes(const PathsById& assets, Diagnostics& problems) {
    std::map<fs::path, std::string> first_paths;
    for (const auto& [id, path] : assets) {
        const fs::path folded = fs::path(id).parent_path() / case_folded(fs::path(id).filename());
        const auto [first, is_new] = first_paths.emplace(folded, path);
        if (!is_new && extension_of(path) != extension_of(first->second)) {
            Reporter(problems, path)
                .warning(
                    "the ids of this and {} differ only in letter case, so on Windows and macOS their baked files "
                    "are one; rename one",
                    first->second);
        }
    }
}

} // namespace orrery
