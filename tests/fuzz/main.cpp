// With libFuzzer, this runs the harness that ORRERY_FUZZ_TARGET names. Without, it runs every kept input.

#include "formats/io/files.h"
#include "tests/fuzz/harness.h"

#include <map>

namespace {

using namespace orrery;
using Harness = void (*)(ByteView);

Harness harness_named(const char* name) {
    const std::map<std::string_view, Harness> harnesses{{"levels", fuzz::levels},
                                                        {"models", fuzz::models},
                                                        {"packs", fuzz::packs},
                                                        {"replays", fuzz::replays},
                                                        {"saves", fuzz::saves},
                                                        {"tim", fuzz::tim},
                                                        {"tmd", fuzz::tmd},
                                                        {"vag", fuzz::vag},
                                                        {"heightmaps", fuzz::heightmaps},
                                                        {"aseprite", fuzz::aseprite},
                                                        {"pictures", fuzz::pictures},
                                                        {"sheets", fuzz::sheets},
                                                        {"metar", fuzz::metar},
                                                        {"translations", fuzz::translations},
                                                        {"drawings", fuzz::drawings},
                                                        {"expressions", fuzz::expressions},
                                                        {"arithmetic", fuzz::arithmetic}};
    fuzz::require(name != nullptr && harnesses.contains(name), "the target names a harness");
    return harnesses.at(name);
}

} // namespace

#ifdef ORRERY_FUZZ

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Harness harness = harness_named(std::getenv("ORRERY_FUZZ_TARGET"));
    harness({data, size});
    return 0;
}

#else

int main() { // NOLINT(bugprone-exception-escape): an exception fails the test.
    for (const fs::directory_entry& folder : fs::directory_iterator(ORRERY_FUZZ_INPUTS)) {
        const Harness harness = harness_named(folder.path().filename().c_str());
        harness({});
        for (const fs::directory_entry& input : fs::directory_iterator(folder)) {
            fmt::print(stderr, "{}\n", input.path().string());
            harness(fuzz::checked([&](const Reporter& report) { return read_file(input, report); }).value());
        }
    }
}

#endif
