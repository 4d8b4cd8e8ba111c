#include "pipeline/package/system_needs.h"

#include "formats/io/text.h"

#include <algorithm>

namespace orrery {

std::optional<SystemNeeds> read_system_needs(ByteView program, const Reporter& report) {
    std::optional<SystemNeeds> needs = needs_of_program(program);
    if (!needs) {
        report.error("the program is damaged; install or build it again");
    }
    return needs;
}

std::string debian_package_of(std::string_view library) {
    if (library.starts_with("libm.so") || library.starts_with("ld-linux")) {
        return "libc6";
    }
    std::string name = lower_case(library);
    std::ranges::replace(name, '_', '-');
    constexpr std::string_view mark = ".so.";
    if (const std::size_t at = name.find(mark); at != std::string::npos && at > 0) {
        const bool follows_digit = name[at - 1] >= '0' && name[at - 1] <= '9';
        return name.substr(0, at) + (follows_digit ? "-" : "") + name.substr(at + mark.size());
    }
    return name;
}

} // namespace orrery
