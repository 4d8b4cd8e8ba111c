# The player's libraries for the web and for Windows, under the names that Dependencies.cmake gives them. Those that are
# headers alone come from this system. The others are built from ORRERY_LIBRARY_SOURCES, which scripts/build-players fills.
set(generated ${PROJECT_BINARY_DIR}/libraries)
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(EMSCRIPTEN)
    if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.58)
        message(FATAL_ERROR "Emscripten ${EMSCRIPTEN_VERSION} is too old. docs/how-to/package.md says how to get 3.1.58.")
    endif()
    add_compile_options(-fwasm-exceptions)
    add_link_options(-fwasm-exceptions)
endif()

# The system's own headers must stay out of sight, so each library's folder is linked into another.
file(MAKE_DIRECTORY ${generated})
function(orrery_header_library target header)
    cmake_path(GET header PARENT_PATH folder)
    find_path(${folder}_headers ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${folder}_headers}/${folder} ${generated}/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${generated})
endfunction()

orrery_header_library(CLI11::CLI11 CLI/CLI.hpp)
orrery_header_library(FastFloat::fast_float fast_float/fast_float.h)
orrery_header_library(fmt::fmt fmt/format.h)
orrery_header_library(glm::glm glm/glm.hpp)
orrery_header_library(stb::headers stb/stb_image.h)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# orrery_c_library(NAME INCLUDE_FOLDER sources...): others' code, as orrery::NAME.
function(orrery_c_library name include_folder)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${include_folder})
    target_compile_options(${name} PRIVATE -w)
    add_library(orrery::${name} ALIAS ${name})
endfunction()

file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_vorbis.h>
]])
orrery_c_library(stb ${generated}/stb ${generated}/stb.c)

set(samplerate ${ORRERY_LIBRARY_SOURCES}/libsamplerate)
file(GLOB samplerate_sources ${samplerate}/src/*.c)
orrery_c_library(samplerate ${samplerate}/include ${samplerate_sources})
target_compile_definitions(samplerate PRIVATE ENABLE_SINC_MEDIUM_CONVERTER HAVE_STDBOOL_H
    CPU_CLIPS_NEGATIVE=0 CPU_CLIPS_POSITIVE=0 PACKAGE="libsamplerate" VERSION="")

if(EMSCRIPTEN)
    add_library(orrery::opengl INTERFACE IMPORTED)
    return()
endif()

execute_process(COMMAND glad --api gl:core=3.3 --extensions "" --out-path ${generated}/glad --reproducible --quiet c
    COMMAND_ERROR_IS_FATAL ANY)
orrery_c_library(opengl ${generated}/glad/include ${generated}/glad/src/gl.c)

block()
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
    set(CMAKE_C_FLAGS_RELEASE "-O1 -w")
    foreach(unused SHARED TEST RENDER POWER LOCALE MISC OPENGLES VULKAN)
        set(SDL_${unused} OFF CACHE BOOL "")
    endforeach()
    add_subdirectory(${ORRERY_LIBRARY_SOURCES}/libsdl2 sdl2 EXCLUDE_FROM_ALL SYSTEM)
endblock()
