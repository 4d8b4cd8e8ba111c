#include "pipeline/bake/step.h"

#include "formats/io/hash/content_hash.h"
#include "pipeline/bake/linked_steps.h"
#include "pipeline/engine/code_identity.h"

#include <sstream>

namespace orrery {

std::string_view name_of(Target target) {
    return target == Target::Desktop ? "desktop" : "psx";
}

StepCache open_step_cache(fs::path folder) {
    static const std::string build_id = [] {
        std::istringstream names(steps_library_names);
        const std::vector<std::string> sonames(std::istream_iterator<std::string>(names), {});
        return content_hash(to_bytes(steps_code_hash + identity_of_loaded_libraries(sonames)));
    }();
    return {std::move(folder), build_id};
}

StepResult run_cached(Step step, const Sources& sources) {
    return open_step_cache(default_cache_folder(sources.files())).run(bind_step(std::move(step), sources), sources);
}

void depend_on_lines_of_problems(const Diagnostics& problems, StepInputs& inputs) {
    if (std::ranges::count(problems, project_file_name, &Diagnostic::file) > 0) {
        inputs.depend_on(std::string(project_file_name));
    }
}

fs::path default_cache_folder(const ProjectFiles& files) {
    return files.root() / private_folder / "cache";
}

} // namespace orrery
