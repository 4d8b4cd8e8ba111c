#include "formats/elevation/side_files.h"
#include "formats/media/aseprite_file.h"
#include "formats/media/format_rank.h"
#include "formats/psx/rsd.h"
#include "pipeline/assets/atlas/sprite_files.h"
#include "pipeline/assets/model/native_model.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/stray_files.h"
#include "pipeline/project/text_file.h"

#include <set>

namespace orrery {
namespace {

class CatalogueScanner {
public:
    CatalogueScanner(const ProjectFiles& files, Diagnostics& problems) : files_(files), problems_(problems) {
        for (const AssetKind& kind : asset_kinds()) {
            listings_[kind.folder] = files.list(std::string(kind.folder), problems);
        }
    }

    Catalogue scan(const Record* settings) && {
        for (const AssetKind& kind : asset_kinds()) {
            if (kind.referent == Referent::Level) {
                add_levels();
            } else if (kind.referent == Referent::Sprite) {
                add_sprites(settings);
            } else {
                add_assets(kind);
            }
        }
        add_side_files(Referent::Heightmap);
        add_side_files(Referent::Photo);
        for (const auto& [folder, paths] : listings_) {
            report_unread_files(folder, paths, catalogue_, problems_);
            report_case_clashes(paths, problems_);
        }
        for (const AssetKind& kind : asset_kinds()) {
            if (kind.is_baked_by_id) {
                report_case_clashes(catalogue_.*kind.paths, problems_);
            }
        }
        return std::move(catalogue_);
    }

private:
    std::vector<std::string> files_of_rank(Referent asset, FormatRank rank) const {
        std::vector<std::string> paths = listings_.at(folder_for(asset));
        std::erase_if(paths, [&](const std::string& path) {
            if (asset == Referent::Model && !is_native_model_path(path)) {
                return !is_path_of(asset, path) || rank != FormatRank::Usual || is_part_of_rsd(path);
            }
            const FormatRank own_rank = extension_of(path) == ".vag" ? FormatRank::Source : rank_of(path);
            return !is_path_of(asset, path) || own_rank != rank || !is_of_its_extension(path);
        });
        return paths;
    }

    bool is_part_of_rsd(const std::string& path) const {
        const auto is_rsd = [](const std::string& other) { return extension_of(other) == ".rsd"; };
        return extension_of(path) == ".ply" && std::ranges::any_of(listings_.at(models_folder), is_rsd) &&
               psx::is_rsd_ply(as_text(read_quietly(path)));
    }

    /// Only `.ase` is ambiguous. Other files with that extension get a warning, except Adobe's swatches.
    bool is_of_its_extension(const std::string& path) const {
        const Bytes file = extension_of(path) == ".ase" ? read_quietly(path) : Bytes();
        const bool is_other = is_other_ase_file(path, file);
        if (is_other && !as_text(file).starts_with("ASEF")) {
            Reporter(problems_, path)
                .warning("this is no Aseprite file, so it is not read; save it again, or move a model to models/");
        }
        return !is_other;
    }

    /// The step that bakes the file reports what is wrong with it.
    Bytes read_quietly(const std::string& path) const {
        Diagnostics ignored;
        return files_.read(path, ignored).value_or(Bytes());
    }

    /// Two files in the usual formats cannot share an id. A file in another format becomes a spare instead.
    void add_file(const std::string& path, std::string_view folder, FormatRank rank, PathsById& paths) {
        const Reporter report(problems_, path);
        if (Diagnostics ignored; decode_text(to_bytes(path), Reporter(ignored, "")) != path) {
            report.error("the file's name is not UTF-8, so no level could name it; rename it");
            return;
        }
        const std::string id = id_of_file(path, folder);
        const auto [first, is_new] = paths.emplace(id, path);
        if (!is_new && rank == FormatRank::Usual) {
            report.error("this file and {} both have the id '{}'; rename or remove one", first->second, id);
        } else if (!is_new) {
            catalogue_.spare_files[path] = path;
        }
    }

    void add_levels() {
        for (const std::string& path : listings_.at(levels_folder)) {
            if (is_yaml_path(path) && fs::path(path).parent_path() == levels_folder) {
                add_file(path, levels_folder, FormatRank::Usual, catalogue_.levels);
            } else if (is_yaml_path(path)) {
                Reporter(problems_, path)
                    .warning("a level in a subfolder is not baked; move it up into {}/", levels_folder);
            }
        }
    }

    void add_assets(const AssetKind& kind) {
        for (const FormatRank rank : {FormatRank::Usual, FormatRank::Other, FormatRank::Source}) {
            for (const std::string& path : files_of_rank(kind.referent, rank)) {
                add_file(path, kind.folder, rank, catalogue_.*kind.paths);
            }
        }
    }

