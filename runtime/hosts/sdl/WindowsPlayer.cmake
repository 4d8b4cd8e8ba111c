# One .exe that needs only Windows' own libraries, and is the same on every build.
set_target_properties(orrery-play PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(orrery-play PRIVATE SDL2main)
target_link_options(orrery-play PRIVATE -static -s -Wl,--no-insert-timestamp,--stack,8388608)

# The icon's pictures are blanks of their final size, which `orrery package` finds by their labels and writes over.
set(sides 16 32 48 128)
set(group "0, 1, 4")
foreach(side IN LISTS sides)
    # A header, 32-bit pixels, and a 1-bit mask whose rows are padded to 32 bits.
    math(EXPR bytes "40 + 4 * ${side} * ${side} + (${side} + 31) / 32 * 4 * ${side}")
    string(REPEAT " " ${bytes} spaces)
    string(SUBSTRING "[blank icon ${side}]${spaces}" 0 ${bytes} blank)
    file(CONFIGURE OUTPUT icon-${side}.bin CONTENT "${blank}")
    string(APPEND resources "${side} 3 \"${CMAKE_CURRENT_BINARY_DIR}/icon-${side}.bin\"\n")
    math(EXPR width_and_height "${side} * 0x101")
    string(APPEND group ", ${width_and_height}, 0, 1, 32, ${bytes}L, ${side}")
endforeach()
file(CONFIGURE OUTPUT icon.rc CONTENT "${resources}1 14 {${group}}\n")
target_sources(orrery-play PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon.rc)

set(licences ${CMAKE_CURRENT_BINARY_DIR}/LICENSES.txt)
orrery_write_licences(${licences}
    PACKAGES ${ORRERY_HEADER_PACKAGES} libstb-dev mingw-w64-common g++-mingw-w64-x86-64-posix python3-glad
    FILES ${ORRERY_LIBRARY_SOURCES}/libsdl2/LICENSE.txt ${ORRERY_LIBRARY_SOURCES}/libsamplerate/COPYING)
add_custom_target(orrery-windows-player ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory ${ORRERY_PLAYERS}/windows
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:orrery-play> ${licences} ${ORRERY_PLAYERS}/windows)
