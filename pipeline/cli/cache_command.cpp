#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/engine/cache_folder.h"

namespace orrery::cli {
namespace {

struct CacheOptions {
    std::string project;
    std::string folder;
    std::optional<std::uintmax_t> most_bytes;
};

void run_cache(const CacheOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project.empty() ? "." : options.project);
    const bool is_project = files.exists(std::string(project_file_name));
    if (options.folder.empty() && options.project.empty() && !is_project) {
        throw UsageError("give a PROJECT, or a cache's folder with --cache");
    }
    const fs::path default_folder = is_project ? default_cache_folder(files) : files.root();
    const fs::path folder = options.folder.empty() ? default_folder : fs::path(options.folder);
    if (std::error_code ignored; !fs::is_directory(folder, ignored) && !(is_project && options.folder.empty())) {
        Reporter(outcome.problems, to_text(folder))
            .error("there is no such folder; give a project, or a bake's --cache");
        return;
    }
    const CacheFolder cache(folder);
    const CacheFolder::Usage before = cache.usage();
    if (options.most_bytes) {
        cache.trim(*options.most_bytes);
    }
    const CacheFolder::Usage usage = options.most_bytes ? cache.usage() : before;
    const std::uintmax_t removed_bytes = before.bytes - std::min(before.bytes, usage.bytes);
    const auto mebibytes = [](std::uintmax_t bytes) { return static_cast<double>(bytes) / limits::mebibyte; };
    outcome.text =
        fmt::format("{}: {} in {}, {:.1f} MiB{}\n", to_text(folder), counted(usage.results, "result"),
                    counted(usage.files, "file"), mebibytes(usage.bytes),
                    options.most_bytes ? fmt::format("; removed {:.1f} MiB", mebibytes(removed_bytes)) : "");
    outcome.json = {{"folder", to_text(folder)},
                    {"results", usage.results},
                    {"files", usage.files},
                    {"bytes", usage.bytes},
                    {"removed_bytes", removed_bytes}};
}

} // namespace

Action define_cache(CLI::App& app) {
    const auto options = std::make_shared<CacheOptions>();
    app.add_option("PROJECT", options->project, "A project, or a cache's own folder [.]")->type_name("");
    app.add_option("--cache", options->folder, "The cache [PROJECT/.orrery/cache]")
        ->type_name("DIR")
        ->check(not_empty());
    CLI::Option* trim = app.add_option_function<std::uintmax_t>(
                               "--trim", [options](std::uintmax_t bytes) { options->most_bytes = bytes; },
                               "Remove what was used longest ago, down to a size such as 200M")
                            ->transform(CLI::AsSizeValue(/*kb_is_1000=*/false))
                            ->option_text("SIZE");
    app.add_flag_callback("--clear", [options] { options->most_bytes = 0; }, "Remove everything")->excludes(trim);
    return [options](Outcome& outcome) { run_cache(*options, outcome); };
}

} // namespace orrery::cli
