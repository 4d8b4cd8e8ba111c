cmake_minimum_required(VERSION 3.25)
project(Orrery VERSION 0.1.0 LANGUAGES C CXX)

option(ORRERY_TESTS "Build the tests and the benchmarks" OFF)
option(ORRERY_PLAYER_ONLY "Build orrery-play alone, and look only for the libraries that it needs" OFF)
option(ORRERY_JOIN_SOURCES "Compile each folder as one unit, which is quickest for a whole build" ON)
option(ORRERY_FUZZ "Build the fuzzer, with Clang and in place of the tests; see scripts/fuzz" OFF)
set(ORRERY_TEST_DATA "" CACHE PATH "Folder of third-party files for the tests; see docs/contributing.md")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(formats)
add_subdirectory(runtime)
if(ORRERY_PLAYER_ONLY)
    return()
endif()

include(cmake/Licences.cmake)
add_subdirectory(pipeline)
add_subdirectory(editor)

include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(ORRERY_FUZZ)
    add_subdirectory(tests/fuzz)
elseif(ORRERY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
