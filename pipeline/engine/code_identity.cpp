#include "pipeline/engine/code_identity.h"

#include "formats/io/hash/content_hash.h"
#include "formats/platform/libraries.h"
#include "formats/platform/process.h"
#include "formats/platform/program_file.h"
#include "pipeline/engine/helper_program.h"

#include <QFile>

#include <fmt/ranges.h>

#include <set>

namespace orrery {
namespace {

/// The build id saves reading the file, and a file that was linked without one is hashed.
std::string identity_with(const std::string& build_id, const fs::path& file) {
    return build_id.empty() ? content_hash_of_file(file) : build_id;
}

std::string identity_of_file(const fs::path& path) {
    QFile file(path);
    const std::uint8_t* const mapped = file.open(QFile::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const ByteView bytes(mapped, mapped != nullptr ? static_cast<std::size_t>(file.size()) : 0);
    return identity_with(build_id_of_program(bytes), path);
}

} // namespace

std::string identity_of_loaded_libraries(std::vector<std::string> sonames) {
    std::map<std::string, LoadedLibrary> loaded = loaded_libraries();
    std::set<std::string> identities;
    while (!sonames.empty()) {
        const auto taken = loaded.extract(sonames.back());
        sonames.pop_back();
        if (taken) {
            const LoadedLibrary& library = taken.mapped();
            identities.insert(identity_with(library.build_id, library.path));
            std::ranges::copy(library.needs, std::back_inserter(sonames));
        }
    }
    return fmt::format("{}", fmt::join(identities, " "));
}

std::string identity_of_helper(std::string_view name) {
    const HelperResult listing = run_helper({.name = std::string(name),
                                             .environment = {{library_listing_variable, "1"}},
                                             .time = std::chrono::seconds(30)});
    std::string identity = identity_of_file(sibling_program(name));
    for (const fs::path& library : libraries_in_listing(as_text(listing.output))) {
        identity += ' ' + identity_of_file(library);
    }
    return identity;
}

} // namespace orrery
