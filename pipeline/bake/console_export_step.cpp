#include "formats/baked/layout.h"
#include "pipeline/bake/steps.h"
#include "pipeline/console/group_budgets.h"

namespace orrery {
namespace {

/// A path without its extension, or the folder that its kind implies.
std::string name_in_header(const ConsoleFile& file) {
    const std::string& path = file.path;
    if (path.ends_with(".tod")) {
        return file.name;
    }
    const bool is_folder_implied = path.starts_with("sprites/") || path.starts_with("sounds/") ||
                                   path.starts_with("levels/") ||
                                   (path.starts_with("models/") && path.ends_with(".tmd"));
    const std::size_t start = is_folder_implied ? path.find('/') + 1 : 0;
    return path.substr(start, path.rfind('.') - start);
}

/// Numbers what the bake made, and writes what a C program needs to use it.
class Exporter {
public:
    Exporter(ConsoleLayoutFacts layout, const ConsoleSetup& setup)
        : layout_(std::move(layout)),
          settings_(setup.settings),
          ids_(
              setup.lock, Reporter(result_.problems, std::string(lock_file_name)),
              project_reporter(settings_.is_external_engine ? result_.problems : ignored_).at(settings_.position)) {
    }

    StepResult bake(const ExportSources& sources, const fs::path& scratch_folder) && {
        exports_.model_units_per_metre = layout_.model_units_per_metre;
        add_files(sources.files);
        add_groups();
        add_animations();
        add_tile_sets();
        add_glyphs();
        add_tracks(sources.tracks);
        if (settings_.is_external_engine) {
            add_engine_files(scratch_folder);
        }
        auto [header, stamp] = c_header(exports_, settings_);
        result_.add(Target::Psx, baked::header_path, to_bytes(header));
        facts_.stamp = std::move(stamp);
        facts_.lock = lock_text({locked_places(), ids_.given()});
        result_.facts = Facts::of(facts_);
        return std::move(result_);
    }

private:
    /// In the order of their paths, but that a set of tiles follows its first one.
    std::vector<std::pair<ConsoleFile, std::string>> files_with_tile_sets(std::vector<ConsoleFile> files) {
        for (Facts& file : layout_.files) {
            files.push_back(std::exchange(file, {}).as<ConsoleFile>());
        }
        std::map<std::string, std::tuple<std::string, std::size_t, std::string>> ranks; // By path.
        for (const ConsoleFile& file : files) {
            ranks[file.path] = {file.path, 0, ""};
        }
        for (const auto& [name, paths] : layout_.tile_sets) {
            for (std::size_t index = 0; index < paths.size(); ++index) {
                ranks[paths[index]] = {paths.front(), index, name};
            }
        }
        std::ranges::sort(files, {}, [&](const ConsoleFile& file) -> const auto& { return ranks.at(file.path); });
        std::vector<std::pair<ConsoleFile, std::string>> sorted;
        for (ConsoleFile& file : files) {
            const std::string tile_set = std::get<2>(ranks.at(file.path));
            sorted.emplace_back(std::move(file), tile_set);
        }
        return sorted;
    }

    void add_files(const std::vector<ConsoleFile>& others) {
        std::vector<std::pair<ConsoleFile, std::string>> files = files_with_tile_sets(others);
        for (const IdKind kind : {IdKind{"TIM", "", ".tim"},
                                  {"TMD", "", ".tmd"},
                                  {"TOD", "", ".tod"},
                                  {"VAG", "", ".vag"},
                                  {"LVL", "", ".lvl"}}) {
            std::vector<ExportedFile> of_kind;
            std::vector<IdRequest> requests;
            for (auto& [file, tile_set] : files) {
                if (file.path.ends_with(kind.extension)) {
                    requests.push_back({file.path, name_in_header(file), tile_set});
                    of_kind.push_back({std::exchange(file, {})});
                }
            }
            number(of_kind, kind, std::move(requests));
            for (ExportedFile& file : of_kind) {
                by_path_[file.file.path] = exports_.files.size();
                exports_.files.push_back(std::move(file));
            }
        }
    }

    /// Gives each row its `id`, and sorts the rows by that.
    template <typename Row>
    void number(std::vector<Row>& rows, const IdKind& kind, std::vector<IdRequest> requests) {
        std::vector<CId> ids = ids_.assign(kind, std::move(requests));
        for (std::size_t index = 0; index < rows.size(); ++index) {
            rows[index].id = std::move(ids[index]);
        }
        std::ranges::sort(rows, {}, [](const Row& row) { return row.id.number; });
    }

    template <typename Row>
    void number_by_name(std::vector<Row>& rows, const IdKind& kind) {
        std::vector<IdRequest> requests;
        requests.reserve(rows.size());
        for (const Row& row : rows) {
            requests.push_back({row.name + std::string(kind.extension), row.name});
        }
        number(rows, kind, std::move(requests));
    }

    int id_at(const std::string& path) const { return exports_.files[by_path_.at(path)].id.number; }

