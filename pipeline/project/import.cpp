#include "pipeline/project/import.h"

#include "formats/elevation/heightmap.h"

namespace orrery {
namespace {

class Importer {
public:
    Importer(const ProjectFiles& project, Referent referent, Diagnostics& problems)
        : project_(project), referent_(referent), problems_(problems) {
        Diagnostics ignored;
        taken_ = paths_of(referent, scan_catalogue(project, ignored));
    }

    bool takes(const fs::path& path) const { return is_path_of(referent_, path); }

    /// `name` is its path in the project's folder for such assets.
    std::optional<std::string> copy(const fs::path& source, const fs::path& name) {
        const Reporter report(problems_, source.string());
        if (!takes(source)) {
            report.error("a {} must be {} file", noun_for(referent_),
                         is_image() ? "a PNG, JPEG, BMP, TGA or GIF" : "a PNG, GeoTIFF, HGT, ASC or RAW");
            return std::nullopt;
        }
        const std::optional<Bytes> file = read_file(source, report);
        if (!file || !decodes(*file, source, report)) {
            return std::nullopt;
        }
        const std::string stem = fs::path(name).replace_extension().generic_string();
        std::string id = stem;
        for (int number = 2; taken_.contains(id); ++number) {
            if (Diagnostics ignored; project_.read(taken_.at(id), ignored) == file) {
                return id;
            }
            id = fmt::format("{}-{}", stem, number);
        }
        const std::string path = fmt::format("{}/{}{}", folder_for(referent_), id, extension_of(source));
        if (!write_file(project_.root() / path, *file, Reporter(problems_, path), Durability::Cached)) {
            return std::nullopt;
        }
        taken_[id] = path;
        return id;
    }

private:
    bool is_image() const { return referent_ != Referent::Heightmap; }

    /// A RAW file is taken as it is: the rule that gives its shape can only name it once it is in the project.
    bool decodes(ByteView file, const fs::path& source, const Reporter& report) const {
        if (is_image()) {
            return decode_image(file, report).has_value();
        }
        return is_raw_extension(extension_of(source)) || decode_heightmap(file, source.string(), {}, report);
    }

    const ProjectFiles& project_;
    Referent referent_;
    Diagnostics& problems_;
    PathsById taken_;
};

} // namespace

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
        for (const std::string& path : folder.list(".", problems)) {
            if (importer.takes(path)) {
                import_file(folder.root() / path, folder.root().filename() / path);
            }
        }
    }
    return ids;
}

} // namespace orrery
