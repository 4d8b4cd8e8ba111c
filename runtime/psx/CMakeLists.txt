# A build of its own, configured with cmake/R3000Toolchain.cmake: all the freestanding code, for the console's CPU.
cmake_minimum_required(VERSION 3.25)
project(OrreryR3000 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)

file(GLOB freestanding CONFIGURE_DEPENDS
    ${root}/formats/base/*.cpp ${root}/formats/pack/*.cpp ${root}/formats/psx/*_view.cpp
    ${root}/runtime/sim/*.cpp ${root}/runtime/game/*.cpp ${root}/runtime/shell/*.cpp *.cpp)

# Objects, not an archive: a program then links all of it, and a use of floating point, the heap or the C library
# anywhere is an undefined symbol.
add_library(freestanding OBJECT ${freestanding})
target_include_directories(freestanding PUBLIC ${root})
target_compile_options(freestanding PRIVATE -Wall -Wextra -Wno-missing-field-initializers -Werror)

# GCC would otherwise turn the loops inside memset and memcpy into calls to themselves.
set_source_files_properties(compiler_support.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-loop-distribute-patterns)

if(ORRERY_R3000_TEST_DIR)
    add_subdirectory(${ORRERY_R3000_TEST_DIR} tests)
endif()