    void add_groups() {
        for (const auto& [name, load] : layout_.loads) {
            exports_.groups.push_back({name});
        }
        number_by_name(exports_.groups, {"GROUP", "groups/", ""});
        std::map<std::string, std::size_t> indices;
        for (const ExportedGroup& group : exports_.groups) {
            indices.emplace(group.name, indices.size());
        }
        for (ExportedGroup& group : exports_.groups) {
            const auto load = layout_.loads.at(group.name).as<ConsoleLoad>();
            for (const std::string& path : load.files) {
                if (const auto file = by_path_.find(path); file != by_path_.end()) {
                    group.files.push_back(file->second);
                }
            }
            group.load.insert(indices.at(group.name));
            for (const std::string& other : load.beside) {
                group.load.insert(indices.at(other));
            }
        }
    }

    void add_animations() {
        for (const Animation& animation : layout_.animations) {
            CAnimation& row = exports_.animations.emplace_back(CAnimation{animation.name});
            for (const Animation::Step& step : animation.steps) {
                row.steps.push_back({id_at(step.sprite), step.duration_ms});
            }
        }
        number_by_name(exports_.animations, {"ANIMATION", "animations/", ""});
    }

    void add_tile_sets() {
        for (const auto& [name, paths] : layout_.tile_sets) {
            std::vector<int> tims;
            std::ranges::transform(paths, std::back_inserter(tims), [this](const std::string& path) {
                return by_path_.contains(path) ? id_at(path) : -1;
            });
            const auto has_gap = [](int tim, int after) { return after != tim + 1; };
            if (std::ranges::adjacent_find(tims, has_gap) == tims.end()) {
                exports_.tile_sets.push_back({name, tims.front(), static_cast<int>(tims.size())});
            }
        }
        number_by_name(exports_.tile_sets, tile_set_kind);
    }

    void add_glyphs() {
        for (const ListedFrame& letter : layout_.letters) {
            exports_.glyphs.push_back({letter.name, letter.frame, id_at(letter.source)});
        }
    }

    void add_tracks(std::span<const ConsoleTrack> tracks) {
        for (const auto& [id, sectors] : tracks) {
            exports_.tracks.push_back({id, sectors});
        }
        number_by_name(exports_.tracks, {"TRACK", "music/", ".xa"});
        facts_.music_streams = plan_music_streams(exports_.tracks);
    }

    void add_engine_files(const fs::path& scratch_folder) {
        const Reporter report = project_reporter(result_.problems);
        const std::size_t first_bank_file = exports_.files.size();
        const std::vector<std::size_t> sound_ends = lay_out_sounds(exports_);
        for (const ExportedFile& part : std::span(exports_.files).subspan(first_bank_file)) {
            result_.add(Target::Psx, part.file.path, part.file.bytes);
        }
        for (std::size_t index = 0; index < exports_.groups.size(); ++index) {
            const ExportedGroup& group = exports_.groups[index];
            LevelBudgets& budgets = facts_.budgets[group.name] = group_budgets(exports_, group);
            const auto load = layout_.loads.at(group.name).as<ConsoleLoad>();
            budgets.vram.add(load.vram);
            budgets.vram.is_crowded = load.is_crowded;
            budgets.sound_ram.is_crowded = sound_ends[index] > budgets.sound_ram.limit;
        }
        report_group_budgets(facts_.budgets, report.at(settings_.position));
        if (settings_.yaroze) {
            for (Output& output : export_for_yaroze(exports_, *settings_.yaroze, report)) {
                result_.add(Target::Psx, output.path, std::move(output.bytes));
            }
        }
        auto file = std::make_unique<ScratchFile>(scratch_folder);
        write_groups_file(exports_, file->stream());
        result_.add(Target::Psx, baked::disc_file_path(groups_file_name), std::move(file));
    }

    std::map<std::string, LockedPlace> locked_places() const {
        std::map<std::string, LockedPlace> places;
        for (const VramPiece& piece : layout_.map.as<VramMap>().pieces) {
            for (const std::string& picture : piece.pictures) {
                if (piece.is_clut()) {
                    places[picture].clut = VramPoint{piece.rect.x, piece.rect.y};
                } else {
                    places[picture].pixels = piece.rect;
                }
            }
        }
        std::erase_if(places, [](const auto& place) { return place.second.pixels.width == 0; });
        return places;
    }

    ConsoleLayoutFacts layout_;
    const ConsoleSettings& settings_;
    StepResult result_;
    Diagnostics ignored_; ///< Orrery's own game does not use the macros.
    IdBook ids_;
    Exports exports_;
    std::map<std::string, std::size_t> by_path_;
    ExportFacts facts_;
};

} // namespace

Step console_export_step(const Facts& layout, const ExportSources& sources, const ConsoleSetup& setup,
                         const fs::path& scratch_folder) {
    return {.name = "C header for psx",
            .settings =
                settings_from({&layout, 1}) + settings_from(std::array{Facts::of(sources)}) + setup.fingerprint,
            .run = [&layout, &sources, &setup, scratch_folder](StepInputs& /*inputs*/) {
                // A layout that was stopped has no groups to check.
                return layout.cbor.empty()
                           ? StepResult{}
                           : Exporter(layout.as<ConsoleLayoutFacts>(), setup).bake(sources, scratch_folder);
            }};
}

} // namespace orrery
