# A whole build is quickest with each target as one joined unit, since the heavy headers are then parsed once a folder.
# scripts/lint reads those same units. File-local names must be unique within a folder.
#
# An edit is quickest to build with separate files, which share the heaviest headers in precompiled form.
function(orrery_precompiled_headers target)
    add_library(${target} STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${target} PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <chrono> <filesystem> <functional> <map> <mutex> <ranges> <set> <span> <variant>
        <fmt/format.h> <glm/glm.hpp> <nlohmann/json.hpp> ${ARGN})
endfunction()

if(NOT ORRERY_JOIN_SOURCES)
    add_compile_options(-fPIC -Wpedantic) # Some targets have these, and a precompiled header must agree with all.
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    orrery_precompiled_headers(precompiled)
    orrery_precompiled_headers(precompiled_qt
        <QAbstractItemView> <QAction> <QDialog> <QFutureWatcher> <QPainter> <QPointer> <QTimer> <QUndoStack> <QWidget>)
    target_link_libraries(precompiled_qt PUBLIC Qt6::Widgets)
endif()

function(orrery_compile_sources target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    # CMake 3.25 does not run moc again for a file that a glob has just found.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    if(ORRERY_JOIN_SOURCES)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
        return()
    endif()
    set(headers precompiled)
    if(target MATCHES "^editor")
        set(headers precompiled_qt)
    endif()
    target_link_libraries(${target} PRIVATE ${headers})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# orrery_library(NAME [MOC] [WITH folders...] [PUBLIC libs...] [PRIVATE libs...]): the current folder, less main.cpp, as a
# library. `WITH` adds folders of modules that it lists, and that use it in turn.
function(orrery_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "WITH;PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    foreach(folder IN LISTS arg_WITH)
        file(GLOB modules CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${modules})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    orrery_compile_sources(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_compile_options(${target} PRIVATE ${ORRERY_SOURCE_WARNINGS})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# orrery_program(NAME libs...): the current folder's main.cpp as a program in bin/.
function(orrery_program target)
    add_executable(${target} main.cpp)
    target_compile_options(${target} PRIVATE ${ORRERY_SOURCE_WARNINGS})
    target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()
