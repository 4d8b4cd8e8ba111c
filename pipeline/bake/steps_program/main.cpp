// The least program that can bake. The build hashes it for the cache, and it is not installed.
#include "pipeline/bake/bake.h"
#include "pipeline/bake/linked_steps.h"

const char* const orrery::steps_code_hash = "";
const char* const orrery::steps_library_names = "";

/// Usage: orrery-steps PROJECT OUTPUT
int main(int argc, char** argv) {
    using namespace orrery;
    const auto bakes = [&] {
        return bake(ProjectFiles(argv[1]), {.targets = {Target::Desktop, Target::Psx}, .output = argv[2]})
            .succeeded();
    };
    return argc == 3 && bakes() ? 0 : 1;
}
