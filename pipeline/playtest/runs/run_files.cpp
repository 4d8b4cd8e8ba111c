#include "pipeline/playtest/runs/run_files.h"

#include "formats/baked/layout.h"
#include "formats/baked/loaded_pack.h"
#include "formats/base/checksum.h"
#include "formats/io/files.h"
#include "pipeline/bake/bake.h"
#include "pipeline/project/source_file.h"

namespace orrery {
namespace {

bool is_playtest_path(const fs::path& path) {
    return extension_of(path) == baked::playtest_extension;
}

Bytes encode_runs(const fs::path& path, std::span<const pack::Recording> runs) {
    return is_playtest_path(path) ? pack::write_playtest(runs) : pack::write_recording(runs.front());
}

std::vector<std::string> run_paths(const fs::path& root, RunStore store, Diagnostics& problems) {
    const fs::path folder = folder_of(store);
    std::vector<std::string> paths = ProjectFiles(root / folder.parent_path()).list(folder.filename(), problems);
    std::erase_if(paths, [](const std::string& path) { return !is_run_path(path); });
    for (std::string& path : paths) {
        path = to_text((folder.parent_path() / path));
    }
    if (store == RunStore::Kept) { // The other stores are private, and may be linked to anywhere.
        const ProjectFiles project(root);
        std::erase_if(
            paths, [&](const std::string& path) { return !check_inside(project, path, Reporter(problems, path)); });
    }
    return paths;
}

/// A key that all copies of one run share, whatever their reviews say.
auto identity_of(const pack::Recording& run) {
    const std::uint32_t content = checksum(bytes_of<pack::Input>(run.inputs),
                                           checksum(bytes_of<pack::StartConditions>({&run.header.start, 1})));
    return std::tuple(run.level_id, run.serial, run.started_unix_s, run.serial != 0 ? 0 : content);
}

/// Whether `left` has more of the run than `right`, or a fuller review, as a tester's later file does.
bool is_more_complete(const pack::Recording& left, const pack::Recording& right) {
    const auto amount = [](const pack::Recording& run) {
        return std::tuple(run.inputs.size(), run.review.notes.size(), -std::ranges::count(run.review.grades, 0));
    };
    return amount(left) > amount(right);
}

/// Copy 1 is `path` itself.
fs::path numbered_copy(const fs::path& path, int copy) {
    return copy == 1
               ? path
               : path.parent_path() / fmt::format("{}-{}{}", to_text(path.stem()), copy, to_text(path.extension()));
}

std::string unused_kept_path(const fs::path& root, const fs::path& like) {
    const fs::path wanted = folder_of(RunStore::Kept) / like.filename();
    int copy = 1;
    for (std::error_code ignored; fs::exists(root / numbered_copy(wanted, copy), ignored);) {
        ++copy;
    }
    return to_text(numbered_copy(wanted, copy));
}

bool is_plain_route(const pack::Recording& run) {
    return run.pilot != pack::Pilot::Person && run.review.is_empty();
}

bool is_of_another_version(ByteView replay) {
    return pack::Reader::of_stored(replay, pack::replay_file).fault() == pack::Fault::OtherVersion;
}

template <typename Project>
std::optional<pack::LoadedLevel> bake_with_errors_only(const Project& project, const std::string& id,
                                                       Diagnostics& problems) {
    Diagnostics all_problems;
    std::optional<pack::LoadedLevel> level = bake_level_in_memory(project, id, all_problems);
    std::ranges::copy_if(all_problems, std::back_inserter(problems),
                         [](const Diagnostic& problem) { return problem.severity == Severity::Error; });
    return level;
}

} // namespace

std::string folder_of(RunStore store) {
    return store == RunStore::Kept
               ? "replays"
               : fmt::format("{}/{}", private_folder, store == RunStore::Solutions ? "solutions" : "playtests");
}

bool is_run_path(const fs::path& path) {
    return is_playtest_path(path) || extension_of(path) == baked::replay_extension;
}

bool StoredRun::is_in_playtest_file() const {
    return is_playtest_path(path);
}

std::optional<std::vector<pack::Recording>> read_runs(const fs::path& path, const Reporter& report) {
    const std::optional<Bytes> file = read_file(path, report);
    if (file && is_playtest_path(path)) {
        return pack::read_playtest(*file, report);
    }
    std::optional<pack::Recording> run = file ? pack::read_recording(*file, report) : std::nullopt;
    return run ? std::optional(std::vector{std::move(*run)}) : std::nullopt;
}

std::vector<StoredRun> find_runs(const fs::path& root, std::initializer_list<RunStore> stores,
                                 Diagnostics& problems) {
    std::vector<StoredRun> runs;
    std::map<decltype(identity_of({})), std::size_t> places;
    Diagnostics faults;
    for (const RunStore store : stores) {
        for (const std::string& path : run_paths(root, store, faults)) {
            for (pack::Recording& run :
                 read_runs(root / path, Reporter(faults, path)).value_or(std::vector<pack::Recording>())) {
                const auto [place, is_new] = places.try_emplace(identity_of(run), runs.size());
                if (is_new) {
                    runs.push_back({path, store, std::move(run)});
                } else if (is_more_complete(run, runs[place->second].recording)) {
                    runs[place->second] = {path, store, std::move(run)};
                }
            }
        }
    }
    for (const Diagnostic& fault : faults) {
        Reporter(problems, fault.file).warning("{}", fault.message);
    }
    return runs;
}

RunsByLevel runs_by_level(std::span<const StoredRun> runs) {
    RunsByLevel by_level;
    for (const StoredRun& run : runs) {
        by_level[run.recording.level_id].push_back(&run);
    }
    return by_level;
}

RoutePlace place_for_route(const fs::path& root, const fs::path& wanted, const pack::Recording& run) {
    std::error_code unknown;
    const bool is_private = fs::equivalent(wanted.parent_path(), root / folder_of(RunStore::Solutions), unknown);
    for (int copy = 1;; ++copy) {
        const fs::path path = numbered_copy(wanted, copy);
        Diagnostics ignored;
        const Bytes file = read_file(path, Reporter(ignored, "")).value_or(Bytes());
        const bool is_free = !fs::exists(path, unknown) || fs::is_empty(path, unknown);
        if (is_free || fs::is_symlink(path, unknown)) { // Writing to a link is refused, with its reason.
            return {path};
        }
        const std::optional<pack::Recording> old = pack::read_recording(file, Reporter(ignored, ""));
        if (!old ? is_of_another_version(file) : old->level_id == run.level_id && is_plain_route(*old)) {
            return {path};
        }
        if (old && identity_of(*old) == identity_of(run)) {
            return {path, !is_private || is_more_complete(*old, run)}; // A private file only copies a kept run.
        }
    }
}

bool write_replay(const fs::path& path, const pack::Recording& run, const Reporter& report, Durability durability) {
    if (std::error_code ignored; fs::is_symlink(path, ignored)) {
        report.error("this is a link, so no replay is written over it; remove it");
        return false;
    }
    Diagnostics ignored;
    const Bytes old = read_file(path, Reporter(ignored, "")).value_or(Bytes());
    if (is_of_another_version(old)) {
        return pack::accept(pack::Fault::OtherVersion, "replay", report);
    }
    return write_file(path, pack::write_recording(run), report, durability);
}

bool save_review(const fs::path& root, const StoredRun& run, Diagnostics& problems) {
    const Reporter report(problems, run.path);
    std::optional<std::vector<pack::Recording>> stored = read_runs(root / run.path, report);
    if (!stored) {
        return false;
    }
    for (pack::Recording& each : *stored) {
        if (identity_of(each) == identity_of(run.recording)) {
            each.review = run.recording.review;
        }
    }
    return write_file(root / run.path, encode_runs(run.path, *stored), report);
}

std::optional<std::string> keep_run(const fs::path& root, const StoredRun& run, Diagnostics& problems) {
    // The autopilot's new route takes the place of its old one.
    std::string path = unused_kept_path(root, run.path);
    if (run.store == RunStore::Solutions) {
        const fs::path wanted = root / folder_of(RunStore::Kept) / fs::path(run.path).filename();
        if (const RoutePlace place = place_for_route(root, wanted, run.recording); !place.is_there) {
            path = folder_of(RunStore::Kept) + '/' + to_text(place.path.filename());
        }
    }
    const Reporter report(problems, path);
    if (!check_inside(ProjectFiles(root), path, report) || !write_replay(root / path, run.recording, report)) {
        return std::nullopt;
    }
    std::error_code ignored;
    fs::remove(root / run.path, ignored);
    return path;
}

std::optional<std::size_t> import_runs(const fs::path& root, const fs::path& file, Diagnostics& problems) {
    const std::optional<std::vector<pack::Recording>> runs = read_runs(file, Reporter(problems, to_text(file)));
    const std::string path = unused_kept_path(root, file);
    return runs && write_inside(ProjectFiles(root), path, encode_runs(path, *runs), Reporter(problems, path))
               ? std::optional(runs->size())
               : std::nullopt;
}

std::vector<Output> runs_with_level_renamed(const fs::path& root, const std::string& from, const std::string& to) {
    std::vector<Output> files;
    Diagnostics ignored;
    for (const RunStore store : all_run_stores) {
        for (const std::string& path : run_paths(root, store, ignored)) {
            std::vector<pack::Recording> runs =
                read_runs(root / path, Reporter(ignored, "")).value_or(std::vector<pack::Recording>());
            if (std::ranges::count(runs, from, &pack::Recording::level_id) > 0) {
                for (pack::Recording& run : runs) {
                    run.level_id = run.level_id == from ? to : run.level_id;
                }
                files.push_back({path, encode_runs(path, runs)});
            }
        }
    }
    return files;
}

std::vector<std::string> levels_in_order_of_play(const Project& project) {
    PathsById others = project.catalogue.levels;
    std::vector<std::string> ids;
    for (const std::string& id : campaign_levels(project.settings)) {
        if (others.erase(id) > 0) {
            ids.push_back(id);
        }
    }
    std::ranges::move(ids_of(others), std::back_inserter(ids));
    return ids;
}

std::optional<pack::LoadedLevel> bake_for_play(const ProjectFiles& files, const std::string& id,
                                               Diagnostics& problems) {
    return bake_with_errors_only(files, id, problems);
}

std::optional<pack::LoadedLevel> bake_for_play(const Sources& sources, const std::string& id,
                                               Diagnostics& problems) {
    return bake_with_errors_only(sources, id, problems);
}

} // namespace orrery
