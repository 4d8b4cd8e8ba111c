#include "pipeline/bake/steps.h"
#include "runtime/hosts/psx/drawing_space.h"

namespace orrery {
namespace {

/// Numbers what the bake made, and writes what a C program needs to use it.
class Exporter {
public:
    Exporter(ConsoleLayoutFacts layout, const ConsoleSetup& setup) : layout_(std::move(layout)), setup_(setup) {}

    StepResult bake(std::vector<ConsoleFile> files) && {
        for (Facts& file : layout_.files) {
            files.push_back(std::exchange(file, {}).as<ConsoleFile>());
        }
        std::ranges::sort(files, {}, &ConsoleFile::path);
        for (const char* extension : {".tim", ".tmd", ".vag", ".lvl"}) {
            add_files(files, extension);
        }
        add_groups();
        add_animations();
        const ConsoleSettings& settings = setup_.settings;
        const Reporter report = project_reporter(result_.problems);
        if (settings.is_external_engine) {
            check_memories(report.at(settings.position));
        }
        if (settings.yaroze) {
            for (Output& output : export_for_yaroze(exports_, *settings.yaroze, report)) {
                result_.add(Target::Psx, output.path, std::move(output.bytes));
            }
        }
        result_.add(Target::Psx, "orrery.h", to_bytes(c_header(exports_, settings)));
        lock_places();
        result_.facts = Facts::of(lock_text(lock_));
        return std::move(result_);
    }

private:
    /// The indices of `names` by their ids. In the lock, a kind is told by how its names start or end.
    std::map<int, std::size_t> number(std::vector<std::string> names, const std::string& prefix,
                                      std::string_view extension) {
        for (std::string& name : names) {
            name.insert(0, prefix);
        }
        const std::vector<int> ids = assign_ids(
            names, setup_.lock,
            [&](const std::string& name) { return name.starts_with(prefix) && name.ends_with(extension); },
            Reporter(result_.problems, std::string(lock_file_name)));
        std::map<int, std::size_t> by_id;
        for (std::size_t index = 0; index < names.size(); ++index) {
            lock_.ids[names[index]] = {ids[index]};
            by_id[ids[index]] = index;
        }
        return by_id;
    }

    void add_files(std::span<ConsoleFile> files, std::string_view extension) {
        std::vector<ConsoleFile*> chosen;
        std::vector<std::string> paths;
        for (ConsoleFile& file : files) {
            if (file.path.ends_with(extension)) {
                chosen.push_back(&file);
                paths.push_back(file.path);
            }
        }
        for (const auto& [id, index] : number(paths, "", extension)) {
            by_path_[paths[index]] = exports_.files.size();
            exports_.files.push_back({std::move(*chosen[index]), id});
        }
    }

    void add_groups() {
        std::vector<std::string> names;
        names.reserve(layout_.loads.size());
        for (const auto& [name, load] : layout_.loads) {
            names.push_back(name);
        }
        for (const auto& [id, index] : number(names, "groups/", "")) {
            ExportedGroup& group = exports_.groups.emplace_back(ExportedGroup{names[index], id});
            for (const std::string& path : layout_.loads.at(group.name).as<ConsoleLoad>().files) {
                if (const auto file = by_path_.find(path); file != by_path_.end()) {
                    group.files.push_back(file->second);
                }
            }
        }
    }

    void add_animations() {
        std::vector<std::string> names;
        std::ranges::transform(layout_.animations, std::back_inserter(names), &Animation::name);
        for (const auto& [id, index] : number(names, "animations/", "")) {
            ExportedAnimation& animation = exports_.animations.emplace_back(ExportedAnimation{names[index], id});
            for (const Animation::Step& step : layout_.animations[index].steps) {
                animation.steps.push_back({exports_.files[by_path_.at(step.sprite)].id, step.duration_ms});
            }
        }
    }

    /// The size of the user's program is not known, so only what can never fit is refused.
    void check_memories(const Reporter& report) const {
        constexpr std::size_t free_ram_bytes = console_ram_bytes - console::bios_bytes;
        constexpr std::size_t free_sound_bytes = console_sound_ram_bytes - sound_chip_buffer_bytes;
        constexpr std::size_t vag_header_bytes = 48;
        const ExportedGroup& common = *std::ranges::find(exports_.groups, common_group, &ExportedGroup::name);
        for (const ExportedGroup& group : exports_.groups) {
            std::set<std::size_t> files(common.files.begin(), common.files.end());
            files.insert(group.files.begin(), group.files.end());
            std::size_t ram_bytes = 0;
            std::size_t sound_bytes = 0;
            for (const std::size_t index : files) {
                const ConsoleFile& file = exports_.files[index].file;
                if (file.path.ends_with(".vag")) {
                    sound_bytes += file.bytes.size() - vag_header_bytes;
                } else if (!file.path.ends_with(".tim")) {
                    ram_bytes += file.bytes.size();
                }
            }
            if (ram_bytes > free_ram_bytes) {
                report.error("the TMDs and the level of '{}' need {} KiB of main RAM, which has {} KiB free; split "
                             "it under 'groups', or lower 'triangles' under 'assets'",
                             group.name, kibibytes(ram_bytes), free_ram_bytes / 1'024);
            }
            if (sound_bytes > free_sound_bytes) {
                report.error("the sounds of '{}' need {} KiB of sound RAM, which has {} KiB free; split them under "
                             "'groups', or lower a 'rate' under 'assets'",
                             group.name, kibibytes(sound_bytes), free_sound_bytes / 1'024);
            }
        }
    }

    void lock_places() {
        for (const VramPiece& piece : layout_.map.as<VramMap>().pieces) {
            for (const std::string& picture : piece.pictures) {
                if (piece.is_clut()) {
                    lock_.places[picture].clut = VramPoint{piece.rect.x, piece.rect.y};
                } else {
                    lock_.places[picture].pixels = piece.rect;
                }
            }
        }
        std::erase_if(lock_.places, [](const auto& place) { return place.second.pixels.width == 0; });
    }

    ConsoleLayoutFacts layout_;
    const ConsoleSetup& setup_;
    Exports exports_;
    std::map<std::string, std::size_t> by_path_;
    Lock lock_;
    StepResult result_;
};

} // namespace

Step console_export_step(const Facts& layout, const std::vector<ConsoleFile>& files, const ConsoleSetup& setup) {
    return {.name = "C header for psx",
            .settings =
                settings_from({&layout, 1}) + settings_from(std::array{Facts::of(files)}) + setup.fingerprint,
            .run = [&layout, &files, &setup](StepInputs& /*inputs*/) {
                // A layout that was stopped has no groups to check.
                return layout.cbor.empty() ? StepResult{}
                                           : Exporter(layout.as<ConsoleLayoutFacts>(), setup).bake(files);
            }};
}

} // namespace orrery
