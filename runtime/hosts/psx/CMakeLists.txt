# A build of its own, configured with cmake/R3000Toolchain.cmake: the console's program, and a boot ROM for emulators.
cmake_minimum_required(VERSION 3.25)
project(OrreryR3000 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../../.." ABSOLUTE)
add_compile_options(-ffunction-sections -fdata-sections -Wall -Wextra -Wno-missing-field-initializers)

# Each folder is one joined unit, as on the host. They are objects and no archive: the tests' replayer then links
# all of them, and a use of floating point, the heap or the C library anywhere is an undefined symbol.
function(add_folders target)
    add_library(${target} OBJECT)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${root})
    foreach(pattern IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${root}/${pattern})
        string(MAKE_C_IDENTIFIER ${pattern} group)
        target_sources(${target} PRIVATE ${sources})
        if(pattern MATCHES "S$")
            set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "-x;assembler")
        elseif(pattern MATCHES "\\*")
            set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

add_folders(support runtime/hosts/psx/compiler_support.cpp)
add_folders(freestanding formats/base/*.cpp formats/pack/*.cpp formats/psx/*_view.cpp
    runtime/sim/*.cpp runtime/things/*.cpp runtime/game/*.cpp)
add_folders(screens runtime/shell/*.cpp)
add_folders(hardware runtime/hosts/psx/hardware/*.cpp runtime/hosts/psx/hardware/*.S)
add_folders(program runtime/hosts/psx/program/*.cpp runtime/hosts/psx/program/*.S)
add_folders(rom runtime/hosts/psx/rom/*.cpp runtime/hosts/psx/rom/*.S)

# The menus have time to spare, and each byte of their code is one that a level cannot have. They are linked
# last, so that the rest of the game keeps its own copies of the inline functions.
target_compile_options(screens PRIVATE -Os)

# So has what runs once in a level. And a flight's code runs once in a tick, so takes longer to fetch than to run.
function(compile_for_size folder)
    foreach(name IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER compact/${folder} group)
        set_source_files_properties(${root}/${folder}/${name}.cpp PROPERTIES UNITY_GROUP ${group})
        target_sources(compact PRIVATE ${root}/${folder}/${name}.cpp)
        get_target_property(others freestanding SOURCES)
        list(REMOVE_ITEM others ${root}/${folder}/${name}.cpp)
        set_target_properties(freestanding PROPERTIES SOURCES "${others}")
    endforeach()
endfunction()

add_folders(compact)
target_compile_options(compact PRIVATE -Os)
compile_for_size(formats/pack game_data replay saved_game)
compile_for_size(runtime/sim aerodynamics currents landing level_view playback surface_physics wind)
compile_for_size(runtime/things air gate runway scatter zone_wisps)
compile_for_size(runtime/game flight_hud hud_layout shape_counts surface_presentation weather_words)

# GCC would otherwise turn the loops inside memset and memcpy into calls to themselves.
target_compile_options(support PRIVATE -fno-tree-loop-distribute-patterns)

# add_image(FILE SCRIPT objects...): links them, and writes the memory image to ORRERY_OUTPUT_DIR.
function(add_image file script)
    add_executable(${file}.elf)
    target_link_libraries(${file}.elf PRIVATE ${ARGN} hardware support)
    target_link_options(${file}.elf PRIVATE -Wl,--gc-sections,--no-warn-rwx-segments -T ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_target_properties(${file}.elf PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    add_custom_command(TARGET ${file}.elf POST_BUILD
        COMMAND ${CMAKE_OBJCOPY} -O binary $<TARGET_FILE:${file}.elf> ${ORRERY_OUTPUT_DIR}/${file})
endfunction()

add_image(orrery-psx.exe program/program.ld program freestanding compact screens)
add_image(orrery-psx-rom.bin rom/rom.ld rom)

if(ORRERY_R3000_TEST_DIR)
    add_subdirectory(${ORRERY_R3000_TEST_DIR} tests)
endif()
