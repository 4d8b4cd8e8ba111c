#include "pipeline/project/import.h"

#include "formats/elevation/photo.h"
#include "formats/media/aseprite_file.h"
#include "formats/media/audio.h"
#include "formats/media/format_rank.h"
#include "formats/media/image.h"
#include "formats/psx/tim.h"
#include "formats/psx/vag.h"
#include "pipeline/assets/atlas/aseprite.h"
#include "pipeline/assets/model/import.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/source_file.h"
#include "pipeline/project/text_file.h"

namespace orrery {
namespace {

class Importer {
public:
    Importer(const ProjectFiles& project, Referent referent, Diagnostics& problems)
        : project_(project), referent_(referent), problems_(problems) {
        Diagnostics ignored;
        catalogue_ = scan_catalogue(project, ignored);
        taken_ = paths_of(referent, catalogue_);
    }

    bool takes(const fs::path& path) const { return is_path_of(referent_, path); }

    /// `name` is the copy's path in the project's folder for such assets.
    std::optional<std::string> copy(const fs::path& source, const fs::path& name) {
        const Reporter report(problems_, to_text(source));
        if (!takes(source)) {
            report.error("a {} must be {} file", noun_for(referent_), asset_kind(referent_).formats.summary);
            return std::nullopt;
        }
        companions_.clear();
        const std::optional<Bytes> file = read_source(source, report);
        if (!file || !decodes(*file, source, report)) {
            return std::nullopt;
        }

        const std::string stem = composed(to_text(fs::path(name).replace_extension()));
        std::string id = stem;
        for (int number = 2; taken_.contains(id) || would_yield(source, id); ++number) {
            if (Diagnostics ignored; taken_.contains(id) && project_.read(taken_.at(id), ignored) == file &&
                                     has_side_files_of(source, taken_.at(id))) {
                return id;
            }
            id = fmt::format("{}-{}", stem, number);
        }
        const std::string path = fmt::format("{}/{}{}", folder_for(referent_), id, extension_of(source));
        if (!copy_companions(source, path, report) || !copy_side_files(source, path, report) ||
            !write_inside(project_, path, *file, Reporter(problems_, path), Durability::Cached)) {
            return std::nullopt;
        }
        if (referent_ == Referent::Sprite) {
            copy_aseprite_sheet(source, path);
        }
        taken_[id] = path;
        return id;
    }

private:
    bool would_yield(const fs::path& source, const std::string& id) const {
        return referent_ == Referent::Sprite && rank_of(source) != FormatRank::Usual &&
               (catalogue_.numbered_animations.contains(id) || catalogue_.tagged_animations.contains(id));
    }

    /// A RAW file is taken as it is: the rule that gives its shape can only name it once it is in the project.
    bool decodes(ByteView file, const fs::path& source, const Reporter& report) {
        const std::string extension = extension_of(source);
        if (referent_ == Referent::Heightmap) {
            return is_raw_extension(extension) ||
                   decode_heightmap(file, to_text(source), {}, report, side_files_on_disk(report));
        }
        if (referent_ == Referent::Photo) {
            return is_readable_photo(file, to_text(source), report);
        }
        if (referent_ == Referent::Model) {
            ImportedModel imported = import_model(source, std::nullopt, report);
            companions_ = std::move(imported.files_tried);
            return imported.model.has_value();
        }
        if (extension == ".tim") {
            return psx::read_source_tim(file, report).has_value();
        }
        if (extension == ".vag") {
            return psx::read_vag(file, report).has_value();
        }
        if (is_audio_extension(extension)) {
            return decode_audio(file, report).has_value();
        }
        return !is_image_extension(extension) || decode_image(file, report);
    }

    /// Copies a model's other files. They keep their relative paths, since the model names them by those.
    bool copy_companions(const fs::path& source, const fs::path& path, const Reporter& report) const {
        std::vector<Output> copies;
        for (const fs::path& companion : companions_) {
            if (std::error_code ignored; !fs::is_regular_file(companion, ignored)) {
                continue;
            }
            const fs::path place =
                (path.parent_path() / fs::relative(companion, fs::absolute(source).parent_path()))
                    .lexically_normal();
            Diagnostics ignored;
            const std::optional<Bytes> bytes = read_file(companion, report);
            if (*place.begin() != models_folder ||
                (project_.exists(place) && project_.read(place, ignored) != bytes)) {
                report.error("the model needs {}, which would be outside models/ or replace another file; import "
                             "the folder that holds both",
                             to_text(companion));
                return false;
            }
            copies.push_back({place, bytes.value_or(Bytes())});
        }
        return write_all(copies, report);
    }