    /// A sprite's id can also be that of an animation, a tag or a spin. A file in a less usual format yields to
    /// those.
    void add_sprites(const Record* settings) {
        for (const Key<List> list : {key::spins, key::animations}) {
            for (const Value& item : settings != nullptr ? settings->list(list) : List()) {
                declared_sprites_.insert(item.as<Record>().text(key::id));
            }
        }
        for (const std::string& path : files_of_rank(Referent::Sprite, FormatRank::Usual)) {
            add_file(path, sprites_folder, FormatRank::Usual, catalogue_.sprites);
        }
        read_aseprite_sheets();
        add_aseprite_sheets();
        catalogue_.numbered_animations = numbered_sequences(ids_of(catalogue_.sprites));
        for (const std::string& path : files_of_rank(Referent::Sprite, FormatRank::Other)) {
            add_sprite_if_free(path);
        }
        add_aseprite_sheets();
        catalogue_.numbered_animations = numbered_sequences(ids_of(catalogue_.sprites));
        add_aseprite_files();
        for (const auto& [path, sheet] : unmatched_sheets_) {
            Reporter(problems_, path)
                .error("this Aseprite sheet's image, {}, is not beside it; export both into one folder",
                       sheet.image);
        }
    }

    bool is_free_sprite_id(const std::string& id) const {
        return !catalogue_.sprites.contains(id) && !catalogue_.numbered_animations.contains(id) &&
               !catalogue_.tagged_animations.contains(id) && !declared_sprites_.contains(id);
    }

    /// A file yields whole if its id is taken, or that of any of its tags: what has them is most likely its export.
    void add_sprite_if_free(const std::string& path, std::span<const AsepriteSheet::Tag> tags = {}) {
        const std::string id = id_of_file(path, sprites_folder);
        const auto is_free_tag = [&](const AsepriteSheet::Tag& tag) {
            return is_free_sprite_id(id + '/' + tag.name);
        };
        if (is_free_sprite_id(id) && std::ranges::all_of(tags, is_free_tag)) {
            add_file(path, sprites_folder, rank_of(path), catalogue_.sprites);
            add_tags(id, tags);
        } else {
            catalogue_.spare_files[path] = path;
        }
    }

    void add_tags(const std::string& id, std::span<const AsepriteSheet::Tag> tags) {
        for (const AsepriteSheet::Tag& tag : tags) {
            catalogue_.tagged_animations[id + '/' + tag.name] = id;
        }
    }

    /// An Aseprite file is an animation by itself, so these never join a numbered one.
    void add_aseprite_files() {
        for (const std::string& path : files_of_rank(Referent::Sprite, FormatRank::Source)) {
            const Bytes file = is_free_sprite_id(id_of_file(path, sprites_folder)) ? read_quietly(path) : Bytes();
            Diagnostics reported_with_the_sprites;
            const AsepriteSheet sheet =
                sheet_of_aseprite_file(file, Reporter(reported_with_the_sprites, "")).value_or(AsepriteSheet{});
            add_sprite_if_free(path, sheet.tags);
        }
    }

    void read_aseprite_sheets() {
        for (const std::string& path : listings_.at(sprites_folder)) {
            const std::optional<Bytes> json =
                extension_of(path) == ".json" ? files_.read(path, problems_) : std::nullopt;
            if (std::optional<AsepriteSheet> sheet =
                    json ? read_aseprite_sheet(*json, Reporter(problems_, path)) : std::nullopt) {
                unmatched_sheets_.emplace(path, std::move(*sheet));
            }
        }
    }

    /// Adds the sheets whose image is among the sprites so far.
    void add_aseprite_sheets() {
        std::vector<std::string> images;
        for (const auto& [id, path] : catalogue_.sprites) {
            images.push_back(path);
        }
        std::erase_if(unmatched_sheets_, [&](const auto& unmatched) {
            const auto& [path, sheet] = unmatched;
            const std::optional<std::string> image = image_of_sheet(sheet, path, images);
            if (!image) {
                return false;
            }
            const std::string id = id_of_file(*image, sprites_folder);
            if (!catalogue_.aseprite_sheets.emplace(id, path).second) {
                Reporter(problems_, path)
                    .error("{} also describes {}; remove one of them", catalogue_.aseprite_sheets[id], *image);
            }
            add_tags(id, sheet.tags);
            return true;
        });
    }

    void add_side_files(Referent asset) {
        for (const auto& [id, path] : paths_of(asset, catalogue_)) {
            for (const std::string& side : side_file_paths(path)) {
                if (std::ranges::binary_search(listings_.at(folder_for(asset)), side)) {
                    catalogue_.side_files[side] = side;
                }
            }
        }
    }

    const ProjectFiles& files_;
    Diagnostics& problems_;
    std::map<std::string_view, std::vector<std::string>> listings_; ///< Keyed by folder.
    std::set<std::string> declared_sprites_;
    std::map<std::string, AsepriteSheet> unmatched_sheets_; ///< Keyed by path.
    Catalogue catalogue_;
};

} // namespace

Catalogue scan_catalogue(const ProjectFiles& files, Diagnostics& problems, const Record* settings) {
    return CatalogueScanner(files, problems).scan(settings);
}

} // namespace orrery
