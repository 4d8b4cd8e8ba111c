add_subdirectory(sim)
add_subdirectory(game)
add_subdirectory(shell)
add_subdirectory(land)
add_subdirectory(gl)
add_subdirectory(player)
if(EMSCRIPTEN)
    add_subdirectory(hosts/web)
    return()
endif()

add_subdirectory(hosts/sdl)
if(ORRERY_PLAYER_ONLY)
    return()
endif()

add_subdirectory(c)
add_subdirectory(hosts/live)
add_subdirectory(hosts/web)

find_program(ORRERY_MIPS_COMPILER mipsel-linux-gnu-g++)
if(NOT ORRERY_MIPS_COMPILER)
    message(WARNING "There is no mipsel-linux-gnu-g++, so this build of Orrery will make no disc.")
    add_custom_target(orrery-psx)
    return()
endif()

# The console's program and the boot ROM, in bin/. It fails if any freestanding code stops linking for that CPU.
include(ExternalProject)
ExternalProject_Add(orrery-psx
    SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/hosts/psx
    BINARY_DIR ${PROJECT_BINARY_DIR}/console
    CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/cmake/R3000Toolchain.cmake
               -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
               -DORRERY_OUTPUT_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
               -DORRERY_R3000_TEST_DIR=$<$<BOOL:${ORRERY_TESTS}>:${PROJECT_SOURCE_DIR}/tests/r3000>
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")
