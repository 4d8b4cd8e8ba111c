#include "formats/platform/process.h"

#include <windows.h>

namespace orrery {

fs::path sibling_program(std::string_view name) {
    constexpr DWORD longest_path = 32'768;
    std::wstring own(longest_path, L'\0');
    own.resize(GetModuleFileNameW(nullptr, own.data(), longest_path));
    return fs::path(own).parent_path() / name;
}

} // namespace orrery
