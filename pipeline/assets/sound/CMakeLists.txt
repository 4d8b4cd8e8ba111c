orrery_library(pipeline_sound PUBLIC formats_psx PRIVATE PkgConfig::soxr pipeline_recordings)

# The files in voice/ become the table behind recordings.h.
file(GLOB recordings CONFIGURE_DEPENDS voice/*.flac)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recordings})
set(rows "")
foreach(recording IN LISTS recordings)
    get_filename_component(name ${recording} NAME_WE)
    file(READ ${recording} digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
    string(APPEND rows "    if (id == \"builtin/voice/${name}\") return \"${escaped}\"sv;\n")
endforeach()
file(CONFIGURE OUTPUT recordings.cpp @ONLY CONTENT [[
#include <string_view>
namespace orrery {
std::string_view embedded_recording(std::string_view id) {
    using namespace std::string_view_literals;
@rows@    return {};
}
}
]])
add_library(pipeline_recordings STATIC ${CMAKE_CURRENT_BINARY_DIR}/recordings.cpp)
