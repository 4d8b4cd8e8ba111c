#include "pipeline/level/import/level_import.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void drawings(ByteView input) {
    // Whatever follows the first form feed is each tileset, template and level that the file names.
    const std::size_t split = std::min(as_text(input).find('\f'), input.size());
    const auto read = [rest = input.subspan(std::min(split + 1, input.size()))](const fs::path&, const Reporter&) {
        return std::optional(Bytes(rest.begin(), rest.end()));
    };
    static const Project project;
    Diagnostics problems;
    const std::vector<ImportedLevel> levels =
        import_levels(input.first(split), "input", read, project, Reporter(problems, "input"));
    require(levels.empty() == has_errors(problems), "an import gives levels or says why not");
    for (const ImportedLevel& level : levels) {
        require(is_untouched_import(to_bytes(level.text)), "an imported level is known as one");
        describe_import(level);
    }
}

} // namespace orrery::fuzz