    /// The files beside a heightmap or a photo, at the paths that they have beside a copy of it at `path`.
    std::vector<Output> side_files_for(const fs::path& source, const fs::path& path, const Reporter& report) const {
        std::vector<Output> copies;
        const std::vector<std::string> originals = side_file_paths(source);
        const std::vector<std::string> places = side_file_paths(path);
        for (std::size_t index = 0; has_side_files(referent_) && index < originals.size(); ++index) {
            if (std::optional<Bytes> bytes = side_files_on_disk(report)(originals[index])) {
                copies.push_back({places[index], std::move(*bytes)});
            }
        }
        return copies;
    }

    bool has_side_files_of(const fs::path& source, const fs::path& path) const {
        Diagnostics ignored;
        return std::ranges::all_of(side_files_for(source, path, Reporter(ignored, "")), [&](const Output& copy) {
            return project_.read(copy.path, ignored) == copy.bytes;
        });
    }

    bool copy_side_files(const fs::path& source, const fs::path& path, const Reporter& report) const {
        const std::vector<Output> copies = side_files_for(source, path, report);
        for (const Output& copy : copies) {
            if (Diagnostics ignored;
                project_.exists(copy.path) && project_.read(copy.path, ignored) != copy.bytes) {
                report.error("the file that describes it would replace {}; remove that, or rename this", copy.path);
                return false;
            }
        }
        return write_all(copies, report);
    }

    bool write_all(const std::vector<Output>& copies, const Reporter& report) const {
        return std::ranges::all_of(copies, [&](const Output& copy) {
            return write_inside(project_, copy.path, copy.bytes, report, Durability::Cached);
        });
    }

    void copy_aseprite_sheet(const fs::path& source, const fs::path& path) const {
        Diagnostics ignored;
        const Reporter quiet(ignored, "");
        const std::optional<Bytes> json = read_file(fs::path(source).replace_extension(".json"), quiet);
        const std::string sheet_path = fs::path(path).replace_extension(".json");
        if (json && read_aseprite_sheet(*json, quiet) && !project_.exists(sheet_path)) {
            write_inside(project_, sheet_path, with_sheet_image(*json, path.filename()),
                         Reporter(problems_, sheet_path), Durability::Cached);
        }
    }

    const ProjectFiles& project_;
    Referent referent_;
    Diagnostics& problems_;
    Catalogue catalogue_;
    PathsById taken_;
    std::vector<fs::path> companions_;
};

} // namespace

std::optional<Referent> likely_asset(const fs::path& path) {
    if (Diagnostics ignored; extension_of(path) == ".ase" &&
                             is_other_ase_file(path, read_file(path, Reporter(ignored, "")).value_or(Bytes()))) {
        return Referent::Model;
    }
    for (const AssetKind& kind : asset_kinds()) {
        if (kind.is_imported() && is_path_of(kind.referent, path)) {
            return kind.referent;
        }
    }
    return std::nullopt;
}

std::vector<std::string> import_assets(const ProjectFiles& project, const std::vector<fs::path>& sources,
                                       Referent referent, Diagnostics& problems) {
    Importer importer(project, referent, problems);
    std::vector<std::string> ids;
    const auto import_file = [&](const fs::path& source, const fs::path& name) {
        if (const std::optional<std::string> id = importer.copy(source, name)) {
            ids.push_back(*id);
        }
    };
    for (const fs::path& source : sources) {
        if (std::error_code ignored; !fs::is_directory(source, ignored)) {
            import_file(source, source.filename());
            continue;
        }
        const ProjectFiles folder(source);
        std::vector<std::string> paths = folder.list(".", problems);
        std::erase_if(paths, [&](const std::string& path) { return !importer.takes(path); });
        for (const std::string& path : referent == Referent::Model ? paths : without_spare_files(paths)) {
            import_file(folder.root() / path, folder.root().filename() / path);
        }
    }
    return ids;
}

std::optional<std::string> import_asset_as(const ProjectFiles& project, const fs::path& source, Referent referent,
                                           const std::string& id, Diagnostics& problems) {
    if (!is_valid_asset_id(id)) {
        Reporter(problems, to_text(source)).error("'{}' cannot be a file's id; choose another", id);
        return std::nullopt;
    }
    return Importer(project, referent, problems).copy(source, id + extension_of(source));
}

bool is_valid_asset_id(const std::string& id) {
    const std::string parts = '/' + id + '/';
    return parts.find("//") == std::string::npos && parts.find("/.") == std::string::npos &&
           std::ranges::none_of(id, [](unsigned char letter) { return letter < ' ' || letter == '\\'; });
}

} // namespace orrery
